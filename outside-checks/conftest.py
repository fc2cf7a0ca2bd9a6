"""Other people's readers judge the files that the real command line writes."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_a_fresh_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def run():
    """Runs a program, which must exit with `status`."""

    def run(*command, status=0):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stderr + done.stdout
        return done

    return run


@pytest.fixture
def hedgerow(run):
    """Takes arguments as one string, and then any that have spaces."""
    return lambda line, *more, status=0: run(os.environ["HEDGEROW"], *line.split(), *more, status=status)


@pytest.fixture
def described(hedgerow):
    """The maze of a recipe, as JSON."""
    return lambda recipe: json.loads(hedgerow(f"{recipe} --json").stdout)


@pytest.fixture
def examples():
    """The blocks of code in one language on a page of the manual."""
    docs = Path(__file__).parent.parent / "docs"
    return lambda page, language: re.findall(
        rf"(?ms)^ *```{language}\n(.*?)^ *```", (docs / page).read_text()
    )
