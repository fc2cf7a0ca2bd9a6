use super::{table::STRIP, *};
use crate::{
    Grid, Recipe, Shape, UNWATCHED,
    base::step::Trace,
    generate::kruskal::plain::by_weight,
    random::derive,
    shape::{Masked, match_tiling},
};

/// Asking for the steps takes the plain method.
fn plain(rows: usize, cols: usize, seed: u64) -> Bits {
    Recipe::new(rows as u64, cols as u64).seed(seed).steps().unwrap().0.into_parts().open
}

fn tuned(rows: usize, cols: usize, seed: u64, level: Level) -> Bits {
    let maze = Bounds { level, ..Bounds::new(rows as u32, cols as u32, seed) };
    let (open, waiting) = maze.settle(maze.whole(), UNWATCHED).unwrap();
    assert!(waiting.is_empty());
    open
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels
        .extend([best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].into_iter().flatten());
    levels.dedup_by_key(|level| format!("{level:?}"));
    levels
}

fn around(sizes: &[usize]) -> Vec<usize> {
    sizes.iter().flat_map(|size| size - 1..=size + 1).collect()
}

/// Compares the two methods at each of `levels`, on the cells that are `inside`.
fn assert_same_on_sheets(grid: Grid, inside: Option<&Bits>, levels: &[Level]) {
    let (order, net) = (WallOrder::new(grid.cells() as u64), grid.net().and_then(|net| net.inside()));
    match_tiling!(grid, |tiling| {
        let floor = Masked { tiling, inside: inside.or(net.as_ref()) };
        let weight = |wall: u32| order.weight(wall.into()).into();
        let expected = by_weight(&floor, weight, &mut Trace(None), UNWATCHED).unwrap();
        for &level in levels {
            let open = sheets::carve(&floor, &floor.sheets(), order, level, UNWATCHED).unwrap();
            assert!(open == expected, "{grid:?}, masked: {}, at {level:?}", inside.is_some());
        }
    })
}

fn grid(shape: Shape, rows: usize, cols: usize) -> Grid {
    Grid::new(shape, rows as u64, if shape.has_columns() { cols } else { rows } as u64, 1).unwrap()
}

/// Lacks a fifth of the cells at random, and a fifth in stripes wider than a strip. Both methods
/// make a maze of each piece.
fn ragged(grid: Grid) -> Bits {
    Bits::from_fn(grid.cells(), |cell| {
        let at = grid.position(cell as u32);
        !derive(1, cell as u64).is_multiple_of(5) && (at.row / 3 + at.col) / 70 % 5 != 1
    })
}

#[test]
fn tuned_kruskal_equals_the_reference_at_every_tile_boundary_and_vector_level() {
    for rows in around(&[2, 5, 16, 32, STRIP, ROWS / 2, COLS, ROWS, ROWS + 4, 2 * ROWS]) {
        for cols in around(&[2, STRIP / 4, 16, 32, STRIP, STRIP + 4, COLS, 2 * COLS]) {
            let seed = (1000 * rows + cols) as u64;
            let expected = plain(rows, cols, seed);
            for level in levels() {
                assert!(tuned(rows, cols, seed, level) == expected, "{rows} x {cols} at {level:?}");
            }
        }
    }
}

#[test]
fn every_shape_and_mask_equals_the_reference_at_every_tile_boundary_and_vector_level() {
    let wide =
        around(&[2, STRIP, STRIP + 4, COLS]).into_iter().flat_map(|cols| [1, 2, 7].map(|rows| (rows, cols)));
    let tall =
        around(&[ROWS / 2, ROWS, ROWS + 4]).into_iter().flat_map(|rows| [1, 2, 7].map(|cols| (rows, cols)));
    let both = [(ROWS, COLS), (ROWS + 1, COLS + 1), (ROWS + 9, 2 * COLS + 9)];
    let lattices = wide.chain(tall).chain(both).flat_map(|(rows, cols)| {
        Shape::ALL.iter().filter(|shape| shape.has_columns()).map(move |&shape| grid(shape, rows, cols))
    });
    let circles = around(&[2, 5, 8, 32, 64]).into_iter().map(|rings| grid(Shape::Circle, rings, 0));
    for grid in lattices.chain(circles) {
        assert_same_on_sheets(grid, None, &levels());
        assert_same_on_sheets(grid, Some(&ragged(grid)), &levels());
    }
}

#[cfg(feature = "surfaces")]
#[test]
fn joined_edges_equal_the_reference_at_every_tile_boundary_and_vector_level() {
    use crate::{Surface, Wrap};
    for (rows, cols) in [(3, 3), (4, STRIP), (ROWS, 3), (5, COLS), (ROWS + 1, COLS + 1)] {
        for &wrap in Wrap::ALL {
            assert_same_on_sheets(
                grid(Shape::Square, rows, cols).joined(Some(wrap), None).unwrap(),
                None,
                &levels(),
            );
        }
    }
    for face in around(&[3, STRIP]) {
        let cube = grid(Shape::Square, 3 * face, 4 * face).joined(None, Some(Surface::Cube)).unwrap();
        assert_same_on_sheets(cube, None, &levels());
    }
}

#[cfg(feature = "threads")]
#[test]
fn every_shape_equals_the_reference_on_any_number_of_threads() {
    for (&shape, threads) in Shape::ALL.iter().zip([2, 3, 8].into_iter().cycle()) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let grid = grid(shape, if shape.has_columns() { 50 * ROWS } else { 520 }, 20);
        pool.install(|| assert_same_on_sheets(grid, None, &[Level::new()]));
    }
}

#[cfg(feature = "threads")]
#[test]
fn tuned_kruskal_equals_the_reference_on_any_number_of_threads() {
    for (rows, cols) in [(1500, 1300), (40_000, 9), (3, 100_000), (9000, 300)] {
        let expected = plain(rows, cols, 5);
        for threads in [1, 2, 3, 8] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert!(
                pool.install(|| tuned(rows, cols, 5, Level::new())) == expected,
                "{rows} x {cols} on {threads}"
            );
        }
    }
}
