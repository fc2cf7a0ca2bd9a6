"""The archives and wheels in dist/, as a user would unpack or install them, give the pinned mazes."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

TOP = Path(__file__).parent.parent
VECTORS = json.loads((TOP / "testdata/vectors.json").read_text(encoding="utf-8"))
HOST = os.environ["RUST_HOST"]
TARGETS = os.environ["CLI_TARGETS"].split()


@pytest.fixture(autouse=True)
def _outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def arch(target):
    return target.split("-")[0]


def run(*command, stdin=b""):
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout


def packed(pattern):
    found = list((TOP / "dist").glob(pattern))
    assert len(found) == 1, f"dist/{pattern} must be one file; run `make dist-native` with no dist/"
    return found[0]


def unpack(name):
    shutil.unpack_archive(packed(f"{name}.tar.gz"))
    return Path(name).absolute()


def assert_pinned(mazes):
    for vector, maze in zip(VECTORS, mazes, strict=True):
        assert hashlib.sha256(maze).hexdigest() == vector["maze_sha256"], vector["id"]


def assert_credits_its_libraries(licences):
    assert all(name in licences for name in (b"DejaVu", b"tiny-skia", b"Google Inc."))


def assert_suits_glibc_2_17(library):
    assert max(map(int, re.findall(rb"GLIBC_2\.(\d+)", library))) <= 17


@pytest.mark.parametrize("target", TARGETS)
def test_the_command_line(target):
    folder = unpack(f"hedgerow-{target}")
    binary = shutil.which("hedgerow", path=folder)
    command = [binary] if arch(target) == arch(HOST) else [f"qemu-{arch(target)}", binary]
    assert_pinned(run(*command, "draw", vector["id"], "--format", "maze") for vector in VECTORS)
    run(*command, "9", "-o", "maze.png", "-o", "maze.pdf")
    assert json.loads(run(*command, "solve", "maze.png", "--json"))["solvable"]
    assert (folder / "hedgerow.1").read_bytes() == run(*command, "manual")
    assert_credits_its_libraries((folder / "licences.txt").read_bytes())
    if sys.platform == "linux":
        assert b"INTERP" not in run("readelf", "--program-headers", binary)


def test_the_wheel():
    wheel = packed(f"*manylinux2014_{arch(HOST)}*.whl" if sys.platform == "linux" else "*.whl")
    run(sys.executable, "-m", "venv", "venv")
    scripts = Path("venv", Path(sysconfig.get_path("scripts")).name).absolute()
    run(scripts / "python", "-m", "pip", "install", "--no-compile", "--only-binary", ":all:", wheel)
    code = "import hedgerow, sys\nfor n, id in enumerate(sys.argv[1:]): hedgerow.load(id).save(f'{n}.maze')"
    run(scripts / "python", "-c", code, *(vector["id"] for vector in VECTORS))
    assert_pinned(Path(f"{number}.maze").read_bytes() for number in range(len(VECTORS)))
    assert (
        run(scripts / "hedgerow", "draw", VECTORS[0]["id"], "--format", "maze") == Path("0.maze").read_bytes()
    )
    assert_credits_its_libraries(zipfile.Path(wheel, "hedgerow/licences.txt").read_bytes())
    if sys.platform == "linux":
        for target in TARGETS:
            with zipfile.ZipFile(packed(f"*manylinux2014_{arch(target)}*.whl")) as files:
                assert_suits_glibc_2_17(files.read("hedgerow/_native.abi3.so"))


def test_the_c_library():
    folder = unpack(f"hedgerow-c-{HOST}")
    (library,) = (path for path in folder.iterdir() if path.suffix in {".so", ".dylib", ".dll"})
    compiler = ["gcc"] if sys.platform == "win32" else ["cc", f"-Wl,-rpath,{folder}"]
    run(*compiler, TOP / "bindings/c/tests/vectors.c", f"-I{folder}", library, "-o", folder / "vectors")
    lines = "".join("\t".join(sum(vector["options"].items(), ())) + "\n" for vector in VECTORS)
    run(folder / "vectors", stdin=lines.encode())
    assert_pinned(Path(f"{number}.maze").read_bytes() for number in range(len(VECTORS)))
    assert_credits_its_libraries((folder / "licences.txt").read_bytes())
    if sys.platform == "linux":
        assert_suits_glibc_2_17(library.read_bytes())
