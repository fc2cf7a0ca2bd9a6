"""Grids of tiles: text, Tiled's maps and Minecraft's schematics."""

import json
from pathlib import Path
from xml.etree import ElementTree

import nbtlib
import numpy as np
import pygame
import pytest
import pytmx
from PIL import Image

# From the neighbour above, clockwise, as rows and columns.
AROUND = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def walls_of(maze, passage=1, wall=1):
    """The tiles of a maze with no mask, from its JSON."""
    blocks = np.ones((2 * maze["rows"] + 1, 2 * maze["cols"] + 1), dtype=bool)
    blocks[1::2, 1::2] = False
    for pair in maze["passages"]:
        blocks[tuple(np.sum(np.divmod(pair, maze["cols"]), axis=1) + 1)] = False
    for room in maze.get("rooms", []):
        rows, cols = np.divmod(room, maze["cols"])
        blocks[2 * min(rows) + 1 : 2 * max(rows) + 2, 2 * min(cols) + 1 : 2 * max(cols) + 2] = False
    for axis in [0, 1]:
        blocks = blocks.repeat(np.resize([wall, passage], blocks.shape[axis]), axis)
    return blocks


def neighbours(walls):
    """For each tile, eight flags. A corner counts only between two sides."""
    padded = np.pad(walls, 1)
    flags = np.stack([np.roll(padded, (-dy, -dx), (0, 1))[1:-1, 1:-1] for dy, dx in AROUND], axis=-1)
    flags[..., 1::2] &= flags[..., ::2] & np.roll(flags[..., ::2], -1, axis=-1)
    return flags


def drawn(run, name):
    hidden = [f"--hide-layer={layer}" for layer in ["rooms", "spots", "doors", "keys", "ends"]]
    run("tmxrasterizer", "--no-smoothing", *hidden, name, "drawn.png")
    return np.asarray(Image.open("drawn.png").convert("RGBA"), dtype=np.int16)


def letters(text):
    return np.array([list(line) for line in text.splitlines()])


@pytest.mark.parametrize("tiles", [(1, 1), (3, 1), (2, 3)])
def test_every_grid_format_has_the_same_walls(hedgerow, described, tiles):
    recipe = "7 11 --rooms 2 --braid 0.4 --seed 7"
    walls, line = walls_of(described(recipe), *tiles), f"{recipe} --tiles {tiles[0]},{tiles[1]}"
    hedgerow(f"{line} -o a.csv -o a.map -o a.tmx -o a.tmj -o a.schem")
    assert np.array_equal(letters(hedgerow(f"{line} --format blocks").stdout) == "#", walls)
    assert np.array_equal(np.loadtxt("a.csv", delimiter=","), walls)
    head, body = Path("a.map").read_text().split("map\n")
    assert head.split()[3::2] == list(map(str, walls.shape)) and np.array_equal(letters(body) == "@", walls)
    level = pytmx.TiledMap("a.tmx")
    collides = [
        [bool(gid) and level.get_tile_properties_by_gid(gid)["collides"] for gid in row]
        for row in level.get_layer_by_name("walls").data
    ]
    assert np.array_equal(collides, walls) and np.all(level.get_layer_by_name("floor").data)
    layer = json.loads(Path("a.tmj").read_text())["layers"][1]
    assert np.array_equal(np.reshape(layer["data"], (layer["height"], layer["width"])) > 0, walls)
    inner = np.s_[tiles[1] : -tiles[1], tiles[1] : -tiles[1]]
    assert np.array_equal((schematic("a.schem")[1] != "minecraft:air")[inner], walls[inner])


def test_wide_tiles_are_solved_again(hedgerow):
    hedgerow("6 9 --seed 7 --tiles 3,2 --format blocks -o wide.txt")
    assert json.loads(hedgerow("solve wide.txt --json").stdout)["solvable"]


