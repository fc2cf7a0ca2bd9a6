//! Lines of text in the one built-in font, DejaVu Sans Bold.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, style::check_line};

pub(crate) static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(dejavu::sans::bold(), 0).expect("the font is sound"));

/// Lengths are in ems.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub id: GlyphId,
    pub letter: char,
    pub left: f64,
}

pub(crate) struct Lettering {
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

pub(crate) fn ems(units: impl Into<f64>) -> f64 {
    units.into() / f64::from(FACE.units_per_em())
}

pub(crate) fn advance(glyph: GlyphId) -> f64 {
    ems(FACE.glyph_hor_advance(glyph).unwrap_or(0))
}

impl Lettering {
    /// Sets the value of `option` from left to right, or names the first character that cannot be set.
    pub fn new(option: &'static str, text: &str) -> Result<Self> {
        check_line(option, text)?;
        let mut lettering = Self { glyphs: Vec::new(), width: 0.0 };
        for letter in text.nfc() {
            let refuse = |cause| {
                Error::unsupported(format!(
                    "the {option} has {letter:?} (U+{:04X}), {cause}",
                    u32::from(letter)
                ))
                .about(option)
            };
            let id = FACE.glyph_index(letter).ok_or_else(|| {
                refuse("which the font lacks; it has Latin, Greek and Cyrillic letters and many symbols")
            })?;
            if matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}') {
                return Err(refuse("and scripts that run from right to left cannot be set"));
            }
            let left = lettering.width + lettering.glyphs.last().map_or(0.0, |last| kerning(last.id, id));
            lettering.glyphs.push(Glyph { id, letter, left });
            lettering.width = left + advance(id);
        }
        Ok(lettering)
    }

    /// The outlines, with y downward and the middle of the baseline at `[x, y]`, unless all are blank.
    pub fn centred(&self, [x, y]: [f32; 2], size: f32) -> Option<Path> {
        let (mut line, unit) = (PathBuilder::new(), ems(size) as f32);
        for glyph in &self.glyphs {
            let mut outline = Outline(PathBuilder::new());
            FACE.outline_glyph(glyph.id, &mut outline);
            let place = Transform::from_row(
                unit,
                0.0,
                0.0,
                -unit,
                x + (glyph.left - self.width / 2.0) as f32 * size,
                y,
            );
            if let Some(path) = outline.0.finish().and_then(|path| path.transform(place)) {
                line.push_path(&path);
            }
        }
        line.finish()
    }
}

fn kerning(left: GlyphId, right: GlyphId) -> f64 {
    let mut tables = FACE.tables().kern.into_iter().flat_map(|kern| kern.subtables);
    tables.find_map(|table| table.glyphs_kerning(left, right)).map_or(0.0, ems)
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
