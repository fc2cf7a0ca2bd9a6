"""What a new user does: install it, then run the README, the docs or the notebook."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hedgerow

# Our own crates go unoptimised here, and the rest are those that the checkout has built already.
QUICK_BUILD = "--profile dev " + " ".join(
    f"--config profile.dev.package.hedgerow{crate}.opt-level=0"
    for crate in ("", "-geometry", "-formats", "-jobs", "-cli", "-datasets", "-python")
)


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


@pytest.fixture
def wheel(checkout):
    (wheel,) = (checkout / ".tools/wheel").glob("hedgerow-*-abi3-*.whl")
    return wheel


@pytest.fixture
def git_url(checkout, tmp_path_factory):
    """A repository of the files as they are now, committed or not."""
    repository = tmp_path_factory.mktemp("repository")
    git = [
        "git",
        "--git-dir",
        repository,
        "--work-tree",
        checkout,
        "-c",
        "user.name=test",
        "-c",
        "user.email=",
    ]
    run("git", "init", "--bare", repository)
    run(*git, "add", "--all")
    run(*git, "commit", "--message", "Snapshot")
    return f"git+{repository.as_uri()}"


@pytest.fixture
def sdist(checkout, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("sdist")
    with monkeypatch.context() as patch:
        patch.chdir(checkout)
        run(sys.executable, "-m", "maturin", "sdist", "--out", folder)
    (sdist,) = folder.iterdir()
    return sdist


# Both sources share a target folder. Coming second, the sdist reuses the build if it lacks no file.
@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", ["wheel", "git_url", "sdist"])
def test_pip_installs_it_with_numpy_alone_and_the_readme_runs(source, request, checkout, command):
    install = [sys.executable, "-m", "pip", "install", "--no-compile", "--target", "site"]
    run(
        *install,
        request.getfixturevalue(source),
        CARGO_TARGET_DIR=str(checkout / "target"),
        MATURIN_PEP517_ARGS=QUICK_BUILD,
    )
    assert {path.name.split("-")[0] for path in Path("site").glob("*.dist-info")} == {"hedgerow", "numpy"}

    def python(*arguments):
        # With -S nothing is found but what pip has just installed.
        return run(sys.executable, "-S", *arguments, PYTHONPATH="site")

    assert python("-c", examples(checkout / "README.md")[0])
    assert python("site/bin/hedgerow", "4", "9", "--seed", "7") == command(4, 9, "--seed", 7).decode()


def test_the_notebook_installs_an_uploaded_wheel_and_runs(checkout, wheel):
    uv = checkout / ".tools/uv/bin/uv"
    run(uv, "venv", "--python", sys.executable, "colab")
    run(uv, "pip", "install", "--python", "colab", "nbclient", "ipykernel", "matplotlib", "pip")
    shutil.copy(wheel, ".")
    # As `git clone` leaves it.
    Path("hedgerow").mkdir()
    shutil.copy(checkout / "notebooks/kruskal.ipynb", ".")
    run("colab/bin/jupyter-execute", "--inplace", "kruskal.ipynb")
    outputs = [
        output
        for cell in json.loads(Path("kruskal.ipynb").read_text())["cells"]
        for output in cell.get("outputs", [])
    ]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 7
    assert sum("data:image/gif" in str(output.get("data", {}).get("text/html")) for output in outputs) == 1
    printed = "".join(line for output in outputs for line in output.get("text", []))
    assert "union(1, 3) -> False" in printed and "gave up" in printed
    assert printed.count("not written yet") == 4


@pytest.mark.parametrize(
    "page", ["python.md", "datasets.md", "reinforcement-learning.md", "language-models.md"]
)
def test_every_example_in_the_docs_runs(page, checkout, script):
    code = "\n".join(examples(checkout / "docs" / page))
    # Dask's workers import the script again.
    assert script(f"if __name__ == '__main__': exec({code!r})")


def test_every_public_name_has_a_docstring_whose_examples_run():
    things = [getattr(hedgerow, name) for name in hedgerow.__all__ if callable(getattr(hedgerow, name))]
    things += [
        member
        for kind in (
            hedgerow.Maze,
            hedgerow.Batch,
            hedgerow.Obstacles,
            hedgerow.Solved,
            hedgerow.World,
            hedgerow.DisjointSets,
        )
        for name, member in vars(kind).items()
        if not name.startswith("_")
    ]
    runner = doctest.DocTestRunner()
    for thing in [hedgerow, *things]:
        assert thing.__doc__, thing
        runner.run(
            doctest.DocTestParser().get_doctest(thing.__doc__, {"hedgerow": hedgerow}, str(thing), None, 0)
        )
    assert runner.failures == 0 < runner.tries
