//! What lies under the walls: the floors of cells, and the gaps between a weave's corridors.

use hedgerow::Cell;

use super::{Pen, Scene, corridors, rounding::Fillets};
use crate::{Colour, patch::Patch};

/// How far a gap's colour is from the background's towards the walls'.
const GAP_SHADE: f64 = 0.3;

impl Scene<'_> {
    pub(super) fn gap_colour(&self) -> Colour {
        self.palette.background.towards(self.palette.wall, GAP_SHADE)
    }

    fn with_fillets(&self, level: u32, draw: impl FnOnce(&Fillets)) {
        draw(self.curved.as_ref().map_or(&Fillets::default(), |curved| &curved.fillets[level as usize]));
    }

    pub(super) fn floor(&self, cell: Cell, pen: &mut Pen) {
        let (maze, inset) = (self.maze, self.widths.inset);
        self.with_fillets(maze.grid().split(cell).0, |fillets| match self.smooth_at(cell) {
            _ if inset > 0.0 => fillets.outline(&corridors::floor(maze, cell, inset, !self.is_smooth()), pen),
            Some(smooth) => smooth.faces_of(cell).iter().for_each(|face| fillets.outline(&face.corners, pen)),
            None => fillets.outline(
                &maze.outline(cell).iter().map(|edge| edge.from).collect::<corridors::Corners>(),
                pen,
            ),
        });
    }

    pub(super) fn floors(&self, patch: &Patch, mut is_wanted: impl FnMut(Cell) -> bool) -> Pen {
        let mut pen = self.pen(patch.level);
        patch.cells(self.maze).filter(|&cell| is_wanted(cell)).for_each(|cell| self.floor(cell, &mut pen));
        pen
    }

    pub(super) fn gaps(&self, patch: &Patch) -> Pen {
        let mut pen = self.pen(patch.level);
        self.with_fillets(patch.level, |fillets| {
            for cell in patch.cells(self.maze) {
                corridors::gaps(self.maze, cell, self.widths.inset, |corners| {
                    fillets.outline(corners, &mut pen)
                });
            }
        });
        pen
    }

    pub(super) fn tinted(&self, patch: &Patch) -> Vec<(Pen, Colour)> {
        let Some(tints) = &self.tints else { return Vec::new() };
        let mut pens: Vec<_> = tints.colours.iter().map(|&colour| (self.pen(patch.level), colour)).collect();
        for cell in patch.cells(self.maze) {
            if let Some((pen, _)) = pens.get_mut(usize::from(tints.of_cell[cell as usize])) {
                self.floor(cell, pen);
            }
        }
        pens
    }
}
