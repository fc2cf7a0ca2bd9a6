import { fromJson } from "./engine/convert.js";
import { toPairs, toText } from "./engine/options.js";
import { run } from "./engine/run.js";
import { bytesOf, unpack } from "./make.js";
import type { Maze } from "./maze.js";
import { options as tables, type ReadingOptions, type SolvingOptions } from "./tables.js";
import type { Comparison, Position, Requirement, Shape, Stats, Work } from "./types.js";

type AnyFile = Blob | Uint8Array | ArrayBuffer;

export interface Reading extends ReadingOptions, Work {
  /** The file's name in error messages. A `File` brings its own. */
  name?: string;
}

export interface Solving extends Reading, SolvingOptions {}

/** An answer in the file's own terms: cells, blocks or pixels. */
export interface Solution {
  /** `null` if the solver gave up. */
  solvable: boolean | null;
  /** Whether a wall follower went in a circle. */
  gaveUp: boolean;
  steps: number | null;
  path: Position[] | null;
  visited: number;
  start: Position;
  end: Position;
  unit: "cells" | "blocks" | "pixels";
  /** How the file was read, in one sentence; `null` where nothing had to be interpreted. */
  readAs: string | null;
  /** For a picture: a PNG of it, with the path drawn. */
  picture: Uint8Array<ArrayBuffer> | null;
  /** For anything else: its maze, where it has cells. */
  maze: Maze | null;
}

export interface Checking extends Reading {
  /** What the maze must be, to pass. */
  require?: Requirement | Requirement[];
  /** An answer to follow: positions, or moves such as "RRDD", as a list, as text or in a file. */
  path?: string | Position[] | string[] | Blob | Uint8Array;
}

/** What `hedgerow check --json` gives. */
export interface Marks extends Stats {
  id: string | null;
  shape: Shape;
  rows: number;
  cols: number;
  levels: number;
  start: Position | null;
  end: Position | null;
  /** The cells at which the outer wall is open, other than the ends. */
  holes?: Position[];
  /** The sides on which a grid of blocks has no outer wall, though it has one on others. */
  missingWalls?: ("top" | "bottom" | "left" | "right")[];
  /** The lines of a text that are cut short, counted from one. */
  shortRows?: number[];
  path?: {
    valid: boolean;
    shortest: boolean;
    steps: number;
    shortestSteps: number | null;
    /** Counted from one. */
    illegalMove: number | null;
    fault: string | null;
    unit: "cells" | "blocks";
  };
  /** These two are there if something is required, or a path is given. */
  passed?: boolean;
  faults?: string[];
  readAs?: string;
}

async function toInput(
  file: AnyFile,
  name: string | undefined,
  options: object,
): Promise<{ bytes: Uint8Array; name: string; options: string[] }> {
  return {
    bytes: await bytesOf(file),
    name: name ?? (file as File).name ?? "the file",
    options: toPairs(options, tables.reading, tables.solving),
  };
}

const MAZE_FILE = "\x89HEDGE";

/** The maze in a file of any kind that the command line reads, known by its content. */
export async function load(file: AnyFile, { signal, name, ...options }: Reading = {}): Promise<Maze> {
  const input = await toInput(file, name, options);
  const isMazeFile = String.fromCharCode(...input.bytes.subarray(0, MAZE_FILE.length)) === MAZE_FILE;
  // A maze file needs no reader. A damaged one goes on to it, which names the file in its error.
  const maze = isMazeFile && !input.options.length && (await unpack(input.bytes).catch(() => undefined));
  signal?.throwIfAborted();
  return maze || unpack(await run("read", input, signal));
}

/** Solves a file as `hedgerow solve` does. Pictures need no cells, so round and hand-drawn ones solve too. */
export async function solveFile(
  file: AnyFile,
  { signal, name, ...options }: Solving = {},
): Promise<Solution> {
  const { answer, picture, maze } = await run("solve", await toInput(file, name, options), signal);
  const { read_as: readAs, gave_up: gaveUp = false, ...found } = JSON.parse(answer);
  return { ...found, gaveUp, readAs, picture: picture ?? null, maze: maze ? await unpack(maze) : null };
}

/** How every solver does on a file, in its own terms, as `hedgerow compare` says. */
export async function compareFile(
  file: AnyFile,
  { signal, name, ...options }: Reading = {},
): Promise<Comparison> {
  return fromJson(await run("compareFile", await toInput(file, name, options), signal));
}

/** Checks a file as `hedgerow check` does. For a `Maze`, pass its `toBytes()`. */
export async function checkFile(
  file: AnyFile,
  { signal, name, require = [], path, ...options }: Checking = {},
): Promise<Marks> {
  const written = Array.isArray(path) ? path.join(" ") : path;
  const input = {
    ...(await toInput(file, name, options)),
    require: [require].flat().map((one) => toText("require", one)),
    path:
      written == null
        ? undefined
        : await bytesOf(typeof written === "string" ? new Blob([written]) : written),
  };
  return fromJson(await run("checkFile", input, signal));
}
