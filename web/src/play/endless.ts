// An endless world is one window at a time, replaced as the player nears its edge. Coordinates stay
// small and memory flat however far they go.
import { generate } from "../make.js";
import type { Maze } from "../maze.js";
import type { Cell, Position, Recipe } from "../types.js";
import type { Game } from "./game.js";

const SIDE = 2 ** 31;
const WINDOW = 64;
/** The window moves once the player is this far from its middle. */
const SLACK = 5;

/** How far the player can be shown in each direction. */
export const ENDLESS_SIGHT = WINDOW / 2 - 2 * SLACK;
export const ENDLESS_START = (WINDOW / 2) * WINDOW + WINDOW / 2;
const ENDLESS_ORIGIN: [number, number] = [(SIDE - WINDOW) / 2, (SIDE - WINDOW) / 2];

export function endlessRecipe(recipe: Partial<Recipe>, [top, left] = ENDLESS_ORIGIN): Recipe {
  return { ...recipe, rows: SIDE, cols: SIDE, window: { top, left, rows: WINDOW, cols: WINDOW } };
}

export interface Follower {
  /** Gets ready to show a window, before the player is moved into it. */
  prepare(maze: Maze): Promise<void> | undefined;
  moved(): void;
  failed(error: Error): void;
}

export class Endless {
  readonly #stop = new AbortController();
  #isLoading = false;
  #loaded: Maze | undefined;

  constructor(
    readonly game: Game,
    readonly follower: Follower,
  ) {
    game.origin = ENDLESS_ORIGIN;
  }

  async keepUp(): Promise<void> {
    const { maze, cell, origin } = this.game;
    const offset = maze.position(cell).map((coordinate) => coordinate - WINDOW / 2);
    if (this.#isLoading || offset.every((cells) => Math.abs(cells) < SLACK)) return;
    await this.#load([origin[0] + offset[0], origin[1] + offset[1]]);
  }

  /** Puts the player anywhere in the world. */
  async jumpTo([row, col]: Position): Promise<void> {
    await this.#load([row - WINDOW / 2, col - WINDOW / 2], ENDLESS_START);
  }

  async #load(origin: [number, number], standIn?: Cell): Promise<void> {
    const [{ game, follower }, { signal }] = [this, this.#stop];
    this.#isLoading = true;
    try {
      const maze = await generate(endlessRecipe(game.maze.recipe!, origin), { signal });
      if (!signal.aborted) await follower.prepare(maze);
      if (signal.aborted) return maze.free();
      game.moveWindow(maze, origin);
      if (standIn !== undefined) game.standIn(standIn);
      this.#loaded?.free();
      this.#loaded = maze;
      follower.moved();
    } catch (error) {
      if (!signal.aborted) follower.failed(error as Error);
    } finally {
      this.#isLoading = false;
    }
  }

  dispose(): void {
    this.#stop.abort();
    this.#loaded?.free();
  }
}
