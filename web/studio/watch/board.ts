// Paints a frame of a film. Levels lie side by side.
import type { Cell, Edge, Frame, Maze, Point } from "hedgerow";
import { lockColour, middleOf, paintIcon } from "../../src/play/lock-painter.js";

const GAP = 1.5;
/** In smaller cells, numbers cannot be read. */
const LEAST_NUMBERED = 22;

export const INKS = {
  light: { wall: "#27452b", floor: "#fffdf7", text: "#000000", line: "#1d4fc4", opened: "#0a7d33" },
  dark: { wall: "#c9ecd2", floor: "#1b2724", text: "#ffffff", line: "#ffffff", opened: "#7dffa8" },
};
const [START, END, KEPT] = ["#dd5f3c", "#eba81c", "#e0102f"];

export type Inks = (typeof INKS)["light"] & { tints: string[] };

function nameOf(a: Cell, b: Cell): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

export class Board {
  readonly size: Point;
  readonly #cells = new Map<Cell, { edges: Edge[]; shape: Path2D; centre: Point }>();
  /** For each cell that a tunnel passes under, the name of that tunnel. */
  readonly #crossings = new Map<Cell, string>();
  readonly #ends: (Cell | null)[];
  readonly #levelCells: number;
  /** The number of each row and column, and where it is written. */
  readonly #axes: [string, Point][] = [];

