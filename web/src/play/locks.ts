// The doors of a game and the keys that the player holds.
import type { Maze } from "../maze.js";
import type { Cell, Lock, Point } from "../types.js";
import { clamp } from "./view.js";

/** In first person, the player keeps this many cells from a locked door. */
const CLEARANCE = 0.2;

export interface PlacedLock extends Lock {
  /** The two ends of the door. */
  span: [Point, Point];
  isHeld: boolean;
}

function distanceTo([x, y]: Point, [[x0, y0], [x1, y1]]: [Point, Point]): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(x - x0 - share * dx, y - y0 - share * dy);
}

export class Locks {
  readonly all: PlacedLock[];
  /** The number, from 1, of a key that was found or a door that barred the way, since the last move was asked for. */
  news: { found: number } | { barred: number } | undefined;

  constructor(readonly maze: Maze) {
    this.all = maze.locks().map((lock) => {
      const edges = maze
        .outline(lock.door[0])
        .filter(({ neighbour, across }) => (neighbour ?? across) === lock.door[1]);
      return { ...lock, span: [edges[0].from, edges.at(-1)!.to], isHeld: false };
    });
  }

  /** By their places in the maze's list. */
  get held(): number[] {
    return this.all.flatMap(({ isHeld }, nth) => (isHeld ? [nth] : []));
  }

  set held(held: number[]) {
    this.all.forEach((lock, nth) => (lock.isHeld ||= held.includes(nth)));
  }

  /** Picks up what lies in a cell that the player has entered. */
  enter(cell: Cell): void {
    this.all.forEach((lock, nth) => {
      if (lock.key === cell && !lock.isHeld) [lock.isHeld, this.news] = [true, { found: nth + 1 }];
    });
  }

  /** Whether a locked door stands between two neighbours, for someone who will hold these keys. */
  bars(from: Cell, to: Cell, held: number[]): boolean {
    return !!this.#barring(
      ({ door }, nth) => !held.includes(nth) && door.includes(from) && door.includes(to),
    );
  }

  /** The span of a locked door on this level into which a short move would run. */
  inTheWay(level: number, from: Point, to: Point): [Point, Point] | undefined {
    const isMet = ({ door, span }: PlacedLock): boolean =>
      this.maze.levelOf(door[0]) === level &&
      distanceTo(to, span) < Math.min(CLEARANCE, distanceTo(from, span) - 1e-6);
    return this.#barring(isMet)?.span;
  }

  #barring(isMet: (lock: PlacedLock, nth: number) => boolean): PlacedLock | undefined {
    const nth = this.all.findIndex((lock, nth) => !lock.isHeld && isMet(lock, nth));
    if (nth >= 0) this.news = { barred: nth + 1 };
    return this.all[nth];
  }
}
