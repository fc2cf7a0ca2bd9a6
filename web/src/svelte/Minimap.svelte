<script lang="ts">
  import type { Box, View } from "../play/view.js";
  import Canvas from "./Canvas.svelte";

  interface Props {
    onview: (view: View | undefined) => void;
    onchange: () => void;
    /** The part of the view that it covers. */
    onbox: (box: Box | undefined) => void;
  }

  const { onview, onchange, onbox }: Props = $props();

  let map: HTMLElement;
  let viewWidth = $state(0);

  $effect(() => {
    onbox([map.offsetLeft, 0, viewWidth, map.offsetTop + map.offsetHeight]);
    return () => onbox(undefined);
  });
</script>

<div class="over" bind:clientWidth={viewWidth}>
  <div class="minimap" bind:this={map}><Canvas kind="minimap" {onview} {onchange} /></div>
</div>

<style>
  .over {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .minimap {
    position: absolute;
    top: 12px;
    right: 12px;
    width: clamp(104px, 19%, 190px);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 14px;
    background: var(--maze-panel);
    box-shadow: 0 2px 12px #0003;
  }
</style>
