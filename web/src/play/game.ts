// Where the player is and how they move, whichever view shows it.
import type { Maze } from "../maze.js";
import type { Cell, Point } from "../types.js";
import { Locks } from "./locks.js";
import { Route, type Place } from "./route.js";
import { Tally } from "./tally.js";

/** A flight of stairs takes as long as this many cells. */
const FLIGHT = 3;
/** A key takes no exit that is much more than 45 degrees from its direction. */
const LEAST_ALIGNMENT = 0.65;
const HINT_CELLS = 12;

export class Game {
  place!: Place;
  /** The last cell entered. A tunnel is no cell. */
  cell!: Cell;
  /** Between whole numbers on stairs. */
  level!: number;
  /** Radians clockwise from east, as seen from above. */
  heading = 0;
  /** The radians by which the joins crossed so far have turned the plan under a player who goes straight on. */
  twist = 0;
  /** Of the feet, while the player is in first person. */
  height: number | undefined;
  /** Every cell entered, even after the end. */
  moves = 0;
  tally = new Tally();
  hint: Route | undefined;
  readonly locks: Locks;
  /** In an endless world, the row and column of this window's corner. */
  origin: [row: number, col: number] = [0, 0];

  #route: Route | undefined;
  #leg = 0;
  #share = 0;

  constructor(
    public maze: Maze,
    readonly onEnter: (cell: Cell, hasFinished: boolean) => void,
    start = maze.start ?? maze.handle.firstCell(),
  ) {
    this.locks = new Locks(maze);
    this.standIn(start);
  }

  get isTravelling(): boolean {
    return this.#route !== undefined;
  }

  /** How many places of the route lie behind. */
  get progress(): number {
    return this.#route ? this.#leg + this.#share : Infinity;
  }

  /** Where the moves that are asked for so far end. */
  get destination(): Cell {
    return this.#route ? this.#route.at(this.#route.length - 1)[2] : this.cell;
  }

  get twistAtDestination(): number {
    let twist = this.twist;
    for (let leg = this.#leg; this.#route && leg < this.#route.length; leg++)
      twist += this.#twistOn(this.#route, leg);
    return twist;
  }

  /** The keys in hand, and those that lie on the way there. */
  get #keysAtDestination(): number[] {
    const ahead = this.#route?.numbers.subarray(4 * this.#leg).filter((_, at) => at % 4 === 2);
    return this.locks.all.flatMap(({ key, isHeld }, nth) => (isHeld || ahead?.includes(key) ? [nth] : []));
  }

  /** Puts the player in a cell, facing a way out of it. */
  standIn(cell: Cell): void {
    [this.cell, this.place, this.level] = [
      cell,
      [...this.maze.centre(cell), cell, 0],
      this.maze.levelOf(cell),
    ];
    this.#route = this.height = undefined;
    this.locks.enter(cell);
    const [first] = this.#waysOut(cell);
    if (first) this.heading = Math.atan2(first.direction[1], first.direction[0]);
  }

