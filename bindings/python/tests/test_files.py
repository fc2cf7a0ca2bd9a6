"""Python reads and writes what the command line does, byte for byte."""

import io
import json
import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import hedgerow

GRID = "#######\n#S    #\n# ### #\n#   #E#\n#######\n"


def flags(options):
    return [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in options.items()
    ]


def files(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def same_files():
    Path("ours").mkdir()
    Path("theirs").mkdir()
    yield
    assert files("ours") == files("theirs") != {}


@pytest.mark.parametrize("format", hedgerow.FORMATS)
def test_every_format(format, command, same_files):
    maze = hedgerow.generate(6, 6, seed=7)
    command(6, "--seed=7", "--format", format, "-o", "theirs/a", "-o", "theirs/b", "-o", "theirs/c")
    maze.save("ours/a", format=format)
    assert hedgerow.write(Path("ours/b"), 6, seed=7, format=format, threads=1) == maze.id
    hedgerow.draw(maze.id, "ours/c", format=format)
    assert maze.to_bytes(format) == command(6, "--seed=7", "--format", format)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.png", {"solve": "tremaux", "cell": 9, "wall": 3, "wall_colour": "#123456", "word": "Hi"}),
        ("a.svg", {"theme": "night", "heat": True, "title": "<é & ü>", "shape": "hex", "mask": "mask.png"}),
        ("a.pdf", {"paper": "letter", "margin": "1in", "solve": True, "levels": 2}),
        ("a.stl", {"cell_size": "8mm", "wall_height": "5mm", "base": "1mm", "shape": "circle"}),
        ("a.glb", {"collision": True, "weave": 0.5}),
        ("a.gif", {"duration": 1.5}),
    ],
)
def test_options_are_keywords(name, options, command, same_files):
    Image.fromarray(~np.tri(40, dtype=bool)).save("mask.png")
    command(12, "--seed=7", *flags(options), "-o", f"theirs/{name}")
    hedgerow.write(f"ours/{name}", 12, seed=7, **options)


def test_a_mask_may_be_a_path_bytes_an_image_or_an_array():
    inside = np.tri(40, 60, dtype=bool)
    Image.fromarray(~inside).save("mask.png")
    masks = ("mask.png", Path("mask.png"), Path("mask.png").read_bytes(), Image.fromarray(~inside), inside)
    assert len({hedgerow.generate(10, seed=1, mask=mask) for mask in masks}) == 1


def test_a_named_format_leaves_the_other_files_theirs(command, same_files):
    command(6, "--seed=7", "--format=ascii", "-o", "theirs/a.png", "-o", "theirs/a.txt")
    hedgerow.write(["ours/a.png", "ours/a.txt"], 6, seed=7, format="ascii")


def test_marks_are_symbols_to_read_or_a_switch_to_draw(command, same_files):
    Path("a.txt").write_text(GRID)
    command("draw", "a.txt", "--no-marks", "-o", "theirs/a.svg")
    hedgerow.draw("a.txt", "ours/a.svg", marks=False)


def test_numbered_files(command, same_files):
    seed = hedgerow.write_many(["ours/{n}.png", "ours/{n}.json"], 5, 6, count=11, solve=True)
    command(5, 6, "--seed", seed, "--count=11", "--solve", "-o", "theirs/{n}.png", "-o", "theirs/{n}.json")


def test_books(command, same_files):
    layout = {"title": "Mazes", "per_page": 2, "gutter": "0.75in"}
    book = hedgerow.book("ours/series.pdf", 9, 7, count=5, **layout)
    command("book", 9, 7, "--count=5", "--seed", book.seed, *flags(layout), "-o", "theirs/series.pdf")
    assert (book.mazes, book.gutter, book.pages % 2) == (5, 0.75, 0)

    first, second = hedgerow.generate(6, seed=1), hedgerow.generate(6, seed=2, shape="hex")
    Path("list.txt").write_text(f"{first.id}\n{second.id} | Bees\n")
    hedgerow.book_from("ours/file.pdf", "list.txt", solutions=False)
    hedgerow.book_from("ours/held.pdf", [first, (second, "Bees")], solutions=False)
    for name in ("file", "held"):
        command("book", "--from=list.txt", "--no-solutions", "-o", f"theirs/{name}.pdf")


def test_a_book_toml_and_covers(command, same_files):
    Path("book.toml").write_text(
        "title = 'Mazes'\nseed = 3\nper_page = 2\n[[section]]\ncount = 3\nrows = '5..7'"
    )
    options = {"author": "Ann", "per_page": 1, "badge": "New"}
    book = hedgerow.book_from("ours/a.pdf", "book.toml", cover="ours/a-cover.pdf", **options)
    command("book", "--from=book.toml", *flags(options), "-o", "theirs/a.pdf", "--cover=theirs/a-cover.pdf")
    assert (book.mazes, book.seed) == (3, 3)

    hedgerow.book("ours/b.pdf", 5, count=2, seed=1, title="Two", bleed=True, cover=Path("ours/b-cover.pdf"))
    command(
        "book",
        5,
        "--count=2",
        "--seed=1",
        "--title=Two",
        "--bleed",
        "-otheirs/b.pdf",
        "--cover=theirs/b-cover.pdf",
    )
    with pytest.raises(ValueError, match="without cover="):
        hedgerow.book_from("c.pdf", "book.toml", badge="New")


