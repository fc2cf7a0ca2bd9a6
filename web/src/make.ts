import { fromPairs, needsFonts, randomSeed, toPairs, toText, type PackedRecipe } from "./engine/options.js";
import { run, usesWorkers, withMazes } from "./engine/run.js";
import { Maze } from "./maze.js";
import { Steps } from "./steps.js";
import { options as tables, type LayoutOptions, type OutlineOptions } from "./tables.js";
import type { Format, Mask, Recipe, Style, Work } from "./types.js";

/** The command line's options for a book, with `perPage` for `--per-page`. */
export interface Book extends Style, LayoutOptions {
  count: number | string;
}

/** @internal */
export async function bytesOf(file: Blob | Uint8Array): Promise<Uint8Array> {
  if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
  if (ArrayBuffer.isView(file)) return file;
  throw new Error("a file must be a Blob or a Uint8Array");
}

/** @internal */
export async function unpack(bytes: Uint8Array, options?: string[], mask?: Uint8Array): Promise<Maze> {
  return withMazes((core) => new Maze(core, core.Maze.unpack(bytes), options, mask));
}

/** The mask of a picture. Read it once to use it in many recipes. */
export async function readMask(
  picture: Blob | Uint8Array,
  { signal, ...options }: Omit<OutlineOptions, "mask" | "word"> & Work = {},
): Promise<Mask> {
  return { bytes: (await packMask({ ...options, mask: await bytesOf(picture) }, signal))! };
}

/** The recipe that an id names. */
export async function recipeOf(id: string): Promise<Recipe> {
  const options = await withMazes((core) => core.optionsOfId(String(id)));
  return fromPairs(options) as unknown as Recipe;
}

async function packMask(
  { mask, ...rest }: OutlineOptions,
  signal?: AbortSignal,
): Promise<Uint8Array | undefined> {
  const [options, made] = [toPairs(rest, tables.outline), (mask as Mask | undefined)?.bytes];
  const isFile = mask != null && !(made instanceof Uint8Array);
  if (!isFile && !options.length) return made;
  if (mask == null) return run("wordMask", { options, picture: new Uint8Array(), isFile }, signal);
  const picture = isFile ? await bytesOf(mask as Blob) : made!;
  return run("pictureMask", { options: [...options, "mask", ""], picture, isFile }, signal);
}

async function pack(given: Recipe | string, signal?: AbortSignal): Promise<PackedRecipe> {
  const entries = Object.entries(typeof given === "string" ? await recipeOf(given) : { ...given });
  const [outline, recipe] = [true, false].map((isOutline) =>
    Object.fromEntries(
      entries.filter(([key]) => tables.outline.some((row) => row.key === key) === isOutline),
    ),
  );
  const settled = { rows: recipe.rows ?? "", seed: recipe.seed ?? randomSeed() };
  return {
    options: toPairs({ ...recipe, ...settled }, tables.recipe),
    mask: await packMask(outline, signal),
  };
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
  { signal }: Work = {},
): Promise<{ mask: Mask; isExact: boolean }> {
  const { bytes, exact } = await run("smallMask", { recipe: await pack(recipe, signal), side }, signal);
  return { mask: { bytes }, isExact: exact };
}

/** Roughly how many cells it takes to make a maze. */
function cellsOf({ rows, cols = rows, levels = "1", window, difficulty }: Record<string, string>): number {
  const sides = window ? window.split(",").slice(2) : [rows, cols, levels];
  return sides.reduce((cells, side) => cells * Number(side), difficulty ? 32 : 1);
}

/**
 * Makes the maze of a recipe or an id. On a page the work runs in a worker.
 *
 * ```js
 * const maze = await generate({ rows: 20, cols: 40, seed: "7" });
 * ```
 */
export async function generate(recipe: Recipe | string, { signal }: Work = {}): Promise<Maze> {
  const { options, mask } = await pack(recipe, signal);
  if (usesWorkers) {
    const made = await run("generate", { options, mask }, signal, cellsOf(fromPairs(options)));
    return unpack(made.bytes, made.options, mask);
  }
  signal?.throwIfAborted();
  return withMazes((core) => new Maze(core, core.Maze.generate(options, mask), undefined, mask));
}

/** Each step that a recipe's generator takes, beginning with every wall standing. */
export async function steps(recipe: Recipe | string, { signal }: Work = {}): Promise<Steps> {
  return new Steps(await run("steps", await pack(recipe, signal), signal));
}

/** A puzzle book of mazes from one recipe, as a PDF. */
export async function book(
  recipe: Recipe,
  { count, ...layout }: Book,
  { signal }: Work = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const input = {
    recipe: await pack(recipe, signal),
    count: toText("count", count),
    layout: toPairs(layout, tables.style, tables.layout),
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
    style: toPairs(style, tables.style),
  })) as never;
}

/** The picture that a `tmj` map in this style expects beside it, under this name. */
export async function tileset(style: Style = {}): Promise<{ name: string; png: Uint8Array<ArrayBuffer> }> {
  const { name, bytes } = (await companion("tmj", style))!;
  return { name, png: bytes };
}
