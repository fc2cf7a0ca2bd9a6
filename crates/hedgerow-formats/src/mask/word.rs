//! A mask from lettering.

use hedgerow::Mask;
use tiny_skia::{FillRule, PathBuilder, Rect, Transform};
use unicode_normalization::char::is_combining_mark;

use crate::{Font, Result, writing::font::Lettering};

const MAX_LETTERS: usize = 200;
/// The longer side of the picture that the lettering is drawn in, unless it is very short or very long.
const SIDE: f32 = 4096.0;
/// From one baseline to the next, in ems.
const LEADING: f32 = 1.05;

/// Bold lettering, cropped close. Each line of `text` is centred under the one before. A maze on it
/// starts on the first letter and ends on the last.
///
/// # Errors
/// If it is blank, is longer than 200 characters, or has one that the font lacks.
///
/// ```
/// let mask = hedgerow_formats::mask::from_word("Hi")?;
/// assert!(hedgerow::Recipe::with_rows(20).mask(mask).generate()?.stats().perfect);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn from_word(text: &str) -> Result<Mask> {
    in_font(text, None)
}

/// As [`from_word`], in a font of your own.
pub fn from_word_in(text: &str, font: &Font) -> Result<Mask> {
    in_font(text, Some(font))
}

pub(super) fn in_font(text: &str, font: Option<&Font>) -> Result<Mask> {
    let bad = || {
        hedgerow::Error::value("word", format!("1 to {MAX_LETTERS} characters that are not all blank"), text)
    };
    if text.chars().count() > MAX_LETTERS {
        return Err(bad());
    }
    let (mut lines, mut letters) = (PathBuilder::new(), Vec::new());
    for (nth, line) in text.lines().map(str::trim).filter(|line| !line.is_empty()).enumerate() {
        let (lettering, middle) = (Lettering::in_font(font, "word", line)?, [0.0, nth as f32 * LEADING]);
        lettering.centred(middle, 1.0).into_iter().for_each(|path| lines.push_path(&path));
        letters.extend(letter_boxes(&lettering, middle));
    }
    let path = lines.finish().ok_or_else(bad)?;
    let bounds = path.compute_tight_bounds().ok_or_else(bad)?;
    let scale = (SIDE / bounds.width().max(bounds.height())).clamp(128.0, 1024.0);
    let [width, height] = [bounds.width(), bounds.height()].map(|side| (side * scale).ceil() as usize);
    let mut picture = tiny_skia::Mask::new(width as u32, height as u32).ok_or_else(bad)?;
    let place = Transform::from_translate(-bounds.left(), -bounds.top()).post_scale(scale, scale);
    picture.fill_path(&path, FillRule::Winding, false, place);
    let mask = Mask::from_fn(width, height, |x, y| picture.data()[y * width + x] > 127)?;
    let corner = [bounds.left(), bounds.top()];
    let in_pixels =
        |sides: &[f32; 4]| [0, 1, 2, 3].map(|nth| ((sides[nth] - corner[nth % 2]) * scale).round() as u32);
    Ok(match letters.first().zip(letters.last()) {
        Some((first, last)) => mask.with_end_boxes([first, last].map(in_pixels)),
        None => mask,
    })
}

/// The left, top, right and bottom of each letter, less the parts that reach over its neighbours.
fn letter_boxes(lettering: &Lettering, middle: [f32; 2]) -> Vec<[f32; 4]> {
    let letters = lettering.glyphs.iter().filter(|glyph| !is_combining_mark(glyph.letter));
    let alone = |&glyph| {
        Lettering { glyphs: vec![glyph], face: lettering.face.clone(), ..*lettering }
            .centred(middle, 1.0)?
            .compute_tight_bounds()
    };
    let whole: Vec<_> = letters.filter_map(alone).collect();
    let own_part = |(nth, own): (usize, &Rect)| {
        let left = whole[..nth].last().map_or(own.left(), |before| own.left().max(before.right()));
        let right = whole.get(nth + 1).map_or(own.right(), |after| own.right().min(after.left()));
        [left, own.top(), right, own.bottom()]
    };
    whole.iter().enumerate().map(own_part).collect()
}
