<!-- A frame of a film, on a canvas that fills its box. -->
<script lang="ts">
  import type { Frame } from "hedgerow";
  import type { Board, Inks } from "./board.js";

  const { board, frame, inks, label }: { board: Board; frame: Frame; inks: Inks; label: string } = $props();

  let canvas = $state<HTMLCanvasElement>();
  let width = $state(0);
  let height = $state(0);

  $effect(() => {
    if (!canvas || !width || !height) return;
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    board.paint(canvas.getContext("2d")!, [width, height], frame, inks);
  });
</script>

<div role="img" aria-label={label}>
  <canvas class="fill" bind:this={canvas} bind:clientWidth={width} bind:clientHeight={height}></canvas>
</div>

<style>
  div {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
  }
</style>