def test_tiled_draws_both_maps_alike_with_a_tile_on_each_block(hedgerow, run):
    line = "9 --word Ok --seed 7 --solve --tiles 2,1"
    hedgerow(f"{line} --cell 8 --wall-colour #00f --background #fff --path-colour #f00 -o a.tmj -o a.tmx")
    picture, blocks = drawn(run, "a.tmx"), letters(hedgerow(f"{line} --format blocks").stdout)
    assert np.array_equal(picture, drawn(run, "a.tmj"))
    red, _, blue, alpha = np.moveaxis(picture[4::8, 4::8], -1, 0)
    assert np.array_equal(red - blue > 100, np.isin(blocks, list(".SE")))
    assert np.array_equal((blue - red > 100) | (alpha == 0), blocks == "#") and (alpha == 0).any()


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj"])
def test_each_wall_is_the_tile_that_the_wang_set_names_for_its_neighbours(hedgerow, run, described, name):
    recipe = "40 --percolation 0.4 --seed 7"
    for tiles in [(1, 1), (1, 3)]:
        hedgerow(f"{recipe} --tiles {tiles[0]},{tiles[1]} -o {name}")
        run("tiled", "--export-map", "json", name, "again.json")
        level, walls = json.loads(Path("again.json").read_text()), walls_of(described(recipe), *tiles)
        (wang_set,) = level["tilesets"][0]["wangsets"]
        listed = {tile["tileid"] + 1: tile["wangid"] for tile in wang_set["wangtiles"]}
        assert wang_set["type"] == "mixed" and len({*map(tuple, listed.values())}) == 46
        gids = np.reshape(level["layers"][1]["data"], walls.shape)[walls]
        assert np.array_equal([listed.get(gid, [0] * 8) for gid in gids], neighbours(walls)[walls])


def test_objects_stand_on_their_cells(hedgerow, run, described):
    recipe = "9 12 --rooms 2 --keys 2 --seed 7"
    maze = described(recipe)
    hedgerow(f"{recipe} --spots 4 --tiles 3,2 --cell 10 -o a.tmx -o a.tmj")
    level = pytmx.TiledMap("a.tmx")

    def cell_at(x, y):
        (row, down), (col, across) = divmod(y - 20, 50), divmod(x - 20, 50)
        assert down == across == 15
        return row * 12 + col

    def cells(layer):
        """Those at the first and last corner of each object."""
        for thing in level.get_layer_by_name(layer):
            inset = 15 if thing.width else 0
            right, bottom = thing.x + thing.width, thing.y + thing.height
            yield [cell_at(thing.x + inset, thing.y + inset), cell_at(right - inset, bottom - inset)]

    assert [*cells("ends")] == [[0, 0], [107, 107]]
    assert [*cells("rooms")] == [[room[0], room[-1]] for room in maze["rooms"]]
    assert [key for key, _ in cells("keys")] == [lock["key"] for lock in maze["locks"]]
    for door, lock in zip(level.get_layer_by_name("doors"), maze["locks"], strict=True):
        x, y = door.x + door.width / 2, door.y + door.height / 2
        dx, dy = {(20, 30): (25, 0), (30, 20): (0, 25)}[door.width, door.height]
        assert {cell_at(x - dx, y - dy), cell_at(x + dx, y + dy)} == {*lock["door"]}
        assert level.get_object_by_name(f"key{door.number}").number == door.number
    assert len({cell for cell, _ in cells("spots")} - {0, 107}) == 4
    things = [
        thing for layer in json.loads(Path("a.tmj").read_text())["layers"][2:] for thing in layer["objects"]
    ]
    assert [thing["id"] for thing in things] == list(range(1, level.nextobjectid))
    for thing in things:
        other = level.get_object_by_id(thing["id"])
        assert all(getattr(other, key) == thing[key] for key in ["name", "type", "x", "y", "width", "height"])
    spot = level.get_object_by_name("spot3")
    assert (spot.type, spot.properties) == ("spot", {"number": 3})
    assert ElementTree.parse("a.tmx").find(".//object[@name='spot3']/point") is not None


def edge_tile(flags):
    """Nine pixels: white in the middle and towards each neighbour that is a wall."""
    tile = np.zeros((3, 3), dtype=np.uint8)
    for (dy, dx), flag in [((0, 0), 1), *zip(AROUND, flags, strict=True)]:
        tile[1 + dy, 1 + dx] = 255 * flag
    return tile


def sheet(layout):
    """Tiles by their neighbours' bits, clockwise from the one above."""
    return np.block([[edge_tile([bits >> nth & 1 for nth in range(8)]) for bits in row] for row in layout])


