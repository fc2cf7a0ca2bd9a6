// The view from above, on a plain canvas: the 2D game, the fallback without WebGL, and the minimap.
import type { Point } from "../types.js";
import { ENDLESS_SIGHT } from "./endless.js";
import { MOST_CELLS_DRAWN, paintPlan } from "./plan-painter.js";
import { clamp, type Picture, type View } from "./view.js";

const MOST_SCALE = 110;

export class PlanView implements View {
  readonly bearing = 0;
  readonly #context: CanvasRenderingContext2D;
  #size: Point = [1, 1];
  #picture: Picture | undefined;
  /** CSS pixels a cell, and the point in the middle, where the visitor has chosen them. */
  #chosenScale: number | undefined;
  #chosenCentre: Point | undefined;
  #scale = 1;
  #centre: Point = [0, 0];
  #moves = 0;

  /** A maze with a player is shown in part rather than at fewer pixels a cell than `playScale`. */
  constructor(
    canvas: HTMLCanvasElement,
    readonly playScale = 17,
    readonly margin = 20,
  ) {
    this.#context = canvas.getContext("2d")!;
  }

  resize(width: number, height: number): void {
    this.#size = [width, height];
  }

  reset(): void {
    this.#chosenScale = this.#chosenCentre = undefined;
  }

  draw(picture: Picture): boolean {
    this.#picture = picture;
    this.#frame(picture);
    const [context, scale] = [this.#context, this.#scale];
    const [width, height] = this.#size.map((side) => Math.round(side * devicePixelRatio));
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    const [[left, top], [right, bottom]] = [this.pick([0, 0]), this.pick(this.#size)];
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    context.translate(-left, -top);
    paintPlan(context, picture, [left, top, right, bottom], scale);
    return true;
  }

  drag(dx: number, dy: number): void {
    this.#centre = this.#chosenCentre = [
      this.#centre[0] - dx / this.#scale,
      this.#centre[1] - dy / this.#scale,
    ];
  }

  zoom(factor: number, at?: Point): void {
    if (!this.#picture) return;
    const before = at && this.pick(at);
    this.#scale = this.#chosenScale = clamp(
      this.#scale * factor,
      this.#leastScale(this.#picture),
      MOST_SCALE,
    );
    if (!before) return;
    const after = this.pick(at);
    this.drag((after[0] - before[0]) * this.#scale, (after[1] - before[1]) * this.#scale);
  }

  pick(at: Point): Point {
    return [0, 1].map(
      (axis) => this.#centre[axis] + (at[axis] - this.#size[axis] / 2) / this.#scale,
    ) as Point;
  }

  project(point: Point): Point {
    return point.map(
      (cells, axis) => (cells - this.#centre[axis]) * this.#scale + this.#size[axis] / 2,
    ) as Point;
  }

  dispose(): void {
    this.#context.canvas.width = 0;
  }

  #margin(axis: number): number {
    return Math.min(this.margin, this.#size[axis] / 7);
  }

  #leastScale({ game, isEndless }: Picture): number {
    if (isEndless) return Math.max(...this.#size) / (2 * ENDLESS_SIGHT);
    const fit = (axis: number): number => (this.#size[axis] - 2 * this.#margin(axis)) / game.maze.size[axis];
    return Math.min(fit(0), fit(1), MOST_SCALE);
  }

  #frame(picture: Picture): void {
    const { game, hasPlayer, mode, isEndless } = picture;
    const least = this.#leastScale(picture);
    const isWholeDrawn = game.maze.size[0] * game.maze.size[1] <= MOST_CELLS_DRAWN && least > 1.5;
    const isPlayed = hasPlayer && mode !== "solve";
    const legible = isPlayed ? this.playScale : isWholeDrawn ? 0 : 7;
    this.#scale = Math.max(
      least,
      this.#chosenScale ?? (least < legible || isEndless ? legible * 1.6 : least),
    );

    if (game.moves !== this.#moves) [this.#moves, this.#chosenCentre] = [game.moves, undefined];
    const wanted = (isEndless ? undefined : this.#chosenCentre) ?? game.place;
    this.#centre = [0, 1].map((axis) => {
      const [half, side] = [(this.#size[axis] / 2 - this.#margin(axis)) / this.#scale, game.maze.size[axis]];
      return 2 * half >= side ? side / 2 : clamp(wanted[axis], half, side - half);
    }) as Point;
  }
}
