// Finds each label a place near its spot, within the view, where it covers nothing that matters.
import type { Cell, Point } from "../types.js";
import { clamp, type Box, type Picture, type View } from "./view.js";

const GAP = 4;
/** From the edge of the view, which leaves room for a line towards a spot that is out of sight. */
const INSET = 14;
const ABOVE_PIN = 10;
/** In cells. The player also needs to see the next move. */
const CLEAR = { player: 1.2, goal: 0.5 };
const STRIDE = 18;
const REACH = 16;

/** The shifts to try, nearest first. Sideways counts as nearer, which keeps labels in rows. */
const SHIFTS = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, nth): Point => {
  return [STRIDE * ((nth % (2 * REACH + 1)) - REACH), STRIDE * (Math.floor(nth / (2 * REACH + 1)) - REACH)];
}).sort((a, b) => Math.hypot(a[0], 2 * a[1]) - Math.hypot(b[0], 2 * b[1]));

export interface Label {
  size: Point;
  /** Its spot on the screen, or beyond its edge. With none, the label waits at the top left. */
  pin: Point | undefined;
}

/** Where the spots are on the screen, and the boxes of the player and the goal. */
export function landmarks(view: View, picture: Picture): { pins: (Point | undefined)[]; clear: Box[] } {
  const { game, level, spots, mode, hasPlayer } = picture;
  const isShown = (cell: Cell | null): cell is Cell => cell !== null && game.maze.levelOf(cell) === level;
  const boxAt = ([x, y]: number[], cells: number): Box[] => {
    const [at, aside] = [view.project([x, y]), view.project([x + cells, y])];
    if (!at || !aside) return [];
    const radius = Math.hypot(aside[0] - at[0], aside[1] - at[1]);
    return [[at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius]];
  };
  const marks = [
    ...(hasPlayer && isShown(game.cell) ? boxAt(game.place, CLEAR.player) : []),
    ...(isShown(game.maze.end) ? boxAt(game.maze.centre(game.maze.end), CLEAR.goal) : []),
  ];
  const pinAt = (point: Point): Point | undefined => view.project(point) ?? view.horizon?.(point);
  return {
    pins: spots.map((cell) => (isShown(cell) ? pinAt(game.maze.centre(cell)) : undefined)),
    clear: mode === "walk" ? [] : marks,
  };
}

function overlap(a: Box, b: Box): boolean {
  return a[0] < b[2] + GAP && b[0] < a[2] + GAP && a[1] < b[3] + GAP && b[1] < a[3] + GAP;
}

/** A box for each label that there is room for. The label `first` has the first choice. */
export function placeLabels(labels: Label[], view: Point, clear: Box[], first = 0): (Box | undefined)[] {
  const [taken, boxes] = [[...clear], new Array<Box | undefined>(labels.length)];
  for (let nth = 0; nth < labels.length; nth++) {
    const index = (first + nth) % labels.length;
    const { size, pin = [0, 0] } = labels[index];
    const within = (pixels: number, axis: number): number =>
      clamp(pixels, INSET, Math.max(view[axis] - size[axis] - INSET, INSET));
    const wanted = [pin[0] - size[0] / 2, pin[1] - size[1] - ABOVE_PIN].map(within);
    const shifted = (shift: Point): Box => {
      const [left, top] = wanted.map((pixels, axis) => within(pixels + shift[axis], axis));
      return [left, top, left + size[0], top + size[1]];
    };
    const isFree = (box: Box): boolean => !taken.some((other) => overlap(box, other));
    const shift = SHIFTS.find((shift) => isFree(shifted(shift)));
    if (shift) taken.push((boxes[index] = shifted(shift)));
  }
  return boxes;
}
