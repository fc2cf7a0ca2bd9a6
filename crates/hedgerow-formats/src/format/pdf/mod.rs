//! PDF of vector paths and embedded fonts and pictures, with nothing that a print shop rejects.

mod area;
mod embed;
mod fit;
mod page;
mod picture;
mod resources;
mod shapes;
mod text;
mod worksheet;

use std::io::Write;

use hedgerow::Footprint;
use pdf_writer::{Filter, Pdf, Rect, Ref, TextStr};
use zlib_rs::{DeflateConfig, ReturnCode};

pub(crate) use self::{
    area::Area,
    fit::{Fit, LEAST_TEXT},
    page::{Align, FinishedPage, Page},
    text::{Block, Text},
    worksheet::{ID_LINE, NAME_LINE},
};
use crate::writing::{Request, Writer};
use crate::{Error, Length, Paper, Result, Style};

pub(super) const WRITER: Writer =
    Writer { check: |maze, style| lay_out(maze, style).map(drop), ..Writer::new(write) };

/// Points in an inch.
pub(crate) const INCH: f64 = 72.0;

pub(crate) fn margin(style: &Style) -> f64 {
    style.margin.map_or(0.5 * INCH, Length::points)
}

/// What is left of the page within its margins.
pub(crate) fn live_area(paper: Paper, [left, right]: [f64; 2], margin: f64) -> Result<Area> {
    let area =
        Area { left, top: margin, width: paper.width - left - right, height: paper.height - 2.0 * margin };
    let cause = "the margins leave less than an inch of the page";
    Some(area)
        .filter(|area| area.width.min(area.height) >= INCH)
        .ok_or_else(|| Error::unsupported(cause).about("margin").remedy("use smaller ones, or larger paper"))
}

/// The paper of a single page. Unless it is given, it lies on its side for a body's wide net, which folds larger so.
pub(crate) fn paper(maze: Footprint, style: &Style) -> Paper {
    let is_wide_net = maze.grid.surface().is_some() && maze.grid.cols() > maze.grid.rows();
    style.paper.unwrap_or(if is_wide_net { Paper::default().on_its_side() } else { Paper::default() })
}

/// One maze on one page, under its title.
pub(crate) fn lay_out(maze: Footprint, style: &Style) -> Result<(Page, Fit)> {
    let (paper, margin) = (paper(maze, style), margin(style));
    let (mut area, mut page) = (live_area(paper, [margin; 2], margin)?, Page::new(paper, style));
    area = page.head_of_worksheet(area, style)?;
    Ok((page, Fit::new(maze, area, style)?))
}

fn write(&Request { maze, path, style, .. }: &Request, out: &mut dyn Write) -> Result<()> {
    let (mut page, fit) = lay_out(maze.footprint(), style)?;
    page.maze(maze, path, style, &fit)?;
    if style.show_id {
        page.id_line(
            style.font.as_ref(),
            maze,
            fit.area().foot(),
            live_area(paper(maze.footprint(), style), [margin(style); 2], 0.0)?,
        )?;
    }
    Ok(out.write_all(&bind(&[page.finish()], style.title.as_deref(), None)?)?)
}

pub(crate) fn bind(finished: &[FinishedPage], title: Option<&str>, author: Option<&str>) -> Result<Vec<u8>> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    pdf.set_version(1, 4);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    pdf.catalog(catalog).pages(tree);
    let mut details = pdf.document_info(info);
    details.producer(TextStr("Hedgerow"));
    if let Some(title) = title {
        details.title(TextStr(title));
    }
    if let Some(author) = author {
        details.author(TextStr(author));
    }
    drop(details);
    let embedded =
        resources::Embedded::new(&mut pdf, &mut next, finished.iter().map(|done| &done.resources))?;
    let pages: Vec<Ref> = finished.iter().map(|_| next.bump()).collect();
    pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
    for (done, &id) in finished.iter().zip(&pages) {
        let contents = next.bump();
        pdf.stream(contents, &done.deflated).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        let [whole, trim] = done
            .boxes
            .map(|[left, foot, right, top]| Rect::new(left as f32, foot as f32, right as f32, top as f32));
        page.parent(tree).media_box(whole).trim_box(trim).contents(contents);
        embedded.list(&done.resources, page.resources());
    }
    Ok(pdf.finish())
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut room = vec![0; zlib_rs::compress_bound(bytes.len())];
    let (deflated, outcome) = zlib_rs::compress_slice(&mut room, bytes, DeflateConfig::new(2));
    assert_eq!(outcome, ReturnCode::Ok, "the bound leaves room");
    deflated.to_vec()
}
