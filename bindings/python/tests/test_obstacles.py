import hashlib
import pickle

import networkx as nx
import numpy as np
import pytest

import hedgerow


@pytest.mark.parametrize(
    ("size", "least", "most"),
    [((30, 30), 111, None), ((1, 9), 3, None), ((9, 1), None, 1), ((16, 32), 20, 20), ((35, 66), 80, 90)],
)
def test_paths_are_shortest_by_networkx_and_of_the_lengths_asked_for(size, least, most):
    fields = hedgerow.obstacles(8, *size, min_length=least, max_length=most, seed=7)
    assert (fields.blocks.shape, fields.blocks.dtype) == ((8, *size), np.int8)
    for i, blocks in enumerate(fields.blocks):
        graph, path = nx.grid_2d_graph(*size), list(map(tuple, fields.path(i)))
        graph.remove_nodes_from(map(tuple, np.argwhere(blocks)))
        assert nx.is_path(graph, path) and (path[0], path[-1]) == (
            tuple(fields.starts[i]),
            tuple(fields.ends[i]),
        )
        assert nx.shortest_path_length(graph, path[0], path[-1]) == fields.lengths[i] == len(path) - 1
        assert (least or 1) <= fields.lengths[i] <= (most or blocks.size)


@pytest.mark.parametrize("density", [None, 0, 0.1, 0.3])
def test_each_block_is_a_wall_with_the_chance_asked_for(density):
    blocks, chance = (
        hedgerow.obstacles(400, 20, density=density).blocks,
        0.375 if density is None else density,
    )
    assert blocks.mean() == pytest.approx(chance, abs=0.008)
    assert (blocks[:, 1:] & blocks[:, :-1]).mean() == pytest.approx(chance**2, abs=0.008)


def test_texts_and_pixels_show_the_blocks_the_ends_and_the_path():
    fields = hedgerow.obstacles(5, 6, 11, seed=1, min_length=8)
    colours = {"#": [0, 0, 0], " ": [255] * 3, "S": [0, 255, 0], "G": [255, 0, 0], "o": [0, 0, 255]}
    for i, (text, pixels) in enumerate(
        zip(fields.to_texts(solve=True), fields.to_pixels(solve=True), strict=True)
    ):
        expected = np.array([" ", "#"])[fields.blocks[i]]
        expected[tuple(fields.path(i).T)] = ["S", *"o" * (fields.lengths[i] - 1), "G"]
        assert text.split("\n") == ["".join(line) for line in expected]
        assert fields.to_texts()[i] == text.replace("o", " ")
        assert pixels.tolist() == [[colours[symbol] for symbol in line] for line in expected]


def test_a_grid_depends_on_its_number_alone_and_the_series_never_changes():
    options = {"seed": 7, "min_length": 20, "split": "train"}
    whole = hedgerow.obstacles(300, 12, threads=1, **options)
    assert whole == hedgerow.obstacles(300, 12, threads=3, **options) == pickle.loads(pickle.dumps(whole))
    assert hedgerow.obstacles(10, 12, first=290, **options).prompts() == whole.prompts()[290:]
    assert hashlib.sha256("".join(whole.to_texts(solve=True)).encode()).hexdigest()[:16] == "c16cd8739c64fb39"


def test_the_splits_share_no_grid_and_together_hold_all_with_two_open_neighbours():
    train, test = (
        {
            blocks.tobytes()
            for blocks in hedgerow.obstacles(1500, 2, 3, seed=1, split=split, density=0.5).blocks
        }
        for split in ("train", "test")
    )
    # Of the 64 grids, 17 are the independent sets of a 2 x 3 lattice.
    assert not train & test and len(train | test) == 64 - 17
    assert len(np.unique(hedgerow.obstacles(47, 2, 3, unique=True).blocks, axis=0)) == 47


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((0,), {}, "rows must be"),
        ((1,), {}, "the most is 0"),
        ((5,), {"density": 1}, "from 0 to below 1"),
        ((5,), {"min_length": 5, "max_length": 4}, "at least 5"),
        ((100,), {"min_length": 9000, "density": 0.9}, "the longest had"),
    ],
)
def test_grids_that_cannot_be_made_are_an_error(size, options, cause):
    with pytest.raises(ValueError, match=cause):
        hedgerow.obstacles(1000, *size, **options)
