// The work that may take long. Each job's input and result can cross to and from a worker.
import { consume, factsOf, toSearch } from "./convert.js";
import { withInstance, type Instance, type ModuleName } from "./instances.js";
import { joinPairs, type PackedRecipe } from "./options.js";
import { surfacesOf } from "./surfaces.js";

interface Writing {
  maze: Uint8Array;
  format: string;
  style: string[];
  recipe?: PackedRecipe;
}

interface Reading {
  bytes: Uint8Array;
  name: string;
  options: string[];
}

interface Building {
  bytes: Uint8Array;
  levels: number;
  sizes: [cell?: number, wall?: number, height?: number];
  walkable: boolean;
}

interface Binding {
  text?: string;
  tables: string;
  seed: string;
  hasCover: boolean;
  names: string[];
  lengths: Uint32Array;
  contents: Uint8Array;
}

function job<Name extends ModuleName, Input, Result>(
  needs: Name,
  work: (instance: Instance<Name>, input: Input) => Result,
): { needs: Name; work: typeof work } {
  return { needs, work };
}

function write(instance: Instance<"full" | "print">, { maze, format, style, recipe }: Writing): Uint8Array {
  return instance.write(maze, format, style, recipe?.options, recipe?.mask);
}

function companion(
  instance: Instance<"full" | "print">,
  { format, style }: { format: string; style: string[] },
): { name: string; bytes: Uint8Array } | undefined {
  const file = instance.companion(format, style);
  return file && consume(file, ({ name, bytes }) => ({ name, bytes }));
}

function makeMask(
  instance: Instance<"print" | "read">,
  { options, picture, isFile }: { options: string[]; picture: Uint8Array; isFile: boolean },
): Uint8Array | undefined {
  return instance.makeMask(options, picture, isFile);
}

export const JOBS = {
  generate: job("core", (core, { options, mask }: PackedRecipe) =>
    consume(core.Maze.generate(joinPairs(options), mask), (maze) => ({
      bytes: maze.pack(),
      options: factsOf(maze).options,
    })),
  ),
  steps: job("core", (core, { options, mask }: PackedRecipe) => core.generatorSteps(options, mask)),
  search: job("core", (core, bytes: Uint8Array) =>
    consume(core.Maze.unpack(bytes), (maze) => toSearch(maze.search())),
  ),
  mesh: job("core", (core, { bytes, levels, sizes, walkable }: Building) =>
    consume(core.Maze.unpack(bytes), (maze) =>
      consume(new core.Model(maze, ...sizes), (model) => ({
        surfaces: surfacesOf(model, levels),
        walker: walkable ? model.packWalker() : undefined,
      })),
    ),
  ),
  stats: job("full", (full, bytes: Uint8Array) => full.stats(bytes)),
  compare: job("full", (full, bytes: Uint8Array) => full.compare(bytes)),
  window: job("full", (full, { bytes, window }: { bytes: Uint8Array; window: string }) =>
    full.cutWindow(bytes, window),
  ),
  smallMask: job("full", (full, { recipe, side, of }: { recipe: PackedRecipe; side: number; of: string }) =>
    consume(full.smallMask(recipe.options, recipe.mask, side, of !== "mask"), ({ bytes, exact }) => ({
      bytes,
      exact,
    })),
  ),
  draw: job("full", write),
  companion: job("full", companion),
  printCompanion: job("print", companion),
  print: job("print", write),
  race: job("print", (print, { maze, format, style }: Writing) => print.race(maze, format, style)),
  book: job(
    "print",
    (print, { recipe, count, layout }: { recipe: PackedRecipe; count: string; layout: string[] }) =>
      print.book(recipe.options, recipe.mask, count, layout),
  ),
  bookFrom: job("print", (print, { text, tables, seed, hasCover, names, lengths, contents }: Binding) =>
    consume(
      print.bookFrom(text, tables, seed, hasCover, names, lengths, contents),
      ({ pdf, cover, facts }) => ({ pdf, cover, facts }),
    ),
  ),
  readBook: job("print", (print, text: string) => print.readBook(text)),
  writeBook: job("print", (print, tables: string) => print.writeBook(tables)),
  wordMask: job("print", makeMask),
  pictureMask: job("read", makeMask),
  read: job("read", (read, { bytes, name, options }: Reading) => read.readMaze(bytes, name, options)),
  compareFile: job("read", (read, { bytes, name, options }: Reading) =>
    read.compareFile(bytes, name, options),
  ),
  checkFile: job(
    "read",
    (read, { bytes, name, options, require, path }: Reading & { require: string[]; path?: Uint8Array }) =>
      read.checkFile(bytes, name, options, require, path),
  ),
  solve: job("read", (read, { bytes, name, options }: Reading) =>
    consume(read.solveFile(bytes, name, options), ({ answer, picture, maze }) => ({
      answer,
      picture,
      maze,
    })),
  ),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]["work"]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]["work"]>;

export interface Request {
  job: JobName;
  input: unknown;
  moduleName: ModuleName;
  module: WebAssembly.Module;
}

export function perform({ job, input, moduleName, module }: Request): unknown {
  return withInstance(moduleName, module, (instance) => JOBS[job].work(instance as never, input as never));
}
