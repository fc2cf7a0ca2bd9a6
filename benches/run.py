"""Runs the suites of benchmarks, or those named, and keeps the tables of each for figures.py.

A suite that stops or hangs gets a failed row, and the others still run. The exit status says whether
any row failed; a missed target is not a failure.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from timing import FAILED, HEADER, IS_SMOKE_TEST, failed_row

OUTPUTS = Path("target/bench-smoke" if IS_SMOKE_TEST else "target/bench")
IN_RUST = ["kruskal", "kinds", "earlier", "large", "pictures", "readers", "from_c"]
SUITES = {name: [f"target/benches/release/{name}"] for name in IN_RUST} | {
    "python": [sys.executable, "benches/python.py"],
    "learning": [sys.executable, "benches/learning.py"],
    "arrays": [sys.executable, "benches/arrays.py"],
    "javascript": ["node", "web/bench/javascript.js"],
    "features": [sys.executable, "benches/features/table.py"],
}
MOST_SECONDS = 360
ENVIRONMENT = {"BENCH_PYTHON": sys.executable, "PYTHONPATH": "target/bench-python:benches"}


def run(name: str) -> bool:
    """Whether every row of the suite ran."""
    command, began = ["timeout", "--foreground", str(MOST_SECONDS), *SUITES[name]], time.perf_counter()
    lines = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | ENVIRONMENT, text=True) as suite:
        for line in suite.stdout or []:
            print(line, end="", flush=True)
            lines.append(line)
    if suite.returncode:
        rest = failed_row(f"the rest of it, after exit status {suite.returncode}")
        lines.append(f"\n### The suite `{name}`\n\n{HEADER}\n{rest}\n")
        print(lines[-1], flush=True)
    (OUTPUTS / f"{name}.md").write_text("".join(lines))
    print(f"\n{name} took {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return not any(FAILED in line for line in lines)


def main() -> None:
    names = sys.argv[1:] or list(SUITES)
    if not set(names) <= set(SUITES):
        sys.exit(f"the suites are {', '.join(SUITES)}")
    OUTPUTS.mkdir(parents=True, exist_ok=True)
    if failed := [name for name in names if not run(name)]:
        sys.exit(f"some rows failed in: {' '.join(failed)}")


if __name__ == "__main__":
    main()
