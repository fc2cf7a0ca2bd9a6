//! Lines of text, in the built-in font or the user's.

use std::sync::Arc;

use skrifa::{
    MetadataProvider,
    instance::{LocationRef, Size},
    outline::{DrawSettings, OutlinePen, pen::PathStyle},
    raw::TableProvider,
};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_normalization::UnicodeNormalization;

use super::kerning::kerning;
use crate::{Error, Font, Result, Style, art::Face, style::check_line};

/// Lengths are in ems.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub id: u16,
    pub letter: char,
    pub left: f64,
    pub advance: f64,
}

#[derive(Clone)]
pub(crate) struct Lettering {
    pub face: Arc<Face>,
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

impl Style {
    /// Sets the value of `option` in this style's font.
    pub(crate) fn lettering(&self, option: &'static str, text: &str) -> Result<Lettering> {
        Lettering::in_font(self.font.as_ref(), option, text)
    }
}

impl Lettering {
    /// In the built-in font, which has symbols that the user's may lack.
    pub fn new(option: &'static str, text: &str) -> Result<Self> {
        Self::in_font(None, option, text)
    }

    /// Sets the value of `option` from left to right, or names the first character that cannot be set.
    pub fn in_font(font: Option<&Font>, option: &'static str, text: &str) -> Result<Self> {
        check_line(option, text)?;
        let face = font.map_or_else(|| Ok(Face::built_in()), Font::face)?;
        let mut lettering = Self { face: face.clone(), glyphs: Vec::new(), width: 0.0 };
        let (tables, em) = (face.tables(), lettering.units_per_em());
        let (letters, widths) =
            (tables.charmap(), tables.glyph_metrics(Size::unscaled(), LocationRef::default()));
        for letter in text.nfc() {
            let refuse = |cause| {
                Error::unsupported(format!(
                    "the {option} has {letter:?} (U+{:04X}), {cause}",
                    u32::from(letter)
                ))
                .about(option)
            };
            let id = letters.map(letter).and_then(|id| u16::try_from(id.to_u32()).ok()).filter(|&id| id > 0);
            let id = id.ok_or_else(|| match font {
                None => {
                    refuse("which the font lacks; it has Latin, Greek and Cyrillic letters and many symbols")
                }
                Some(_) => refuse("which the font lacks"),
            })?;
            if matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}') {
                return Err(refuse("and scripts that run from right to left cannot be set"));
            }
            if font.is_some() && lettering.outline(id).is_none() {
                return Err(refuse("which is damaged in the font"));
            }
            let closer = lettering.glyphs.last().map_or(0, |last| kerning(&tables, [last.id, id]));
            let advance = f64::from(widths.advance_width(id.into()).unwrap_or(0.0)) / em;
            let left = lettering.width + f64::from(closer) / em;
            lettering.glyphs.push(Glyph { id, letter, left, advance });
            lettering.width = left + advance;
        }
        Ok(lettering)
    }

    fn units_per_em(&self) -> f64 {
        self.face.tables().head().map_or(1000, |head| head.units_per_em()).into()
    }

    fn outline(&self, glyph: u16) -> Option<PathBuilder> {
        let mut outline = Outline(PathBuilder::new());
        let unscaled = DrawSettings::from(Size::unscaled()).with_path_style(PathStyle::HarfBuzz);
        self.face.tables().outline_glyphs().get(glyph.into())?.draw(unscaled, &mut outline).ok()?;
        Some(outline.0)
    }

    /// The outlines, with y downward and the middle of the baseline at `[x, y]`, unless all are blank.
    pub fn centred(&self, [x, y]: [f32; 2], size: f32) -> Option<Path> {
        let (mut line, unit) = (PathBuilder::new(), size / self.units_per_em() as f32);
        for glyph in &self.glyphs {
            let place = Transform::from_row(
                unit,
                0.0,
                0.0,
                -unit,
                x + (glyph.left - self.width / 2.0) as f32 * size,
                y,
            );
            if let Some(path) = self.outline(glyph.id)?.finish().and_then(|path| path.transform(place)) {
                line.push_path(&path);
            }
        }
        line.finish()
    }
}

struct Outline(PathBuilder);

impl OutlinePen for Outline {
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
