//! How a maze is shown: the table of output options, and the types of their values.

mod block_state;
mod files;
mod length;
mod theme;
mod usage;
mod values;

use hedgerow::{
    Cell, Footprint, Maze, Result, Tiles,
    options::{Kind, Spec},
};
use hedgerow_geometry::{
    Colour, Palette,
    mesh::Sizes,
    scene::{Framing, Look},
};

use self::Users::*;
#[cfg(feature = "fonts")]
pub(crate) use self::values::check_line;
pub use self::{
    block_state::BlockState,
    length::{Length, Paper},
    theme::Theme,
    values::{Background, Corners, Edge, Prose, Seconds, Solve, Title},
};
#[cfg(feature = "pdf")]
pub(crate) use self::{length::POINT, values::MOST_IN_A_LINE};
use crate::{Font, Image};

/// The headings under which the options are shown.
const LOOK: &str = "Look";
const SHEET: &str = "Worksheet";
const ENDS: &str = "Start and end";
const SIZE: &str = "Size";

const DRAWINGS: Users = Only(&["png", "svg", "pdf", "gif"]);
const MARKED: Users = Only(&["png", "svg", "pdf", "gif", "tmj", "tmx"]);
const STILLS: Users = Only(&["png", "svg", "pdf"]);

hedgerow::options! {
    /// How a maze is shown. Each format uses the options that apply to it, and
    /// [`check_used`](Self::check_used) refuses one that no chosen format would.
    ///
    /// ```
    /// use hedgerow_formats::{Format, Style};
    /// let style = Style::default().set("theme", "night")?.set("heat", "true")?;
    /// assert!(style.check_used(&[Format::Svg]).is_ok());
    /// assert!(style.check_used(&[Format::Ascii]).is_err());
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    #[derive(Clone, Debug, PartialEq)]
    pub struct Style with Users {
        /// Draws a shortest path, or the one that a named solver finds. A GIF shows the solver at work.
        pub solve: Solve = Solve(None) => Spec::new(LOOK, "Solution", "bfs").or("false"), Showing(Shows::Path);
        /// The colours.
        pub theme: Option<Theme> = None
            => Spec::new(LOOK, "Theme", "night").or("classic; in a book, ink; in a map, hedge"), Showing(Shows::Colours);
        /// A colour such as #fdf6e3 or navy, or transparent. In a model it is the floor's.
        pub background: Option<Background> = None
            => Spec::new(LOOK, "Background", "#fdf6e3").or("the theme's"), Showing(Shows::Colours);
        /// The colour of the walls.
        pub wall_colour: Option<Colour> = None
            => Spec::new(LOOK, "Wall colour", "navy").or("the theme's"), Showing(Shows::Colours);
        /// The colour of the path.
        pub path_colour: Option<Colour> = None
            => Spec::new(LOOK, "Path colour", "teal").or("the theme's"), Showing(Shows::Colours);
        /// Colours each cell by its distance from the start.
        pub heat: bool = false => Spec::new(LOOK, "Heat map", "true").or("false"), Showing(Shows::Heat);
        /// Text above the maze on a page, on as many lines as it needs.
        pub caption: Option<Prose> = None => Spec::new(SHEET, "Caption", "Find the way out."), Only(&["pdf", "png"]);
        /// A line for a name and a date at the top of a page.
        pub name_line: bool = false => Spec::new(SHEET, "Name line", "true").or("false"), Only(&["pdf", "png"]);
        /// Prints the maze's id under it, from which the maze and its solution can be made again.
        pub show_id: bool = false => Spec::new(SHEET, "Show the id", "true").or("false"), Only(&["pdf"]);
        /// How the outline of a mask or a word is drawn.
        pub edge: Edge = Edge::Smooth => Spec::new(LOOK, "Edge", "cells").or("smooth"), DRAWINGS;
        /// How the walls and the path turn.
        pub corners: Option<Corners> = None
            => Spec::new(LOOK, "Corners", "round").or("sharp; in the kids theme, round"), DRAWINGS;
        /// A heading above the maze, or a book's title.
        pub title: Option<Title> = None => Spec::new(LOOK, "Title", "Lost"), Showing(Shows::Marks);
        /// A TrueType or OpenType file, for titles, captions and words.
        pub font: Option<Font> = None => Spec::new(LOOK, "Font", "font.ttf").or("DejaVu Sans Bold"), DRAWINGS;
        /// The marks on the start and the end.
        pub marks: bool = true => Spec::new(ENDS, "Marks", "false").or("true"), Only(&["png", "svg", "pdf", "gif", "stl"]);
        /// The colour of the start's mark.
        pub start_colour: Option<Colour> = None
            => Spec::new(ENDS, "Start colour", "teal").or("the theme's"), MARKED;
        /// The colour of the end's mark.
        pub end_colour: Option<Colour> = None
            => Spec::new(ENDS, "End colour", "purple").or("the theme's"), MARKED;
        /// A picture at the start: an SVG, PNG or JPEG file, or the name of a built-in one.
        pub start_image: Option<Image> = None => Spec::new(ENDS, "Start picture", "rabbit"), STILLS;
        /// A picture at the end, given as the start's is.
        pub end_image: Option<Image> = None => Spec::new(ENDS, "End picture", "carrot"), STILLS;
        /// Leaves no door in the outer wall.
        pub closed: bool = false => Spec::new(ENDS, "No doors", "true").or("false"), AllBut(&["json", "maze"]);
        /// Gives an SVG's walls as closed outlines, for a laser to cut round.
        pub laser: bool = false => Spec::new(SIZE, "Walls as outlines", "true").or("false"), Only(&["svg"]);
        /// Names a GLB's meshes so that Godot builds their collision.
        pub collision: bool = false => Spec::new(LOOK, "Collision", "true").or("false"), Only(&["glb"]);
        /// How many seconds a GIF plays before it rests on the result.
        pub duration: Option<Seconds> = None
            => Spec::new(LOOK, "Seconds", "2").within(0.1, 120.0).or("8, or less for a small maze"), Only(&["gif"]);
        /// The legend and the counter under a GIF.
        pub legend: bool = true => Spec::new(LOOK, "Legend", "false").or("true"), Only(&["gif"]);
        /// The width in pixels of a passage in a picture, or of a map's tile.
        pub cell: Option<u32> = None
            => pixels("Passage, in pixels", "31").or("20, or less for a large maze; a tile, 16"), Only(&["png", "svg", "gif", "tmj", "tmx"]);
        /// The width in pixels of a wall in a picture.
        pub wall: Option<u32> = None
            => pixels("Wall, in pixels", "7").or("a fifth of a passage"), Only(&["png", "svg", "gif"]);
        /// The page of a PDF or a PNG: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it.
        pub paper: Option<Paper> = None => Spec::new(SIZE, "Paper", "letter").or("a4 for a PDF"), Only(&["pdf", "png"]);
        /// The pixels to an inch, which a PNG records.
        pub dpi: Option<u32> = None
            => Spec::new(SIZE, "Dots an inch", "150").within(30.0, 2400.0).or("300 on paper"), Only(&["png"]);
        /// The blank edge of a page, in mm, cm, in or pt.
        pub margin: Option<Length> = None => Spec::new(SIZE, "Margin", "1in").or("0.5in"), Only(&["pdf", "png"]);
        /// The real size of a square cell with its wall.
        pub cell_size: Option<Length> = None
            => Spec::new(SIZE, "Cell size", "30mm").or("2m in GLB, 10mm in STL"), Only(&["svg", "glb", "stl"]);
        /// The real thickness of a wall, such as 1pt or 0.3m.
        pub wall_width: Option<Length> = None
            => Spec::new(SIZE, "Wall width", "3mm").or("in proportion"), Only(&["svg", "pdf", "png", "glb", "stl"]);
        /// The real height of a wall above the floor.
        pub wall_height: Option<Length> = None
            => Spec::new(SIZE, "Wall height", "9mm").or("2.5m in GLB, 6mm in STL, 3 blocks in Minecraft"), Only(&["glb", "stl", "schem"]);
        /// The thickness of the plate under a 3D print.
        pub base: Option<Length> = None => Spec::new(SIZE, "Base", "3mm").or("2mm"), Only(&["stl"]);
        /// How many tiles wide a passage is, and a wall, such as 3,1.
        pub tiles: Tiles = Tiles::ONE
            => Spec::new(SIZE, "Tiles: passage, wall", "3,1").or("1,1"), Only(&["blocks", "csv", "tmj", "tmx", "schem", "movingai"]);
        /// A picture of your own wall tiles for a map: 16 laid out 4 x 4, or 47 laid out 12 x 4, or either in one row.
        pub tileset: Option<Image> = None
            => Spec::new(LOOK, "Tileset", "walls.png").taking(Kind::Image(&[])), Only(&["tmj", "tmx"]);
        /// Marks this many well-spread cells in a level, for its treasure or its monsters.
        pub spots: usize = 0 => Spec::new(LOOK, "Spots", "3").or("0"), Only(&["tmj", "tmx", "glb"]);
        /// The Minecraft block of the walls.
        pub wall_block: Option<BlockState> = None
            => Spec::new(LOOK, "Wall block", "oak_leaves").or("stone_bricks"), Only(&["schem"]);
        /// The Minecraft block of the floor.
        pub floor_block: Option<BlockState> = None
            => Spec::new(LOOK, "Floor block", "grass_block").or("smooth_stone"), Only(&["schem"]);
        /// The Minecraft block of a roof over the maze.
        pub roof_block: Option<BlockState> = None => Spec::new(LOOK, "Roof block", "glass"), Only(&["schem"]);
    } besides {
        /// Marks text with a terminal's colours.
        pub terminal_colour: bool,
        /// The width of the terminal. Text that would wrap there is drawn at half size, if it can be.
        pub terminal_width: Option<usize>,
    }
}

