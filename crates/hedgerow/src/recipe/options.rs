//! The table of a recipe's options.

use std::sync::Arc;

use super::share::{Bias, Share};
use crate::{
    Algorithm, Difficulty, Length, MAX_KEYS, MAX_SIDE, Mask, Position, RoomSize, Seed, Shape, Surface,
    Window, Wrap, options::Spec,
};

/// The headings under which a recipe's options are shown.
const GRID: &str = "Grid";
const TWISTS: &str = "Twists";
const WAY: &str = "The way through";
const PART: &str = "Part of a larger maze";

const fn count(spec: Spec) -> Spec {
    spec.within(1.0, MAX_SIDE as f64)
}

// An id lists its options in the order of this table, so released rows keep theirs.
crate::options! {
    /// What maze to make. With a seed, it gives the same maze on every machine and in every release.
    ///
    /// Options are checked together by [`generate`](Self::generate). A recipe parses from an id.
    ///
    /// ```
    /// use hedgerow::{Algorithm, Recipe, Shape};
    /// let recipe = Recipe::new(12, 16).shape(Shape::Hex).algorithm(Algorithm::Wilson).braid(0.5).seed(7);
    /// let maze = recipe.generate()?;
    /// assert_eq!(maze.id().unwrap().parse::<Recipe>()?.generate()?, maze);
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Recipe with Rules {
        /// The number of rows, of a circle's rings, or of cells along a cube's side.
        pub(crate) rows: u64 = 0
            => count(Spec::new(GRID, "Rows", "20")), Rules::in_window(InId::Head);
        /// The number of columns.
        pub(crate) cols: Option<u64> = None
            => count(Spec::new(GRID, "Columns", "30")).or("as rows, or what suits the mask"), Rules::in_window(InId::Head);
        /// A whole number or any text: the same seed gives the same maze.
        pub(crate) seed(impl Into<Seed>): Option<Seed> = None
            => Spec::new(GRID, "Seed", "7").or("random"), Rules::in_window(InId::Head);
        /// The shape of the cells.
        pub(crate) shape(Shape): Shape = Shape::Square
            => Spec::new(GRID, "Shape", "hex").or("square"), Rules::whole(InId::Word);
        /// How the maze is made.
        pub(crate) algorithm(Algorithm): Algorithm = Algorithm::Kruskal
            => Spec::new(GRID, "Algorithm", "prim").or("kruskal"), Rules::whole(InId::Word);
        /// Gives Kruskal's maze a grain: from -1, passages that run down, to 1, across.
        pub(crate) bias(f64): Bias = Bias::NONE
            => Spec::new(TWISTS, "Grain", "-0.5").within(-1.0, 1.0).or("0"), Rules::whole(InId::Letter('g'));
        /// Floors joined by stairs.
        pub(crate) levels(u64): u64 = 1
            => count(Spec::new(TWISTS, "Levels", "2")).or("1"), Rules::whole(InId::Letter('l'));
        /// The number of open rooms.
        pub(crate) rooms(u64): u64 = 0
            => Spec::new(TWISTS, "Rooms", "3").or("0"), Rules::whole(InId::Letter('r'));
        /// The least and the most cells along a room's side, from 2 to 64.
        pub(crate) room_size(impl Into<RoomSize>): Option<RoomSize> = None
            => Spec::new(TWISTS, "Room size", "3-4").or("from 2 to at most 8, to suit the maze"), Rules::whole(InId::Letter('z'));
        /// How often passages cross over and under: the share of straight corridor cells under which a
        /// tunnel is tried, from 0 to 1.
        pub(crate) weave(f64): Share = Share::ZERO
            => Spec::new(TWISTS, "Crossings", "0.5").or("0"), Rules::whole(InId::Letter('w'));
        /// The share of dead ends opened into loops, from 0 to 1.
        pub(crate) braid(f64): Share = Share::ZERO
            => Spec::new(TWISTS, "Loops", "0.5").or("0"), Rules::whole(InId::Letter('b'));
        /// The chance with which each wall that is left opens too, from 0 to 1.
        pub(crate) percolation(f64): Share = Share::ZERO
            => Spec::new(TWISTS, "Gaps", "0.1").or("0"), Rules::whole(InId::Letter('p'));
        /// The start: ROW,COL from 0; RING,INDEX in a circle; LEVEL,ROW,COL with levels.
        pub(crate) start(impl Into<Position>): Option<Position> = None
            => Spec::new(WAY, "Start", "0,3").or("the first cell"), Rules::in_window(InId::Letter('s'));
        /// The end, as a position like the start's.
        pub(crate) end(impl Into<Position>): Option<Position> = None
            => Spec::new(WAY, "End", "5,3").or("the last cell"), Rules::in_window(InId::Letter('e'));
        /// Where the start and the end go, in place of giving them.
        pub(crate) ends(Ends): Ends = Ends::Default
            => Spec::new(WAY, "Ends", "farthest").or("default"), Rules::whole(InId::Settled);
        /// Designs the maze to mislead this much: 1 to 10, or easy (2), medium (5), hard (8) or extreme (10).
        pub(crate) difficulty(Difficulty): Option<Difficulty> = None
            => Spec::new(WAY, "Difficulty", "8").or("left to chance"), Rules::whole(InId::Letter('d'));
        /// Designs the solution to have this many moves, or such as 30% of the cells, to within a twentieth.
        pub(crate) length(impl Into<Length>): Option<Length> = None
            => Spec::new(WAY, "Length", "40%").or("left to chance"), Rules::whole(InId::Letter('n'));
        /// Locked doors on the way through, each with its key down a side turning before it.
        pub(crate) keys(u64): u64 = 0
            => Spec::new(WAY, "Keys", "2").within(0.0, MAX_KEYS as f64).or("0"), Rules::whole(InId::Letter('k'));
        /// A maze by the rules of micromouse contests, of 16 or 32 rows.
        pub(crate) contest(bool): bool = false
            => Spec::new(WAY, "Micromouse contest", "true").or("false"), Rules::whole(InId::Name);
        /// Lets passages cross these edges and come in opposite.
        pub(crate) wrap(Wrap): Option<Wrap> = None
            => Spec::new(GRID, "Wrap", "both").or("none"), Rules::whole(InId::Word);
        /// Puts the maze on a body. A cube or a sphere has as many cells along a face's side as there are rows.
        pub(crate) surface(Surface): Option<Surface> = None
            => Spec::new(GRID, "Surface", "cube").or("flat"), Rules::whole(InId::Word);
        /// Makes only this part of the maze, whose sides may then be up to 2^31.
        pub(crate) window(Window): Option<Window> = None
            => Spec::new(PART, "Window", "0,0,8,8"), Rules::in_window(InId::Letter('v'));
    } besides {
        pub(crate) mask: Option<Arc<Mask>>,
        pub(crate) solution_mask: Option<Arc<Mask>>,
    }
}

