//! How a maze is shown: the table of output options, and the types of their values.

mod length;
mod theme;
mod values;

use hedgerow::options::Spec;
use hedgerow_geometry::{Colour, Palette, mesh::Sizes, scene::Look};

use self::Users::*;
#[cfg(feature = "pdf")]
pub(crate) use self::length::POINT;
#[cfg(feature = "fonts")]
pub(crate) use self::values::check_line;
pub use self::{
    length::{Length, Paper},
    theme::Theme,
    values::{Background, Seconds, Solve, Title},
};

/// The headings under which the options are shown.
const LOOK: &str = "Look";
const SIZE: &str = "Size";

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
            => Spec::new(LOOK, "Theme", "night").or("classic; in a book, ink"), Showing(Shows::Colours);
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
        /// The marks on the start and the end.
        pub marks: bool = true => Spec::new(LOOK, "Marks", "false").or("true"), Showing(Shows::Marks);
        /// A heading above the maze, or a book's title.
        pub title: Option<Title> = None => Spec::new(LOOK, "Title", "Lost"), Showing(Shows::Marks);
        /// Names a GLB's meshes so that Godot builds their collision.
        pub collision: bool = false => Spec::new(LOOK, "Collision", "true").or("false"), Only(&["glb"]);
        /// How many seconds a GIF plays before it rests on the result.
        pub duration: Option<Seconds> = None
            => Spec::new(LOOK, "Seconds", "2").within(0.1, 120.0).or("8, or less for a small maze"), Only(&["gif"]);
        /// The width in pixels of a passage in a picture, or of a map's tile.
        pub cell: Option<u32> = None
            => pixels("Passage, in pixels", "31").or("20, or less for a large maze"), Only(&["png", "svg", "gif", "tmj"]);
        /// The width in pixels of a wall in a picture.
        pub wall: Option<u32> = None
            => pixels("Wall, in pixels", "7").or("a fifth of a passage"), Only(&["png", "svg", "gif"]);
        /// A PDF's page: a3, a4, a5, letter, legal, or a size such as 6x9in. Add -landscape to turn it.
        pub paper: Option<Paper> = None => Spec::new(SIZE, "Paper", "letter").or("a4"), Only(&["pdf"]);
        /// The blank edge of a PDF's page, in mm, cm, in or pt.
        pub margin: Option<Length> = None => Spec::new(SIZE, "Margin", "1in").or("0.5in"), Only(&["pdf"]);
        /// The real size of a square cell with its wall.
        pub cell_size: Option<Length> = None
            => Spec::new(SIZE, "Cell size", "30mm").or("2m in GLB, 10mm in STL"), Only(&["svg", "glb", "stl"]);
        /// The real thickness of a wall, such as 1pt or 0.3m.
        pub wall_width: Option<Length> = None
            => Spec::new(SIZE, "Wall width", "3mm").or("in proportion"), Only(&["svg", "pdf", "glb", "stl"]);
        /// The real height of a wall above the floor.
        pub wall_height: Option<Length> = None
            => Spec::new(SIZE, "Wall height", "9mm").or("2.5m in GLB, 6mm in STL"), Only(&["glb", "stl"]);
        /// The thickness of the plate under a 3D print.
        pub base: Option<Length> = None => Spec::new(SIZE, "Base", "3mm").or("2mm"), Only(&["stl"]);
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
            ..theme
        }
    }

    pub(crate) fn look(&self) -> Look {
        Look { palette: self.palette(), heat: self.heat, marks: self.marks }
    }

    /// The widths of a passage and of a wall, where the passage would by default be `usual` pixels.
    pub(crate) fn pixels(&self, usual: u32) -> (u32, u32) {
        let cell = self.cell.unwrap_or(usual);
        (cell, self.wall.unwrap_or(cell.div_ceil(5)))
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
