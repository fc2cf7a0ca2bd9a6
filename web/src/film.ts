// A generator or a solver at work, as the frames that the library makes for its GIFs.
import type { Instance } from "./engine/instances.js";
import { toText } from "./engine/options.js";
import { onModule } from "./engine/run.js";
import type { Api } from "./generated/full.js";
import { pack } from "./make.js";
import type { Maze } from "./maze.js";
import type { Step } from "./steps.js";
import type { Cell, Method, Position, Recipe, Work } from "./types.js";

/** Kruskal's disjoint sets, and what the last step did to them. */
export interface Forest {
  /** Each cell's parent, or for a root minus the size of its set. */
  parents: number[];
  /** The cells that each of the two searches passed, from beside the wall up to the root. */
  finds: Cell[][];
  /** The cells that those searches pointed straight at their root. */
  compressed: Cell[];
  /** The root of the smaller set, then the root that it went under. */
  union: [Cell, Cell] | null;
}

/** What there is to show after some steps. A tint is a place in `Film.colours`. */
export interface Frame {
  /** Why the last step was taken. */
  caption: string;
  /** The one number that shows how far it has come, and what that counts. */
  tally: [count: number, unit: string];
  /** For a solver, how it stands in a race. */
  standing: string | null;
  legend: { tints: number[]; label: string; count: number | null }[];
  /** A tint for each cell number. */
  tints: number[];
  step: Step | null;
  /** The walls that are open, unless those are the finished maze's. */
  passages: [Cell, Cell][] | null;
  /** The tunnels and stairs that there are. */
  links: [Cell, Cell][];
  /** Each key that there is, and the two cells of its door. */
  locks: [key: Cell, door: [Cell, Cell]][];
  /** What the held cells are called, such as "queue". */
  heldName: string | null;
  /** Those cells, with the next to be taken first. */
  held: Position[];
  /** A stack or a walk, or at last the path. */
  line: Cell[];
  /** Cells that are shown as part of a set, each with its root. */
  roots: [cell: Cell, root: Cell][];
  forest: Forest | null;
}

/** `watchGenerator` and `watchSolver` make one. */
export class Film {
  /** The name of the generator or the solver, for a person. */
  readonly name: string;
  /** The number of steps. */
  readonly length: number;
  /** The instance stays in use while a film does. */
  readonly #held: { instance: Instance<"full">; handle: Api.Film };

  /** @internal */
  constructor(instance: Instance<"full">, handle: Api.Film) {
    [this.#held, this.name, this.length] = [{ instance, handle }, handle.name(), handle.length()];
  }

  /** The frame after `done` steps; past the last, the result. */
  frame(done: number): Frame {
    return JSON.parse(this.#held.handle.frame(Math.max(0, Math.min(done, this.length + 1))));
  }

  /** The legend of all the solvers together. */
  raceLegend(): Frame["legend"] {
    return JSON.parse(this.#held.handle.raceLegend());
  }

  /** The CSS colour of each tint, to go with this floor and these walls. */
  colours(floor = "white", wall = "black"): string[] {
    return this.#held.handle.colours(toText("background", floor), toText("wall_colour", wall));
  }

  /** Gives its memory back now. Otherwise the garbage collector does. */
  free(): void {
    this.#held.handle.free();
  }
}

function start(make: (full: Instance<"full">) => Api.Film, signal?: AbortSignal): Promise<Film> {
  return onModule("full", (full) => {
    signal?.throwIfAborted();
    return new Film(full, make(full));
  });
}

/** The making of a recipe's maze. Frames come at once, so it runs in place and not in a worker. */
export async function watchGenerator(recipe: Recipe | string, { signal }: Work = {}): Promise<Film> {
  const { options, mask } = await pack(recipe, signal);
  return start((full) => full.Film.ofGenerator(options, mask), signal);
}

/** As `watchGenerator`, for a search of a maze. */
export async function watchSolver(maze: Maze, method: Method = "bfs", { signal }: Work = {}): Promise<Film> {
  const bytes = maze.toBytes();
  return start((full) => full.Film.ofSolver(bytes, toText("method", method)), signal);
}
