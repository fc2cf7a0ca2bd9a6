//! Embeds the glyphs that a document uses. Pages name them by their numbers in the whole font, so
//! that pages can be made in any order, and a table leads from those to the subset.

use std::{collections::BTreeMap, io};

use pdf_writer::{
    Filter, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::deflate;
use crate::{
    Result,
    writing::font::{METRICS, advance, ems},
};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) fn font(pdf: &mut Pdf, next: &mut Ref, letters: &BTreeMap<u16, char>) -> Result<Option<Ref>> {
    let Some(&last) = letters.keys().last() else { return Ok(None) };
    let [font, glyphs, descriptor, file, table, unicode] = [(); 6].map(|()| next.bump());
    let (mut kept, mut places) = (GlyphRemapper::new(), vec![[0; 2]; usize::from(last) + 1]);
    let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for (&glyph, &letter) in letters {
        places[usize::from(glyph)] = kept.remap(glyph).to_be_bytes();
        meanings.pair(glyph, letter);
    }
    let subset = subsetter::subset(dejavu::sans::bold(), 0, &kept)
        .map_err(|error| io::Error::other(error.to_string()))?;
    // Six capitals that differ between subsets keep them apart when documents are merged.
    let checksum = crc32fast::hash(&subset);
    let tag = (0..6).map(|nth| b'A' + (checksum / 26u32.pow(nth) % 26) as u8);
    let name: Vec<u8> = tag.chain(*b"+DejaVuSans-Bold").collect();

    pdf.type0_font(font)
        .base_font(Name(&name))
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(unicode);
    let mut cid = pdf.cid_font(glyphs);
    cid.subtype(CidFontType::Type2)
        .base_font(Name(&name))
        .system_info(IDENTITY)
        .font_descriptor(descriptor)
        .cid_to_gid_map_stream(table);
    let mut widths = cid.widths();
    for &glyph in letters.keys() {
        widths.consecutive(glyph, [1000.0 * advance(glyph) as f32]);
    }
    drop(widths);
    drop(cid);
    let (units, bounds) = (|value: f32| 1000.0 * ems(value) as f32, METRICS.bounds.unwrap_or_default());
    pdf.font_descriptor(descriptor)
        .name(Name(&name))
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(units(bounds.x_min), units(bounds.y_min), units(bounds.x_max), units(bounds.y_max)))
        .italic_angle(0.0)
        .ascent(units(METRICS.ascent))
        .descent(units(METRICS.descent))
        .cap_height(729.0)
        .stem_v(188.0)
        .font_file2(file);
    pdf.stream(file, &deflate(&subset))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), subset.len() as i32);
    pdf.stream(table, &deflate(places.as_flattened())).filter(Filter::FlateDecode);
    pdf.cmap(unicode, &meanings.finish());
    Ok(Some(font))
}
