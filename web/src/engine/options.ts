// Options go to WebAssembly as text, so that the library checks them and words their errors.
import { toKey } from "../error.js";
import type { Window } from "../types.js";

/** A recipe as the modules take it: names and values by turns, and a packed mask. */
export interface PackedRecipe {
  options: string[];
  mask?: Uint8Array;
}

/** A seed that a JavaScript number holds exactly. WebAssembly has no entropy of its own. */
export function randomSeed(): number {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
}

export function windowText(window: Window | string): string {
  return typeof window === "string" ? window : [window.top, window.left, window.rows, window.cols].join();
}

export function toPairs(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined || value === null) return [];
    if (name === "seed" && typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      throw new Error(`seed ${value} is too large for a number to hold exactly; pass a string or a bigint`);
    }
    const inTable = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return [inTable, name === "window" ? windowText(value) : String(value)];
  });
}

export function fromPairs(pairs: string[]): Record<string, string> {
  return Object.fromEntries(pairs.flatMap((name, nth) => (nth % 2 ? [] : [[toKey(name), pairs[nth + 1]]])));
}
