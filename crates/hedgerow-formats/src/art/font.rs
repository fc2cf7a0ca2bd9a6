//! The font of titles, captions and words.

use std::{borrow::Cow, fmt, sync::Arc};

use hedgerow::options::{Kind, Spec, Value};

use super::{inline, looks_like_path};
use crate::{Error, Result};

/// A TrueType or OpenType font. Copies share their content.
#[derive(Clone, PartialEq)]
pub struct Font(Source);

#[derive(Clone, PartialEq)]
#[cfg_attr(not(feature = "fonts"), allow(dead_code))]
enum Source {
    Path(String),
    Read(Arc<Face>),
}

/// A font's file, which has been checked.
#[derive(PartialEq)]
pub(crate) struct Face(pub Cow<'static, [u8]>);

impl Font {
    /// Reads a `.ttf` or `.otf` file, or the first font of a collection.
    ///
    /// # Errors
    /// If it is no such font, is damaged, or has a licence that forbids embedding it.
    #[cfg_attr(not(feature = "fonts"), expect(unused_variables))]
    pub fn new(file: Vec<u8>) -> Result<Self> {
        #[cfg(feature = "fonts")]
        return check(&file).map(|()| Self(Source::Read(Face(file.into()).into())));
        #[cfg(not(feature = "fonts"))]
        Err(Error::unsupported("this build of Hedgerow reads no fonts"))
    }

    /// A `data:` URL, or else a path for [`load`](Self::load) to read.
    pub fn named(name: &str) -> Result<Self> {
        inline::content_of(name).map_or_else(|| Ok(Self(Source::Path(name.into()))), |file| Self::new(file?))
    }

    /// If it is a path, the font in the bytes that `read` gives for that.
    pub fn load(self, read: impl FnOnce(&str) -> Result<Vec<u8>>) -> Result<Self> {
        let Source::Path(path) = &self.0 else { return Ok(self) };
        let file = read(path).map_err(|error| match looks_like_path(path) {
            true => error,
            false => error.remedy("give the path of the font's .ttf or .otf file, and not its name"),
        })?;
        Self::new(file).map_err(|error| error.in_file(path))
    }

    pub(crate) fn face(&self) -> Result<Arc<Face>> {
        match &self.0 {
            Source::Path(path) => Err(inline::unread(path).about("font")),
            Source::Read(face) => Ok(face.clone()),
        }
    }
}

#[cfg(feature = "fonts")]
impl Face {
    /// DejaVu Sans Bold.
    pub fn built_in() -> Arc<Self> {
        static FACE: once_cell::race::OnceBox<Arc<Face>> = once_cell::race::OnceBox::new();
        FACE.get_or_init(|| Box::new(Face(dejavu::sans::bold().into()).into())).clone()
    }

    pub fn tables(&self) -> skrifa::FontRef<'_> {
        skrifa::FontRef::from_index(&self.0, 0).expect("the font was checked")
    }

    /// The bits in which a font states its licence.
    pub fn permissions(&self) -> u16 {
        permissions(&self.tables())
    }
}

#[cfg(feature = "fonts")]
fn permissions(font: &skrifa::FontRef) -> u16 {
    skrifa::raw::TableProvider::os2(font).map_or(0, |table| table.fs_type())
}

#[cfg(feature = "fonts")]
fn check(file: &[u8]) -> Result<()> {
    use skrifa::{MetadataProvider, raw::TableProvider};
    const USES: u16 = 0x000e;
    const RESTRICTED: u16 = 0x0002;
    const BITMAPS_ONLY: u16 = 0x0200;
    if file.starts_with(b"wOF") {
        return Err(
            Error::unreadable("this is a WOFF font, which is not read").remedy("use its .ttf or .otf file")
        );
    }
    let font = skrifa::FontRef::from_index(file, 0)
        .map_err(|_| Error::unreadable("this is not a TrueType or OpenType font"))?;
    let mut records = font.table_directory().table_records().iter();
    let is_whole =
        records.all(|table| u64::from(table.offset()) + u64::from(table.length()) <= file.len() as u64);
    let has_measures = font.head().is_ok_and(|head| head.units_per_em() >= 16) && font.hmtx().is_ok();
    if !is_whole || !has_measures || !font.charmap().has_map() {
        return Err(Error::unreadable("this font is damaged or cut short"));
    }
    if font.glyf().is_err() && font.cff().is_err() {
        return Err(Error::unreadable("this font has no TrueType or CFF outlines")
            .remedy("use a static .ttf or .otf"));
    }
    if permissions(&font) & USES == RESTRICTED || permissions(&font) & BITMAPS_ONLY != 0 {
        return Err(Error::unsupported("this font's licence forbids embedding it").remedy("use another font"));
    }
    Ok(())
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Font").field(&self.text()).finish()
    }
}

impl Value for Font {
    type Plain = Self;
    const KIND: Kind = Kind::Font;

    fn parse(spec: &Spec, text: &str) -> Result<Self> {
        Self::named(text).map_err(|error| error.about(spec.name))
    }

    /// One that has been read has none.
    fn text(&self) -> Option<String> {
        if let Source::Path(path) = &self.0 { Some(path.clone()) } else { None }
    }
}
