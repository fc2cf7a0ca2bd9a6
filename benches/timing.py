"""Times work, and prints the rows of the Python benchmarks' tables."""

import itertools
import math
import time
from collections.abc import Callable


def seconds(work: Callable[[int], object]) -> float:
    """The least time of work(n) for n = 0, 1, …, over at least three runs and a third of a second."""
    began, least, repeats, numbers = time.perf_counter(), math.inf, 1, itertools.count()
    for rounds in itertools.count(1):
        start = time.perf_counter()
        for n in itertools.islice(numbers, repeats):
            work(n)
        taken = time.perf_counter() - start
        least = min(least, taken / repeats)
        repeats *= 4 if taken < 0.002 else 1
        if time.perf_counter() - began > (4 if rounds < 3 else 0.33):
            break
    return least


def in_units(taken: float) -> str:
    unit, name = next(
        pair for pair in [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")] if taken >= pair[0]
    )
    return f"{taken / unit:.{2 if taken < 10 * unit else int(taken < 100 * unit)}f} {name}"


def table(title: str) -> None:
    print(f"\n### {title}\n\n| | Hedgerow | against | result | target | |\n|---|--:|---|--:|--:|---|")


def row(what: str, ours: str, against: str, result: str, target: str, is_met: bool) -> None:
    print(
        f"| {what}",
        ours,
        against,
        result,
        target,
        "met |" if is_met else "**missed** |",
        sep=" | ",
        flush=True,
    )


def faster(what: str, ours: float, peer: str, theirs: float, target: float) -> None:
    ratio = theirs / ours
    row(
        what,
        in_units(ours),
        f"{peer}, {in_units(theirs)}",
        f"{ratio:.2f}×",
        f"{target:.2f}×",
        ratio >= target,
    )
