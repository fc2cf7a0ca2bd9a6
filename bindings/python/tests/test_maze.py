import copy
import hashlib
import io
import itertools
import json
import pickle
import random

import networkx as nx
import numpy as np
import pytest
from PIL import Image

import hedgerow

KINDS = [
    {},
    {"braid": 0.6, "rooms": 2},
    {"shape": "hex", "levels": 2},
    {"shape": "circle", "ends": "farthest"},
    {"weave": 0.8, "algorithm": "wilson"},
    {"mask": np.tri(9, dtype=bool)},
]


def graph_of(maze):
    positions = [tuple(position) for position in maze.positions().tolist()]
    return nx.Graph((positions[a], positions[b]) for a, b in maze.edges())


def test_the_shared_vectors_are_reproduced(checkout):
    vectors = json.loads((checkout / "testdata/vectors.json").read_text())
    assert len(vectors) > 20
    for vector in vectors:
        maze = hedgerow.generate(**vector["options"])
        path = maze.solve() if maze.start and maze.end else None
        assert maze.id == vector["id"]
        assert len(maze.edges()) == vector["passages"]
        assert (None if path is None else len(path) - 1) == vector["steps"]
        assert hashlib.sha256(maze.to_bytes("maze")).hexdigest() == vector["maze_sha256"]
        if vector["blocks_sha256"]:
            assert hashlib.sha256(maze.to_text("blocks").encode()).hexdigest() == vector["blocks_sha256"]
        assert hedgerow.load(vector["id"]) == maze


@pytest.mark.parametrize(
    "seed", [0, 7, 2**64 - 1, 2**64, -1, "7", "a rose", "é", np.uint64(2**63), np.int8(3)]
)
def test_a_seed_means_what_it_does_on_the_command_line(command, seed):
    assert hedgerow.generate(6, 9, seed=seed).to_bytes("maze") == command(
        6, 9, f"--seed={seed}", "--format=maze"
    )


def test_options_may_be_numpy_values_or_none():
    plain = hedgerow.generate(5, 6, seed=1, start=(1, 2), braid=0.25)
    assert plain.start == (1, 2)
    given = {"start": np.array([1, 2]), "braid": np.float32(0.25), "shape": None}
    assert hedgerow.generate(np.int16(5), np.array(6), seed=1, **given).id == plain.id


@pytest.mark.parametrize("kind", KINDS)
def test_paths_and_places_agree_with_networkx(kind):
    maze = hedgerow.generate(9, seed=3, **kind)
    graph = graph_of(maze)
    moves = nx.shortest_path_length(graph, maze.start)
    for method in hedgerow.METHODS:
        if maze.solve(method) is None:
            assert hedgerow.solve(maze, method).gave_up and not nx.is_tree(graph)
            continue
        path = [tuple(position) for position in maze.solve(method).tolist()]
        assert (path[0], path[-1]) == (maze.start, maze.end)
        assert nx.is_path(graph, path)
        assert method in ("tremaux", "greedy", "left-hand", "right-hand") or len(path) - 1 == moves[maze.end]
    expected = [moves.get(tuple(position), -1) for position in maze.positions().tolist()]
    assert maze.distances().ravel().tolist() == expected
    assert set(map(tuple, maze.dead_ends().tolist())) == {cell for cell, exits in graph.degree if exits == 1}


@pytest.mark.parametrize("kind", [*KINDS, {"window": (2, 3, 4, 5)}])
def test_a_maze_survives_pickling_and_compares_by_content(kind):
    maze = hedgerow.generate(9, seed=3, **kind)
    for again in (pickle.loads(pickle.dumps(maze)), copy.deepcopy(maze)):
        assert (again, again.id, hash(again)) == (maze, maze.id, hash(maze))
    assert maze != hedgerow.generate(9, seed=4, **kind)
    assert maze != maze.id


@pytest.mark.parametrize("kind", KINDS)
def test_a_maze_draws_itself_in_a_notebook(kind):
    maze = hedgerow.generate(9, seed=3, **kind)
    assert Image.open(io.BytesIO(maze._repr_png_())).width > 100
    assert maze.picture(solve=True)._repr_png_() == maze.to_bytes("png", solve=True) != maze._repr_png_()


def test_a_huge_maze_shows_as_one_line():
    maze = hedgerow.generate(600, seed=1)
    assert maze._repr_png_() is None
    assert repr(maze) == f"<Maze: {maze.id}>"


def test_statistics_and_places_are_those_of_the_command_line(command):
    maze = hedgerow.generate(12, 15, seed=2, rooms=2)
    report = json.loads(command("check", maze.id, "--json", "--spots", 4))
    assert maze.spots(4).tolist() == report.pop("spots")
    assert [room.tolist() for room in maze.rooms()] == report["rooms"]
    assert maze.stats() == report
    assert maze.centres().tolist() == json.loads(maze.to_text("json"))["centres"]
    assert f"{maze}\n".encode() == command("draw", maze.id)


