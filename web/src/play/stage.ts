// Joins a game, its controls and a view. It draws only when something has changed.
import type { Api } from "../generated/core.js";
import type { Maze } from "../maze.js";
import type { Finish } from "../three/materials.js";
import type { Cell, Point, Position } from "../types.js";
import type { Colours } from "./colours.js";
import { Controls } from "./controls.js";
import { Endless, ENDLESS_START } from "./endless.js";
import { Game } from "./game.js";
import { landmarks } from "./labels.js";
import type { Locks } from "./locks.js";
import type { Mode, Progress } from "./options.js";
import { patchesAlong, type Patch } from "./patches.js";
import { Route } from "./route.js";
import { Stroll } from "./stroll.js";
import { Tally } from "./tally.js";
import { clamp, type Box, type Picture, type View } from "./view.js";

/** Cells, or radians, a second. */
const SPEED = { step: 6, walk: 2.2, turn: 2.3 };
/** A held key begins to repeat after this long. */
const REPEAT_MS = 190;
/** A tap walks to a cell this many moves away at most, so it does not solve the maze. */
const TAP_REACH = 9;
/** The least cells a second of a maze that solves itself, and the most seconds. A body must keep up, and is slower. */
const SOLVING = { flat: [SPEED.step, 18], body: [2.5, 60] };

export interface Settings {
  mode: Mode;
  colours: Colours;
  finish: Finish;
  isFlat: boolean;
  isPlayable: boolean;
  isCalm: boolean;
  isPaused: boolean;
  /** Whether a body turns by itself, unless it is paused. */
  spins: boolean;
  path: Uint32Array | null;
  showsPath: boolean;
  spots: Cell[];
}

/** What the buttons and labels over the view show. */
export interface Status {
  level: number;
  position: Position;
  moves: number;
  isTimed: boolean;
  isAtEnd: boolean;
  stairs: { up: boolean; down: boolean };
  pins: (Point | undefined)[];
  /** The player and the goal on the screen. */
  clear: Box[];
  /** The spot on which the player stands. */
  spot: number | undefined;
  /** Whether it moves by itself, or would if it were not paused. */
  isRunning: boolean;
  /** How many keys are held, of how many, and what has just happened with one. */
  locks: { held: number; count: number; news: Locks["news"] };
}

export interface Listener {
  drawn(status: Status): void;
  entered(cell: Cell, progress: Progress, hasFinished: boolean): void;
  /** The visitor asks for the link of the spot on which they stand. */
  opened(spot: number): void;
  failed(error: Error): void;
}

export class Stage {
  readonly controls: Controls;
  readonly #game: Game;
  readonly #stroll: Stroll;
  readonly #endless: Endless | undefined;
  #settings: Settings;
  #solution: Route | undefined;
  #patches: Patch[] | undefined;
  #hasSetOff = false;
  /** A level that the visitor looks at, until the player moves. */
  #peek: number | undefined;
  #frame = 0;
  #lastTime: number | undefined;
  #stepDueAt = 0;
  view: View | undefined;
  minimap: View | undefined;

