"""Times every feature through Rust, the command line, C, Python and JavaScript, on one thread.

Each interface runs a feature in a process of its own, so that peak memory is that job's. A driver
takes four arguments for each job: its action, a format, solver or file, its recipe and its style.
Words on this program's own command line choose the features whose names have them.
"""

import functools
import math
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from jobs import Feature, files, flags, making, solving
from timing import FAILED, FRESH_PAGES, IS_SMOKE_TEST

HEDGEROW = "target/release/hedgerow"
DRIVERS = {
    "Rust": ["target/benches/release/feature"],
    "C": ["target/release/c-driver"],
    "Python": [sys.executable, "benches/features/driver.py"],
    # V8 optimises in the background, and a job's few runs may be over before it has.
    "JavaScript": ["node", "--no-liftoff", "web/bench/feature.js"],
}
# The most that each may take, as a multiple of Rust's time.
LIMITS = {"command line": 1.2, "C": 1.1, "Python": 1.2, "JavaScript": 2.5}
NOT_IN_C = ["stats", "compare"]
SMALL = 37 * 53
MOST_SECONDS = 20


class Run(NamedTuple):
    """All is NaN if the command failed."""

    printed: list[float]
    seconds: float
    mebibytes: float


def run(command: list[str], numbers: int = 0, environment: dict[str, str] | None = None) -> Run:
    """Runs a command that prints this many numbers, or else anything."""
    began = time.perf_counter()
    done = subprocess.run(
        ["time", "-f", "%M", "timeout", str(MOST_SECONDS), *command],
        stdout=subprocess.PIPE if numbers else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | {"RAYON_NUM_THREADS": "1"} | (environment or {}),
        text=True,
        check=False,
    )
    taken = time.perf_counter() - began
    if done.returncode:
        print(f"{command}: {done.stderr}", file=sys.stderr)
        return Run([math.nan] * numbers, math.nan, math.nan)
    return Run(
        [float(word) for word in (done.stdout or "").split()], taken, int(done.stderr.split()[-1]) / 1024
    )


@functools.cache
def harness() -> float:
    """The seconds that running any command this way takes."""
    return min(run(["true"]).seconds for _ in range(20))


def argument(feature: Feature, cells: int, folder: Path) -> str:
    """For a reader, this writes the file."""
    if feature.action != "read":
        return feature.argument
    path = folder / f"{cells}-{feature.argument}"
    if not path.exists():
        run(
            [
                HEDGEROW,
                *flags(f"{feature.recipe(cells)} {feature.style} format={feature.argument} output={path}"),
            ]
        )
    return str(path)


def job(feature: Feature, cells: int, folder: Path, action: str = "") -> list[str]:
    return [action or feature.action, argument(feature, cells, folder), feature.recipe(cells), feature.style]


def command(feature: Feature, cells: int, folder: Path) -> Run:
    """The quickest run of the command line, which is repeated as the drivers repeat a job."""
    words = flags(feature.recipe(cells))
    if feature.action == "read":
        words = ["draw", argument(feature, cells, folder), "--format=maze"]
    elif feature.action in ("make", "write"):
        words += flags(f"{feature.style} format={feature.argument or 'maze'}")
    else:
        made = subprocess.run([HEDGEROW, *words, "--format=maze"], capture_output=True, check=False)
        source = b"".join(made.stderr.split()[1:2]).decode()
        verb = "check" if feature.action == "stats" else feature.action
        words = [verb, source, *([f"--method={feature.argument}"] if feature.argument else [])]
    runs: list[Run] = []
    while len(runs) < 2 or sum(done.seconds for done in runs) < 0.03:
        runs.append(run([HEDGEROW, *words, "--quiet"]))
    return min(runs, key=lambda done: done.seconds)


def measure(feature: Feature, sizes: list[int], interface: str, folder: Path) -> Run | None:
    """What it prints is the seconds at each size. There is nothing if the interface lacks the feature."""
    if interface == "C" and feature.action in NOT_IN_C:
        return None
    if interface in DRIVERS:
        return run(DRIVERS[interface] + [word for cells in sizes for word in job(feature, cells, folder)], 2)
    runs = [command(feature, cells, folder) for cells in sizes]
    return runs[-1]._replace(printed=[done.seconds - harness() for done in runs])


def ratio(value: float, limit: float) -> str:
    return FAILED if math.isnan(value) else f"**{value:.2f}×**" if value > limit else f"{value:.2f}×"


def row(feature: Feature, folder: Path, idle: float) -> list[str]:
    def in_rust(cells: int, action: str = "", environment: dict[str, str] | None = None) -> Run:
        return run(DRIVERS["Rust"] + job(feature, cells, folder, action), 1, environment)

    cells = min(feature.cells, 10 * SMALL) if IS_SMOKE_TEST else feature.cells
    runs = {name: measure(feature, [SMALL, cells], name, folder) for name in ["Rust", *LIMITS]}
    times = {name: done.printed[1] for name, done in runs.items() if done}
    # JavaScript can only return a whole file, so it is compared with Rust doing the same.
    bases = {"JavaScript": in_rust(cells, "bytes").printed[0]} if feature.action == "write" else {}
    tenth, whole = (in_rust(size, environment=FRESH_PAGES) for size in (cells // 10, cells))
    return [
        feature.name,
        " / ".join(f"{done.printed[0] * 1e3:.2f}" if done else "–" for done in runs.values()),
        f"{cells:,}",
        f"{times['Rust'] * 1e3:.2f}",
        *(
            ratio(times[name] / bases.get(name, times["Rust"]), limit) if name in times else "–"
            for name, limit in LIMITS.items()
        ),
        " / ".join(f"{done.mebibytes:.0f}" if done else "–" for done in runs.values()),
        ratio(whole.printed[0] / tenth.printed[0], 15),
        ratio(max(whole.mebibytes - idle, 1) / max(tenth.mebibytes - idle, 1), 11),
    ]


def main() -> None:
    ratios = [f"{name} ÷ Rust" for name in LIMITS]
    columns = ["small, ms", "cells", "Rust, ms", *ratios, "peak MiB", "time at 10×", "memory at 10×"]
    print("\n### Every feature through every interface\n")
    print(f"| | {' | '.join(columns)} |\n|---{'|--:' * len(columns)}|")
    with tempfile.TemporaryDirectory() as name:
        folder, mask = Path(name), f"{name}/lines.png"
        run([HEDGEROW, "6", "--seed", "1", "--cell", "40", "--wall", "2", "--no-marks", "-o", mask])
        idle = run(DRIVERS["Rust"] + job(Feature("", 0), SMALL, folder), 1).mebibytes
        for feature in making(mask) + solving() + files():
            if all(word in feature.name for word in sys.argv[1:]):
                print(f"| {' | '.join(row(feature, folder, idle))} |", flush=True)


if __name__ == "__main__":
    main()
