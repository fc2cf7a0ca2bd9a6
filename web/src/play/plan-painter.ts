// Paints a maze from above, on a context whose units are cells.
import { consume } from "../engine/convert.js";
import type { Api as Full } from "../generated/full.js";
import type { Maze } from "../maze.js";
import type { Cell } from "../types.js";
import { paintLocks } from "./lock-painter.js";
import type { Box, Picture } from "./view.js";

type Context = CanvasRenderingContext2D;

/** Past this many cells in sight, walls are finer than pixels and slow to draw. */
export const MOST_CELLS_DRAWN = 130_000;

const WALL = 0.2;

const silhouettes = new WeakMap<Maze, ImageData>();

function stroke(context: Context, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

function lines(numbers: Float64Array): Path2D {
  const path = new Path2D();
  for (let at = 0; at < numbers.length; at += 4) {
    if (numbers[at] !== numbers[at - 2] || numbers[at + 1] !== numbers[at - 1]) {
      path.moveTo(numbers[at], numbers[at + 1]);
    }
    path.lineTo(numbers[at + 2], numbers[at + 3]);
  }
  return path;
}

/** A round pen makes a dot of each point. */
function dots(points: Float64Array): Path2D {
  const path = new Path2D();
  for (let at = 0; at < points.length; at += 2) {
    path.moveTo(points[at], points[at + 1]);
    path.lineTo(points[at] + 0.001, points[at + 1]);
  }
  return path;
}

function disc(context: Context, [x, y]: number[], radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function paintSilhouette(context: Context, maze: Maze, colour: string): void {
  let image = silhouettes.get(maze);
  if (!image) {
    const scale = Math.min(0.3, 256 / Math.max(...maze.size));
    const [width, height] = maze.size.map((side) => Math.max(1, Math.floor(side * scale)));
    silhouettes.set(maze, (image = new ImageData(width, height)));
    maze.handle.silhouette(width, height).forEach((opacity, nth) => (image!.data[4 * nth + 3] = opacity));
  }
  const tinted = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
  tinted.putImageData(image, 0, 0);
  tinted.globalCompositeOperation = "source-in";
  tinted.fillStyle = `${colour}88`;
  tinted.fillRect(0, 0, image.width, image.height);
  context.drawImage(tinted.canvas, 0, 0, ...maze.size);
}

function isNear([left, top, right, bottom]: Box, x: number, y: number): boolean {
  return x >= left - 2 && x <= right + 2 && y >= top - 2 && y <= bottom + 2;
}

/** The line on this level: all of it, and the part of it that is not in tunnels. */
function linePaths({ line, game: { maze }, level }: Picture, box: Box): Path2D[] {
  const [whole, above] = [new Path2D(), new Path2D()];
  if (!line) return [whole, above];
  const { numbers, length } = line.route;
  const pens = [-1, -1];
  for (let nth = 0; nth < Math.min(line.shown, length - 1); nth++) {
    const [x, y] = [numbers[4 * nth], numbers[4 * nth + 1]];
    if (!isNear(box, x, y) || line.route.isLeap(nth)) continue;
    const [toX, toY, cell, under] = line.route.between(nth, Math.min(line.shown - nth, 1));
    if (maze.levelOf(cell) !== level) continue;
    (under ? [whole] : [whole, above]).forEach((path, which) => {
      if (pens[which] !== nth) path.moveTo(x, y);
      path.lineTo(toX, toY);
      pens[which] = nth + 1;
    });
  }
  return [whole, above];
}

/** In one path, so that no seams show between cells. */
function paintPatches(context: Context, { patches = [], level, colours }: Picture, box: Box): void {
  const path = new Path2D();
  for (const patch of patches) {
    if (patch.level !== level || !isNear(box, ...patch.centre)) continue;
    patch.corners.forEach((corner, nth) => (nth ? path.lineTo(...corner) : path.moveTo(...corner)));
  }
  context.fillStyle = colours.path;
  context.fill(path);
}

/** A net has gaps all round, so its floor shows where it ends, and where it folds. */
function paintFaces(context: Context, { game: { maze }, colours }: Picture): void {
  const [faces, path] = [(maze.handle as Full.Maze).faces(), new Path2D()];
  for (let at = 0; at < faces.length; at += 4)
    path.rect(faces[at], faces[at + 1], faces[at + 2], faces[at + 3]);
  context.fillStyle = colours.floor;
  context.fill(path);
  stroke(context, path, `${colours.stone}66`, 0.04);
}

function paintStairs(context: Context, points: Float64Array, direction: number, colour: string): void {
  const arrows = new Path2D();
  for (let at = 0; at < points.length; at += 2) {
    for (const offset of [-0.08, 0.08]) {
      const [x, y] = [points[at], points[at + 1] + offset];
      arrows.moveTo(x - 0.15, y + 0.06 * direction);
      arrows.lineTo(x, y - 0.06 * direction);
      arrows.lineTo(x + 0.15, y + 0.06 * direction);
    }
  }
  stroke(context, arrows, colour, 0.06);
}

function paintMarks(context: Context, picture: Picture, scale: number): void {
  const { game, colours, level, hasPlayer, spots, mode } = picture;
  const size = Math.max(0.25, 3.5 / scale);
  const mark = (cell: Cell | null, colour: string, radius: number, hole = 0): void => {
    if (cell === null || game.maze.levelOf(cell) !== level) return;
    disc(context, game.maze.centre(cell), radius, colour);
    disc(context, game.maze.centre(cell), radius * hole, colours.panel);
  };
  mark(game.maze.start, colours.player, size * 0.9, 0.55);
  mark(game.maze.end, `${colours.end}44`, size * 1.6);
  mark(game.maze.end, colours.end, size);
  spots.forEach((cell) => mark(cell, colours.text, size * 0.7, 0.4));
  if (!hasPlayer || Math.round(game.level) !== level) return;

  // A faint twin stands where each opening in the edge beside the player leads.
  for (const { kind, across } of game.maze.isJoined ? game.maze.outline(game.cell) : [])
    if (kind !== "wall") mark(across, `${colours.player}55`, size);

  const [x, y, , under] = game.place;
  context.globalAlpha = under ? 0.4 : 1;
  if (mode === "walk") {
    context.fillStyle = `${colours.player}55`;
    context.beginPath();
    context.moveTo(x, y);
    context.arc(x, y, size * 4, game.heading - 0.55, game.heading + 0.55);
    context.fill();
  }
  disc(context, [x, y], size * 1.2, colours.panel);
  disc(context, [x, y], size * 0.95, colours.player);
  context.globalAlpha = 1;
}

/** `scale` is CSS pixels a cell. */
export function paintPlan(context: Context, picture: Picture, box: Box, scale: number): void {
  const { game, colours, level } = picture;
  const { maze } = game;
  const inSight = (axis: number): number => Math.min(box[axis + 2], maze.size[axis]) - Math.max(box[axis], 0);
  const [whole, above] = linePaths(picture, box);
  const lineWidth = Math.max(0.16, 1.5 / scale);
  // Round ends cost several times as much, and at a few pixels a cell nobody sees them.
  [context.lineCap, context.lineJoin] = scale > 8 ? ["round", "round"] : ["square", "bevel"];

  if (maze.isJoined) paintFaces(context, picture);
  paintPatches(context, picture, box);
  if (inSight(0) * inSight(1) > MOST_CELLS_DRAWN) {
    paintSilhouette(context, maze, colours.wall);
    stroke(context, whole, colours.path, lineWidth);
  } else {
    consume(maze.handle.plan(level, ...box), (plan) => {
      const [walls, bridges] = [lines(plan.walls), lines(plan.bridges)];
      stroke(context, whole, colours.path, lineWidth);
      context.save();
      context.lineCap = "butt";
      stroke(context, bridges, colours.stone, 0.66);
      stroke(context, bridges, colours.floor, 0.5);
      if (scale > 8) {
        context.lineCap = "round";
        context.translate(0.05, 0.08);
        stroke(context, walls, "#00000020", WALL);
      }
      context.restore();
      stroke(context, walls, colours.wall, Math.max(WALL, Math.min(0.4, 0.9 / scale)));
      stroke(context, dots(plan.tunnels), colours.text, 0.1);
      stroke(context, above, colours.path, lineWidth);
      paintStairs(context, plan.up, 1, colours.text);
      paintStairs(context, plan.down, -1, colours.stone);
    });
  }
  paintLocks(context, picture, scale);
  paintMarks(context, picture, scale);
}
