//! The paperbacks that Amazon's KDP prints, in black ink on white paper.

use std::ops::RangeInclusive;

use crate::{Paper, format::pdf::INCH};

const LEAST_PAGES: usize = 24;
/// Widths and heights are in inches.
const SMALLEST: [f64; 2] = [4.0, 6.0];
/// A size takes the page limit of the first row that holds it.
const MOST_PAGES: [([f64; 2], usize); 4] =
    [([8.0, 10.0], 828), ([8.25, 8.25], 800), ([8.27, 11.69], 780), ([8.5, 11.69], 590)];

fn page_counts(paper: Paper) -> Option<RangeInclusive<usize>> {
    // KDP gives A4 to a hundredth of an inch.
    let size = [paper.width, paper.height].map(|side| (side / INCH * 100.0).round() / 100.0);
    let fits = |inner: [f64; 2], outer: [f64; 2]| inner[0] <= outer[0] && inner[1] <= outer[1];
    let &(_, most) = MOST_PAGES.iter().find(|&&(largest, _)| fits(size, largest))?;
    fits(SMALLEST, size).then_some(LEAST_PAGES..=most)
}

/// Why KDP would refuse such a book, if it would.
pub(super) fn objection(paper: Paper, pages: usize) -> Option<String> {
    match page_counts(paper) {
        None => {
            Some("KDP does not print this size: its pages are 4 to 8.5 in wide and 6 to 11.69 in high".into())
        }
        Some(counts) if counts.contains(&pages) => None,
        Some(counts) => Some(format!("KDP binds {} to {} pages of this size", counts.start(), counts.end())),
    }
}

#[cfg(test)]
mod tests {
    use super::objection;

    #[test]
    fn the_page_limit_depends_on_the_trim_size() {
        let limits = [("6x9in", 828), ("a5", 828), ("8x10in", 828), ("8.25x6in", 800), ("8.25x8.25in", 800)];
        for (size, most) in limits.into_iter().chain([("a4", 780), ("letter", 590), ("8.5x8.5in", 590)]) {
            let is_bound = |pages| objection(size.parse().unwrap(), pages).is_none();
            assert_eq!([22, 24, most, most + 2].map(is_bound), [false, true, true, false], "{size}");
        }
        for size in ["a3", "legal", "11x8.5in", "3.9x6in", "5x5in"] {
            assert!(objection(size.parse().unwrap(), 100).unwrap().contains("does not print"), "{size}");
        }
    }
}
