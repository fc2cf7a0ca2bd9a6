//! The table of the options that give a recipe its masks.

use hedgerow::{
    Error, Mask, Recipe, Result,
    options::{Kind, Spec, Table},
};

use super::MaskFrom;
use crate::{Font, Outline};

const OUTLINE: &str = "Outline";
const HIDDEN: &str = "Drawn solution";

hedgerow::options! {
    /// The options that give a recipe its masks. They need pictures and fonts, so a [`Recipe`] takes
    /// only their result.
    #[derive(Clone, Debug, PartialEq)]
    pub struct MaskOptions with () {
        /// Gives the maze a built-in shape.
        pub outline: Option<Outline> = None => Spec::new(OUTLINE, "Outline", "rabbit"), ();
        /// Keeps the cells under the shape in a picture.
        pub mask: Option<String> = None => Spec::new(OUTLINE, "Picture", "heart.png").taking(Kind::Picture), ();
        /// The part of the picture that is the shape.
        pub mask_from: MaskFrom = MaskFrom::Silhouette => Spec::new(OUTLINE, "Shape from", "dark").or("silhouette"), ();
        /// Keeps the cells under this lettering.
        pub word: Option<String> = None => Spec::new(OUTLINE, "Word", "Hi"), ();
        /// A TrueType or OpenType file, for titles, captions and words.
        pub font: Option<Font> = None => Spec::new(OUTLINE, "Word's font", "font.ttf").or("DejaVu Sans Bold"), ();
        /// Designs the solution to draw the shape in a picture.
        pub solution_mask: Option<String> = None => Spec::new(HIDDEN, "Hidden picture", "heart.png").taking(Kind::Picture), ();
        /// Designs the solution to spell this.
        pub solution_word: Option<String> = None => Spec::new(HIDDEN, "Hidden word", "Hi"), ();
    }
}

/// A picture, as an interface has it.
pub enum Picture {
    /// The content of a file.
    File(Vec<u8>),
    /// One that is a mask already.
    Mask(Mask),
}

/// The masks that options ask for.
#[derive(Clone, Debug, Default)]
pub struct Masks {
    /// The shape of the maze.
    pub outline: Option<Mask>,
    /// What its solution draws.
    pub solution: Option<Mask>,
}

impl Masks {
    /// The recipe with these masks.
    pub fn onto(self, recipe: Recipe) -> Recipe {
        let recipe = self.outline.into_iter().fold(recipe, Recipe::mask);
        self.solution.into_iter().fold(recipe, Recipe::solution_mask)
    }
}

