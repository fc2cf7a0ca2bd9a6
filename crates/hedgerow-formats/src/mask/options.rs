//! The table of the options that give a recipe its mask.

use hedgerow::{
    Error, Mask, Recipe, Result,
    options::{Kind, Spec, Table},
};

use super::MaskFrom;

const OUTLINE: &str = "Outline";

hedgerow::options! {
    /// The options that give a recipe its mask. They need pictures and fonts, so a [`Recipe`] takes
    /// only their result.
    #[derive(Clone, Debug, PartialEq)]
    pub struct MaskOptions with () {
        /// Keeps the cells under the shape in a picture.
        pub mask: Option<String> = None => Spec::new(OUTLINE, "Picture", "heart.png").taking(Kind::Picture), ();
        /// The part of the picture that is the shape.
        pub mask_from: MaskFrom = MaskFrom::Silhouette => Spec::new(OUTLINE, "Shape from", "dark").or("silhouette"), ();
        /// Keeps the cells under this lettering.
        pub word: Option<String> = None => Spec::new(OUTLINE, "Word", "Hi"), ();
    }
}

/// A picture, as an interface has it.
pub enum Picture {
    /// The content of a file.
    File(Vec<u8>),
    /// One that is a mask already.
    Mask(Mask),
}

impl MaskOptions {
    /// The mask, if the options ask for one. `fetch` gives the picture of a name.
    pub fn make(&self, fetch: impl FnOnce(&str) -> Result<Picture>) -> Result<Option<Mask>> {
        let needs_file = self.mask_from != MaskFrom::default();
        let no_file =
            || Error::unsupported("applies only to a mask that is a picture file").said_of("mask_from", "");
        let mask = match (&self.mask, &self.word) {
            (None, _) if needs_file => Err(no_file()),
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => {
                let error = Error::impossible("a picture and a word each give the outline");
                Err(error.about("word").remedy_with("leave out {} or {}", &[("mask", ""), ("word", "")]))
            }
            (None, Some(word)) => self.of_word(word).map_err(|error| error.about("word")),
            (Some(name), None) => {
                let mask = fetch(name).and_then(|picture| match picture {
                    Picture::File(bytes) => self.of_picture(&bytes),
                    Picture::Mask(_) if needs_file => Err(no_file()),
                    Picture::Mask(mask) => Ok(mask),
                });
                mask.map_err(|error| if name.is_empty() { error } else { error.in_file(name) }.about("mask"))
            }
        };
        mask.map(Some)
    }

    fn of_word(&self, _word: &str) -> Result<Mask> {
        #[cfg(feature = "fonts")]
        return super::word::from_word(_word);
        #[cfg(not(feature = "fonts"))]
        Err(Error::unsupported("this build of Hedgerow has no font"))
    }

    fn of_picture(&self, _bytes: &[u8]) -> Result<Mask> {
        #[cfg(feature = "images")]
        return super::picture::from_part_of_picture(_bytes, self.mask_from);
        #[cfg(not(feature = "images"))]
        Err(Error::unsupported("this build of Hedgerow reads no pictures"))
    }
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
    fetch: impl FnOnce(&str) -> Result<Picture>,
) -> Result<Recipe> {
    let (mask, recipe) = (MaskOptions::take(&mut options)?, Recipe::of_pairs(options)?);
    Ok(mask.make(fetch)?.into_iter().fold(recipe, Recipe::mask))
}
