// Moves the player in first person, on the very triangles that are drawn. Units are cells.
import type { Api } from "../generated/core.js";
import type { Cell, Point } from "../types.js";
import type { Game } from "./game.js";

type Feet = [x: number, y: number, z: number];

/** Short enough not to pass through a door. */
const STRIDE = 0.1;
/** No other leg of a route is this long, and no maze that wraps is this narrow. */
const LEAST_LEAP = 2;

export class Stroll {
  /** Points to walk through, in the whole world, so that they outlast a window. */
  #ahead: Feet[] = [];
  /** The way to a route's first point is not checked for stairs, so it is not left halfway. */
  #isJoining = false;

  constructor(readonly game: Game) {}

  get isTravelling(): boolean {
    return this.#ahead.length > 0;
  }

  /** Takes over from a view from above, which moves from middle to middle. */
  begin(model: Api.Model): void {
    if (this.game.height !== undefined) return;
    this.#ahead = [];
    this.game.advance(Infinity);
    this.#stand(model, [...model.place(this.game.cell)] as Feet);
  }

  follow(model: Api.Model, path: Cell[]): void {
    const numbers = model.route(Float64Array.from(path));
    const [row, col] = this.game.origin;
    this.#ahead = Array.from({ length: numbers.length / 3 }, (_, nth) => {
      return [numbers[3 * nth] + col, numbers[3 * nth + 1], numbers[3 * nth + 2] + row];
    });
    this.#isJoining = true;
    this.game.tally.start();
  }

  /** Goes `distance` along the route, turning a `share` of the way to face along it. */
  advance(model: Api.Model, distance: number, share: number): void {
    while (this.#ahead.length && distance > 0) {
      const [[x, y, z], [row, col], from] = [this.#ahead[0], this.game.origin, this.#feet];
      const by = [x - col - from[0], y - from[1], z - row - from[2]];
      // Where the maze wraps, two points on opposite edges are one place.
      const length = this.game.maze.wrap && Math.hypot(...by) > LEAST_LEAP ? 0 : Math.hypot(...by);
      const part = length > distance ? distance / length : 1;
      if (part === 1) [this.#ahead, this.#isJoining] = [this.#ahead.slice(1), false];
      if (length > 0.01 && !this.#isJoining) this.game.face(by[0], by[2], share);
      distance -= length;
      this.#stand(model, from.map((value, axis) => value + part * by[axis]) as Feet);
    }
  }

  slide(model: Api.Model, forward: number, right: number): void {
    if (this.#isJoining && this.isTravelling) return;
    this.#ahead = [];
    this.game.tally.start();
    const [cos, sin] = [Math.cos(this.game.heading), Math.sin(this.game.heading)];
    const strides = Math.ceil(Math.hypot(forward, right) / STRIDE);
    const by: Point = [(forward * cos - right * sin) / strides, (forward * sin + right * cos) / strides];
    for (let nth = 0; nth < strides; nth++) this.#stand(model, this.#stepped(model, by));
  }

  /** The model knows the walls, and the locks know the doors. The player slides along both. */
  #stepped(model: Api.Model, [dx, dz]: Point, maySlide = true): Feet {
    const [from, to] = [this.#feet, [...model.step(...this.#feet, dx, dz)] as Feet];
    const door = this.game.locks.inTheWay(this.game.level, [from[0], from[2]], [to[0], to[2]]);
    if (!door || !maySlide) return door ? from : to;
    const [alongX, alongZ] = [door[1][0] - door[0][0], door[1][1] - door[0][1]];
    const share = (dx * alongX + dz * alongZ) / (alongX ** 2 + alongZ ** 2);
    return this.#stepped(model, [share * alongX, share * alongZ], false);
  }

  get #feet(): Feet {
    return [this.game.place[0], this.game.height!, this.game.place[1]];
  }

  #stand(model: Api.Model, [x, y, z]: Feet): void {
    const { game } = this;
    // In a doorway to the outside, the player is in no cell.
    const [cell = game.cell, under = 0] = model.locate(x, y, z);
    [game.height, game.level] = [y, game.maze.levelOf(cell)];
    if (cell !== game.cell) game.locks.news = undefined;
    game.arrive([x, z, cell, under]);
  }
}
