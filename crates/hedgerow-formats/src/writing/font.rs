//! Lines of text in the one built-in font, DejaVu Sans Bold.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    metrics::{GlyphMetrics, Metrics},
    outline::{DrawSettings, OutlinePen, pen::PathStyle},
    raw::{TableProvider, tables::kern::SubtableKind},
};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, style::check_line};

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(dejavu::sans::bold()).expect("the font is sound"));
static WIDTHS: LazyLock<GlyphMetrics> =
    LazyLock::new(|| FONT.glyph_metrics(Size::unscaled(), LocationRef::default()));
/// In the font's own units, which [`ems`] converts.
pub(crate) static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| FONT.metrics(Size::unscaled(), LocationRef::default()));

/// Lengths are in ems.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub id: u16,
    pub letter: char,
    pub left: f64,
}

pub(crate) struct Lettering {
    pub glyphs: Vec<Glyph>,
    pub width: f64,
}

pub(crate) fn ems(units: impl Into<f64>) -> f64 {
    units.into() / f64::from(METRICS.units_per_em)
}

pub(crate) fn advance(glyph: u16) -> f64 {
    ems(WIDTHS.advance_width(glyph.into()).unwrap_or(0.0))
}

impl Lettering {
    /// Sets the value of `option` from left to right, or names the first character that cannot be set.
    pub fn new(option: &'static str, text: &str) -> Result<Self> {
        check_line(option, text)?;
        let mut lettering = Self { glyphs: Vec::new(), width: 0.0 };
        let letters = FONT.charmap();
        for letter in text.nfc() {
            let refuse = |cause| {
                Error::unsupported(format!(
                    "the {option} has {letter:?} (U+{:04X}), {cause}",
                    u32::from(letter)
                ))
                .about(option)
            };
            let id = letters.map(letter).and_then(|id| id.to_u32().try_into().ok()).ok_or_else(|| {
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
        let outlines = FONT.outline_glyphs();
        for glyph in &self.glyphs {
            let mut outline = Outline(PathBuilder::new());
            let unscaled = DrawSettings::from(Size::unscaled()).with_path_style(PathStyle::HarfBuzz);
            outlines.get(glyph.id.into())?.draw(unscaled, &mut outline).ok()?;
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

fn kerning(left: u16, right: u16) -> f64 {
    let mut tables = FONT.kern().into_iter().flat_map(|kern| kern.subtables().flatten());
    let units = tables.find_map(|table| match table.kind().ok()? {
        SubtableKind::Format0(pairs) => pairs.kerning(GlyphId::from(left), GlyphId::from(right)),
        _ => None,
    });
    units.map_or(0.0, ems)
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
