//! Mazes of squares that are large enough to be searched 64 cells to a word.

use hedgerow::{Algorithm, Bits, Grid, Mask, Maze, Parts, Recipe, Shape, Solver, random::Stream};

/// Rows that fill their words and rows that do not, and one maze of several bands.
const SIZES: [(u64, u64); 7] = [(32, 32), (33, 63), (70, 64), (41, 65), (128, 129), (3001, 47), (810, 700)];

/// Mazes of many textures, some with passages walled up, and with their ends anywhere.
fn mazes() -> impl Iterator<Item = Maze> {
    let ring =
        Mask::from_fn(99, 99, |x, y| (99..2400).contains(&(x.abs_diff(49).pow(2) + y.abs_diff(49).pow(2))));
    let (ring, mut random) = (ring.unwrap(), Stream::new(7));
    let recipes = SIZES.into_iter().flat_map(move |(rows, cols)| {
        let plain = Recipe::new(rows, cols);
        let others = [
            plain.clone().algorithm(Algorithm::Backtracker),
            plain.clone().algorithm(Algorithm::Prim),
            plain.clone().algorithm(Algorithm::BinaryTree),
            plain.clone().braid(1.0),
            plain.clone().rooms(9),
            plain.clone().mask(ring.clone()),
        ];
        let kinds = [plain.clone(), plain.percolation(0.002)].into_iter().chain(others);
        kinds.cycle().take(if rows * cols < 20_000 { 48 } else { 2 })
    });
    recipes.zip(0u64..).map(move |(recipe, seed)| {
        let maze = recipe.seed(seed).generate().unwrap();
        let (cells, open): (Vec<_>, Vec<_>) = (maze.cells().collect(), maze.parts().open.ones().collect());
        let mut parts = maze.into_parts();
        (0..[0, 0, 3][seed as usize % 3]).for_each(|_| parts.open.clear(open[random.below(open.len())]));
        [parts.start, parts.end] = [(); 2].map(|()| Some(cells[random.below(cells.len())]));
        Maze::new(parts).unwrap()
    })
}

/// The maze under a level that has no passages, which makes every search go cell by cell.
fn under_a_closed_level(maze: &Maze) -> Maze {
    let (grid, parts) = (maze.grid(), maze.parts().clone());
    let grid = Grid::new(Shape::Square, grid.rows().into(), grid.cols().into(), 2).unwrap();
    let open = Bits::from_words(parts.open.words().to_vec(), grid.walls());
    Maze::new(Parts { grid, open, outline: None, ..parts }).unwrap()
}

#[test]
fn searches_and_statistics_by_words_equal_those_by_cells() {
    for (nth, maze) in mazes().enumerate() {
        let plain = under_a_closed_level(&maze);
        assert_eq!(maze.search(Solver::Bfs), plain.search(Solver::Bfs), "maze {nth}");
        let (stats, mut expected) = (maze.stats(), plain.stats());
        expected.cells /= 2;
        expected.components -= expected.cells;
        expected.perfect = expected.components == 1 && expected.loops == 0;
        if expected.loops > 0 {
            // It is a mean, of fewer walks where there are more cells.
            expected.difficulty = stats.difficulty;
        }
        assert_eq!(stats, expected, "maze {nth}");
    }
}

#[test]
fn a_passage_across_a_join_is_not_taken_for_one_within_a_row() {
    for (option, value) in [("wrap", "both"), ("surface", "cylinder"), ("surface", "cube")] {
        let maze = Recipe::with_rows(40).set(option, value).unwrap().seed(7).generate().unwrap();
        assert_eq!(maze.search(Solver::Bfs), maze.search_steps(Solver::Bfs).0);
        assert!(maze.stats().perfect);
        let braided = maze.recipe().unwrap().clone().braid(1.0).generate().unwrap();
        assert_eq!(braided.dead_ends(), [0; 0]);
    }
}
