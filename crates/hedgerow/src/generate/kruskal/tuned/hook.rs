//! Merges many labels at once. There is no search for a root, and so no branch to mispredict.

use super::table::Table;

/// Hooks the higher label of each pair to the lower, and fills `sets` with a new, dense label for
/// each of the `count` old ones. Where two pairs hook one label, only the later holds: the rest
/// stay in `pairs`, relabelled. Returns the number of new labels.
#[inline(always)]
pub(super) fn hook(pairs: &mut Vec<[u16; 2]>, count: u16, sets: &mut Table<u16>) -> u16 {
    sets[..count.into()].iter_mut().enumerate().for_each(|(label, set)| *set = label as u16);
    for &[a, b] in pairs.iter() {
        sets[usize::from(a.max(b))] = a.min(b);
    }
    // A label's hook is lower, so it has its new label already.
    let mut next = 0;
    for label in 0..usize::from(count) {
        let lower = usize::from(sets[label]);
        sets[label] = std::hint::select_unpredictable(lower == label, next, sets[lower]);
        next += u16::from(lower == label);
    }
    let (mut kept, all) = (0, &mut pairs[..]);
    for nth in 0..all.len() {
        let (a, b) = (sets[usize::from(all[nth][0])], sets[usize::from(all[nth][1])]);
        all[kept] = [a, b];
        kept += usize::from(a != b);
    }
    pairs.truncate(kept);
    next
}
