//! What can be asked of a maze.

use hedgerow::{BlockGrid, Cell, Doors, Error, Maze, Solver, TileGrid, Tiles};

use crate::{
    handles::{Handle, Held},
    pointers::{Letter, Text},
    status::Result,
};

const NO_CELL: Cell = Cell::MAX;

impl Held for Maze {
    const NAME: &str = "maze";
}

records! {
    /// A maze's size and ends. Cells are numbered from 0, level by level and row by row, or ring by ring.
    struct Info {
        /// The rows, or a circle's rings.
        rows: u32,
        /// The columns.
        cols: u32,
        /// The levels.
        levels: u32,
        /// The cell numbers of all levels, those outside a mask included.
        cells: u32,
        /// The start. A window or a file may have no cell here.
        start: u32,
        /// The end, likewise.
        end: u32,
        /// The rooms.
        rooms: u32,
    }

    /// The size of a grid of blocks.
    struct Size {
        /// The blocks in a line.
        width: u32,
        /// The lines.
        height: u32,
    }

    /// A point within a level, in units of a square cell's side.
    struct Point {
        /// From the left.
        x: f64,
        /// From the top.
        y: f64,
    }

    /// One edge of a cell.
    struct Edge {
        /// Where it begins.
        from: Point,
        /// Where it ends.
        to: Point,
        /// 0 if it is straight, or else the radius of an arc about a circle's centre: negative if anticlockwise.
        radius: f64,
    }

    /// A locked door and its key.
    struct LockedDoor {
        /// The cell of the key.
        key: u32,
        /// The cell before the door, on the way from the start.
        before: u32,
        /// The cell behind the door.
        behind: u32,
    }
}

