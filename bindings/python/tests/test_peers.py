"""The real mazelib and maze-dataset take our arrays and tokens, and we take theirs."""

import mazelib
import numpy as np
import pytest
from maze_dataset import LatticeMaze, SolvedMaze
from maze_dataset.generation import LatticeMazeGenerators
from maze_dataset.tokenization import MazeTokenizer, MazeTokenizerModular, TokenizationMode
from mazelib.generate.Prims import Prims
from mazelib.solve.ShortestPath import ShortestPath

import hedgerow

pytestmark = pytest.mark.filterwarnings("ignore:.*only supports legacy UT strings")


def tokenizer(side):
    return MazeTokenizer(tokenization_mode=TokenizationMode.AOTP_UT_uniform, max_grid_size=side)


def mazelib_moves(grid):
    theirs = mazelib.Maze()
    theirs.grid, theirs.solver = grid, ShortestPath()
    theirs.start, theirs.end = (0, 1), (grid.shape[0] - 1, grid.shape[1] - 2)
    theirs.solve()
    # Its ends are on the outer wall, and its path is the blocks between them.
    return (len(theirs.solutions[0]) - 1) / 2


@pytest.mark.parametrize("seed", range(5))
def test_mazelib_finds_the_same_lengths_in_our_grids_and_its_own(seed):
    ours = hedgerow.generate(7, 10, seed=seed)
    assert mazelib_moves(ours.to_blocks()) == len(ours.solve()) - 1
    mazelib.Maze.set_seed(seed)
    grid = Prims(7, 10).generate()
    assert grid.dtype == ours.to_blocks().dtype
    assert mazelib_moves(grid) == len(hedgerow.from_blocks(grid).solve()) - 1


def test_maze_dataset_finds_the_same_lengths_and_draws_the_same_pixels():
    batch = hedgerow.batch(30, 6, 9, seed=1, ends="random", percolation=0.2)
    for i, pixels in enumerate(batch.to_pixels(solve=True)):
        theirs = SolvedMaze(connection_list=batch.connection_lists[i], solution=batch.path(i))
        assert theirs.is_valid_path(batch.path(i))
        assert len(theirs.find_shortest_path(batch.starts[i], batch.ends[i])) - 1 == batch.lengths[i]
        assert np.array_equal(theirs.as_pixels(), pixels)


def test_we_read_maze_datasets_own_mazes():
    for _ in range(5):
        theirs = LatticeMazeGenerators.gen_dfs_percolation(np.array([6, 8]), p=0.2)
        ours = hedgerow.from_connection_list(theirs.connection_list)
        assert ours == hedgerow.from_pixels(theirs.as_pixels())
        assert len(ours.solve()) == len(theirs.find_shortest_path((0, 0), (5, 7)))


@pytest.mark.parametrize("shuffle", [True, False])
def test_maze_datasets_tokenizer_reads_our_ids_back_as_the_same_mazes(shuffle):
    batch = hedgerow.batch(20, 11, seed=1, ends="random", percolation=0.1)
    tokens, theirs = batch.tokens(shuffle=shuffle), tokenizer(11)
    assert tokens.vocabulary == theirs.token_arr == tokenizer(20).token_arr[: len(tokens.vocabulary)]
    assert tokens.padding_id == theirs.padding_token_index
    for i in range(len(batch)):
        maze = SolvedMaze.from_tokens(theirs.decode(tokens.ids[i][tokens.mask[i]].tolist()), theirs)
        assert np.array_equal(maze.connection_list, batch.connection_lists[i])
        assert np.array_equal(maze.solution, batch.path(i))


@pytest.mark.parametrize("size", [(4, 7), (50, 50)])
def test_maze_datasets_default_tokenizer_reads_our_modular_ids_and_we_score_its_own(size):
    batch, theirs = hedgerow.batch(2, *size, seed=1, ends="random"), MazeTokenizerModular()
    tokens = batch.tokens(tokenizer="modular")
    assert tokens.vocabulary == theirs.token_arr
    assert tokens.padding_id == theirs.padding_token_index
    mazes = [SolvedMaze(batch.connection_lists[i], batch.path(i)) for i in range(len(batch))]
    their_ids = [theirs.encode(theirs.to_tokens(maze)) for maze in mazes]
    assert batch.score(their_ids, tokenizer="modular").shortest.all()
    for i, maze in enumerate(mazes):
        ids = tokens.ids[i][tokens.mask[i]].tolist()
        assert sorted(ids) == sorted(their_ids[i])
        # It reads any maze back as a square one.
        read = SolvedMaze.from_tokens(theirs.decode(ids), theirs)
        assert np.array_equal(read.connection_list[:, : size[0], : size[1]], maze.connection_list)
        assert np.array_equal(read.solution, maze.solution)


def test_unshuffled_passages_are_in_maze_datasets_order():
    batch = hedgerow.batch(1, 9, seed=1)
    pairs = LatticeMaze(connection_list=batch.connection_lists[0]).as_adj_list(
        shuffle_d0=False, shuffle_d1=False
    )
    words = batch.tokens(shuffle=False).decode(0)
    assert words[1 : 4 * len(pairs) : 2] == [f"({r},{c})" for r, c in pairs.reshape(-1, 2)]
