//! Ends that a recipe leaves to be chosen: the farthest apart, a random pair, or the middle.

use crate::{
    Cell, Maze, Progress, Result, Solver, base::sort::sort_by_key, report, solve::exit_table::ExitTable,
};

/// The one of `starts` and the one of `ends` that are the longest walk apart, in a connected maze.
pub(crate) fn farthest(maze: &Maze, [starts, ends]: [Vec<Cell>; 2], progress: Progress) -> Result<[Cell; 2]> {
    let searcher = &mut Searcher { maze, table: None, searches: 0 };
    if starts == ends {
        return farthest_among(searcher, starts, progress);
    }
    let any = [starts[0], ends[0]];
    longer_walk(searcher, [starts, ends], any, 0, progress)
}

/// Each search gives every cell an upper bound on its longest walk, and those that cannot beat the
/// best pair drop out. A tree needs three searches. With loops few drop out, so landmarks take over.
fn farthest_among(searcher: &mut Searcher, mut hopeful: Vec<Cell>, progress: Progress) -> Result<[Cell; 2]> {
    let (mut best, mut from) = ((0, [hopeful[0]; 2]), hopeful[0]);
    for round in 0..4 {
        let distances = searcher.distances(from);
        let distance = |cell: &Cell| distances[*cell as usize];
        let far = hopeful.iter().copied().max_by_key(distance).unwrap_or(from);
        if hopeful.contains(&from) && distance(&far) > best.0 {
            best = (distance(&far), [from.min(far), from.max(far)]);
        }
        hopeful.retain(|cell| *cell != from && distance(cell).saturating_add(distance(&far)) > best.0);
        drop(distances);
        if hopeful.len() < 2 {
            return Ok(best.1);
        }
        // The middle of a long path bounds the most cells.
        from = if round == 1 { middle_of(searcher.maze, best.1) } else { far };
        report(progress, 0, 1)?;
    }
    let [a, b] = longer_walk(searcher, [hopeful.clone(), hopeful], best.1, best.0 + 1, progress)?;
    Ok([a.min(b), a.max(b)])
}

/// The start and the end of the longest walk of `least` moves or more, or `best` if there is none.
///
/// No walk is longer than the way by a landmark. So a start is searched from only if it has an
/// end that no landmark rules out, and the middle of the path between them becomes a landmark.
fn longer_walk(
    searcher: &mut Searcher,
    mut cells: [Vec<Cell>; 2],
    mut best: [Cell; 2],
    mut least: u32,
    progress: Progress,
) -> Result<[Cell; 2]> {
    let distances = searcher.distances(middle_of(searcher.maze, best));
    cells.iter_mut().for_each(|cells| sort_by_key(cells, |&cell| !distances[cell as usize]));
    let landmark = |distances: Vec<u32>| {
        cells.each_ref().map(|cells| cells.iter().map(|&cell| distances[cell as usize]).collect::<Vec<_>>())
    };
    let (mut landmarks, [starts, ends]) = (vec![landmark(distances)], &cells);
    // Together they take no more memory than one search.
    let (most, is_symmetric) = (searcher.maze.grid().cells() / (starts.len() + ends.len()), starts == ends);

    for (start, &from) in starts.iter().enumerate() {
        let partners = if is_symmetric { start + 1 } else { 0 }..ends.len();
        let allows = |[to_start, to_end]: &[Vec<u32>; 2], end: usize| {
            to_start[start].saturating_add(to_end[end]) >= least
        };
        let mut rivals = partners.clone().take_while(|&end| allows(&landmarks[0], end));
        let Some(rival) = rivals.find(|&end| landmarks.iter().rev().all(|mark| allows(mark, end))) else {
            continue;
        };
        report(progress, start as u64, starts.len() as u64)?;
        let distances = searcher.distances(from);
        for &to in &ends[partners] {
            if distances[to as usize] >= least {
                (best, least) = ([from, to], distances[to as usize] + 1);
            }
        }
        if landmarks.len() < most {
            let middle = searcher.middle(&distances, ends[rival]);
            drop(distances);
            landmarks.push(landmark(searcher.distances(middle)));
        }
    }
    Ok(best)
}

/// Searches one maze, by a table once that has proved worth making.
struct Searcher<'a> {
    maze: &'a Maze,
    table: Option<ExitTable>,
    searches: u32,
}

impl Searcher<'_> {
    fn distances(&mut self, from: Cell) -> Vec<u32> {
        const WITHOUT_TABLE: u32 = 4;
        if self.searches == WITHOUT_TABLE {
            self.table = ExitTable::of(self.maze);
        }
        self.searches += 1;
        self.table.as_ref().map_or_else(|| self.maze.distances(from), |table| table.distances(from))
    }

    /// A cell half way from `end` to the cell that `distances` are from.
    fn middle(&self, distances: &[u32], end: Cell) -> Cell {
        let nearer = |cell, _| self.maze.exits(cell).into_iter().min_by_key(|&next| distances[next as usize]);
        (0..distances[end as usize] / 2).try_fold(end, nearer).unwrap_or(end)
    }
}

fn middle_of(maze: &Maze, [a, b]: [Cell; 2]) -> Cell {
    maze.search_between(Solver::Bfs, a, b).path.map_or(a, |path| path[path.len() / 2])
}

/// Two different numbers below `count`, all pairs being as likely.
pub(crate) fn two_below(count: usize, random: &mut crate::random::Stream) -> [usize; 2] {
    let (first, other) = (random.below(count), random.below(count - 1));
    [first, other + usize::from(other >= first)]
}

/// The first of `cells` that is nearest the middle of the drawing.
pub(crate) fn middle(grid: crate::Grid, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let [x, y] = grid.size().map(|side| (8.0 * side + 0.5) as i64);
    cells.min_by_key(|&cell| {
        let [across, down, _] = crate::maze::effort::spot(grid, cell);
        i128::from(across - x).pow(2) + i128::from(down - y).pow(2)
    })
}

pub(super) fn too_few_cells() -> crate::Error {
    crate::Error::impossible("needs a maze of at least 2 cells").said_of("ends", "random")
}
