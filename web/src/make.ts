import {
  fromPairs,
  joinPairs,
  needsFonts,
  randomSeed,
  toPairs,
  toText,
  withFiles,
  type PackedRecipe,
} from "./engine/options.js";
import { run, usesWorkers, withMazes } from "./engine/run.js";
import { Maze } from "./maze.js";
import { Steps } from "./steps.js";
import { options as tables, type LayoutOptions, type OutlineOptions } from "./tables.js";
import type { Format, Mask, Recipe, Style, Work } from "./types.js";

/** The command line's options for a book, with `perPage` for `--per-page`. */
export interface Book extends Style, LayoutOptions {
  count: number | string;
}

/** The options that take a picture. */
export type PictureKey = "mask" | "solutionMask";

/** @internal */
export async function bytesOf(file: Blob | Uint8Array | ArrayBuffer): Promise<Uint8Array> {
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
  if (ArrayBuffer.isView(file)) return file;
  throw new Error("a file must be a Blob or a Uint8Array; for a name or a URL, read or fetch it first");
}

/** @internal */
export async function unpack(bytes: Uint8Array, options?: string[], mask?: Uint8Array): Promise<Maze> {
  return withMazes((core) => new Maze(core, core.Maze.unpack(bytes), options, mask));
}

/** The mask of a picture. Read it once to use it in many recipes. */
export async function readMask(
  picture: Blob | Uint8Array,
  { signal, ...options }: Pick<OutlineOptions, "maskFrom"> & Work = {},
): Promise<Mask> {
  return { bytes: (await packMask("mask", { ...options, mask: await bytesOf(picture) }, signal))! };
}

/** The recipe that an id names. */
export async function recipeOf(id: string): Promise<Recipe> {
  const options = await withMazes((core) => core.optionsOfId(String(id)));
  return fromPairs(options) as unknown as Recipe;
}

/** One mask, from the picture under `key` or from a word among the other options. */
async function packMask(
  key: PictureKey,
  { [key]: given, ...rest }: OutlineOptions,
  signal?: AbortSignal,
): Promise<Uint8Array | undefined> {
  const [options, made] = [
    toPairs(await withFiles(rest, tables.outline), tables.outline),
    (given as Mask | undefined)?.bytes,
  ];
  if (!isFile(given) && !options.length) return made;
  if (given == null) return run("wordMask", { options, picture: new Uint8Array(), isFile: false }, signal);
  const picture = isFile(given) ? await bytesOf(given as Blob) : made!;
  const input = { options: [...options, ...toPairs({ [key]: "" })], picture, isFile: isFile(given) };
  return run("pictureMask", input, signal);
}

function isFile(picture: OutlineOptions["mask"]): boolean {
  return picture != null && !((picture as Mask).bytes instanceof Uint8Array);
}

/** The outline, then the solution's mask. Fonts and decoders are in two modules, so each is made apart. */
async function packMasks(
  { solutionMask, solutionWord, maskFrom, font, ...outline }: OutlineOptions,
  signal?: AbortSignal,
): Promise<Pick<PackedRecipe, "mask" | "drawsPicture">> {
  const [ofOutline, ofSolution] = [isFile(outline.mask) || !isFile(solutionMask), isFile(solutionMask)].map(
    (applies) => (applies ? { maskFrom } : {}),
  );
  const [inWord, inSolution] = [outline.word != null || solutionWord == null, solutionWord != null].map(
    (applies) => (applies ? { font } : {}),
  );
  const mask = await packMask("mask", { ...outline, ...ofOutline, ...inWord }, signal);
  const hidden = { solutionMask, solutionWord, ...ofSolution, ...inSolution };
  const solution = await packMask("solutionMask", hidden, signal);
  if (!mask && !solution) return {};
  const length = mask?.length ?? 0;
  const both = new Uint8Array(4 + length + (solution?.length ?? 0));
  new DataView(both.buffer).setUint32(0, length, true);
  both.set(mask ?? [], 4);
  both.set(solution ?? [], 4 + length);
  return { mask: both, drawsPicture: !!solution };
}

const OUTLINE_KEYS = new Set(tables.outline.map(({ key }) => key));

