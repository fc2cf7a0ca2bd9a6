"""Marking, comparing and watching."""

import io
import json
from collections import deque
from pathlib import Path

import pytest
from PIL import Image

import hedgerow


def test_a_path_is_taken_as_an_array_a_list_text_or_a_file():
    maze = hedgerow.generate(6, 9, seed=7, braid=1)
    path = maze.solve()
    names = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
    moves = [names[tuple(move)] for move in (path[1:] - path[:-1]).tolist()]
    Path("answer.txt").write_text("\n".join(moves))
    for given in [path, list(map(tuple, path)), moves, " ".join(moves), "answer.txt", Path("answer.txt")]:
        assert hedgerow.check(maze, path=given, require="shortest")["passed"]
    assert hedgerow.check(maze, path=["up"])["path"]["illegal_move"] == 1
    assert hedgerow.check(maze, require=["perfect", "solvable"])["faults"] == [
        f"{maze.stats()['loops']} loops"
    ]


def test_a_door_needs_its_key():
    maze = hedgerow.generate(12, seed=7, keys=2)
    assert hedgerow.check(maze, path=maze.solve())["path"]["shortest"]
    unlocked = hedgerow.from_edges(maze.edges(), 12)
    assert "locked door" in hedgerow.check(maze, path=unlocked.solve())["path"]["fault"]
    assert {row["steps"] for row in hedgerow.compare(maze).values()} == {len(maze.solve()) - 1}


def test_many_files_are_marked_as_on_the_command_line(command):
    hedgerow.write_many("{n}.txt", 4, count=2, seed=7)
    Path("3.txt").write_text("I forgot.")
    rows = hedgerow.check_many(sorted(Path().glob("*.txt")))
    assert [
        json.loads(command("check", f"{n}.txt", f"{n}.txt", "--json").splitlines()[0]) for n in "12"
    ] == rows[:2]
    assert rows[2]["error"].startswith("3.txt: ")


def test_the_race_and_the_table_are_the_command_lines(command):
    maze = hedgerow.generate(5, seed=7)
    table = json.loads(command("compare", maze.id, "--json", "-o", "theirs.gif"))
    assert hedgerow.compare(maze, output=["race.gif", "race.png"]) == table
    assert maze.race().gif == Path("race.gif").read_bytes() == Path("theirs.gif").read_bytes()
    race = Image.open(io.BytesIO(maze.race().gif))
    race.seek(race.n_frames - 1)
    assert race.convert("RGB").tobytes() == Image.open("race.png").convert("RGB").tobytes()
    with pytest.raises(ValueError, match="svg cannot show a race"):
        hedgerow.compare(maze, output="race.svg")


def test_steps_carry_the_queue_and_the_frontier():
    queue = deque()
    for step in hedgerow.generate(6, seed=7).solve_steps("bfs"):
        assert step.removed == ((queue.popleft(),) if queue else ()) and step.removed in [(), (step.b,)]
        queue.extend(step.added)
    frontier = set()
    for nth, step in enumerate(hedgerow.steps(6, seed=7, algorithm="prim")):
        assert nth == 0 or len({step.a, step.b} & frontier) == 1
        frontier = frontier - set(step.removed) | set(step.added)
    assert not frontier


def test_the_notebooks_exercises_pass_right_answers_and_fail_wrong_ones(checkout, capsys):
    cells = json.loads((checkout / "notebooks/kruskal.ipynb").read_text())["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    setup, *exercises = [source for source in sources if "NotImplementedError" in source]
    answers = [
        (
            "return size_of_set(parents, parents[element]) if parents[element] >= 0 else -parents[element]",
            "return 1",
        ),
        (
            "sets = hedgerow.DisjointSets(cells); return sum(not sets.union(*two) for two in passages)",
            "return max(0, len(passages) - cells + 1)",
        ),
        ("return hedgerow.generate(rows, cols).edges()", "return hedgerow.generate(rows, cols).edges()[1:]"),
        ("return maze.solve()", "return maze.solve('tremaux')"),
    ]
    for exercise, pair in zip(exercises, answers, strict=True):
        for answer, verdict in zip(pair, ["right in all", "is wrong"], strict=True):
            solved = exercise.replace("raise NotImplementedError", answer)
            exec(f"import copy, random, hedgerow\n{setup}\n{solved}", {})
            assert verdict in capsys.readouterr().out, answer
