//! A level seen from above, for a program that draws and plays it.

use hedgerow::{Cell, EdgeKind, Maze, Point};

use crate::{
    patch::Patch,
    plane::{Rect, between, chords, encloses, middle},
};

/// What there is to draw in a part of a level.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overhead {
    /// The walls, as straight lines.
    pub walls: Vec<[Point; 2]>,
    /// Lines along each crossing's upper way.
    pub bridges: Vec<[Point; 2]>,
    /// Points along each crossing's lower way, from a little before it goes under to a little after.
    pub tunnels: Vec<Point>,
    /// Where stairs lead up.
    pub up: Vec<Point>,
    /// Where stairs lead down.
    pub down: Vec<Point>,
}

impl Overhead {
    /// All that shows between two corners, and a little more. O(cells in view).
    pub fn new(maze: &Maze, level: u32, view: Rect) -> Self {
        let (grid, mut seen) = (maze.grid(), Self::default());
        for cell in Patch::near(grid, level, view, 0.0).iter().flat_map(|patch| patch.cells(maze)) {
            let (centre, is_crossing) = (grid.centre(cell), maze.crossing_at(cell).is_some());
            for edge in maze.outline(cell) {
                if edge.kind == EdgeKind::Wall && edge.neighbour.is_none_or(|other| other > cell) {
                    seen.walls.extend(chords(&edge, grid.hub()));
                } else if edge.kind == EdgeKind::Passage && is_crossing {
                    seen.bridges.push([middle(&edge, grid.hub()), centre]);
                } else if edge.kind == EdgeKind::Bridge {
                    let mouth = middle(&edge, grid.hub());
                    seen.tunnels.extend([0.22, 0.66, 1.1, 1.54].map(|share| between(centre, mouth, share)));
                }
            }
            let [up, down] = maze.parts().stairs_at(cell);
            seen.up.extend(up.then_some(centre));
            seen.down.extend(down.then_some(centre));
        }
        seen
    }
}

/// The cell of a level that a point lies in. O(log cells).
pub fn locate(maze: &Maze, level: u32, [x, y]: Point) -> Option<Cell> {
    let holds = |&cell: &Cell| {
        encloses(maze.outline(cell).iter().flat_map(|edge| chords(edge, maze.grid().hub())), [x, y])
    };
    Patch::near(maze.grid(), level, [[x, y]; 2], 0.0).iter().flat_map(|patch| patch.cells(maze)).find(holds)
}

/// Where the maze has cells, as the opacity of each pixel of a picture `width` by `height`. O(pixels).
pub fn silhouette(maze: &Maze, width: usize, height: usize) -> Vec<u8> {
    let (grid, mut pixels) = (maze.grid(), vec![0; width * height]);
    let scale = [width as f64 / grid.size()[0], height as f64 / grid.size()[1]];
    let [across, down] = scale.map(|scale| ((0.4 / scale) as usize).max(1));
    let cells = (0..grid.rows()).step_by(down).flat_map(|row| grid.row_cells(row).step_by(across));
    for [x, y] in cells.filter(|&cell| maze.parts().contains(cell)).map(|cell| grid.centre(cell)) {
        if let Some(pixel) = pixels.get_mut((y * scale[1]) as usize * width + (x * scale[0]) as usize) {
            *pixel = u8::MAX;
        }
    }
    pixels
}