SIXTEEN = [[16, 20, 84, 80], [17, 21, 85, 81], [1, 5, 69, 65], [0, 4, 68, 64]]
CORNERS = [
    [213, 92, 116, 87, 28, 125, 124, 112],
    [29, 127, 253, 113, 31, 119, 0, 245],
    [23, 223, 247, 209, 95, 255, 221, 241],
    [117, 71, 197, 93, 7, 199, 215, 193],
]
BLOB = np.hstack([SIXTEEN, CORNERS])


@pytest.mark.parametrize(
    "layout", [SIXTEEN, [np.unique(SIXTEEN)], BLOB, [np.unique(BLOB)], np.vstack([BLOB, [0] * 12])]
)
def test_own_tiles_join_up_in_every_layout(hedgerow, run, described, layout):
    Image.fromarray(sheet(layout)).save("own.png")
    recipe = "9 --percolation 0.3 --seed 7"
    hedgerow(f"{recipe} --tiles 1,2 --tileset own.png --cell 6 -o a.tmx")
    walls = walls_of(described(recipe), 1, 2)
    flags = neighbours(walls)[walls] & np.resize([True, np.size(layout) > 16], 8)
    tiles = drawn(run, "a.tmx")[::2, ::2, 0].reshape(len(walls), 3, -1, 3).swapaxes(1, 2)
    assert np.array_equal(tiles[walls], [*map(edge_tile, flags)])


@pytest.mark.parametrize(
    ("size", "more", "words"),
    [
        ((64, 48), "", "--tileset is 64 x 48 pixels, which is no layout"),
        ((50, 50), "", "--tileset is 50 x 50 pixels, which is no layout"),
        ((112, 112), "", "if it is 4 x 4 add --cell 28"),
        ((64, 64), "--cell 24", "tiles of 16 pixels, which do not enlarge evenly to 24"),
        ((2052, 2052), "", "a tile may be 1 to 512 pixels wide; use another --tileset"),
    ],
)
def test_a_tileset_of_the_wrong_size_is_refused(hedgerow, size, more, words):
    Image.new("L", size).save("own.png")
    assert words in hedgerow(f"5 --tileset own.png {more} -o a.tmj", status=2).stderr
    assert [path.name for path in Path().iterdir()] == ["own.png"]


def test_closed_shuts_the_openings_of_a_maze_that_was_read(hedgerow):
    Path("open.txt").write_text("#####\n    #\n# # #\n# #  \n#####\n")
    for flag, gaps in [("", 2), ("--closed", 0)]:
        hedgerow(f"draw open.txt {flag} --tiles 2,1 -o a.csv -o a.tmx -o a.schem")
        grids = [np.loadtxt("a.csv", delimiter=","), pytmx.TiledMap("a.tmx").get_layer_by_name("walls").data]
        for grid in [*map(np.array, grids), schematic("a.schem")[1] != "minecraft:air"]:
            assert (grid[:, [0, -1]] == 0).sum() == 2 * gaps


def test_a_repainted_tileset_is_kept(hedgerow):
    hedgerow("3 -o level.tmj")
    (tileset,) = Path().glob("*.png")
    tileset.write_bytes(b"repainted")
    hedgerow("4 --count 3 -o level-{n}.tmx")
    assert tileset.read_bytes() == b"repainted" and len(list(Path().iterdir())) == 5


def schematic(name):
    """The name of each block, by height, row and column."""
    file = nbtlib.load(name)
    names = sorted(file["Palette"], key=file["Palette"].get)
    assert (file.root_name, file.gzipped, file["Version"]) == ("Schematic", True, 2)
    assert [file["Palette"][name] for name in names] == list(range(file["PaletteMax"]))
    return np.array(names)[file["BlockData"]].reshape(file["Height"], file["Length"], file["Width"])


