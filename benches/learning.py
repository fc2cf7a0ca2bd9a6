"""Environments and grids of obstacles against their peers, on one thread."""

import collections
import itertools
from typing import Any

import envpool
import gymnasium
import numpy as np
from minigrid.core.grid import Grid
from minigrid.core.mission import MissionSpace
from minigrid.core.world_object import Goal, Wall
from minigrid.minigrid_env import MiniGridEnv
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order
from timing import attempt, faster, seconds, table

import hedgerow

NAME = "hedgerow.gym:Hedgerow/Maze-v0"
COUNT, POOLED, SIDE = 1024, 64, 15
# The default time limit. Each timing takes as many steps, and so includes a reset of every environment.
LIMIT = 1000


class NumpyMazes:
    """What a user would write over `hedgerow.batch`. It gives no best action."""

    WAYS = np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.blocks = np.ones((COUNT, 2 * SIDE + 7, 2 * SIDE + 7), np.int8)
        self.views = np.lib.stride_tricks.sliding_window_view(self.blocks, (7, 7), axis=(1, 2))
        self.at, self.steps, self.each = np.zeros((COUNT, 2), int), np.zeros(COUNT, int), np.arange(COUNT)
        self.reset()

    def reset(self, over: Any = slice(None)) -> Any:
        self.blocks[over, 3:-3, 3:-3] = hedgerow.batch(len(self.each[over]), SIDE, threads=1).to_blocks()
        self.at[over], self.steps[over] = 4, 0
        return self.views[self.each, self.at[:, 0] - 3, self.at[:, 1] - 3]

    def step(self, actions: Any) -> Any:
        ways = self.WAYS[actions]
        ahead = self.at + ways
        self.at += 2 * ways * (self.blocks[self.each, ahead[:, 0], ahead[:, 1]] == 0)[:, None]
        self.steps += 1
        arrived, late = (self.at == 2 * SIDE + 2).all(axis=1), self.steps >= self.limit
        if (over := arrived | late).any():
            return self.reset(over), arrived * 1.0, arrived, late
        return self.views[self.each, self.at[:, 0] - 3, self.at[:, 1] - 3], arrived * 1.0, arrived, late


class MiniGridMaze(MiniGridEnv):  # type: ignore[misc]
    """MiniGrid in our mazes, which cost it next to nothing to make."""

    def __init__(self) -> None:
        super().__init__(MissionSpace(lambda: "reach the end"), grid_size=2 * SIDE + 1, max_steps=LIMIT)

    def _gen_grid(self, width: int, height: int) -> None:
        self.grid, self.agent_pos, self.agent_dir = Grid(width, height), (1, 1), 0
        for y, x in np.argwhere(hedgerow.generate(SIDE).to_blocks()).tolist():
            self.grid.set(x, y, Wall())
        self.grid.set(width - 2, height - 2, Goal())


def vector_step(envs: Any, count: int, choices: int = 4) -> float:
    actions = np.random.default_rng(1).integers(choices, size=(LIMIT + 1, count))
    envs.reset()
    return seconds(lambda _: collections.deque(map(envs.step, actions), maxlen=1)) / actions.size


def single_step(env: Any, choices: int) -> float:
    def episode(_: int) -> None:
        env.reset()
        for action in actions:
            if any(env.step(action)[2:4]):
                env.reset()

    actions = np.random.default_rng(1).integers(choices, size=LIMIT - 1).tolist()
    return seconds(episode) / len(actions)


def scipy_has_long_path(rng: np.random.Generator) -> bool:
    """Two sweeps over one grid of random blocks, at the same density as ours."""
    is_open, cells = rng.random((30, 30)) >= 0.375, np.arange(900, dtype=np.int32).reshape(30, 30)
    across, down = cells[:, :-1][is_open[:, :-1] & is_open[:, 1:]], cells[:-1][is_open[:-1] & is_open[1:]]
    a, b = (
        np.concatenate([across, down, across + 1, down + 30]),
        np.concatenate([across + 1, down + 30, across, down]),
    )
    graph = csr_array((np.ones(len(a)), (a, b)), shape=(900, 900))
    far = breadth_first_order(graph, a[rng.integers(len(a))], return_predecessors=False)[-1]
    order, parents = breadth_first_order(graph, far)
    cell, length, parents = order[-1], 0, parents.tolist()
    while cell != far:
        cell, length = parents[cell], length + 1
    return length >= 111


def scipy_grids(count: int) -> None:
    rng = np.random.default_rng(1)
    found = filter(scipy_has_long_path, itertools.repeat(rng))
    next(itertools.islice(found, count - 1, None))


def pool() -> Any:
    return envpool.make("MiniGrid-FourRooms-v0", "gymnasium", num_envs=POOLED, num_threads=1)


def ours(**options: Any) -> Any:
    return gymnasium.make_vec(NAME, num_envs=COUNT, rows=SIDE, threads=1, **options)


def reset(envs: Any, count: int) -> float:
    return seconds(lambda _: envs.reset()) / count


def main() -> None:
    table("Machine learning, on one thread")
    with attempt(what := "a step of 1,024 environments of 15², resets included"):
        step = vector_step(ours(), COUNT)
        faster(what, step, "numpy over a batch", vector_step(NumpyMazes(LIMIT), COUNT), 5)
        faster(what, step, "envpool's FourRooms", vector_step(pool(), POOLED, 3), 1)

    with attempt(what := "the same, with episodes of 200 steps"):
        step = vector_step(ours(max_steps=200), COUNT)
        faster(what, step, "numpy over a batch", vector_step(NumpyMazes(200), COUNT), 5)

    with attempt(what := "a reset of one of them"):
        taken = reset(ours(), COUNT)
        faster(what, taken, "numpy over a batch", reset(NumpyMazes(LIMIT), COUNT), 3)
        faster(what, taken, "MiniGrid", reset(MiniGridMaze(), 1), 1)
        faster(what, taken, "envpool's FourRooms", reset(pool(), POOLED), 1)

    with attempt(what := "a step of one environment, through `gymnasium.make`"):
        step = single_step(gymnasium.make(NAME, rows=SIDE), 4)
        faster(what, step, "MiniGrid", single_step(MiniGridMaze(), 3), 20)

    grid = seconds(lambda n: hedgerow.obstacles(500, 30, min_length=111, seed=n, threads=1).blocks) / 500
    faster("a grid as in Maze-Hard", grid, "two sweeps in scipy", seconds(lambda _: scipy_grids(30)) / 30, 20)


if __name__ == "__main__":
    main()
