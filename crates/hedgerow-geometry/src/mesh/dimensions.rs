//! The sizes of a model, and of the person who walks it.

use hedgerow::{Error, Footprint, Point, Result, Shape};

use super::is_body;

/// A crossing's ramps run through the thickness of the walls, so those must be thick.
const WEAVE_WALL: f64 = 0.42;
/// Half the height between a crossing's two ways, at scale 1. A capsule of 2 m is still on the ramp
/// as it passes under the bridge, so there it needs 2.27 m of the tunnel's 2.4.
const GAME_RISE: f64 = 1.3;
const PRINT_RISE: f64 = 1.15;
const HEADROOM: f64 = 2.4;
/// On a body, a wall's thickness and its height in cells. Higher walls would hide the floor, and in a print overhang.
const BODY_WALL: [f64; 2] = [0.2, 0.4];

/// The sizes that are asked for, in one unit. Those left out are in proportion to the cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sizes {
    /// From one square cell's centre to the next.
    pub cell: Option<f64>,
    /// The thickness of a wall.
    pub wall: Option<f64>,
    /// The height of a wall.
    pub height: Option<f64>,
}

impl Sizes {
    /// With a body's proportions for those left out, if the maze covers one.
    fn on(self, maze: Footprint, cell: f64) -> Self {
        let [wall, height] = BODY_WALL.map(|share| is_body(maze.grid).then_some(share * cell));
        Self { wall: self.wall.or(wall), height: self.height.or(height), ..self }
    }
}

/// The sizes of a [`Model`](super::Model), all in one unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dimensions {
    /// From one square cell's centre to the next. Other shapes are in proportion.
    pub cell: f64,
    /// The thickness of a wall.
    pub wall: f64,
    /// The height of a wall. Below the top level, walls reach the ceiling.
    pub height: f64,
    /// The thickness of the floor.
    pub base: f64,
    /// A metre of the person for whom stairs, tunnels and the [`Walker`](super::Walker) are sized.
    pub scale: f64,
    /// Whether a level needs room for bridges above its floor and tunnels below.
    pub has_crossings: bool,
    /// The most cells that one face spans in a game's mesh of squares. One that is to be bent needs few.
    pub longest_run: u32,
    /// Whether the floor is sunk at the start and the end, in a print.
    pub has_dimples: bool,
    /// Whether a cube's edges are rounded. A print stands better on sharp ones.
    pub has_round_edges: bool,
    pub(super) rise_at_scale_1: f64,
}

impl Dimensions {
    /// In metres, for a game. By default a capsule of radius 0.5 m and height 2 m passes everywhere.
    pub fn for_game(maze: Footprint, sizes: Sizes) -> Self {
        let has_crossings = maze.has_crossings;
        // Stairs need a walk round them, and with crossings they climb twice as far.
        let [with_stairs, with_both] =
            if matches!(maze.grid.shape(), Shape::Square | Shape::Hex) { [6.0, 10.0] } else { [8.0, 13.0] };
        let usual = match (maze.grid.levels() > 1, has_crossings) {
            (false, false) => 2.0,
            (false, true) => 4.0,
            (true, false) => with_stairs,
            (true, true) => with_both,
        };
        let cell = sizes.cell.unwrap_or(usual);
        let (scale, sizes) = (cell / usual, sizes.on(maze, cell));
        let wall = sizes.wall.unwrap_or(if has_crossings { WEAVE_WALL * 4.0 * scale } else { 0.3 * scale });
        let height = sizes.height.unwrap_or(2.5 * scale);
        Self {
            cell,
            wall,
            height,
            base: 0.2 * scale,
            scale,
            has_crossings,
            longest_run: u32::MAX,
            has_dimples: false,
            has_round_edges: true,
            rise_at_scale_1: GAME_RISE,
        }
    }

    /// In millimetres. Tunnels are as high as walls, and the base lies under their floors.
    pub fn for_print(maze: Footprint, sizes: Sizes, base: Option<f64>) -> Self {
        let has_crossings = maze.has_crossings;
        let cell = sizes.cell.unwrap_or(10.0);
        let sizes = sizes.on(maze, cell);
        let wall = sizes.wall.unwrap_or(cell * if has_crossings { WEAVE_WALL } else { 0.16 });
        let height = sizes.height.unwrap_or(0.6 * cell);
        let base = base.unwrap_or(2.0);
        Self {
            cell,
            wall,
            height,
            base,
            scale: height / 2.5,
            has_crossings,
            longest_run: 1,
            has_dimples: true,
            has_round_edges: false,
            rise_at_scale_1: PRINT_RISE,
        }
    }

    /// From one level's floor to the next.
    pub fn storey(&self) -> f64 {
        self.height.max(self.rise() + HEADROOM * self.scale) + self.depth()
    }

    /// The height of a walker's eyes above their feet.
    pub fn eye(&self) -> f64 {
        1.6 * self.scale
    }

    /// How far a bridge is above its level's floor, and a tunnel below.
    pub(crate) fn rise(&self) -> f64 {
        if self.has_crossings { self.rise_at_scale_1 * self.scale } else { 0.0 }
    }

    /// From a level's floor down to its underside.
    pub fn depth(&self) -> f64 {
        self.rise() + self.base
    }

    /// Half a wall's thickness, in cells.
    pub(super) fn half_wall(&self) -> f64 {
        self.wall / self.cell / 2.0
    }

    /// A point of the maze's plane, at height `y`.
    #[inline]
    pub(super) fn lift(&self, [x, z]: Point, y: f64) -> [f32; 3] {
        [(x * self.cell) as f32, y as f32, (z * self.cell) as f32]
    }

    pub(super) fn check(&self, shape: Shape) -> Result<()> {
        let most = if shape == Shape::Square { 90 } else { 50 };
        let is_sane =
            |size: f64| size.is_finite() && (self.cell / 1000.0..=self.cell * 1000.0).contains(&size);
        if !(self.cell > 0.0 && [self.wall, self.height, self.base, self.scale].into_iter().all(is_sane)) {
            let cause =
                "a model's walls and base must measure from a thousandth of a cell to a thousand cells";
            Err(Error::unsupported(cause).about("cell_size").remedy("check the units"))
        } else if self.wall > self.cell * f64::from(most) / 100.0 {
            let error = Error::unsupported(format!("may be at most {most}% of a cell in the {shape} shape"));
            Err(error
                .said_of("wall_width", "")
                .remedy_with("use thinner walls or a larger {}", &[("cell_size", "")]))
        } else if self.height <= self.rise() {
            let error = Error::unsupported("these walls are lower than the bridges at the crossings");
            Err(error.about("wall_height").remedy_with("use a greater {}", &[("wall_height", "")]))
        } else {
            Ok(())
        }
    }
}