@pytest.mark.parametrize("format", ["maze", "json", "blocks", "unicode", "ascii", "png"])
def test_a_file_reads_back_and_is_solved_in_its_own_terms(format, command):
    maze = hedgerow.generate(6, 9, seed=7, braid=0.3)
    maze.save("file", format=format)
    assert hedgerow.load("file") == hedgerow.load(Path("file").read_bytes()) == maze
    assert hedgerow.load("file", window=(1, 2, 3, 4)) == maze.window(1, 2, 3, 4)
    answer = hedgerow.solve(Path("file"), "tremaux")
    ours = answer._replace(path=answer.path.tolist(), start=list(answer.start), end=list(answer.end))
    theirs = json.loads(command("solve", "file", "--method=tremaux", "--json"))
    assert {**ours._asdict(), "read_as": answer.read_as} == theirs


def test_text_and_arrays_are_sources():
    walls = np.array([list(line) for line in GRID.splitlines()]) == "#"
    assert hedgerow.solve(GRID).steps == hedgerow.solve(~walls, walls=0, start=(1, 1), end=(3, 5)).steps == 6
    assert np.array_equal(hedgerow.load(walls).to_blocks(), walls)
    assert hedgerow.solve(hedgerow.load(GRID)).steps == 3
    assert hedgerow.solve("#####\n#S#E#\n#####")[:3] == (False, None, None)


def test_open_files_and_images_of_any_mode_are_sources():
    maze = hedgerow.generate(6, seed=7)
    png = maze.to_bytes("png")
    assert hedgerow.solve(io.StringIO(GRID)).steps == 6
    assert hedgerow.load(io.BytesIO(png)) == maze
    assert hedgerow.load(Image.open(io.BytesIO(png)).convert("CMYK")) == maze


def test_a_printed_answer_says_how_the_file_was_read():
    assert str(hedgerow.solve("#####\n#S E#\n#####")) == (
        "Answer(solvable=True, steps=2, path=<3 positions>, visited=3, start=(1, 1), end=(1, 3), "
        """unit='blocks', read_as="blocks; wall '#'; start 'S'; end 'E'")"""
    )


@pytest.mark.parametrize(
    ("source", "options", "error", "remedy"),
    [
        (GRID.splitlines(), {}, TypeError, "one string of several lines"),
        (np.full((9, 9, 3), 255), {}, ValueError, "a Pillow image"),
        (GRID.replace("S", " "), {}, ValueError, r"start=\(ROW, COL\)"),
        (GRID, {"marks": ("S", "E")}, TypeError, "marks: expected one string"),
    ],
)
def test_a_refusal_to_read_says_what_to_pass(source, options, error, remedy):
    with pytest.raises(error, match=remedy):
        hedgerow.solve(source, **options)


def test_an_answer_is_drawn_on_the_original_or_afresh(command, same_files):
    hedgerow.generate(6, seed=7).save("puzzle.png")
    assert hedgerow.load(Image.open("puzzle.png")) == hedgerow.generate(6, seed=7)
    command("solve", "puzzle.png", "-o", "theirs/a.png", "-o", "theirs/a.svg")
    hedgerow.solve("puzzle.png", output=["ours/a.png", "ours/a.svg"])


def test_scenarios():
    Path("a.map").write_text("type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n")
    Path("a.scen").write_text("version 1\n0\ta.map\t5\t2\t0\t0\t2\t1\t0\n0\ta.map\t5\t2\t0\t0\t4\t0\t0\n")
    assert hedgerow.solve_scenarios("a.map", "a.scen").tolist() == pytest.approx([1 + math.sqrt(2), math.inf])


def test_a_window_of_an_id_too_large_for_memory():
    world = hedgerow.World(2**31, seed=7)
    assert hedgerow.load(world.id, window=(9, 9, 4, 4)) == world.window(9, 9, 4, 4)


def test_fonts_and_pictures_are_paths_bytes_or_images(checkout, command):
    font, picture = checkout / "examples/adults/fonts/Lora.ttf", Image.new("RGB", (9, 6), "teal")
    picture.save("teal.png")
    look = {"title": "Off", "corners": "round", "end_image": "carrot"}
    given = flags({**look, "word": "Go", "font": font, "start_image": "teal.png"})
    wanted = command(12, "--seed=7", *given, "--format=svg")
    hedgerow.write("a.svg", 12, seed=7, word="Go", font=font, start_image=Path("teal.png"), **look)
    maze = hedgerow.generate(12, seed=7, word="Go", font=font.read_bytes())
    maze.save("b.svg", font=font.read_bytes(), start_image=picture, **look)
    assert Path("a.svg").read_bytes() == Path("b.svg").read_bytes() == wanted
    with pytest.raises(ValueError, match="not a TrueType"):
        maze.save("c.svg", title="Off", font="teal.png")


def test_a_tileset_may_be_a_path_or_bytes(tmp_path):
    maze = hedgerow.generate(4, seed=7)
    maze.save(tmp_path / "night.tmx", theme="night")
    (tiles,) = tmp_path.glob("*.png")
    for tileset in [tiles, tiles.read_bytes()]:
        text = maze.to_text("tmx", tileset=tileset)
        assert tiles.name in text and tiles.name not in maze.to_text("tmx")
