"""The passages are recovered from the pixels, with the two marks as the only landmarks."""

from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from scipy import ndimage

START, END, PATH, WALL = (46, 190, 110), (250, 96, 84), (47, 128, 237), (24, 32, 28)
RECIPES = [
    "7 9",
    "7 9 --shape hex --braid 0.5",
    "7 12 --shape triangle",
    "7 9 --shape octagon",
    "6 --shape circle",
    "9 --word Ok --ends farthest",
    "9 --word Ok --shape hex --ends farthest",
    "9 9 --weave 1",
    "7 9 --shape hex --weave 1",
    "12 --rooms 2",
]
SVG = "{http://www.w3.org/2000/svg}"


def pixels(name):
    return np.asarray(Image.open(name).convert("RGB"), dtype=np.int16)


def is_colour(picture, colour):
    return np.abs(picture - colour).max(axis=-1) < 40


@pytest.fixture
def render(hedgerow, run):
    def render(recipe, extension):
        size = "--paper a5" if extension == "pdf" else "--cell 40"
        # A smooth outline moves the marks from the centres of their cells.
        size += " --edge cells" * ("--word" in recipe)
        hedgerow(
            f"{recipe} {size} -o maze.{extension}", *["--duration=0.2", "--no-legend"] * (extension == "gif")
        )
        if extension == "svg":
            run("rsvg-convert", "maze.svg", "-o", "maze.png")
        elif extension == "pdf":
            run("qpdf", "--check", "maze.pdf")
            run("pdftoppm", "-r", "150", "-png", "-singlefile", "maze.pdf", "maze")
        elif extension == "gif":
            frames = ImageSequence.all_frames(Image.open("maze.gif"))
            frames[-1].convert("RGB").save("maze.png")
        run("pngcheck", "maze.png")
        return pixels("maze.png")

    return render


def locate(picture, maze):
    """Each cell's centre in the picture. A mark is fatter than the arrow of its colour beside it."""

    def mark(colour):
        blobs, count = ndimage.label(is_colour(picture, colour))
        depth = ndimage.distance_transform_edt(blobs)
        fattest = np.argmax(ndimage.maximum(depth, blobs, range(1, count + 1))) + 1
        return np.array(ndimage.center_of_mass(blobs == fattest))[::-1]

    centres, start, end = np.array(maze["centres"]), mark(START), mark(END)
    scale = np.linalg.norm(end - start) / np.linalg.norm(centres[maze["end"]] - centres[maze["start"]])
    return start + (centres - centres[maze["start"]]) * scale


def lines_crossed(walls, a, b, span=(0, 1)):
    x, y = np.rint(a + np.outer(np.linspace(*span, 200), b - a)).astype(int).T
    return ndimage.label(walls[y, x])[1]


def is_dark(picture):
    return picture.max(axis=-1) < 130


@pytest.mark.parametrize(("recipe", "extension"), list(product(RECIPES, ["png", "svg", "pdf", "gif"])))
def test_the_pixels_have_the_mazes_passages(render, described, recipe, extension):
    maze, picture = described(f"{recipe} --seed 7"), render(f"{recipe} --seed 7", extension)
    at, walls = locate(picture, maze), is_dark(picture)
    tunnels = {frozenset(ends) for _, *ends in maze["crossings"]}
    mouths = {frozenset([over, end]) for over, *ends in maze["crossings"] for end in ends}
    assert bool(tunnels) == ("weave" in recipe)
    # Where corridors have walls of their own, a tunnel's mouth is one line and a wall is two.
    expected = {frozenset(pair): 0 for pair in maze["passages"] if frozenset(pair) not in tunnels}
    expected |= {frozenset(pair): 1 + bool(tunnels) for pair in maze["walls"]} | dict.fromkeys(mouths, 1)
    assert {pair: lines_crossed(walls, *at[list(pair)]) for pair in expected} == expected


@pytest.mark.parametrize(("level", "extension"), list(product(range(3), ["png", "svg"])))
def test_each_level_has_its_passages_and_stairs(render, described, level, extension):
    recipe = f"8 --levels 3 --seed 7 --start {level},0,0 --end {level},7,7"
    maze, picture = described(recipe), render(recipe, extension)
    at, walls = locate(picture, maze), is_dark(picture)
    here = {nth for nth, position in enumerate(maze["positions"]) if position[0] == level}
    for kind, lines in [("passages", 0), ("walls", 1)]:
        pairs = [pair for pair in maze[kind] if set(pair) <= here]
        assert {lines_crossed(walls, *at[pair], span=(0.42, 0.58)) for pair in pairs} == {lines}
    stairs = {cell for pair in maze["passages"] if not set(pair) <= here for cell in pair} & here
    assert stairs == {cell for cell in here if walls[round(at[cell][1]) + 4, round(at[cell][0])]}