impl MaskOptions {
    /// Reads the pictures and sets the words. `fetch` gives the picture of an option and its value.
    pub fn make(&self, mut fetch: impl FnMut(&str, &str) -> Result<Picture>) -> Result<Masks> {
        let (mut has_file, font) =
            (false, self.loaded_font(&mut fetch).map_err(|error| error.about("font"))?);
        let mut one = |[by_picture, by_word]: [&'static str; 2],
                       name: &Option<String>,
                       word: &Option<String>| match (name, word) {
            (None, None) => Ok(None),
            (Some(_), Some(_)) => {
                let error = Error::impossible("a picture and a word each give the shape").about(by_word);
                Err(error.remedy_with("leave out {} or {}", &[(by_picture, ""), (by_word, "")]))
            }
            (None, Some(word)) => {
                of_word(word, font.as_ref()).map(Some).map_err(|error| error.renamed(by_word))
            }
            (Some(name), None) => {
                let picture = fetch(by_picture, name).map_err(|error| match by_picture {
                    "mask" => point_to_outline(error, name),
                    _ => error,
                });
                let mask = picture.and_then(|picture| match picture {
                    Picture::File(bytes) => {
                        has_file = true;
                        self.of_picture(&bytes)
                    }
                    Picture::Mask(mask) => Ok(mask),
                });
                mask.map(Some).map_err(|error| {
                    if name.is_empty() { error } else { error.in_file(name) }.about(by_picture)
                })
            }
        };
        let outline = match (self.outline, &self.mask, &self.word) {
            (None, mask, word) => one(["mask", "word"], mask, word)?,
            (Some(outline), None, None) => Some(of_outline(outline)?),
            (_, mask, _) => {
                let other = if mask.is_some() { "mask" } else { "word" };
                let error = Error::impossible("two options each give the shape").about("outline");
                return Err(error.remedy_with("leave out {} or {}", &[("outline", ""), (other, "")]));
            }
        };
        let solution = one(["solution_mask", "solution_word"], &self.solution_mask, &self.solution_word)?;
        if self.mask_from != MaskFrom::default() && !has_file {
            return Err(
                Error::unsupported("applies only to a mask that is a picture file").said_of("mask_from", "")
            );
        }
        Ok(Masks { outline, solution })
    }

    /// Whether an option of this name is text that `font` sets.
    pub fn is_word(option: &str) -> bool {
        Self::spec(option).is_some_and(|spec| spec.name.ends_with("word"))
    }

    fn loaded_font(&self, mut fetch: impl FnMut(&str, &str) -> Result<Picture>) -> Result<Option<Font>> {
        if self.font.is_some() && self.word.is_none() && self.solution_word.is_none() {
            return Err(Error::unsupported("has no effect without a word").said_of("font", ""));
        }
        let read = |path: &str| match fetch("font", path)? {
            Picture::File(bytes) => Ok(bytes),
            Picture::Mask(_) => Err(Error::unreadable("a mask is not a font")),
        };
        self.font.clone().map(|font| font.load(read)).transpose()
    }

    fn of_picture(&self, _bytes: &[u8]) -> Result<Mask> {
        #[cfg(feature = "images")]
        return super::picture::from_part_of_picture(_bytes, self.mask_from);
        #[cfg(not(feature = "images"))]
        Err(Error::unsupported("this build of Hedgerow reads no pictures"))
    }
}

/// Where a refused value is the name of a built-in outline, the error says so.
fn point_to_outline(error: Error, value: &str) -> Error {
    match MaskOptions::default().with("outline", value) {
        Ok(_) => error.remedy_with("for the built-in shape, use {}", &[("outline", value)]),
        Err(_) => error,
    }
}

fn of_word(_word: &str, _font: Option<&Font>) -> Result<Mask> {
    #[cfg(feature = "fonts")]
    return super::word::in_font(_word, _font);
    #[cfg(not(feature = "fonts"))]
    Err(Error::unsupported("this build of Hedgerow has no font"))
}

fn of_outline(_outline: Outline) -> Result<Mask> {
    #[cfg(feature = "images")]
    return Ok(super::from_outline(_outline));
    #[cfg(not(feature = "images"))]
    Err(Error::unsupported("this build of Hedgerow has no outlines").about("outline"))
}

/// The recipe of these names and values, which are options of a [`Recipe`] or [`MaskOptions`].
///
/// ```
/// let no_pictures = |_: &str| Err(hedgerow::Error::unreadable("no such file"));
/// let recipe = hedgerow_formats::mask::recipe(vec![("rows", "20"), ("word", "Hi")], no_pictures)?;
/// assert!(recipe.has_mask());
/// # Ok::<(), hedgerow::Error>(())
/// ```
pub fn recipe(
    mut options: Vec<(impl AsRef<str>, impl AsRef<str>)>,
    mut fetch: impl FnMut(&str) -> Result<Picture>,
) -> Result<Recipe> {
    let mask = MaskOptions::take(&mut options)?;
    let recipe = options.iter().try_fold(Recipe::default(), |recipe, (name, value)| {
        recipe.with(name.as_ref(), value.as_ref()).map_err(|error| match error.option() {
            Some("shape") => point_to_outline(error, value.as_ref()),
            _ => error,
        })
    })?;
    Ok(mask.make(|_, name| fetch(name))?.onto(recipe))
}
