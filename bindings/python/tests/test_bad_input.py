import contextlib
import errno
import os
import re
from pathlib import Path

import numpy as np
import pytest

import hedgerow

MAZE = hedgerow.generate(4, seed=1)
HEXES = hedgerow.generate(4, seed=1, shape="hex")
BATCH = hedgerow.batch(2, 4, seed=1)


@pytest.mark.parametrize(
    ("kind", "call", "arguments"),
    [
        (ValueError, lambda: hedgerow.generate(0), [0]),
        (ValueError, lambda: hedgerow.generate(3, -2), [3, -2]),
        (ValueError, lambda: hedgerow.generate(2.5), [2.5]),
        (ValueError, lambda: hedgerow.generate(10**30), [10**30]),
        (ValueError, lambda: hedgerow.generate(3, algorithm="guess"), [3, "--algorithm=guess"]),
        (ValueError, lambda: hedgerow.generate(3, braid=1.5), [3, "--braid=1.5"]),
        (ValueError, lambda: hedgerow.generate(3, start=(3, 0)), [3, "--start=3,0"]),
        (ValueError, lambda: hedgerow.generate(3, start=(-1, 0)), [3, "--start=-1,0"]),
        (ValueError, lambda: hedgerow.load("h1-3x3-7-zzzz"), ["draw", "h1-3x3-7-zzzz"]),
        (ValueError, lambda: MAZE.solve("luck"), ["solve", MAZE.id, "--method=luck"]),
        (ValueError, lambda: MAZE.save("a.doc"), [4, "-o", "a.doc"]),
        (ValueError, lambda: MAZE.save("a.csv", theme="night"), [4, "-o", "a.csv", "--theme=night"]),
        (ValueError, lambda: HEXES.to_text("csv"), ["draw", HEXES.id, "--format=csv"]),
        (FileNotFoundError, lambda: hedgerow.load("none.txt"), ["draw", "none.txt"]),
        (FileNotFoundError, lambda: MAZE.save("none/a.png"), [4, "-o", "none/a.png"]),
        (MemoryError, lambda: hedgerow.generate(10**6, shape="hex"), [10**6, "--shape=hex", "-o", "a.maze"]),
    ],
)
def test_the_wording_is_the_command_lines_with_keywords_for_flags(kind, call, arguments, command):
    with pytest.raises(kind) as raised:
        call()
    said = re.sub(r"-o maze\.(\w+)", r'format="\1"', command(*arguments, status=2)).replace("--", "")
    assert f"error: {raised.value}\n" == said
    assert not os.listdir()


