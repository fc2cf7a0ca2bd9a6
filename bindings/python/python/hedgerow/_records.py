"""The small values that the Rust module returns."""

from __future__ import annotations

from base64 import b64encode
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class OutOfRangeError(IndexError, ValueError):
    """There is no maze or element with that number."""


class _StepTuple(NamedTuple):
    a: tuple[int, ...]
    b: tuple[int, ...]
    opened: bool
    action: str


class Step(_StepTuple):
    """One step of a generator or a solver, between the positions `a` and `b`.

    A generator's `action` is "open", "keep" (the wall stays), "close" or "walk". A solver's is "enter" or
    "back"; a wall follower also has "walk", dead-end filling "fill", and the bidirectional search "meet".

    `removed` are the positions that then leave the algorithm's frontier, stack, queue, open set, walk, run
    or row, and `added` those that join it. They are attributes, and no items of the tuple.
    """

    removed: tuple[tuple[int, ...], ...] = ()
    added: tuple[tuple[int, ...], ...] = ()


class Lock(NamedTuple):
    """The position of a key, and the two between which its door stands, the nearer to the start first."""

    key: tuple[int, ...]
    door: tuple[tuple[int, ...], tuple[int, ...]]


class _AnswerTuple(NamedTuple):
    solvable: bool | None
    steps: int | None
    path: NDArray[np.int32] | None
    visited: int
    start: tuple[int, ...]
    end: tuple[int, ...]
    unit: str


class Answer(_AnswerTuple):
    """What `solve` found. Positions and steps are in `unit`: "cells", "blocks" or "pixels".

    `steps` counts moves, so `path` is one longer. Both are None if there is no way.
    `read_as` says how a file was read, if it had to be interpreted. `gave_up` says that a wall
    follower went in a circle, and `solvable` is then None. Those two are attributes, and no items of
    the tuple.
    """

    gave_up: bool = False
    read_as: str | None = None

    def __repr__(self) -> str:
        path = None if self.path is None else f"<{len(self.path)} positions>"
        shown = {name: repr(value) for name, value in self._asdict().items()} | {"path": path}
        shown |= {name: repr(value) for name, value in vars(self).items() if value}
        return f"Answer({', '.join(f'{name}={value}' for name, value in shown.items())})"


class Tokens(NamedTuple):
    """Padded sequences, int32 (count, length), and the text of each token id."""

    ids: NDArray[np.int32]
    vocabulary: list[str]

    @property
    def padding_id(self) -> int:
        """The id of <PADDING>."""
        return self.vocabulary.index("<PADDING>")

    @property
    def mask(self) -> NDArray[np.bool_]:
        """True where `ids` is not padding: an attention mask."""
        mask: NDArray[np.bool_] = self.ids != self.padding_id
        return mask

    def decode(self, i: int) -> list[str]:
        """Sequence `i` as text, without its padding."""
        ids = self.ids[i]
        return [self.vocabulary[token] for token in ids[ids != self.padding_id]]


class _ScoresTuple(NamedTuple):
    valid: NDArray[np.bool_]
    shortest: NDArray[np.bool_]


class Scores(_ScoresTuple):
    """For each prediction: whether it leads from start to end by passages, and whether none is shorter.

    `faults` names what is wrong with each, such as "wall" or "unreadable", and `reasons` says it in words.
    Both have "" for a shortest path. They are attributes, and no items of the tuple.
    """

    faults: list[str]
    reasons: list[str]


class Picture(NamedTuple):
    """A PNG that a notebook shows."""

    png: bytes

    def _repr_png_(self) -> bytes:
        return self.png

    def __repr__(self) -> str:
        return f"<Picture: a PNG of {len(self.png)} bytes>"


class Animation(NamedTuple):
    """A GIF that a notebook shows."""

    gif: bytes

    def _repr_html_(self) -> str:
        return f'<img alt="An animated maze" src="data:image/gif;base64,{b64encode(self.gif).decode()}">'

    def __repr__(self) -> str:
        return f"<Animation: a GIF of {len(self.gif)} bytes>"


class Book(NamedTuple):
    """A book that was written. `gutter` is the margin at the binding, in inches."""

    mazes: int
    pages: int
    gutter: float
    seed: int | None
