// Paints a replay. Levels lie side by side.
import type { Cell, Edge, Maze, Point } from "hedgerow";
import { Mark, type Replay } from "./replay.js";

export interface Scene {
  replay: Replay;
  isSolver: boolean;
  coloursSets: boolean;
  isDark: boolean;
}

const GAP = 1.5;
const MARGIN = 24;
/** Cells reached within this many steps still glow. */
const GLOW = 24;

const INKS = {
  light: {
    wall: "#3f6b3d",
    blank: "#e2dfce",
    floor: "#fffdf7",
    hot: "#dd5f3c",
    end: "#eba81c",
    set: "0.86 0.085",
  },
  dark: {
    wall: "#8fcb9f",
    blank: "#18221f",
    floor: "#2c3d37",
    hot: "#ffab70",
    end: "#ffd166",
    set: "0.46 0.075",
  },
};

export class Board {
  readonly #cells: { cell: Cell; edges: Edge[]; shape: Path2D }[];
  readonly #centres = new Map<Cell, Point>();
  readonly #size: Point;
  readonly #ends: (Cell | null)[];
  readonly #path: Cell[];

  /** It copies what it needs, so the maze may be freed. */
  constructor(maze: Maze, path: Cell[]) {
    const across = Math.ceil(Math.sqrt(maze.levels));
    const [width, height] = maze.size.map((side) => side + GAP);
    this.#size = [across * width - GAP, Math.ceil(maze.levels / across) * height - GAP];
    [this.#ends, this.#path] = [[maze.start, maze.end], path];
    this.#cells = Array.from(maze.cells(), (cell) => {
      const level = maze.levelOf(cell);
      const placed = ([x, y]: Point): Point => [
        x + (level % across) * width,
        y + Math.floor(level / across) * height,
      ];
      const edges = maze
        .outline(cell)
        .map((edge) => ({ ...edge, from: placed(edge.from), to: placed(edge.to) }));
      const shape = new Path2D();
      edges.forEach((edge) => shape.lineTo(...edge.from));
      shape.closePath();
      this.#centres.set(cell, placed(maze.centre(cell)));
      return { cell, edges, shape };
    });
  }

  get cellCount(): number {
    return this.#cells.length;
  }

  paint(context: CanvasRenderingContext2D, [width, height]: Point, scene: Scene): void {
    const scale = Math.min((width - 2 * MARGIN) / this.#size[0], (height - 2 * MARGIN) / this.#size[1], 90);
    const ink = INKS[scene.isDark ? "dark" : "light"];
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate((width - scale * this.#size[0]) / 2, (height - scale * this.#size[1]) / 2);
    context.scale(scale, scale);
    context.lineCap = context.lineJoin = "round";
    this.#paintCells(context, scene, scale);
    this.#paintWalls(context, scene, ink.wall);

    const { last, done, steps } = scene.replay;
    if (done < steps.length && last)
      this.#line(context, [last.from, last.to], ink.hot, last.action === "keep" ? 0.12 : 0.36);
    else if (done === steps.length && scene.isSolver) this.#line(context, this.#path, ink.hot, 0.18);
    if (scene.isSolver || done === steps.length) {
      this.#ends.forEach(
        (cell, nth) => cell !== null && this.#line(context, [cell], nth ? ink.end : ink.hot, 0.5),
      );
    }
  }

  #paintCells(context: CanvasRenderingContext2D, scene: Scene, scale: number): void {
    const { replay, isSolver, coloursSets } = scene;
    const ink = INKS[scene.isDark ? "dark" : "light"];
    const hue = (degrees: number): string => `oklch(${ink.set} ${Math.round(degrees % 360)})`;
    const isOver = replay.done === replay.steps.length;
    const batches = new Map<string, Path2D>();
    for (const { cell, shape } of this.#cells) {
      const [mark, time] = [replay.marks[cell], replay.times[cell]];
      let colour = isSolver === (mark === Mark.Untouched) ? ink.floor : ink.blank;
      if (isSolver && mark === Mark.Reached) colour = hue(250 - 170 * (time / replay.steps.length));
      else if (coloursSets && mark === Mark.Reached && !isOver) colour = hue(replay.sets[cell] * 137.5);
      else if (!isSolver && !isOver && time && replay.done - time < GLOW) colour = hue(70);
      if (!batches.has(colour)) batches.set(colour, new Path2D());
      batches.get(colour)!.addPath(shape);
    }
    // A hairline of the same colour hides the seams between cells.
    context.lineWidth = 0.7 / scale;
    for (const [colour, batch] of batches) {
      context.fillStyle = context.strokeStyle = colour;
      context.fill(batch);
      context.stroke(batch);
    }
  }

  #paintWalls(context: CanvasRenderingContext2D, { replay, isSolver }: Scene, colour: string): void {
    const [walls, bridges] = [new Path2D(), new Path2D()];
    const isBuilt = isSolver || replay.done === replay.steps.length;
    for (const { cell, edges } of this.#cells) {
      for (const { from, to, kind, neighbour } of edges) {
        if (neighbour !== null && neighbour < cell) continue;
        const stands = isBuilt ? kind === "wall" : neighbour === null || !replay.isOpen(cell, neighbour);
        const path = stands ? walls : kind === "tunnel" || kind === "bridge" ? bridges : undefined;
        path?.moveTo(...from);
        path?.lineTo(...to);
      }
    }
    context.strokeStyle = colour;
    context.lineWidth = 0.04;
    context.stroke(bridges);
    context.lineWidth = 0.13;
    context.stroke(walls);
  }

  #line(context: CanvasRenderingContext2D, cells: Cell[], colour: string, width: number): void {
    context.beginPath();
    cells.forEach((cell, nth) => {
      const [at, before] = [this.#centres.get(cell)!, this.#centres.get(cells[nth - 1])];
      // Stairs leap to another level's plan, so no line follows them.
      if (!before || Math.hypot(at[0] - before[0], at[1] - before[1]) > 3.5)
        context.moveTo(at[0] + 1e-3, at[1]);
      context.lineTo(...at);
    });
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}
