//! Mazes with joined edges. Read as flat they would get a wrong answer, so they are joined again or refused.

use std::collections::BTreeSet;

use hedgerow::{Cell, Grid, Opening, Parts, Shape, Wrap};
use memchr::memmem;

use super::{
    block_map::BlockMap,
    marked::{MarkedMaze, Marks},
    text::line::is_box_drawing,
};
use crate::{Error, Result};

/// In a smaller window of a flat maze, unmarked, the gaps pair up by chance too often.
const LEAST_UNMARKED: u32 = 6;

/// What comes of gaps that lie opposite each other.
pub(super) enum Opposite {
    /// They are passages, without which it is no maze.
    Wraps(Box<MarkedMaze>),
    /// They are more likely holes.
    Holes,
    /// They may be either, and the floor is in one piece only if they are passages.
    Unclear,
}

impl Opposite {
    pub fn in_words(&self) -> Result<String> {
        let gaps = "gaps that lie opposite each other";
        match self {
            Self::Wraps(_) => Ok(format!("{gaps} are passages, and positions count cells")),
            Self::Holes => Ok(format!("{gaps} are not taken for passages")),
            Self::Unclear => Err(Error::unreadable(format!("it is not clear whether {gaps} are passages"))
                .remedy("if the maze wraps, give its id, its .maze file or its JSON; if not, close one of the gaps")),
        }
    }

    /// O(rows + cols) unless two opposite edges have the same gaps.
    pub fn in_blocks(blocks: &BlockMap) -> Option<Self> {
        let (raster, [height, width]) = (&blocks.raster, [blocks.raster.height, blocks.raster.width]);
        let matches = |count: usize, pair: &dyn Fn(usize) -> [bool; 2]| {
            (0..count).all(|nth| pair(nth)[0] == pair(nth)[1]) && (0..count).any(|nth| !pair(nth)[0])
        };
        // A mark that stands in a gap shows that the gaps of its edge are doors.
        let marks = || blocks.marks.iter().flatten().map(|&at| at as usize);
        let may_wrap = matches(height, &|y| [0, width - 1].map(|x| raster.is_wall(y, x)))
            && !marks().any(|at| [0, width - 1].contains(&(at % width)))
            || matches(width, &|x| [0, height - 1].map(|y| raster.is_wall(y, x)))
                && !marks().any(|at| [0, height - 1].contains(&(at / width)));
        (may_wrap && !blocks.is_edge_a_wall && blocks.has_cells_and_walls()).then_some(())?;
        Self::in_cells(&blocks.marked_maze(&blocks.marks).ok()?)
    }

    pub fn in_cells(flat: &MarkedMaze) -> Option<Self> {
        let (parts, marks) = (flat.maze.parts(), flat.clues.marks.concat());
        let gaps = parts.openings.as_ref().filter(|_| parts.is_flat_square() && parts.inside.is_none())?;
        let is_door = |gap: &&Opening| marks.contains(&gap.cell);
        // For the top and the bottom, then the left and the right: the pairs, and the gaps that are no doors.
        let [rows, cols] = [[1, 2], [0, 3]].map(|sides| {
            let on = |side| gaps.iter().filter(move |gap| gap.side == side);
            let along = |gap: &Opening| [parts.grid.position(gap.cell)].map(|at| [at.row, at.col][sides[0]]);
            let holes = sides.into_iter().flat_map(on).filter(|gap| !is_door(gap)).count();
            let are_paired = holes > 0 && on(sides[0]).map(along).eq(on(sides[1]).map(along));
            if are_paired { Some(on(sides[0]).count()) } else { (holes == 0).then_some(0) }
        });
        let (wrap, pairs) = match (rows?, cols?) {
            (0, 0) => return None,
            (0, pairs) => (Wrap::Cols, pairs),
            (pairs, 0) => (Wrap::Rows, pairs),
            (rows, cols) => (Wrap::Both, rows + cols),
        };
        let net = Parts { grid: parts.grid.joined(Some(wrap), None).ok()?, ..parts.clone() };
        let wrapped = joined(net, flat.clues.marks.clone(), |at| gaps.binary_search(&at).is_ok())?;
        // One pair is more likely the way in and the way out, and an edge with no wall is no row of gaps.
        let (are_doors, has_walls) =
            (pairs == 1 && marks.len() < 2, pairs < wrapped.maze.grid().joins().len());
        let (flat, is_whole) = (flat.maze.stats(), wrapped.maze.stats().components == 1);
        let is_small = marks.len() < 2 && parts.grid.rows().min(parts.grid.cols()) < LEAST_UNMARKED;
        // A flat maze may be cut in two, but is not cut into several pieces that just its gaps would join.
        // One that is whole and has no loops is complete as it is.
        let is_sure = has_walls && is_whole && (flat.components > 2 || pairs > 2 && !flat.perfect);
        match flat.components {
            1 if are_doors => None,
            _ if is_sure && !is_small => Some(Self::Wraps(wrapped.into())),
            2.. if is_whole && !is_small && !are_doors => Some(Self::Unclear),
            _ => Some(Self::Holes),
        }
    }
}

