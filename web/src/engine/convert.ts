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
