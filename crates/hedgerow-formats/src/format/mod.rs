//! The table of formats, and a module for each one's writer.

mod facts;
#[cfg(feature = "gif")]
pub(crate) mod gif;
mod glb;
mod json;
pub mod maze_file;
mod micromouse;
mod movingai;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
mod png;
#[cfg(feature = "schem")]
mod schem;
mod stl;
mod svg;
mod text;
#[cfg(feature = "tiled")]
mod tiled;

use crate::{
    Shows::{self, *},
    writing::Writer,
};

macro_rules! with_feature {
    ($feature:literal, $writer:expr) => {{
        #[cfg(feature = $feature)]
        let writer = Some($writer);
        #[cfg(not(feature = $feature))]
        let writer = None;
        writer
    }};
}

hedgerow::choices! {
    /// A form in which a maze is written.
    pub enum Format for "format", default Unicode, with Row {
        /// Box-drawing characters.
        Unicode = "unicode", "Unicode" => Row::lines("txt", &[Joins, Faces, Path], Some(text::UNICODE));
        /// Plus signs, dashes and bars.
        Ascii = "ascii", "ASCII" => Row::lines("txt", &[Joins, Faces, Path], Some(text::ASCII));
        /// A character a block, with # for a wall.
        Blocks = "blocks", "Blocks" => Row::lines("txt", &[Joins, Path], Some(text::BLOCKS));
        /// A number a block, with 1 for a wall.
        Csv = "csv", "CSV" => Row::lines("csv", &[Joins], Some(text::CSV));
        /// Centres, passages and walls, for programs that do their own drawing.
        Json = "json", "JSON"
            => Row::lines("json", &[Shapes, Levels, Crossings, Joins, Faces, Path], Some(json::WRITER));
        /// Hedgerow's own file, which holds any maze whole.
        Maze = "maze", ".maze"
            => Row::binary("maze", &[Shapes, Levels, Crossings, Joins, Faces], Some(maze_file::WRITER));
        /// A picture.
        Png = "png", "PNG" => Row::binary("png", PICTURE, with_feature!("png", png::WRITER));
        /// A picture for drawing programs and laser cutters.
        Svg = "svg", "SVG" => Row::document("svg", PICTURE, Some(svg::WRITER));
        /// One page to print.
        Pdf = "pdf", "PDF" => Row::binary("pdf", PICTURE, with_feature!("pdf", pdf::WRITER));
        /// The generator at work or, with the solution, the solver.
        Gif = "gif", "GIF"
            => Row::binary("gif", &[Shapes, Levels, Crossings, Joins, Faces, Path, Colours, Marks], with_feature!("gif", gif::WRITER));
        /// A tile map in JSON, with its tileset, for the Tiled editor and engines such as Phaser.
        Tmj = "tmj", "Tiled JSON"
            => Row::document("tmj", &[Joins, Path, Colours], with_feature!("tiled", tiled::JSON));
        /// The same tile map in XML, for the Tiled editor and engines such as pygame and Bevy.
        Tmx = "tmx", "Tiled XML"
            => Row::document("tmx", &[Joins, Path, Colours], with_feature!("tiled", tiled::XML));
        /// A Minecraft schematic, which WorldEdit pastes.
        Schem = "schem", "Minecraft" => Row::binary("schem", &[Path], with_feature!("schem", schem::WRITER));
        /// A model for Three.js, Godot and Blender, in metres.
        Glb = "glb", "GLB" => Row::binary("glb", &[Shapes, Levels, Crossings, Joins, Faces, Path, Colours], Some(glb::WRITER));
        /// One solid for a 3D printer, in millimetres.
        Stl = "stl", "STL" => Row::binary("stl", &[Shapes, Crossings, Joins, Faces], Some(stl::WRITER));
        /// The text form of micromouse contest mazes.
        Micromouse = "micromouse", "Micromouse" => Row::lines("txt", &[], Some(micromouse::WRITER));
        /// A map for the Moving AI pathfinding benchmarks.
        MovingAi = "movingai", "Moving AI" => Row::lines("map", &[], Some(movingai::WRITER));
    }
}

const PICTURE: &[Shows] = &[Shapes, Levels, Crossings, Joins, Faces, Path, Colours, Marks, Heat];

pub(crate) struct Row {
    pub extension: &'static str,
    pub is_binary: bool,
    /// Whether one file can hold several mazes, one after another.
    pub holds_many: bool,
    pub shows: &'static [Shows],
    /// `None` in a build that leaves it out.
    pub writer: Option<Writer>,
}

impl Row {
    const fn lines(extension: &'static str, shows: &'static [Shows], writer: Option<Writer>) -> Self {
        Self { extension, is_binary: false, holds_many: true, shows, writer }
    }

    const fn document(extension: &'static str, shows: &'static [Shows], writer: Option<Writer>) -> Self {
        Self { holds_many: false, ..Self::lines(extension, shows, writer) }
    }

    const fn binary(extension: &'static str, shows: &'static [Shows], writer: Option<Writer>) -> Self {
        Self { is_binary: true, ..Self::document(extension, shows, writer) }
    }
}