  /** It copies what it needs, so the maze may be freed. */
  constructor(maze: Maze) {
    const across = Math.ceil(Math.sqrt(maze.levels));
    const [width, height] = maze.size.map((side) => side + GAP);
    this.size = [across * width - GAP, Math.ceil(maze.levels / across) * height - GAP];
    [this.#ends, this.#levelCells] = [[maze.start, maze.end], maze.levelCells];
    for (const cell of maze.cells()) {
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
      this.#cells.set(cell, { edges, shape, centre: placed(maze.centre(cell)) });
      const mouths = edges.flatMap(({ kind, neighbour }) => (kind === "bridge" ? [neighbour!] : []));
      if (mouths.length) this.#crossings.set(cell, nameOf(mouths[0], mouths.at(-1)!));
    }
    if (maze.shape !== "square") return;
    for (let row = 0; row < maze.rows; row++) this.#axes.push([`${row}`, [0, row + 0.5]]);
    for (let col = 0; col < maze.cols; col++) this.#axes.push([`${col}`, [col + 0.5, 0]]);
  }

  paint(context: CanvasRenderingContext2D, [width, height]: Point, frame: Frame, inks: Inks): void {
    const margin = Math.min(width, height) < 200 ? 6 : 20;
    const scale = Math.min((width - 2 * margin) / this.size[0], (height - 2 * margin) / this.size[1], 90);
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate((width - scale * this.size[0]) / 2, (height - scale * this.size[1]) / 2);
    context.scale(scale, scale);
    context.lineCap = context.lineJoin = "round";
    const write = (text: string, [x, y]: Point, size: number, colour: string, weight = 600): void => {
      // Browsers round the size of a font, so it is set in pixels.
      context.save();
      context.scale(1 / scale, 1 / scale);
      Object.assign(context, { textAlign: "center", textBaseline: "middle", fillStyle: colour });
      context.font = `${weight} ${size * scale}px "Figtree Variable", sans-serif`;
      context.fillText(text, x * scale, y * scale);
      context.restore();
    };

    this.#paintCells(context, frame, inks, scale);
    this.#paintWalls(context, frame, inks);
    this.#line(context, frame.line, inks.line, frame.step ? 0.08 : 0.18);
    if (!frame.passages)
      this.#ends.forEach((cell, nth) => cell !== null && this.#line(context, [cell], nth ? END : START, 0.5));
    frame.locks.forEach(([key, door], nth) => {
      const middle = this.#mouth(...door) ?? middleOf([this.#centre(door[0]), this.#centre(door[1])]);
      this.#stroke(context, this.#edgesBetween(...door), lockColour(nth), 0.13);
      paintIcon(context, "key", nth, this.#centre(key), 0.8);
      paintIcon(context, "padlock", nth, middle, 0.7);
    });
    for (const [foot, head] of frame.links.filter(([a, b]) => b - a === this.#levelCells)) {
      write("▲", this.#centre(foot), 0.55, inks.wall);
      write("▼", this.#centre(head), 0.55, inks.wall);
    }
    if (scale < LEAST_NUMBERED) return;
    for (const [cell, root] of frame.roots) {
      // Kruskal's array goes by cell numbers. Eller's row has only the names of its sets.
      const isRoot = !!frame.forest && cell === root;
      const size = Math.min(0.38, 22 / scale);
      write(`${frame.forest ? cell : root}`, this.#centre(cell), size, inks.text, isRoot ? 900 : 400);
    }
    if (frame.roots.length && frame.forest) return;
    for (const [text, [x, y]] of margin === 20 ? this.#axes : [])
      write(text, [x || -12 / scale, y || -11 / scale], 11 / scale, inks.wall, 400);
  }

  #centre(cell: Cell): Point {
    return this.#cells.get(cell)!.centre;
  }

  #edgesBetween(a: Cell, b: Cell): Edge[] {
    return this.#cells.get(a)!.edges.filter(({ neighbour, across }) => (neighbour ?? across) === b);
  }

  /** The middle of the edge by which a cell is joined to one elsewhere on the net. */
  #mouth(from: Cell, to: Cell): Point | undefined {
    const edge = this.#cells.get(from)!.edges.find(({ across }) => across === to);
    return edge && middleOf([edge.from, edge.to]);
  }

  #paintCells(context: CanvasRenderingContext2D, { tints }: Frame, inks: Inks, scale: number): void {
    const batches = inks.tints.map(() => new Path2D());
    for (const [cell, { shape }] of this.#cells) batches[tints[cell]].addPath(shape);
    // A hairline of the same colour hides the seams between cells.
    context.lineWidth = 0.7 / scale;
    batches.forEach((batch, tint) => {
      context.fillStyle = context.strokeStyle = inks.tints[tint];
      context.fill(batch);
      context.stroke(batch);
    });
  }

  #paintWalls(context: CanvasRenderingContext2D, { passages, links, step }: Frame, inks: Inks): void {
    const open = new Set([...(passages ?? []), ...links].map(([a, b]) => nameOf(a, b)));
    const [walls, rails]: Edge[][] = [[], []];
    for (const [cell, { edges }] of this.#cells) {
      for (const edge of edges) {
        const [{ kind, neighbour }, beyond] = [edge, edge.neighbour ?? edge.across];
        if (neighbour !== null && neighbour < cell) continue;
        const over = kind === "bridge" ? cell : kind === "tunnel" ? neighbour! : -1;
        const isOpen = passages && beyond !== null ? open.has(nameOf(cell, beyond)) : kind !== "wall";
        if (open.has(this.#crossings.get(over)!)) rails.push(edge);
        else if (!isOpen) walls.push(edge);
      }
    }
    this.#stroke(context, rails, inks.wall, 0.04);
    this.#stroke(context, walls, inks.wall, 0.13);
    context.setLineDash([0.01, 0.17]);
    for (const pair of links.filter(([a, b]) => b - a !== this.#levelCells)) {
      const over = [...this.#crossings].find(([, name]) => name === nameOf(...pair))?.[0];
      this.#line(context, over === undefined ? pair : [pair[0], over, pair[1]], inks.wall, 0.09);
    }
    if (step?.action === "open")
      this.#stroke(context, this.#edgesBetween(step.from, step.to), inks.opened, 0.11);
    context.setLineDash([]);
    if (step?.action === "keep" || step?.action === "close")
      this.#stroke(context, this.#edgesBetween(step.from, step.to), KEPT, 0.2);
  }

  #stroke(context: CanvasRenderingContext2D, edges: Edge[], colour: string, width: number): void {
    context.beginPath();
    for (const { from, to } of edges) {
      context.moveTo(...from);
      context.lineTo(...to);
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  #line(context: CanvasRenderingContext2D, cells: Cell[], colour: string, width: number): void {
    context.beginPath();
    cells.forEach((cell, nth) => {
      const at = this.#centre(cell);
      // Stairs leap to another level's plan, so no line follows them.
      if (!nth || Math.abs(cell - cells[nth - 1]) === this.#levelCells) context.moveTo(at[0] + 1e-3, at[1]);
      const mouth = nth ? this.#mouth(cell, cells[nth - 1]) : undefined;
      if (mouth) {
        context.lineTo(...this.#mouth(cells[nth - 1], cell)!);
        context.moveTo(...mouth);
      }
      context.lineTo(...at);
    });
    Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
  }
}
