"""Times every feature through Rust, the command line, Python and JavaScript, on one thread.

A job makes a maze and then uses one feature on it, or reads a file. Each interface runs it in a
process of its own, so that peak memory is that job's.
"""

import functools
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

HEDGEROW = "target/release/hedgerow"
DRIVERS = {
    "Rust": ["target/release/feature"],
    "Python": [sys.executable, "benches/features/driver.py"],
    "JavaScript": ["node", "web/bench/feature.js"],
}
SMALL = 37 * 53
LIMITS = {"time": 15, "memory": 11, "command line": 1.2, "Python": 1.2, "JavaScript": 2.5}


@dataclass
class Feature:
    name: str
    cells: int
    action: str = "make"
    argument: str = ""
    options: dict[str, str] = field(default_factory=dict)
    fixed: dict[str, int] = field(default_factory=dict)

    def recipe(self, cells: int) -> dict[str, str]:
        cells //= int(self.options.get("levels", 1))
        rows = self.fixed.get("rows") or cells // self.fixed.get("cols", math.isqrt(cells * 10 // 7) | 1)
        size = {"rows": rows, "cols": cells // rows}
        if self.options.get("shape") == "circle":
            size = {"rows": math.isqrt(cells * 10 // 29)}
        return {name: str(count) for name, count in size.items()} | {"seed": "11"} | self.options


def features(folder: Path) -> list[Feature]:
    lines = folder / "lines.png"
    run([HEDGEROW, "6", "--seed", "1", "--cell", "40", "--wall", "2", "--no-marks", "-o", str(lines)])
    million, many = 10**6, 10**7
    quick = ["kruskal", "eller", "sidewinder", "binary-tree", "division"]
    slow = ["backtracker", "prim", "hunt-and-kill", "growing-tree", "wilson", "aldous-broder"]
    options = {"levels": "3", "weave": "0.6", "braid": "0.7", "rooms": "20", "percolation": "0.2"}
    options |= {"ends": "farthest", "difficulty": "hard", "word": "Maze", "keys": "5"}
    writers = dict.fromkeys(["unicode", "ascii", "blocks", "csv", "png", "movingai"], many)
    writers |= dict.fromkeys(["json", "svg", "tmj", "micromouse"], million)
    writers |= {"glb": 10**5, "stl": 10**5, "gif": 20_000, "pdf": 20_000}
    readers = dict.fromkeys(["unicode", "ascii", "blocks", "csv", "png", "micromouse", "movingai"], million)
    readers |= {"json": 10**5, "maze": 10**8}
    return [
        *(Feature(name, many, options={"algorithm": name}) for name in quick),
        *(Feature(name, million, options={"algorithm": name}) for name in slow),
        Feature("kruskal, one row", many, fixed={"rows": 1}),
        Feature("kruskal, one column", many, fixed={"cols": 1}),
        Feature("kruskal, five columns", many, fixed={"cols": 5}),
        *(
            Feature(name, million, options={"shape": name})
            for name in ["hex", "triangle", "octagon", "circle"]
        ),
        *(Feature(f"`--{name} {value}`", million, options={name: value}) for name, value in options.items()),
        Feature("a sparse mask", million, options={"mask": str(lines), "mask-from": "dark"}),
        *(Feature(f"solve by {name}", many, "solve", name) for name in ["tremaux", "bfs", "astar"]),
        *(
            Feature(f"{name}, many loops", million, "solve", name, {"braid": "1"})
            for name in ["bfs", "astar"]
        ),
        Feature("statistics", many, "stats"),
        Feature("statistics, hex", million, "stats", options={"shape": "hex"}),
        *(Feature(f"write {name}", cells, "write", name) for name, cells in writers.items()),
        *(Feature(f"write {name}, hex", 10**5, "write", name, {"shape": "hex"}) for name in ["svg", "png"]),
        *(Feature(f"read {name}", cells, "read", name) for name, cells in readers.items()),
    ]


def run(command: list[str], *, keep: bool = False) -> tuple[str, float, float]:
    """Gives what the command printed if asked, its seconds, and its peak MiB."""
    began = time.perf_counter()
    done = subprocess.run(
        ["time", "-f", "%M", *command],
        stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | {"RAYON_NUM_THREADS": "1"},
        text=True,
        check=False,
    )
    taken = time.perf_counter() - began
    if done.returncode:
        sys.exit(f"{command}: {done.stderr}")
    return done.stdout, taken, int(done.stderr.split()[-1]) / 1024


@functools.cache
def harness() -> float:
    """The seconds that running any command this way takes."""
    return min(run(["true"])[1] for _ in range(20))


def measure(feature: Feature, cells: int, interface: str, folder: Path) -> tuple[float, float]:
    """The least seconds, and the peak MiB."""
    recipe, argument = feature.recipe(cells), feature.argument
    words = [
        word for name, value in recipe.items() for word in [f"--{name}", value][name in ("rows", "cols") :]
    ]
    if feature.action == "read":
        argument = str(folder / f"{cells}-{argument}")
        if not Path(argument).exists():
            pixels = ["--cell", "3", "--wall", "1"] * (feature.argument == "png")
            run([HEDGEROW, *words, *pixels, "--format", feature.argument, "-o", argument])
    if interface in DRIVERS:
        printed, _, peak = run([*DRIVERS[interface], feature.action, argument, json.dumps(recipe)], keep=True)
        return float(printed), peak
    if feature.action in ("solve", "stats"):
        made = subprocess.run([HEDGEROW, *words, "--format", "maze"], capture_output=True, check=True)
        source = made.stderr.split()[1].decode()
        words = ["solve", source, "--method", argument] if argument else ["check", source]
    elif feature.action == "read":
        words = ["draw", argument, "--format", "maze"]
    else:
        words += ["--format", argument or "maze"]
    runs = [run([HEDGEROW, *words, "--quiet"]) for _ in range(3)]
    return min(taken for _, taken, _ in runs) - harness(), max(peak for *_, peak in runs)


@functools.cache
def textbook(cells: int) -> float:
    return float(run([*DRIVERS["Rust"], "textbook", str(cells), "{}"], keep=True)[0])


def ratio(value: float, limit: str = "") -> str:
    return f"**{value:.2f}×**" if value > LIMITS.get(limit, math.inf) else f"{value:.2f}×"


def row(feature: Feature, folder: Path, idle: float) -> list[str]:
    interfaces = ["Rust", "command line", "Python", "JavaScript"]
    small = [measure(feature, SMALL, interface, folder)[0] for interface in interfaces]
    large = [measure(feature, feature.cells, interface, folder) for interface in interfaces]
    (taken, peak), (tenth, tenth_peak) = large[0], measure(feature, feature.cells // 10, "Rust", folder)
    return [
        feature.name,
        " / ".join(f"{seconds * 1e3:.2f}" for seconds in small),
        f"{feature.cells:,}",
        f"{taken * 1e3:.1f}",
        ratio(textbook(feature.cells) / taken),
        *(
            ratio(seconds / taken, interface)
            for interface, (seconds, _) in zip(interfaces[1:], large[1:], strict=True)
        ),
        " / ".join(f"{mebibytes:.0f}" for _, mebibytes in large),
        ratio(taken / tenth, "time"),
        ratio(max(peak - idle, 1) / max(tenth_peak - idle, 1), "memory"),
    ]


def main() -> None:
    print("\n### Every feature through every interface\n")
    print("| | small, ms | cells | Rust, ms | textbook ÷ Rust | command line ÷ Rust | Python ÷ Rust", end=" ")
    print("| JavaScript ÷ Rust | peak MiB | time at 10× | memory at 10× |\n|---" + "|--:" * 10 + "|")
    with tempfile.TemporaryDirectory() as name:
        _, idle = measure(Feature("", 0), SMALL, "Rust", Path(name))
        for feature in features(Path(name)):
            if all(word in feature.name for word in sys.argv[1:]):
                print("| " + " | ".join(row(feature, Path(name), idle)) + " |", flush=True)


if __name__ == "__main__":
    main()
