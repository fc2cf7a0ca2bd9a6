import { options, type Mask, type OptionRow, type Recipe } from "hedgerow";

/** Options by key, as they are typed. One that is blank or missing is left to its default. */
export type Values = Record<string, string>;

/** With the file and how it was read, unless it came in a link. */
export interface Picture extends Mask {
  file?: Blob;
  values?: Values;
}

export interface Settings {
  values: Values;
  picture?: Picture;
}

/** The outline comes straight after the grid. */
const FIRST_GROUP = options.recipe.filter(({ group }) => group === options.recipe[0].group);
export const DESIGN_ROWS = [...new Set([...FIRST_GROUP, ...options.outline, ...options.recipe])];

/** These say how a picture is read. A recipe and a link have only the mask that comes of it. */
export const PICTURE_ROWS = options.outline.filter(({ key }) => key === "maskFrom");
const RECIPE_ROWS = DESIGN_ROWS.filter((row) => !PICTURE_ROWS.includes(row));

export const FIRST: Settings = { values: { rows: "14", cols: "20", seed: "hedgerow" } };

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

/** A circle has no columns, so what that field holds waits for another shape. */
export function given(values: Values): Values {
  return filled(values.shape === "circle" ? { ...values, cols: "" } : values, RECIPE_ROWS);
}

export function hasOutline({ values, picture }: Settings): boolean {
  return !!picture || Object.keys(filled(given(values), options.outline)).length > 0;
}

/** A picture waits while there is a word. */
export function toRecipe({ values, picture }: Settings): Recipe {
  const recipe = given(values);
  return { ...recipe, mask: recipe.word ? undefined : picture } as unknown as Recipe;
}
