import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import shortest_path

import hedgerow

SIZES = [(1, 1), (1, 40), (33, 1), (4, 8), (7, 13), (300, 301)]


@pytest.mark.parametrize(("rows", "cols"), SIZES)
def test_each_layout_agrees_with_the_text_and_reads_back(rows, cols):
    maze = hedgerow.generate(rows, cols, seed=1, percolation=0.1)
    walls = np.array([list(line) for line in maze.to_text("blocks").splitlines()]) == "#"
    assert maze.to_blocks().dtype == np.int8
    assert np.array_equal(maze.to_blocks(), walls)
    assert np.array_equal(maze.connection_list(), [~walls[2::2, 1::2], ~walls[1::2, 2::2]])
    assert np.array_equal(maze.to_pixels().any(axis=2), ~walls)
    assert hedgerow.from_blocks(maze.to_blocks()) == maze
    assert hedgerow.from_connection_list(maze.connection_list()) == maze
    assert hedgerow.from_pixels(maze.to_pixels(solve=True)) == maze
    assert hedgerow.from_edges(maze.edges()[::-1, ::-1], rows, cols) == maze


def test_scipy_takes_the_edges():
    maze = hedgerow.generate(11, 17, seed=2, braid=0.5)
    edges = maze.edges()
    graph = coo_array((np.ones(len(edges)), edges.T), shape=(187, 187)).tocsr()
    assert np.array_equal(shortest_path(graph, directed=False, indices=0), maze.distances().ravel())


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", "i2", ">u2", "i4", "u4", ">i8", "u8"])
def test_any_integer_type_order_or_stride_is_taken(dtype):
    maze = hedgerow.generate(5, 8, seed=1)
    layouts = [
        (hedgerow.from_blocks, maze.to_blocks()),
        (hedgerow.from_connection_list, maze.connection_list()),
    ]
    for read, array in layouts:
        array = array.astype(dtype)
        unaligned = np.frombuffer(b"\0" + array.tobytes(), dtype, offset=1).reshape(array.shape)
        strided, backward = array.repeat(3, axis=-1)[..., ::3], array[::-1].copy()[::-1]
        for form in (array, np.asfortranarray(array), strided, backward, unaligned, array.tolist()):
            assert read(form) == maze


def test_masks_windows_ends_and_levels_read_back():
    masked = hedgerow.generate(9, seed=1, mask=np.tri(9, dtype=bool))
    assert hedgerow.from_blocks(masked.to_blocks()) == masked
    blocks = hedgerow.window(99, seed=1, top=9, left=9, height=9, width=9).to_blocks()
    assert np.array_equal(hedgerow.from_blocks(blocks).to_blocks(), blocks)
    moved = hedgerow.generate(9, seed=1, start=(7, 2), end=(0, 5))
    assert hedgerow.from_pixels(moved.to_pixels()) == moved
    assert hedgerow.from_blocks(moved.to_blocks(), start=(7, 2), end=(0, 5)) == moved
    tall = hedgerow.generate(5, 6, seed=1, shape="hex", levels=3)
    assert hedgerow.from_edges(tall.edges(), 5, 6, shape="hex", levels=3) == tall


def test_two_gaps_in_the_outer_wall_are_the_ends():
    blocks = hedgerow.generate(5, 6, seed=1).to_blocks()
    blocks[7, -1] = blocks[-1, 3] = 0
    maze = hedgerow.from_blocks(blocks)
    assert (maze.start, maze.end) == ((3, 5), (4, 1))


@pytest.mark.parametrize("gaps", range(5))
def test_blocks_come_back_with_their_gaps_and_rooms(gaps):
    blocks = hedgerow.generate(9, 9, seed=1, rooms=2).to_blocks()
    for gap in [(1, 0), (7, -1), (0, 5), (-1, 3)][:gaps]:
        blocks[gap] = 0
    assert np.array_equal(hedgerow.from_blocks(blocks).to_blocks(), blocks)


def test_a_grid_that_is_not_cells_and_walls_is_refused_and_not_misread():
    diagonal = np.ones((5, 5), int)
    diagonal[1, 1:3] = diagonal[2, 2] = diagonal[3, 2:4] = 0
    for grid in (diagonal, 1 - hedgerow.generate(4, seed=1).to_blocks()):
        with pytest.raises(ValueError, match="does not fit cells"):
            hedgerow.from_blocks(grid)
    assert hedgerow.solve(diagonal, start=(1, 1), end=(3, 3)).steps == 4


def test_tiles_repeat_the_entries_of_every_array():
    def widened(array):
        return array.repeat([2, 3] * 4 + [2], axis=-2).repeat([2, 3] * 6 + [2], axis=-1)

    batch = hedgerow.batch(3, 4, 6, seed=7)
    for mazes in [batch, batch[1]]:
        walls = widened(mazes.to_blocks())
        assert np.array_equal(mazes.to_blocks(tiles=(3, 2)), walls)
        assert np.array_equal(mazes.to_pixels(solve=True, tiles="3,2").sum(axis=-1) == 0, walls)
        with pytest.raises(ValueError, match="tiles must be"):
            mazes.to_blocks(tiles=(0, 1))
    assert batch[1].to_text("csv", tiles=3) == batch[1].to_text("csv", tiles=(3, 1))
