//! How much closer a font sets two glyphs, in its own units.

use skrifa::{
    FontRef, GlyphId16, Tag,
    raw::{
        TableProvider,
        tables::{
            gpos::{PairPos, PositionSubtables},
            kern::SubtableKind,
        },
    },
};

/// From the `kern` table if there is one, and else from the pairs of OpenType's `kern` feature.
pub(super) fn kerning(font: &FontRef, pair: [u16; 2]) -> i32 {
    let [left, right] = pair.map(GlyphId16::new);
    let Ok(kern) = font.kern() else { return positioned(font, left, right).unwrap_or(0) };
    let units = kern.subtables().flatten().find_map(|table| match table.kind().ok()? {
        SubtableKind::Format0(pairs) => pairs.kerning(left.into(), right.into()),
        _ => None,
    });
    units.unwrap_or(0)
}

fn positioned(font: &FontRef, left: GlyphId16, right: GlyphId16) -> Option<i32> {
    let gpos = font.gpos().ok()?;
    let (features, lookups) = (gpos.original_feature_list()?.ok()?, gpos.original_lookup_list()?.ok()?);
    let in_table = |table| {
        let units = match table {
            PairPos::Format1(pairs) => {
                let seconds = pairs.pair_sets().get(pairs.coverage().ok()?.get(left)? as usize).ok()?;
                seconds.find_pair_value_record(right)?.value_record1().x_advance()
            }
            PairPos::Format2(classes) => {
                classes.coverage().ok()?.get(left)?;
                let (first, second) =
                    (classes.class_def1().ok()?.get(left), classes.class_def2().ok()?.get(right));
                classes.value_record_refs(first as u16, second as u16)?[0].x_advance()
            }
            _ => return None,
        };
        Some(i32::from(units.unwrap_or(0)))
    };
    let in_lookup = |nth: u16| match lookups.lookups().get(nth.into()).ok()?.subtables().ok()? {
        PositionSubtables::Pair(tables) => tables.iter().flatten().find_map(in_table),
        _ => None,
    };
    let record =
        features.feature_records().iter().find(|record| record.feature_tag() == Tag::new(b"kern"))?;
    let feature = record.feature(features.offset_data()).ok()?;
    Some(feature.lookup_list_indices().iter().filter_map(|nth| in_lookup(nth.get())).sum())
}
