//! Which options each table of a book's file takes.

use hedgerow::{
    Error, Recipe, Result,
    options::{Kind, Spec, Table},
};

use crate::{
    Format, Style,
    book::options::{Cover, Layout, Scope, Section, Words},
    mask::MaskOptions,
};

/// The options of the look that cannot differ from one page to the next.
const WHOLE_BOOK: [&str; 3] = ["title", "paper", "margin"];

/// Words that people try, and the keys that they mean, where a table has such a key.
const MEANT: [(&str, &str); 12] = [
    ("columns", "cols"),
    ("width", "cols"),
    ("height", "rows"),
    ("size", "rows"),
    ("size", "paper"),
    ("trim_size", "paper"),
    ("page_size", "paper"),
    ("isbn", "copyright"),
    ("image", "picture"),
    ("image", "cover_picture"),
    ("picture", "cover_picture"),
    ("name", "heading"),
];

/// A table of a book's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The keys before the first heading.
    Top,
    /// `[cover]`.
    Cover,
    /// `[words]`.
    Words,
    /// `[[section]]`.
    Section,
}

impl Place {
    /// The options that it takes as keys.
    pub fn specs(self) -> Vec<&'static Spec> {
        let look = || Style::specs().filter(|spec| Format::Pdf.uses(spec.name) && spec.name != "solve");
        let own_look = look().filter(|spec| !WHOLE_BOOK.contains(&spec.name));
        // The look's font sets words too.
        let maze = Recipe::specs().chain(MaskOptions::specs().filter(|spec| spec.name != "font"));
        match self {
            Self::Top => Layout::specs().chain(Recipe::spec("seed")).chain(look()).collect(),
            Self::Cover => {
                let look = own_look.filter(|spec| !["caption", "name_line", "show_id"].contains(&spec.name));
                Cover::specs().chain(maze).chain(look).collect()
            }
            Self::Words => Words::specs().collect(),
            Self::Section => {
                let layout =
                    Layout::ROWS.iter().filter(|row| row.rules == Scope::Section).map(|row| &row.spec);
                Section::specs().chain(layout).chain(maze).chain(own_look).collect()
            }
        }
    }

    /// Whether an option may differ from one maze to the next, by a list or a ramp.
    pub fn varies(self, spec: &Spec) -> bool {
        let is_of_pages = ["background", "font", "name_line"].contains(&spec.name)
            || Layout::spec(spec.name).or(Section::spec(spec.name)).is_some();
        self == Self::Section && (spec.name == "maze" || !is_of_pages)
    }

    pub(super) fn heading(self) -> &'static str {
        ["the top of the file, before any table", "[cover]", "[words]", "[[section]]"][self as usize]
    }

    /// The option that a key names, or where the key belongs, or what may have been meant.
    pub(in crate::book) fn spec(self, key: &str) -> Result<&'static Spec> {
        let find = |place: Self| place.specs().into_iter().find(|spec| spec.is_named(key));
        if let Some(spec) = find(self) {
            return Ok(spec);
        }
        let lower = key.to_lowercase().replace('-', "_");
        let meant = MEANT.iter().filter(|(word, _)| *word == lower).map(|&(_, meant)| meant);
        let is_here = |name: &&str| self.specs().iter().any(|spec| spec.is_named(name));
        let stranger = || match self {
            Self::Top => Error::unsupported(format!("{key} is not a key of the whole book")),
            _ => Error::unsupported(format!("{key} is not a key of {}", self.heading())),
        };
        if let Some(meant) = meant.chain([lower.as_str()]).find(is_here) {
            return Err(stranger().remedy(format!("did you mean {meant}?")));
        }
        let others = [Self::Top, Self::Section, Self::Cover, Self::Words];
        if let Some(place) = others.into_iter().find(|&place| find(place).is_some()) {
            let or = if (self, key) == (Self::Section, "title") { ", or use heading" } else { "" };
            return Err(stranger().remedy(format!("move it to {}{or}", place.heading())));
        }
        let (error, names) = (Error::unsupported(format!("{key:?} is not a key of a book")), self.specs());
        let key = lower.replace("color", "colour");
        let likeness = |spec: &Spec| match spec.name.split('_').any(|word| word == key) {
            true => 0.85,
            false => strsim::jaro(spec.name, &key),
        };
        Err(match names.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(near) if likeness(near) > 0.78 => error.remedy(format!("did you mean {}?", near.name)),
            _ => {
                let names: Vec<_> = names.iter().map(|spec| spec.name).collect();
                error.remedy(format!("the keys here are {}", names.join(", ")))
            }
        })
    }
}

/// Whether a key's values are the paths of files.
pub(super) fn holds_paths(key: &str) -> bool {
    let mut specs = [Place::Section, Place::Cover].into_iter().flat_map(Place::specs);
    specs.find(|spec| spec.is_named(key)).is_some_and(|spec| {
        spec.name == "maze" || matches!(spec.kind, Kind::Font | Kind::Image(_) | Kind::Picture)
    })
}

/// Whether a list of numbers is one value of this key, and not several.
pub(super) fn holds_numbers(key: &str) -> bool {
    Recipe::spec(key).is_some_and(|spec| matches!(spec.kind, Kind::Position | Kind::Window))
}
