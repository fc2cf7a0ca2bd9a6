import { actions, type Action } from "./tables.js";
import type { Cell } from "./types.js";

export interface Step {
  /**
   * A wall opened, was kept or closed; a random walk moved; a solver entered a new cell, or went
   * back out of one.
   */
  action: Action;
  from: Cell;
  to: Cell;
}

/** What a generator or a solver did, in order. There may be millions, so they stay packed. */
export class Steps implements Iterable<Step> {
  readonly length: number;
  readonly #packed: Uint32Array;

  /** @internal */
  constructor(packed: Uint32Array) {
    this.#packed = packed;
    this.length = packed.length / 3;
  }

  /** As an array's `at`. */
  at(index: number): Step | undefined {
    const [packed, at] = [this.#packed, 3 * (index < 0 ? this.length + index : index)];
    return at in packed
      ? { action: actions[packed[at]], from: packed[at + 1], to: packed[at + 2] }
      : undefined;
  }

  *[Symbol.iterator](): Iterator<Step> {
    for (let index = 0; index < this.length; index++) yield this.at(index)!;
  }
}