/** @internal Only an id or a mask has to be waited for. */
export function pack(given: Recipe | string, signal?: AbortSignal): PackedRecipe | Promise<PackedRecipe> {
  if (typeof given === "string") return recipeOf(given).then((recipe) => pack(recipe, signal));
  if (typeof given === "number")
    throw new Error(`a recipe is an id, or an object such as { rows: ${given} }`);
  const all: Record<string, unknown> = { ...given };
  const [outline, recipe]: (typeof all)[] = [{}, {}];
  for (const key of Object.keys(all)) {
    if (all[key] != null) (OUTLINE_KEYS.has(key) ? outline : recipe)[key] = all[key];
  }
  // Missing rows are refused last, so that a misspelt key is named first.
  recipe.rows ??= "";
  recipe.seed ??= randomSeed();
  const options = toPairs(recipe, tables.recipe);
  // Finding that there are no masks would take longer than making a small maze.
  if (!Object.keys(outline).length) return { options };
  return packMasks(outline, signal).then((masks) => ({ options, ...masks }));
}

/** Rejects if a recipe's options are bad or cannot combine, without making its maze. */
export async function checkRecipe(recipe: Recipe, { signal }: Work = {}): Promise<void> {
  const { options, mask } = await pack(recipe, signal);
  await withMazes((core) => core.checkRecipe(options, mask));
}

/**
 * A copy of a recipe's mask about `side` pixels across, to send or store. `isExact` says that the recipe
 * gives the same maze with it.
 */
export async function shrinkMask(
  recipe: Recipe,
  side: number,
  { signal, of = "mask" }: Work & { of?: PictureKey } = {},
): Promise<{ mask: Mask; isExact: boolean }> {
  const { bytes, exact } = await run("smallMask", { recipe: await pack(recipe, signal), side, of }, signal);
  return { mask: { bytes }, isExact: exact };
}

/** Roughly how many cells it takes to make a maze. */
async function cellsOf({ options, drawsPicture }: PackedRecipe): Promise<number> {
  // Only the module for many cells can design, or join edges.
  if (drawsPicture || (await withMazes((core) => core.isDesigned(options)))) return Infinity;
  const { rows, cols = rows, levels = "1", window } = fromPairs(options);
  const sides = window ? window.split(",").slice(2) : [rows, cols, levels];
  return sides.reduce((cells, side) => cells * Number(side), 1);
}

/**
 * Makes the maze of a recipe or an id. On a page the work runs in a worker.
 *
 * ```js
 * const maze = await generate({ rows: 20, cols: 40, seed: "7" });
 * ```
 */
export async function generate(recipe: Recipe | string, { signal }: Work = {}): Promise<Maze> {
  const packing = pack(recipe, signal);
  const packed = packing instanceof Promise ? await packing : packing;
  const { options, mask } = packed;
  if (usesWorkers) {
    const made = await run("generate", packed, signal, await cellsOf(packed));
    return unpack(made.bytes, made.options, mask);
  }
  signal?.throwIfAborted();
  return withMazes((core) => new Maze(core, core.Maze.generate(joinPairs(options), mask), undefined, mask));
}

/** Each step that a recipe's generator takes, beginning with every wall standing. */
export async function steps(recipe: Recipe | string, { signal }: Work = {}): Promise<Steps> {
  const packed = await pack(recipe, signal);
  return new Steps(await run("steps", packed, signal, await cellsOf(packed)));
}

/** A puzzle book of mazes from one recipe, as a PDF. */
export async function book(
  recipe: Recipe,
  options: Book,
  { signal }: Work = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { count, ...layout } = { ...options };
  const input = {
    recipe: await pack(recipe, signal),
    count: toText("count", count),
    layout: toPairs(await withFiles(layout, tables.style), tables.style, tables.layout),
  };
  return (await run("book", input, signal)) as Uint8Array<ArrayBuffer>;
}

/** The file that a format's files expect beside them in this style, if there is one. */
export async function companion(
  format: Format,
  style: Style = {},
): Promise<{ name: string; bytes: Uint8Array<ArrayBuffer> } | undefined> {
  return (await run(needsFonts(format, style) ? "printCompanion" : "companion", {
    format: toText("format", format),
    style: toPairs(await withFiles(style, tables.style), tables.style),
  })) as never;
}

/** The picture that a `tmj` or `tmx` map in this style expects beside it, under this name. */
export async function tileset(style: Style = {}): Promise<{ name: string; png: Uint8Array<ArrayBuffer> }> {
  const { name, bytes } = (await companion("tmj", style))!;
  return { name, png: bytes };
}
