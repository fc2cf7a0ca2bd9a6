//! The silhouettes that are built in.

use hedgerow::Mask;
use once_cell::race::OnceBox;
use tiny_skia::{FillRule, Transform};

use crate::{
    Figure, Outline,
    art::{Content, Shape},
    writing::curves::path_of,
};

/// Pixels to a unit of a picture's shapes.
const SCALE: f32 = 0.64;

/// The mask of a built-in outline.
///
/// ```
/// use hedgerow_formats::mask::{MaskOptions, from_outline};
/// let rabbit = MaskOptions::default().set("outline", "rabbit")?.outline.unwrap();
/// assert!(hedgerow::Recipe::with_rows(16).mask(from_outline(rabbit)).generate()?.stats().perfect);
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn from_outline(outline: Outline) -> Mask {
    static MADE: [OnceBox<Mask>; Figure::ALL.len()] = [const { OnceBox::new() }; Figure::ALL.len()];
    MADE[outline.0 as usize].get_or_init(|| painted(outline).expect("the picture has shapes").into()).clone()
}

fn painted(outline: Outline) -> Option<Mask> {
    let artwork = outline.silhouette();
    let Content::Shapes(shapes) = &artwork.content else { return None };
    let [width, height] = artwork.size.map(|side| (side as f32 * SCALE).ceil() as u32);
    let mut picture = tiny_skia::Mask::new(width, height)?;
    let path = |(verbs, _): &Shape| path_of(verbs, |at| at.map(|part| part as f32 * SCALE));
    for path in shapes.iter().filter_map(path) {
        picture.fill_path(&path, FillRule::Winding, false, Transform::identity());
    }
    let (mut changes, mut reached) = (vec![width, height], 0);
    for run in picture.data().chunk_by(|a, b| a == b) {
        changes.extend((reached > 0 || run[0] > 0).then_some(reached));
        reached += run.len() as u32;
    }
    Mask::from_changes(&changes)
}
