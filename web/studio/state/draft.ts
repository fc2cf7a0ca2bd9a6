// A book as its forms hold it.
import { bookKeys, options, type Keys, type Manuscript, type OptionRow } from "hedgerow";
import { ownFile } from "./own-files.svelte.js";
import { given, PICTURE_KEYS, isReplaced, type Settings } from "./settings.js";

export type Part = keyof typeof bookKeys;

/** Each key's values, as they are typed. Most have one. */
export type Lists = Record<string, string[]>;

export interface Draft {
  book: Lists;
  cover: Lists;
  words: Lists;
  sections: Lists[];
}

/** A draft, with the files that it names. */
export interface Bundle {
  draft: Draft;
  files: Record<string, Blob>;
  /** The book.toml that it was opened from, with its comments, until a key changes. */
  text?: string;
}

/** A key that is in two tables, as `font` is, has the look's row. */
const MAZE_ROWS = [...options.style, ...options.recipe, ...options.outline];
const OWN_ROWS = {
  book: options.layout,
  cover: options.cover,
  words: options.words,
  section: options.section,
};

export function rowsOf(part: Part): OptionRow[] {
  const rows = [...OWN_ROWS[part], ...options.layout, ...MAZE_ROWS];
  return Object.keys(bookKeys[part]).map((key) => rows.find((row) => row.key === key)!);
}

function toLists(keys: Keys = {}): Lists {
  return Object.fromEntries(Object.entries(keys).map(([key, values]) => [key, [values].flat().map(String)]));
}

export function toDraft({ book, cover, words, sections }: Manuscript): Draft {
  return {
    book: toLists(book),
    cover: toLists(cover),
    words: toLists(words),
    sections: sections.map(toLists),
  };
}

/** A field that is blank says nothing. */
export function toManuscript({ book, cover, words, sections }: Draft): Manuscript {
  const toKeys = (lists: Lists): Keys =>
    Object.fromEntries(
      Object.entries(lists).map(([key, values]) => [key, values.filter((value) => value.trim())]),
    );
  return { book: toKeys(book), cover: toKeys(cover), words: toKeys(words), sections: sections.map(toKeys) };
}

/** Every value in a draft, among which are the names of its files. */
export function valuesIn({ book, cover, sections }: Draft): string[] {
  return [book, cover, ...sections].flatMap((lists) => Object.values(lists).flat());
}

/** A section of mazes like the one being designed, and its pictures. One that came in a link has no file. */
export function sectionOf({ values, pictures }: Settings): [Lists, Bundle["files"]] {
  const [keys, files]: [Keys, Bundle["files"]] = [{ count: 10, ...given({ ...values, seed: "" }) }, {}];
  for (const key of PICTURE_KEYS) {
    const { file, values: reading } = pictures[key] ?? {};
    if (!(file instanceof File) || isReplaced(key, values)) continue;
    Object.assign(keys, { [key]: file.name }, reading);
    files[file.name] = file;
  }
  const font = ownFile(String(keys.font));
  if (font) files[String(keys.font)] = font;
  return [toLists(keys), files];
}

export const FIRST_DRAFT = toDraft({
  book: {
    title: "My Book of Mazes",
    subtitle: "From easy to hard, with solutions",
    paper: "letter",
    instructions: "Go in at the dot, and find your way to the star without crossing a line.",
    seed: 7,
  },
  sections: [
    { heading: "Warm-up", count: 8, rows: "10..16", difficulty: "1..4" },
    { heading: "Round and Round", count: 8, rows: "7..14", difficulty: "4..8", shape: "circle" },
  ],
});
