<!-- Every solver on one maze, each after the same number of steps. -->
<script lang="ts">
  import type { Film } from "hedgerow";
  import type { Board, Inks } from "./board.js";
  import Runner from "./Runner.svelte";

  const { films, done, board, inks }: { films: Film[]; done: number; board: Board; inks: Inks } = $props();

  /** The height of a solver's name and standing. */
  const HEADING = 36;

  let width = $state(0);
  let height = $state(0);

  /** The number across that makes the mazes largest. */
  const across = $derived([2, 3, 4].reduce((best, count) => (scaleOf(count) > scaleOf(best) ? count : best)));

  function scaleOf(count: number): number {
    const [wide, tall] = [width / count, height / Math.ceil(films.length / count) - HEADING];
    return wide < 108 ? 0 : Math.min(wide / board.size[0], tall / board.size[1]);
  }
</script>

<div style:--across={across} bind:clientWidth={width} bind:clientHeight={height}>
  {#each films as film (film)}
    <Runner {film} done={Math.min(done, film.length + 1)} {board} {inks} />
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    min-width: 0;
    padding: 8px;
  }
</style>