@pytest.mark.parametrize("recipe", ["7 9", "7 9 --shape hex", "9 9 --weave 1", "7 9 --shape octagon"])
@pytest.mark.parametrize("extension", ["png", "svg", "pdf"])
def test_the_path_covers_the_solution_and_nothing_else(render, described, recipe, extension):
    maze = described(f"{recipe} --seed 7 --solve")
    at = np.rint(locate(render(f"{recipe} --seed 7", extension), maze)).astype(int)
    on_path = is_colour(render(f"{recipe} --seed 7 --solve --no-marks", extension), PATH)
    assert set(np.flatnonzero(on_path[at[:, 1], at[:, 0]])) == set(maze["path"])


@pytest.mark.parametrize(
    "recipe", ["30 --shape circle", "30 60 --shape hex", "30 80 --shape triangle", "45 --heat"]
)
def test_a_png_of_many_tiles_matches_the_svg(hedgerow, run, recipe):
    hedgerow(f"{recipe} --seed 7 --solve -o maze.png -o maze.svg")
    run("rsvg-convert", "maze.svg", "-o", "peer.png")
    ours, theirs = pixels("maze.png"), pixels("peer.png")
    assert ours.shape == theirs.shape
    assert min(ours.shape[:2]) > 512 and ours.shape[1] > 1024
    assert np.abs(ours - theirs).max() < 150


def test_a_window_has_its_gaps_and_the_same_pixels_in_png_and_svg(hedgerow, run, described):
    recipe = "99 --window 10,20,6,8 --seed 7"
    hedgerow(f"{recipe} -o maze.png -o maze.svg -o maze.pdf -o maze.gif -o maze.tmj")
    run("rsvg-convert", "maze.svg", "-o", "peer.png")
    walls = is_dark(pixels("peer.png"))
    assert list(np.flatnonzero(~walls[1, 14::24])) == described(recipe)["rim"][1]
    for name in ["maze.png", "maze.gif"]:
        assert np.array_equal(walls[14::24], is_dark(pixels(name))[14::24])


def test_one_pixel_a_block_is_the_csv(hedgerow):
    hedgerow("13 37 --seed 7 --start 5,5 --end 6,6 --cell 1 --wall 1 -o maze.png -o maze.csv")
    assert Image.open("maze.png").mode == "P"
    assert np.array_equal(is_dark(pixels("maze.png")), np.loadtxt("maze.csv", delimiter=","))


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_colours_and_transparency_reach_the_pixels(hedgerow, run, shape):
    hedgerow(
        f"9 --shape {shape} --no-marks --background transparent --wall-colour #c30 -o maze.png -o maze.svg"
    )
    run("rsvg-convert", "maze.svg", "-o", "peer.png")
    for name in ["maze.png", "peer.png"]:
        rgba = np.asarray(Image.open(name).convert("RGBA")).reshape(-1, 4)
        assert (rgba[:, 3] == 0).mean() > 0.6
        assert np.abs(rgba[rgba[:, 3] > 100, :3] - np.array([204, 51, 0])).max() < 4


def test_heat_follows_the_distance_from_the_start(hedgerow):
    hedgerow("1 20 --heat --theme ink --no-marks --start 0,4 -o maze.png")
    shades = pixels("maze.png")[14, 14::24, 0]
    assert all(np.diff(shades[:5]) > 0) and all(np.diff(shades[4:]) < 0) and shades[2] == shades[6]


def test_an_svg_is_plain_paths_in_real_units_and_its_title_stays_text(hedgerow):
    title = """<script>"Zoë" & 'Tom' ]]> 迷路"""
    hedgerow("10 20 --cell-size 5mm --wall-width 1mm --solve -o plain.svg")
    hedgerow("6 --shape circle --levels 2 --heat -o maze.svg --title", title)
    plain, titled = (ElementTree.parse(name).getroot() for name in ["plain.svg", "maze.svg"])
    assert float(plain.get("width").removesuffix("mm")) == pytest.approx(101, abs=0.25)
    assert titled.find(f"{SVG}title").text == titled.find(f"{SVG}text").text == title
    assert {node.tag.removeprefix(SVG) for node in titled.iter()} == {
        "svg",
        "title",
        "desc",
        "rect",
        "g",
        "path",
        "text",
    }
    assert not {"style", "class", "transform"} & {name for node in titled.iter() for name in node.attrib}


def test_a_refusal_touches_no_file(hedgerow):
    Path("maze.svg").write_text("old")
    refusal = hedgerow("400 -o maze.svg -o maze.pdf", status=2).stderr
    assert "too fine" in refusal and len(refusal.splitlines()) == 1
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("maze.svg", "old")]
