//! Which options combine, and the size that they come to.

use std::sync::Arc;

use super::{ends, share::Bias};
use crate::{Algorithm, Ends, Error, Grid, Mask, Recipe, Result, Shape, contest, options::Table};

impl Recipe {
    /// Checks each option and how they combine, and returns the rows, columns and levels.
    pub(crate) fn check(&self) -> Result<[u32; 3]> {
        self.check_values()?;
        let (shape, rows) = (self.shape, self.rows as u32);
        let cols = crate::shape::check_count("cols", self.columns(rows))?;
        self.check_joins([rows, cols, self.levels as u32])?;
        let refuse_weave = |cause: &str| Error::impossible(cause).said_of("weave", "");
        if self.contest {
            self.check_contest([rows, cols]).map(|()| [rows, cols, 1])
        } else if self.room_size.is_some() && self.rooms == 0 {
            Err(Error::impossible("needs rooms")
                .said_of("room_size", "")
                .remedy_with("give {} too", &[("rooms", "")]))
        } else if self.algorithm.needs_rows() && shape != Shape::Square {
            Err(self.algorithm.no_rows_in(&format!("the {shape} shape")))
        } else if self.algorithm.needs_rows() && self.mask.is_some() {
            Err(self.algorithm.no_rows_in("a mask"))
        } else if cols < shape.row().least_cols && rows > 2 {
            let error = Error::impossible(format!("one column of {shape}s falls into pieces"));
            Err(error.about("cols").remedy("use at least 2 columns"))
        } else if !self.weave.is_zero() && !shape.row().has_facing_sides {
            Err(refuse_weave(&format!("needs cells with facing sides, which {shape}s lack"))
                .remedy("use another shape"))
        } else if !self.weave.is_zero() && rows.min(cols) < 3 {
            Err(refuse_weave("needs a maze at least 3 cells each way"))
        } else if self.ends != Ends::Default && self.start.or(self.end).is_some() {
            let error =
                Error::impossible("chooses both the start and the end").said_of("ends", self.ends.name());
            Err(error.remedy("leave out one option or the other"))
        } else if self.ends == Ends::Random && self.net_size([rows, cols, self.levels as u32])? == [1; 3] {
            Err(ends::too_few_cells())
        } else if self.bias != Bias::NONE && self.algorithm != Algorithm::Kruskal {
            let error = Error::impossible("works through Kruskal's weights").said_of("bias", "");
            Err(error.remedy_with("leave out {}", &[("algorithm", "")]))
        } else if let Some((option, other)) = self.spoils_the_solution() {
            let error = Error::impossible(format!("does not combine with a solution that {option}"))
                .said_of(other, "");
            Err(error.remedy("leave out one or the other"))
        } else {
            Ok([rows, cols, self.levels as u32])
        }
    }

    /// The rules leave nothing to choose but the size and the seed.
    fn check_contest(&self, [rows, cols]: [u32; 2]) -> Result<()> {
        let given = self.given_rows().map(|row| row.spec.name);
        let masks = [("mask", &self.mask), ("solution_mask", &self.solution_mask)];
        let mut others = given.chain(masks.into_iter().filter(|mask| mask.1.is_some()).map(|mask| mask.0));
        if let Some(other) = others.find(|name| !["rows", "cols", "seed", "contest", "window"].contains(name))
        {
            let error = Error::impossible("does not combine with a contest's rules").said_of(other, "");
            Err(error.remedy_with("leave out that or {}", &[("contest", "")]))
        } else if rows != cols || !contest::SIDES.contains(&rows) {
            let error = Error::impossible(format!("needs 16 x 16 or 32 x 32 cells, not {rows} x {cols}"));
            Err(error.said_of("contest", ""))
        } else {
            Ok(())
        }
    }

    /// Loops would open a shorter way, keys make a longer one, and a picture needs one whole sheet.
    fn spoils_the_solution(&self) -> Option<(&'static str, &'static str)> {
        let (option, others) = match (&self.solution_mask, self.length) {
            (Some(_), _) => (
                "draws a picture",
                &["rooms", "braid", "percolation", "levels", "weave", "length", "bias", "keys"][..],
            ),
            (_, Some(_)) => ("has a set length", &["rooms", "braid", "percolation", "keys"][..]),
            _ => return None,
        };
        self.given_rows().map(|row| (option, row.spec.name)).find(|(_, name)| others.contains(name))
    }

    fn columns(&self, rows: u32) -> u64 {
        let suited = |mask: &Arc<Mask>| {
            // Two grids of one height tell how width grows with the columns, whatever the shape.
            let size = |cols| Some(Grid::new(self.shape, rows.into(), cols, 1).ok()?.size());
            let ([narrow, height], [wide, _]) = (size(1)?, size(2)?);
            Some((1.0 + (mask.aspect() * height - narrow) / (wide - narrow)).round().max(2.0) as u64)
        };
        let mask = self.mask.as_ref().or(self.solution_mask.as_ref()).filter(|_| self.shape.has_columns());
        self.cols.or_else(|| mask.and_then(suited)).unwrap_or(self.rows)
    }
}
