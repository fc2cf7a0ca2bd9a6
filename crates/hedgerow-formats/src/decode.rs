//! From a picture file to its pixels, for masks and for the readers.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage, metadata::Orientation};
use resvg::{tiny_skia, usvg};

use crate::{Error, Result};

const FORMATS: &str = "PNG, JPEG, GIF, BMP, WebP, TIFF, PNM or SVG";
const MAX_SVG_BYTES: usize = 1 << 26;
const MAX_SVG_PIXELS: f32 = (1 << 25) as f32;
/// In pixels painted, which is some seconds' work.
const MAX_SVG_WORK: f32 = 4e9;

enum Kind {
    Pixels(ImageFormat),
    Svg,
    /// What is known, and not read.
    Other(&'static str),
    RichText,
}

fn kind_of(file: &[u8]) -> Option<Kind> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP};
    let head = String::from_utf8_lossy(&file[..file.len().min(4096)]);
    let brand = file.get(4..12).and_then(|bytes| bytes.strip_prefix(b"ftyp"));
    // A text can begin with BM or P1 too, but goes on otherwise.
    let mut words = head.lines().filter_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
    let has_size = words.next().is_some_and(|magic| magic.len() == 2)
        && words.next().is_some_and(|width| width == "WIDTH" || width.parse::<u32>().is_ok());
    match (image::guess_format(file).ok(), brand) {
        (_, Some(b"avif" | b"avis")) => Some(Kind::Other("an AVIF picture")),
        (_, Some([b'h', b'e', ..] | b"mif1" | b"msf1")) => Some(Kind::Other("a HEIC picture")),
        (Some(Bmp), _) => file.iter().take(20).any(|&byte| byte == 0).then_some(Kind::Pixels(Bmp)),
        (Some(Pnm), _) => has_size.then_some(Kind::Pixels(Pnm)),
        (Some(format @ (Png | Jpeg | Gif | WebP | Tiff)), _) => Some(Kind::Pixels(format)),
        _ if head.starts_with("{\\rtf") => Some(Kind::RichText),
        _ if head.starts_with("%PDF-") => Some(Kind::Other("a PDF")),
        _ => (head.trim_start_matches('\u{feff}').trim_start().starts_with('<') && head.contains("<svg"))
            .then_some(Kind::Svg),
    }
}

/// Whether [`picture`] reads the file, or can say what it is.
#[cfg(feature = "read")]
pub(crate) fn is_picture(file: &[u8]) -> bool {
    kind_of(file).is_some()
}

pub(crate) fn is_svg(file: &[u8]) -> bool {
    matches!(kind_of(file), Some(Kind::Svg))
}

/// The picture the right way up, as a viewer shows it. More than `most_pixels` are refused before
/// any is decoded. An SVG is enlarged a whole number of times if its lines are under a pixel wide, or
/// its longer side is under `least_svg_side`.
pub(crate) fn picture(file: &[u8], most_pixels: u64, least_svg_side: u32) -> Result<DynamicImage> {
    let format = match kind_of(file) {
        Some(Kind::Pixels(format)) => format,
        Some(Kind::Svg) => return svg(file, least_svg_side),
        Some(Kind::Other(name)) => {
            return Err(Error::unreadable(format!("this is {name}, which is not read"))
                .remedy("save it as PNG or JPEG"));
        }
        Some(Kind::RichText) => {
            return Err(Error::unreadable("this is rich text (RTF), which is not read")
                .remedy("save it as plain text"));
        }
        None => return Err(Error::unreadable(format!("this is not a {FORMATS} picture"))),
    };
    if format == ImageFormat::Jpeg && is_cut_short(file) {
        return Err(damaged("it is a JPEG that is cut short"));
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(1 << 30);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > most_pixels {
        return Err(Error::too_large(format!(
            "{height} x {width} pixels is past the limit of {most_pixels} pixels"
        )));
    }
    if width == 0 || height == 0 || isize::try_from(decoder.total_bytes()).is_err() {
        return Err(damaged("it has no pixels, or more than memory can hold"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn damaged(cause: impl ToString) -> Error {
    let cause = cause.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    Error::unreadable(format!("this picture cannot be read: {cause}"))
}

/// The decoder would fill in the missing rows without a word. Segments are skipped up to the first
/// scan, because a thumbnail among them has an end marker of its own.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    while let [0xff, ..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}

/// Text, filters and whatever the file only links to are left out.
pub(crate) fn svg_tree(file: &[u8]) -> Result<usvg::Tree> {
    if file.len() > MAX_SVG_BYTES {
        return Err(Error::too_large(format!("this SVG is past the limit of {} MiB", MAX_SVG_BYTES >> 20)));
    }
    let style_sheet = Some("* { filter: none !important }".into());
    let options = usvg::Options { style_sheet, max_depth: 64, ..Default::default() };
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    usvg::Tree::from_data(file, &options, &resolvers).map_err(damaged)
}

fn svg(file: &[u8], least_side: u32) -> Result<DynamicImage> {
    let tree = svg_tree(file)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let mut survey = Survey { thinnest: 1.0, work: 0.0, page: width * height };
    survey.add(tree.root());
    let wanted = (least_side as f32 / width.max(height)).max(0.99 / survey.thinnest).ceil();
    let scale = wanted.min((MAX_SVG_PIXELS / survey.page).sqrt());
    let [width, height] = [width, height].map(|side| (side * scale).ceil() as u32);
    let is_quick = survey.is_quick() && survey.work * scale * scale <= MAX_SVG_WORK;
    let mut pixmap = (is_quick && width.max(height) <= 1 << 16)
        .then(|| tiny_skia::Pixmap::new(width, height))
        .flatten()
        .ok_or_else(|| Error::too_large("this SVG is too long or too intricate to draw; save it as PNG"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = RgbaImage::from_raw(width, height, pixmap.take_demultiplied());
    Ok(pixels.expect("a pixmap has four bytes a pixel").into())
}

/// What drawing an SVG at its own size would take.
struct Survey {
    thinnest: f32,
    work: f32,
    page: f32,
}

impl Survey {
    fn is_quick(&self) -> bool {
        self.work <= MAX_SVG_WORK
    }

    fn add(&mut self, group: &usvg::Group) {
        for node in group.children() {
            let (area, (scale, _)) = (node.abs_stroke_bounding_box(), node.abs_transform().get_scale());
            let area = area.map_or(0.0, |area| area.width() * area.height()).min(25.0 * self.page);
            self.work += 1000.0;
            match node {
                _ if !self.is_quick() => return,
                usvg::Node::Group(group) => {
                    self.work += if group.should_isolate() { 4.0 * area } else { 0.0 };
                    self.add(group);
                }
                usvg::Node::Path(path) => {
                    let length: f32 =
                        path.data().points().windows(2).map(|ends| ends[0].distance(ends[1])).sum();
                    let dashes = path.stroke().and_then(usvg::Stroke::dasharray);
                    let dashes =
                        dashes.map_or(0.0, |dashes| dashes.len() as f32 / dashes.iter().sum::<f32>());
                    self.work += area + length * (20.0 * scale + 1000.0 * dashes);
                    let width = path.stroke().map(|stroke| stroke.width().get() * scale);
                    self.thinnest = self.thinnest.min(width.unwrap_or(1.0));
                }
                usvg::Node::Image(image) => {
                    self.work += 16.0 * area + 64.0 * image.size().width() * image.size().height()
                }
                usvg::Node::Text(_) => {}
            }
            node.subroots(|root| self.add(root));
        }
    }
}
