"""Writes the docs' figures and plot from benches/results.md, which the output of `make bench` renews."""

import os
import re
import subprocess
import sys
from pathlib import Path

from matplotlib.figure import Figure

RESULTS = Path("benches/results.md")
PAGES = [Path("docs/performance.md"), Path("README.md")]
HEADING = "## Figures\n"
SECONDS = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0}
SQUARE_KRUSKAL = r"^\| (\d+) × \1 \| ([\d.]+) (\S+) \| textbook Kruskal, ([\d.]+) (\S+) "

STREAMED = r"100,000 × 100,000 to `.maze`.*?(\d+)\.\d+ MiB.*\n\| the same, (.*?):"
# The job as a reader is told it, and how its rows of the results begin.
HEADLINE = {
    "Kruskal, 4096 × 4096, one thread": "4096 × 4096 |",
    "Trémaux's search, 1024 × 1024": "Trémaux, 1024 × 1024 |",
    "a solved 16 × 16 maze in a Python batch": "a solved 16² maze",
    "Kruskal in WebAssembly, 1024 × 1024": "Kruskal 1024² in wasm",
    "a PNG of 1024 × 1024, 10 pixels a cell": "PNG, 1024², 10 pixels",
    "a 64 × 64 window of an endless maze, median": "median 64 × 64 window",
}
IN_README = 4
SLOW = {
    "Kruskal on squares, for comparison": "kruskal |",
    "`--shape hex`": "hex |",
    "`--algorithm wilson`": "wilson |",
    "`--algorithm aldous-broder`": "aldous-broder |",
    "a GLB": "write glb |",
    "an STL": "write stl |",
    "a PNG of hexagons": "write png, hex |",
    "a GIF": "write gif |",
}


def rows_of(tables: str, beginning: str) -> list[list[str]]:
    rows = [line[2:-2].split(" | ") for line in tables.splitlines() if line.startswith(f"| {beginning}")]
    if not rows:
        sys.exit(f"{RESULTS} has no row that begins with {beginning!r}")
    return rows


def two_digits(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}"


def headline(tables: str, count: int) -> str:
    lines = ["| | Time | Times as fast as |", "|---|--:|---|"]
    for job, beginning in list(HEADLINE.items())[:count]:
        rows = rows_of(tables, beginning)
        others = (f"{two_digits(float(row[3][:-1]))}× {row[2].rsplit(', ', 1)[0]}" for row in rows)
        lines.append(f"| {job} | {rows[0][1]} | {'; '.join(others)} |")
    memory, time = re.findall(STREAMED, tables)[0]
    return (
        "\n".join(lines)
        + f"\n\nA maze of 100,000 × 100,000 goes to a file in {time}, in {memory} MiB of memory."
    )


def slow(tables: str) -> str:
    features = tables.split("### Every feature through every interface")[1]
    lines = ["| | Cells | Time, ms | Nanoseconds a cell |", "|---|--:|--:|--:|"]
    for job, beginning in SLOW.items():
        cells, time = rows_of(features, beginning)[0][2:4]
        each = float(time) * 1e6 / int(cells.replace(",", ""))
        lines.append(f"| {job} | {cells} | {two_digits(float(time))} | {two_digits(each)} |")
    return "\n".join(lines)


def plot(tables: str) -> None:
    rows = re.findall(SQUARE_KRUSKAL, tables, re.MULTILINE)
    figure = Figure(figsize=(6.4, 3.4), dpi=120, layout="constrained")
    axes = figure.subplots()
    for nth, (name, colour) in enumerate([("Hedgerow", "#2e7d4f"), ("textbook Kruskal", "#9aa0a6")]):
        costs = [float(row[1 + 2 * nth]) * SECONDS[row[2 + 2 * nth]] * 1e9 / int(row[0]) ** 2 for row in rows]
        bars = axes.bar(
            [place + 0.4 * nth - 0.2 for place in range(len(rows))], costs, 0.38, color=colour, label=name
        )
        axes.bar_label(bars, fmt="%.1f", padding=2)
    axes.set_xticks(range(len(rows)), [f"{row[0]} × {row[0]}" for row in rows])
    axes.set_ylabel("nanoseconds a cell, on one thread")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig("docs/images/speed.png")


def hardware() -> str:
    described = Path("/proc/cpuinfo").read_text()
    model = re.findall(r"model name\s*: (.*)", described)[0]
    vectors = next(
        (name for name in ("AVX-512", "AVX2") if name.lower().replace("-", "") in described), "SSE"
    )
    commands = [["rustc", "--version"], ["node", "--version"]]
    rust, node = (
        subprocess.run(command, capture_output=True, text=True, check=True).stdout for command in commands
    )
    versions = f"Rust {rust.split()[1]}, Python {sys.version.split()[0]} and Node {node.strip()[1:]}"
    own = re.findall(r'^version = "(.*)"', Path("Cargo.toml").read_text(), re.MULTILINE)[0]
    return f"Version {own}, measured on {os.cpu_count()} cores of an {model} with {vectors}, with {versions}."


def renew_results(printed: str) -> None:
    lines = [line for line in printed.splitlines() if line.startswith(("|", "###"))]
    tables = "\n".join(f"\n{line}\n" if line[0] == "#" else line for line in lines)
    RESULTS.write_text(f"{RESULTS.read_text().split(HEADING)[0]}{HEADING}\n{hardware()}\n{tables}\n")


def main() -> None:
    if len(sys.argv) > 1:
        renew_results(Path(sys.argv[1]).read_text())
    measured_on, tables = RESULTS.read_text().split(HEADING)[1].strip().split("\n", 1)
    figures = {
        "readme": headline(tables, IN_README),
        "headline": headline(tables, len(HEADLINE)),
        "slow": slow(tables),
        "hardware": measured_on,
    }
    for page in PAGES:
        place = r"(?s)(<!-- figures: (\w+) -->\n).*?(<!-- end -->)"
        page.write_text(
            re.sub(place, lambda found: f"{found[1]}\n{figures[found[2]]}\n\n{found[3]}", page.read_text())
        )
    plot(tables)


if __name__ == "__main__":
    main()
