//! What would spoil a book at the printer's.

use super::{
    kdp::{self, Stock},
    volume::Book,
};
use crate::{
    Error, Result,
    format::pdf::{self, FinishedPage, INCH},
};

/// No bound book has a margin of fewer millimetres, and hardly one has more inches.
const LEAST_BARE_MARGIN: f64 = 2.0;

/// Refuses a margin that was meant in inches, and lacks its unit.
pub(super) fn check_units(book: &Book) -> Result<()> {
    for (option, length) in [("margin", book.style.margin), ("gutter", book.layout.gutter)] {
        if let Some(bare) = length.and_then(|it| it.bare()).filter(|&bare| bare < LEAST_BARE_MARGIN) {
            let error = Error::unsupported(format!("would be {bare} mm")).said_of(option, "");
            return Err(error.remedy(format!("give its unit, as in {bare}in")));
        }
    }
    Ok(())
}

/// Each reason why KDP would refuse the book, or print it worse than it looks.
pub(super) fn objections(
    book: &Book,
    gutter: f64,
    pages: &[FinishedPage],
    cover: Option<&FinishedPage>,
) -> Vec<String> {
    let (stock, has_bleed) = (book.layout.stock, book.layout.bleed);
    let mut found = Vec::from_iter(kdp::objection(book.style.paper.unwrap_or_default(), stock, pages.len()));
    let margins =
        [("gutter", gutter, kdp::gutter(pages.len())), ("margin", pdf::margin(&book.style), kdp::MARGIN)];
    for (name, _, least) in margins.into_iter().filter(|(_, given, least)| *given < least - 0.01) {
        found.push(format!("KDP needs a {name} of {} in", least / INCH));
    }
    if matches!(stock, Stock::White | Stock::Cream) && pages.iter().any(|page| page.needs.colour) {
        found.push(format!("the stock {stock} prints its colours in grey, unlike colour and premium"));
    }
    if !has_bleed && pages.iter().any(|page| page.needs.bleed) {
        found.push("its background needs bleed".into());
    }
    let places = pages.iter().zip(1..).map(|(page, nth)| (page, format!("page {nth}")));
    let coarsest = places
        .chain(cover.map(|cover| (cover, "the cover".into())))
        .map(|(page, place)| ((INCH / page.needs.pixel).round(), place))
        .min_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((dpi, place)) = coarsest.filter(|&(dpi, _)| dpi < kdp::DPI) {
        found.push(format!("a picture on {place} has {dpi} dpi, and KDP asks for {}", kdp::DPI));
    }
    found
}
