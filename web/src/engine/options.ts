// Options go to WebAssembly as text, so that the library checks them and words their errors.
import { HedgerowError, toKey } from "../error.js";
import type { OptionRow, Style, Window } from "../types.js";

/** A recipe as the modules take it: names and values by turns, and the packed masks. */
export interface PackedRecipe {
  options: string[];
  mask?: Uint8Array;
  drawsPicture?: boolean;
}

/** A seed that a JavaScript number holds exactly. WebAssembly has no entropy of its own. */
export function randomSeed(): number {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}

type Kind = OptionRow["kind"];

/** What each kind takes besides text. */
const TAKES: Partial<Record<Kind, string>> = {
  switch: "true or false",
  switchOrChoice: "true, false or a name",
  image: "a Blob, a Uint8Array or the name of a built-in picture",
  font: "a Blob or a Uint8Array",
  position: "a list of numbers",
  range: "a number or a list of two",
  widths: "a list of two numbers",
  window: "an object with top, left, rows and cols",
};

function isPlain(value: unknown): boolean {
  return typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);
}

/** The parts of a value that has the form of its kind. */
function partsOf(value: unknown, kind: Kind): unknown[] {
  if (typeof value === "boolean" && (kind === "switch" || kind === "switchOrChoice")) return [String(value)];
  if (typeof value !== "object" || !value) return [value];
  const { top, left, rows, cols } = value as Window;
  if (kind === "window") return [top, left, rows, cols];
  const parts = Symbol.iterator in value ? [...(value as unknown[])] : undefined;
  const isPair = (kind === "range" || kind === "widths") && parts?.length === 2;
  return parts && (kind === "position" || isPair) ? parts : [value];
}

/** A value as text. `String` alone would pass `NaN` or `{}` off as a word, which a seed or a title may be. */
export function toText(name: string, value: unknown, kind: Kind = "text"): string {
  const refusal = (cause: string): Error => new HedgerowError("value", name, [name, "", "", ` ${cause}`]);
  if (kind === "seed" && Number.isInteger(value) && !Number.isSafeInteger(value))
    throw refusal(`${value} is too large for a number to hold exactly; pass a string or a bigint`);
  if (isPlain(value)) return String(value);
  const parts = partsOf(value, kind);
  if (parts.every(isPlain)) return parts.join();
  const found =
    Object(value) === value ? `this ${Array.isArray(value) ? "list" : typeof value}` : String(value);
  throw refusal(`must be ${TAKES[kind] ?? "a finite number or text"}, not ${found}`);
}

/** The library refuses a name that is in none of `tables`, or knows it by another spelling. */
export function toPairs(options: object, ...tables: OptionRow[][]): string[] {
  const pairs = [];
  for (const key of Object.keys(options)) {
    const value = (options as Record<string, unknown>)[key];
    if (value === undefined || value === null) continue;
    const name = toName(key);
    const row = rowOf(toKey(name), tables);
    pairs.push(name, row ? toText(name, value, row.kind) : Object(value) === value ? "" : String(value));
  }
  return pairs;
}

function toName(key: string): string {
  return /[A-Z]/.test(key) ? key.replace(/[A-Z]/g, (big) => `_${big.toLowerCase()}`) : key;
}

function rowOf(key: string, tables: OptionRow[][]): OptionRow | undefined {
  for (const rows of tables) for (const row of rows) if (row.key === key) return row;
}

/** Whether only the `print` module, which has the fonts, the pictures and the pages, can write this. */
export function needsFonts(format: string, style: Style): boolean {
  const { title, paper, font, startImage, endImage, tileset } = style;
  return (
    /^(pdf|gif)$/i.test(format) ||
    [title, paper, font, startImage, endImage, tileset].some((value) => value != null)
  );
}

/** The options with each font and picture that is a file as a `data:` URL, which is how the library takes it. */
export async function withFiles<Options extends object>(
  options: Options,
  rows: OptionRow[],
): Promise<Options> {
  const inlined = Object.entries(options).map(async ([key, value]) => {
    const takesFile = rows.some((row) => row.key === key && (row.kind === "image" || row.kind === "font"));
    if (!takesFile || !(value instanceof Blob || value instanceof Uint8Array)) return [key, value];
    const bytes = new Uint8Array(await new Blob([value as BlobPart]).arrayBuffer());
    return [key, `data:;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`];
  });
  return Object.fromEntries(await Promise.all(inlined));
}

/** The pairs as one text, each part after a character that is in none of them. */
export function joinPairs(pairs: string[], mark = "\0"): string {
  let text = "";
  for (const part of pairs) {
    if (part.includes(mark)) return joinPairs(pairs, String.fromCharCode(mark.charCodeAt(0) + 1));
    text += mark + part;
  }
  return text;
}

export function fromPairs(pairs: string[]): Record<string, string> {
  const options: Record<string, string> = {};
  for (let nth = 0; nth < pairs.length; nth += 2) options[toKey(pairs[nth])] = pairs[nth + 1];
  return options;
}
