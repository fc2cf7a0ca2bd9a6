// What the Download view offers: each format in the library's table.
import { zipSync } from "fflate";
import { companion, formats, options, type FormatRow, type Maze, type OptionRow, type Style } from "hedgerow";
import { withOwnFiles } from "./own-files.svelte.js";
import { filled, type Values } from "./settings.js";
import type { Made } from "./studio.svelte.js";
import { list, rowOf } from "./words.js";

export interface Kind extends Omit<FormatRow, "options"> {
  rows: OptionRow[];
}

export interface Download {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const LANDSCAPE: OptionRow = {
  key: "landscape",
  kind: "switch",
  label: "Landscape",
  group: rowOf(options.style, "paper").group,
  help: "Turns the paper on its side.",
  default: "",
  example: "",
  choices: [],
};

function toKind(format: FormatRow): Kind {
  const rows = options.style.filter(({ key }) => format.options.includes(key as keyof Style));
  return { ...format, rows: rows.flatMap((row) => (row.key === "paper" ? [row, LANDSCAPE] : [row])) };
}

/** Those that show the most come first. */
export const KINDS = formats.map(toKind).sort((a, b) => b.shows.length - a.shows.length);

export function isSize({ group }: OptionRow): boolean {
  return group === LANDSCAPE.group;
}

/** A size means something else in each format, so each has its own. A look is shared. */
export function slotOf(kind: Kind, row: OptionRow): string {
  return isSize(row) ? `${kind.name}.${row.key}` : row.key;
}

/** One kind's values, out of those of all. A single page lies on its side for a wide maze, until that is chosen. */
export function valuesOf(kind: Kind, all: Values, maze: Maze | undefined): Values {
  const values = Object.fromEntries(kind.rows.map((row) => [row.key, all[slotOf(kind, row)] ?? ""]));
  if (kind.name === "pdf" && maze)
    values.landscape ||= String(maze.levels === 1 && maze.size[0] > 1.1 * maze.size[1]);
  return values;
}

export function toStyle(kind: Kind, values: Values): Style {
  const { landscape, ...style } = filled(values, kind.rows);
  if (landscape === "true") style.paper = `${style.paper ?? "a4"}-landscape`;
  // With no paper named, the library would turn it for a body's net.
  else if (kind.name === "pdf") style.paper ??= "a4";
  return withOwnFiles(style, kind.rows);
}

/** Why a kind cannot hold this maze. */
export function lacks({ shows }: Kind, { maze, recipe }: Made): string | undefined {
  const joins = maze.surface ? `a ${maze.surface}` : maze.wrap && "a maze that wraps";
  const needs = [
    maze.shape !== "square" && !shows.includes("shapes") && `${maze.shape} cells`,
    maze.levels > 1 && !shows.includes("levels") && "levels",
    Number(recipe.weave) > 0 && !shows.includes("crossings") && "crossings",
    !!joins && !shows.includes(maze.surface && maze.surface !== "cylinder" ? "faces" : "joins") && joins,
  ].filter((need) => need !== false);
  return needs.length ? `cannot show ${list(needs)}` : undefined;
}

/** After the id, which makes the maze again, or where it has none after what it was made from. */
function stemOf({ maze, recipe }: Made): string {
  // A hidden word stays out of the name, which would give it away.
  const source =
    recipe.word ??
    recipe.outline ??
    (recipe.mask ? "outline" : recipe.solutionWord ? "hidden-word" : "hidden-picture");
  const words = maze.id ?? [source, `${maze.rows}x${maze.cols}`, recipe.seed].join("-");
  return words.replace(/[^\p{L}\p{N}_.]+/gu, "-").slice(0, 80);
}

/** Always one file: a browser holds a second behind a prompt. */
export async function toDownload(
  kind: Kind,
  made: Made,
  style: Style,
  signal: AbortSignal,
): Promise<Download> {
  const stem = `maze-${stemOf(made)}${style.solve ? "-solution" : ""}`;
  const [name, bytes] = [`${stem}.${kind.extension}`, await made.maze.export(kind.name, style, { signal })];
  const beside = await companion(kind.name, style);
  if (!beside) return { name, bytes };
  return {
    name: `${stem}.zip`,
    bytes: zipSync({ [name]: bytes, [beside.name]: beside.bytes }, { level: 1 }) as Download["bytes"],
  };
}
