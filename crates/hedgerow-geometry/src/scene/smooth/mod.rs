//! A masked maze within the outline of its mask. Its cells stay as they are, and only their drawing is cut
//! or extended to fit.

mod body;
mod doors;
mod faces;
mod owners;
mod shore;
mod trace;
mod wider;

use hedgerow::{Cell, Edge, Grid, Maze, Point};

pub(super) use self::{body::Middles, faces::Face};
use self::{
    body::{Allowance, Body, capsule},
    doors::{Gap, Wish},
    shore::Shore,
    wider::Wider,
};
use super::{Door, Widths};
use crate::{
    patch::Patch,
    plane::{distance, door_of, middle, moved, outward, right_of},
};

/// Shares of a passage's clear width: the least that is kept on either side of a corridor's middle,
/// and how much of that is added all round the picture.
const HALF_CORRIDOR: f64 = 0.28;
const MARGIN: f64 = 0.06;

/// One level, in its own coordinates.
#[derive(Default)]
pub(super) struct Smooth {
    /// The outline as closed loops, and as the lines that are left between its doors.
    pub loops: Vec<Vec<Point>>,
    pub pieces: Vec<Vec<Point>>,
    pub walls: Vec<[Point; 2]>,
    /// In the order of their owners.
    pub faces: Vec<Face>,
    pub middles: Middles,
    pub doors: Vec<(Cell, Door)>,
}

fn cells_of(maze: &Maze, level: u32) -> impl Iterator<Item = Cell> + '_ {
    let count = maze.grid().floor_cells() as Cell;
    (level * count..(level + 1) * count).filter(|&cell| maze.parts().contains(cell))
}

fn doors_of(maze: &Maze, level: u32) -> Vec<(Cell, Edge)> {
    let mut cells: Vec<_> = maze.start().into_iter().chain(maze.end()).collect();
    cells.dedup();
    cells.retain(|&cell| maze.grid().split(cell).0 == level);
    let door = |cell| Some((cell, door_of(maze, cell)?));
    cells.into_iter().filter_map(door).collect()
}

impl Smooth {
    /// Each level, or `None` if the maze has no outline or no door fits in it. O(cells + outline).
    pub fn levels(maze: &Maze, widths: Widths) -> Option<Vec<Self>> {
        let mask = maze.parts().outline.as_ref().filter(|_| maze.parts().gaps().next().is_none())?;
        let picture = trace::loops(mask, maze.grid());
        let level = |level| match widths.inset == 0.0 {
            true => Self::walled(maze, level, &picture, widths),
            false => Some(Self::behind_weave(maze, level, &picture, widths)),
        };
        (0..maze.grid().levels()).map(level).collect()
    }

    fn walled(maze: &Maze, level: u32, picture: &[Vec<Point>], widths: Widths) -> Option<Self> {
        let (clear, half_line) = (widths.passage, widths.outline() / 2.0);
        let allow = Allowance {
            border: half_line + MARGIN * clear,
            depth: (HALF_CORRIDOR - MARGIN) * clear,
            shift: (0.5 - HALF_CORRIDOR) * clear,
            bridge: 0.42 * clear + half_line,
            width: clear + widths.wall,
        };
        let (mut body, doors) = (Body::new(maze, level, picture, allow), doors_of(maze, level));
        let wish = |&(cell, edge): &(Cell, Edge), middles: &Middles| Wish {
            cell,
            centre: middles.centres.get(&cell).map_or_else(|| maze.grid().centre(cell), |place| place.0),
            outward: outward(&edge),
            width: clear + widths.outline(),
            least_room: 0.25 * clear + half_line,
            boldness: half_line - widths.wall / 2.0,
        };
        let (wider, mut cuts) = (Wider::new(maze.grid())?, Vec::new());
        let mouths: Vec<_> =
            doors.iter().map(|(cell, edge)| (*cell, middle(edge, maze.grid().hub()))).collect();
        // Where no door fits, its cell is first filled out, and then ever more is cleared from before it.
        // Each round clears for the next, so the last only tries.
        for cleared in [0.0, 0.5, 1.3, 2.5, 6.0, 0.0] {
            let shore = body.shore(&cuts);
            let (mut faces, seams) = faces::cut(maze, level, &wider, &shore, &body.middles)?;
            let walls = owners::walls(&mut faces, &seams, maze, &mouths);
            faces.sort_by_key(|face| face.owner);
            let gaps: Vec<_> = doors
                .iter()
                .map(|door| doors::choose(&wish(door, &body.middles), &shore, &faces, &walls))
                .collect();
            if let Some(gaps) = gaps.iter().copied().collect::<Option<Vec<_>>>() {
                let doors = doors.iter().zip(&gaps).map(|(door, gap)| (door.0, gap.door)).collect();
                return Some(Self {
                    walls,
                    faces,
                    middles: body.middles,
                    doors,
                    ..Self::outlined(&shore, gaps)
                });
            }
            for (door @ (cell, edge), _) in doors.iter().zip(gaps).filter(|(_, gap)| gap.is_none()) {
                let (centre, mouth) = (maze.grid().centre(*cell), middle(edge, maze.grid().hub()));
                let outward = wish(door, &body.middles).outward;
                body.pieces.push(capsule([centre, moved(mouth, outward, -0.2)], allow.bridge));
                cuts.extend(wider.spare_cells(maze, moved(mouth, outward, 0.6), cleared));
            }
        }
        None
    }

