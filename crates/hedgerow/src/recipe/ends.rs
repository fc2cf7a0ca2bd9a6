use crate::{Cell, Maze, Progress, Result, Solver, report};

/// The two border cells that are the longest walk apart, in a connected maze.
///
/// Each search gives every border cell an upper bound on its longest walk, and those that cannot
/// beat the best pair drop out. A tree needs three searches; loops need more.
pub(crate) fn farthest_on_border(maze: &Maze, progress: Progress) -> Result<[Cell; 2]> {
    let mut hopeful = maze.border();
    let (total, mut best) = (hopeful.len() as u64, (0, [hopeful[0]; 2]));
    let mut from = hopeful[0];
    for round in 0.. {
        let distances = maze.distances(from);
        let distance = |cell: &Cell| distances[*cell as usize];
        let Some(&far) = hopeful.iter().max_by_key(|cell| distance(cell)) else { break };
        if hopeful.contains(&from) && distance(&far) > best.0 {
            best = (distance(&far), [from.min(far), from.max(far)]);
        }
        hopeful.retain(|cell| {
            *cell != from && u64::from(distance(cell)) + u64::from(distance(&far)) > best.0.into()
        });
        from = match round {
            // The middle of a long path bounds the most cells.
            1 => middle_of(maze, best.1).unwrap_or(far),
            _ => far,
        };
        if hopeful.len() < 2 {
            break;
        }
        if round > 2 {
            report(progress, total - hopeful.len() as u64, total)?;
        }
    }
    Ok(best.1)
}

fn middle_of(maze: &Maze, [a, b]: [Cell; 2]) -> Option<Cell> {
    maze.search_between(Solver::Bfs, a, b).path.map(|path| path[path.len() / 2])
}
