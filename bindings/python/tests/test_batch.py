import collections
import hashlib
import pickle

import numpy as np
import pytest
from scipy.stats import chisquare

import hedgerow

FILTERED = {"seed": 7, "ends": "random", "min_length": 6, "split": "test", "percolation": 0.1}
OPTIONS = [
    *({"algorithm": algorithm} for algorithm in hedgerow.ALGORITHMS),
    {"start": (2, 2), "end": (0, 6)},
    {"ends": "random", "braid": 0.5, "rooms": 1},
    {"ends": "farthest", "difficulty": "hard"},
    {"ends": "random", "min_length": 17, "max_length": 18, "percolation": 0.1, "unique": True},
    {"ends": "random", "min_length": 12, "difficulty": "easy"},
    {"rooms": 1, "room_size": "3-4"},
]


@pytest.mark.parametrize("options", OPTIONS)
def test_every_array_agrees_with_the_maze_of_its_id(options):
    batch = hedgerow.batch(12, 6, 7, seed=1, **options)
    blocks, pixels, padded = batch.to_blocks(), batch.to_pixels(solve=True), batch.padded_paths()
    assert batch.connection_lists.dtype == bool
    for i, (held, name) in enumerate(zip(batch, batch.ids(), strict=True)):
        maze = hedgerow.load(name)
        path = maze.solve()
        assert (maze, name) == (held, batch.id(i))
        assert np.array_equal(batch.connection_lists[i], maze.connection_list())
        assert np.array_equal(blocks[i], maze.to_blocks())
        assert np.array_equal(pixels[i], maze.to_pixels(solve=True))
        assert (tuple(batch.starts[i]), tuple(batch.ends[i]), batch.lengths[i]) == (
            maze.start,
            maze.end,
            len(path) - 1,
        )
        assert np.array_equal(batch.path(i), path)
        assert np.array_equal(batch.paths[batch.path_offsets[i] : batch.path_offsets[i + 1]], path)
        assert padded[i].tolist() == path.tolist() + [[-1, -1]] * (padded.shape[1] - len(path))


def test_a_maze_depends_on_its_number_and_not_on_the_batch_or_the_threads():
    whole = hedgerow.batch(3000, 5, 6, **FILTERED)
    assert (
        whole
        == hedgerow.batch(3000, 5, 6, threads=1, **FILTERED)
        == hedgerow.batch(3000, 5, 6, threads=5, **FILTERED)
    )
    part = hedgerow.batch(10, 5, 6, first=1500, **FILTERED)
    assert part.ids() == whole.ids()[1500:1510]
    assert np.array_equal(part.tokens(length=300).ids, whole.tokens(length=300).ids[1500:1510])
    assert hedgerow.batch(1, 5, first=2**64 - 1).first == 2**64 - 1


@pytest.mark.parametrize(
    ("left_out", "digest"),
    [
        ({}, "dc3378a196080bb0"),
        ({"min_length": None}, "3904797ee96231d1"),
        ({"ends": None, "min_length": 11}, "8216f66bdfc98f75"),
    ],
)
def test_the_series_and_its_tokens_never_change(left_out, digest):
    ids = hedgerow.batch(200, 5, 6, **FILTERED | left_out).tokens().ids
    assert hashlib.sha256(ids.astype("<i4").tobytes()).hexdigest()[:16] == digest


def test_an_unfiltered_batch_is_the_command_lines(command):
    printed = command(4, 5, "--seed", 7, "--count", 3, "--format", "blocks").decode().split()
    assert "".join(maze.to_text("blocks") for maze in hedgerow.batch(3, 4, 5, seed=7)).split() == printed


def test_a_batch_without_a_seed_says_which_it_drew():
    batch = hedgerow.batch(5, 8)
    assert batch == hedgerow.batch(5, 8, seed=batch.seed) != hedgerow.batch(5, 8)


def test_the_splits_divide_all_192_small_mazes_whatever_the_seed_or_algorithm():
    def walls(split, **options):
        return {maze.tobytes() for maze in hedgerow.batch(6000, 3, split=split, **options).connection_lists}

    train, test = walls("train", seed=1, algorithm="wilson"), walls("test", seed=2, ends="random")
    assert not train & test
    assert len(train | test) == 192
    assert 8 <= len(test) <= 32


