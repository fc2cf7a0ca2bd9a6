<!-- The file itself where a browser can show it, and otherwise the maze in the same style. -->
<script lang="ts">
  import type { Style } from "hedgerow";
  import Maze, { type Theme } from "hedgerow/svelte";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { isSize, KINDS, type Download, type Kind } from "../state/downloads.js";
  import { canDrawMap, drawMap } from "../state/map-picture.js";
  import type { Made } from "../state/studio.svelte.js";
  import type { Task } from "../state/task.svelte.js";
  import { count } from "../state/words.js";
  import Pages from "../ui/Pages.svelte";
  import Picture from "../ui/Picture.svelte";

  const MOST_CELLS = 20_000;
  const MOST_BYTES_SHOWN = 60_000;
  /** Browsers give up on a picture with sides a few times this. */
  const MOST_PIXELS = 4096;
  const PICTURES: Record<string, string> = { svg: "image/svg+xml", png: "image/png", gif: "image/gif" };
  const SVG = KINDS.find(({ name }) => name === "svg")!;
  const LOOK = SVG.rows.filter((row) => !isSize(row)).map(({ key }) => key);

  interface Props {
    made: Made;
    kind: Kind;
    style: Style;
    theme: Theme;
    task: Task;
  }

  interface Stand {
    kind: Kind;
    style: Props["style"];
    /** How it differs from the file. */
    note?: string;
    /** It is a picture of the map's tiles. */
    isMap?: boolean;
  }

  const { made, kind, style, theme, task }: Props = $props();

  let preview = $state.raw<Stand & { bytes: Download["bytes"] }>();

  const hasTiles = $derived(takes("tiles") && made.maze.levels === 1 && canDrawMap(made.maze, style));
  const isModel = $derived(takes("wallHeight") && !hasTiles);
  const isDrawnHere = $derived(isModel || made.maze.levels * made.maze.levelCells > MOST_CELLS);

  function takes(option: string): boolean {
    return kind.rows.some(({ key }) => key === option);
  }

  /** Blocks look from above as the tiles of a map do. They are exported too, for what that refuses. */
  async function draw(
    { maze }: Made,
    { kind, style, isMap }: Stand,
    signal: AbortSignal,
  ): Promise<Download["bytes"]> {
    if (isMap && takes("tileset")) return drawMap(maze, style, signal);
    const bytes = await maze.export(kind.name, style, { signal });
    return isMap ? drawMap(maze, { tiles: style.tiles, solve: style.solve }, signal) : bytes;
  }

  function standIn(): Stand {
    const look = Object.fromEntries(Object.entries(style).filter(([key]) => LOOK.includes(key)));
    const pitch = Number(style.cell ?? 0) + Number(style.wall ?? Math.ceil(Number(style.cell ?? 0) / 5));
    const [width, height] = made.maze.size.map((side) => count(Math.round((side * pitch) / 100) * 100));
    if (kind.isBinary && kind.name in PICTURES && pitch * Math.max(...made.maze.size) > MOST_PIXELS)
      return {
        kind: SVG,
        style: look,
        note: `Shown smaller: the file is about ${width} × ${height} pixels.`,
      };
    if (hasTiles && takes("tileset")) return { kind, style, isMap: true };
    if (hasTiles && takes("wallHeight"))
      return { kind, style, isMap: true, note: "Its plan, without the ways in and out." };
    const isText = !kind.isBinary && !kind.shows.includes("colours");
    const isStill = kind.name !== "gif" || !prefersReducedMotion.current;
    return isText || kind.extension === "pdf" || (kind.name in PICTURES && isStill)
      ? { kind, style }
      : { kind: SVG, style: look };
  }

  $effect(() => {
    const [subject, stand] = [made, isDrawnHere ? undefined : standIn()];
    untrack(() => {
      if (stand?.kind !== preview?.kind) preview = undefined;
      if (stand)
        void task.runSoon(async (signal) => {
          preview = { ...stand, bytes: await draw(subject, stand, signal) };
        });
    });
    return () => task.cancel();
  });
</script>

{#if isDrawnHere}
  <Maze
    class="fill"
    label="Preview"
    maze={made.maze}
    flat={!isModel}
    playable={false}
    spin={false}
    finish="plain"
    {theme}
  />
{:else if preview && !task.error}
  {#if preview.kind.extension === "pdf"}
    <Pages bytes={preview.bytes} />
  {:else if preview.isMap || preview.kind.name in PICTURES}
    <div class={["fill", { captioned: preview.note }]}>
      <Picture bytes={preview.bytes} type={PICTURES[preview.kind.name] ?? PICTURES.png} alt="Preview" />
    </div>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="fill text" role="group" aria-label="Preview" tabindex="0">
      <pre class={{ wrapped: preview.kind.name === "json" }}>{new TextDecoder().decode(
          preview.bytes.subarray(0, MOST_BYTES_SHOWN),
        )}</pre>
    </div>
  {/if}
  {#if preview.note}<p class="note caption">{preview.note}</p>{/if}
{/if}

<style>
  .captioned {
    top: 36px;
    height: auto;
  }
  .text {
    display: grid;
    overflow: auto;
    outline-offset: -2px;
  }
  pre {
    margin: auto;
    padding: 24px;
    font:
      14px/1.15 ui-monospace,
      Menlo,
      Consolas,
      "DejaVu Sans Mono",
      monospace;
  }
  .wrapped {
    line-height: 1.5;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
