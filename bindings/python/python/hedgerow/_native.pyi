from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, ClassVar, Literal, SupportsIndex, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, Unpack

from hedgerow._records import Answer, Book, Picture, Scores, Step, Tokens

__all__ = [
    "ALGORITHMS",
    "FORMATS",
    "METHODS",
    "SHAPES",
    "THEMES",
    "Batch",
    "DisjointSets",
    "Maze",
    "World",
    "__version__",
    "_run_command",
    "batch",
    "book",
    "book_from",
    "draw",
    "from_blocks",
    "from_connection_list",
    "from_edges",
    "from_pixels",
    "generate",
    "load",
    "solve",
    "solve_scenarios",
    "spanning_tree",
    "steps",
    "window",
    "write",
    "write_many",
]

__version__: str
ALGORITHMS: tuple[str, ...]
FORMATS: tuple[str, ...]
METHODS: tuple[str, ...]
SHAPES: tuple[str, ...]
THEMES: tuple[str, ...]

_Int: TypeAlias = SupportsIndex
_Seed: TypeAlias = SupportsIndex | str | None
_Position: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]] | str
_Path: TypeAlias = str | PathLike[str]
_Paths: TypeAlias = _Path | Sequence[_Path]
_Source: TypeAlias = Maze | _Path | bytes | ArrayLike
_Length: TypeAlias = str | float | None

@type_check_only
class _Running(TypedDict, total=False):
    threads: _Int | None

@type_check_only
class _Ends(_Running, total=False):
    start: _Position | None
    end: _Position | None

@type_check_only
class _Flat(_Ends, total=False):
    seed: _Seed
    algorithm: str | None
    rooms: _Int | None
    braid: float | None
    percolation: float | None
    ends: str | None
    difficulty: str | None

@type_check_only
class _Recipe(_Flat, total=False):
    shape: str | None
    mask: _Path | bytes | ArrayLike | None
    word: str | None
    levels: _Int | None
    weave: float | None
    window: _Position | None

@type_check_only
class _Reading(_Ends, total=False):
    walls: str | int | None
    window: _Position | None

@type_check_only
class _Style(TypedDict, total=False):
    solve: bool | str | None
    cell: _Int | None
    wall: _Int | None
    theme: str | None
    background: str | None
    wall_colour: str | None
    wall_color: str | None
    path_colour: str | None
    path_color: str | None
    heat: bool | None
    marks: bool | None
    title: str | None
    paper: str | None
    margin: _Length
    cell_size: _Length
    wall_width: _Length
    wall_height: _Length
    base: _Length
    collision: bool | None
    duration: float | None

@type_check_only
class _Saving(_Style, _Running, total=False):
    format: str | None

@type_check_only
class _Layout(_Style, _Running, total=False):
    per_page: _Int | None
    solutions: bool | None
    solutions_per_page: _Int | None
    gutter: _Length

@type_check_only
class _Writing(_Recipe, _Saving, total=False): ...

@type_check_only
class _Drawing(_Reading, _Saving, total=False): ...

@type_check_only
class _Binding(_Recipe, _Layout, total=False): ...

@final
class Maze:
    @property
    def id(self) -> str | None: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def levels(self) -> int: ...
    @property
    def shape(self) -> str: ...
    @property
    def start(self) -> tuple[int, ...] | None: ...
    @property
    def end(self) -> tuple[int, ...] | None: ...
    def with_ends(self, start: _Position | None = None, end: _Position | None = None) -> Maze: ...
    def window(self, top: _Int, left: _Int, height: _Int, width: _Int) -> Maze: ...
    def solve(
        self, method: str = "bfs", *, start: _Position | None = None, end: _Position | None = None
    ) -> NDArray[np.int32] | None: ...
    def solve_steps(self, method: str = "bfs") -> list[Step]: ...
    def stats(self) -> dict[str, Any]: ...
    def distances(self, start: _Position | None = None) -> NDArray[np.int64]: ...
    def dead_ends(self) -> NDArray[np.int32]: ...
    def spots(self, count: _Int) -> NDArray[np.int32]: ...
    def rooms(self) -> list[NDArray[np.int32]]: ...
    def to_blocks(self) -> NDArray[np.int8]: ...
    def to_pixels(self, *, solve: bool = False) -> NDArray[np.uint8]: ...
    def connection_list(self) -> NDArray[np.bool_]: ...
    def edges(self) -> NDArray[np.int64]: ...
    def positions(self) -> NDArray[np.int32]: ...
    def centres(self) -> NDArray[np.float64]: ...
    def to_text(self, format: str = "unicode", **options: Unpack[_Style]) -> str: ...
    def to_bytes(self, format: str, **options: Unpack[_Style]) -> bytes: ...
    def picture(self, **options: Unpack[_Style]) -> Picture: ...
    def save(self, path: _Paths, **options: Unpack[_Saving]) -> None: ...
    def _repr_png_(self) -> bytes | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Batch:
    __hash__: ClassVar[None]  # type: ignore[assignment]
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def seed(self) -> int: ...
    @property
    def first(self) -> int: ...
    @property
    def connection_lists(self) -> NDArray[np.bool_]: ...
    @property
    def starts(self) -> NDArray[np.int32]: ...
    @property
    def ends(self) -> NDArray[np.int32]: ...
    @property
    def lengths(self) -> NDArray[np.int64]: ...
    @property
    def paths(self) -> NDArray[np.int32]: ...
    @property
    def path_offsets(self) -> NDArray[np.int64]: ...
    def path(self, i: _Int) -> NDArray[np.int32]: ...
    def padded_paths(self) -> NDArray[np.int32]: ...
    def id(self, i: _Int) -> str: ...
    def ids(self) -> list[str]: ...
    def to_blocks(self) -> NDArray[np.int8]: ...
    def to_pixels(self, *, solve: bool = False) -> NDArray[np.uint8]: ...
    def tokens(
        self,
        *,
        shuffle: bool = True,
        solve: bool = True,
        pad: Literal["right", "left"] = "right",
        length: _Int | None = None,
        tokenizer: Literal["legacy", "modular"] = "legacy",
    ) -> Tokens: ...
    def score(
        self,
        predictions: ArrayLike | Sequence[ArrayLike],
        *,
        tokenizer: Literal["legacy", "modular"] = "legacy",
    ) -> Scores: ...
    def __len__(self) -> int: ...
    def __getitem__(self, i: _Int, /) -> Maze: ...
    def __iter__(self) -> Iterator[Maze]: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class World:
    def __new__(cls, rows: _Int, cols: _Int | None = None, seed: _Seed = None) -> Self: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def seed(self) -> int: ...
    @property
    def id(self) -> str: ...
    def window(self, top: _Int, left: _Int, height: _Int, width: _Int) -> Maze: ...
    def is_open(self, a: _Position, b: _Position) -> bool: ...

