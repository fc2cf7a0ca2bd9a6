//! The silhouettes of the built-in pictures.

use std::sync::OnceLock;

use hedgerow::Mask;
use tiny_skia::{FillRule, Transform};

use crate::{
    Figure, Outline,
    art::{Content, Shape},
    writing::curves::path_of,
};

/// Pixels to a unit of a picture's shapes.
const SCALE: f32 = 0.768;

/// The mask of a built-in outline.
///
/// ```
/// use hedgerow_formats::mask::{MaskOptions, from_outline};
/// let rabbit = MaskOptions::default().set("outline", "rabbit")?.outline.unwrap();
/// assert!(hedgerow::Recipe::with_rows(16).mask(from_outline(rabbit)).generate()?.stats().perfect);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn from_outline(Outline(figure): Outline) -> Mask {
    static MADE: [OnceLock<Mask>; Figure::ALL.len()] = [const { OnceLock::new() }; Figure::ALL.len()];
    MADE[figure as usize].get_or_init(|| silhouette(figure).expect("the picture has shapes")).clone()
}

fn silhouette(figure: Figure) -> Option<Mask> {
    let artwork = figure.artwork(false);
    let Content::Shapes(shapes) = &artwork.content else { return None };
    let [width, height] = artwork.size.map(|side| (side as f32 * SCALE).ceil() as u32);
    let mut picture = tiny_skia::Mask::new(width, height)?;
    let path = |(verbs, _): &Shape| path_of(verbs, |at| at.map(|part| part as f32 * SCALE));
    for path in shapes.iter().filter_map(path) {
        picture.fill_path(&path, FillRule::Winding, false, Transform::identity());
    }
    Mask::from_fn(width as usize, height as usize, |x, y| picture.data()[y * width as usize + x] > 0).ok()
}