/// A maze of `parts` and `marks`, whose joins and outer wall are open where `is_open` says. There is none
/// if a join is open at only one of its two sides.
fn joined(mut parts: Parts, marks: Marks, is_open: impl Fn(Opening) -> bool) -> Option<MarkedMaze> {
    let net = parts.grid;
    for [a, b] in net.joins() {
        (is_open(a) == is_open(b)).then_some(())?;
        net.wall_between(a.cell, b.cell)
            .filter(|_| is_open(a))
            .into_iter()
            .for_each(|wall| parts.open.set(wall));
    }
    let (rows, cols, wraps) = (net.rows(), net.cols(), net.joined_edges());
    let above_and_below = (0..cols).flat_map(|col| [(col, 1), ((rows - 1) * cols + col, 2)]);
    let beside = (0..rows).flat_map(|row| [(row * cols, 0), (row * cols + cols - 1, 3)]);
    let outer = above_and_below.filter(|_| !wraps[0]).chain(beside.filter(|_| !wraps[1]));
    let mut doors: Vec<_> =
        outer.map(|(cell, side)| Opening { cell, side }).filter(|&at| is_open(at)).collect();
    doors.sort_unstable();
    let gaps = doors.iter().map(|door| door.cell).collect();
    let mut marked = MarkedMaze::new(Parts { openings: Some(doors), ..parts }, marks).ok()?;
    marked.clues.gaps = gaps;
    Some(marked)
}

fn cannot_read(cause: &str) -> Error {
    Error::unreadable(format!("this maze has joined edges, {cause}"))
        .remedy("give its id, its .maze file or its JSON")
}

/// Refuses a picture in which Hedgerow has noted that its edges are joined.
pub(super) fn check_picture(file: &[u8]) -> Result<()> {
    let has_note = memmem::find(file, Grid::JOINS_ADVICE.as_bytes()).is_some();
    if has_note { Err(cannot_read("which are not read from a picture")) } else { Ok(()) }
}

/// The maze in a text that Hedgerow drew with numbers at its gaps, if the note below such a one is there.
pub(super) fn read_numbered(text: &str) -> Option<Result<MarkedMaze>> {
    let at = memmem::find(text.as_bytes(), Grid::JOINS_ADVICE.as_bytes())?;
    let (drawing, _) = text[..at].rsplit_once('\n').unwrap_or_default();
    let (note, after) = text[drawing.len()..].split_at(at + Grid::JOINS_ADVICE.len() - drawing.len());
    Some(if after.contains(Grid::JOINS_ADVICE) {
        Err(Error::unreadable("this text has several mazes").remedy("keep each in a file of its own"))
    } else if drawing.contains("D1") {
        Err(cannot_read("and its doors and keys are not read from text"))
    } else {
        numbered(drawing, note).ok_or_else(|| cannot_read("but its gaps do not pair up as its numbers say"))
    })
}

fn numbered(drawing: &str, note: &str) -> Option<MarkedMaze> {
    let is_wall = |letter: &char| "+-|".contains(*letter) || is_box_drawing(*letter);
    let lines: Vec<Vec<char>> = drawing.lines().map(|line| line.chars().collect()).collect();
    let is_drawn = |line: &Vec<char>| line.iter().any(|&letter| letter == '+' || is_box_drawing(letter));
    let lines = &lines[lines.iter().position(is_drawn)?..=lines.iter().rposition(is_drawn)?];
    let left = lines.iter().filter_map(|line| line.iter().position(is_wall)).min()?;
    let right = lines.iter().filter_map(|line| line.iter().rposition(is_wall)).max()?;
    let (rows, cols) = (lines.len() / 2, (right - left) / 4);
    (lines.len() % 2 == 1 && rows.checked_mul(cols)? <= drawing.len()).then_some(())?;
    let flat = Grid::new(Shape::Square, rows as u64, cols as u64, 1).ok()?;
    let mut nets = Grid::WAYS_TO_JOIN.iter().flat_map(|way| flat.joined(way.0, way.1));
    let net = nets.find(|net| net.joins_note().is_some_and(|own| note.ends_with(&own)))?;

    let letter = |[y, x]: [usize; 2]| lines[y].get(left + 2 * x).copied().unwrap_or(' ');
    let is_open = |at| !is_wall(&letter(net.block_beside(at)));
    let (mut parts, mut marks) = (Parts::closed(net), Marks::default());
    for cell in 0..net.cells() as Cell {
        for side in [2, 3].into_iter().filter(|&side| is_open(Opening { cell, side })) {
            let wall = 2 * cell as usize + 3 - side;
            let cells = net.parted_by(wall).filter(|&cells| flat.parted_by(wall) == Some(cells));
            cells.into_iter().for_each(|_| parts.open.set(wall));
        }
        "SE".find(letter(net.block_of(cell))).into_iter().for_each(|end| marks[end].push(cell));
    }
    let numbers = lines.iter().flat_map(|line| line.split(|letter| !letter.is_ascii_digit()));
    let numbers: BTreeSet<_> = numbers.filter(|digits| !digits.is_empty()).collect();
    // Box drawing leaves an edge blank if it has no wall, and all is then a block out of place.
    marks[0].first()?;
    // The numbers above and below the drawing are not counted.
    joined(parts, marks, is_open).filter(|read| numbers.len() <= read.maze.parts().open_joins().len())
}
