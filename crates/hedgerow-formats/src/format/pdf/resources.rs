//! The fonts and pictures that pages use, each of which a document stores once.

use std::{collections::BTreeMap, sync::Arc};

use pdf_writer::{Name, Pdf, Ref, writers};

use super::{embed, picture};
use crate::{
    Result,
    art::{Artwork, Face},
    writing::font::Glyph,
};

/// Those of one page, or of all.
#[derive(Default)]
pub(super) struct Resources {
    fonts: Vec<(Arc<Face>, BTreeMap<u16, Glyph>)>,
    pictures: Vec<Arc<Artwork>>,
}

impl Resources {
    /// Notes these glyphs, and gives the number of their font.
    pub fn add_font(&mut self, face: &Arc<Face>, glyphs: impl Iterator<Item = Glyph>) -> usize {
        let nth = self.font_number(face);
        if nth == self.fonts.len() {
            self.fonts.push((face.clone(), BTreeMap::new()));
        }
        self.fonts[nth].1.extend(glyphs.map(|glyph| (glyph.id, glyph)));
        nth
    }

    pub fn add_picture(&mut self, artwork: &Arc<Artwork>) -> usize {
        let nth = self.picture_number(artwork);
        if nth == self.pictures.len() {
            self.pictures.push(artwork.clone());
        }
        nth
    }

    fn font_number(&self, face: &Arc<Face>) -> usize {
        self.fonts.iter().take_while(|(known, _)| !Arc::ptr_eq(known, face) && known != face).count()
    }

    fn picture_number(&self, artwork: &Arc<Artwork>) -> usize {
        self.pictures.iter().take_while(|&known| known != artwork).count()
    }
}

/// A document's resources, and where it has them.
pub(super) struct Embedded {
    all: Resources,
    fonts: Vec<Ref>,
    pictures: Vec<Ref>,
}

impl Embedded {
    pub fn new<'a>(
        pdf: &mut Pdf,
        next: &mut Ref,
        pages: impl Iterator<Item = &'a Resources>,
    ) -> Result<Self> {
        let mut all = Resources::default();
        for page in pages {
            page.fonts.iter().for_each(|(face, used)| _ = all.add_font(face, used.values().copied()));
            page.pictures.iter().for_each(|artwork| _ = all.add_picture(artwork));
        }
        let fonts =
            all.fonts.iter().map(|(face, used)| embed::font(pdf, next, face, used)).collect::<Result<_>>()?;
        let pictures = all.pictures.iter().map(|artwork| picture::embed(pdf, next, artwork)).collect();
        Ok(Self { all, fonts, pictures })
    }

    /// Lists a page's own under the names that its commands use: F0, F1 and so on, and P0, P1.
    pub fn list(&self, own: &Resources, mut listed: writers::Resources) {
        let mut fonts = listed.fonts();
        for (nth, (face, _)) in own.fonts.iter().enumerate() {
            fonts.pair(Name(format!("F{nth}").as_bytes()), self.fonts[self.all.font_number(face)]);
        }
        drop(fonts);
        if !own.pictures.is_empty() {
            let mut pictures = listed.x_objects();
            for (nth, artwork) in own.pictures.iter().enumerate() {
                pictures.pair(
                    Name(format!("P{nth}").as_bytes()),
                    self.pictures[self.all.picture_number(artwork)],
                );
            }
        }
    }
}
