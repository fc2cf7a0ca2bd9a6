<!-- A picture of a maze with its path on it, and ends that are placed by a click and moved by a drag. -->
<script lang="ts">
  import type { Position } from "hedgerow";
  import type { End } from "../state/solving.svelte.js";

  interface Props {
    src: string;
    /** In pixels. */
    size: [width: number, height: number];
    ends: Record<End, Position | undefined>;
    path: Position[] | null | undefined;
    onmove: (end: End, to: Position) => void;
  }

  const NAMES = { start: "Start", end: "End" };
  const NUDGES: Record<string, Position> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  const { src, size, ends, path, onmove }: Props = $props();

  let sheet: HTMLElement;
  let shownWidth = $state(0);
  let dragged = $state.raw<{ end: End; at: Position }>();

  const [width, height] = $derived(size);
  const places = $derived({ ...ends, ...(dragged && { [dragged.end]: dragged.at }) });
  const points = $derived(path?.map(([row, col]) => `${col + 0.5},${row + 0.5}`).join(" "));

  function within([row, col]: Position): Position {
    return [Math.min(row, height - 1), Math.min(col, width - 1)].map((pixels) =>
      Math.max(Math.floor(pixels), 0),
    );
  }

  function pixelAt({ clientX, clientY }: MouseEvent): Position {
    const box = sheet.getBoundingClientRect();
    return within([((clientY - box.top) * height) / box.height, ((clientX - box.left) * width) / box.width]);
  }

  /** A click places the end that is missing, or else moves the nearer. */
  function place(event: MouseEvent): void {
    const at = pixelAt(event);
    const away = ([row, col]: Position): number => Math.hypot(row - at[0], col - at[1]);
    const isStart = !ends.start || (ends.end && away(ends.start) < away(ends.end));
    onmove(isStart ? "start" : "end", at);
  }

  function drag(end: End, event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) dragged = { end, at: pixelAt(event) };
  }

  function drop(): void {
    if (dragged) onmove(dragged.end, dragged.at);
    dragged = undefined;
  }

  function nudge(end: End, event: KeyboardEvent): void {
    const [by, stride] = [NUDGES[event.key], Math.ceil((4 * width) / shownWidth)];
    if (!by) return;
    event.preventDefault();
    onmove(end, within(ends[end]!.map((pixels, axis) => pixels + stride * by[axis])));
  }
</script>

<div class="fill room">
  <div class="sheet" style:--aspect={width / height} bind:this={sheet} bind:clientWidth={shownWidth}>
    <!-- The form has fields for the ends, for those who do not point. -->
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
    <img {src} alt="Your maze" draggable="false" class={{ blocky: shownWidth > 2 * width }} onclick={place} />
    {#if points}
      <svg viewBox="0 0 {width} {height}" role="img" aria-label="The way through">
        <polyline class="halo" {points} /><polyline {points} />
      </svg>
    {/if}
    {#each Object.entries(places) as [End, Position | undefined][] as [end, at] (end)}
      {#if at}
        <button
          class={end}
          aria-label="{NAMES[end]} mark: drag it, or use the arrow keys"
          style:top="{(100 * (at[0] + 0.5)) / height}%"
          style:left="{(100 * (at[1] + 0.5)) / width}%"
          onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onpointermove={(event) => drag(end, event)}
          onlostpointercapture={drop}
          onkeydown={(event) => nudge(end, event)}
        >
          <span>{NAMES[end][0]}</span>
        </button>
      {/if}
    {/each}
  </div>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .sheet {
    position: relative;
    width: min(100cqw - 40px, (100cqh - 40px) * var(--aspect));
    aspect-ratio: var(--aspect);
    background: #fff;
    box-shadow: 0 3px 10px #0002;
  }
  img,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  img {
    cursor: crosshair;
  }
  .blocky {
    image-rendering: pixelated;
  }
  svg {
    pointer-events: none;
  }
  /* Its width is in the screen's pixels, however many the picture has. */
  polyline {
    fill: none;
    stroke: #e0218a;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .halo {
    stroke: #fff;
    stroke-width: 5;
  }
  button {
    position: absolute;
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
    cursor: grab;
    touch-action: none;
  }
  span {
    width: 22px;
    border-radius: 50%;
    background: #1c7a3a;
    box-shadow:
      0 0 0 2px #fff,
      0 2px 6px #0008;
    color: #fff;
    font-size: 12px;
    font-weight: 700;
    line-height: 22px;
  }
  .end span {
    background: #c2301b;
  }
</style>
