import copy
import pickle
import re
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from scipy.sparse.csgraph import shortest_path

import hedgerow

NAME = "hedgerow.gym:Hedgerow/Maze-v0"
WAYS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
RECIPES = [
    {"rows": 1, "cols": 2},
    {"rows": 9, "cols": 1},
    {"rows": 5, "cols": 7, "ends": "random", "min_length": 9, "max_length": 12, "percolation": 0.1},
    {"rows": 17, "cols": 8, "algorithm": "backtracker", "braid": 0.5, "split": "test"},
    {"rows": 3, "cols": 37, "percolation": 0.3, "ends": "farthest"},
    {"rows": 4, "cols": 32, "ends": "random"},
    {"rows": 2, "cols": 65, "start": (0, 64), "end": (1, 3), "percolation": 0.5},
    {"rows": 8, "rooms": 1, "room_size": "3-4"},
    {"rows": 6, "difficulty": "hard", "ends": "random"},
    {"rows": 16, "contest": True},
]
MASKS = [{"rows": 12, "outline": "heart", "ends": "random", "min_length": 15}, {"rows": 10, "word": "L"}]


def distances_to_end(maze):
    joined = np.zeros((maze.rows * maze.cols,) * 2)
    joined[tuple(maze.edges().T)] = 1
    end = maze.end[0] * maze.cols + maze.end[1]
    return shortest_path(joined, directed=False, indices=end).reshape(maze.rows, maze.cols)


@pytest.mark.parametrize("view", ["local", "full", "pixels"])
def test_gymnasiums_checker_has_nothing_to_say(view):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(NAME, rows=6, cols=9, view=view).unwrapped)


@pytest.mark.parametrize("recipe", RECIPES + MASKS)
def test_a_walk_has_the_views_rewards_and_distances_of_its_maze(recipe):
    views = [{"view": "full"}, {}, {"radius": 1}, {"radius": 7}, {"view": "pixels", "scale": 2}]
    envs = [gymnasium.make(NAME, reward="shaped", **view, **recipe) for view in views]
    colours = np.array([(255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 255, 0)])
    rng = np.random.default_rng(1)
    for seed in (3, None):
        results = [env.reset(seed=seed) for env in envs]
        maze = envs[0].unwrapped.maze
        blocks, distances, at = maze.to_blocks(), distances_to_end(maze), np.array(maze.start)
        blocks[2 * maze.end[0] + 1, 2 * maze.end[1] + 1] = 2
        for _ in range(40):
            full, (y, x) = blocks.copy(), 2 * at + 1
            full[y, x] = 3
            crops = [
                np.pad(full, r, constant_values=1)[y : y + 2 * r + 1, x : x + 2 * r + 1] for r in (3, 1, 7)
            ]
            for result, expected in zip(
                results, [full, *crops, colours[full].repeat(2, 0).repeat(2, 1)], strict=True
            ):
                assert np.array_equal(result[0], expected)
            before = distances[tuple(at)]
            assert results[0][-1]["distance"] == before
            if before == 0:
                break
            action = rng.integers(4)
            at += WAYS[action] * (blocks[tuple(2 * at + 1 + WAYS[action])] != 1)
            results, after = [env.step(action) for env in envs], distances[tuple(at)]
            reward = (before - after) / distances[maze.start] + (after == 0)
            assert results[0][1:4] == (pytest.approx(reward), after == 0, False)