def test_ends_move_and_the_id_follows():
    maze = hedgerow.generate(5, seed=1)
    moved = maze.with_ends(end=(2, 3))
    assert (maze.end, moved.end) == ((4, 4), (2, 3))
    assert hedgerow.load(moved.id) == moved
    assert np.array_equal(moved.solve(), maze.solve(end=(2, 3)))


def test_a_maze_with_no_way_through_has_no_path():
    assert hedgerow.from_connection_list(np.zeros((2, 3, 3), bool)).solve() is None


def test_kruskals_steps_replay_on_disjoint_sets():
    steps, sets = hedgerow.steps(5, 7, seed=7), hedgerow.DisjointSets(35)
    assert len(steps) == 5 * 6 + 4 * 7
    for a, b, opened, action in steps:
        assert sets.union(a[0] * 7 + a[1], b[0] * 7 + b[1]) == opened == (action == "open")
    opened = nx.Graph((step.a, step.b) for step in steps if step.opened)
    assert nx.utils.edges_equal(opened.edges, graph_of(hedgerow.generate(5, 7, seed=7)).edges)


def test_tremauxs_steps_leave_the_path():
    maze, stack = hedgerow.generate(8, seed=5), []
    for step in maze.solve_steps("tremaux"):
        stack.append(list(step.b)) if step.action == "enter" else stack.pop()
    assert stack == maze.solve().tolist()


def test_disjoint_sets_match_a_naive_model():
    sets, labels, draw = hedgerow.DisjointSets(30), list(range(31)), random.Random(1).randrange
    assert sets.add() == 30
    for _ in range(60):
        a, b = draw(31), draw(31)
        assert sets.are_disjoint(a, b) == (labels[a] != labels[b]) == sets.union(a, b)
        labels = [labels[a] if label == labels[b] else label for label in labels]
        assert sets.size(b) == labels.count(labels[b]) == -sets.parents()[sets.find(b)]
        assert (sets.count(), len(sets)) == (len(set(labels)), 31)


def test_windows_are_parts_of_the_whole():
    whole, world = (
        hedgerow.generate(40, 50, seed="w"),
        pickle.loads(pickle.dumps(hedgerow.World(40, 50, "w"))),
    )
    part = hedgerow.window(40, 50, seed="w", top=3, left=30, height=9, width=20)
    assert part == whole.window(3, 30, 9, 20) == world.window(3, 30, 9, 20)
    assert np.array_equal(part.to_blocks(), whole.to_blocks()[6:25, 60:])
    down = whole.connection_list()[0]
    assert all(
        world.is_open((r, c), (r + 1, c)) == down[r, c] for r, c in itertools.product(range(9), repeat=2)
    )


@pytest.mark.parametrize("algorithm", ["kruskal", "wilson"])
def test_any_graph_has_a_spanning_tree(algorithm):
    graph = nx.petersen_graph()
    tree = nx.Graph(hedgerow.spanning_tree(list(graph.edges), algorithm=algorithm, seed=1).tolist())
    assert nx.is_tree(tree)
    assert len(tree) == 10
    assert all(graph.has_edge(*edge) for edge in tree.edges)


def test_weights_give_scipys_minimum_spanning_tree():
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import minimum_spanning_tree

    edges = np.array([(a, b) for a in range(30) for b in range(a)])
    weights = np.random.default_rng(1).random(len(edges))
    theirs = minimum_spanning_tree(coo_array((weights, edges.T), shape=(30, 30))).nonzero()
    ours = hedgerow.spanning_tree(edges, weights=weights)
    assert set(map(frozenset, ours.tolist())) == set(map(frozenset, np.transpose(theirs).tolist()))


def test_a_solution_draws_a_picture_within_an_outline():
    bar = np.ones((10, 30), bool)
    maze = hedgerow.generate(30, 60, seed=1, mask=np.ones((1, 2), bool), solution_mask=bar, difficulty=7)
    rows = maze.solve()[:, 0]
    assert ((rows >= 5) & (rows < 25)).sum() > 0.9 * 58 * 19


def test_a_solution_fetches_each_key_before_its_door():
    maze = hedgerow.generate(12, 15, keys=3, rooms=2, room_size=(3, 4), braid=0.5, seed=7)
    path = [tuple(position) for position in maze.solve().tolist()]
    firsts = [path.index(place) for lock in maze.locks() for place in (lock.key, lock.door[1])]
    assert len(firsts) == 6 and firsts == sorted(firsts)
    assert all(9 <= len(room) <= 16 for room in maze.rooms())
    assert hedgerow.load(maze.id).locks() == maze.locks()
