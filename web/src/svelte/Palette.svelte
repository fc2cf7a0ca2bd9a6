<!--
Reports the colours in force here, whenever they change. No event tells of a change in a CSS variable,
but one does of the transition that it starts.
-->
<script lang="ts">
  import { COLOUR_NAMES, toPalette, type Colours } from "../play/colours.js";

  interface Props {
    /** Read again when this changes: what is not displayed has no transitions. */
    cue: unknown;
    onchange: (colours: Colours) => void;
  }

  const { cue, onchange }: Props = $props();

  let probes: HTMLElement;

  function read(): void {
    onchange(toPalette(Array.from(probes.children, (probe) => getComputedStyle(probe).color)));
  }

  $effect(() => {
    void cue;
    read();
  });
</script>

<div bind:this={probes} ontransitionend={read}>
  {#each COLOUR_NAMES as name (name)}
    <span style:color="var(--maze-{name})" style:transition|important="color 1ms"></span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    forced-color-adjust: none;
  }
</style>
