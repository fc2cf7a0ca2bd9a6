import type { Snippet } from "svelte";
import type { HTMLAttributes } from "svelte/elements";
import type { Maze } from "../maze.js";
import type { MazeOptions, Spot, Visit } from "../play/options.js";

export interface MazeProps<Item extends Spot = Spot>
  extends MazeOptions<Item>, Omit<HTMLAttributes<HTMLDivElement>, "onerror" | "children"> {
  /** Shows a spot, in place of a plain link. */
  spot?: Snippet<[item: Item, index: number]>;
  onready?: (maze: Maze) => void;
  onenter?: (visit: Visit<Item>) => void;
  onfinish?: (visit: Visit<Item>) => void;
  onerror?: (error: Error) => void;
}

const ATTRIBUTE =
  /^(?:(?:data|aria)-.+|on.+|id|title|lang|dir|role|hidden|inert|tabindex|slot|part|translate)$/;

/** A null prop takes its default, as one that is left out does. */
export function withoutNulls<Props extends object>(
  props: Props,
): { [Name in keyof Props]: Exclude<Props[Name], null> } {
  return Object.fromEntries(Object.entries(props).filter(([, value]) => value !== null)) as never;
}

/** Parts HTML's attributes from the recipe, which takes the rest so that a misspelt option is an error. */
export function partProps(rest: object): { attributes: object; recipe: object } {
  const those = (areAttributes: boolean): object =>
    Object.fromEntries(Object.entries(rest).filter(([name]) => ATTRIBUTE.test(name) === areAttributes));
  return { attributes: those(true), recipe: those(false) };
}
