//! What is outside a maze of any shape, and where the gaps in its outer wall are.
//!
//! The outside is wherever a square too wide for the gaps can get to from beyond the picture.

use hedgerow::{Bits, Cell};

use super::measure::{Widths, distances};
use crate::{
    Result,
    read::{
        course::Marks,
        raster::{Area, Raster},
    },
};

pub(super) struct Inside {
    /// The picture, with all that is outside the maze as wall.
    pub raster: Raster,
    /// The middle of each gap, in reading order.
    pub gaps: Vec<Cell>,
}

impl Inside {
    pub fn of(walls: &Raster, area: &Area, widths: Widths) -> Self {
        let openings = walls.openings(area);
        let is_door = |gap: &Vec<usize>| (widths.floor / 2..=2 * widths.floor).contains(&gap.len());
        let boxed = || Self::boxed(walls, area, &openings);
        if openings.len() <= 2 && openings.iter().all(is_door) {
            return boxed();
        }
        let widest = area.rows.len().min(area.cols.len()).div_ceil(2);
        let close = |times: usize| Self::closed(walls, area, (times * widths.floor).min(widest), widths);
        let first = close(1);
        // With gaps all round and no margin, it has no outer wall, or is cut from a larger maze.
        if first.gaps.len() > 4 && *area == walls.whole() {
            return boxed();
        }
        // A gap wider than the square lets it in, to split the gap or to roam the wider corridors.
        let is_better = |wider: &Self| {
            let had_split = first.gaps.len() > 2 && (1..=2).contains(&wider.gaps.len());
            had_split || wider.gaps.len() <= 2 && wider.raster.open_count() > 2 * first.raster.open_count()
        };
        (first.gaps.len() != 2).then(|| close(3)).filter(is_better).unwrap_or(first)
    }

    fn boxed(walls: &Raster, area: &Area, openings: &[Vec<usize>]) -> Self {
        let mut raster = walls.clone();
        for (y, row) in raster.walls.chunks_mut(walls.width).enumerate() {
            let kept = if area.rows.contains(&y) { area.cols.clone() } else { 0..0 };
            row[..kept.start].fill(true);
            row[kept.end..].fill(true);
        }
        let mut gaps: Vec<_> = openings.iter().map(|gap| gap[gap.len() / 2] as Cell).collect();
        gaps.sort_unstable();
        Self { raster, gaps }
    }

    /// With the outside found by a square that reaches `radius` from its middle.
    fn closed(walls: &Raster, area: &Area, radius: usize, widths: Widths) -> Self {
        let margin = radius + 1;
        let own = |y: usize, x: usize| {
            [(y + area.rows.start).wrapping_sub(margin), (x + area.cols.start).wrapping_sub(margin)]
        };
        let framed = Raster::from_fn(area.rows.len() + 2 * margin, area.cols.len() + 2 * margin, |y, x| {
            let [y, x] = own(y, x);
            area.contains(y, x) && walls.is_wall(y, x)
        });
        let clearance = distances(framed.width, framed.walls.iter().copied());
        let mut is_reached = Bits::new(clearance.len());
        let reached = framed.pieces(|at| usize::from(clearance[at]) > radius).next();
        reached.iter().flatten().for_each(|&at| is_reached.set(at as usize));
        let depths = distances(framed.width, (0..clearance.len()).map(|at| is_reached.get(at)));
        let depth = |at: usize| usize::from(depths[at]).saturating_sub(radius);
        let is_inside = |at: usize| !framed.walls[at] && depth(at) > 0;

        // Hollows in the outer wall are out of the square's reach too, but they lead nowhere.
        let mut spaces: Vec<_> = framed.pieces(is_inside).collect();
        let most = spaces.iter().map(Vec::len).max();
        spaces.retain(|space| {
            Some(space.len()) == most || space.iter().any(|&at| 4 * depth(at as usize) >= 3 * widths.floor)
        });
        let (mut raster, mut is_mouth) =
            (Raster { walls: vec![true; walls.walls.len()], ..*walls }, Bits::new(clearance.len()));
        let in_picture = |at: Cell| {
            let [y, x] = own(at as usize / framed.width, at as usize % framed.width);
            y * walls.width + x
        };
        for &at in spaces.iter().flatten() {
            raster.walls[in_picture(at)] = false;
            if depth(at as usize) == 1 && framed.beside(at as usize).any(|next| depth(next) == 0) {
                is_mouth.set(at as usize);
            }
        }
        let middle = |mut mouth: Vec<Cell>| {
            let widest = mouth.iter().map(|&at| clearance[at as usize]).max()?;
            mouth.retain(|&at| clearance[at as usize] == widest);
            (usize::from(widest) > widths.crack()).then(|| mouth[mouth.len() / 2])
        };
        let mut gaps: Vec<_> = framed.blots(|at| is_mouth.get(at)).filter_map(middle).collect();
        if let Some(largest) = spaces.iter().max_by_key(|space| space.len()).filter(|_| gaps.len() > 2) {
            let mut is_in_largest = Bits::new(clearance.len());
            largest.iter().for_each(|&at| is_in_largest.set(at as usize));
            gaps.retain(|&gap| is_in_largest.get(gap as usize));
        }
        let mut gaps: Vec<_> = gaps.into_iter().map(|gap| in_picture(gap) as Cell).collect();
        gaps.sort_unstable();
        Self { raster, gaps }
    }

    /// The marks, with the nearest gap in place of those outside, unless there are some inside.
    pub fn brought_in(&self, marks: &Marks) -> Marks {
        let width = self.raster.width as Cell;
        let apart = |a: Cell, b: Cell| {
            u64::from((a / width).abs_diff(b / width)) + u64::from((a % width).abs_diff(b % width))
        };
        marks.each_ref().map(|marks| {
            let inside: Vec<_> =
                marks.iter().copied().filter(|&at| !self.raster.walls[at as usize]).collect();
            let nearest =
                self.gaps.iter().copied().min_by_key(|&gap| marks.iter().map(|&mark| apart(mark, gap)).min());
            if inside.is_empty() && !marks.is_empty() { Vec::from_iter(nearest) } else { inside }
        })
    }

    /// Opens a way from a place outside the maze to the nearest gap, and to nowhere else.
    pub fn lead_in(&mut self, from: Cell, walls: &Raster) -> Result<()> {
        if self.raster.walls[from as usize] {
            let way = walls.to_maze()?.search_nearest(&[from], &self.gaps).path.ok_or_else(|| {
                let at = format!("{},{}", from as usize / walls.width, from as usize % walls.width);
                hedgerow::Error::outside(format!("{at} is outside the maze, and no gap leads in"))
            })?;
            way.iter().for_each(|&at| self.raster.walls[at as usize] = false);
        }
        Ok(())
    }
}
