use hedgerow::{Block, BlockGrid, Doors, ErrorKind, Mask, Recipe, Solver, TileGrid, Tiles};
use proptest::prelude::*;

use crate::seeded;

fn lines(grid: TileGrid) -> Vec<Vec<Block>> {
    let line = |y| {
        let mut line = Vec::new();
        grid.line(y, &mut line);
        line
    };
    (0..grid.height()).map(line).collect()
}

/// The block of each tile along one side, and whether the tile is that block's middle.
fn spread(blocks: usize, passage: u32, wall: u32) -> Vec<(usize, bool)> {
    let width = |block: usize| [wall, passage][block % 2];
    (0..blocks).flat_map(|block| (0..width(block)).map(move |nth| (block, nth == width(block) / 2))).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn tiles_repeat_their_blocks_and_the_path_is_one_thin_line(
        rows in 4..9u64, cols in 4..9u64, passage in 1..11u32, wall in 1..4u32, seed: u64, is_masked: bool,
    ) {
        let recipe = Recipe::new(rows, cols).seed(seed);
        let notched = Mask::from_fn(2, 2, |x, y| (x, y) != (1, 0)).unwrap();
        let maze = if is_masked { recipe.mask(notched) } else { recipe.rooms(1) }.generate().unwrap();
        let path = maze.search(Solver::Bfs).path.unwrap();
        let blocks = BlockGrid::new(&maze, &path, Doors::Closed).unwrap();
        let plain = lines((&blocks).into());
        let tiles = lines(TileGrid::new(&blocks, Tiles::new(passage, wall).unwrap()).unwrap());
        let [down, across] = [blocks.height(), blocks.width()].map(|blocks| spread(blocks, passage, wall));
        prop_assert_eq!((tiles.len(), tiles[0].len()), (down.len(), across.len()));

        let mut expected: Vec<Vec<_>> = down.iter().map(|&(y, _)| across.iter().map(|&(x, _)| match plain[y][x] {
            block @ (Block::Wall | Block::Outside) => block,
            _ => Block::Open,
        }).collect()).collect();
        let middle = |cell| {
            let at = maze.position(cell);
            [(&down, at.row), (&across, at.col)]
                .map(|(side, nth)| side.iter().position(|&tile| tile == (2 * nth as usize + 1, true)).unwrap())
        };
        for pair in path.windows(2) {
            let ([top, left], [bottom, right]) = (middle(pair[0].min(pair[1])), middle(pair[0].max(pair[1])));
            expected[top..=bottom].iter_mut().for_each(|line| line[left..=right].fill(Block::Path));
        }
        for (cell, block) in [(path[0], Block::Start), (path[path.len() - 1], Block::End)] {
            expected[middle(cell)[0]][middle(cell)[1]] = block;
        }
        prop_assert_eq!(tiles, expected);
    }
}

#[test]
fn widths_that_are_not_one_or_two_small_numbers_are_refused() {
    assert_eq!(["3".parse(), " 3, 1".parse()], [Tiles::new(3, 1), Tiles::new(3, 1)]);
    for text in ["", "0,1", "1,0", "65", "1,2,3", "-1,1", "2.5", "3x1"] {
        assert_eq!(text.parse::<Tiles>().unwrap_err().option(), Some("tiles"), "{text}");
    }
    let widest = Tiles::new(64, 64).unwrap();
    assert_eq!(widest.size(1, 8192), Ok([192, 8192 * 128 + 64]));
    assert_eq!(widest.size(1, 8193).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn wall_bits_are_the_edges_that_no_move_crosses() {
    let ragged = Mask::from_fn(9, 9, |x, y| (x * 7 + y * y * 3) % 5 != 0).unwrap();
    for &shape in hedgerow::Shape::ALL {
        let recipe = Recipe::with_rows(9).shape(shape).braid(0.5).seed(7);
        for recipe in [recipe.clone().rooms(2), recipe.clone().levels(2), recipe.mask(ragged.clone())] {
            let maze = recipe.generate().unwrap();
            let mut expected = vec![0; maze.grid().cells()];
            for cell in maze.cells() {
                for (nth, edge) in maze.outline(cell).iter().enumerate() {
                    let is_open = edge.neighbour.is_some_and(|next| maze.exits(cell).contains(&next));
                    expected[cell as usize] |= u8::from(!is_open) << nth;
                }
            }
            assert_eq!(maze.wall_bits(), expected, "{recipe:?}");
        }
    }
}
