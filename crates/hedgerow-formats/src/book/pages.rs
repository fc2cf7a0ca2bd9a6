//! What goes where in a book.

use std::ops::Range;

use hedgerow::{Grid, Progress, Solver};

use super::options::{Book, PerPage, Puzzle, Volume};
use crate::{
    Error, Length, Result, Style,
    format::pdf::{self, Align, Area, FinishedPage, Fit, INCH, Page},
    writing::font::Lettering,
    writing::in_order,
};

/// In points.
const FOOTER: f64 = 20.0;
const FOLIO: f64 = 8.0;
const GAP: f64 = 14.0;
/// Solutions get more room when their passages would be narrower.
const EASY_PASSAGE: f64 = 4.0;

/// Refuses a maze that is too fine even with the least gutter, before any is made.
pub(super) fn check_size(book: &Book, grid: Grid) -> Result<()> {
    let slots = Slots::new(body(book, 0, gutter(book, 0))?, *book.layout.per_page.row());
    Fit::new(grid.into(), slots.picture(0), &book.style).map(drop).map_err(|error| slots.advise(error))
}

/// A quarter of an inch more than KDP asks for, so that a pencil reaches the maze's inner edge.
fn gutter(book: &Book, pages: usize) -> f64 {
    let steps = [150, 300, 500, 700].iter().filter(|&&most| pages > most).count();
    book.layout
        .gutter
        .map_or(pdf::margin(&book.style).max((0.375 + 0.25 + 0.125 * steps as f64) * INCH), Length::points)
}

/// The room on page `nth`, counted from zero, above its number. The first is a right-hand page.
fn body(book: &Book, nth: usize, gutter: f64) -> Result<Area> {
    let margin = pdf::margin(&book.style);
    let sides = if nth.is_multiple_of(2) { [gutter, margin] } else { [margin, gutter] };
    Ok(pdf::live_area(book.style.paper.unwrap_or_default(), sides, margin)?.trimmed(0.0, FOOTER))
}

/// An area, shared among several mazes.
struct Slots {
    area: Area,
    across: u32,
    down: u32,
}

impl Slots {
    fn new(area: Area, count: u32) -> Self {
        let (few, many) = if count < 4 { (1, count) } else { (2, count / 2) };
        let (across, down) = if area.width > area.height { (many, few) } else { (few, many) };
        Self { area, across, down }
    }

    fn text_size(&self) -> f64 {
        (self.area.width / f64::from(self.across) / 30.0).clamp(8.0, 16.0)
    }

    /// Slot `nth`, less the line above it.
    fn picture(&self, nth: u32) -> Area {
        let Self { area, across, down } = *self;
        let [wide, high] = [(area.width + GAP) / f64::from(across), (area.height + GAP) / f64::from(down)];
        let (left, top) =
            (area.left + f64::from(nth % across) * wide, area.top + f64::from(nth / across) * high);
        Area { left, top, width: wide - GAP, height: high - GAP }.trimmed(1.5 * self.text_size(), 0.0)
    }

    fn advise(&self, error: Error) -> Error {
        if self.across * self.down > 1 {
            error.remedy("use fewer cells, larger paper or fewer mazes a page")
        } else {
            error
        }
    }
}

enum Leaf {
    Title,
    Blank,
    Puzzles(Range<usize>),
    Solutions(Range<usize>, u32),
}

pub(super) fn make(book: &Book, puzzles: &[Puzzle], progress: Progress) -> Result<Volume> {
    let runs = |per_page: u32| {
        (0..puzzles.len())
            .step_by(per_page as usize)
            .map(move |from| from..puzzles.len().min(from + per_page as usize))
    };
    let mut leaves = if book.style.title.is_some() { vec![Leaf::Title, Leaf::Blank] } else { Vec::new() };
    leaves.extend(runs(*book.layout.per_page.row()).map(Leaf::Puzzles));
    if book.layout.solutions {
        let most_pages = leaves.len() + puzzles.len() + 1;
        let per_page = book
            .layout
            .solutions_per_page
            .map_or_else(|| solutions_per_page(book, puzzles, most_pages), |count| Ok(*count.row()))?;
        leaves.extend(runs(per_page).map(|run| Leaf::Solutions(run, per_page)));
    }
    if leaves.len() % 2 == 1 {
        leaves.push(Leaf::Blank);
    }
    let (gutter, mut finished) = (gutter(book, leaves.len()), Vec::new());
    in_order(
        leaves.len(),
        progress,
        |nth| page(book, puzzles, &leaves[nth], nth, gutter),
        |done| {
            finished.push(done);
            Ok(())
        },
    )?;
    Ok(Volume {
        pdf: pdf::bind(&finished, &book.style)?,
        mazes: puzzles.len(),
        pages: finished.len(),
        gutter,
        paper: book.style.paper.unwrap_or_default(),
    })
}

/// A solution never needs more room than its puzzle.
fn solutions_per_page(book: &Book, puzzles: &[Puzzle], pages: usize) -> Result<u32> {
    let area = body(book, 0, gutter(book, pages))?;
    let is_easy = |count: &u32| {
        let slots = Slots::new(area, *count);
        let fits = |puzzle: &Puzzle| fit(book, puzzle, &slots, 0);
        puzzles
            .iter()
            .all(|puzzle| fits(puzzle).is_ok_and(|fit| fit.widths.passage * fit.pitch >= EASY_PASSAGE))
    };
    let most = if *book.layout.per_page.row() == 1 { 4 } else { 6 };
    Ok(PerPage::ALL
        .iter()
        .map(|count| *count.row())
        .rev()
        .filter(|count| (*book.layout.per_page.row()..=most).contains(count))
        .find(is_easy)
        .unwrap_or(*book.layout.per_page.row()))
}

