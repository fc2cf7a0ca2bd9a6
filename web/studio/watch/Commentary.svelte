<!-- What the colours mean, what the algorithm holds, and why it took its last step. -->
<script lang="ts">
  import type { Frame } from "hedgerow";
  import { count } from "../state/words.js";
  import type { Inks } from "./board.js";

  const MOST_SHOWN = 40;

  interface Props {
    legend: Frame["legend"];
    inks: Inks;
    /** A race has none. */
    frame?: Frame;
    isPlaying: boolean;
    /** Whether the steps go by too fast to be read. */
    isFast: boolean;
  }

  const { legend, inks, frame, isPlaying, isFast }: Props = $props();
</script>

<div>
  <ul class="note" aria-label="Legend">
    {#each legend as key (key.label)}
      <li>
        {#each key.tints as tint (tint)}<i style:background={inks.tints[tint]}></i>{/each}
        {key.label}{key.count === null ? "" : `: ${count(key.count)}`}
      </li>
    {/each}
  </ul>
  {#if frame?.heldName}
    <p class="held note" data-testid="held">
      <span>{frame.heldName}</span>
      {#each frame.held.slice(0, MOST_SHOWN) as position (String(position))}<b>
          {position}
        </b>{:else}(empty){/each}
    </p>
  {/if}
  {#if frame}
    <p class="words" data-testid="caption" aria-live={isPlaying ? "off" : "polite"}>
      {isFast ? "Pause, or slow down, to read why each step is taken." : frame.caption}
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 10px 18px;
    background: var(--raised);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
    list-style: none;
  }
  i {
    display: inline-block;
    width: 12px;
    height: 12px;
    border: 1px solid var(--firm-line);
    border-radius: 3px;
    vertical-align: -1px;
  }
  .held {
    display: flex;
    gap: 4px;
    overflow: hidden;
    white-space: nowrap;
  }
  span {
    margin-right: 4px;
  }
  span::first-letter {
    text-transform: uppercase;
  }
  b {
    padding: 0 6px;
    border-radius: 6px;
    background: var(--sunken);
    color: var(--text);
    font-weight: 500;
  }
  /* It keeps its height, so that the maze does not jump from step to step. */
  .words {
    min-height: 2lh;
  }
  @container (max-width: 620px) or (max-height: 380px) {
    div {
      gap: 3px;
      padding: 6px 12px;
    }
    ul {
      gap: 0 10px;
    }
    .note {
      font-size: 12px;
    }
    .words {
      min-height: 4lh;
      font-size: 13.5px;
      line-height: 1.3;
    }
  }
  @container (max-height: 380px) {
    .words {
      min-height: 3lh;
      font-size: 12px;
    }
    .held {
      display: none;
    }
  }
</style>
