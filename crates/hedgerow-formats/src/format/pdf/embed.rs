//! Embeds the glyphs that a document uses. Pages name them by their numbers in the whole font, so
//! that pages can be made in any order, and a table leads from those to the subset.

use std::collections::BTreeMap;

use pdf_writer::{
    Filter, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    FontRef, MetadataProvider, Tag,
    instance::{LocationRef, Size},
    string::StringId,
};
use subsetter::GlyphRemapper;

use super::deflate;
use crate::{Error, Result, art::Face, writing::font::Glyph};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// Of a font's permissions.
const NO_SUBSETS: u16 = 0x0100;

pub(super) fn font(pdf: &mut Pdf, next: &mut Ref, face: &Face, used: &BTreeMap<u16, Glyph>) -> Result<Ref> {
    let [font, glyphs, descriptor, file, table, unicode] = [(); 6].map(|()| next.bump());
    let metrics = face.tables().metrics(Size::unscaled(), LocationRef::default());
    let mut kept = GlyphRemapper::new();
    if face.permissions() & NO_SUBSETS != 0 {
        (0..metrics.glyph_count as u16).for_each(|glyph| _ = kept.remap(glyph));
    }
    let places: Vec<[u16; 2]> = used.keys().map(|&glyph| [glyph, kept.remap(glyph)]).collect();
    let subset = subsetter::subset(&face.0, 0, &kept)
        .map_err(|error| Error::unreadable(format!("the font cannot be embedded: {error}")).about("font"))?;
    let cff = FontRef::new(&subset).ok().and_then(|subset| subset.table_data(Tag::new(b"CFF ")));
    let name = subset_name(face, &subset);

    let mut whole = pdf.type0_font(font);
    whole.base_font(Name(&name)).descendant_font(glyphs).to_unicode(unicode);
    // Only TrueType may have a table of glyphs, so for CFF the encoding does its work.
    if cff.is_some() {
        whole.encoding_cmap(table)
    } else {
        whole.encoding_predefined(Name(b"Identity-H"))
    };
    drop(whole);
    let mut cid = pdf.cid_font(glyphs);
    cid.base_font(Name(&name)).system_info(IDENTITY).font_descriptor(descriptor);
    match cff {
        Some(_) => cid.subtype(CidFontType::Type0),
        None => cid.subtype(CidFontType::Type2).cid_to_gid_map_stream(table),
    };
    let (mut widths, mut meanings) = (cid.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
    for (glyph, place) in used.values().zip(&places) {
        widths.consecutive(place[usize::from(cff.is_some())], [1000.0 * glyph.advance as f32]);
        meanings.pair(glyph.id, glyph.letter);
    }
    drop(widths);
    drop(cid);
    let units = |value: f32| 1000.0 * value / f32::from(metrics.units_per_em);
    let bounds = metrics.bounds.unwrap_or_default();
    let mut about = pdf.font_descriptor(descriptor);
    about
        .name(Name(&name))
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(units(bounds.x_min), units(bounds.y_min), units(bounds.x_max), units(bounds.y_max)))
        .italic_angle(metrics.italic_angle)
        .ascent(units(metrics.ascent))
        .descent(units(metrics.descent))
        .cap_height(metrics.cap_height.map_or(729.0, units))
        .stem_v(188.0);
    if cff.is_some() {
        about.font_file3(file)
    } else {
        about.font_file2(file)
    };
    drop(about);
    if let Some(cff) = cff {
        pdf.stream(file, &deflate(cff.as_bytes()))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        pdf.cmap(table, encoding(&places).as_bytes()).name(Name(b"Subset")).system_info(IDENTITY);
    } else {
        pdf.stream(file, &deflate(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        let mut by_glyph = vec![[0; 2]; places.last().map_or(0, |last| usize::from(last[0])) + 1];
        places.iter().for_each(|&[glyph, place]| by_glyph[usize::from(glyph)] = place.to_be_bytes());
        pdf.stream(table, &deflate(by_glyph.as_flattened())).filter(Filter::FlateDecode);
    }
    pdf.cmap(unicode, &meanings.finish());
    Ok(font)
}

/// Six capitals that differ between subsets keep them apart when documents are merged.
fn subset_name(face: &Face, subset: &[u8]) -> Vec<u8> {
    let checksum = crc32fast::hash(subset);
    let tag = (0..6).map(|nth| b'A' + (checksum / 26u32.pow(nth) % 26) as u8);
    let own = face.tables().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    let own = own.map_or("Font".into(), |name| name.to_string());
    tag.chain(*b"+").chain(own.bytes().filter(u8::is_ascii_graphic).take(63)).collect()
}

/// The CMap from each glyph to its place.
fn encoding(places: &[[u16; 2]]) -> String {
    let block = |places: &[[u16; 2]]| {
        let lines = places.iter().map(|[glyph, place]| format!("<{glyph:04x}> {place}\n"));
        format!("{} begincidchar\n{}endcidchar\n", places.len(), lines.collect::<String>())
    };
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
        /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> def\n\
        /CMapName /Subset def\n/CMapType 1 def\n1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n\
        {}endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n",
        places.chunks(100).map(block).collect::<String>()
    )
}
