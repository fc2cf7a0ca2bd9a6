"""Python against its peers and against the command line."""

import contextlib
import io
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import minimum_spanning_tree
from timing import attempt, faster, scaled, seconds, table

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
    ours = seconds(lambda n: our_solved_mazes(scaled(100_000), n)) / scaled(100_000)
    theirs = seconds(lambda _: [their_solved_maze() for _ in range(scaled(100))]) / scaled(100)
    faster("a solved 16² maze with random ends, in a batch", ours, "maze-dataset", theirs, 500)

    batch, solved = hedgerow.batch(scaled(20_000), 16, 16, seed=1), their_solved_maze()
    tokenizer = MazeTokenizer(tokenization_mode=TokenizationMode.AOTP_UT_uniform, max_grid_size=16)
    theirs = seconds(lambda _: tokenizer.encode(solved.as_tokens(tokenizer)))
    faster("its tokens", seconds(lambda _: batch.tokens()) / len(batch), "maze-dataset", theirs, 2)

    ours = seconds(lambda n: hedgerow.generate(scaled(1024), seed=n))
    faster(
        "one 1024² maze", ours, "scipy's spanning tree", seconds(lambda n: scipy_maze(scaled(1024), n)), 50
    )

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
        lambda _: hedgerow.generate(scaled(8192), seed=1).save(stored),
        scaled(8192),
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


if __name__ == "__main__":
    table("Python")
    with attempt("Python against its peers"):
        against_peers()
    with tempfile.TemporaryDirectory() as scratch:
        against_the_command_line(Path(scratch))
