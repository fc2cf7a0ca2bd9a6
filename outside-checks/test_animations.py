"""GIFs, as Pillow plays them."""

import json
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageSequence
from scipy import ndimage

WALL, HERE, HELD, ENTERED = (24, 32, 28), (232, 54, 143), (255, 207, 77), (179, 215, 250)
CENTRES = np.s_[14::24, 14::24]


def frames(name="maze.gif"):
    return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(Image.open(name))]


def has(picture, colour):
    return (picture == colour).all(axis=-1)


def test_in_kruskals_gif_cells_share_a_colour_once_they_are_joined(hedgerow):
    hedgerow("5 --seed 7 --no-marks --no-legend --duration 4 -o maze.gif")
    delays = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open("maze.gif"))]
    assert len(delays) == 42 and sum(delays[:-1]) == 4000
    counts = []
    for picture in frames()[:-1]:
        regions = ndimage.label(~has(picture, WALL) & ~has(picture, HERE))[0][:124][CENTRES]
        shades = picture[CENTRES].astype(int) @ [1 << 16, 1 << 8, 1]
        for axis in [0, 1]:
            assert np.array_equal(np.diff(regions, axis=axis) == 0, np.diff(shades, axis=axis) == 0)
        counts.append(len(np.unique(regions)))
    assert counts == sorted(counts, reverse=True) and set(counts) == set(range(1, 26))


def test_a_solvers_gif_spreads_over_the_cells_that_it_visits(hedgerow):
    hedgerow("8 --seed 7 --no-marks --no-legend --solve=astar -o maze.gif -o maze.maze")
    visited = json.loads(hedgerow("solve maze.maze --method astar --json").stdout)["visited"]
    cells = [picture[CENTRES] for picture in frames()[:-1]]
    assert [(has(now, ENTERED) | has(now, HERE)).sum() for now in cells] == list(range(visited + 1))
    assert all(has(before, HELD)[has(now, HERE)].all() for before, now in pairwise(cells[1:]))


@pytest.mark.parametrize(
    "recipe",
    [
        "6 --algorithm division",
        "6 --rooms 1 --braid 1",
        "6 --weave 1",
        "4 --levels 3",
        "4 --shape circle",
        "5 --shape hex --rooms 1",
    ],
)
def test_the_walls_that_the_steps_leave_are_those_of_the_finished_picture(hedgerow, recipe):
    hedgerow(f"{recipe} --seed 7 --no-marks --no-legend -o maze.gif")
    first, *_, stepped, finished = frames()
    walls, late = has(finished, WALL), has(stepped, WALL) | has(stepped, HERE) & has(finished, WALL)
    assert np.array_equal(late, walls) and not np.array_equal(has(first, WALL), walls)


def test_division_begins_with_an_empty_room(hedgerow):
    hedgerow("6 --algorithm division --no-marks --no-legend -o maze.gif")
    assert (frames()[0][4:-4, 4:-4] == 255).all()


def test_the_counter_changes_with_each_step_and_a_slow_gif_has_captions(hedgerow):
    hedgerow("4 20 --seed 7 --solve -o maze.gif")
    hedgerow("4 20 --seed 7 --solve --duration 60 -o slow.gif")
    feet = [picture[100:].tobytes() for picture in frames()]
    assert len(set(feet)) == len(feet) and Image.open("slow.gif").height > Image.open("maze.gif").height