const fn pixels(label: &'static str, example: &'static str) -> Spec {
    Spec::new(SIZE, label, example).within(1.0, 4096.0)
}

/// The formats on which an option has an effect.
#[derive(Clone, Copy)]
pub enum Users {
    /// All that can show this.
    Showing(Shows),
    /// Those of these names.
    Only(&'static [&'static str]),
    /// All but those of these names.
    AllBut(&'static [&'static str]),
}

hedgerow::choices! {
    /// Something that not every format can show.
    pub enum Shows for "shows" {
        /// Cells that are not squares.
        Shapes = "shapes";
        /// More than one level.
        Levels = "levels";
        /// Passages that cross.
        Crossings = "crossings";
        /// Edges that are joined, as in a maze that wraps or covers a surface.
        Joins = "joins";
        /// The six faces of a cube or a sphere, whose joins do not lie opposite each other.
        Faces = "faces";
        /// The path.
        Path = "path";
        /// A theme's colours.
        Colours = "colours";
        /// A title, and marks on the ends.
        Marks = "marks";
        /// A heat map.
        Heat = "heat";
    }
}

impl Style {
    /// The theme's colours, with those that the style replaces.
    pub fn palette(&self) -> Palette {
        let theme = self.theme.unwrap_or_default().palette();
        Palette {
            background: self.background.map_or(theme.background, |background| background.0),
            wall: self.wall_colour.unwrap_or(theme.wall),
            path: self.path_colour.unwrap_or(theme.path),
            start: self.start_colour.unwrap_or(theme.start),
            end: self.end_colour.unwrap_or(theme.end),
            ..theme
        }
    }

