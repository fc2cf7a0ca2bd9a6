"""Prompts, moves and scores, against walks over the prompts' own drawings."""

import itertools
import pickle
import re
from types import SimpleNamespace

import numpy as np
import pyarrow as pa
import pytest

import hedgerow

WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}
MAZES = hedgerow.batch(60, 4, 6, seed=1, ends="random", percolation=0.3, rooms=1, min_length=3)
FIELDS = hedgerow.obstacles(60, 7, 9, seed=1, density=0.25, min_length=3)
KINDS = [(MAZES, "cells"), (MAZES, "blocks"), (FIELDS, "blocks")]


def walk(prompt, moves):
    """The positions that the moves pass, and their fault, from the prompt alone."""
    lines = prompt.split("\n\n")[1].splitlines()
    down, across = (2, 4) if lines[0][0] == "+" else (1, 1)
    y, x = next((y, line.index("S")) for y, line in enumerate(lines) if "S" in line)
    positions, fault = [(y // down, x // across)], None
    for dy, dx in map(WAYS.get, moves):
        between, (y, x) = (y + dy * down // 2, x + dx * across // 2), (y + dy * down, x + dx * across)
        positions.append((y // down, x // across))
        if not fault and not (0 <= y < len(lines) and 0 <= x < len(lines[0])):
            fault = "outside"
        if not fault and (lines[between[0]][between[1]] in "|-" if down == 2 else lines[y][x] == "#"):
            fault = "wall"
    return positions, fault or ("" if lines[y][x] == "E" else "unfinished")


def spellings(moves, positions):
    runs = [(letter, len(list(same))) for letter, same in itertools.groupby(moves)]
    return [
        moves,
        f"Going left looks wrong, as does RRD.\n\n**Answer:** `{' '.join(moves)}` ({len(moves)} moves)",
        "".join(f"{letter}{count}" for letter, count in runs),
        "First " + ", then ".join(f"go {WORDS[letter]} {count} times" for letter, count in runs) + ".",
        "\n".join(f"{nth}. {WORDS[letter].title()}" for nth, letter in enumerate(moves, 1)),
        "```\n" + moves.translate(str.maketrans("UDLR", "↑↓←→")) + "\n```",
        "<think>UUU</think>The path is " + " -> ".join(map(str, positions)),
        [WORDS[letter] for letter in moves],
        [{"role": "user", "content": "Answer: U"}, {"role": "assistant", "content": moves}],
    ]


@pytest.mark.parametrize(("grids", "unit"), KINDS)
def test_the_moves_answer_the_prompt_which_names_its_ends(grids, unit):
    factor = 2 if (grids, unit) == (MAZES, "blocks") else 1
    for i, (prompt, moves) in enumerate(zip(grids.prompts(unit=unit), grids.moves(unit=unit), strict=True)):
        positions, fault = walk(prompt, moves)
        assert (fault, len(moves)) == ("", factor * grids.lengths[i])
        assert positions[::factor] == [tuple(at) for at in (factor * grids.path(i) + factor - 1).tolist()]
        for text in (prompt, grids.prompts(unit=unit, picture=True)[i]):
            assert re.findall(r"\(\d+, \d+\)", text) == [str(positions[0]), str(positions[-1])]
    assert not grids.score(grids.prompts(unit=unit), unit=unit).valid.any()


@pytest.mark.parametrize(("grids", "unit"), KINDS)
def test_scores_agree_with_a_walk_over_the_prompt_however_the_answer_is_spelt(grids, unit):
    rng, indices, answers, faults = np.random.default_rng(1), [], [], []
    for i, (prompt, best) in enumerate(zip(grids.prompts(unit=unit), grids.moves(unit=unit), strict=True)):
        at, other = rng.integers(len(best)), rng.choice(list(WAYS))
        there_and_back = best[0] + best[0].translate(str.maketrans("UDLR", "DURL"))
        for moves in (best, best[:-1], best[:at] + other + best[at + 1 :], there_and_back + best, best[::-1]):
            positions, fault = walk(prompt, moves)
            for answer in spellings(moves, positions):
                indices.append(i)
                answers.append(answer)
                faults.append(fault or ("longer" if len(moves) > len(best) else ""))
    scores = grids.score(answers, unit=unit, indices=indices)
    assert set(faults) >= {"", "longer", "wall", "unfinished"}
    assert list(zip(answers, scores.faults, strict=True)) == list(zip(answers, faults, strict=True))
    assert scores.valid.tolist() == [fault in ("", "longer") for fault in faults]
    assert (
        scores.shortest.tolist()
        == [not reason for reason in scores.reasons]
        == [not fault for fault in faults]
    )


@pytest.mark.parametrize(
    ("answer", "fault", "reason"),
    [
        ("RLRR", "longer", "it takes 4 moves, and the shortest path takes 2"),
        ("RD", "outside", "move 2, down from (0, 1), leaves the maze"),
        ("R" + "9" * 30, "outside", "move 3, right from (0, 2), leaves the maze"),
        ("RRRR", "outside", "leaves the maze; it is right in blocks, and was scored in cells"),
        ("(0,1), (0,2)", "start", "it begins at (0, 1), and the start is at (0, 0)"),
        ([(0, 0), (0, 2)], "jump", "move 1, from (0, 0) to (0, 2), is not to a neighbour"),
        ("I give up on it \ud800", "unreadable", "no moves or positions"),
        ("", "unreadable", "no moves or positions"),
        ([], "unreadable", "it is empty"),
        (None, "unreadable", "it is None"),
        (float("nan"), "unreadable", "it is not text, positions or token ids"),
        ([(0, 0), (0,)], "unreadable", "no path can be read"),
        ([(0, 0, 0)], "unreadable", "the shape (n,) or (n, 2)"),
        ([10**30], "unreadable", "no path can be read"),
        ({"moves": 2}, "unreadable", "no path can be read"),
    ],
)
def test_a_bad_answer_has_its_reason_and_spoils_no_other(answer, fault, reason):
    scores = pickle.loads(pickle.dumps(hedgerow.batch(3, 1, 3).score([b"RR", answer, "RR"])))
    valid, shortest = scores
    assert (shortest.tolist(), valid[1], scores.faults) == (
        [True, False, True],
        fault == "longer",
        ["", fault, ""],
    )
    assert reason in scores.reasons[1]


def test_a_reply_is_found_in_what_chats_pipelines_and_clients_return():
    parts = [{"type": "thinking", "thinking": "L"}, {"type": "text", "text": "RR"}]
    chat = [{"role": "user", "content": "LL"}, {"role": "assistant", "content": parts}]
    response = SimpleNamespace(choices=[SimpleNamespace(message=SimpleNamespace(content="RR"))])
    replies = [parts, chat, [{"generated_text": "RR"}], [{"generated_text": chat}], response, ["R", "R"]]
    batch, endless = hedgerow.batch(1, 1, 3), {}
    for given in (replies, pa.array(["RR"]), pa.chunked_array([[[[0, 0], [0, 1], [0, 2]]]])):
        assert batch.score(given, indices=[0] * len(given)).faults == [""] * len(given)
    endless["content"] = endless
    unanswered = [chat[0] | {"content": "RR"}, {"role": "assistant", "content": None}]
    assert batch.score([endless, unanswered], indices=[0, 0]).faults == ["unreadable"] * 2


def test_a_picture_prompt_says_where_the_cells_are_in_its_picture():
    batch = hedgerow.batch(1, 2, 3, ends="random", seed=1)
    (prompt,), (pixels,), (start,) = batch.prompts(picture=True), batch.to_pixels(), batch.starts
    assert "is {} by {} squares. Cell (r, c) is square (2r+1, 2c+1)".format(*pixels.shape) in prompt
    assert pixels[tuple(2 * start + 1)].tolist() == [0, 255, 0]


def test_answers_may_be_an_array_and_must_be_one_for_each_grid():
    assert MAZES.score(np.array(MAZES.moves())).shortest.all()
    assert FIELDS.score(FIELDS.padded_paths()).shortest.all()
    for given in ("RR", iter("RR"), None):
        with pytest.raises(TypeError, match="a list or an array"):
            hedgerow.batch(2, 1, 2).score(given)
    with pytest.raises(IndexError, match="there are 60 mazes"):
        MAZES.score(["R"], indices=[60])
    with pytest.raises(ValueError, match="obstacles have no cells"):
        FIELDS.score([None] * 60, unit="cells")
