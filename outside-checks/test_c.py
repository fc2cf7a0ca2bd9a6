"""Programs in C and C#, over the library that was built beside the command line."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import pytmx
from scipy.sparse import coo_array, csgraph

TOP = Path(__file__).parent.parent
BINDING = TOP / "bindings/c"
LIBRARIES = Path(os.environ["HEDGEROW"]).parent
VECTORS = json.loads((TOP / "testdata/vectors.json").read_text())


@pytest.fixture
def built(run, monkeypatch):
    """Compiles a program, and gives the command that runs it. One in C fails if it leaks or strays."""
    for variable in ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"]:
        monkeypatch.setenv(variable, str(LIBRARIES))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def built(source):
        if source.suffix == ".cs":
            run(
                "mcs", "-warnaserror", "-doc:program.xml", "-out:program.exe", source, BINDING / "Hedgerow.cs"
            )
            return ["mono", "program.exe"]
        flags = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsanitize=address", "-pthread"]
        # GCC 12's sanitizer can crash at the addresses that newer kernels give a relocatable program.
        flags += ["-no-pie"] * (sys.platform == "linux")
        run("cc", *flags, source, f"-I{BINDING}", f"-L{LIBRARIES}", "-lhedgerow", "-o", "program")
        return ["./program"]

    return built


@pytest.mark.parametrize("source", ["vectors.c", "Vectors.cs"])
def test_a_program_gives_the_pinned_mazes(built, source):
    lines = "".join("\t".join(sum(vector["options"].items(), ())) + "\n" for vector in VECTORS)
    done = subprocess.run(
        built(BINDING / "tests" / source), input=lines.encode(), capture_output=True, check=False
    )
    assert done.returncode == 0, done.stderr.decode()
    for number, (vector, line) in enumerate(zip(VECTORS, done.stdout.decode().splitlines(), strict=True)):
        steps = -1 if vector["steps"] is None else vector["steps"]
        assert line == f"{vector['id']} {vector['passages']} {steps}"
        for name in ["maze", "blocks"]:
            file = Path(f"{number}.{name}")
            digest = hashlib.sha256(file.read_bytes()).hexdigest() if file.exists() else None
            assert digest == vector[f"{name}_sha256"], vector["id"]
        if digest:
            blocks = np.array([np.frombuffer(row, "S1") for row in file.read_bytes().splitlines()]) == b"#"
            sides = [blocks[:-1:2, 1::2], blocks[1::2, 2::2], blocks[2::2, 1::2], blocks[1::2, :-1:2]]
            walls = sum(side.astype(np.uint8) << bit for bit, side in enumerate(sides))
            assert Path(f"{number}.walls").read_bytes() == walls.tobytes()
            for axis in [0, 1]:
                blocks = blocks.repeat(np.resize([1, 2], blocks.shape[axis]), axis)
            assert Path(f"{number}.tiles").read_bytes() == blocks.tobytes()


def test_mistakes_in_c_get_clear_errors(built, run):
    run(*built(BINDING / "tests/mistakes.c"))


def test_the_header_is_also_cpp(run):
    run("c++", "-fsyntax-only", "-Wall", "-Werror", "-x", "c++", BINDING / "hedgerow.h")


def test_csharp_gives_the_command_lines_level(built, run, hedgerow, described):
    recipe = "9 12 --seed 7 --braid 0.25 --rooms 2 --keys 2 --start 0,3"
    hedgerow("3 -o plain.txt")
    rooms, locks, path, dead_ends, distances, spots = map(
        json.loads, run(*built(BINDING / "tests/Levels.cs")).stdout.splitlines()
    )
    hedgerow(f"{recipe} --tiles 2,1 --theme night -o level.tmx")
    assert Path("größe.tmx").read_bytes() == Path("level.tmx").read_bytes()
    maze = described(f"{recipe} --solve")
    assert (rooms, path) == (maze["rooms"], maze["path"])
    assert locks == [[lock["key"], *lock["door"]] for lock in maze["locks"]]
    pairs = np.transpose(maze["passages"])
    assert dead_ends == np.flatnonzero(np.bincount(pairs.ravel()) == 1).tolist()
    graph = coo_array((np.ones(pairs.shape[1]), tuple(pairs.astype(np.int32))), shape=(108, 108))
    assert distances == csgraph.shortest_path(graph.tocsr(), directed=False, indices=3).tolist()
    hedgerow(f"{recipe} --spots 3 -o spots.tmx")
    marked = pytmx.TiledMap("spots.tmx").get_layer_by_name("spots")
    assert spots == [spot.y // 32 * 12 + spot.x // 32 for spot in marked]


@pytest.mark.parametrize(
    ("page", "language", "name"), [("c.md", "c", "a.c"), ("csharp.md", "csharp", "a.cs")]
)
def test_the_first_program_of_a_how_to_prints_its_maze(built, run, hedgerow, examples, page, language, name):
    Path(name).write_text(examples(page, language)[0])
    printed = run(*built(Path(name))).stdout
    blocks = hedgerow("4 8 --seed 7 --braid 0.3 --tiles 2,1 --format blocks").stdout
    assert printed.startswith(blocks.replace("S", " ").replace("E", " "))
    assert printed == examples(page, "text")[0]
