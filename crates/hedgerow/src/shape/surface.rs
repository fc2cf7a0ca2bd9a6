//! Mazes that wrap or cover a body: the choices, and what a grid tells of its net and its joins.
//!
//! The grid is always the flat net. A cube of side n lies in 3n rows and 4n columns, and the cells round
//! its cross are left out as a mask's are:
//!
//! ```text
//!         top
//! left    front   right   back
//!         bottom
//! ```

use super::{
    Joined,
    joined::Joins,
    square::{BOTTOM, LEFT, RIGHT, TOP},
};
use crate::{Cell, Error, Grid, Opening, Result, Shape};

/// With fewer cells, one would be its own neighbour, or have the same one on both sides.
const LEAST_TO_WRAP: u32 = 3;

crate::choices! {
    /// The edges that passages cross, to come in opposite.
    pub enum Wrap for "wrap" {
        /// The last column joins the first.
        Cols = "cols" | "columns", "Left and right";
        /// The last row joins the first.
        Rows = "rows", "Top and bottom";
        /// Both do.
        Both = "both", "All four edges";
    }
}

crate::choices! {
    /// The body that a maze covers.
    pub enum Surface for "surface" {
        /// A tube, with the columns round it.
        Cylinder = "cylinder", "Cylinder";
        /// Six faces, each with as many cells along a side as there are rows.
        Cube = "cube", "Cube";
        /// The cube's maze, inflated into a ball.
        Sphere = "sphere", "Sphere";
    }
}

impl Surface {
    /// Whether its net is a cube's six faces.
    pub(crate) fn has_six_faces(self) -> bool {
        self != Self::Cylinder
    }
}

/// A rectangle of a net, and how it lies in space: x is to the right, y up and z towards the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Face {
    /// `top`, `left`, `front`, `right`, `back` or `bottom`. A net of one face has only the `front`.
    pub name: &'static str,
    /// Its first row in the net.
    pub top: u32,
    /// Its first column in the net.
    pub left: u32,
    /// Its number of rows.
    pub rows: u32,
    /// Its number of columns.
    pub cols: u32,
    /// The way in which its columns count up.
    pub across: [i8; 3],
    /// The way in which its rows count up.
    pub down: [i8; 3],
    /// The way that it faces. On a cube, this is also where its centre lies from the cube's.
    pub outward: [i8; 3],
}

const fn face(name: &'static str, [top, left]: [u32; 2], [across, down, outward]: [[i8; 3]; 3]) -> Face {
    Face { name, top, left, rows: 1, cols: 1, across, down, outward }
}

/// A cube of one cell a face.
const CUBE: [Face; 6] = [
    face("top", [0, 1], [[1, 0, 0], [0, 0, 1], [0, 1, 0]]),
    face("left", [1, 0], [[0, 0, 1], [0, -1, 0], [-1, 0, 0]]),
    face("front", [1, 1], [[1, 0, 0], [0, -1, 0], [0, 0, 1]]),
    face("right", [1, 2], [[0, 0, -1], [0, -1, 0], [1, 0, 0]]),
    face("back", [1, 3], [[-1, 0, 0], [0, -1, 0], [0, 0, -1]]),
    face("bottom", [2, 1], [[1, 0, 0], [0, 0, -1], [0, -1, 0]]),
];

impl Grid {
    /// This grid as a net that wraps, or that covers a surface. With neither it stays as it is.
    ///
    /// # Errors
    /// Unless it is one level of squares, at least 3 along each way that wraps, or 3n by 4n for a cube.
    ///
    /// ```
    /// use hedgerow::{Grid, Opening, Shape, Surface};
    /// let cube = Grid::new(Shape::Square, 3, 4, 1)?.joined(None, Some(Surface::Cube))?;
    /// let top_of_left_face = Opening { cell: 4, side: 1 };
    /// assert_eq!(cube.across(top_of_left_face), Some(Opening { cell: 1, side: 0 }));
    /// assert_eq!(cube.face_of(1).unwrap().name, "top");
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn joined(mut self, wrap: Option<Wrap>, surface: Option<Surface>) -> Result<Self> {
        check_joins(self.shape(), [self.rows(), self.cols(), self.levels()], wrap, surface)?;
        (self.wrap, self.surface) = (wrap, surface);
        Ok(self)
    }

