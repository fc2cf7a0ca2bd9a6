//! The rules of the paperbacks that Amazon's KDP prints. Lengths are in points unless they say otherwise.

use std::ops::RangeInclusive;

use crate::{Paper, format::pdf::INCH};

/// What is printed past an edge, and cut off.
pub(super) const BLEED: f64 = 0.125 * INCH;
/// The least margin at a cut edge.
pub(super) const MARGIN: f64 = 0.25 * INCH;
/// The least resolution of a picture.
pub(super) const DPI: f64 = 300.0;
/// KDP prints the bar code in this box, at the foot of the back cover beside the spine.
pub(super) const BAR_CODE: [f64; 2] = [2.0 * INCH, 1.2 * INCH];
/// From the bar code to the spine, and to the foot.
pub(super) const BAR_CODE_MARGIN: f64 = 0.25 * INCH;
/// How far a fold may stray, and so how far spine text keeps from each.
const FOLD_PLAY: f64 = 0.0625 * INCH;
const LEAST_PAGES_FOR_SPINE_TEXT: usize = 80;

/// Widths and heights in inches.
const SMALLEST: [f64; 2] = [4.0, 6.0];
/// A size takes the page limit of the first of these that holds it.
const LARGEST: [[f64; 2]; 4] = [[8.0, 10.0], [8.25, 8.25], [8.27, 11.69], [8.5, 11.69]];

hedgerow::choices! {
    /// The paper and ink of the pages, as KDP offers them.
    pub enum Stock for "stock", default White, with Limits {
        /// Black ink on white paper.
        White = "white", "Black on white" => Limits::new(0.002_252, 24, [828, 800, 780, 590]);
        /// Black ink on cream paper, which is thicker.
        Cream = "cream", "Black on cream" => Limits::new(0.002_5, 24, [776, 750, 730, 550]);
        /// Standard colour on white paper.
        Colour = "colour" | "color", "Standard colour" => Limits::new(0.002_252, 72, [600; 4]);
        /// Premium colour on heavier white paper.
        Premium = "premium", "Premium colour" => Limits::new(0.002_347, 24, [828, 800, 590, 590]);
    }
}

pub(crate) struct Limits {
    inches_a_page: f64,
    least_pages: usize,
    /// For each of [`LARGEST`].
    most_pages: [usize; 4],
}

impl Limits {
    const fn new(inches_a_page: f64, least_pages: usize, most_pages: [usize; 4]) -> Self {
        Self { inches_a_page, least_pages, most_pages }
    }
}

pub(super) fn spine(stock: Stock, pages: usize) -> f64 {
    pages as f64 * stock.row().inches_a_page * INCH
}

/// The width of the spine on which there may be text.
pub(super) fn room_on_spine(stock: Stock, pages: usize) -> f64 {
    if pages < LEAST_PAGES_FOR_SPINE_TEXT { 0.0 } else { spine(stock, pages) - 2.0 * FOLD_PLAY }
}

/// The least margin at the binding.
pub(super) fn gutter(pages: usize) -> f64 {
    let steps = [150, 300, 500, 700].iter().filter(|&&most| pages > most).count();
    (0.375 + 0.125 * steps as f64) * INCH
}

fn page_counts(paper: Paper, stock: Stock) -> Option<RangeInclusive<usize>> {
    // KDP gives A4 to a hundredth of an inch.
    let size = [paper.width, paper.height].map(|side| (side / INCH * 100.0).round() / 100.0);
    let fits = |inner: [f64; 2], outer: [f64; 2]| inner[0] <= outer[0] && inner[1] <= outer[1];
    let (class, limits) = (LARGEST.iter().position(|&largest| fits(size, largest))?, stock.row());
    fits(SMALLEST, size).then_some(limits.least_pages..=limits.most_pages[class])
}

/// Why KDP would refuse such a book, if it would.
pub(super) fn objection(paper: Paper, stock: Stock, pages: usize) -> Option<String> {
    match page_counts(paper, stock) {
        None => {
            Some("KDP does not print this size: its pages are 4 to 8.5 in wide and 6 to 11.69 in high".into())
        }
        Some(counts) if counts.contains(&pages) => None,
        Some(counts) => Some(format!("KDP binds {} to {} pages of this size", counts.start(), counts.end())),
    }
}

#[cfg(test)]
mod tests {
    use super::{Stock, objection};

    #[test]
    fn the_page_limit_depends_on_the_trim_size_and_the_stock() {
        let limits = [("6x9in", 828), ("a5", 828), ("8x10in", 828), ("8.25x6in", 800), ("8.25x8.25in", 800)];
        for (size, most) in limits.into_iter().chain([("a4", 780), ("letter", 590), ("8.5x8.5in", 590)]) {
            let is_bound = |pages| objection(size.parse().unwrap(), Stock::White, pages).is_none();
            assert_eq!([22, 24, most, most + 2].map(is_bound), [false, true, true, false], "{size}");
        }
        for size in ["a3", "legal", "11x8.5in", "3.9x6in", "5x5in"] {
            let objection = objection(size.parse().unwrap(), Stock::White, 100);
            assert!(objection.unwrap().contains("does not print"), "{size}");
        }
        let in_colour = objection("letter".parse().unwrap(), Stock::Colour, 70);
        assert!(in_colour.unwrap().contains("72 to 600"));
    }
}
