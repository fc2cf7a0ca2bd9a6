//! What is particular to the recipe of a maze that wraps or covers a surface: its net, its refusals and
//! its ends.

use crate::{
    Cell, Ends, Error, Grid, Maze, Progress, Recipe, Result, Surface,
    options::Table,
    report,
    shape::{check_count, surface::check_joins},
};

impl Recipe {
    /// Whether it wraps or covers a surface, and so needs the `surfaces` feature.
    pub fn is_joined(&self) -> bool {
        self.wrap.is_some() || self.surface.is_some()
    }

    fn is_cube(&self) -> bool {
        cfg!(feature = "surfaces") && self.surface.is_some_and(Surface::has_six_faces)
    }

    /// The size of a cube or a sphere as it was given, which is not that of its net.
    pub(super) fn describe_cube(&self) -> Option<String> {
        self.surface.filter(|_| self.is_cube()).map(|surface| format!("a {surface} of side {}", self.rows))
    }

    /// The rows, columns and levels of the grid, from the recipe's own.
    pub(super) fn net_size(&self, size: [u32; 3]) -> Result<[u32; 3]> {
        if !self.is_cube() {
            return Ok(size);
        }
        let too_large =
            |_| Error::too_large(format!("a face of {0} x {0} is too large", size[0])).about("rows");
        let [rows, cols] = [3, 4].map(|faces| check_count("rows", faces * self.rows).map_err(too_large));
        Ok([rows?, cols?, size[2]])
    }

    pub(super) fn check_joins(&self, size: [u32; 3]) -> Result<()> {
        // A build without surfaces checks nothing here, and refuses when it comes to make the grid.
        let joins = self.given_rows().find(|row| ["wrap", "surface"].contains(&row.spec.name));
        let Some(joins) = joins.filter(|_| cfg!(feature = "surfaces")) else { return Ok(()) };
        check_joins(self.shape, self.net_size(size)?, self.wrap, self.surface)?;
        let (option, value) = (joins.spec.name, (joins.get)(self).unwrap_or_default());
        let what = self.surface.map_or("a maze that wraps".into(), |surface| format!("a {surface}"));
        let refuse = |other, cause: String| {
            let error = Error::impossible(cause).said_of(other, "");
            Err(error.remedy_with("leave out that or {}", &[(option, &value)]))
        };
        let is_given = |name| self.given_rows().any(|row| row.spec.name == name);
        if self.has_mask() {
            let mask = if self.mask.is_some() { "a mask" } else { "a solution that draws a picture" };
            let cause = format!("needs the whole grid, and so does not combine with {mask}");
            Err(Error::impossible(cause).said_of(option, &value).remedy("leave out one or the other"))
        } else if self.is_cube() && size[0] != size[1] {
            let error = Error::impossible(format!("{what} has square faces")).about("cols");
            Err(error.remedy("give one size, the cells along a face's side"))
        } else if self.algorithm.needs_rows() {
            Err(self.algorithm.no_rows_in(&format!("{what}, with its joined edges,")))
        } else if is_given("weave") {
            refuse("weave", format!("needs a flat sheet for its bridges, which {what} is not"))
        } else if self.is_cube() && is_given("bias") {
            refuse("bias", format!("needs one way across and one way down, which {what} lacks"))
        } else if self.is_cube() && self.ends == Ends::Centre {
            let error = Error::impossible(format!("needs a border and a middle, which {what} lacks"));
            Err(error.said_of("ends", "centre").remedy("leave it out, and the ends are on opposite faces"))
        } else {
            Ok(())
        }
    }
}

/// Ends that lie as far apart as cells can. Along a way that wraps they are a quarter in from each edge,
/// and on a cube in the middle of the top and the bottom.
pub(super) fn opposite_ends(grid: Grid) -> [Cell; 2] {
    let (rows, cols, wraps) = (grid.rows(), grid.cols(), grid.joined_edges());
    let along = |all: u32, wraps| if wraps { [all / 4, all / 4 + all / 2] } else { [0, all - 1] };
    let (row, col) = match grid.face_side() {
        Some(n) => ([n / 2, 2 * n + n / 2], [n + n / 2, 2 * n - 1 - n / 2]),
        None => (along(rows, wraps[0]), along(cols, wraps[1])),
    };
    [0, 1].map(|end| row[end] * cols + col[end])
}

/// The cells along each of the two edges that are not joined, where there are such.
pub(super) fn rims(grid: Grid) -> Option<[Vec<Cell>; 2]> {
    let (rows, cols) = (grid.rows(), grid.cols());
    match grid.joined_edges() {
        [false, true] => Some([0, rows - 1].map(|row| grid.row_cells(row).collect())),
        [true, false] => Some([0, cols - 1].map(|col| (0..rows).map(|row| row * cols + col).collect())),
        _ => None,
    }
}

/// Two cells, each as long a walk from the other as any cell is. Without loops no walk is longer.
pub(super) fn farthest_anywhere(maze: &Maze, from: Cell, progress: Progress) -> Result<[Cell; 2]> {
    let (mut ends, mut longest) = ([from; 2], 0);
    loop {
        report(progress, 0, 1)?;
        let distances = maze.distances(ends[1]);
        let far = maze.cells().max_by_key(|&cell| distances[cell as usize]).unwrap_or(from);
        if distances[far as usize] <= longest {
            return Ok([ends[0].min(ends[1]), ends[0].max(ends[1])]);
        }
        (ends, longest) = ([ends[1], far], distances[far as usize]);
    }
}