  /** Takes the exit nearest to a direction; of two as near, the one that is not the way back. */
  step([x, y]: Point): void {
    const toward = ([dx, dy]: Point): number => (dx * x + dy * y) / Math.hypot(x, y);
    const onward = ([dx, dy]: Point): number => dx * Math.cos(this.heading) + dy * Math.sin(this.heading);
    const score = (direction: Point): number => toward(direction) + 0.01 * onward(direction);
    const from = this.destination;
    const ways = this.#waysOut(from).filter((way) => toward(way.direction) > LEAST_ALIGNMENT);
    const [best] = ways.sort((a, b) => score(b.direction) - score(a.direction));
    if (best && !this.locks.bars(from, best.cell, this.#keysAtDestination)) this.follow([from, best.cell]);
  }

  /** The cell that stairs here lead to. */
  stairs(direction: 1 | -1): Cell | undefined {
    const from = this.destination;
    const beyond = from + direction * this.maze.levelCells;
    return !this.place[3] && this.maze.exits(from).includes(beyond) ? beyond : undefined;
  }

  /** Adds a path from the destination on. */
  follow(path: ArrayLike<Cell>): void {
    if (path.length > 1) this.tally.start();
    this.height = this.locks.news = undefined;
    const added = Route.along(this.maze, path).numbers;
    const ahead = this.#route ? this.#route.numbers.subarray(4 * this.#leg, -4) : this.#wayToCentre();
    const numbers = new Float64Array(ahead.length + added.length);
    numbers.set(ahead);
    numbers.set(added, ahead.length);
    [this.#route, this.#leg] = [numbers.length > 4 ? new Route(numbers) : undefined, 0];
  }

  /** Goes `distance` cells along the route, and faster where moves have piled up. */
  advance(distance: number, { hurry = false } = {}): void {
    const route = this.#route;
    if (!route) return;
    if (hurry) distance *= 1 + Math.min(route.length - this.#leg, 24) / 12;
    while (this.#route === route && distance > 0) {
      const [from, to] = [route.at(this.#leg), route.at(this.#leg + 1)];
      const [fromLevel, toLevel] = [from, to].map((place) => this.maze.levelOf(place[2]));
      const apart = route.isLeap(this.#leg) ? 0 : Math.hypot(to[0] - from[0], to[1] - from[1]);
      const length = fromLevel === toLevel ? apart : FLIGHT;
      const left = length * (1 - this.#share);
      this.#share = distance < left ? this.#share + distance / length : 1;
      distance -= left;
      if (fromLevel === toLevel && length > 0.05) this.face(to[0] - from[0], to[1] - from[1], 1);
      this.twist += this.#twistOn(route, this.#leg);
      this.level = fromLevel + this.#share * (toLevel - fromLevel);
      const place = route.between(this.#leg, this.#share);
      if (this.#share === 1) [this.#leg, this.#share] = [this.#leg + 1, 0];
      if (this.#leg === route.length - 1) this.#route = undefined;
      this.arrive(place);
    }
  }

  showHint(): void {
    const { path } = this.maze.search({ from: this.destination, held: this.#keysAtDestination });
    this.hint = path ? Route.along(this.maze, path.subarray(0, HINT_CELLS + 1)) : undefined;
  }

  /** Carries on in another window of the same world, of the same size. */
  moveWindow(maze: Maze, origin: [number, number]): void {
    const [down, across] = [origin[0] - this.origin[0], origin[1] - this.origin[1]];
    const shift = [across, down, down * maze.cols + across, 0];
    const shifted = (number: number, nth: number): number => number - shift[nth % 4];
    [this.maze, this.origin, this.cell] = [maze, origin, this.cell - shift[2]];
    this.place = this.place.map(shifted) as Place;
    this.#route &&= new Route(this.#route.numbers.map(shifted));
  }

  arrive(place: Place): void {
    this.place = place;
    if (place[3] || place[2] === this.cell) return;
    this.cell = place[2];
    this.moves++;
    this.locks.enter(this.cell);
    if (this.hint?.at(this.hint.length - 1)[2] === this.cell) this.hint = undefined;
    const wasFinished = this.tally.isFinished;
    this.tally.count(this.cell === this.maze.end);
    this.onEnter(this.cell, this.tally.isFinished && !wasFinished);
  }

  /** Turns a `share` of the way to a direction. */
  face(dx: number, dy: number, share: number): void {
    const turn = Math.atan2(dy, dx) - this.heading;
    this.heading += share * Math.atan2(Math.sin(turn), Math.cos(turn));
  }

  /** From the heading out of one cell to the heading into the next, where a leg crosses a join. */
  #twistOn(route: Route, leg: number): number {
    if (!route.isLeap(leg)) return 0;
    const [out, back] = [route.at(leg), route.at(leg + 1)].map(([x, y, cell]) => {
      const centre = this.maze.centre(cell);
      return Math.atan2(y - centre[1], x - centre[0]);
    });
    return back + Math.PI - out;
  }

  /** After a free walk, the places from which a straight line reaches the middle of the cell. */
  #wayToCentre(): number[] {
    const [x, y] = this.maze.centre(this.cell);
    return Math.hypot(x - this.place[0], y - this.place[1]) < 1e-6 ? [] : this.place;
  }

  #waysOut(from: Cell): { cell: Cell; direction: Point }[] {
    const exits = this.maze.exits(from).filter((cell) => this.maze.levelOf(cell) === this.maze.levelOf(from));
    return exits.map((cell) => {
      const route = Route.along(this.maze, [from, cell]);
      const [[x0, y0], [x1, y1]] = [route.at(0), route.at(1)];
      const length = Math.hypot(x1 - x0, y1 - y0);
      return { cell, direction: [(x1 - x0) / length, (y1 - y0) / length] };
    });
  }

  /** The way to a cell, if that is at most `reach` moves. */
  pathTo(to: Cell, reach: number): Cell[] | undefined {
    const from = this.destination;
    const [x, y] = this.maze.centre(from);
    const [toX, toY] = this.maze.centre(to);
    if (!this.maze.isJoined && Math.hypot(toX - x, toY - y) > reach) return undefined;
    const { path } = this.maze.search({ from, to, held: this.#keysAtDestination });
    return path && path.length <= reach + 1 ? [...path] : undefined;
  }
}