  constructor(
    element: HTMLElement,
    maze: Maze,
    isEndless: boolean,
    settings: Settings,
    readonly listener: Listener,
  ) {
    this.#settings = settings;
    this.#game = new Game(maze, this.#entered.bind(this), isEndless ? ENDLESS_START : undefined);
    this.#stroll = new Stroll(this.#game);
    if (isEndless) {
      const prepare = (window: Maze): Promise<void> | undefined => this.view?.prepare?.(window);
      this.#endless = new Endless(this.#game, {
        prepare,
        moved: () => this.redraw(),
        failed: listener.failed,
      });
    }
    this.controls = new Controls(element, {
      press: (direction, isShifted) => this.#act(() => this.#press(direction, isShifted)),
      command: (key) => this.#act(() => this.#command(key)),
      drag: (dx, dy, isPan) => this.#act(() => this.view?.drag(dx, dy, isPan)),
      zoom: (factor, at) => this.zoom(factor, at),
      tap: (at) => this.#act(() => this.#tap(at)),
    });
  }

  get progress(): Progress {
    const { maze, cell, origin, tally, locks } = this.#game;
    const position = maze.position(cell).map((coordinate, axis) => coordinate + (origin[axis] ?? 0));
    return {
      position,
      moves: tally.moves,
      seconds: tally.seconds,
      ...(locks.all.length ? { held: locks.held } : {}),
    };
  }

  resume({ position, moves, seconds, held = [] }: Progress): void {
    const game = this.#game;
    if (this.#endless) void this.#endless.jumpTo(position);
    else game.standIn(game.maze.cellAt(position));
    game.locks.held = held;
    game.tally = new Tally(moves, seconds);
    game.tally.isFinished = moves > 0 && game.cell === game.maze.end;
  }

  configure(settings: Settings): void {
    const { path, mode } = settings;
    if (path !== this.#settings.path) this.#solution = this.#patches = undefined;
    this.#settings = settings;
    if (path && (mode === "solve" || settings.showsPath))
      this.#solution ??= Route.along(this.#game.maze, path);
    if (path && settings.showsPath) this.#patches ??= patchesAlong(this.#game.maze, path);
    if (path && mode === "solve" && !this.#hasSetOff) {
      this.#hasSetOff = true;
      this.#game.follow(path);
    }
    this.redraw();
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame((time) => {
      try {
        this.#tick(time);
      } catch (error) {
        this.dispose();
        this.listener.failed(error as Error);
      }
    });
  }

  zoom(factor: number, at?: Point): void {
    this.#act(() => this.view?.zoom(factor, at));
  }

  hint(): void {
    this.#act(() => this.#game.showHint());
  }

  climb(direction: 1 | -1): void {
    const beyond = this.#game.stairs(direction);
    if (beyond !== undefined) this.#follow([this.#game.destination, beyond]);
  }

  peek(direction: 1 | -1): void {
    this.#act(() => (this.#peek = clamp(this.#level + direction, 0, this.#game.maze.levels - 1)));
  }

  steer(stick: Point): void {
    this.#act(() => (this.controls.stick = stick));
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    // No frame is asked for while one seems to be on its way.
    this.#frame = -1;
    this.controls.dispose();
    this.#endless?.dispose();
  }

  get #level(): number {
    return this.#peek ?? Math.round(this.#game.level);
  }

  get #isPlayed(): boolean {
    return this.#settings.isPlayable && this.#settings.mode !== "solve";
  }

  get #isFirstPerson(): boolean {
    return this.#settings.mode === "walk" && !this.#settings.isFlat && !this.#game.maze.surface;
  }

  get #spot(): number | undefined {
    const spot = this.#isPlayed && !this.#game.place[3] ? this.#settings.spots.indexOf(this.#game.cell) : -1;
    return spot < 0 ? undefined : spot;
  }

  #act<Result>(action: () => Result): Result {
    this.redraw();
    return action();
  }

  #entered(cell: Cell, hasFinished: boolean): void {
    this.#peek = undefined;
    this.listener.entered(cell, this.progress, hasFinished);
    void this.#endless?.keepUp();
  }

  #press([x, y]: Point, isShifted: boolean): void {
    if (isShifted || !this.#isPlayed) this.view?.drag(-40 * x, -40 * y, false);
    else if (!this.#isFirstPerson) this.#step([x, y]);
  }

  /** A step in a direction on the screen, which counts as turned by whole quarters. */
  #step([x, y]: Point): void {
    const turn = (Math.round((this.view?.bearing ?? 0) / (Math.PI / 2)) * Math.PI) / 2;
    this.#game.step([x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)]);
    this.#stepDueAt = performance.now() + 1000 / SPEED.step / 2;
  }

  #command(key: string): boolean {
    const vertical = key === "pageup" ? 1 : key === "pagedown" ? -1 : 0;
    if (key === "+" || key === "=" || key === "-") this.zoom(key === "-" ? 0.8 : 1.25);
    else if (key === "0") this.view?.reset();
    else if (vertical && this.#game.maze.levels > 1) this[this.#isPlayed ? "climb" : "peek"](vertical);
    else if (key === " " && this.#isPlayed) this.climb(this.#game.stairs(1) === undefined ? -1 : 1);
    else if (key === "h" && this.#isPlayed) this.hint();
    else if (key === "enter" && this.#spot !== undefined) this.listener.opened(this.#spot);
    else return false;
    return true;
  }

  #tap(at: Point): void {
    const point = this.#isPlayed && this.view?.pick(at);
    const cell = point ? this.#game.maze.handle.locate(this.#level, ...point) : undefined;
    const path = cell === undefined ? undefined : this.#game.pathTo(cell, TAP_REACH);
    if (path) this.#follow(path);
  }

  /** What the player walks on, in first person. */
  #terrain(): Api.Model | undefined {
    const terrain = this.#isFirstPerson ? this.view?.terrain?.(this.#picture()) : undefined;
    if (terrain) this.#stroll.begin(terrain);
    return terrain;
  }

  #follow(path: Cell[]): void {
    const terrain = this.#terrain();
    if (terrain) this.#stroll.follow(terrain, path);
    else this.#game.follow(path);
    this.redraw();
  }

  /** Moves the player, and says whether they may move again in the next frame. */
  #move(seconds: number): boolean {
    const [game, { mode, isCalm, isPaused, isFlat, path }] = [this.#game, this.#settings];
    if (mode === "solve") {
      if (isPaused && !isCalm) return false;
      const [speed, longest] = SOLVING[game.maze.surface && !isFlat ? "body" : "flat"];
      game.advance(isCalm ? Infinity : seconds * Math.max(speed, (path?.length ?? 0) / longest));
      return game.isTravelling;
    }
    const terrain = this.#terrain();
    if (!this.#isPlayed) return false;
    const [arrows, letters, held] = [
      this.controls.held("Arrow"),
      this.controls.held("Key"),
      this.controls.held(),
    ];
    const isHeld = [...arrows, ...letters].some(Boolean);
    if (this.#isFirstPerson) {
      if (!terrain) return false;
      game.heading += arrows[0] * SPEED.turn * seconds;
      // A person is smaller in a maze with stairs or ramps, so walks fewer cells a second.
      const stride = SPEED.walk * Math.sqrt(terrain.sizes()[4]) * seconds;
      const pace = stride / Math.max(Math.hypot(held[1], letters[0]), 1);
      if (held[1] || letters[0]) this.#stroll.slide(terrain, -held[1] * pace, letters[0] * pace);
      this.#stroll.advance(terrain, isCalm ? Infinity : stride, isCalm ? 1 : 1 - Math.exp(-7 * seconds));
      return isHeld || this.#stroll.isTravelling;
    }
    const isDue = performance.now() > Math.max(this.controls.heldSince + REPEAT_MS, this.#stepDueAt);
    if (isDue && !game.isTravelling && Math.hypot(...held) > 0.4) this.#step(held);
    game.advance(isCalm ? Infinity : SPEED.step * seconds, { hurry: true });
    return isHeld || game.isTravelling;
  }

  #picture(): Picture {
    const [game, { mode, colours, finish, spots, showsPath, isPlayable }] = [this.#game, this.#settings];
    const route = game.hint ?? (mode === "solve" || showsPath ? this.#solution : undefined);
    return {
      game,
      colours,
      finish,
      spots,
      mode: mode === "walk" && !this.#isFirstPerson ? "orbit" : mode,
      level: this.#level,
      hasPlayer: isPlayable || mode === "solve",
      isEndless: this.#endless !== undefined,
      isCalm: this.#settings.isCalm,
      isTurning: this.#settings.spins && !this.#settings.isPaused,
      line: route && { route, shown: mode === "solve" && !showsPath ? game.progress : Infinity },
      patches: showsPath ? this.#patches : undefined,
    };
  }

  #tick(time: number): void {
    const game = this.#game;
    // A long frame slows the game rather than jumping it.
    const isMoving = this.#move(Math.min((time - (this.#lastTime ?? time - 16)) / 1000, 0.15));
    if (this.#frame === -1) return;
    [this.#frame, this.#lastTime] = [0, isMoving ? time : undefined];
    if (isMoving) this.redraw();

    const picture = this.#picture();
    if (!this.view?.draw(picture)) return;
    this.minimap?.draw(picture);
    this.listener.drawn({
      level: picture.level,
      position: this.progress.position,
      moves: game.tally.moves,
      isTimed: game.tally.isRunning,
      isAtEnd: game.cell === game.maze.end,
      stairs: { up: game.stairs(1) !== undefined, down: game.stairs(-1) !== undefined },
      ...landmarks(this.view, picture),
      spot: this.#spot,
      isRunning: this.#settings.spins || (picture.mode === "solve" && game.isTravelling),
      locks: { held: game.locks.held.length, count: game.locks.all.length, news: game.locks.news },
    });
  }
}
