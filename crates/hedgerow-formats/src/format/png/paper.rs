//! A PNG of the page that a PDF would have.

use hedgerow::Footprint;

use crate::{Result, Style, writing::Pixels};

pub(super) fn dpi(style: &Style) -> Option<u32> {
    style.dpi.or(style.paper.map(|_| 300))
}

#[cfg(feature = "pdf")]
pub(super) fn measure(maze: Footprint, style: &Style) -> Result<Pixels> {
    use crate::format::pdf::{self, INCH};
    let (page, fit) = pdf::lay_out(maze, &Style { show_id: false, ..style.clone() })?;
    let (paper, scale) = (pdf::paper(maze, style), f64::from(dpi(style).unwrap_or_default()) / INCH);
    let pitch = fit.pitch * scale;
    let size = [paper.width, paper.height].map(|side| (side * scale).round() / pitch);
    let in_cells = |at: [f64; 2]| at.map(|part| part / fit.pitch);
    let lines = page.lines.into_iter().map(|(text, size, middle)| (text, size / fit.pitch, in_cells(middle)));
    let rules = page.rules.iter().map(|rule| {
        crate::writing::ruled([[rule.left, rule.top], [rule.right(), rule.foot()]].map(in_cells))
    });
    let layout = fit.layout.on_page(size, in_cells(fit.corner));
    Ok(Pixels {
        pitch,
        widths: fit.widths,
        layout,
        page: Some(lines.filter_map(crate::writing::outlined).chain(rules).collect()),
    })
}

#[cfg(not(feature = "pdf"))]
pub(super) fn measure(_: Footprint, _: &Style) -> Result<Pixels> {
    Err(crate::Error::unsupported("this build of Hedgerow lays out no pages").about("paper"))
}
