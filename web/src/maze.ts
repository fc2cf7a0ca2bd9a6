import { factsOf, fromJson, toSearch, type Handle } from "./engine/convert.js";
import type { Instance } from "./engine/instances.js";
import { unweigh, weigh } from "./engine/memory.js";
import { fromPairs, needsFonts, toPairs, toText, withFiles, type PackedRecipe } from "./engine/options.js";
import { run, withMazes } from "./engine/run.js";
import type { Api } from "./generated/core.js";
import { Steps } from "./steps.js";
import { edgeKinds, options as tables } from "./tables.js";
import type * as types from "./types.js";
import type { Cell, Method, Point, Position, Search, Stats, Style, Work } from "./types.js";

function methodName(method: unknown, option = "method"): string | undefined {
  return method == null ? undefined : toText(option, method);
}

/** A maze, held in WebAssembly's memory. `generate` and `load` make one. */
export class Maze {
  /** The id that makes this maze again. One with a mask, or from another program, has none. */
  readonly id: string | null;
  readonly shape: types.Shape;
  /** The edges that passages cross, to come in opposite. */
  readonly wrap: types.Wrap | null;
  /** The body that it covers. Its rows, columns and points are then those of the flat net. */
  readonly surface: types.Surface | null;
  readonly rows: number;
  readonly cols: number;
  readonly levels: number;
  /** The cell numbers that each level takes, those outside a mask included. */
  readonly levelCells: number;
  /** The width and height of one level, in the units of a `Point`. */
  readonly size: Point;
  /** A window or a file may have no start. */
  readonly start: Cell | null;
  readonly end: Cell | null;
  /** The options that make exactly this maze, less its mask, if they are known. */
  readonly recipe: types.Recipe | null;

  #handle: Handle | undefined;
  /** Keeps the instance in use, so that later mazes share it. */
  #instance: Instance<"core"> | undefined;
  readonly #packedRecipe: PackedRecipe | undefined;

