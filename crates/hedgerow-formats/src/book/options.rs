//! The tables of a book's options.

use hedgerow::options::Spec;

use super::kdp::Stock;
use crate::{Colour, Font, Image, Length, Prose, Title};

/// The most mazes in a book.
pub const MAX_MAZES: usize = 10_000;

/// The headings under which the options are shown.
const FRONT: &str = "Front of the book";
const BOOK: &str = "Book";
const COVER: &str = "Cover";
const SECTION: &str = "Section";
const WORDS: &str = "Words";

hedgerow::options! {
    /// How a book is laid out. The defaults meet the rules of print-on-demand services.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Layout with Scope {
        /// A line under the title.
        pub subtitle: Option<Title> = None => Spec::new(FRONT, "Subtitle", "From easy to hard"), Scope::Book;
        /// The name on the title page and the cover.
        pub author: Option<Title> = None => Spec::new(FRONT, "Author", "Your Name"), Scope::Book;
        /// The text of the copyright page.
        pub copyright: Option<Prose> = None => Spec::new(FRONT, "Copyright", "© Your Name"), Scope::Book;
        /// The text of a page that says how to play, above a solved example.
        pub instructions: Option<Prose> = None => Spec::new(FRONT, "Instructions", "Find the way."), Scope::Book;
        /// The list of contents, which a book has if several sections have headings.
        pub contents: bool = true => Spec::new(FRONT, "Contents", "false").or("true"), Scope::Book;
        /// A TrueType or OpenType font for captions, paragraphs and page numbers.
        pub text_font: Option<Font> = None
            => Spec::new(BOOK, "Font for text", "Lora.ttf").or("as headings"), Scope::Section;
        /// Puzzles on a page.
        pub per_page: PerPage = PerPage::One => Spec::new(BOOK, "On a page", "2").or("1"), Scope::Section;
        /// The solutions at the back.
        pub solutions: bool = true => Spec::new(BOOK, "Solutions", "false").or("true"), Scope::Book;
        /// Solutions on a page.
        pub solutions_per_page: Option<PerPage> = None
            => Spec::new(BOOK, "Solutions on a page", "2").or("the most that stay easy to read"), Scope::Section;
        /// Leaves the back of each puzzle blank, so that felt pens spoil nothing.
        pub blank_backs: bool = false => Spec::new(BOOK, "Blank backs", "true").or("false"), Scope::Section;
        /// The margin at the binding.
        pub gutter: Option<Length> = None
            => Spec::new(BOOK, "Gutter", "1in").or("0.625in, or more in a thick book"), Scope::Book;
        /// Adds 0.125in for the printer to cut off, so that colours and pictures can reach the edge.
        pub bleed: bool = false => Spec::new(BOOK, "Bleed", "true").or("false"), Scope::Book;
        /// The paper and ink that will be ordered, which decide the width of the spine.
        pub stock: Stock = Stock::White => Spec::new(BOOK, "Printed in", "cream").or("white"), Scope::Book;
    }
}

/// How much of a book an option of the [`Layout`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// All of it.
    Book,
    /// Each section may have its own.
    Section,
}

hedgerow::options! {
    /// How a book's cover looks.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Cover with () {
        /// The cover's design.
        pub cover_design: Option<Design> = None
            => Spec::new(COVER, "Design", "playful").or("playful if corners are round, or else classic"), ();
        /// The colour of the cover.
        pub cover_colour: Option<Colour> = None => Spec::new(COVER, "Colour", "teal").or("the design's"), ();
        /// The colour of what stands out on the cover.
        pub accent_colour: Option<Colour> = None => Spec::new(COVER, "Accent", "orange").or("the design's"), ();
        /// A few words in a seal on the front.
        pub badge: Option<Title> = None => Spec::new(COVER, "Badge", "Ages 4–8"), ();
        /// The text on the back. Of several paragraphs, the first is a headline.
        pub blurb: Option<Prose> = None => Spec::new(COVER, "Text on the back", "Can you find the way?"), ();
        /// A picture that fills the front behind the title, in place of the maze.
        pub cover_picture: Option<Image> = None => Spec::new(COVER, "Front picture", "front.jpg"), ();
    }
}

hedgerow::options! {
    /// What a section of a book has, besides a recipe and a look.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Section with () {
        /// The name of the section, on its first page, in the contents and at the foot of its pages.
        pub heading: Option<Title> = None => Spec::new(SECTION, "Heading", "Warm-up"), ();
        /// The text of its first page.
        pub text: Option<Prose> = None => Spec::new(SECTION, "Text", "Begin here."), ();
        /// A picture on its first page.
        pub picture: Option<Image> = None => Spec::new(SECTION, "Page's picture", "farm.png"), ();
        /// The picture alone fills that page to its edges, and what sticks out is cut off.
        pub fill_page: bool = false => Spec::new(SECTION, "Fill the page", "true").or("false"), ();
        /// The first page, with the heading, the text and the picture.
        pub opener: bool = true => Spec::new(SECTION, "Opening page", "false").or("true"), ();
        /// The number of mazes.
        pub count: Option<usize> = None
            => Spec::new(SECTION, "Number of mazes", "10").within(1.0, MAX_MAZES as f64).or("as its longest list"), ();
        /// An id or a maze's file, in place of a recipe.
        pub maze: Option<String> = None => Spec::new(SECTION, "Id or file", "castle.maze"), ();
        /// Puts a section without mazes at the very end.
        pub after_solutions: bool = false => Spec::new(SECTION, "At the very end", "true").or("false"), ();
    }
}

macro_rules! words {
    ($($(#[doc = $help:literal])+ $name:ident = $word:literal, $example:literal;)+) => {
        hedgerow::options! {
            /// The words that a book prints of its own accord, for other languages.
            #[derive(Clone, Debug, PartialEq)]
            pub struct Words with () {$(
                $(#[doc = $help])+
                pub $name: Title = Title($word.into()) => Spec::new(WORDS, $word, $example).or($word), ();
            )+}
        }
    };
}

words! {
    /// Before a puzzle's number.
    maze = "Maze", "Labyrinth";
    /// Before the numbers of a section's puzzles.
    mazes = "Mazes", "Labyrinthe";
    /// Before a solution's number.
    solution = "Solution", "Lösung";
    /// The heading of the solutions.
    solutions = "Solutions", "Lösungen";
    /// Before the page on which a puzzle is solved.
    see_page = "Solution on page", "Lösung auf Seite";
    /// The heading of the contents.
    contents = "Contents", "Inhalt";
    /// The heading of the instructions.
    instructions = "How to Play", "So geht es";
    /// On the name line.
    name = "Name", "Vorname";
    /// On the name line.
    date = "Date", "Datum";
}

hedgerow::choices! {
    /// How many mazes share a page.
    pub enum PerPage for "per_page", with u32 {
        /// A page each.
        One = "1" => 1;
        /// Half a page each.
        Two = "2" => 2;
        /// Two by two.
        Four = "4" => 4;
        /// Two by three.
        Six = "6" => 6;
    }
}

hedgerow::choices! {
    /// The design of a cover.
    pub enum Design for "cover_design" {
        /// Dark and quiet, with a maze in the accent's colour.
        Classic = "classic", "Classic";
        /// Bright, with dancing letters and the pictures of the book's mazes.
        Playful = "playful", "Playful";
    }
}