@pytest.mark.parametrize("recipe", RECIPES)
def test_episodes_are_the_batchs_mazes_and_the_best_action_takes_the_shortest_length(recipe):
    env = gymnasium.wrappers.RecordEpisodeStatistics(gymnasium.make(NAME, **recipe))
    for episode, maze in enumerate(hedgerow.batch(4, seed=7, **recipe)):
        _, info = env.reset(seed=None if episode else 7)
        assert env.unwrapped.maze == maze
        while "episode" not in info:
            *_, info = env.step(info["best_action"])
        assert (info["episode"]["l"], info["episode"]["r"]) == (distances_to_end(maze)[maze.start], 1)


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_vector_form_equals_single_environments_step_for_step(mode):
    options = {
        "num_envs": 7,
        "rows": 3,
        "cols": 4,
        "ends": "random",
        "reward": "shaped",
        "max_episode_steps": 9,
    }
    ours = gymnasium.make_vec(NAME, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(
        NAME, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert ours.metadata["autoreset_mode"] is mode
    rng, endings = np.random.default_rng(1), set()
    for seed in (5, None, [9, None, 9, 2**70, 0, None, 1]):
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed), exact=True)
        for _ in range(40):
            actions = rng.integers(4, size=7)
            result = ours.step(actions)
            assert data_equivalence(result, theirs.step(actions), exact=True)
            endings |= set(zip(result[2], result[3], strict=True))
            if mode is AutoresetMode.DISABLED and (over := result[2] | result[3]).any():
                assert np.array_equal(
                    *(envs.reset(options={"reset_mask": over})[0] for envs in (ours, theirs))
                )
    assert endings >= {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_gymnasiums_statistics_count_the_shortest_lengths(mode):
    envs = RecordEpisodeStatistics(gymnasium.make_vec(NAME, num_envs=3, rows=4, autoreset_mode=mode))
    (_, info), lengths = envs.reset(seed=10), [[], [], []]
    for _ in range(80):
        *_, info = envs.step(info["best_action"])
        for i in np.flatnonzero(info.get("_episode", [])):
            lengths[i].append(info["episode"]["l"][i])
    assert [own[:5] for own in lengths] == [
        hedgerow.batch(5, 4, seed=10 + i).lengths.tolist() for i in range(3)
    ]


def test_threads_change_no_episode_and_no_returned_array_ever_changes():
    def run(threads):
        envs = gymnasium.make_vec(NAME, num_envs=400, rows=15, max_steps=3, threads=threads)
        actions = np.random.default_rng(1).integers(4, size=(6, 400), dtype=np.int32)
        results = [envs.reset(seed=1)]
        copies = copy.deepcopy(results)
        for action in actions:
            results.append(envs.step(action))
            copies.append(copy.deepcopy(results[-1]))
        assert data_equivalence(results, copies, exact=True)
        return results

    assert data_equivalence(run(1), run(3), exact=True)


def test_seeds_follow_gymnasiums_generator():
    def first_maze(seed=None, generator=None):
        env = gymnasium.make(NAME).unwrapped
        if generator:
            env.np_random = generator
        env.reset(seed=seed)
        return env.maze, env.np_random_seed

    maze, seed = first_maze()
    assert first_maze(seed)[0] == maze != first_maze()[0]
    assert first_maze(generator=np.random.default_rng(1)) == first_maze(generator=np.random.default_rng(1))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_as_the_original_does(duplicate):
    envs = duplicate(gymnasium.make_vec(NAME, num_envs=5, rows=3, reward="shaped", max_steps=8))
    actions = np.random.default_rng(1).integers(4, size=(40, 5))
    envs.reset()
    for action in actions[:20]:
        envs.step(action)
    runs = [[*map(one.step, actions[20:]), one.reset()] for one in (duplicate(envs), envs)]
    assert data_equivalence(*runs, exact=True)


def test_an_episode_is_truncated_at_its_limit_and_then_stays_as_it_is():
    assert [gymnasium.make(NAME, rows=rows).unwrapped.max_steps for rows in (3, 20)] == [1000, 1600]
    env = gymnasium.make(NAME, rows=1, cols=4, max_steps=2, reward="shaped")
    env.reset()
    steps = [env.step(3)[1:] for _ in range(3)]
    assert [(*step[:3], step[3]["distance"]) for step in steps] == [
        (1 / 3, False, False, 2),
        (1 / 3, False, True, 1),
        (0, False, True, 1),
    ]


def test_it_renders_the_agent_in_its_maze():
    text, picture = (gymnasium.make(NAME, rows=1, cols=3, render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in (text, picture):
        env.reset()
        env.step(3)
    assert text.render() == "#######\n#  A E#\n#######\n"
    assert np.array_equal(picture.render()[::32, ::32], picture.unwrapped.maze.with_ends((0, 1)).to_pixels())
    envs = gymnasium.make_vec(NAME, num_envs=2, rows=1, cols=2, render_mode="ansi")
    envs.reset()
    assert envs.render() == ("#####\n#A E#\n#####\n",) * 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shape": "hex"}, "not the hex shape"),
        ({"levels": 2}, "leave out levels"),
        ({"weave": 0.5}, "leave out weave"),
        ({"keys": 1}, "has no locks"),
        ({"rows": 1}, "at least 2 cells"),
        ({"start": (1, 1), "end": (1, 1)}, "the start is the end"),
        ({"rows": 3, "min_length": 9}, "the most is 8"),
        ({"unique": True}, "is for a batch"),
        ({"seed": 1}, "in reset"),
        ({"view": "near"}, "one of local, full, pixels"),
        ({"view": "full", "radius": 2}, "not for the full view"),
        ({"radius": 0}, "from 1 to 1024"),
        ({"max_steps": 0}, "at least 1"),
    ],
)
def test_an_option_that_it_cannot_honour_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium.make(NAME, **options).reset()


def test_a_bad_action_is_an_error_and_moves_nothing():
    env, envs = gymnasium.make(NAME).unwrapped, gymnasium.make_vec(NAME, num_envs=2, rows=1, cols=3)
    with pytest.raises(ValueError, match="reset first"):
        envs.step([0, 0])
    env.reset()
    envs.reset()
    for action in (4, -1, 256, 10**30):
        with pytest.raises(ValueError, match=rf"3 \(right\), not {action}"):
            env.step(action)
    for action in (1.0, "up", None, [1], np.array([1, 2])):
        with pytest.raises(TypeError, match="one integer"):
            env.step(action)
    for actions in ([3, 4], np.array([3, -1]), np.array([3, 259]), [3], [[3, 3]], 3, np.array([3.0, 3.0])):
        with pytest.raises((ValueError, TypeError), match="action"):
            envs.step(actions)
    assert envs.step(np.array([0, 9, 3, 9])[::2])[-1]["distance"].tolist() == [2, 1]


def test_the_example_agent_learns(checkout, script):
    printed = script((checkout / "examples/train_agent.py").read_text())
    before, *_, after = map(int, re.findall(r"(\d+)%", printed))
    assert before < 15 and after > 80


@pytest.mark.parametrize(
    ("limits", "steps"),
    [
        ({}, 1000),
        ({"max_episode_steps": 1500}, 1500),
        ({"max_steps": 1500}, 1500),
        ({"max_steps": 7, "max_episode_steps": 1500}, 7),
    ],
)
def test_either_time_limit_holds_however_the_environment_is_made(limits, steps):
    env = gymnasium.make(NAME, **limits)
    for one in (env, gymnasium.make(env.spec), gymnasium.wrappers.TimeAwareObservation(env)):
        one.reset(seed=1)
        assert [one.step(0)[3] for _ in range(steps)] == [False] * (steps - 1) + [True]
    assert env.unwrapped.spec.max_episode_steps == steps
    assert gymnasium.make_vec(NAME, **limits).unwrapped.max_steps == steps


def test_an_unknown_autoreset_mode_is_told_the_known_ones():
    with pytest.raises(ValueError, match="one of NextStep, SameStep, Disabled, not 'same_step'"):
        gymnasium.make_vec(NAME, autoreset_mode="same_step")