def test_a_schematic_has_the_chosen_blocks_and_is_pasted_round_its_start(hedgerow, described):
    recipe = "5 8 --seed 7 --start 2,3"
    blocks = "--wall-block Oak_Leaves --floor-block mod:log[axis=x] --roof-block glass"
    hedgerow(f"{recipe} --tiles 3,1 --wall-height 5 --solve {blocks} -o a.schem")
    floor, *middle, roof = schematic("a.schem")
    walls = walls_of(described(recipe), 3, 1)
    walls[-1, -4:-1] = False
    expected = np.where(walls, "minecraft:oak_leaves[persistent=true]", "minecraft:air")
    assert np.array_equal(middle, [expected] * 5) and {*roof.flat} == {"minecraft:glass"}
    marks = letters(hedgerow(f"{recipe} --tiles 3,1 --solve --format blocks").stdout)
    for mark, block in [("S", "lime"), ("E", "red"), (".", "blue")]:
        assert {*floor[marks == mark]} == {f"minecraft:{block}_concrete"}
    assert {*floor[:-2][marks[:-2] == " "]} == {"mod:log[axis=x]"}
    offset = nbtlib.load("a.schem")["Metadata"]
    assert marks[-offset["WEOffsetZ"], -offset["WEOffsetX"]] == "S" and offset["WEOffsetY"] == -1


def test_a_masked_schematic_is_air_outside_and_may_be_all_of_one_block(hedgerow):
    hedgerow("9 --word O --seed 7 --wall-block stone --floor-block minecraft:stone -o a.schem")
    floor, wall, *_ = schematic("a.schem")
    assert floor[0, 0] == wall[0, 0] == "minecraft:air"
    assert {*floor[wall == "minecraft:stone"]} == {"minecraft:stone"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("5 --tiles 0,1 -o a.csv", "--tiles must be a passage's width and a wall's"),
        ("5 --tiles 2,1 -o a.png", "--tiles has no effect on png"),
        ("5 9000 --tiles 64,64 -o a.tmx", "too many tiles"),
        ("3 --spots 8 -o a.tmx", "8 spots do not fit in 7 free cells"),
        ("5 --tileset walls -o a.tmx", "give a picture of tiles"),
        ("5 --cell 513 -o a.tmx", "a tile may be 1 to 512 pixels"),
        ("5 --wall-block 35:14 -o a.schem", "--wall-block must be one Minecraft block"),
        ("5 --roof-block stone,dirt -o a.schem", "--roof-block must be one Minecraft block"),
        ("5 --floor-block log[axis] -o a.schem", "--floor-block must be one Minecraft block"),
        ("5 --wall-height 400 -o a.schem", "--wall-height must be 1 to 382 blocks"),
        ("5 --wall-height 6mm -o a.schem", "--wall-height must be 1 to 382 blocks"),
        ("1 16384 -o a.schem", "32767 blocks a side"),
        ("3000 -o a.schem", "this is 6001 x 6001 x 4"),
    ],
)
def test_what_cannot_be_written_is_refused(hedgerow, line, words):
    assert words in hedgerow(line, status=2).stderr and not list(Path().iterdir())


def test_the_how_tos_game_is_won_only_with_the_keys(hedgerow, described, examples, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    line = examples("tile-maps.md", "sh")[0].removeprefix("hedgerow")
    hedgerow(line)
    path = described(line.split("--spots")[0] + "--solve")["path"]
    direct = []
    for cell in path:
        direct = direct[: direct.index(cell) + 1] if cell in direct else [*direct, cell]
    arrows = {-1: pygame.K_LEFT, 1: pygame.K_RIGHT, -12: pygame.K_UP, 12: pygame.K_DOWN}
    for cells, printed in [(direct, ""), (path, "You are out.\n")]:
        presses = [pygame.event.Event(pygame.KEYDOWN, key=arrows[step]) for step in np.diff(cells).repeat(3)]
        monkeypatch.setattr(pygame.event, "wait", iter([*presses, pygame.event.Event(pygame.QUIT)]).__next__)
        exec(examples("tile-maps.md", "python")[0], {})
        assert capsys.readouterr().out == printed


def test_the_how_tos_schematic_is_as_it_says(hedgerow, examples):
    hedgerow(examples("minecraft.md", "sh")[0].strip().removeprefix("hedgerow"))
    blocks = schematic("hedge.schem")
    assert blocks.shape == (5, 46, 46)
    assert [*blocks[:, 0, 0]] == ["minecraft:grass_block", *["minecraft:oak_leaves[persistent=true]"] * 4]
