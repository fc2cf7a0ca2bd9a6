//! What of a style a format uses, and the refusal of an option that none would.

use std::borrow::Cow;

use hedgerow::{Error, Result, options::Table};

use crate::{Edge, Format, Style};

/// In pixels. A picture with narrower passages is data, in which each block must be where its cell is.
const LEAST_SMOOTH_CELL: u32 = 6;

impl Style {
    /// Without what this format cannot draw, and would only leave room for.
    pub(crate) fn as_used_by(&self, format: Format) -> Cow<'_, Self> {
        let mut style = Cow::Borrowed(self);
        if self.look().pictures.contains(&true) && !format.uses("start_image") {
            (style.to_mut().start_image, style.to_mut().end_image) = (None, None);
        }
        let is_coarse = self.cell.is_some_and(|cell| cell < LEAST_SMOOTH_CELL) && self.paper.is_none();
        if is_coarse && matches!(format, Format::Png | Format::Gif) {
            style.to_mut().edge = Edge::Cells;
        }
        style
    }

    /// A PNG is measured in pixels or, on paper, in real lengths.
    fn check_used_by_png(&self, formats: &[Format]) -> Result<()> {
        let (idle, cause, advice) = match self.paper {
            Some(_) => (&["cell", "wall"][..], "has no effect on a png that fills its paper", "leave out {}"),
            None => (
                &["margin", "wall_width", "caption", "name_line"][..],
                "has no effect on a png without paper",
                "add {}",
            ),
        };
        let is_for_png =
            |option: &&str| formats.iter().all(|&format| format == Format::Png || !format.uses(option));
        let mut given = self.given_rows().map(|row| row.spec.name).filter(|option| idle.contains(option));
        given.find(is_for_png).map_or(Ok(()), |option| {
            Err(Error::unsupported(cause).said_of(option, "").remedy_with(advice, &[("paper", "")]))
        })
    }

    /// Refuses an option that none of `formats` would use.
    pub fn check_used(&self, formats: &[Format]) -> Result<()> {
        let is_used = |option: &str| formats.iter().any(|format| format.uses(option));
        if let Some(option) = self.given_rows().map(|row| row.spec.name).find(|option| !is_used(option)) {
            let chosen = Format::list(|format| formats.contains(&format), "or");
            let users = Format::list(|format| format.uses(option), "and");
            let error = Error::unsupported(format!("has no effect on {chosen}")).said_of(option, "");
            return Err(error.remedy(format!("it is for {users}")));
        }
        self.check_used_by_png(formats)?;
        let needs_pixels = formats.iter().any(|&format| format.uses("wall") && format != Format::Svg);
        if self.wall.is_some() && self.wall_width.is_some() && !needs_pixels {
            let error = Error::unsupported("an svg's walls have one width").about("wall_width");
            return Err(error.remedy_with("give {} or {}", &[("wall", ""), ("wall_width", "")]));
        }
        if self.path_colour.is_some() && self.solve.is_none() {
            let error =
                Error::unsupported("has no effect unless the path is drawn").said_of("path_colour", "");
            return Err(error.remedy_with("add {}", &[("solve", "")]));
        }
        Ok(())
    }
}
