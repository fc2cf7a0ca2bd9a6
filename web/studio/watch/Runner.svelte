<!-- One solver in a race. Once it is done, nothing is painted again. -->
<script lang="ts">
  import type { Film } from "hedgerow";
  import type { Board, Inks } from "./board.js";
  import Plan from "./Plan.svelte";

  const { film, done, board, inks }: { film: Film; done: number; board: Board; inks: Inks } = $props();

  const step = $derived(done);
  const frame = $derived(film.frame(step));
</script>

<figure>
  <figcaption><b>{film.name}</b><span class="note">{frame.standing}</span></figcaption>
  <Plan {board} {frame} {inks} label={frame.caption} />
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin: 0;
  }
  figcaption {
    display: grid;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }
  span {
    font-size: 11px;
  }
</style>