  /** @internal */
  constructor(instance: Instance<"core">, handle: Handle, known?: string[], mask?: Uint8Array) {
    const facts = factsOf(handle);
    const options = known ?? facts.options;
    this.#instance = instance;
    this.#handle = handle;
    this.#packedRecipe = options && { options, mask };
    this.rows = handle.rows();
    this.cols = handle.cols();
    this.levels = handle.levels();
    this.levelCells = handle.levelCells();
    this.size = [handle.width(), handle.height()];
    weigh(handle, this.#bytes);
    this.id = facts.id;
    this.shape = facts.shape as types.Shape;
    this.wrap = facts.wrap as types.Wrap | null;
    this.surface = facts.surface as types.Surface | null;
    this.start = handle.start() ?? null;
    this.end = handle.end() ?? null;
    this.recipe = options ? (fromPairs(options) as unknown as types.Recipe) : null;
  }

  /** @internal */
  get handle(): Handle {
    if (!this.#handle) throw new Error("this maze has been freed");
    return this.#handle;
  }

  /** @internal */
  get isJoined(): boolean {
    return !!(this.wrap ?? this.surface);
  }

  /** @internal */
  model(cell?: number, wall?: number, height?: number): Api.Model {
    const { handle } = this;
    return new this.#instance!.Model(handle, cell, wall, height);
  }

  /** The positions from the start to the end, both included, or `null` if there is no way or no ends. */
  solve(method?: Method): Position[] | null {
    const { path } = this.search({ method });
    return path && this.#positions(path);
  }

  /** As `solve`, in cell numbers and between any two cells. By default the path is a shortest one. */
  search({ method, from, to, held = [] }: types.SearchOptions = {}): Search {
    return toSearch(this.handle.search(methodName(method), from, to, Uint32Array.from(held)));
  }

  /** Each step that a solver takes. */
  solverSteps(method?: Method): Steps {
    return new Steps(this.handle.solverSteps(methodName(method)));
  }

  /** As `search()`, without holding up the page. */
  async searchInWorker({ signal }: Work = {}): Promise<Search> {
    return run("search", this.toBytes(), signal, this.isJoined ? Infinity : this.levels * this.levelCells);
  }

  async stats({ signal }: Work = {}): Promise<Stats> {
    return fromJson(await run("stats", this.toBytes(), signal));
  }

  /** How every solver does on it. */
  async compare({ signal }: Work = {}): Promise<types.Comparison> {
    return fromJson(await run("compare", this.toBytes(), signal));
  }

  /** The solvers side by side: their race as a GIF, or its finish as a PNG. */
  async race(
    format: "gif" | "png" = "gif",
    style: Omit<Style, "solve"> = {},
    { signal }: Work = {},
  ): Promise<Uint8Array<ArrayBuffer>> {
    const writing = {
      maze: this.toBytes(),
      format: toText("format", format),
      style: toPairs(style, tables.style),
    };
    return (await run("race", writing, signal)) as Uint8Array<ArrayBuffer>;
  }

  /** Every cell, less those outside a mask. */
  cells(): Uint32Array {
    return this.handle.cells();
  }

  position(cell: Cell): Position {
    return this.#positions([cell])[0];
  }

  cellAt(position: Position): Cell {
    return this.handle.cellAt(toText("position", position, "position"));
  }

  levelOf(cell: Cell): number {
    return Math.floor(cell / this.levelCells);
  }

  centre(cell: Cell): Point {
    const [x, y] = this.handle.centre(cell);
    return [x, y];
  }

  /** The cells one move away, by stairs and tunnels too. */
  exits(cell: Cell): Cell[] {
    return [...this.handle.exits(cell)];
  }

  /** A cell's edges, clockwise, for drawing it yourself. */
  outline(cell: Cell): types.Edge[] {
    const numbers = this.handle.outline(cell);
    return Array.from({ length: numbers.length / 7 }, (_, nth) => {
      const [x0, y0, x1, y1, kind, neighbour, across] = numbers.subarray(7 * nth);
      return {
        from: [x0, y0],
        to: [x1, y1],
        kind: edgeKinds[kind],
        neighbour: neighbour < 0 ? null : neighbour,
        across: across < 0 ? null : across,
      };
    });
  }

  /** Well-spread cells: each is as long a walk as can be from the ends and the spots before it. */
  spots(count: number): Cell[] {
    return [...this.handle.spots(toText("count", count))];
  }

  /** The cells of each open room. */
  rooms(): Cell[][] {
    const rooms = [];
    for (let room; (room = this.handle.room(rooms.length));) rooms.push([...room]);
    return rooms;
  }

  /** The locks, in the order of use. A solver fetches each key that it needs. */
  locks(): types.Lock[] {
    const cells = this.handle.locks();
    return Array.from({ length: cells.length / 3 }, (_, nth) => {
      const [key, before, behind] = cells.subarray(3 * nth);
      return { key, door: [before, behind] };
    });
  }

  deadEnds(): Uint32Array {
    return this.handle.deadEnds();
  }

  /** The moves from one cell to each, by cell number; 2^32 - 1 where there is no way. */
  distances(from: Cell): Uint32Array {
    return this.handle.distances(from);
  }

  /** A part of this maze, as a maze of its own. */
  async window(window: types.Window, { signal }: Work = {}): Promise<Maze> {
    const bytes = await run(
      "window",
      { bytes: this.toBytes(), window: toText("window", window, "window") },
      signal,
    );
    return withMazes((core) => new Maze(core, core.Maze.unpack(bytes)));
  }

  /** For other formats and styles there is `export`. */
  toText(
    format: types.TextFormat = "unicode",
    { solve, tiles, ...rest }: Pick<Style, "solve" | "tiles"> = {},
  ): string {
    const [stray] = Object.keys(rest);
    if (stray) throw new Error(`${stray} has no effect on ${format}`);
    return this.handle.text(
      toText("format", format),
      methodName(solve === true ? "bfs" : solve === false ? null : solve, "solve"),
      tiles == null ? undefined : toText("tiles", tiles, "widths"),
    );
  }

  /**
   * 2 × rows + 1 lines of 2 × cols + 1 numbers, with 1 for a wall and cell `[r, c]` at `[2r + 1][2c + 1]`.
   * With `tiles: [3, 1]`, a passage is 3 numbers wide and a wall 1.
   */
  toBlocks(style: Pick<Style, "tiles"> = {}): number[][] {
    if (Array.isArray(style)) throw new Error(`toBlocks takes { tiles: [${style.join(", ")}] }, not a list`);
    return this.toText("csv", style)
      .trimEnd()
      .split("\n")
      .map((line) => line.split(",").map(Number));
  }

  /** Its text, or one line about a maze that text cannot show. */
  toString(): string {
    return this.handle.display();
  }

  /** A `.maze` file. */
  toBytes(): Uint8Array {
    return this.handle.pack();
  }

  /** The bytes that the command line writes for this format and style. */
  async export(
    format: types.Format,
    style: Style = {},
    { signal }: Work = {},
  ): Promise<Uint8Array<ArrayBuffer>> {
    format = toText("format", format) as types.Format;
    const writing = {
      maze: this.toBytes(),
      format,
      style: toPairs(await withFiles(style, tables.style), tables.style),
      recipe: this.#packedRecipe,
    };
    return (await run(
      needsFonts(format, style) ? "print" : "draw",
      writing,
      signal,
    )) as Uint8Array<ArrayBuffer>;
  }

  /** Gives its memory back now. Otherwise the garbage collector does. */
  free(): void {
    if (this.#handle) unweigh(this.#bytes);
    this.#handle?.free();
    this.#handle = this.#instance = undefined;
  }

  get #bytes(): number {
    return Math.ceil((this.levels * this.levelCells) / 4);
  }

  #positions(cells: ArrayLike<Cell>): Position[] {
    const numbers = this.handle.positions(Float64Array.from(cells));
    const positions = new Array<Position>(cells.length);
    for (let nth = 0, at = 0; nth < cells.length; nth++) {
      positions[nth] =
        this.levels > 1 ? [numbers[at++], numbers[at++], numbers[at++]] : [numbers[at++], numbers[at++]];
    }
    return positions;
  }
}
