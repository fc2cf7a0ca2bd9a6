"""How the time and memory of Python's batches and arrays grow, at ten times the cells."""

import os
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from timing import FRESH_PAGES, attempt, in_units, row, scaled, seconds, table

import hedgerow

# glibc gives the small arrays memory that is mapped already, whatever its thresholds. With this it keeps
# the memory of the large ones too, so that neither size pays for fresh pages.
KEPT_PAGES = {"MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(1 << 32), "MALLOC_ARENA_MAX": "1"}


def growth(what: str, prepare: Callable[[int], Any], work: Callable[[Any], object]) -> None:
    """Times `work` on `prepare(1)` and on `prepare(10)`, which has ten times the cells."""
    with attempt(what):
        small, large = prepare(1), prepare(10)
        before, after = seconds(lambda _: work(small)), seconds(lambda _: work(large))
        against = f"a tenth of it, {in_units(before)}"
        row(what, in_units(after), against, after / before, "at most 15×", after <= 15 * before)


def peak_bytes(code: str) -> int:
    """How far `code` raises the peak memory of a fresh Python."""
    peak = "int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    program = f"import hedgerow, numpy; before = {peak}; {code}; print({peak} - before)"
    others = {name: value for name, value in os.environ.items() if name not in KEPT_PAGES}
    return 1024 * int(subprocess.check_output([sys.executable, "-c", program], env=others | FRESH_PAGES))


def memory_growth(what: str, code: Callable[[int], str]) -> None:
    with attempt(what):
        small, large = peak_bytes(code(1)), peak_bytes(code(10))
        against = f"a tenth of it, {small >> 20} MiB"
        row(what, f"{large >> 20} MiB", against, large / small, "at most 11×", large <= 11 * small)


def batches() -> None:
    def mazes(scale: int) -> hedgerow.Batch:
        return hedgerow.batch(scaled(3001) * scale, 7, 29, seed=1, ends="random", percolation=0.1)

    def fields(scale: int) -> hedgerow.Obstacles:
        return hedgerow.obstacles(scaled(1001) * scale, 23, 31, seed=1, min_length=40)

    def environments(scale: int) -> tuple[Any, Any]:
        count = scaled(1001) * scale
        envs = gymnasium.make_vec("hedgerow.gym:Hedgerow/Maze-v0", num_envs=count, rows=15, threads=1)
        envs.reset(seed=1)
        return envs, np.random.default_rng(1).integers(4, size=count)

    growth("batch: 30,010 of 7 × 29, with loops", int, mazes)
    growth("its tokens", mazes, hedgerow.Batch.tokens)
    growth("its pixels", mazes, lambda batch: batch.to_pixels(solve=True))
    growth("its ids", mazes, hedgerow.Batch.ids)
    growth("its moves", mazes, hedgerow.Batch.moves)
    growth("its prompts", mazes, hedgerow.Batch.prompts)
    answers: dict[str, Callable[[hedgerow.Batch], Any]] = {
        "tokens": lambda batch: batch.tokens().ids,
        "moves": hedgerow.Batch.moves,
    }
    for name, answer in answers.items():

        def answered(scale: int, answer: Callable[[hedgerow.Batch], Any] = answer) -> tuple[Any, Any]:
            return (batch := mazes(scale)), answer(batch)

        growth(f"scoring its {name}", answered, lambda given: given[0].score(given[1]))
    growth("batch: 101 of 3 × 10,010", int, lambda scale: hedgerow.batch(101, 3, scaled(1001) * scale))
    growth("batch: 200,000 of 2 × 3", int, lambda scale: hedgerow.batch(scaled(20_000) * scale, 2, 3))
    growth(
        "batch: 5,000 of 11 × 13, test split, unique, 30 moves",
        int,
        lambda scale: hedgerow.batch(scaled(500) * scale, 11, 13, split="test", unique=True, min_length=30),
    )
    growth("obstacles: 10,010 of 23 × 31, 40 moves", int, fields)
    growth("their prompts", fields, hedgerow.Obstacles.prompts)
    growth("a step of 10,010 environments", environments, lambda given: given[0].step(given[1]))
    memory_growth(
        "tokens of 100,000 of 7 × 29",
        lambda scale: f"hedgerow.batch({scaled(10_000) * scale}, 7, 29).tokens()",
    )
    memory_growth(
        "obstacles: 100,000 of 23 × 31",
        lambda scale: f"hedgerow.obstacles({scaled(10_000) * scale}, 23, 31).blocks",
    )


def conversions() -> None:
    def loops(scale: int) -> hedgerow.Maze:
        return hedgerow.generate(scaled(301) * scale, 1013, seed=1, percolation=0.2)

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
        lambda scale: (loops(scale).edges(), scaled(301) * scale, 1013),
        lambda given: hedgerow.from_edges(*given),
    )


if __name__ == "__main__":
    if not KEPT_PAGES.items() <= os.environ.items():
        os.execve(sys.executable, [sys.executable, *sys.argv], os.environ | KEPT_PAGES)
    table("Python, at ten times the cells")
    batches()
    conversions()
