import type { Api } from "../generated/core.js";
import type { Maze } from "../maze.js";
import type { Finish } from "../three/materials.js";
import type { Cell, Point } from "../types.js";
import type { Colours } from "./colours.js";
import type { Game } from "./game.js";
import type { Mode } from "./options.js";
import type { Patch } from "./patches.js";
import type { Route } from "./route.js";

export type Box = [left: number, top: number, right: number, bottom: number];

/** Everything that a view shows. */
export interface Picture {
  game: Game;
  mode: Mode;
  colours: Colours;
  finish: Finish;
  level: number;
  hasPlayer: boolean;
  isEndless: boolean;
  /** Under reduced motion. */
  isCalm: boolean;
  /** Whether a body turns by itself. */
  isTurning: boolean;
  /** A path to draw, and how many of its places. */
  line?: { route: Route; shown: number };
  /** The word or picture that the solution draws, while that is shown. */
  patches?: Patch[];
  spots: Cell[];
}

/** One way of showing a game. Screen points are CSS pixels from the top left of its canvas. */
export interface View {
  /** The direction on the plan that is up on the screen, in radians clockwise from north. */
  readonly bearing: number;
  /** What there is to walk on, in a 3D view, once it is built. */
  terrain?(picture: Picture): Api.Model | undefined;
  /** Builds what it needs to show a maze that is coming. */
  prepare?(maze: Maze): Promise<void>;
  resize(width: number, height: number): void;
  /** False if it is not ready. It then asks to be drawn when it is. */
  draw(picture: Picture): boolean;
  /** Goes back to the first view of this maze. */
  reset(): void;
  drag(dx: number, dy: number, isPan: boolean): void;
  zoom(factor: number, at?: Point): void;
  /** The point on the plan under a point of the screen. */
  pick(at: Point): Point | undefined;
  /** Where a point of the plan is on the screen or beyond its edge, unless that would say nothing. */
  project(point: Point): Point | undefined;
  /** Where on the screen the edge of a body is, on the way to a point of the plan that lies behind it. */
  horizon?(point: Point): Point;
  dispose(): void;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