def test_random_ends_are_two_cells_and_every_pair_is_as_likely():
    batch = hedgerow.batch(9000, 2, 3, seed=1, ends="random")
    pairs = collections.Counter(zip(batch.starts @ [3, 1], batch.ends @ [3, 1], strict=True))
    assert set(pairs) == {(a, b) for a in range(6) for b in range(6) if a != b}
    assert chisquare(list(pairs.values())).pvalue > 0.001


def test_the_minimum_length_counts_moves_and_keeps_what_already_met_it():
    plain, long = hedgerow.batch(500, 8, seed=1), hedgerow.batch(500, 8, seed=1, min_length=20)
    assert plain.lengths.min() < long.lengths.min() == 20
    kept = plain.lengths >= 20
    assert np.array_equal(long.connection_lists[kept], plain.connection_lists[kept])


@pytest.mark.parametrize(("side", "least", "most"), [(15, 56, None), (15, None, 1), (34, 90, 90)])
def test_random_ends_are_chosen_to_meet_the_lengths_and_lie_all_over_the_maze(side, least, most):
    batch = hedgerow.batch(
        40, side, seed=1, ends="random", min_length=least, max_length=most, percolation=0.1
    )
    assert batch.lengths.min() == (least or 1) and batch.lengths.max() <= (most or side**2)
    for ends in (batch.starts, batch.ends):
        assert len(np.unique(ends // (side / 2), axis=0)) == 4


def test_a_unique_batch_is_the_series_without_its_repeats():
    plain, unique = hedgerow.batch(4000, 3, seed=1), hedgerow.batch(192, 3, seed=1, unique=True)
    assert list(unique) == list(dict.fromkeys(plain))
    assert hedgerow.batch(12, 3, seed=1, unique=True, first=180, threads=3).ids() == unique.ids()[180:]


def test_a_batch_of_contest_mazes_ends_where_the_goal_is_entered():
    batch = hedgerow.batch(3, 16, seed=1, contest=True)
    for i, maze in enumerate(batch):
        assert maze == hedgerow.load(batch.id(i)) and "contest" in maze.id
        assert np.isin(batch.path(i), (7, 8)).all(axis=1).tolist() == [False] * batch.lengths[i] + [True]
        assert np.array_equal(batch.to_blocks()[i], maze.to_blocks())


def test_percolation_opens_its_share_of_the_standing_walls():
    tree, loose = (hedgerow.batch(300, 10, seed=1, percolation=p).connection_lists for p in (0, 0.3))
    assert (loose >= tree).all()
    assert (loose.sum() - tree.sum()) / (300 * 81) == pytest.approx(0.3, abs=0.01)


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ((4, 4), {"min_length": 16}, "the most is 15"),
        ((4, 4), {"min_length": 15}, "the longest had 14"),
        ((1, 5), {"split": "test"}, "in the test split"),
        ((6, 6), {"difficulty": 2, "min_length": 35, "split": "test"}, "none of 100 mazes had a path of 35"),
        ((9, 9), {"difficulty": 2, "max_length": 16}, "none of 100 mazes had a path of 0 to 16"),
        ((1, 5), {"max_length": 3}, "the nearest had 4; raise max_length"),
        ((4, 4), {"min_length": 9, "max_length": 8}, "max_length must be at least 9"),
        ((2, 1), {"unique": True}, "only 1 different mazes"),
        ((9, 9), {"keys": 1}, "has no locks"),
    ],
)
def test_a_filter_that_no_maze_meets_is_an_error(size, options, cause):
    with pytest.raises(ValueError, match=cause):
        hedgerow.batch(100_000, *size, seed=1, **options)


def test_a_batch_pickles_and_may_be_empty():
    batch = hedgerow.batch(50, 5, 6, first=9, **FILTERED)
    again = pickle.loads(pickle.dumps(batch))
    assert (again, again.ids(), again[-1]) == (batch, batch.ids(), batch[49])
    empty = hedgerow.batch(0, 4)
    assert empty.connection_lists.shape == (0, 2, 4, 4)
    assert len(empty.tokens().ids) == len(empty.padded_paths()) == len(empty.score([]).valid) == 0


def test_no_seed_fails_a_batch_with_crowded_rooms():
    assert {len(maze.rooms()) for maze in hedgerow.batch(50, 6, 6, seed=1, rooms=4)} == {4}
    with pytest.raises(ValueError, match="only 4 of 5 rooms fit"):
        hedgerow.batch(1, 6, 6, seed=1, rooms=5)
