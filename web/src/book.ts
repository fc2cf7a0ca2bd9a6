// Books from a book.toml, or from an object of the same form.
import { randomSeed, toPairs } from "./engine/options.js";
import { run } from "./engine/run.js";
import { HedgerowError, toKey } from "./error.js";
import { bytesOf } from "./make.js";
import { options as tables } from "./tables.js";
import type { Work } from "./types.js";

type Value = string | number | bigint | boolean;

/** One table of a book.toml, with `perPage` for `per_page`. A list's values take turns, and a file is given by its name. */
export type Keys = Record<string, Value | Value[] | undefined>;

/** What a book.toml says. */
export interface Manuscript {
  /** The keys at the top of the file. */
  book?: Keys;
  cover?: Keys;
  words?: Keys;
  sections: Keys[];
}

export interface Binding extends Work {
  /** The fonts, pictures and mazes that the book names, by those names. */
  files?: Record<string, Blob | Uint8Array>;
  /** Makes the cover too. */
  cover?: boolean;
  /** Keys that replace those at the top of the file. */
  book?: Keys;
}

/** A finished book. Lengths are in inches. */
export interface Volume {
  pdf: Uint8Array<ArrayBuffer>;
  cover?: Uint8Array<ArrayBuffer>;
  mazes: number;
  pages: number;
  gutter: number;
  spine: number;
  /** The page on which each section begins, from 1. */
  sections: number[];
  /** It gives the same book again. */
  seed: string;
  /** One line, which also says if KDP would refuse the size or the page count. */
  summary: string;
}

/** As the module takes and gives them: the top, the cover, the words and then each section. */
type Tables = [key: string, values: string[]][][];

function toTables({ book, cover, words, sections }: Manuscript): string {
  if (!Array.isArray(sections)) throw new Error("a manuscript must have a list of sections");
  const toEntry = ([key, given]: [string, unknown]): Tables[number] => {
    const kind = tables.recipe.find((row) => row.key === key)?.kind;
    const isList = Array.isArray(given) && !(kind === "position" && typeof given[0] === "number");
    const pairs = (isList ? given : [given]).flatMap((value) => toPairs({ [key]: value }, tables.recipe));
    return pairs.length ? [[pairs[0], pairs.filter((_, nth) => nth % 2)]] : [];
  };
  return JSON.stringify(
    [book, cover, words, ...sections].map((keys) => Object.entries(keys ?? {}).flatMap(toEntry)),
  );
}

async function textOf(file: string | Blob | Uint8Array): Promise<string> {
  if (typeof file === "string") return file;
  const bytes = await bytesOf(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new HedgerowError("unreadable", undefined, ["", "book.toml is not UTF-8 text; save it as UTF-8"]);
  }
}

/** What a book.toml says, with every value as text. */
export async function readBook(file: string | Blob | Uint8Array, { signal }: Work = {}): Promise<Manuscript> {
  const found: Tables = JSON.parse(await run("readBook", await textOf(file), signal));
  const [book, cover, words, ...sections] = found.map((entries) =>
    Object.fromEntries(entries.map(([key, values]) => [toKey(key), values.length > 1 ? values : values[0]])),
  );
  return { book, cover, words, sections };
}

/** The text of a manuscript's book.toml. */
export async function writeBook(manuscript: Manuscript, { signal }: Work = {}): Promise<string> {
  return run("writeBook", toTables(manuscript), signal);
}

/**
 * The book of a book.toml or of a manuscript, and its cover if asked.
 *
 * ```js
 * const sections = [{ heading: "Warm-up", count: 20, rows: "8..14" }];
 * const { pdf, cover } = await bookFrom({ book: { title: "Mazes" }, sections }, { cover: true });
 * ```
 */
export async function bookFrom(
  source: Manuscript | string | Blob | Uint8Array,
  { files = {}, cover = false, book, signal, ...others }: Binding = {},
): Promise<Volume> {
  const [stray] = Object.keys(others);
  if (stray) throw new Error(`${stray} is not an option of bookFrom; put the book's keys in \`book\``);
  const isFile = typeof source === "string" || source instanceof Blob || ArrayBuffer.isView(source);
  const contents = await Promise.all(Object.values(files).map(bytesOf));
  const input = {
    text: isFile ? await textOf(source) : undefined,
    tables: toTables(isFile ? { book, sections: [] } : { ...source, book: { ...source.book, ...book } }),
    seed: String(randomSeed()),
    hasCover: cover,
    names: Object.keys(files),
    lengths: Uint32Array.from(contents, ({ length }) => length),
    contents: await bytesOf(new Blob(contents as BlobPart[])),
  };
  const { facts, ...made } = await run("bookFrom", input, signal);
  return { ...made, ...JSON.parse(facts) };
}
