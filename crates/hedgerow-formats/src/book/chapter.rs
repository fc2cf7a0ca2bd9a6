//! A section with its mazes made, as the pages take it.

use std::ops::Range;

use hedgerow::{Difficulty, Maze, Recipe, Shape, options::Table};

use super::{
    file::{Manuscript, Origin},
    options::{Layout, Section},
    slots::text_font,
    volume::Book,
};
use crate::{Error, Result, Style, format::pdf::Text};

const MOST_CELLS_OF_AN_EMBLEM: usize = 1000;

/// A maze, with its look and its caption.
#[derive(Clone)]
pub(super) struct Drawing {
    pub maze: Maze,
    pub style: Style,
}

impl Drawing {
    pub fn new(maze: Maze, style: Style) -> Self {
        Self { maze: style.shown(maze), style }
    }
}

pub(super) struct Chapter<'a> {
    pub section: Section,
    pub layout: Layout,
    /// The look of its pages, which is that of its first maze.
    pub style: Style,
    /// Its places among the book's drawings.
    pub drawings: Range<usize>,
    pub origin: Option<Origin<'a>>,
}

impl Chapter<'_> {
    /// The one chapter of a book without sections.
    pub fn whole(book: &Book, count: usize) -> Self {
        let (layout, style) = (book.layout.clone(), book.style.clone());
        Self { section: Section::default(), layout, style, drawings: 0..count, origin: None }
    }

    pub fn has_opener(&self) -> bool {
        let Section { heading, text, picture, opener, .. } = &self.section;
        *opener && (heading.is_some() || text.is_some() || picture.is_some())
    }

    /// Refuses keys that contradict one another, and letters that a font lacks.
    pub fn check(&self, book: &Book) -> Result<()> {
        let (Self { section, style, .. }, text_font) = (self, text_font(&self.layout, &self.style));
        let refuse = |option, cause: &str| Error::unsupported(cause).said_of(option, "");
        let hidden = [("text", section.text.is_some()), ("picture", section.picture.is_some())];
        if self.drawings.is_empty() && !self.has_opener() {
            return Err(Error::unsupported("this section is empty")
                .remedy("give it rows and a count, or a heading, text or a picture"));
        } else if let Some((option, _)) =
            hidden.into_iter().find(|&(_, is_given)| is_given && !section.opener)
        {
            return Err(refuse(option, "is for the opening page, which this section leaves out"));
        } else if section.after_solutions && !self.drawings.is_empty() {
            return Err(refuse("after_solutions", "is for a section without mazes"));
        } else if section.fill_page && (section.picture.is_none() || section.text.is_some()) {
            return Err(refuse("fill_page", "needs a picture, and leaves no room for text"));
        } else if section.fill_page && !book.layout.bleed {
            return Err(refuse("fill_page", "needs a book with bleed")
                .remedy_with("give the book {}", &[("bleed", "true")]));
        }
        check_for_solutions(&self.layout, style)?;
        for font in [style.font.as_ref(), text_font] {
            section.heading.iter().try_for_each(|heading| Text::heading(font, "heading", heading).check())?;
        }
        section.text.iter().try_for_each(|text| Text::prose(text_font, "text", text).check())
    }

    pub fn blame(&self, error: Error) -> Error {
        self.origin.iter().fold(error, |error, origin| origin.blame(error))
    }
}

/// Refuses an option for solutions in a book without them.
pub(super) fn check_for_solutions(layout: &Layout, style: &Style) -> Result<()> {
    let mut given = layout.given().into_iter().chain(style.given()).map(|(name, _)| name);
    let for_solutions = ["solutions_per_page", "solve", "path_colour", "heat"];
    given.find(|name| !layout.solutions && for_solutions.contains(name)).map_or(Ok(()), |option| {
        Err(Error::unsupported("is for the solutions, which this book leaves out").said_of(option, ""))
    })
}

/// All that a book's pages and cover are drawn from.
pub(super) struct Matter<'a> {
    pub book: &'a Book,
    pub chapters: Vec<Chapter<'a>>,
    pub drawings: Vec<Drawing>,
    /// The maze on the title page and the front, if one was asked for.
    pub emblem: Option<Drawing>,
    pub manuscript: Option<&'a Manuscript>,
}

impl Matter<'_> {
    /// For an error that is not about one chapter.
    pub fn blame(&self, error: Error) -> Error {
        self.manuscript.iter().fold(error, |error, manuscript| manuscript.blame(error))
    }

    pub fn chapter_of(&self, drawing: usize) -> Option<&Chapter<'_>> {
        self.chapters.iter().find(|chapter| chapter.drawings.contains(&drawing))
    }

    /// The maze on the title page and the front: the one asked for, or the book's first with an outline, or a circle.
    pub fn emblem(&self, rings: u64) -> Result<Drawing> {
        let shaped = self.drawings.iter().find(|drawing| {
            let maze = drawing.maze.footprint();
            maze.cells < maze.grid.cells() && maze.cells < MOST_CELLS_OF_AN_EMBLEM && maze.grid.levels() == 1
        });
        if let Some(drawing) = self.emblem.as_ref().or(shaped) {
            return Ok(drawing.clone());
        }
        let recipe = Recipe::with_rows(rings).shape(Shape::Circle).difficulty(Difficulty::Medium);
        let maze = recipe.seed(self.book.style.title.as_deref().unwrap_or_default()).generate()?;
        Ok(Drawing { maze, style: self.drawings[0].style.clone() })
    }

    /// A star for each two levels, so that they mean the same in every book. Of several mazes, it is their mean.
    pub fn stars(&self, drawings: Range<usize>) -> Option<usize> {
        let count = Some(drawings.len()).filter(|&count| count > 0)?;
        let level =
            |drawing: &Drawing| Some(usize::from(drawing.maze.recipe()?.chosen_difficulty()?.level()));
        Some(self.drawings[drawings].iter().map(level).sum::<Option<usize>>()?.div_ceil(2 * count))
    }

    /// Such as "Mazes 1–20".
    pub fn numbers(&self, drawings: &Range<usize>) -> String {
        match drawings.len() {
            1 => format!("{} {}", &*self.book.words.maze, drawings.end),
            _ => format!("{} {}–{}", &*self.book.words.mazes, drawings.start + 1, drawings.end),
        }
    }

    /// The subtitle, or else how many mazes there are.
    pub fn subtitle(&self) -> String {
        match (&self.book.layout.subtitle, self.drawings.len()) {
            (Some(subtitle), _) => subtitle.to_string(),
            (None, 1) => "1 maze".into(),
            (None, count) if self.book.layout.solutions => format!("{count} mazes with solutions"),
            (None, count) => format!("{count} mazes"),
        }
    }
}