    /// The edges that wrap. A surface has none, though its net is joined.
    pub fn wrap(&self) -> Option<Wrap> {
        self.wrap
    }

    /// The body that it covers.
    pub fn surface(&self) -> Option<Surface> {
        self.surface
    }

    /// Whether it wraps, or covers a surface.
    #[inline]
    pub fn is_joined(&self) -> bool {
        cfg!(feature = "surfaces") && (self.wrap.is_some() || self.surface.is_some())
    }

    /// The cells along a side of a cube's or a sphere's face.
    #[inline]
    pub fn face_side(&self) -> Option<u32> {
        let is_cube = cfg!(feature = "surfaces") && self.surface.is_some_and(Surface::has_six_faces);
        is_cube.then_some(self.rows() / 3)
    }

    /// Whether passages may cross its top and bottom edges, and its left and right.
    pub fn joined_edges(&self) -> [bool; 2] {
        self.net().map_or([false; 2], |Joined(_, joins)| [joins.rows, joins.cols])
    }

    /// The six faces of a cube or a sphere, row by row. Any other grid is one face.
    pub fn faces(&self) -> Vec<Face> {
        let Some(n) = self.face_side() else {
            return vec![Face { top: 0, left: 0, rows: self.rows(), cols: self.cols(), ..CUBE[2] }];
        };
        CUBE.map(|face| Face { top: n * face.top, left: n * face.left, rows: n, cols: n, ..face }).into()
    }

    /// The face that a cell is on, unless it lies outside a cube's net.
    pub fn face_of(&self, cell: Cell) -> Option<Face> {
        let (at, mut faces) = (self.position(cell), self.faces().into_iter());
        let has = |face: &Face| {
            (at.row / face.rows, at.col / face.cols) == (face.top / face.rows, face.left / face.cols)
        };
        faces.find(|face| self.face_side().is_none() || has(face))
    }

    /// Where a side of a cell lies on a join, the side that it meets. The two run opposite ways round
    /// their cells. O(1).
    pub fn across(&self, Opening { cell, side }: Opening) -> Option<Opening> {
        self.net()?.across(cell, side).map(|(cell, side)| Opening { cell, side })
    }

    /// Where a move from one cell to the other crosses a join, the side that it leaves by and the side that
    /// it comes in by. O(1).
    #[inline]
    pub fn join_between(&self, from: Cell, to: Cell) -> Option<[Opening; 2]> {
        if !self.is_joined() {
            return None;
        }
        let mut sides = (0..4).map(|side| Opening { cell: from, side });
        sides.find_map(|own| Some([own, self.across(own).filter(|met| met.cell == to)?]))
    }

    /// Each pair of sides that meet at a join, once, face by face: a face's top, left, right and bottom.
    /// O(rows + cols).
    pub fn joins(&self) -> Vec<[Opening; 2]> {
        let mut joins = Vec::new();
        for face in if self.is_joined() { self.faces() } else { Vec::new() } {
            let (cols, first) = (self.cols(), face.top * self.cols() + face.left);
            let edges = [
                (TOP, first, 1, face.cols),
                (LEFT, first, cols, face.rows),
                (RIGHT, first + face.cols - 1, cols, face.rows),
                (BOTTOM, first + (face.rows - 1) * cols, 1, face.cols),
            ];
            for (side, first, step, count) in edges {
                let sides = (0..count).map(|nth| Opening { cell: first + nth * step, side });
                joins.extend(sides.filter_map(|own| Some([own, self.across(own).filter(|&met| met > own)?])));
            }
        }
        joins
    }