@pytest.mark.parametrize(
    ("kind", "cause", "call"),
    [
        (TypeError, "unexpected keyword argument 'sead'", lambda: hedgerow.generate(3, sead=1)),
        (TypeError, "unexpected keyword argument 'theme'", lambda: hedgerow.solve(MAZE, theme="night")),
        (TypeError, "seed must be a whole number or text", lambda: hedgerow.generate(3, seed=1.5)),
        (TypeError, "braid: expected", lambda: hedgerow.generate(3, braid={})),
        (TypeError, "integers or bools", lambda: hedgerow.from_blocks(np.ones((3, 3)))),
        (ValueError, "from 0 to 1, not 255", lambda: hedgerow.from_blocks(np.full((3, 3), 255))),
        (ValueError, "must have the shape", lambda: hedgerow.from_blocks(np.ones((4, 4), int))),
        (
            ValueError,
            "leads out of the maze",
            lambda: hedgerow.from_connection_list(np.ones((2, 3, 3), bool)),
        ),
        (ValueError, "not pure", lambda: hedgerow.from_pixels(MAZE.to_pixels() // 2)),
        (ValueError, "not neighbours", lambda: hedgerow.from_edges([[2, 3]], 3)),
        (ValueError, "outside the maze", lambda: hedgerow.from_edges([[8, 9]], 3)),
        (ValueError, "in pieces", lambda: hedgerow.spanning_tree([[0, 4 * 10**9]])),
        (ValueError, "is binary", lambda: MAZE.to_text("png")),
        (ValueError, "has no start", lambda: MAZE.window(1, 1, 2, 2).solve()),
        (ValueError, "one level of squares", HEXES.connection_list),
        (ValueError, "not the hex shape", lambda: hedgerow.batch(1, 4, shape="hex")),
        (ValueError, "leave out a mask", lambda: hedgerow.batch(1, 9, word="A")),
        (ValueError, "leave out one option", lambda: hedgerow.batch(1, 4, ends="random", start=(0, 0))),
        (ValueError, "one of train, test", lambda: hedgerow.batch(1, 4, split="dev")),
        (ValueError, "numbered up to", lambda: hedgerow.batch(2, 4, first=2**64 - 1)),
        (ValueError, "the longest sequence", lambda: BATCH.tokens(length=5)),
        (ValueError, "2 mazes, and 1 predictions", lambda: BATCH.score([[]])),
        (IndexError, "there are 2 mazes", lambda: BATCH.path(2)),
        (ValueError, "there are 3 elements", lambda: hedgerow.DisjointSets(3).find(-1)),
        (MemoryError, "the limit is 8.0 GiB", lambda: hedgerow.batch(10**12, 16)),
        (
            MemoryError,
            "the limit is 8.0 GiB",
            lambda: hedgerow.from_blocks(np.broadcast_to(1, (10**6 + 1,) * 2)),
        ),
    ],
)
def test_the_message_names_the_cause(kind, cause, call):
    with pytest.raises(kind, match=cause):
        call()


ODD_VALUES = [
    *(None, True, 0, 1, -1, 2**63, 2**64 - 1, 2**64, 0.5, float("nan"), 1j, np.longdouble(1), object()),
    *(
        "",
        "x",
        "\0",
        "\ud800",
        "\n",
        b"",
        b"\x89PNG",
        (),
        (0, 0),
        (2**31, 0),
        (0,) * 9,
        [[]],
        [[0], [0, 1]],
        {},
    ),
    *(
        np.zeros(shape, int)
        for shape in [(), (0,), (0, 2), (1, 2), (2, 0), (2, 0, 0), (2, 1, 2), (3, 3), (3, 3, 3)]
    ),
]
RECIPE = dict.fromkeys(
    [
        "seed",
        "algorithm",
        "shape",
        "mask",
        "word",
        "levels",
        "rooms",
        "weave",
        "braid",
        "start",
        "ends",
        "window",
        "threads",
    ]
)
STYLE = dict.fromkeys(["solve", "cell", "wall", "theme", "title", "background", "cell_size"])


@pytest.mark.parametrize(
    ("function", "good"),
    [
        (hedgerow.generate, {"rows": 4, "cols": 4, **RECIPE}),
        (hedgerow.batch, {"count": 2, "rows": 3, "first": 0, "min_length": 0, "split": None, **RECIPE}),
        (hedgerow.batch, {"count": 2, "rows": 3, "ends": "random", "max_length": None, "unique": None}),
        (hedgerow.obstacles, {"count": 2, "rows": 3, "cols": 3, "density": None, "seed": 1, "first": 0}),
        (hedgerow.window, {"rows": 9, "top": 0, "left": 0, "height": 2, "width": 2}),
        (hedgerow.from_blocks, {"array": MAZE.to_blocks(), "start": None}),
        (hedgerow.from_pixels, {"array": None}),
        (hedgerow.from_connection_list, {"array": None}),
        (hedgerow.from_edges, {"edges": [], "rows": 2, "cols": 2, "levels": 1, "shape": "hex"}),
        (hedgerow.spanning_tree, {"edges": [[0, 1]], "nodes": None, "seed": 1, "weights": None}),
        (hedgerow.load, {"source": MAZE.to_blocks(), "start": None, "walls": None, "window": None}),
        (hedgerow.solve, {"source": MAZE, "method": None, "end": None, "output": None}),
        (hedgerow.book_from, {"path": "a.pdf", "puzzles": [MAZE], "per_page": None}),
        (hedgerow.DisjointSets, {"n": 1}),
        (hedgerow.DisjointSets(2).union, {"a": 0, "b": 1}),
        (hedgerow.World(3).is_open, {"a": (0, 0), "b": (0, 1)}),
        (MAZE.save, {"path": "a.svg", "format": None, **STYLE}),
        (MAZE.spots, {"count": 1}),
        (MAZE.distances, {"start": None}),
        (BATCH.path, {"i": 0}),
        (BATCH.tokens, {"length": None, "pad": "left"}),
        (BATCH.score, {"predictions": None}),
    ],
)
def test_no_odd_value_gives_a_panic_or_another_exception(function, good):
    refused = len(good) * len(ODD_VALUES)
    for name in good:
        for value in ODD_VALUES:
            with contextlib.suppress(ValueError, TypeError, OSError, MemoryError):
                function(**good | {name: value})
                refused -= 1
    assert refused > len(good)


def test_an_os_error_has_its_number():
    with pytest.raises(OSError, match="os error") as raised:
        MAZE.save("/dev/full", format="ascii")
    assert raised.value.errno == errno.ENOSPC


def test_a_failed_save_leaves_the_old_file():
    Path("a.csv").write_text("old")
    with pytest.raises(ValueError, match="csv"):
        HEXES.save("a.csv")
    assert (os.listdir(), Path("a.csv").read_text()) == (["a.csv"], "old")


def test_an_output_that_is_an_input_is_refused():
    MAZE.save("a.png")
    before = Path("a.png").read_bytes()
    for call in (
        lambda: hedgerow.draw("a.png", "./a.png", solve=True),
        lambda: hedgerow.solve(Path("a.png"), output=["b.svg", "a.png"]),
        lambda: hedgerow.write("a.png", 20, mask="a.png"),
    ):
        with pytest.raises(ValueError, match="also an input"):
            call()
    assert (os.listdir(), Path("a.png").read_bytes()) == (["a.png"], before)
