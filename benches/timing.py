"""Times work, and prints the rows of the Python benchmarks' tables, as src/lib.rs does for Rust's.

Work that fails takes NaN seconds, and its row then shows as failed. The other rows still run.
"""

import contextlib
import itertools
import math
import os
import time
import traceback
from collections.abc import Callable, Iterator

IS_SMOKE_TEST = "BENCH_SMOKE" in os.environ
FAILED = "**failed**"
HEADER = "| | Hedgerow | against | result | target | |\n|---|--:|---|--:|--:|---|"
UNITS = {"s": 1.0, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}
# glibc keeps small blocks mapped once they are freed, and not large ones. With this in the environment
# both sizes of a job pay for fresh pages, so that the ratio of their times is the job's own.
FRESH_PAGES = {"MALLOC_MMAP_THRESHOLD_": "131072"}


def scaled(size: int) -> int:
    """A large side or count, which a smoke test cuts to a sixteenth, though not below 16."""
    return max(size // 16, min(size, 16)) if IS_SMOKE_TEST else size


def seconds(work: Callable[[int], object]) -> float:
    """The least time of work(n) for n = 0, 1, …, over at least three runs and a quarter of a second,
    or over fewer if they are slow."""
    began, least, repeats, numbers = time.perf_counter(), math.inf, 1, itertools.count()
    for rounds in itertools.count(1):
        start = time.perf_counter()
        try:
            for n in itertools.islice(numbers, repeats):
                work(n)
        except Exception:
            traceback.print_exc()
            return math.nan
        taken = time.perf_counter() - start
        least = min(least, taken / repeats)
        repeats *= 4 if taken < 0.002 else 1
        if IS_SMOKE_TEST or time.perf_counter() - began > (1.5 if rounds < 3 else 0.25):
            break
    return least


def in_units(taken: float) -> str:
    name, unit = next((pair for pair in UNITS.items() if taken >= pair[1]), ("ns", 1e-9))
    return f"{taken / unit:.{2 if taken < 10 * unit else int(taken < 100 * unit)}f} {name}"


def table(title: str) -> None:
    print(f"\n### {title}\n\n{HEADER}")


def failed_row(what: str) -> str:
    return f"| {what} |  |  |  |  | {FAILED} |"


@contextlib.contextmanager
def attempt(what: str) -> Iterator[None]:
    """Runs some rows with their preparation. If that fails, a row of this name says so."""
    try:
        yield
    except Exception:
        traceback.print_exc()
        print(failed_row(what), flush=True)


def row(what: str, ours: str, against: str, ratio: float, target: str, is_met: bool) -> None:
    verdict = "met" if is_met else "**missed**"
    measured = f"| {what} | {ours} | {against} | {ratio:.2f}× | {target} | {verdict} |"
    print(measured if math.isfinite(ratio) else failed_row(what), flush=True)


def faster(what: str, ours: float, peer: str, theirs: float, target: float) -> None:
    ratio = theirs / ours
    row(what, in_units(ours), f"{peer}, {in_units(theirs)}", ratio, f"{target:.2f}×", ratio >= target)
