import { options, type Mask, type OptionRow, type PictureKey, type Recipe } from "hedgerow";
import { withOwnFiles } from "./own-files.svelte.js";

/** Options by key, as they are typed. One that is blank or missing is left to its default. */
export type Values = Record<string, string>;

/** With the file and how it was read, unless it came in a link. */
export interface Picture extends Mask {
  file?: Blob;
  values?: Values;
}

export type Pictures = Partial<Record<PictureKey, Picture>>;

export interface Settings {
  values: Values;
  pictures: Pictures;
}

/** The option that gives each picture's shape as a word. */
export const WORD_FOR = { mask: "word", solutionMask: "solutionWord" } as const;
export const PICTURE_KEYS = Object.keys(WORD_FOR) as PictureKey[];

/** The surface comes straight after the shape, and the outline after the grid. */
const FIRST_GROUP = options.recipe.filter(({ group }) => group === options.recipe[0].group);
const SURFACE = options.recipe.filter(({ key }) => key === "surface");
const GRID = FIRST_GROUP.flatMap((row) => (row.key === "shape" ? [row, ...SURFACE] : [row]));
export const DESIGN_ROWS = [...new Set([...GRID, ...options.outline, ...options.recipe])];

/** These say how a picture is read. A recipe and a link have only the mask that comes of it. */
export const PICTURE_ROWS = options.outline.filter(({ key }) => key === "maskFrom");
const RECIPE_ROWS = DESIGN_ROWS.filter((row) => !PICTURE_ROWS.includes(row));

export const FIRST: Settings = { values: { rows: "14", cols: "20", seed: "hedgerow" }, pictures: {} };

export function isOption(key: string): boolean {
  return RECIPE_ROWS.some((row) => row.key === key);
}

/** The values of these rows that say something. In a seed and in symbols, a space does. */
export function filled(values: Values, rows: OptionRow[]): Values {
  const said = rows.map(({ key, kind, default: usual }) => {
    const isLiteral = kind === "seed" || kind === "symbols";
    const value = String(values[key] ?? "");
    return [key, isLiteral ? value : value.trim() === usual ? "" : value.trim()];
  });
  return Object.fromEntries(said.filter(([, value]) => value));
}

/** The values with one changed. A contest brings its classic size, unless the grid is already the larger one. */
export function withValue(values: Values, key: string, value: string): Values {
  const side = values.rows === "32" ? "32" : "16";
  return {
    ...values,
    ...(key === "contest" && value === "true" && { rows: side, cols: "" }),
    [key]: value,
  };
}

export function hasWord(values: Values): boolean {
  return Object.values(WORD_FOR).some((key) => values[key]?.trim());
}

/** Where one number gives the size, what that number is called. */
export function soleSize({ shape, surface }: Values): string | undefined {
  return shape === "circle" ? "Rings" : surface === "cube" || surface === "sphere" ? "Side" : undefined;
}

/** A circle or a cube has no columns, so what that field holds waits for another shape, as a font does for a word. */
export function given(values: Values): Values {
  const waiting = { ...(soleSize(values) && { cols: "" }), ...(!hasWord(values) && { font: "" }) };
  return filled({ ...values, ...waiting }, RECIPE_ROWS);
}

/** Whether a word or a built-in outline is in the place of this picture. */
export function isReplaced(key: PictureKey, values: Values): boolean {
  return !!(values[WORD_FOR[key]]?.trim() || (key === "mask" && values.outline));
}

/** The masks that the settings have, from a picture or a word. */
export function masksOf({ values, pictures }: Settings): PictureKey[] {
  return PICTURE_KEYS.filter((key) => pictures[key] || isReplaced(key, values));
}

export function hasMask(settings: Settings): boolean {
  return masksOf(settings).length > 0;
}

/** A picture waits while there is something in its place. */
export function toRecipe({ values, pictures }: Settings): Recipe {
  const recipe = given(values);
  const inUse = PICTURE_KEYS.filter((key) => !isReplaced(key, values)).map((key) => [key, pictures[key]]);
  return { ...withOwnFiles(recipe, RECIPE_ROWS), ...Object.fromEntries(inUse) } as Recipe;
}
