use fearless_simd::Level;
use hedgerow::{Cell, Recipe};

use super::{Board, Sweep, waves};

#[test]
fn both_searches_give_the_mazes_own_distances_at_every_vector_boundary() {
    let sides = [1, 2, 15, 16, 17, 31, 32, 33, 65];
    for (rows, cols) in sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols))) {
        let maze = Recipe::new(rows, cols).seed(rows).percolation(0.1).generate().unwrap();
        let (mut board, cells) = (Board::default(), (rows * cols) as Cell);
        board.set_maze(&maze);
        let (distances, wanted) = (maze.distances(cells / 3), 9..=14);
        let ends = [cells / 3, cells - 1].map(|cell| board.place(cell));
        let levels = [None, Some(Level::new()), Some(Level::baseline())];
        for level in levels.into_iter().filter(|level| level.is_none() || rows.max(cols) <= 32) {
            let mut sweep = Sweep::default();
            sweep.begin(&board);
            match level {
                Some(level) => waves::run(level, &mut sweep, &board, ends, &wanted),
                None => sweep.by_queue(&board, ends, &wanted),
            }
            for (cell, distance) in (0..).zip(&distances) {
                let found = [&sweep.twos, &sweep.wanted].map(|plane| plane.bit(board.place(cell)) == 1);
                assert_eq!(found, [distance & 2 != 0, wanted.contains(distance)], "{rows} x {cols}");
            }
            let most = *distances.iter().max().unwrap();
            let first = distances.iter().position(|&distance| distance == most).unwrap();
            assert_eq!(sweep.farthest, (most, board.place(first as Cell)));
            assert_eq!(sweep.to_target, distances.last().copied());
        }
    }
}
