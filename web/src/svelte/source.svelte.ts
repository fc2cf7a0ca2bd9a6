import { untrack } from "svelte";
import { generate } from "../make.js";
import type { Maze } from "../maze.js";
import { endlessRecipe } from "../play/endless.js";
import type { Recipe } from "../types.js";

export interface Wanted {
  recipe: Partial<Recipe>;
  maze: Maze | undefined;
  isEndless: boolean;
}

const DEFAULT_ROWS = 12;

async function obtain({ recipe, maze, isEndless }: Wanted, signal: AbortSignal): Promise<Maze> {
  const given = Object.keys(recipe).filter((name) => recipe[name as keyof Recipe] !== undefined);
  const [clash] = isEndless && maze ? ["endless"] : given;
  if (maze && clash) throw new Error(`give a maze or ${clash}, not both`);
  const size = given.find((name) => ["rows", "cols", "window"].includes(name));
  if (isEndless && size) throw new Error(`an endless maze has no ${size}`);
  return (
    maze ??
    generate(isEndless ? endlessRecipe(recipe) : { ...recipe, rows: recipe.rows ?? DEFAULT_ROWS }, { signal })
  );
}

/** The maze that a component's props ask for. The last one stays on show while the next is made. */
export class Source {
  current = $state.raw<{ maze: Maze; isEndless: boolean; isOwned: boolean }>();
  error = $state.raw<Error>();

  constructor(wanted: () => Wanted) {
    // A parent that renders again passes equal props, which must not start a new maze.
    const key = $derived(
      JSON.stringify(
        { ...wanted().recipe, mask: undefined, solutionMask: undefined, font: undefined },
        (_, value) => (["bigint", "number"].includes(typeof value) ? `${value}` : value),
      ),
    );
    const mask = $derived(wanted().recipe.mask);
    const solutionMask = $derived(wanted().recipe.solutionMask);
    const font = $derived(wanted().recipe.font);
    const maze = $derived(wanted().maze);
    const isEndless = $derived(wanted().isEndless);

    $effect(() => {
      const stop = new AbortController();
      void [key, mask, solutionMask, font];
      const asked = { recipe: untrack(wanted).recipe, maze, isEndless };
      // Its owner may free the last maze as soon as it has passed another.
      if (!untrack(() => this.current?.isOwned)) this.current = undefined;
      obtain(asked, stop.signal).then(
        (made) => {
          const isOwned = made !== asked.maze;
          if (!stop.signal.aborted)
            [this.current, this.error] = [{ maze: made, isEndless: asked.isEndless, isOwned }, undefined];
          else if (isOwned) made.free();
        },
        (error) => {
          if (!stop.signal.aborted) [this.current, this.error] = [undefined, error];
        },
      );
      return () => stop.abort();
    });

    $effect(() => {
      const current = this.current;
      return () => current?.isOwned && current.maze.free();
    });
  }
}
