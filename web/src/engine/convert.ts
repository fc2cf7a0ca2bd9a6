// From the core module's objects to plain values, for the page and the worker alike.
import { toKey } from "../error.js";
import type { Api } from "../generated/core.js";
import type { Search } from "../types.js";

export type Handle = Api.Maze;

/** Reads an object that lives in WebAssembly's memory, then frees it. */
export function consume<Owned extends { free(): void }, Result>(
  owned: Owned,
  read: (owned: Owned) => Result,
): Result {
  try {
    return read(owned);
  } finally {
    owned.free();
  }
}

/** What a maze says of itself in words. Each is `null` where it has none. */
export function factsOf(
  maze: Handle,
): Record<"id" | "shape" | "wrap" | "surface", string | null> & { options: string[] | undefined } {
  const lines = linesOf(maze.facts());
  return {
    id: lines[0] || null,
    shape: lines[1],
    wrap: lines[2] || null,
    surface: lines[3] || null,
    options: lines.length > 4 ? lines.slice(4) : undefined,
  };
}

/** On a short text this is faster than `split`. */
function linesOf(text: string): string[] {
  const lines = [];
  let from = 0;
  for (let at = 0; at <= text.length; at++) {
    if (at < text.length && text.charCodeAt(at) !== 10) continue;
    lines.push(text.slice(from, at));
    from = at + 1;
  }
  return lines;
}

export function toSearch(found: Api.Search): Search {
  return consume(found, ({ path, visited, gaveUp }) => ({
    path: path.length ? path : null,
    visited,
    gaveUp,
  }));
}

/** The library's JSON, with `deadEnds` for `dead_ends`. */
export function fromJson<Value>(json: string): Value {
  const renamed = (entry: [string, unknown]): [string, unknown] => [toKey(entry[0]), entry[1]];
  return JSON.parse(json, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).map(renamed)) : value,
  );
}
