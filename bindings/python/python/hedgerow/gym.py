"""Mazes for reinforcement learning, as a Gymnasium environment. It needs the `gym` extra.

env = gymnasium.make("hedgerow.gym:Hedgerow/Maze-v0", rows=15, cols=15)
envs = gymnasium.make_vec("hedgerow.gym:Hedgerow/Maze-v0", num_envs=1024, rows=15, cols=15)
"""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hedgerow._native import Environments, Maze

try:
    import gymnasium
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"hedgerow.gym needs {missing.name}; install hedgerow with its extra, hedgerow[gym]"
    ) from missing

__all__ = ["MazeEnv", "MazeVectorEnv"]

_METADATA: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 8}

_Blocks = NDArray[np.uint8]
_Action = int | np.integer[Any]
_Info = dict[str, Any]


class _Mazes:
    """The Rust environments, with what Python needs to seed, render and copy them."""

    def __init__(
        self, count: int, rows: int, cols: int | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        if render_mode not in (None, *_METADATA["render_modes"]):
            raise ValueError(f"render_mode must be rgb_array or ansi, not {render_mode!r}")
        if options.get("seed") is not None:
            raise ValueError("an environment takes its seed in reset(seed=…)")
        self.arguments = count, rows, cols, render_mode, options
        self.native = Environments(count, rows, cols, **options)
        self.render_mode = render_mode
        self.generator: np.random.Generator | None = None

    def view_space(self) -> gymnasium.Space[Any]:
        return gymnasium.spaces.Box(0, self.native.most, tuple(self.native.shape), np.uint8)

    def action_space(self) -> gymnasium.Space[Any]:
        return gymnasium.spaces.Discrete(4)

    def new_seed(self, env: MazeEnv | MazeVectorEnv) -> int | None:
        """The seed of the environment's generator, if that is not the one that its mazes follow."""
        if env.np_random is self.generator:
            return None
        self.generator, seed = env.np_random, env.np_random_seed
        # The seed of a generator that the user has set is unknown.
        return int(self.generator.integers(2**63)) if seed in (None, -1) else seed

    def render(self, i: int) -> _Blocks | str | None:
        if self.render_mode is None:
            return None
        return self.native.text(i) if self.render_mode == "ansi" else self.native.picture(i)

    def __getstate__(self) -> tuple[Any, ...]:
        return self.arguments, self.native.bookmarks(), self.generator

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        _Mazes.__init__(self, *state[0])
        self.native.resume(state[1])
        self.generator = state[2]


class MazeEnv(gymnasium.Env[_Blocks, _Action]):
    """An agent in a fresh maze each episode. Actions move it a cell: 0 up, 1 down, 2 left, 3 right.

    `view` is "local" (with `radius`), "full" or "pixels" (with `scale`); in blocks, 0 is open, 1 a wall,
    2 the end and 3 the agent. `reward` is "sparse" or "shaped", and `max_steps` the time limit. The other
    options are those of `hedgerow.batch`, and masks. `info` has `best_action` and `distance`.

    Episode k after `reset(seed=s)` is maze k of `hedgerow.batch(…, seed=s)`.
    """

    metadata = _METADATA
    _spec: EnvSpec | None = None

    def __init__(
        self, rows: int = 15, cols: int | None = None, *, render_mode: str | None = None, **options: Any
    ) -> None:
        self._mazes = _Mazes(1, rows, cols, render_mode, _limited(options, _limit_given_to_make()))
        self.render_mode = render_mode
        self.observation_space = self._mazes.view_space()
        self.action_space = self._mazes.action_space()

    @property
    def spec(self) -> EnvSpec | None:
        """How it was made, with its time limit where wrappers and trainers look for one."""
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = spec and dataclasses.replace(spec, max_episode_steps=self.max_steps)

    @property
    def maze(self) -> Maze:
        """The maze of this episode."""
        return self._mazes.native.maze(0)

    @property
    def max_steps(self) -> int:
        """The steps after which an episode is truncated."""
        return self._mazes.native.max_steps

    def reset(self, *, seed: int | None = None, options: _Info | None = None) -> tuple[_Blocks, _Info]:
        """Begin the next episode, or with a seed the first of its series."""
        _refuse_options(options or {})
        super().reset(seed=seed)
        return self._mazes.native.reset_one(self._mazes.new_seed(self))

    def step(self, action: _Action) -> tuple[_Blocks, float, bool, bool, _Info]:
        """Make one move. Once the episode is over, the agent stays and earns nothing."""
        return self._mazes.native.step_one(action)

    def render(self) -> Any:
        """The whole maze, as `render_mode` says."""
        return self._mazes.render(0)


class MazeVectorEnv(VectorEnv[_Blocks, NDArray[np.integer[Any]], NDArray[Any]]):
    """`num_envs` of `MazeEnv`, stepped in one call. After `reset(seed=s)`, the ith has the seed s + i.

    `autoreset_mode` is any of Gymnasium's three. `threads` is the most to use, and changes no episode.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        rows: int = 15,
        cols: int | None = None,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        # `make_vec` hands over the limit for which `make` has a wrapper.
        self._mazes = _Mazes(num_envs, rows, cols, render_mode, _limited(options, max_episode_steps))
        if autoreset_mode not in (*AutoresetMode, *(names := [mode.value for mode in AutoresetMode])):
            raise ValueError(f"autoreset_mode must be one of {', '.join(names)}, not {autoreset_mode!r}")
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = _METADATA | {"autoreset_mode": self._mode}
        self.num_envs, self.render_mode = int(num_envs), render_mode
        self.single_observation_space = self._mazes.view_space()
        self.single_action_space = self._mazes.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def maze(self, i: int) -> Maze:
        """The maze that environment `i` is in."""
        return self._mazes.native.maze(i)

    @property
    def max_steps(self) -> int:
        """The steps after which an episode is truncated."""
        return self._mazes.native.max_steps

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: _Info | None = None
    ) -> tuple[_Blocks, _Info]:
        """Begin an episode in every environment, or in those of `options["reset_mask"]`."""
        options = dict(options or {})
        chosen = options.pop("reset_mask", None)
        _refuse_options(options)
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"there are {self.num_envs} environments, and {len(seed)} seeds")
            self._mazes.generator = self.np_random
            return self._mazes.native.reset(seed, chosen)
        super().reset(seed=seed)
        first = self._mazes.new_seed(self)
        return self._mazes.native.reset(() if first is None else range(first, first + self.num_envs), chosen)

    def step(
        self, actions: NDArray[np.integer[Any]]
    ) -> tuple[_Blocks, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], _Info]:
        """Make one move in each environment, and reset as `autoreset_mode` says."""
        native = self._mazes.native
        views, rewards, terminated, truncated, info = native.step(
            actions, self._mode is AutoresetMode.NEXT_STEP
        )
        if self._mode is AutoresetMode.SAME_STEP and (over := terminated | truncated).any():
            final = np.full(self.num_envs, None, object)
            for i in np.flatnonzero(over):
                final[i] = views[i]
            final_info = {name: values * over for name, values in info.items()}
            views, info = native.reset((), over)
            info |= {
                "final_obs": final,
                "_final_obs": over,
                "final_info": final_info,
                "_final_info": over.copy(),
            }
        return views, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """Each whole maze, as `render_mode` says."""
        return tuple(map(self._mazes.render, range(self.num_envs))) if self.render_mode else None


def _limited(options: dict[str, Any], max_episode_steps: int | None) -> dict[str, Any]:
    """The options with Gymnasium's time limit in place of the default one."""
    if max_episode_steps in (None, -1):
        return options
    own = options.get("max_steps")
    return options | {"max_steps": max_episode_steps if own is None else min(own, max_episode_steps)}


def _limit_given_to_make() -> int | None:
    """`gymnasium.make` tells `max_episode_steps` only to a wrapper, which cannot lengthen an episode."""
    frame = inspect.currentframe()
    for _ in range(2):
        frame = frame and frame.f_back
    if frame is None or frame.f_code is not gymnasium.make.__code__:
        return None
    given = frame.f_locals
    return given.get("max_episode_steps") or getattr(given.get("env_spec"), "max_episode_steps", None)


def _refuse_options(options: _Info) -> None:
    if options:
        raise ValueError(f"reset has no option {next(iter(options))!r}; give a maze's options to make")


gymnasium.register(
    "Hedgerow/Maze-v0", entry_point="hedgerow.gym:MazeEnv", vector_entry_point="hedgerow.gym:MazeVectorEnv"
)
