//! The options of a style that are files: its font and its pictures.

use std::sync::Arc;

use hedgerow_geometry::{plane::Rect, scene::Scene};

use super::{Style, Theme};
use crate::{Error, Result, art::Artwork};

impl Style {
    /// Reads the font and the pictures that were given as paths. `read` gives a path's bytes.
    ///
    /// ```
    /// let style = hedgerow_formats::Style::default().set("font", "missing.ttf")?;
    /// let error = style.load(|path| Ok(std::fs::read(path)?)).unwrap_err();
    /// assert_eq!(error.option(), Some("font"));
    /// # Ok::<(), hedgerow::Error>(())
    /// ```
    pub fn load(mut self, mut read: impl FnMut(&str) -> Result<Vec<u8>>) -> Result<Self> {
        self.font =
            self.font.map(|font| font.load(&mut read)).transpose().map_err(|error| error.about("font"))?;
        for (option, image) in [("start_image", &mut self.start_image), ("end_image", &mut self.end_image)] {
            let loaded = image.take().map(|image| image.load(&mut read));
            *image = loaded.transpose().map_err(|error| error.about(option))?;
        }
        // A missing file's usual remedy lists the built-in pictures, and none of those is a tileset.
        let unusable = |error: Error| error.about("tileset").remedy("give a picture of tiles, such as a PNG");
        self.tileset = self.tileset.map(|tiles| tiles.load(&mut read)).transpose().map_err(unusable)?;
        Ok(self)
    }

    /// Refuses a file that has not been read.
    pub(crate) fn check_files(&self) -> Result<()> {
        self.font.iter().try_for_each(|font| font.face().map(drop))?;
        self.end_pictures().map(drop)
    }

    /// Whether built-in pictures are drawn in black lines.
    pub(crate) fn is_ink(&self) -> bool {
        self.theme == Some(Theme::Ink)
    }

    /// The pictures of a scene's ends, and the rectangles that they fill.
    pub(crate) fn pictures_in(&self, scene: &Scene) -> Result<Vec<(Arc<Artwork>, Rect)>> {
        let both = self.end_pictures()?.into_iter().zip(scene.picture_places());
        Ok(both.filter_map(|(artwork, room)| Some((artwork.clone()?, artwork?.fitted(room?)))).collect())
    }

    fn end_pictures(&self) -> Result<[Option<Arc<Artwork>>; 2]> {
        let [start, end] = [&self.start_image, &self.end_image]
            .map(|image| image.as_ref().map(|image| image.artwork(self.is_ink())).transpose());
        Ok([
            start.map_err(|error| error.about("start_image"))?,
            end.map_err(|error| error.about("end_image"))?,
        ])
    }
}
