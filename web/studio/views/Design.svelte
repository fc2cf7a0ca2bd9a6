<script lang="ts" module>
  import { kept } from "../state/kept.svelte.js";

  const form = kept("design", { look: "solid", solution: false });
</script>

<script lang="ts">
  import Maze, { type Theme } from "hedgerow/svelte";
  import type { Studio } from "../state/studio.svelte.js";
  import { hasWebGl, NO_WEBGL } from "../state/webgl.js";
  import { count } from "../state/words.js";
  import Choice from "../ui/Choice.svelte";
  import Switch from "../ui/Switch.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import Drawing from "./Drawing.svelte";
  import Making from "./Making.svelte";
  import RecipeForm from "./RecipeForm.svelte";

  const { studio, theme }: { studio: Studio; theme: Theme } = $props();

  /** A browser is slow to show an SVG of more. */
  const MOST_CELLS_DRAWN = 40_000;

  const cells = $derived(studio.made ? studio.made.maze.levels * studio.made.maze.levelCells : 0);
  const reasons = $derived({
    ...(!hasWebGl() && { solid: NO_WEBGL }),
    ...(cells > MOST_CELLS_DRAWN && { print: "This maze is too large to show as it is printed." }),
  });
  const look = $derived(form.look in reasons ? "flat" : form.look);
  const stats = $derived(studio.current && studio.stats);
  const figures = $derived({
    Cells: stats?.cells,
    Solution: stats?.solutionLength,
    Turns: stats?.turns,
    "Dead ends": stats?.deadEnds,
    Junctions: stats?.junctions,
    Loops: stats?.loops,
    "Longest path": stats?.longestPath,
    Difficulty: stats?.difficulty,
  });
</script>

<Workspace title="Design a maze">
  {#snippet panel()}
    <RecipeForm {studio} onoutline={() => (form.look = "print")} />
    {#if studio.current?.maze.id}
      <p class="note">
        Its id makes it again anywhere: <code data-testid="id">{studio.current.maze.id}</code>
      </p>
    {/if}
  {/snippet}

  {#snippet stage()}
    {#if studio.made && look === "print"}
      <div class={["fill", { stale: !studio.current }]}>
        <Drawing maze={studio.made.maze} solve={form.solution} />
      </div>
    {:else if studio.made}
      <Maze
        class={["fill", { stale: !studio.current }]}
        label="Preview"
        maze={studio.made?.maze}
        flat={look === "flat"}
        playable={false}
        solution={form.solution}
        {theme}
      />
    {/if}
    <Making {studio} />
  {/snippet}

  {#snippet bar()}
    <div class="under">
      <div class="tools">
        <Choice
          label="Look"
          choices={{ solid: "3D", flat: studio.made?.maze.surface ? "Net" : "2D", print: "Print" }}
          value={look}
          {reasons}
          onchange={(value) => (form.look = value)}
        />
        <Switch label="Solution" bind:checked={form.solution} />
      </div>
      <dl>
        {#each Object.entries(figures) as [name, figure] (name)}
          <div>
            <dt class="note">{name}</dt>
            <dd>{count(figure)}</dd>
          </div>
        {/each}
      </dl>
      {#if !hasWebGl()}<p class="note reason">{NO_WEBGL}</p>{/if}
    </div>
  {/snippet}
</Workspace>

<style>
  :global(.stale) {
    opacity: 0.3;
  }
  .under,
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 14px;
  }
  .under {
    column-gap: 36px;
  }
  code {
    color: var(--text);
    font-size: 12.5px;
    overflow-wrap: anywhere;
    user-select: all;
  }
  dl {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: repeat(8, auto);
    gap: 6px 12px;
    margin: 0;
  }
  dd {
    margin: 0;
    font:
      600 22px/1.2 Fraunces,
      serif;
  }
  @media (max-width: 1060px) {
    dl {
      grid-template-columns: repeat(4, auto);
    }
    dt {
      font-size: 12px;
    }
    dd {
      font-size: 17px;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    .under,
    .tools {
      flex-wrap: nowrap;
      column-gap: 14px;
      width: max-content;
    }
    dl {
      grid-template-columns: repeat(8, auto);
    }
  }
</style>
