"""Python against its peers and against the command line. Run it with `make bench-python`."""

import contextlib
import io
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from learning import for_learning
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree
from timing import faster, in_units, row, seconds, table

import hedgerow

with (
    warnings.catch_warnings(),
    contextlib.redirect_stdout(io.StringIO()),
    contextlib.redirect_stderr(io.StringIO()),
):
    warnings.simplefilter("ignore")
    from maze_dataset import SolvedMaze
    from maze_dataset.generation import LatticeMazeGenerators
    from maze_dataset.tokenization import MazeTokenizer, TokenizationMode
    from mazelib.generate.BinaryTree import BinaryTree
    from mazelib.generate.Kruskal import Kruskal
    from mazelib.generate.Sidewinder import Sidewinder

COMMAND = Path(__file__).parents[1] / "target/release/hedgerow"


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True, stdout=subprocess.DEVNULL)


def scipy_maze(side: int, seed: int) -> object:
    cells = np.arange(side * side, dtype=np.int32).reshape(side, side)
    a = np.concatenate([cells[:, :-1].ravel(), cells[:-1].ravel()])
    b = np.concatenate([cells[:, 1:].ravel(), cells[1:].ravel()])
    weights = np.random.default_rng(seed).random(len(a)) + 1
    return minimum_spanning_tree(csr_array((weights, (a, b)), shape=(cells.size, cells.size)))


def their_solved_maze() -> Any:
    maze = LatticeMazeGenerators.gen_kruskal(np.array([16, 16]))
    return SolvedMaze.from_lattice_maze(maze, maze.generate_random_path())


def our_solved_mazes(count: int, seed: int) -> object:
    batch = hedgerow.batch(count, 16, 16, seed=seed, ends="random")
    return batch.connection_lists, batch.paths, batch.path_offsets


def against_peers() -> None:
    table("Python")
    ours = seconds(lambda n: our_solved_mazes(100_000, n)) / 100_000
    theirs = seconds(lambda _: [their_solved_maze() for _ in range(100)]) / 100
    faster("a solved 16² maze with random ends, in a batch", ours, "maze-dataset", theirs, 500)

    batch, solved = hedgerow.batch(20_000, 16, 16, seed=1), their_solved_maze()
    tokenizer = MazeTokenizer(tokenization_mode=TokenizationMode.AOTP_UT_uniform, max_grid_size=16)
    theirs = seconds(lambda _: tokenizer.encode(solved.as_tokens(tokenizer)))
    faster("its tokens", seconds(lambda _: batch.tokens()) / len(batch), "maze-dataset", theirs, 2)

    ours = seconds(lambda n: hedgerow.generate(1024, seed=n))
    faster("one 1024² maze", ours, "scipy's spanning tree", seconds(lambda n: scipy_maze(1024, n)), 50)

    small = {
        "scipy's spanning tree": seconds(lambda n: scipy_maze(16, n)),
        "maze-dataset's Kruskal": seconds(lambda _: LatticeMazeGenerators.gen_kruskal(np.array([16, 16]))),
        "mazelib's Kruskal": seconds(lambda _: Kruskal(16, 16).generate()),
        "mazelib's binary tree": seconds(lambda _: BinaryTree(16, 16).generate()),
        "mazelib's sidewinder": seconds(lambda _: Sidewinder(16, 16).generate()),
    }
    peer = min(small, key=small.__getitem__)
    faster(
        "one 16² maze, as an array",
        seconds(lambda n: hedgerow.generate(16, seed=n).to_blocks()),
        peer,
        small[peer],
        10,
    )

    ours = seconds(lambda _: run(sys.executable, "-c", "import hedgerow; hedgerow.generate(1).to_blocks()"))
    faster(
        "importing, up to a first array",
        ours,
        "numpy",
        seconds(lambda _: run(sys.executable, "-c", "import numpy")),
        1 / 1.2,
    )


