//! Which page holds what. The first is a right-hand page.

use std::ops::Range;

use super::{
    chapter::{Chapter, Matter},
    options::PerPage,
    slots::{self, Slots},
};
use crate::Result;

/// Solutions get more room when their passages would be narrower than this many points.
const EASY_PASSAGE: f64 = 4.0;
/// The least height of an entry in the contents, in points.
const CONTENTS_ENTRY: f64 = 30.0;

/// A page. Its numbers are those of chapters and drawings.
pub(super) enum Leaf {
    Blank,
    Title,
    Copyright,
    /// Some of the [`Order`]'s entries.
    Contents(Range<usize>),
    Instructions,
    Opener(usize),
    Puzzles(usize, Range<usize>),
    SolutionsOpener,
    /// With how many a page has room for.
    Solutions(Range<usize>, u32),
}

#[derive(Default)]
pub(super) struct Order {
    pub leaves: Vec<Leaf>,
    /// What the contents list: chapters, and `None` for the solutions.
    pub entries: Vec<Option<usize>>,
    /// The number of each chapter's first page.
    pub openings: Vec<usize>,
    /// The number of the page with each drawing's solution.
    pub solved_on: Vec<usize>,
    pub solutions_opening: usize,
}

impl Order {
    pub fn new(matter: &Matter) -> Result<Self> {
        let (layout, chapters) = (&matter.book.layout, &matter.chapters);
        let mut order = Self { openings: vec![0; chapters.len()], ..Self::default() };
        let (back, body): (Vec<_>, Vec<_>) =
            (0..chapters.len()).partition(|&nth| chapters[nth].section.after_solutions);
        let all = body.iter().map(Some).chain(layout.solutions.then_some(None)).chain(back.iter().map(Some));
        let is_listed =
            |entry: &Option<usize>| entry.is_none_or(|nth| chapters[nth].section.heading.is_some());
        order.entries = all.map(Option::<&usize>::copied).filter(is_listed).collect();
        order.add_front(matter)?;
        body.iter().for_each(|&nth| order.add_chapter(nth, &chapters[nth]));
        if layout.solutions {
            order.add_solutions(matter)?;
        }
        back.iter().for_each(|&nth| order.add_chapter(nth, &chapters[nth]));
        order.turn_to_the_right();
        Ok(order)
    }

    fn turn_to_the_right(&mut self) {
        if self.leaves.len() % 2 == 1 {
            self.leaves.push(Leaf::Blank);
        }
    }

    fn add_front(&mut self, Matter { book, .. }: &Matter) -> Result<()> {
        self.leaves.extend(book.style.title.as_ref().map(|_| Leaf::Title));
        self.leaves.extend(book.layout.copyright.as_ref().map(|_| Leaf::Copyright));
        self.turn_to_the_right();
        if book.layout.contents && self.entries.iter().flatten().count() > 1 {
            let most = (0.8 * slots::least_body(book)?.height / CONTENTS_ENTRY).max(1.0) as usize;
            let each = self.entries.len().div_ceil(self.entries.len().div_ceil(most));
            self.leaves.extend(runs(0..self.entries.len(), each).map(Leaf::Contents));
        }
        self.leaves.extend(book.layout.instructions.as_ref().map(|_| Leaf::Instructions));
        Ok(())
    }

    fn add_chapter(&mut self, nth: usize, chapter: &Chapter) {
        let opener = chapter.has_opener().then_some(Leaf::Opener(nth));
        if chapter.layout.blank_backs || (opener.is_some() && !chapter.drawings.is_empty()) {
            self.turn_to_the_right();
        }
        self.openings[nth] = self.leaves.len() + 1;
        let puzzles = runs(chapter.drawings.clone(), *chapter.layout.per_page.row() as usize);
        for leaf in opener.into_iter().chain(puzzles.map(|run| Leaf::Puzzles(nth, run))) {
            self.leaves.push(leaf);
            self.leaves.extend(chapter.layout.blank_backs.then_some(Leaf::Blank));
        }
    }

    fn add_solutions(&mut self, matter: &Matter) -> Result<()> {
        let chapters = matter.chapters.iter().filter(|chapter| !chapter.drawings.is_empty());
        let has_opener = chapters.clone().any(Chapter::has_opener);
        if has_opener {
            self.turn_to_the_right();
        }
        self.solutions_opening = self.leaves.len() + 1;
        self.leaves.extend(has_opener.then_some(Leaf::SolutionsOpener));
        let most_pages = self.leaves.len() + matter.drawings.len() + 2 * matter.chapters.len();
        // Sections share pages where they have as many on a page, on the same background.
        let mut stretches: Vec<(Range<usize>, _)> = Vec::new();
        for chapter in chapters {
            let kind = (solutions_per_page(matter, chapter, most_pages)?, chapter.style.palette().background);
            match stretches.last_mut() {
                Some((drawings, last)) if *last == kind => drawings.end = chapter.drawings.end,
                _ => stretches.push((chapter.drawings.clone(), kind)),
            }
        }
        for (drawings, (per_page, _)) in stretches {
            for run in runs(drawings, per_page as usize) {
                self.solved_on.extend(run.clone().map(|_| self.leaves.len() + 1));
                self.leaves.push(Leaf::Solutions(run, per_page));
            }
        }
        Ok(())
    }
}

fn runs(all: Range<usize>, each: usize) -> impl Iterator<Item = Range<usize>> {
    all.clone().step_by(each).map(move |from| from..all.end.min(from + each))
}

/// A solution never needs more room than its puzzle.
fn solutions_per_page(matter: &Matter, chapter: &Chapter, pages: usize) -> Result<u32> {
    if let Some(count) = chapter.layout.solutions_per_page {
        return Ok(*count.row());
    }
    let (book, puzzles) = (matter.book, *chapter.layout.per_page.row());
    let area = slots::body(book, 0, slots::gutter(book, pages))?;
    let is_easy = |&count: &u32| {
        matter.drawings[chapter.drawings.clone()].iter().all(|drawing| {
            let fit = Slots::new(area, count).fit_solution(drawing, 0, &chapter.layout);
            fit.is_ok_and(|fit| fit.widths.passage * fit.pitch >= EASY_PASSAGE)
        })
    };
    let most = if puzzles == 1 { 4 } else { 6 };
    let counts = PerPage::ALL.iter().map(|count| *count.row()).rev();
    Ok(counts.filter(|count| (puzzles..=most).contains(count)).find(is_easy).unwrap_or(puzzles))
}
