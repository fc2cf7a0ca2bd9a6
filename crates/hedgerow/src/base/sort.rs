//! Sorts: the standard ones, in forms that keep a compact build small, and a radix sort by weight.

/// A stable sort. Each use of the standard one is a copy of it, so `compact` has all share one.
pub(crate) fn sort_by_key<T, K: Ord + Into<u128>>(items: &mut [T], key: impl Fn(&T) -> K) {
    if cfg!(feature = "compact") {
        items.sort_by_cached_key(|item| key(item).into());
    } else {
        items.sort_by_key(key);
    }
}

/// The standard sort is 1.5 kB for each type, so `compact` has a heap do it.
pub(crate) fn sort<T: Ord + Copy>(items: &mut [T]) {
    if cfg!(feature = "compact") {
        items.copy_from_slice(&std::collections::BinaryHeap::from(items.to_vec()).into_sorted_vec());
    } else {
        items.sort_unstable();
    }
}

#[inline(always)]
fn high_half(item: &u64) -> u64 {
    item >> 32
}

/// [`sort_by_weight`] for numbers whose weight is their high half.
pub(crate) fn sort_by_high_half(items: &mut [u64], spare: &mut Vec<u64>) {
    sort_by_weight(items, spare, high_half);
}

/// As [`sort_by_high_half`], where the weights spread over most of their 32 bits. That spares a pass.
pub(crate) fn sort_by_wide_high_half(items: &mut [u64], spare: &mut Vec<u64>) {
    sort_within([0, u32::MAX.into()], items, spare, high_half);
}

/// Sorts by two counting passes over the leading bits of `weight`, with which the order of the items
/// must begin. Random weights leave few ties in those bits, and insertion settles them.
pub(crate) fn sort_by_weight<T: Ord + Copy>(items: &mut [T], spare: &mut Vec<T>, weight: impl Fn(&T) -> u64) {
    let range =
        items.iter().map(&weight).fold([u64::MAX, 0], |[a, b], weight| [a.min(weight), b.max(weight)]);
    sort_within(range, items, spare, weight);
}

fn sort_within<T: Ord + Copy>(
    [least, most]: [u64; 2],
    items: &mut [T],
    spare: &mut Vec<T>,
    weight: impl Fn(&T) -> u64,
) {
    if items.len() < 96 {
        return sort(items);
    }
    let bits = (items.len().ilog2() + 7) / 2;
    let (shift, digit) = (((most - least) | 1).ilog2().saturating_sub(2 * bits - 1), (1 << bits) - 1);
    let digits = |item: &T| {
        let leading = ((weight(item) - least) >> shift) as usize;
        [leading & digit, leading >> bits & digit]
    };
    let mut places = vec![[0u32; 2]; digit + 1];
    for [low, high] in items.iter().map(digits) {
        places[low][0] += 1;
        places[high][1] += 1;
    }
    let mut before = [0; 2];
    for place in &mut places {
        (*place, before) = (before, [before[0] + place[0], before[1] + place[1]]);
    }
    spare.resize(items.len(), items[0]);
    let mut pass = |nth: usize, from: &[T], to: &mut [T]| {
        for item in from {
            let place = &mut places[digits(item)[nth]][nth];
            to[*place as usize] = *item;
            *place += 1;
        }
    };
    pass(0, items, spare);
    pass(1, spare, items);
    for mut i in 1..items.len() {
        while i > 0 && items[i - 1] > items[i] {
            items.swap(i - 1, i);
            i -= 1;
        }
    }
}
