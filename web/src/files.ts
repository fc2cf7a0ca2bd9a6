import { toPairs } from "./engine/options.js";
import { run } from "./engine/run.js";
import { bytesOf, unpack } from "./make.js";
import type { Maze } from "./maze.js";
import { options as tables, type ReadingOptions, type SolvingOptions } from "./tables.js";
import type { Position, Work } from "./types.js";

export interface Reading extends ReadingOptions, Work {
  /** The file's name in error messages. A `File` brings its own. */
  name?: string;
}

export interface Solving extends Reading, SolvingOptions {}

/** An answer in the file's own terms: cells, blocks or pixels. */
export interface Solution {
  solvable: boolean;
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

async function toInput(
  file: Blob | Uint8Array,
  name: string | undefined,
  options: object,
): Promise<{ bytes: Uint8Array; name: string; options: string[] }> {
  return {
    bytes: await bytesOf(file),
    name: name ?? (file as File).name ?? "the file",
    options: toPairs(options, tables.reading, tables.solving),
  };
}

/** The maze in a file of any kind that the command line reads, known by its content. */
export async function load(
  file: Blob | Uint8Array,
  { signal, name, ...options }: Reading = {},
): Promise<Maze> {
  return unpack(await run("read", await toInput(file, name, options), signal));
}

/** Solves a file as `hedgerow solve` does. Pictures need no cells, so round and hand-drawn ones solve too. */
export async function solveFile(
  file: Blob | Uint8Array,
  { signal, name, ...options }: Solving = {},
): Promise<Solution> {
  const { answer, picture, maze } = await run("solve", await toInput(file, name, options), signal);
  const { read_as: readAs, ...found } = JSON.parse(answer);
  return { ...found, readAs, picture: picture ?? null, maze: maze ? await unpack(maze) : null };
}