    /// A weave's corridors have walls of their own, so its outline only lies behind them.
    fn behind_weave(maze: &Maze, level: u32, picture: &[Vec<Point>], widths: Widths) -> Self {
        let allow = Allowance { border: 0.5, depth: 0.0, shift: 0.0, bridge: 0.55, width: 1.0 };
        let (mut body, doors) = (Body::new(maze, level, picture, allow), doors_of(maze, level));
        let (whole, half) = (body.shore(&Vec::new()), widths.passage / 2.0 + widths.wall / 2.0);
        let mut cuts = Vec::new();
        for (_, edge) in &doors {
            let (mouth, outward) = (middle(edge, maze.grid().hub()), outward(edge));
            let half = half.max(distance(edge.from, edge.to) / 2.0 - widths.inset);
            cuts.push(channel(mouth, outward, half, &whole));
            body.pieces.push(capsule([moved(mouth, outward, -0.5); 2], 0.6));
        }
        Self::outlined(&body.shore(&cuts), Vec::new())
    }

    fn outlined(shore: &Shore, mut gaps: Vec<Gap>) -> Self {
        let mut smooth = Self::default();
        gaps.sort_by(|a, b| a.place.total_cmp(&b.place));
        for lines in &shore.loops {
            let lap = shore.lap(shore.place(lines.start, 0.0));
            let own: Vec<_> = gaps.iter().filter(|gap| lap.contains(&gap.place)).collect();
            if own.is_empty() {
                smooth.loops.push(shore.lines[lines.clone()].iter().map(|line| line[0]).collect());
            }
            for (gap, next) in own.iter().zip(own.iter().cycle().skip(1)) {
                let length =
                    if own.len() == 1 { lap.end - lap.start } else { shore.onward(gap.place, next.place) };
                let corners = shore.corners(shore.after(gap.place, gap.length), length - gap.length);
                smooth.pieces.push(corners.chain([shore.point(next.place)]).collect());
            }
        }
        smooth
    }

    /// From a corner to the nearest centre that has been moved.
    pub fn room_at(&self, corner: Point, grid: Grid) -> f64 {
        let level = self.middles.centres.keys().next().map_or(0, |&cell| grid.split(cell).0);
        let first = level * grid.floor_cells() as Cell;
        let rows = Patch::near(grid, level, [corner; 2], 0.0).into_iter().flat_map(|patch| {
            let Patch { rows, cols, .. } = patch;
            rows.map(move |row| (first + grid.row_cells(row).start + cols.start, cols.len() as Cell))
        });
        let centres = rows.flat_map(|(from, count)| self.middles.centres.range(from..from + count));
        centres.map(|(_, &(centre, _))| distance(centre, corner)).fold(f64::MAX, f64::min)
    }

    pub fn faces_of(&self, cell: Cell) -> &[Face] {
        let from = self.faces.partition_point(|face| face.owner < Some(cell));
        let count = self.faces[from..].iter().take_while(|face| face.owner == Some(cell)).count();
        &self.faces[from..][..count]
    }
}

/// A strip from `mouth` outward until both its sides have left the region.
fn channel(mouth: Point, outward: Point, half_width: f64, shore: &Shore) -> Vec<Point> {
    const MOST: f64 = 4.0;
    let at =
        |along: f64, side: f64| moved(moved(mouth, outward, along), right_of(outward), side * half_width);
    let mut lengths = (1..).map(|tenths| f64::from(tenths) / 10.0).take_while(|&length| length < MOST);
    let length =
        lengths.find(|&length| [-1.0, 0.0, 1.0].iter().all(|&side| !shore.encloses(at(length, side))));
    let length = length.unwrap_or(MOST);
    vec![at(0.0, -1.0), at(length, -1.0), at(length, 1.0), at(0.0, 1.0)]
}
