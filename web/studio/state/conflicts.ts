// What cannot combine with the settings. The library is asked about each choice, so no rule is repeated here.
import { checkRecipe, HedgerowError, options, type OptionRow, type PictureKey } from "hedgerow";
import {
  filled,
  masksOf,
  PICTURE_KEYS,
  PICTURE_ROWS,
  soleSize,
  toRecipe,
  withValue,
  WORD_FOR,
  type Settings,
  type Values,
} from "./settings.js";
import { causeOf } from "./words.js";

/** Reasons by option, and then by choice. `ANY` rules out the whole option. */
export type Conflicts = Record<string, Values>;
export const ANY = "*";

/** A mask of one pixel, which combines as any other does and takes no time to read. */
const STAND_IN = { bytes: Uint8Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1) };

async function refusalOf(values: Values, masks: PictureKey[]): Promise<Error | undefined> {
  try {
    const pictures = Object.fromEntries(masks.map((key) => [key, STAND_IN]));
    await checkRecipe(toRecipe({ values: filled(values, options.recipe), pictures }));
  } catch (error) {
    return error as Error;
  }
}

/** None if the settings are refused as they are, so that every way out stays open. */
export async function conflictsOf(settings: Settings): Promise<Conflicts> {
  const [{ values }, masks, conflicts] = [settings, masksOf(settings), {} as Conflicts];
  if (await refusalOf(values, masks)) return conflicts;
  // The library is asked about a mask, which the user may know as a word or an outline.
  const sources = Object.fromEntries(
    [...Object.entries(WORD_FOR), ["mask", "outline"]].filter(([, key]) => values[key]?.trim()),
  );
  const note = ({ key }: Pick<OptionRow, "key">, choice: string, error: Error | undefined): void => {
    // An example may be too large or out of bounds, where another value would not be.
    if (error instanceof HedgerowError && (error.kind === "impossible" || error.kind === "unsupported"))
      (conflicts[key] ??= {})[choice] = causeOf(error, sources);
  };
  const inUse = filled(values, options.recipe);
  for (const row of options.recipe) {
    const tries = row.choices.length
      ? row.choices.map(({ name }) => [name, name])
      : inUse[row.key]
        ? []
        : [[ANY, row.example]];
    for (const [choice, value] of tries)
      note(row, choice, await refusalOf(withValue(values, row.key, value), masks));
  }
  for (const picture of PICTURE_KEYS) {
    const refusal = await refusalOf(values, [...masks, picture]);
    for (const key of [picture, WORD_FOR[picture], ...(picture === "mask" ? ["outline"] : [])])
      note({ key }, ANY, refusal);
  }
  const held = PICTURE_KEYS.flatMap((key) => settings.pictures[key] ?? []);
  if (held.length && !held.some(({ file }) => file))
    for (const { key } of PICTURE_ROWS)
      conflicts[key] = { [ANY]: "a link holds only the shape; drop the picture itself" };
  if (soleSize(values) || (inUse.contest && !inUse.cols)) conflicts.cols = { [ANY]: "" };
  return conflicts;
}
