//! Arrays, paths, tokens and scores, against answers worked out from the mazes' passages alone.

use std::collections::{BTreeSet, HashSet};

use hedgerow::{Cell, Maze, Recipe};
use hedgerow_datasets::{
    Batch, Padding, Sampler, Score, Split, TokenLayout, Tokenizer, Vocabulary, from_arrays, to_arrays,
};

/// 35 cells, so that a maze's walls fill more than one word.
const ROWS: u32 = 5;
const COLS: u32 = 7;

fn sampler(rows: u32, cols: u32) -> Sampler {
    Sampler::new(Recipe::new(rows.into(), cols.into()).seed(1).set("percolation", "0.2").unwrap())
        .random_ends()
}

fn batch(sampler: &Sampler, first: u64, count: usize) -> (Batch, Vec<Maze>) {
    let batch = sampler.batch(first, count, &|_, _| true).unwrap();
    let mazes = (0..count).map(|i| batch.maze(i, &|_, _| true).unwrap()).collect();
    (batch, mazes)
}

fn passages(maze: &Maze) -> BTreeSet<[Cell; 2]> {
    maze.passages().flat_map(|[a, b]| [[a, b], [b, a]]).collect()
}

fn fewest_moves(maze: &Maze) -> usize {
    let (passages, mut reached) = (passages(maze), HashSet::from([maze.start().unwrap()]));
    let mut moves = 0;
    while !reached.contains(&maze.end().unwrap()) {
        let next: Vec<_> = passages.iter().filter(|[from, _]| reached.contains(from)).collect();
        reached.extend(next.iter().map(|[_, to]| to));
        moves += 1;
    }
    moves
}

#[test]
fn connection_lists_and_blocks_are_open_exactly_at_the_passages() {
    let (batch, mazes) = batch(&sampler(ROWS, COLS), 0, 20);
    let (lists, blocks) = (batch.connection_lists().unwrap(), batch.blocks(&|_, _| true).unwrap());
    for (i, passages) in mazes.iter().map(passages).enumerate() {
        for (cell, (plane, step, block_step)) in
            (0..ROWS * COLS).flat_map(|cell| [(0, COLS, 15), (1, 1, 1)].map(|way| (cell, way)))
        {
            let is_open = passages.contains(&[cell, cell + step]);
            let block = (2 * (cell / COLS) + 1) * 15 + 2 * (cell % COLS) + 1 + block_step;
            assert_eq!(lists.values[(2 * i + plane) * 35 + cell as usize], is_open);
            assert_eq!(blocks.values[i * 11 * 15 + block as usize] == 0, is_open);
        }
    }
}

#[test]
fn a_picture_reads_back_with_its_passages_and_ends() {
    for maze in batch(&sampler(ROWS, COLS), 0, 20).1 {
        let read = from_arrays::pixels(&to_arrays::pixels(&maze, &[]).unwrap()).unwrap();
        assert_eq!((passages(&read), read.start(), read.end()), (passages(&maze), maze.start(), maze.end()));
    }
}

#[test]
fn paths_are_shortest_and_no_shorter_than_asked() {
    let (batch, mazes) = batch(&sampler(ROWS, COLS).min_length(6), 0, 50);
    for (i, maze) in mazes.iter().enumerate() {
        let (path, passages) = (batch.path(i), passages(maze));
        assert_eq!([path.first().copied(), path.last().copied()], [maze.start(), maze.end()]);
        assert!(path.windows(2).all(|pair| passages.contains(pair)));
        assert!(path.len() - 1 == fewest_moves(maze) && path.len() > 6);
    }
}

#[test]
fn a_maze_depends_on_its_number_and_not_on_its_batch() {
    let sampler = sampler(ROWS, COLS).split(Split::Test);
    assert_eq!(batch(&sampler, 0, 600).1[590..], batch(&sampler, 590, 10).1);
}

#[test]
fn the_splits_share_no_maze_and_together_hold_all_192_of_three_by_three() {
    let [train, test] = [Split::Train, Split::Test].map(|split| {
        let sampler = Sampler::new(Recipe::new(3, 3).seed(1)).split(split);
        batch(&sampler, 0, 4000).1.iter().map(passages).collect::<HashSet<_>>()
    });
    assert!(train.is_disjoint(&test) && (10..30).contains(&test.len()));
    assert_eq!(train.len() + test.len(), 192);
}

#[test]
fn a_path_is_valid_only_by_passages_from_the_start_to_the_end() {
    let recipe = Recipe::new(2, 2).set("percolation", "1").unwrap();
    let (hall, _) = batch(&Sampler::new(recipe), 0, 1);
    let score = |path: &[Cell]| hall.score(0, path.iter().copied().map(Some));
    for path in [[0, 1, 3], [0, 2, 3]] {
        assert_eq!(score(&path), Score { valid: true, shortest: true });
    }
    assert_eq!(score(&[0, 1, 0, 2, 3]), Score { valid: true, shortest: false });
    for path in [&[][..], &[0, 3], &[0, 1], &[1, 3], &[0, 1, 2, 3], &[0, 0, 1, 3]] {
        assert_eq!(score(path), Score::default(), "{path:?}");
    }
}

#[test]
fn tokens_have_maze_datasets_ids() {
    let (batch, _) = batch(&Sampler::new(Recipe::new(1, 2)), 0, 1);
    let layout = TokenLayout { shuffle: false, with_path: true, padding: Padding::Left, length: Some(17) };
    for (tokenizer, [a, b], size) in
        [(Tokenizer::Legacy, [11, 12], 15), (Tokenizer::Modular, [1596, 1597], 4096)]
    {
        let vocabulary = Vocabulary::of(tokenizer, batch.grid()).unwrap();
        let ids = batch.tokens(&vocabulary, layout, &|_, _| true).unwrap().values;
        assert_eq!(ids, [10, 0, a, 8, b, 9, 1, 4, a, 5, 2, b, 3, 6, a, b, 7]);
        assert_eq!(vocabulary.path(&ids).collect::<Vec<_>>(), [Some(0), Some(1)]);
        assert_eq!(vocabulary.words().count(), size);
    }
    let refusal = Vocabulary::of(Tokenizer::Modular, Recipe::new(2, 51).grid().unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("at most 50"));
}
