// What the Svelte component and the custom element both take. Nothing here needs Svelte's types.
import type { Maze } from "../maze.js";
import type { Cell, Position, Recipe } from "../types.js";
import { COLOUR_NAMES, type Colours, type Theme } from "./colours.js";

const CHOICES = {
  mode: ["orbit", "walk", "solve"],
  theme: ["light", "dark", "auto"],
  finish: ["hedge", "plain"],
} as const;

export type Mode = (typeof CHOICES.mode)[number];

/** Your own content at a place in the maze. Add any fields that you need. */
export interface Spot {
  label: string;
  href?: string;
}

/** How far a game has come. */
export interface Progress {
  position: Position;
  /** These stop at the end. */
  moves: number;
  seconds: number;
  /** In a maze with locks, those whose keys have been found, by their places in `locks()`. */
  held?: number[];
}

export interface Visit<Item extends Spot = Spot> extends Progress {
  cell: Cell;
  /** The spot in this cell. */
  spot?: Item;
}

export interface MazeOptions<Item extends Spot = Spot> extends Partial<Recipe> {
  /** A maze of your own, in place of a recipe. It stays yours to free. */
  maze?: Maze;
  /** A world with no edge and no end, in place of `rows` and `cols`. */
  endless?: boolean;
  /** From above, in first person, or solving itself. */
  mode?: Mode;
  /** In 2D, as it is anyway without WebGL. */
  flat?: boolean;
  /** False leaves out the player: the maze is only to look at. */
  playable?: boolean;
  /** Whether a cylinder, a cube or a sphere turns slowly while nobody plays it. */
  spin?: boolean;
  /** Draws the way through. */
  solution?: boolean;
  /** By default, in first person only. */
  minimap?: boolean;
  /** The timer, the count of moves, and the hint and zoom buttons. */
  hud?: boolean;
  theme?: Theme;
  colours?: Partial<Colours> | null;
  finish?: (typeof CHOICES.finish)[number];
  /** What a screen reader calls it. */
  label?: string;
  spots?: Item[] | null;
  /** Carries on a game of this maze. It is read when the maze is first shown. */
  resume?: Progress | null;
}

/** A misspelt choice would otherwise pass for the default. */
export function checkChoices(chosen: Record<keyof typeof CHOICES, string>, colours: object): void {
  const check = (name: string, choices: readonly string[], value: string): void => {
    if (!choices.includes(value))
      throw new Error(`${name} must be one of ${choices.join(", ")}, not "${value}"`);
  };
  for (const [name, choices] of Object.entries(CHOICES))
    check(name, choices, chosen[name as keyof typeof CHOICES]);
  if (typeof colours !== "object") throw new Error('colours must be an object, such as {"wall": "teal"}');
  for (const [name, colour] of Object.entries(colours)) {
    check("a colour's name", COLOUR_NAMES, name);
    // A server has no CSS to ask.
    if (colour != null && globalThis.CSS?.supports("color", String(colour)) === false)
      throw new Error(`the colour for ${name} must be one that CSS knows, not "${colour}"`);
  }
}
