import type {
  EdgeKind,
  Format,
  Method,
  OutlineOptions,
  RecipeOptions,
  Shows,
  StyleOptions,
} from "./tables.js";

export { algorithms, bookKeys, formats, methods, options, shapes } from "./tables.js";
export type { Algorithm, Format, Method, Requirement, Shape } from "./tables.js";

export type Wrap = Exclude<RecipeOptions["wrap"], "columns" | undefined>;
export type Surface = NonNullable<RecipeOptions["surface"]>;

export type TextFormat = "unicode" | "ascii" | "blocks" | "csv";

/** A cell's number. Cells count from zero, level by level and row by row. */
export type Cell = number;
/** `[row, col]` from zero; `[ring, index]` in a circle; `[level, row, col]` with levels. */
export type Position = number[];
/** `[x, y]` on one level, with y downward, in units of a square cell's side. */
export type Point = [x: number, y: number];

/** A rectangle of cells. */
export interface Window {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

/** A black and white picture, as `readMask` gives it. */
export interface Mask {
  bytes: Uint8Array;
}

/** What maze to make. Each option also takes the text that the command line does. */
export interface Recipe extends RecipeOptions, OutlineOptions {
  rows: number | string;
}

/** How a maze is shown: the command line's output options, with `wallHeight` for `--wall-height`. */
export type Style = StyleOptions;

/** One option, as a form needs it. */
export interface OptionRow {
  key: string;
  kind:
    | "switch"
    | "whole"
    | "number"
    | "share"
    | "choice"
    | "switchOrChoice"
    | "seed"
    | "position"
    | "window"
    | "range"
    | "widths"
    | "length"
    | "colour"
    | "picture"
    | "image"
    | "prose"
    | "font"
    | "symbols"
    | "text";
  label: string;
  /** The heading under which it is shown. */
  group: string;
  help: string;
  /** The value that it has if left out, or a few words on what happens then; it may be empty. */
  default: string;
  example: string;
  choices: { name: string; label: string; help: string }[];
  /** The least and the most of a number. */
  range?: [number, number];
  /** For a recipe's option, whether it combines with `window`. */
  allowsWindow?: boolean;
}

export interface FormatRow {
  name: Format;
  label: string;
  help: string;
  extension: string;
  isBinary: boolean;
  /** What it can show besides one level of squares. */
  shows: Shows[];
  /** The options that have an effect on it. */
  options: (keyof Style)[];
}

export interface Work {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Those about the solution are `null` where there is none. */
export interface Stats {
  cells: number;
  passages: number;
  components: number;
  loops: number;
  perfect: boolean;
  solvable: boolean | null;
  deadEnds: number;
  junctions: number;
  solutionLength: number | null;
  turns: number | null;
  /** `null` with loops. */
  longestPath: number | null;
  difficulty: number | null;
}

export interface Search {
  /** The cells from the start to the end, both included. */
  path: Uint32Array | null;
  /** How many cells the solver entered. */
  visited: number;
  /** Whether a wall follower went in a circle. It then has no path, though there may be one. */
  gaveUp: boolean;
}

/** A locked door and its key. */
export interface Lock {
  key: Cell;
  /** The neighbours between which it stands, the nearer to the start first. */
  door: [Cell, Cell];
}

export interface SearchOptions {
  method?: Method;
  from?: Cell;
  to?: Cell;
  /** The locks whose keys are in hand already, by their places in `locks()`. */
  held?: number[];
}

/** How each solver did. `solvable` is `null` for one that gave up. */
export type Comparison = Record<
  Method,
  { solvable: boolean | null; steps: number | null; visited: number; gaveUp?: true }
>;

/** A straight piece of a cell's outline. An arc is several. */
export interface Edge {
  from: Point;
  to: Point;
  kind: EdgeKind;
  neighbour: Cell | null;
  /** On an edge of the net that is joined to another, the cell beyond. There is then no `neighbour`. */
  across: Cell | null;
}