/// What a row of [`Recipe`]'s table says besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Its place in an id.
    pub in_id: InId,
    /// Whether a window can be made alone with this option set.
    pub allows_window: bool,
}

impl Rules {
    const fn in_window(in_id: InId) -> Self {
        Self { in_id, allows_window: true }
    }

    /// For an option that needs the whole maze.
    const fn whole(in_id: InId) -> Self {
        Self { in_id, allows_window: false }
    }
}

/// How an id records an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InId {
    /// In the size and the seed, with which every id begins.
    Head,
    /// As the name of its choice.
    Word,
    /// As its own name, for a switch that is on.
    Name,
    /// As this letter and its value.
    Letter(char),
    /// Not at all: making the maze turns it into other options, and until then there is no id.
    Settled,
}

crate::choices! {
    /// Where the start and the end go, unless they are given.
    pub enum Ends for "ends", default Default {
        /// The first cell and the last; in a circle, from the rim to the centre; where edges are
        /// joined, two opposite cells.
        Default = "default", "Usual places";
        /// The two cells on the border that are the longest walk apart; with no border, any two.
        Farthest = "farthest", "Farthest apart";
        /// Two different cells, all pairs being as likely.
        Random = "random", "Random";
        /// From the border to the middle.
        Centre = "centre" | "center", "To the centre";
    }
}
