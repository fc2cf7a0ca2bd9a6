// Keys and padlocks, as in the library's pictures: a key and its door share a colour and a number.
import type { Point } from "../types.js";
import type { Picture } from "./view.js";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const COLOURS = ["#b07000", "#963eb0", "#00807a", "#c63474", "#627614", "#b04020"];

/** In a square of 100 about the origin: the outline, and the middle of the number. */
const ICONS: Record<"key" | "padlock", [outline: string, number: Point]> = {
  key: ["M5-4 40 31v9H29L18 50 10 41 21 30 14 23 3 34-6 25 5 14-4 5A28 28 0 1 1 5-4Z", [-19, -19]],
  padlock: ["M-32-16h11v-8a21 21 0 0 1 42 0v8h11v56h-64Zm21 0h22v-8a11 11 0 0 0-22 0Z", [0, 12]],
};

export function lockColour(nth: number): string {
  return COLOURS[nth % COLOURS.length];
}

export function paintIcon(
  context: Context,
  icon: keyof typeof ICONS,
  nth: number,
  at: Point,
  side: number,
): void {
  const [outline, [x, y]] = [new Path2D(ICONS[icon][0]), ICONS[icon][1]];
  context.save();
  context.translate(...at);
  context.scale(side / 100, side / 100);
  Object.assign(context, {
    strokeStyle: "white",
    lineWidth: 9,
    lineJoin: "round",
    fillStyle: lockColour(nth),
  });
  context.stroke(outline);
  context.fill(outline, "evenodd");
  Object.assign(context, {
    fillStyle: "white",
    font: `bold ${nth < 9 ? 46 : 38}px sans-serif`,
    textAlign: "center",
  });
  context.fillText(String(nth + 1), x, y + (nth < 9 ? 16 : 13));
  context.restore();
}

export function middleOf([from, to]: [Point, Point]): Point {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

/** The keys that are still to find, and their doors. `scale` is CSS pixels a cell. */
export function paintLocks(context: Context, { game: { maze, locks }, level }: Picture, scale: number): void {
  const side = Math.max(0.72, 13 / scale);
  locks.all.forEach(({ key, door, span, isHeld }, nth) => {
    if (isHeld) return;
    if (maze.levelOf(key) === level) paintIcon(context, "key", nth, maze.centre(key), side);
    if (maze.levelOf(door[0]) !== level) return;
    Object.assign(context, { strokeStyle: lockColour(nth), lineWidth: 0.16 });
    context.stroke(new Path2D(`M${span[0]}L${span[1]}`));
    paintIcon(context, "padlock", nth, middleOf(span), 0.9 * side);
  });
}
