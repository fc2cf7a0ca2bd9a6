import json
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import trimesh
from scipy.spatial.distance import cdist

RECIPES = [
    *(f"7 --shape {shape}" for shape in ["square", "hex", "triangle", "octagon", "circle"]),
    *(f"7 --shape {shape} --weave 1" for shape in ["square", "hex", "octagon", "circle"]),
    *(f"10 --word Oi --shape {shape} --braid 1" for shape in ["square", "triangle", "circle"]),
    "99 --window 10,20,6,8",
    "1",
    "5 --wrap both",
]
BODIES = ["4 9 --surface cylinder", "4 --surface cube", "4 --surface sphere"]
VALIDATE = """
const [, validator, file] = process.argv;
const bytes = require("fs").readFileSync(file);
require(validator).validateBytes(bytes).then((report) => console.log(JSON.stringify(report)));
"""


@pytest.mark.parametrize(
    "recipe",
    [
        *RECIPES,
        "6 --levels 3 --solve",
        "5 --shape circle --levels 2 --weave 1",
        "120",
        "50 --shape hex",
        "14 --keys 2 --rooms 2 --spots 3",
        "8 --shape circle --keys 2 --rooms 1",
        "6 --wrap both --solve --keys 2",
        *(f"{body} --solve --keys 1 --rooms 1 --spots 2" for body in BODIES),
    ],
)
def test_a_glb_has_no_errors_or_warnings(hedgerow, run, recipe):
    hedgerow(f"{recipe} --seed 7 -o maze.glb")
    validator = Path(__file__).parent / "node_modules/gltf-validator"
    report = json.loads(run("node", "-e", VALIDATE, validator, "maze.glb").stdout)
    assert (report["issues"]["numErrors"], report["issues"]["numWarnings"]) == (0, 0), report["issues"]
    assert report["info"]["totalTriangleCount"] > 10


def test_a_glb_is_in_metres_with_named_nodes(hedgerow):
    hedgerow("4 6 --cell-size 3m --wall-width 40cm --wall-height 2 --collision -o maze.glb")
    scene = trimesh.load("maze.glb")
    assert scene.bounds == pytest.approx(np.array([[-0.2, -0.3, -0.2], [18.2, 2, 12.2]]))
    assert set(scene.graph.nodes_geometry) == {"floor-col", "walls-col"}
    assert [list(scene.graph[name][0][:3, 3]) for name in ["start", "end"]] == [
        [1.5, 0, 1.5],
        [16.5, 0, 10.5],
    ]
    assert {mesh.visual.material.name for mesh in scene.geometry.values()} == {"floor", "wall"}


def test_a_glb_has_a_node_for_each_room_spot_key_and_door(hedgerow, described):
    recipe = "14 --keys 3 --rooms 2 --room-size 3 --seed 7"
    hedgerow(f"{recipe} --spots 2 -o maze.glb")
    graph, maze = trimesh.load("maze.glb").graph, described(recipe)
    places = np.array([[2 * x, 0, 2 * y] for x, y in maze["centres"]])
    for number, lock in enumerate(maze["locks"], 1):
        door, (before, behind) = graph[f"door{number}"][0], places[lock["door"]]
        assert graph[f"key{number}"][0][:3, 3] == pytest.approx(places[lock["key"]])
        assert door[:3, 3] == pytest.approx((before + behind) / 2)
        assert door[:3, 2] == pytest.approx((before - behind) / 2, abs=1e-6)
    for number, room in enumerate(maze["rooms"], 1):
        assert graph[f"room{number}"][0][:3, 3] == pytest.approx(places[room].mean(axis=0))
    assert {"key3", "room2", "spot1", "spot2"} <= set(graph.nodes)