@final
class DisjointSets:
    def __new__(cls, n: _Int = 0) -> Self: ...
    def add(self) -> int: ...
    def find(self, element: _Int) -> int: ...
    def union(self, a: _Int, b: _Int) -> bool: ...
    def are_disjoint(self, a: _Int, b: _Int) -> bool: ...
    def size(self, element: _Int) -> int: ...
    def count(self) -> int: ...
    def parents(self) -> list[int]: ...
    def __len__(self) -> int: ...

def generate(rows: _Int, cols: _Int | None = None, **options: Unpack[_Recipe]) -> Maze: ...
def steps(rows: _Int, cols: _Int | None = None, **options: Unpack[_Recipe]) -> list[Step]: ...
def window(
    rows: _Int,
    cols: _Int | None = None,
    *,
    seed: _Seed = None,
    top: _Int = 0,
    left: _Int = 0,
    height: _Int,
    width: _Int,
) -> Maze: ...
def batch(
    count: _Int,
    rows: _Int,
    cols: _Int | None = None,
    *,
    first: _Int | None = None,
    min_length: _Int | None = None,
    split: Literal["train", "test"] | None = None,
    **options: Unpack[_Flat],
) -> Batch: ...
def spanning_tree(
    edges: ArrayLike, nodes: _Int | None = None, *, algorithm: str = "kruskal", seed: _Seed = None
) -> NDArray[np.int64]: ...
def from_blocks(
    array: ArrayLike, *, start: _Position | None = None, end: _Position | None = None
) -> Maze: ...
def from_pixels(
    array: ArrayLike, *, start: _Position | None = None, end: _Position | None = None
) -> Maze: ...
def from_connection_list(
    array: ArrayLike, *, start: _Position | None = None, end: _Position | None = None
) -> Maze: ...
def from_edges(
    edges: ArrayLike,
    rows: _Int,
    cols: _Int | None = None,
    *,
    shape: str = "square",
    levels: _Int = 1,
    start: _Position | None = None,
    end: _Position | None = None,
) -> Maze: ...
def load(source: _Source, **options: Unpack[_Reading]) -> Maze: ...
def solve(
    source: _Source, method: str | None = None, *, output: _Paths | None = None, **options: Unpack[_Drawing]
) -> Answer: ...
def solve_scenarios(
    source: _Source, scenarios: _Path, **options: Unpack[_Reading]
) -> NDArray[np.float64]: ...
def draw(source: _Source, path: _Paths, **options: Unpack[_Drawing]) -> None: ...
def write(path: _Paths, rows: _Int, cols: _Int | None = None, **options: Unpack[_Writing]) -> str | None: ...
def write_many(
    pattern: _Paths, rows: _Int, cols: _Int | None = None, *, count: _Int, **options: Unpack[_Writing]
) -> int: ...
def book(
    path: _Path, rows: _Int, cols: _Int | None = None, *, count: _Int, **options: Unpack[_Binding]
) -> Book: ...
def book_from(
    path: _Path,
    puzzles: _Path | Sequence[Maze | tuple[Maze, str]],
    *,
    seed: _Seed = None,
    **options: Unpack[_Layout],
) -> Book: ...
def _run_command(arguments: Sequence[str]) -> int: ...
