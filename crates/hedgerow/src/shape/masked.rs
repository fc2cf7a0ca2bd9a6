use super::{Sheet, Side, Tiling, Topology};
use crate::{Bits, Cell};

/// A tiling, less the cells that are not `inside`.
#[derive(Clone, Copy)]
pub(crate) struct Masked<'a, T> {
    pub tiling: T,
    pub inside: Option<&'a Bits>,
}

impl<T: Tiling> Topology for Masked<'_, T> {
    fn cells(&self) -> usize {
        self.tiling.cells()
    }

    fn walls(&self) -> usize {
        self.tiling.walls()
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.inside.is_none_or(|inside| inside.get(cell as usize))
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Side> {
        self.tiling.sides(cell).map(|side| Side { exists: side.exists & self.contains(side.cell), ..side })
    }

    #[inline(always)]
    fn is_wall(&self, wall: usize) -> bool {
        let is_inside = |inside: &Bits| self.cells_beside(wall).iter().all(|&cell| inside.get(cell as usize));
        self.inside.is_none_or(is_inside) && self.tiling.is_wall(wall)
    }

    #[inline(always)]
    fn cells_beside(&self, wall: usize) -> [Cell; 2] {
        self.tiling.cells_beside(wall)
    }

    fn member_count(&self) -> usize {
        self.inside.map_or(self.cells(), Bits::count)
    }

    fn as_square(&self) -> Option<super::Square> {
        self.tiling.as_square().filter(|_| self.inside.is_none())
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        self.tiling.sheets().into_iter().map(|sheet| Sheet { inside: self.inside, ..sheet }).collect()
    }
}
