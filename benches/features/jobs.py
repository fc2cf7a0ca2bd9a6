"""The features that table.py times. A job makes a maze and uses one feature on it, or reads a file."""

import math
from dataclasses import dataclass, field

MILLION, MANY = 10**6, 10**7
# The cells of a maze that has only rows, over the square of those.
CELLS_A_ROW = {"shape=circle": 2.9, "surface=cube": 6, "surface=sphere": 6}


@dataclass
class Feature:
    name: str
    cells: int
    action: str = "make"
    argument: str = ""
    options: str = ""
    style: str = ""
    fixed: dict[str, int] = field(default_factory=dict)

    def recipe(self, cells: int) -> str:
        """As words such as `rows=37`."""
        cells //= 3 if "levels=3" in self.options else 1
        rows = self.fixed.get("rows") or cells // self.fixed.get("cols", math.isqrt(cells * 10 // 7) | 1)
        size = f"rows={rows} cols={cells // rows}"
        for option, share in CELLS_A_ROW.items():
            size = f"rows={round(math.sqrt(cells / share))}" if option in self.options else size
        return f"{size} seed=11 {self.options}"


def flags(words: str) -> list[str]:
    """The command line's form of words such as `rows=37`."""
    pairs = [word.split("=") for word in words.split()]
    return [
        value if name in ("rows", "cols") else f"--{name.replace('_', '-')}={value}" for name, value in pairs
    ]


def named(words: str) -> str:
    return f"`{' '.join(flags(words)).replace('=', ' ')}`"


def making(mask: str) -> list[Feature]:
    quick = ["kruskal", "eller", "sidewinder", "binary-tree", "division"]
    slow = ["backtracker", "prim", "hunt-and-kill", "growing-tree", "wilson"]
    algorithms = dict.fromkeys(quick, MANY) | dict.fromkeys(slow, MILLION) | {"aldous-broder": 200_000}
    shapes = [f"shape={name}" for name in ["hex", "triangle", "octagon", "circle"]]
    joined = ["wrap=both", *(f"surface={name}" for name in ["cylinder", "cube", "sphere"])]
    twists = ["levels=3", "weave=0.6", "braid=0.7", "rooms=20", "percolation=0.2", "bias=0.5", "keys=5"]
    others = ["ends=farthest", "ends=centre", "word=Maze", "outline=rabbit"]
    options = dict.fromkeys(shapes + joined + twists + others, MILLION)
    options |= dict.fromkeys(["difficulty=hard", "length=30%"], 10**5) | {"solution_word=Hi": 30_000}
    return [
        *(Feature(name, cells, options=f"algorithm={name}") for name, cells in algorithms.items()),
        Feature("kruskal, one row", MANY, fixed={"rows": 1}),
        Feature("kruskal, one column", MANY, fixed={"cols": 1}),
        Feature("kruskal, five columns", MANY // 2, fixed={"cols": 5}),
        *(Feature(named(words), cells, options=words) for words, cells in options.items()),
        Feature("a sparse mask", MILLION, options=f"mask={mask} mask_from=dark"),
    ]


def solving() -> list[Feature]:
    solvers = ["tremaux", "bfs", "astar", "greedy", "bidirectional", "dead-end", "left-hand"]
    return [
        *(Feature(f"solve by {name}", 2 * MILLION, "solve", name) for name in solvers),
        *(Feature(f"{name}, many loops", MILLION, "solve", name, "braid=1") for name in ["bfs", "astar"]),
        Feature("bfs, with keys", MILLION // 2, "solve", "bfs", "keys=5"),
        Feature("bfs, on a cube", MILLION // 2, "solve", "bfs", "surface=cube"),
        Feature("every solver compared", MILLION // 2, "compare"),
        Feature("statistics", 2 * MILLION, "stats"),
        Feature("statistics, hex", MILLION // 2, "stats", options="shape=hex"),
    ]


def files() -> list[Feature]:
    writers = dict.fromkeys(["unicode", "ascii", "blocks", "csv", "png", "movingai", "maze"], MANY)
    writers |= dict.fromkeys(["json", "svg", "tmj", "tmx", "schem", "micromouse"], MILLION)
    writers |= {"glb": 10**5, "stl": 30_000, "pdf": 20_000, "gif": 2000}
    variants = [
        ("svg", 10**5, "shape=hex", ""),
        ("png", 30_000, "shape=hex", ""),
        ("glb", 20_000, "shape=hex", ""),
        ("svg", 30_000, "outline=rabbit", "corners=round"),
        ("blocks", MILLION, "", "tiles=3,1"),
        ("svg", 10**5, "surface=cube", ""),
        ("glb", 10_000, "surface=sphere", ""),
    ]
    readers = dict.fromkeys(["unicode", "ascii", "blocks", "csv", "micromouse", "movingai"], MILLION)
    readers |= {"png": 300_000, "json": 10**5, "maze": 10**8}
    return [
        *(Feature(f"write {name}", cells, "write", name) for name, cells in writers.items()),
        *(
            Feature(f"write {name}, {named(f'{options} {style}')}", cells, "write", name, options, style)
            for name, cells, options, style in variants
        ),
        *(
            Feature(f"read {name}", cells, "read", name, style="cell=3 wall=1" * (name == "png"))
            for name, cells in readers.items()
        ),
    ]
