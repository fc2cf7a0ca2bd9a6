//! Shapes. Each is a topology, which generators and solvers see, and a geometry, which drawings see.

pub(crate) mod border;
mod circle;
#[cfg(feature = "compact")]
pub(crate) mod compact;
pub(crate) mod graph;
mod grid;
mod hex;
mod joined;
mod mask;
mod masked;
mod octagon;
mod pieces;
pub(crate) mod position;
mod sheet;
pub(crate) mod square;
pub(crate) mod surface;
mod triangle;

use std::cmp::Ordering;

use arrayvec::ArrayVec;

pub(crate) use self::{
    circle::Circle,
    grid::check_count,
    hex::Hex,
    joined::Joined,
    masked::Masked,
    octagon::Octagon,
    sheet::{Line, Sheet},
    square::Square,
    triangle::Triangle,
};
pub use self::{grid::Grid, mask::Mask};
use crate::Cell;

crate::choices! {
    /// The shape of the cells.
    pub enum Shape for "shape", default Square, with ShapeFacts {
        /// Squares.
        Square = "square", "Square" => square::FACTS;
        /// Hexagons with a corner at the top; odd rows lie half a cell to the right.
        Hex = "hex", "Hex" => hex::FACTS;
        /// Triangles, which point up where row plus column is even.
        Triangle = "triangle", "Triangle" => triangle::FACTS;
        /// Octagons where row plus column is even, and small squares between them.
        Octagon = "octagon", "Octagon" => octagon::FACTS;
        /// Rings round one centre cell.
        Circle = "circle", "Circle" => circle::FACTS;
    }
}

/// What is known of a shape whatever its size.
#[doc(hidden)]
pub struct ShapeFacts {
    /// Its number in a `.maze` file.
    pub code: u16,
    /// The clear width of its narrowest cell.
    pub narrowest: f64,
    /// Whether a line from centre to centre runs cleanly along a corridor.
    pub goes_by_centres: bool,
    /// Without columns, the rows are rings.
    pub(crate) has_columns: bool,
    /// With fewer, more than two rows fall into pieces.
    pub(crate) least_cols: u32,
    /// A tunnel needs two sides that face each other.
    pub(crate) has_facing_sides: bool,
    /// The bytes a cell that plain Kruskal takes.
    pub(crate) kruskal_bytes: u128,
    /// The cells of one level, from its rows and columns.
    pub(crate) cells: fn(u32, u32) -> u128,
}

impl Shape {
    /// Whether its size is rows and columns. Otherwise it is a number of rings.
    pub fn has_columns(self) -> bool {
        self.row().has_columns
    }

    #[doc(hidden)]
    pub fn facts(self) -> &'static ShapeFacts {
        self.row()
    }
}

/// `[x, y]`, with y downward, in units of a square cell's side.
pub type Point = [f64; 2];

/// Runs `$body` with `$tiling` bound to the grid's own type: the one match on the shape.
macro_rules! match_tiling {
    ($grid:expr, |$tiling:ident| $body:expr) => {{
        use $crate::shape::{Circle, Hex, Octagon, Shape, Triangle};
        let square = $grid.lattice();
        match $grid.shape() {
            Shape::Square => match $grid.net() {
                None => $crate::shape::match_tiling!(@bind $tiling = square, $body),
                Some(net) => $crate::shape::match_tiling!(@bind $tiling = net, $body),
            },
            Shape::Hex => $crate::shape::match_tiling!(@bind $tiling = Hex(square), $body),
            Shape::Triangle => $crate::shape::match_tiling!(@bind $tiling = Triangle(square), $body),
            Shape::Octagon => $crate::shape::match_tiling!(@bind $tiling = Octagon(square), $body),
            Shape::Circle => $crate::shape::match_tiling!(@bind $tiling = Circle { rings: square.rows }, $body),
        }
    }};
    (@bind $tiling:ident = $value:expr, $body:expr) => {{
        let $tiling = $value;
        $body
    }};
}
pub(crate) use match_tiling;

/// As [`match_tiling`], except that a compact build matches again at every call on `$tiling`.
macro_rules! with_tiling {
    ($grid:expr, |$tiling:ident| $body:expr) => {{
        #[cfg(not(feature = "compact"))]
        let result = $crate::shape::match_tiling!($grid, |$tiling| $body);
        #[cfg(feature = "compact")]
        let result = {
            let $tiling = $crate::shape::compact::Compact($grid.to_owned());
            $body
        };
        result
    }};
}
pub(crate) use with_tiling;

