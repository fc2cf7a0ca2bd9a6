use hedgerow::Mask;
use tiny_skia::{FillRule, PathBuilder, Transform};

use crate::{Result, writing::font::Lettering};

const MAX_LETTERS: usize = 200;
/// The longer side of the picture that the lettering is drawn in, unless it is very short or very long.
const SIDE: f32 = 4096.0;
/// From one baseline to the next, in ems.
const LEADING: f32 = 1.05;

/// Bold lettering, cropped close. Each line of `text` is centred under the one before.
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
    let bad = || {
        hedgerow::Error::value("word", format!("1 to {MAX_LETTERS} characters that are not all blank"), text)
    };
    if text.chars().count() > MAX_LETTERS {
        return Err(bad());
    }
    let mut lines = PathBuilder::new();
    for (nth, line) in text.lines().map(str::trim).filter(|line| !line.is_empty()).enumerate() {
        if let Some(path) = Lettering::new("word", line)?.centred([0.0, nth as f32 * LEADING], 1.0) {
            lines.push_path(&path);
        }
    }
    let path = lines.finish().ok_or_else(bad)?;
    let bounds = path.compute_tight_bounds().ok_or_else(bad)?;
    let scale = (SIDE / bounds.width().max(bounds.height())).clamp(128.0, 1024.0);
    let [width, height] = [bounds.width(), bounds.height()].map(|side| (side * scale).ceil() as usize);
    let mut picture = tiny_skia::Mask::new(width as u32, height as u32).ok_or_else(bad)?;
    let place = Transform::from_translate(-bounds.left(), -bounds.top()).post_scale(scale, scale);
    picture.fill_path(&path, FillRule::Winding, false, place);
    Mask::from_fn(width, height, |x, y| picture.data()[y * width + x] > 127)
}
