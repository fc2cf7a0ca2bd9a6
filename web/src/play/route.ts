import type { Maze } from "../maze.js";
import type { Cell } from "../types.js";

/** A place on the floor, in cells; `under` is 1 in the tunnel beneath `cell`. */
export type Place = [x: number, y: number, cell: Cell, under: number];

/** In the stead of `under`, on a place that is the one before it, seen from across a join. */
const LEAP = 2;

/** Places one after another, along which a line touches no wall. */
export class Route {
  readonly length: number;

  constructor(readonly numbers: Float64Array) {
    this.length = numbers.length / 4;
  }

  static along(maze: Maze, path: ArrayLike<Cell>): Route {
    return new Route(maze.handle.route(Float64Array.from(path)));
  }

  at(nth: number): Place {
    const numbers = this.numbers;
    return [numbers[4 * nth], numbers[4 * nth + 1], numbers[4 * nth + 2], numbers[4 * nth + 3] % LEAP];
  }

  /** Whether the way from the nth place to the next crosses a join, and so has no length and no line. */
  isLeap(nth: number): boolean {
    return this.numbers[4 * nth + 7] === LEAP;
  }

  /** The place a `share` of the way from the nth to the next. */
  between(nth: number, share: number): Place {
    const [from, to] = [this.at(nth), this.at(nth + 1)];
    if (this.isLeap(nth)) return to;
    const [, , cell, under] = to[3] && !from[3] ? from : to;
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), cell, under];
  }
}