def test_a_large_glb_has_the_area_of_its_walls_tops(hedgerow, described):
    hedgerow("110 --seed 7 --closed -o maze.glb")
    parts = trimesh.load("maze.glb").geometry.values()
    walls = trimesh.util.concatenate([part for part in parts if part.visual.material.name == "wall"])
    count = len(described("110 --seed 7")["walls"]) + 4 * 110
    tops = walls.area_faces[walls.face_normals[:, 1] > 0.9].sum()
    # Tops overlap only where two walls cross.
    assert tops == pytest.approx(count * 1.7 * 0.3 + 111 * 111 * 0.3 * 0.3, rel=0.008)


@pytest.mark.parametrize("suffix", ["glb", "stl"])
def test_a_closed_model_has_no_way_in(hedgerow, suffix):
    def walls_round_the_edge(flags):
        hedgerow(f"4 --seed 7 --cell-size {'10m' if suffix == 'glb' else 10} {flags} -o maze.{suffix}")
        up = np.eye(3)[1 if suffix == "glb" else 2]
        cut = trimesh.intersections.mesh_plane(trimesh.load_mesh(f"maze.{suffix}"), up, 5 * up)
        flat = cut[..., up == 0]
        outer = (np.isclose(flat, flat.min(axis=(0, 1))) | np.isclose(flat, flat.max(axis=(0, 1)))).all(
            axis=1
        )
        length = np.linalg.norm(flat[:, 1] - flat[:, 0], axis=1)[outer.any(axis=1)].sum()
        return length / (2 * np.ptp(flat, axis=(0, 1)).sum())

    assert walls_round_the_edge("--closed") == pytest.approx(1)
    assert walls_round_the_edge("") == pytest.approx(0.9, abs=0.01)


@pytest.mark.parametrize("recipe", [*RECIPES, *BODIES, "1 --surface sphere", "16 --contest"])
def test_an_stl_is_one_watertight_body(hedgerow, recipe):
    hedgerow(f"{recipe} --seed 7 -o maze.stl")
    solid = trimesh.load("maze.stl")
    assert solid.is_watertight and solid.is_volume and solid.body_count == 1
    assert solid.nondegenerate_faces().all() and solid.bounds[0, 2] == 0


def test_an_stl_has_the_volume_of_its_plate_and_walls(hedgerow, described):
    recipe = "5 8 --seed 7"
    hedgerow(f"{recipe} --cell-size 10 --wall-width 2 --wall-height 5 --base 3 --no-marks -o maze.stl")
    solid, walls = trimesh.load("maze.stl"), len(described(recipe)["walls"]) + 2 * (5 + 8) - 2
    assert solid.bounds == pytest.approx(np.array([[0, 0, 0], [82, 52, 8]]), abs=1e-4)
    assert solid.volume == pytest.approx(82 * 52 * 3 + 5 * (walls * 8 * 2 + 6 * 9 * 2 * 2))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "octagon", "circle"])
def test_seen_from_above_a_print_has_the_mazes_walls(hedgerow, described, shape):
    recipe = f"5 --shape {shape} --seed 7"
    hedgerow(f"{recipe} -o maze.stl")
    solid, maze = trimesh.load("maze.stl"), described(recipe)
    cut = trimesh.intersections.mesh_plane(solid, [0, 0, 1], [0, 0, 5])[..., :2]
    centres = np.array(maze["centres"]) * [10, -10]
    floors = solid.triangles[np.isclose(solid.triangles[..., 2], 2).all(axis=1)][..., :2].reshape(-1, 2)
    centres += [0.8, 0]
    centres[:, 1] += (floors[:, 1].max() + floors[:, 1].min() - centres[:, 1].max() - centres[:, 1].min()) / 2

    def is_blocked(a, b):
        def side(start, end, point):
            way, to = end - start, point - start
            return np.sign(way[..., 0] * to[..., 1] - way[..., 1] * to[..., 0])

        p, q = cut[:, 0], cut[:, 1]
        return ((side(a, b, p) != side(a, b, q)) & (side(p, q, a) != side(p, q, b))).any()

    assert all(is_blocked(*centres[pair]) for pair in maze["walls"])
    assert not any(is_blocked(*centres[pair]) for pair in maze["passages"])