    /// The line that tells a person how to cross its joins, and tells a reader that it has some.
    #[doc(hidden)]
    pub fn joins_note(&self) -> Option<String> {
        let wrap = self.wrap.map(|wrap| Wrap::CHOICES[wrap as usize]);
        let choice = wrap.or(self.surface.map(|surface| Surface::CHOICES[surface as usize]));
        Some(format!("{}{}", choice.filter(|_| self.is_joined())?.label, Self::JOINS_ADVICE))
    }

    /// The end of every [`joins_note`](Self::joins_note).
    #[doc(hidden)]
    pub const JOINS_ADVICE: &str = ": go out at a number, and come in at the same one.";

    /// Every way to join a net, as the arguments of [`joined`](Self::joined). A `.maze` file stores a place
    /// in this list.
    #[doc(hidden)]
    pub const WAYS_TO_JOIN: [(Option<Wrap>, Option<Surface>); 6] = [
        (Some(Wrap::Cols), None),
        (Some(Wrap::Rows), None),
        (Some(Wrap::Both), None),
        (None, Some(Surface::Cylinder)),
        (None, Some(Surface::Cube)),
        (None, Some(Surface::Sphere)),
    ];

    #[inline]
    pub(crate) fn net(&self) -> Option<Joined> {
        let face = self.face_side().unwrap_or(0);
        let [rows, cols] = wrapping(self.wrap, self.surface);
        self.is_joined().then_some(Joined(self.lattice(), Joins { cols, rows, face }))
    }
}

/// Whether the rows wrap, and the columns.
#[inline]
fn wrapping(wrap: Option<Wrap>, surface: Option<Surface>) -> [bool; 2] {
    let rows = surface.is_some_and(Surface::has_six_faces) || wrap.is_some_and(|wrap| wrap != Wrap::Cols);
    [rows, wrap != Some(Wrap::Rows)]
}

/// Whether a net of this shape and size can be joined so.
pub(crate) fn check_joins(
    shape: Shape,
    [rows, cols, levels]: [u32; 3],
    wrap: Option<Wrap>,
    surface: Option<Surface>,
) -> Result<()> {
    let (option, value) = match (wrap, surface) {
        (None, None) => return Ok(()),
        _ if !cfg!(feature = "surfaces") => {
            return Err(Error::unsupported("this build of Hedgerow leaves out mazes that wrap"));
        }
        (Some(wrap), None) => ("wrap", wrap.name()),
        (None, Some(surface)) => ("surface", surface.name()),
        (Some(wrap), Some(_)) => {
            let error = Error::impossible("does not combine with a surface, which joins its own edges");
            return Err(error.said_of("wrap", wrap.name()).remedy("leave out one or the other"));
        }
    };
    let refuse = |cause: String| Error::impossible(cause).said_of(option, value);
    let wraps = wrapping(wrap, surface);
    if shape != Shape::Square {
        Err(refuse(format!("joins squares, not the {shape} shape"))
            .remedy_with("leave out {}", &[("shape", "")]))
    } else if levels > 1 {
        Err(refuse("joins the edges of one level".into()).remedy_with("leave out {}", &[("levels", "")]))
    } else if surface.is_some_and(Surface::has_six_faces) {
        let is_net = rows % 3 == 0 && u64::from(rows / 3) * 4 == u64::from(cols);
        if is_net { Ok(()) } else { Err(refuse(format!("has a net of 3n x 4n cells, not {rows} x {cols}"))) }
    } else if let Some(way) = (0..2).find(|&way| wraps[way] && [rows, cols][way] < LEAST_TO_WRAP) {
        let lines = ["rows", "columns"][way];
        Err(refuse(format!("needs at least {LEAST_TO_WRAP} {lines}, so that a cell's neighbours all differ")))
    } else {
        Ok(())
    }
}
