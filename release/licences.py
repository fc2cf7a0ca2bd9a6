"""Prints the licences of all that a package holds: `licences.py CRATE TARGET [FILE...]`.

Those are Hedgerow's own, the given files, and those of the crates that CRATE is built from for TARGET.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

TOP = Path(__file__).parent.parent
OWN = ["LICENSE", "docs/font-licence.txt", "crates/hedgerow-formats/pictures/LICENSE"]
NOTICE = re.compile("(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
STANDARD_LIBRARY = "The Rust standard library is copyright The Rust Project Developers: MIT OR Apache-2.0."


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=TOP, encoding="utf-8")


def libraries(crate: str, target: str) -> list[Any]:
    tree = cargo("tree", "-p", crate, "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))["packages"]
    return [it for it in known if it["source"] and (it["name"], f"v{it['version']}") in linked]


def notices(library: Any) -> list[str]:
    folder = Path(library["manifest_path"]).parent
    files = sorted(path for path in folder.iterdir() if path.is_file() and NOTICE.match(path.name))
    makers = ", ".join(library["authors"]) or library["repository"]
    return [read(path) for path in files] or [f"By {makers}, under the licence {library['license']}."]


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()


def main(crate: str, target: str, *files: str) -> None:
    users = defaultdict(list)
    for library in libraries(crate, target):
        for text in notices(library):
            users[text].append(f"{library['name']} {library['version']}")
    parts = [read(path) for path in [*(TOP / name for name in OWN), *map(Path, files)]]
    parts += [STANDARD_LIBRARY, *(f"{', '.join(names)}:\n\n{text}" for text, names in users.items())]
    sys.stdout.buffer.write(f"\n\n{'-' * 79}\n\n".join(parts).encode() + b"\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
