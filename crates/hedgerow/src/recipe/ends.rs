//! Farthest ends.

use crate::{
    Cell, Maze, Progress, Result, Solver,
    base::{progress::stage, sort::sort_by_key},
    report,
    solve::exit_table::ExitTable,
};

/// The one of `starts` and the one of `ends` that are the longest walk apart, in a connected maze.
pub(crate) fn farthest(maze: &Maze, [starts, ends]: [Vec<Cell>; 2], progress: Progress) -> Result<[Cell; 2]> {
    let searcher = &mut Searcher { maze, table: None, searches: 0 };
    if starts == ends {
        return farthest_among(searcher, starts, progress);
    }
    let any = [starts[0], ends[0]];
    Ok(Longest::find(searcher, [starts, ends], any, 0, progress)?.pairs[0])
}

/// Of several pairs as far apart, this gives the first that its searches meet. Seeds must keep their
/// ends, so the order of those searches may not change.
///
/// Each search gives every cell an upper bound on its longest walk, and those that cannot beat the
/// best pair drop out. A tree needs three searches. With loops few drop out, so the longest walk is
/// found by landmarks, and the searches go on only to settle a tie.
fn farthest_among(searcher: &mut Searcher, mut hopeful: Vec<Cell>, progress: Progress) -> Result<[Cell; 2]> {
    let (total, mut best) = (hopeful.len() as u64, (0, [hopeful[0]; 2]));
    let (mut from, mut enough) = (hopeful[0], u32::MAX);
    for round in 0.. {
        let distances = searcher.distances(from);
        let distance = |cell: &Cell| distances[*cell as usize];
        let Some(&far) = hopeful.iter().max_by_key(|cell| distance(cell)) else { break };
        if hopeful.contains(&from) && distance(&far) > best.0 {
            best = (distance(&far), [from.min(far), from.max(far)]);
        }
        hopeful.retain(|cell| *cell != from && distance(cell).saturating_add(distance(&far)) > best.0);
        drop(distances);
        if hopeful.len() < 2 || best.0 == enough {
            break;
        }
        // The middle of a long path bounds the most cells.
        from = if round == 1 { middle_of(searcher.maze, best.1) } else { far };
        if round == 3 {
            let cells = [hopeful.clone(), hopeful.clone()];
            let longer = Longest::find(searcher, cells, best.1, best.0 + 1, &stage(progress, 0, 2))?;
            match longer.pairs[..] {
                [] => break,
                [[a, b]] => return Ok([a.min(b), a.max(b)]),
                _ => enough = longer.moves,
            }
        }
        report(progress, if round < 3 { 0 } else { 2 * total - hopeful.len() as u64 }, 2 * total)?;
    }
    Ok(best.1)
}

/// The longest walk from a start to an end.
struct Longest {
    moves: u32,
    /// The start and the end that are so far apart; if there are several such pairs, two of them.
    pairs: Vec<[Cell; 2]>,
}

impl Longest {
    /// Looks only for walks of `least` moves or more. `hint` is a pair that may be far apart.
    ///
    /// No walk is longer than the way by a landmark. So a start is searched from only if it has an
    /// end that no landmark rules out, and the middle of the path between them becomes a landmark.
    fn find(
        searcher: &mut Searcher,
        mut cells: [Vec<Cell>; 2],
        hint: [Cell; 2],
        least: u32,
        progress: Progress,
    ) -> Result<Self> {
        let distances = searcher.distances(middle_of(searcher.maze, hint));
        cells.iter_mut().for_each(|cells| sort_by_key(cells, |&cell| !distances[cell as usize]));
        let landmark = |distances: Vec<u32>| {
            cells
                .each_ref()
                .map(|cells| cells.iter().map(|&cell| distances[cell as usize]).collect::<Vec<_>>())
        };
        let (mut landmarks, [starts, ends]) = (vec![landmark(distances)], &cells);
        // Together they take no more memory than one search.
        let (most, is_symmetric) =
            (searcher.maze.grid().cells() / (starts.len() + ends.len()), starts == ends);
        let mut longest = Self { moves: least, pairs: Vec::new() };
        for (start, &from) in starts.iter().enumerate() {
            let partners = if is_symmetric { start + 1 } else { 0 }..ends.len();
            let allows = |[to_start, to_end]: &[Vec<u32>; 2], end: usize| {
                longest.wants(to_start[start].saturating_add(to_end[end]))
            };
            let mut rivals = partners.clone().take_while(|&end| allows(&landmarks[0], end));
            let Some(rival) = rivals.find(|&end| landmarks.iter().rev().all(|mark| allows(mark, end))) else {
                continue;
            };
            report(progress, start as u64, starts.len() as u64)?;
            let distances = searcher.distances(from);
            ends[partners].iter().for_each(|&to| longest.offer(distances[to as usize], [from, to]));
            if landmarks.len() < most {
                let middle = searcher.middle(&distances, ends[rival]);
                drop(distances);
                landmarks.push(landmark(searcher.distances(middle)));
            }
        }
        Ok(longest)
    }

    fn wants(&self, moves: u32) -> bool {
        moves > self.moves || moves == self.moves && self.pairs.len() < 2
    }

    fn offer(&mut self, moves: u32, pair: [Cell; 2]) {
        if moves > self.moves {
            *self = Self { moves, pairs: vec![pair] };
        } else if self.wants(moves) {
            self.pairs.push(pair);
        }
    }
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
