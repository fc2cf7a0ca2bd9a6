//! A picture to set beside a maze or on a page.

use std::{fmt, sync::Arc};

use hedgerow::{
    Point,
    options::{Kind, Spec, Value},
};
use hedgerow_geometry::{
    plane::Rect,
    scene::{Paint, Verb},
};

use super::{Figure, inline, looks_like_path};
use crate::{Error, Result};

/// A picture: a file, or a built-in [`Figure`]. Copies share their content.
///
/// ```
/// use hedgerow_formats::{Figure, Image, Style};
/// let mut style = Style::default();
/// style.start_image = Some(Figure::Rabbit.into());
/// style.end_image = Some(Image::new(br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
///     <circle r="1"/></svg>"#)?);
/// assert_eq!(style.end_image.unwrap().aspect()?, 2.0);
/// # Ok::<(), hedgerow::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct Image(Source);

#[derive(Clone, PartialEq)]
#[cfg_attr(not(feature = "images"), allow(dead_code))]
enum Source {
    BuiltIn(Figure),
    Path(String),
    Read(Arc<Artwork>),
}

/// A picture, ready to draw.
pub(crate) struct Artwork {
    /// A hash of its file.
    pub id: u64,
    /// Its width and height, in the units of its shapes or in pixels.
    pub size: Point,
    pub content: Content,
}

pub(crate) type Shape = (Vec<Verb>, Paint);

#[cfg_attr(not(feature = "pdf"), allow(dead_code))]
pub(crate) enum Content {
    /// From back to front.
    Shapes(Vec<Shape>),
    Pixels {
        rgba: Vec<u8>,
        /// The file and its number of channels, if it is a JPEG that every reader shows as it is.
        jpeg: Option<(Vec<u8>, u8)>,
    },
}

impl PartialEq for Artwork {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Artwork {
    /// The largest rectangle of its proportions in the middle of `room`.
    pub fn fitted(&self, [low, high]: Rect) -> Rect {
        let scale = ((high[0] - low[0]) / self.size[0]).min((high[1] - low[1]) / self.size[1]);
        [-0.5, 0.5]
            .map(|way| [0, 1].map(|axis| low[axis].midpoint(high[axis]) + way * scale * self.size[axis]))
    }
}

impl Image {
    /// Reads an SVG, PNG or JPEG, or any other picture that a mask may be.
    ///
    /// # Errors
    /// If it is no such picture, is damaged, or is blank.
    #[cfg_attr(not(feature = "images"), expect(unused_variables))]
    pub fn new(file: &[u8]) -> Result<Self> {
        #[cfg(feature = "images")]
        return Ok(Self(Source::Read(super::import::artwork(file)?.into())));
        #[cfg(not(feature = "images"))]
        Err(no_pictures())
    }

    /// A built-in picture's name, a `data:` URL, or else a path for [`load`](Self::load) to read.
    pub fn named(name: &str) -> Result<Self> {
        match (name.parse(), inline::content_of(name)) {
            (Ok(figure), _) => Ok(Self(Source::BuiltIn(figure))),
            (_, Some(file)) => Self::new(&file?),
            _ => Ok(Self(Source::Path(name.into()))),
        }
    }

    /// If it is a path, the picture in the bytes that `read` gives for that.
    pub fn load(self, read: impl FnOnce(&str) -> Result<Vec<u8>>) -> Result<Self> {
        let Source::Path(path) = &self.0 else { return Ok(self) };
        let file = read(path).map_err(|error| with_names(error, path))?;
        Self::new(&file).map_err(|error| error.in_file(path))
    }

    /// The width divided by the height.
    pub fn aspect(&self) -> Result<f64> {
        self.artwork(false).map(|artwork| artwork.size[0] / artwork.size[1])
    }

    /// A built-in picture has a version in black lines, for printing `in_ink`.
    pub(crate) fn artwork(&self, _in_ink: bool) -> Result<Arc<Artwork>> {
        match &self.0 {
            #[cfg(feature = "images")]
            Source::BuiltIn(figure) => Ok(figure.artwork(_in_ink)),
            #[cfg(not(feature = "images"))]
            Source::BuiltIn(_) => Err(no_pictures()),
            Source::Path(path) => Err(with_names(inline::unread(path), path)),
            Source::Read(artwork) => Ok(artwork.clone()),
        }
    }
}

/// A bare word is most often a slip in a built-in picture's name.
fn with_names(error: Error, path: &str) -> Error {
    match looks_like_path(path) {
        true => error,
        false => error.remedy(format!("the built-in pictures are {}", Figure::NAMES.join(", "))),
    }
}

#[cfg(not(feature = "images"))]
fn no_pictures() -> Error {
    Error::unsupported("this build of Hedgerow reads no pictures")
}

impl From<Figure> for Image {
    fn from(figure: Figure) -> Self {
        Self(Source::BuiltIn(figure))
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Image").field(&self.text()).finish()
    }
}

impl Value for Image {
    type Plain = Self;
    const KIND: Kind = Kind::Image(Figure::CHOICES);

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        Self::named(text).map_err(|error: Error| error.about(spec.name))
    }

    /// One that has been read has none.
    fn text(&self) -> Option<String> {
        match &self.0 {
            Source::BuiltIn(figure) => Some(figure.to_string()),
            Source::Path(path) => Some(path.clone()),
            Source::Read(_) => None,
        }
    }
}
