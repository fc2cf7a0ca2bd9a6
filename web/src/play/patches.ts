import type { Maze } from "../maze.js";
import type { Cell, Point } from "../types.js";

/** A cell's floor, to fill. */
export interface Patch {
  level: number;
  centre: Point;
  corners: Point[];
}

/** The cells of a solution that draw its word or picture. Most mazes hide none. */
export function patchesAlong(maze: Maze, path: Uint32Array): Patch[] {
  const drawn = path.filter((cell) => maze.handle.isInPicture(cell));
  return Array.from(drawn, (cell: Cell) => ({
    level: maze.levelOf(cell),
    centre: maze.centre(cell),
    corners: maze.outline(cell).map(({ from }) => from),
  }));
}
