// What the Download view offers: each format in the library's table, and a book.
import { zipSync } from "fflate";
import {
  book,
  companion,
  formats,
  options,
  type Book,
  type FormatRow,
  type Maze,
  type OptionRow,
  type Style,
} from "hedgerow";
import { filled, type Values } from "./settings.js";
import type { Made } from "./studio.svelte.js";
import { list, rowOf } from "./words.js";

export interface Kind extends Omit<FormatRow, "name" | "options"> {
  name: FormatRow["name"] | "book";
  rows: OptionRow[];
}

export interface Download {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

function ownRow(
  key: string,
  kind: OptionRow["kind"],
  label: string,
  group: string,
  usual: string,
  help: string,
): OptionRow {
  return { key, kind, label, group, help, default: usual, example: "", choices: [] };
}

const COUNT = ownRow(
  "count",
  "whole",
  "Mazes",
  options.layout[0].group,
  "24",
  "How many mazes the book has.",
);
const LANDSCAPE = ownRow(
  "landscape",
  "switch",
  "Landscape",
  rowOf(options.style, "paper").group,
  "",
  "Turns the paper on its side.",
);

function toKind(format: FormatRow): Kind {
  const rows = options.style.filter(({ key }) => format.options.includes(key as keyof Style));
  return { ...format, rows: rows.flatMap((row) => (row.key === "paper" ? [row, LANDSCAPE] : [row])) };
}

const PDF = toKind(formats.find(({ name }) => name === "pdf")!);
const BOOK: Kind = {
  ...PDF,
  name: "book",
  label: "Book",
  help: "Mazes like this one, from easy to hard, with solutions at the back.",
  rows: [COUNT, ...options.layout, ...PDF.rows.filter(({ key }) => key !== "solve")],
};

/** Those that show the most come first. */
export const KINDS = [...formats.map(toKind), BOOK].sort((a, b) => b.shows.length - a.shows.length);

export function isSize({ group }: OptionRow): boolean {
  return group === LANDSCAPE.group;
}

/** A size means something else in each format, so each has its own. A look is shared, but not with a book, which is for ink. */
export function slotOf(kind: Kind, row: OptionRow): string {
  return isSize(row) || kind === BOOK ? `${kind.name}.${row.key}` : row.key;
}

/** One kind's values, out of those of all. A single page lies on its side for a wide maze, until that is chosen. */
export function valuesOf(kind: Kind, all: Values, maze: Maze | undefined): Values {
  const values = Object.fromEntries(kind.rows.map((row) => [row.key, all[slotOf(kind, row)] ?? ""]));
  if (kind.name === "pdf" && maze)
    values.landscape ||= String(maze.levels === 1 && maze.size[0] > 1.1 * maze.size[1]);
  return values;
}

export function toStyle(kind: Kind, values: Values): Style & Partial<Book> {
  const { landscape, ...style } = filled(values, kind.rows);
  if (landscape === "true") style.paper = `${style.paper ?? rowOf(kind.rows, "paper").default}-landscape`;
  return kind.name === "book" ? { count: COUNT.default, ...style } : style;
}

/** Why a kind cannot hold this maze. */
export function lacks({ shows }: Kind, { maze, recipe }: Made): string | undefined {
  const needs = [
    maze.shape !== "square" && !shows.includes("shapes") && `${maze.shape} cells`,
    maze.levels > 1 && !shows.includes("levels") && "levels",
    Number(recipe.weave) > 0 && !shows.includes("crossings") && "crossings",
  ].filter((need) => need !== false);
  return needs.length ? `cannot show ${list(needs)}` : undefined;
}

/** After the id, which makes the maze again, or where it has none after what it was made from. */
function stemOf({ maze, recipe }: Made): string {
  // A hidden word stays out of the name, which would give it away.
  const source =
    recipe.word ?? (recipe.mask ? "outline" : recipe.solutionWord ? "hidden-word" : "hidden-picture");
  const words = maze.id ?? [source, `${maze.rows}x${maze.cols}`, recipe.seed].join("-");
  return words.replace(/[^\p{L}\p{N}_.]+/gu, "-").slice(0, 80);
}

export function write(kind: Kind, made: Made, style: Style, signal: AbortSignal): Promise<Download["bytes"]> {
  return kind.name === "book"
    ? book(made.recipe, style as Book, { signal })
    : made.maze.export(kind.name, style, { signal });
}

/** Always one file: a browser holds a second behind a prompt. */
export async function toDownload(
  kind: Kind,
  made: Made,
  style: Style,
  signal: AbortSignal,
): Promise<Download> {
  const stem = `${kind.name === "book" ? "maze-book" : "maze"}-${stemOf(made)}${style.solve ? "-solution" : ""}`;
  const [name, bytes] = [`${stem}.${kind.extension}`, await write(kind, made, style, signal)];
  const beside = kind.name === "book" ? undefined : await companion(kind.name, style);
  if (!beside) return { name, bytes };
  return {
    name: `${stem}.zip`,
    bytes: zipSync({ [name]: bytes, [beside.name]: beside.bytes }, { level: 1 }) as Download["bytes"],
  };
}