fn page(book: &Book, puzzles: &[Puzzle], leaf: &Leaf, nth: usize, gutter: f64) -> Result<FinishedPage> {
    let (mut page, area) =
        (Page::new(book.style.paper.unwrap_or_default(), &book.style), body(book, nth, gutter)?);
    let (run, per_page, is_solution) = match leaf {
        Leaf::Blank => return Ok(page.finish()),
        Leaf::Title => return title(book, puzzles.len(), area, &mut page).map(|()| page.finish()),
        Leaf::Puzzles(run) => (run, *book.layout.per_page.row(), false),
        Leaf::Solutions(run, per_page) => (run, *per_page, true),
    };
    let slots = Slots::new(area, per_page);
    for (place, number) in (0..).zip(run.clone()) {
        let named = |error: Error| error.within(format!("maze {}", number + 1));
        figure(book, &puzzles[number], number + 1, is_solution, (&slots, place), &mut page).map_err(named)?;
    }
    let foot = [area.left + area.width / 2.0, area.top + area.height + FOOTER - 0.3 * FOLIO];
    page.text(&Lettering::new("page number", &(nth + 1).to_string())?, FOLIO, foot, Align::Middle);
    Ok(page.finish())
}

/// A solution is a smaller copy of its puzzle.
fn fit(book: &Book, puzzle: &Puzzle, slots: &Slots, place: u32) -> Result<Fit> {
    let (maze, puzzles) = (puzzle.maze.footprint(), Slots::new(slots.area, *book.layout.per_page.row()));
    let full = Fit::new(maze, puzzles.picture(0), &book.style).map_err(|error| puzzles.advise(error))?;
    Fit::reduced(maze, slots.picture(place), &book.style, full.pitch).map_err(|error| slots.advise(error))
}

/// One maze under its number and caption.
fn figure(
    book: &Book,
    puzzle: &Puzzle,
    number: usize,
    is_solution: bool,
    (slots, place): (&Slots, u32),
    page: &mut Page,
) -> Result<()> {
    let (maze, slot, size) = (&puzzle.maze, slots.picture(place), slots.text_size());
    let fit = fit(book, puzzle, slots, place)?;
    let path = match is_solution {
        true => maze.search(book.style.solve.unwrap_or(Solver::Bfs)).path,
        false => Some(Vec::new()),
    };
    let path = path.ok_or_else(|| {
        Error::unsupported("it has no path from a start to an end, so no solution to print")
    })?;
    // A heat map would give the way away.
    page.maze(maze, &path, &Style { heat: is_solution && book.style.heat, ..book.style.clone() }, &fit)?;

    let name =
        Lettering::new("number", &format!("{} {number}", if is_solution { "Solution" } else { "Maze" }))?;
    let stars = maze.recipe().and_then(|recipe| recipe.chosen_difficulty()).map(|level| stars(level.level()));
    let caption = puzzle
        .caption
        .as_ref()
        .or(stars.as_ref())
        .filter(|_| !is_solution)
        .map(|text| Lettering::new("caption", text))
        .transpose()?;
    // The line spans the maze, or more if it must.
    let needed = size * (name.width + caption.as_ref().map_or(0.0, |caption| caption.width + 1.5));
    let width = fit.width().max(needed).min(slot.width);
    let (left, baseline) = (slot.left + (slot.width - width) / 2.0, fit.corner[1] - 0.4 * size);
    page.text(&name, Page::size_to_fit("number", &name, slot.width, size)?, [left, baseline], Align::Left);
    if let Some(caption) = caption {
        let size = Page::size_to_fit("caption", &caption, width - size * (name.width + 1.0), size)?;
        page.text(&caption, size, [left + width, baseline], Align::Right);
    }
    Ok(())
}

/// A star for each two levels, so that they mean the same in every book.
fn stars(level: u8) -> String {
    let full = usize::from(level.div_ceil(2));
    "★".repeat(full) + &"☆".repeat(5 - full)
}

fn title(book: &Book, count: usize, area: Area, page: &mut Page) -> Result<()> {
    let (text, middle) = (book.style.title.as_deref().unwrap_or_default(), area.left + area.width / 2.0);
    let most = (area.width / 12.0).min(area.height / 12.0);
    let (mut lines, mut size) = (Vec::new(), most);
    for shrunk in (0..12).map(|nth| most * 0.9f64.powi(nth)) {
        (lines, size) = (wrap(text, area.width / shrunk)?, shrunk.max(pdf::LEAST_TEXT));
        if lines.len() as f64 * size < 0.3 * area.height {
            break;
        }
    }
    let size =
        lines.iter().try_fold(size, |size, line| Page::size_to_fit("title", line, area.width, size))?;
    let mut baseline = area.top + 0.38 * area.height - 0.6 * size * lines.len() as f64;
    for line in &lines {
        baseline += 1.2 * size;
        page.text(line, size, [middle, baseline], Align::Middle);
    }
    let contents = format!("{count} mazes{}", if book.layout.solutions { " with solutions" } else { "" });
    let contents = Lettering::new("title", if count == 1 { "1 maze" } else { &contents })?;
    let small = Page::size_to_fit("title", &contents, area.width, (0.36 * most).max(pdf::LEAST_TEXT))?;
    page.text(&contents, small, [middle, baseline + 3.0 * small], Align::Middle);
    Ok(())
}

/// Breaks text at its spaces into lines of at most `ems`, or of one word.
fn wrap(text: &str, ems: f64) -> Result<Vec<Lettering>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| !word.trim().is_empty()) {
        match lines.last_mut() {
            Some(line) if Lettering::new("title", &format!("{line} {word}"))?.width <= ems => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| Lettering::new("title", line)).collect()
}