/// One side of a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Side {
    /// The neighbour beyond it.
    pub cell: Cell,
    /// Where there is no neighbour, a wall that is never open, so solvers need not ask.
    pub wall: usize,
    pub exists: bool,
}

impl Side {
    pub const NONE: Self = Self { cell: 0, wall: usize::MAX, exists: false };

    #[inline(always)]
    pub fn new(exists: bool, cell: Cell, wall: usize) -> Self {
        if exists { Self { cell, wall, exists } } else { Self::NONE }
    }
}

/// Cells, their neighbours, and the wall between two. All of it is computed, none stored.
pub(crate) trait Topology: Sync {
    /// One more than the highest cell number.
    fn cells(&self) -> usize;

    /// One more than the highest wall number. Not every number below it is a wall.
    fn walls(&self) -> usize;

    fn contains(&self, _cell: Cell) -> bool {
        true
    }

    fn most_sides(&self) -> usize {
        8
    }

    /// A cell's sides: left, those above, those below, right. So the nth from the front faces the
    /// nth from the back.
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side>;

    /// Whether a number below [`walls`](Self::walls) is a wall between two cells.
    fn is_wall(&self, wall: usize) -> bool;

    /// The two cells that a wall parts. For any other number the result means nothing.
    fn cells_beside(&self, wall: usize) -> [Cell; 2];

    #[inline(always)]
    fn parted_by(&self, wall: usize) -> Option<[Cell; 2]> {
        self.is_wall(wall).then(|| self.cells_beside(wall))
    }

    /// The rows and columns, where this is a whole square grid.
    fn as_square(&self) -> Option<Square> {
        None
    }

    /// Sheets that hold each cell once, for the tuned Kruskal. With none, the plain method serves.
    fn sheets(&self) -> Vec<Sheet<'_>> {
        Vec::new()
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Side> {
        self.sides(cell).filter(|side| side.exists)
    }

    fn member_count(&self) -> usize {
        self.cells()
    }

    fn members(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells() as Cell).filter(|&cell| self.contains(cell))
    }
}

/// A corner of a cell, and the edge that runs clockwise from it.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub at: Point,
    /// The edge's place in [`Topology::sides`].
    pub side: usize,
    /// As in [`Edge::radius`](crate::Edge::radius).
    pub radius: f64,
}

pub(crate) type Corners = ArrayVec<Corner, 8>;

/// Straight-edged corners from (x, y, side). Shapes scale whole numbers to get x and y, so that
/// cells agree to the last bit on the corners that they share.
fn polygon(corners: impl IntoIterator<Item = (f64, f64, usize)>) -> Corners {
    corners.into_iter().map(|(x, y, side)| Corner { at: [x, y], side, radius: 0.0 }).collect()
}

/// A topology that covers part of the plane.
pub(crate) trait Tiling: Topology + Copy {
    fn position(&self, cell: Cell) -> (u32, u32);

    fn cell_at(&self, row: u32, col: u32) -> Option<Cell>;

    /// The width and height of the drawing, whose top left is the origin.
    fn size(&self) -> Point;

    fn centre(&self, cell: Cell) -> Point;

    fn corners(&self, cell: Cell) -> Corners;

    /// The number of corners, without working out where they are.
    fn edge_count(&self, cell: Cell) -> usize {
        self.sides(cell).count()
    }

    /// A lower bound on the moves from `a` to `b`, which no move changes by more than one.
    fn distance(&self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.position(a), self.position(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    /// The point about which its arcs turn, if it has any.
    fn hub(&self) -> Option<Point> {
        None
    }

    /// Whether a move goes left or right, for counting turns.
    fn sideways(&self, from: Cell, to: Cell) -> Ordering {
        self.centre(from)[0].total_cmp(&self.centre(to)[0])
    }

    /// A block of cells for a room, with `first` at its top left, if it fits.
    fn patch(&self, first: Cell, height: u32, width: u32) -> Option<Vec<Cell>> {
        let (top, left) = self.position(first);
        let positions = (top..top + height).flat_map(|row| (left..left + width).map(move |col| (row, col)));
        positions.map(|(row, col)| self.cell_at(row, col)).collect()
    }
}