functions! {
    /// The maze's size and ends.
    fn hedgerow_info(maze: Handle<Maze>) -> info: Info {
        let maze = maze.get()?;
        let (grid, [start, end]) = (maze.grid(), [maze.start(), maze.end()].map(|cell| cell.unwrap_or(NO_CELL)));
        let (cells, rooms) = (grid.cells() as u32, maze.rooms().len() as u32);
        info.set(Info { rows: grid.rows(), cols: grid.cols(), levels: grid.levels(), cells, start, end, rooms })
    }

    /// The id that makes this maze again, and a NUL. It is empty if the maze has none.
    fn hedgerow_id(maze: Handle<Maze>) => id: [Letter] {
        id.fill_text(&maze.get()?.id().unwrap_or_default())
    }

    /// A byte for each cell number, with a bit for each edge of its outline, set where a wall stands. On
    /// squares, 1 is the top, 2 the right, 4 the bottom and 8 the left. A cell outside a mask has 0.
    fn hedgerow_walls(maze: Handle<Maze>) => walls: [u8] {
        let (maze, mut walls) = (maze.get()?, walls);
        if walls.wants(maze.grid().cells())? {
            walls.push(&maze.wall_bits());
        }
        Ok(())
    }

    /// The size of the grid of blocks in which a passage is `passage` blocks wide and a wall `wall`.
    fn hedgerow_blocks_size(maze: Handle<Maze>, passage: u32, wall: u32) -> size: Size {
        with_blocks(maze, passage, wall, |grid| {
            let too_large = |_| Error::too_large("the grid of blocks has a side of over 2^32 - 1");
            let [width, height] = [grid.width(), grid.height()].map(|side| side.try_into().map_err(too_large));
            size.set(Size { width: width?, height: height? })
        })
    }

    /// That grid, line by line, with 1 for a wall and 0 for floor. The maze must be one level of squares.
    fn hedgerow_blocks(maze: Handle<Maze>, passage: u32, wall: u32) => blocks: [u8] {
        let mut blocks = blocks;
        with_blocks(maze, passage, wall, |grid| {
            if blocks.wants(grid.width().saturating_mul(grid.height()))? {
                grid.wall_flags(|line| blocks.push(line));
            }
            Ok(())
        })
    }

    /// The cells from the start to the end, both included; there are none if there is no way. `method` names
    /// a solver, or is null for `bfs`, which finds a shortest path.
    fn hedgerow_solve(maze: Handle<Maze>, method: Text) => path: [u32] {
        path.fill(&maze.get()?.search(solver(&method)?).path.unwrap_or_default())
    }

    /// The same, between any two cells.
    fn hedgerow_solve_between(maze: Handle<Maze>, method: Text, from: u32, to: u32) => path: [u32] {
        let maze = maze.get()?;
        let found = maze.search_between(solver(&method)?, within(&maze, from)?, within(&maze, to)?);
        path.fill(&found.path.unwrap_or_default())
    }

    /// The moves from one cell to each cell number, with every door open.
    fn hedgerow_distances(maze: Handle<Maze>, from: u32) => distances: [u32] {
        let maze = maze.get()?;
        distances.fill(&maze.distances(within(&maze, from)?))
    }

    /// The cells of the maze, which are all the cell numbers unless it has a mask or is on a cube or a sphere.
    fn hedgerow_cells(maze: Handle<Maze>) => cells: [u32] {
        cells.fill(&Vec::from_iter(maze.get()?.cells()))
    }

    /// The cells one move from a cell, by stairs and tunnels too.
    fn hedgerow_exits(maze: Handle<Maze>, cell: u32) => cells: [u32] {
        let maze = maze.get()?;
        cells.fill(&maze.exits(within(&maze, cell)?))
    }

    /// The cells that have one passage.
    fn hedgerow_dead_ends(maze: Handle<Maze>) => cells: [u32] {
        cells.fill(&maze.get()?.dead_ends())
    }

    /// Well-spread cells: each is as long a walk as can be from the ends, the keys and the spots before it.
    fn hedgerow_spots(maze: Handle<Maze>, number: u32) => cells: [u32] {
        cells.fill(&maze.get()?.spots(number as usize)?)
    }

    /// The cells of a room. Rooms count from 0.
    fn hedgerow_room(maze: Handle<Maze>, room: u32) => cells: [u32] {
        cells.fill(nth(maze.get()?.rooms(), room, "room")?)
    }

    /// The locked doors and their keys, in the order of use.
    fn hedgerow_locks(maze: Handle<Maze>) => locks: [LockedDoor] {
        let lock = |&hedgerow::Lock { key, door: [before, behind] }| LockedDoor { key, before, behind };
        locks.fill(&Vec::from_iter(maze.get()?.locks().iter().map(lock)))
    }

    /// The centre of a cell.
    fn hedgerow_centre(maze: Handle<Maze>, cell: u32) -> centre: Point {
        let maze = maze.get()?;
        centre.set(point(maze.grid().centre(within(&maze, cell)?)))
    }

    /// The edges of a cell, clockwise: at most 8.
    fn hedgerow_outline(maze: Handle<Maze>, cell: u32) => edges: [Edge] {
        let maze = maze.get()?;
        let edge = |own: hedgerow::Edge| Edge { from: point(own.from), to: point(own.to), radius: own.radius };
        edges.fill(&Vec::from_iter(maze.outline(within(&maze, cell)?).into_iter().map(edge)))
    }
}

fn with_blocks(maze: Handle<Maze>, passage: u32, wall: u32, work: impl FnOnce(TileGrid) -> Result) -> Result {
    let maze = maze.get()?;
    work(TileGrid::new(&BlockGrid::new(&maze, &[], Doors::Closed)?, Tiles::new(passage, wall)?)?)
}

fn solver(method: &Text) -> Result<Solver> {
    Ok(method.optional("method")?.map(str::parse).transpose()?.unwrap_or_default())
}

fn point([x, y]: hedgerow::Point) -> Point {
    Point { x, y }
}

/// The library panics on a cell past the grid.
pub fn within(maze: &Maze, cell: Cell) -> Result<Cell> {
    let outside = || Error::outside(format!("cell {cell} is not in the maze")).into();
    maze.parts().contains(cell).then_some(cell).ok_or_else(outside)
}

pub fn nth<'a, T>(all: &'a [T], number: u32, what: &str) -> Result<&'a T> {
    let missing =
        || format!("there is no {what} {number}: they count from 0, and the maze has {}", all.len());
    Ok(all.get(number as usize).ok_or_else(|| Error::outside(missing()))?)
}