def against_the_command_line(folder: Path) -> None:
    stored, picture = folder / "big.maze", folder / "big.png"

    def compare(what: str, work: Callable[[int], object], *arguments: object) -> None:
        ours, theirs = seconds(work), seconds(lambda _: run(COMMAND, *arguments, "--quiet"))
        faster(what, ours, "the command line", theirs, 1 / 1.2)

    compare(
        "8192² to .maze",
        lambda _: hedgerow.generate(8192, seed=1).save(stored),
        8192,
        "--seed=1",
        "-o",
        stored,
    )
    compare(
        "that file to PNG",
        lambda _: hedgerow.load(stored).save(picture, cell=1, wall=1),
        "draw",
        stored,
        "--cell=1",
        "--wall=1",
        "-o",
        picture,
    )
    compare("solving that file", lambda _: hedgerow.load(stored).solve(), "solve", stored)


def first_time(work: Callable[[Any], object], given: object) -> float:
    """The least of five times. Results are kept, or only small ones would reuse mapped memory."""
    times, results = [], []
    for _ in range(5):
        start = time.perf_counter()
        results.append(work(given))
        times.append(time.perf_counter() - start)
    return min(times)


def growth(what: str, prepare: Callable[[int], Any], work: Callable[[Any], object]) -> None:
    """Times `work` on `prepare(1)` and on `prepare(10)`, which has ten times the cells."""
    small, large = prepare(1), prepare(10)
    before, after = first_time(work, small), first_time(work, large)
    row(
        what,
        in_units(after),
        f"a tenth of it, {in_units(before)}",
        f"{after / before:.1f}× the time",
        "at most 15×",
        after <= 15 * before,
    )


def peak_bytes(code: str) -> int:
    """How far `code` raises the peak memory of a fresh Python."""
    peak = "int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    program = f"import hedgerow, numpy; before = {peak}; {code}; print({peak} - before)"
    return 1024 * int(subprocess.check_output([sys.executable, "-c", program]))


def at_ten_times_the_cells() -> None:
    table("Python, at ten times the cells")

    def loops(scale: int) -> hedgerow.Maze:
        return hedgerow.generate(301 * scale, 1013, seed=1, percolation=0.2)

    def mazes(scale: int) -> hedgerow.Batch:
        return hedgerow.batch(3001 * scale, 7, 29, seed=1, ends="random", percolation=0.1)

    growth("batch: 30,010 of 7 × 29, with loops", int, mazes)
    growth("batch: 101 of 3 × 10,010", int, lambda scale: hedgerow.batch(101, 3, 1001 * scale))
    growth("batch: 500,000 of 2 × 3", int, lambda scale: hedgerow.batch(50_000 * scale, 2, 3))
    growth(
        "batch: 5,000 of 11 × 13, test split, 30 moves",
        int,
        lambda scale: hedgerow.batch(500 * scale, 11, 13, split="test", min_length=30),
    )
    growth("tokens of the first batch", mazes, hedgerow.Batch.tokens)
    growth("its pixels", mazes, lambda batch: batch.to_pixels(solve=True))
    growth("its ids", mazes, hedgerow.Batch.ids)
    growth(
        "scoring its tokens",
        lambda scale: (batch := mazes(scale), batch.tokens().ids),
        lambda given: given[0].score(given[1]),
    )
    growth("3010 × 1013 with loops, to blocks", loops, hedgerow.Maze.to_blocks)
    growth("to a connection list", loops, hedgerow.Maze.connection_list)
    growth("to edges", loops, hedgerow.Maze.edges)
    growth("from blocks", lambda scale: loops(scale).to_blocks(), hedgerow.from_blocks)
    growth("from pixels", lambda scale: loops(scale).to_pixels(), hedgerow.from_pixels)
    growth(
        "from a connection list", lambda scale: loops(scale).connection_list(), hedgerow.from_connection_list
    )
    growth(
        "from edges",
        lambda scale: (loops(scale).edges(), 301 * scale, 1013),
        lambda given: hedgerow.from_edges(*given),
    )

    small, large = (peak_bytes(f"hedgerow.batch({count}, 7, 29).tokens()") for count in (10_000, 100_000))
    sizes = f"{large >> 20} MiB", f"a tenth of it, {small >> 20} MiB", f"{large / small:.1f}× the memory"
    row("tokens of 100,000 of 7 × 29", *sizes, "at most 11×", large <= 11 * small)


if __name__ == "__main__":
    against_peers()
    for_learning()
    with tempfile.TemporaryDirectory() as scratch:
        against_the_command_line(Path(scratch))
    at_ten_times_the_cells()