    pub(crate) fn look(&self) -> Look {
        Look {
            palette: self.palette(),
            heat: self.heat,
            marks: self.marks,
            is_smooth: self.edge == Edge::Smooth,
            is_round: self.corners.map_or(self.is_bold(), |corners| corners == Corners::Round),
            pictures: [&self.start_image, &self.end_image].map(Option::is_some),
        }
    }

    /// Whether it adds nothing round the maze, and leaves its corners as they are.
    pub(crate) fn is_plain(&self) -> bool {
        let look = self.look();
        self.title.is_none() && look.pictures == [false; 2] && !look.is_round
    }

    pub(crate) fn is_smooth(&self, maze: Footprint) -> bool {
        maze.has_outline && self.edge == Edge::Smooth
    }

    /// Whether walls are thicker than usual, unless their width is given.
    pub(crate) fn is_bold(&self) -> bool {
        self.theme == Some(Theme::Kids)
    }

    /// The usual surroundings of a maze, with room for the pictures of its ends.
    pub(crate) fn framing(&self, maze: Footprint) -> Framing<'static> {
        Framing::around(maze, self.is_smooth(maze), self.look().pictures)
    }

    /// The widths of a passage and of a wall, where the passage would by default be `usual` pixels.
    pub(crate) fn pixels(&self, usual: u32) -> (u32, u32) {
        let cell = self.cell.unwrap_or(usual);
        (cell, self.wall.unwrap_or(cell.div_ceil(5)))
    }

    /// The lines and columns of a maze's tiles.
    pub(crate) fn tile_counts(&self, maze: Footprint) -> Result<[usize; 2]> {
        self.tiles.size(maze.grid.rows(), maze.grid.cols())
    }

    /// The maze as it is shown: with no doors, if the style is `closed`.
    pub(crate) fn shown(&self, maze: Maze) -> Maze {
        if self.closed { maze.without_doors() } else { maze }
    }

    /// The cells that a level marks as spots.
    pub(crate) fn spots_in(&self, maze: &Maze) -> Result<Vec<Cell>> {
        if self.spots == 0 { Ok(Vec::new()) } else { maze.spots(self.spots) }
    }

    /// A model's sizes, in the unit that `measure` gives.
    pub(crate) fn sizes(&self, measure: fn(Length) -> f64) -> Sizes {
        Sizes {
            cell: self.cell_size.map(measure),
            wall: self.wall_width.map(measure),
            height: self.wall_height.map(measure),
        }
    }
}

/// In metres.
impl From<&Style> for Sizes {
    fn from(style: &Style) -> Self {
        style.sizes(Length::metres)
    }
}
