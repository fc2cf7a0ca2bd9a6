//! From a picture file to shapes, if it is an SVG of flat colours, or else to pixels.

use std::hash::{DefaultHasher, Hasher};

use hedgerow_geometry::scene::{Paint, Verb};
use image::{ImageDecoder, codecs::jpeg::JpegDecoder, metadata::Orientation};
use resvg::usvg::{self, FillRule, Node, Opacity, PaintOrder};

use super::{Artwork, Content, Shape};
use crate::{Colour, Error, Result, decode, writing::curves::verbs_of};

const MAX_PIXELS: u64 = 1 << 26;
/// An SVG that must be painted is sharp at 300 dpi over 7 inches.
const LEAST_SVG_SIDE: u32 = 2100;
/// The longer side of a picture in shapes, so that hundredths of its unit are fine enough.
const SIDE: f32 = 1000.0;
/// Past this many, shapes are slower to draw than pixels.
const MAX_VERBS: usize = 1 << 20;

pub(super) fn artwork(file: &[u8]) -> Result<Artwork> {
    let mut hasher = DefaultHasher::new();
    hasher.write(file);
    let (id, blank) = (hasher.finish(), || Error::unreadable("this picture is blank"));
    if decode::is_svg(file) {
        let tree = decode::svg_tree(file)?;
        if file.windows(6).any(|tag| tag == b"</text") {
            return Err(Error::unsupported("this SVG has text, which would be left out")
                .remedy("convert its text to paths, or save it as PNG"));
        }
        let (width, height) = (tree.size().width(), tree.size().height());
        let (scale, mut shapes) = (SIDE / width.max(height), Vec::new());
        if add_shapes(tree.root(), scale, &mut shapes, &mut { MAX_VERBS }).is_some() {
            let size = [width, height].map(|side| f64::from(side * scale));
            return if shapes.is_empty() {
                Err(blank())
            } else {
                Ok(Artwork { id, size, content: Content::Shapes(shapes) })
            };
        }
    }
    let pixels = decode::picture(file, MAX_PIXELS, LEAST_SVG_SIDE)?.into_rgba8();
    if pixels.pixels().all(|pixel| pixel[3] == 0) {
        return Err(blank());
    }
    let size = [pixels.width(), pixels.height()].map(f64::from);
    Ok(Artwork { id, size, content: Content::Pixels { rgba: pixels.into_raw(), jpeg: plain_jpeg(file) } })
}

/// `None` at the first thing that is more than an opaque fill or stroke.
fn add_shapes(group: &usvg::Group, scale: f32, shapes: &mut Vec<Shape>, room: &mut usize) -> Option<()> {
    for node in group.children() {
        let path = match node {
            Node::Group(inner) if !inner.should_isolate() => {
                add_shapes(inner, scale, shapes, room)?;
                continue;
            }
            Node::Path(path) if !path.is_visible() => continue,
            Node::Path(path) if path.paint_order() == PaintOrder::FillAndStroke => path,
            _ => return None,
        };
        let place = path.abs_transform().post_scale(scale, scale);
        let mut add = |outline: tiny_skia::Path, paint: Paint| {
            let verbs: Vec<Verb> = verbs_of(&outline.transform(place)?);
            *room = room.checked_sub(verbs.len())?;
            shapes.push((verbs, paint));
            Some(())
        };
        if let Some(fill) = path.fill() {
            let paint = if fill.rule() == FillRule::EvenOdd { Paint::EvenOdd } else { Paint::Fill };
            add(path.data().clone(), paint(flat(fill.paint(), fill.opacity())?))?;
        }
        if let Some(stroke) = path.stroke() {
            let colour = flat(stroke.paint(), stroke.opacity()).filter(|_| stroke.dasharray().is_none())?;
            add(path.data().stroke(&stroke.to_tiny_skia(), place.get_scale().0)?, Paint::Fill(colour))?;
        }
    }
    Some(())
}

fn flat(paint: &usvg::Paint, opacity: Opacity) -> Option<Colour> {
    let usvg::Paint::Color(usvg::Color { red, green, blue }) = *paint else { return None };
    (opacity == Opacity::ONE).then_some(Colour { rgb: [red, green, blue], is_transparent: false })
}

/// An upright JPEG in grey or colour, less the segments that say where and with what it was taken.
fn plain_jpeg(file: &[u8]) -> Option<(Vec<u8>, u8)> {
    let (mut rest, mut channels) = (file.strip_prefix(&[0xff, 0xd8])?, None);
    let mut decoder = JpegDecoder::new(std::io::Cursor::new(file)).ok()?;
    decoder.orientation().ok().filter(|&turn| turn == Orientation::NoTransforms)?;
    let mut kept = file[..2].to_vec();
    while let [0xff, marker @ (..=0xd9 | 0xdb..=0xfe), high, low, ..] = *rest {
        let segment;
        (segment, rest) = rest.split_at_checked(2 + usize::from(u16::from_be_bytes([high, low])))?;
        match marker {
            0xe1..=0xed | 0xef | 0xfe => continue,
            0xc0..=0xc2 => channels = segment.get(9).copied(),
            _ => {}
        }
        kept.extend(segment);
    }
    kept.extend(rest);
    Some((kept, channels.filter(|count| matches!(count, 1 | 3))?))
}
