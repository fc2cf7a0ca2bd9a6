"""Writes benches/results.md from the tables that run.py kept, and from those the docs' figures and plot.

A figure whose row failed or is missing is shown as failed, so that none is left from an earlier run.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from matplotlib.figure import Figure
from run import OUTPUTS, SUITES
from timing import FAILED, HEADER, UNITS, failed_row

RESULTS = Path("benches/results.md")
PAGES = [Path("docs/performance.md"), Path("README.md")]
HEADING = "## Figures\n"

# The job as a reader is told it, and a pattern for the first column of its rows.
HEADLINE = {
    "Kruskal, 4096 × 4096, one thread": "4096 × 4096",
    "Kruskal on hexagons, a million cells": r"hex, \d+ cells",
    "Trémaux's search, 1024 × 1024": "Trémaux, 1024 × 1024",
    "a solved 16 × 16 maze in a Python batch": "a solved 16² maze.*",
    "a step of a Gymnasium environment, among 1,024": "a step of 1,024 environments.*",
    "Kruskal in WebAssembly, 1024 × 1024": "Kruskal 1024² in wasm",
    "Kruskal in WebAssembly, 16 × 16": "Kruskal 16² in wasm",
    "a PNG of 1024 × 1024, 10 pixels a cell": "PNG, 1024², 10 pixels.*",
    "a 64 × 64 window of an endless maze, median": "median 64 × 64 window",
}
IN_README = 6
# The job as a reader is told it, and its name in the table of features.
COSTS = {
    "Kruskal on squares": "kruskal",
    "under a mask": "`--outline rabbit`",
    "on hexagons": "`--shape hex`",
    "on a cube": "`--surface cube`",
    "with crossings": "`--weave 0.6`",
    "`--algorithm wilson`": "wilson",
    "`--algorithm aldous-broder`": "aldous-broder",
    "`--difficulty hard`": "`--difficulty hard`",
    "a PNG of squares": "write png",
    "a PNG of hexagons": "write png, `--shape hex`",
    "an SVG with a smooth outline and round corners": "write svg, `--outline rabbit --corners round`",
    "a GLB of squares": "write glb",
    "a GLB of hexagons": "write glb, `--shape hex`",
    "an STL": "write stl",
    "a GIF": "write gif",
}

Rows = list[list[str]]


def rows_in(tables: str) -> Rows:
    lines = (line for line in tables.splitlines() if line.startswith("| ") and not line.startswith("| | "))
    return [[column.strip() for column in line[1:-1].split("|")] for line in lines]


def measured(rows: Rows, pattern: str) -> Rows:
    return [row for row in rows if re.fullmatch(pattern, row[0]) and row[-1] != FAILED]


def two_digits(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.10g}"


def headline(rows: Rows, count: int) -> str:
    lines = ["| | Time | Times as fast as |", "|---|--:|---|"]
    for job, pattern in list(HEADLINE.items())[:count]:
        found = measured(rows, pattern)
        others = (f"{two_digits(float(row[3][:-1]))}× {row[2].rsplit(', ', 1)[0]}" for row in found)
        lines.append(f"| {job} | {found[0][1] if found else FAILED} | {'; '.join(others)} |")
    streamed = zip(
        measured(rows, "100,000 × 100,000 .*"), measured(rows, "the same, .*: time .*"), strict=False
    )
    for memory, time in streamed:
        taken, mebibytes = re.split("[,:] ", time[0])[1], memory[3].split(".")[0]
        lines.append(
            f"\nA maze of 100,000 × 100,000 goes to a file in {taken}, in {mebibytes} MiB of memory."
        )
    return "\n".join(lines)


def costs(features: Rows) -> str:
    lines = ["| | Cells | Time, ms | Nanoseconds a cell |", "|---|--:|--:|--:|"]
    for job, name in COSTS.items():
        figures = f"| {FAILED} |"
        for _, _, cells, time, *_ in measured(features, re.escape(name)):
            each = float(time) * 1e6 / int(cells.replace(",", ""))
            figures = f"{cells} | {two_digits(float(time))} | {two_digits(each)}"
        lines.append(f"| {job} | {figures} |")
    return "\n".join(lines)


def interfaces(features: Rows) -> str:
    lines = ["| | Median | Nine in ten are within | Slowest |", "|---|--:|--:|---|"]
    for column, name in enumerate(["Command line", "C", "Python", "JavaScript"], 4):
        ratios = sorted((float(row[column].strip("*×")), row[0]) for row in features if "×" in row[column])
        median, most, worst = (
            ratios[(len(ratios) - 1) * tenths // 10] if ratios else None for tenths in (5, 9, 10)
        )
        figures = f"{FAILED} | |"
        if median and most and worst:
            figures = f"{median[0]:.2f}× | {most[0]:.2f}× | {worst[0]:.1f}×: {worst[1]}"
        lines.append(f"| {name} | {figures} |")
    return "\n".join(lines)


def tally(rows: Rows, features: Rows) -> str:
    met, missed, failed = (
        sum(row[-1] == verdict for row in rows) for verdict in ("met", "**missed**", FAILED)
    )
    failed += sum(FAILED in row for row in features)
    bold = sum(any(column.endswith("×**") for column in row) for row in features)
    return (
        f"Of {met + missed} targets, {met} are met. Of {len(features)} features, {bold} are past a limit in "
        f"some interface or in growth.{f' {failed} rows failed to run.' if failed else ''}"
    )


def plot(rows: Rows) -> None:
    found = [row for row in measured(rows, r"(\d+) × \1") if row[2].startswith("textbook")]
    figure = Figure(figsize=(6.4, 3.4), dpi=120, layout="constrained")
    axes = figure.subplots()
    for nth, (name, colour) in enumerate([("Hedgerow", "#2e7d4f"), ("textbook Kruskal", "#9aa0a6")]):
        times = [(*row[1 + nth].split()[-2:], int(row[0].split()[0])) for row in found]
        each = [float(number) * UNITS[unit] * 1e9 / side**2 for number, unit, side in times]
        places = [place + 0.4 * nth - 0.2 for place in range(len(found))]
        axes.bar_label(axes.bar(places, each, 0.38, color=colour, label=name), fmt="%.1f", padding=2)
    axes.set_xticks(range(len(found)), [f"{row[0].split()[0]}²" for row in found])
    axes.set(xlabel="cells", ylabel="nanoseconds a cell, on one thread")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig("docs/images/speed.png")


def hardware() -> str:
    described = Path("/proc/cpuinfo").read_text()
    model = next(iter(re.findall(r"model name\s*: (.*)", described)), "unnamed processor")
    vectors = [f" with {name}" for name in ("AVX-512", "AVX2") if name.lower().replace("-", "") in described]
    rust, node = (subprocess.check_output([program, "--version"], text=True) for program in ("rustc", "node"))
    versions = f"Rust {rust.split()[1]}, Python {sys.version.split()[0]} and Node {node.strip()[1:]}"
    own = re.findall(r'^version = "(.*)"', Path("Cargo.toml").read_text(), re.MULTILINE)[0]
    return (
        f"Version {own}, measured on {os.cpu_count()} cores ({model}{''.join(vectors[:1])}), with {versions}."
    )


def tables_of(suite: str) -> str:
    kept = OUTPUTS / f"{suite}.md"
    printed = (
        kept.read_text() if kept.exists() else f"### The suite `{suite}`\n{HEADER}\n{failed_row('not run')}"
    )
    lines = [line for line in printed.splitlines() if line.startswith(("|", "###"))]
    return "".join(f"\n{line}\n\n" if line[0] == "#" else f"{line}\n" for line in lines)


def main() -> None:
    tables, measured_on = {suite: tables_of(suite) for suite in SUITES}, hardware()
    RESULTS.write_text(
        f"{RESULTS.read_text().split(HEADING)[0]}{HEADING}\n{measured_on}\n{''.join(tables.values())}"
    )
    everything = rows_in("".join(tables.values()))
    rows, features = ([row for row in everything if (len(row) > 6) == is_wide] for is_wide in (False, True))
    figures = {
        "readme": headline(rows, IN_README),
        "headline": headline(rows, len(HEADLINE)),
        "costs": costs(features),
        "interfaces": interfaces(features),
        "hardware": measured_on,
        "tally": tally(rows, features),
    }
    for page in PAGES:
        place = r"(?s)(<!-- figures: (\w+) -->\n).*?(<!-- end -->)"
        page.write_text(
            re.sub(place, lambda found: f"{found[1]}\n{figures[found[2]]}\n\n{found[3]}", page.read_text())
        )
    plot(rows)
    print(figures["tally"])


if __name__ == "__main__":
    main()
