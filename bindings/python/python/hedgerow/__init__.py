"""Make, solve and draw mazes, and build datasets of them.

>>> import hedgerow
>>> maze = hedgerow.generate(20, 40, seed=7)
>>> maze.solve()[-1].tolist()
[19, 39]

Parquet datasets and lazy arrays are in `hedgerow.datasets`, and the Gymnasium environment in `hedgerow.gym`.
"""

from hedgerow._native import (
    ALGORITHMS,
    FORMATS,
    METHODS,
    SHAPES,
    THEMES,
    Batch,
    DisjointSets,
    Maze,
    Obstacles,
    Solved,
    World,
    __version__,
    batch,
    book,
    book_from,
    draw,
    from_blocks,
    from_connection_list,
    from_edges,
    from_pixels,
    generate,
    load,
    obstacles,
    solve,
    solve_scenarios,
    spanning_tree,
    steps,
    window,
    write,
    write_many,
)
from hedgerow._records import Answer, Book, Lock, OutOfRangeError, Picture, Scores, Step, Tokens

__all__ = [
    "ALGORITHMS",
    "FORMATS",
    "METHODS",
    "SHAPES",
    "THEMES",
    "Answer",
    "Batch",
    "Book",
    "DisjointSets",
    "Lock",
    "Maze",
    "Obstacles",
    "OutOfRangeError",
    "Picture",
    "Scores",
    "Solved",
    "Step",
    "Tokens",
    "World",
    "__version__",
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
    "obstacles",
    "solve",
    "solve_scenarios",
    "spanning_tree",
    "steps",
    "window",
    "write",
    "write_many",
]
