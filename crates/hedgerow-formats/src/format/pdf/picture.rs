//! Embeds a picture, once, as an object that fills the unit square.

use pdf_writer::{Filter, Pdf, Rect, Ref};

use super::{deflate, page::commands_of};
use crate::art::{Artwork, Content};

pub(super) fn embed(pdf: &mut Pdf, next: &mut Ref, artwork: &Artwork) -> Ref {
    let (id, [width, height]) = (next.bump(), artwork.size.map(|side| side as f32));
    let (rgba, jpeg) = match &artwork.content {
        Content::Pixels { rgba, jpeg } => (rgba.as_chunks::<4>().0, jpeg),
        Content::Shapes(shapes) => {
            let commands = deflate(&commands_of(shapes, artwork.size[1]));
            let mut form = pdf.form_xobject(id, &commands);
            form.bbox(Rect::new(0.0, 0.0, width, height)).matrix([
                1.0 / width,
                0.0,
                0.0,
                1.0 / height,
                0.0,
                0.0,
            ]);
            form.filter(Filter::FlateDecode);
            form.resources();
            return id;
        }
    };
    let mut add = |id, data: &[u8], filter, is_grey, opacity: Option<Ref>| {
        let mut image = pdf.image_xobject(id, data);
        image.width(width as i32).height(height as i32).bits_per_component(8).filter(filter);
        if is_grey {
            image.color_space().device_gray()
        } else {
            image.color_space().device_rgb()
        }
        opacity.map(|opacity| image.s_mask(opacity));
    };
    if let Some((file, channels)) = jpeg {
        add(id, file, Filter::DctDecode, *channels == 1, None);
        return id;
    }
    let channels = |kept: std::ops::Range<usize>| {
        deflate(&rgba.iter().flat_map(|pixel| &pixel[kept.clone()]).copied().collect::<Vec<_>>())
    };
    let opacity = rgba.iter().any(|pixel| pixel[3] < u8::MAX).then(|| next.bump());
    if let Some(opacity) = opacity {
        add(opacity, &channels(3..4), Filter::FlateDecode, true, None);
    }
    // Greys go as greys, which a press prints with black ink alone.
    let is_grey = rgba.iter().all(|&[red, green, blue, _]| red == green && green == blue);
    add(id, &channels(0..if is_grey { 1 } else { 3 }), Filter::FlateDecode, is_grey, opacity);
    id
}