def folded(surface, size, point):
    """Where a point of the net comes to lie when paper is folded, rolled or blown up, in cells."""
    (width, height), (x, y) = size, point
    if surface == "cylinder":
        angle, radius = 2 * np.pi * (x / width - 0.5), width / (2 * np.pi)
        return np.array([radius * np.sin(angle), height / 2 - y, radius * np.cos(angle)])
    # In half faces from the middle of the front. Each fold on the way to the point is a quarter turn.
    x, y = 8 * x / width - 3, 3 - 8 * y / width
    across, up = (0, np.sign(y)) if abs(y) > 1 else (min((x + 1) // 2, 2), 0)
    turn = trimesh.transformations.euler_matrix(-up * np.pi / 2, across * np.pi / 2, 0)[:3, :3]
    place = turn @ [x - 2 * across, y - 2 * up, 1]
    if surface == "cube":
        return place * width / 8
    return trimesh.unitize(np.tan(place * np.pi / 4)) * width / (2 * np.pi)


def strokes_of(path):
    """The points of each unbroken line in the data of an SVG path."""
    strokes, at = [], np.zeros(2)
    for command, numbers in re.findall(r"([a-zA-Z])([^a-zA-Z]+)", path):
        by = [float(number) for number in numbers.split()]
        at = np.array(by) if command == "M" else at + {"h": [*by, 0], "v": [0, *by], "m": by}[command]
        strokes += [[]] if command in "Mm" else []
        strokes[-1].append(at)
    return strokes


def line_of(glb):
    """The points of a GLB's path. Trimesh skips a strip of lines."""
    length = int.from_bytes(glb[12:16], "little")
    document = json.loads(glb[20 : 20 + length])
    [[strip]] = [mesh["primitives"] for mesh in document["meshes"] if mesh["name"] == "path"]
    accessor = document["accessors"][strip["attributes"]["POSITION"]]
    offset = 28 + length + document["bufferViews"][accessor["bufferView"]]["byteOffset"]
    return np.frombuffer(glb, "<f4", 3 * accessor["count"], offset).reshape(-1, 3)


def filled(line):
    """With a point in every tenth of a cell."""
    return np.concatenate([np.linspace(a, b, 2 + int(10 * np.linalg.norm(b - a))) for a, b in pairwise(line)])


@pytest.mark.parametrize("body", BODIES)
def test_the_path_on_the_net_folds_into_the_unbroken_path_on_the_body(hedgerow, described, body):
    recipe, surface = f"{body} --algorithm backtracker --ends farthest --seed 7", body.split()[-1]
    hedgerow(f"{recipe} --solve --closed --cell 8 --wall 2 -o net.svg")
    hedgerow(f"{recipe} --solve --cell-size 1m -o body.glb")
    maze, scene = described(recipe), trimesh.load("body.glb")
    strokes = strokes_of(
        re.search(r'<g id="path">\s*<path [^>]* d="([^"]+)"', Path("net.svg").read_text())[1]
    )
    corner, size = strokes[0][0] - 10 * np.array(maze["centres"][maze["start"]]), [maze["cols"], maze["rows"]]
    lines = [[folded(surface, size, at) for at in filled((stroke - corner) / 10)] for stroke in strokes]
    assert len(lines) > 2
    for before, after in pairwise(lines):
        assert before[-1] == pytest.approx(after[0], abs=1e-9)

    # The body's line hovers 0.15 of a cell above the floor, and each mark lies on it.
    apart = cdist(np.concatenate(lines), filled(line_of(Path("body.glb").read_bytes())))
    assert max(apart.min(axis=0).max(), apart.min(axis=1).max()) < 0.25
    for name, place in [("start", lines[0][0]), ("end", lines[-1][-1])]:
        assert scene.graph[name][0][:3, 3] == pytest.approx(place, abs=1e-5)
        assert scene.graph[name][0][:3, 1] @ trimesh.unitize(place * [1, surface != "cylinder", 1]) > 0.6
        assert np.linalg.norm(scene.geometry[f"{name}_mark"].centroid - place) < 0.1
