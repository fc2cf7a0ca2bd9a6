<!-- The author's content: pinned to its cells once they are drawn, and until then a plain list. -->
<script lang="ts" generics="Item extends Spot">
  import type { Snippet } from "svelte";
  import { placeLabels } from "../play/labels.js";
  import type { Spot } from "../play/options.js";
  import type { Box } from "../play/view.js";
  import type { Point } from "../types.js";

  interface Props {
    spots: Item[];
    spot?: Snippet<[Item, number]>;
    pins?: (Point | undefined)[];
    /** What no label may cover. */
    clear: Box[];
    /** The spot on which the player stands. */
    here?: number;
  }

  const { spots, spot, pins, clear, here }: Props = $props();

  const items: HTMLElement[] = $state([]);
  const widths: number[] = $state([]);
  const heights: number[] = $state([]);
  const view: Point = $state([0, 0]);

  const boxes = $derived.by(() => {
    const labels = pins?.map((pin, nth) => ({ pin, size: [widths[nth] ?? 0, heights[nth] ?? 0] as Point }));
    return labels && placeLabels(labels, view, clear, here);
  });

  /** Follows a spot's link by a click, so that the site's own router sees it. */
  export function open(index: number): void {
    const item = items[index];
    const link = item.querySelector("slot")?.assignedElements()[0] ?? item.querySelector("a[href], button");
    (link as HTMLElement | null)?.click();
  }
</script>

{#snippet leader(box?: Box, pin?: Point)}
  {#if box && pin}
    <line x1={(box[0] + box[2]) / 2} y1={(box[1] + box[3]) / 2} x2={pin[0]} y2={pin[1]} />
  {/if}
{/snippet}

<div class="leaders" bind:clientWidth={view[0]} bind:clientHeight={view[1]}>
  <svg aria-hidden="true">
    {#each boxes ?? [] as box, index (index)}{@render leader(box, pins?.[index])}{/each}
  </svg>
</div>

<ul class={{ pinned: boxes }}>
  {#each spots as item, index (index)}
    <li
      bind:this={items[index]}
      bind:offsetWidth={widths[index]}
      bind:offsetHeight={heights[index]}
      class={{ away: boxes && !boxes[index], here: index === here }}
      style:translate={boxes?.[index] && `${boxes[index][0]}px ${boxes[index][1]}px`}
    >
      {#if spot}
        {@render spot(item, index)}
      {:else if item.href}
        <a href={item.href}>{item.label}</a>
      {:else}
        <span>{item.label}</span>
      {/if}
      {#if index === here && item.href}<kbd aria-hidden="true">Enter</kbd>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
    margin: 0;
    padding: 12px;
    list-style: none;
  }
  ul:not(.pinned) {
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .leaders,
  .pinned {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  svg {
    width: 100%;
    height: 100%;
    stroke: var(--maze-text);
    stroke-width: 1.5;
    stroke-linecap: round;
    opacity: 0.7;
  }
  .pinned li {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: auto;
  }
  /* A spot for which there is no room can still be reached by the Tab key, and then shows at the top. */
  .pinned .away {
    z-index: 1;
    top: 12px;
    left: 12px;
  }
  .pinned .away:not(:focus-within) {
    opacity: 0;
    pointer-events: none;
  }
  a,
  span,
  li :global(::slotted(a)) {
    display: block;
    padding: 5px 12px;
    border-radius: 99px;
    background: var(--maze-panel);
    box-shadow: 0 2px 10px #0003;
    color: var(--maze-text);
    font-weight: 600;
    white-space: nowrap;
  }
  .here a,
  .here :global(::slotted(a)) {
    box-shadow: 0 0 0 3px var(--maze-end);
  }
  kbd {
    padding: 2px 7px;
    border-radius: 6px;
    background: var(--maze-text);
    color: var(--maze-panel);
    font: inherit;
    font-size: 12px;
  }
  @container maze (max-width: 480px) {
    .pinned a,
    .pinned span,
    .pinned :global(::slotted(a)) {
      padding: 5px 9px;
      font-size: 12px;
    }
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
