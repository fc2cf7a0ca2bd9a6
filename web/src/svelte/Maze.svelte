<!--
@component
A playable maze, in 3D where there is WebGL and in 2D where there is not.

```svelte
<Maze rows={20} cols={40} seed="7" />
```
-->
<script lang="ts" generics="Item extends Spot">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import type { Maze as MazeData } from "../maze.js";
  import type { Colours } from "../play/colours.js";
  import { keysFor, type KeyHelp } from "../play/keys.js";
  import { checkChoices, type Progress, type Spot } from "../play/options.js";
  import { Stage, type Listener, type Settings, type Status } from "../play/stage.js";
  import type { Box, View } from "../play/view.js";
  import type { Cell } from "../types.js";
  import Canvas from "./Canvas.svelte";
  import Frame from "./Frame.svelte";
  import Hud from "./Hud.svelte";
  import Minimap from "./Minimap.svelte";
  import { partProps, withoutNulls, type MazeProps } from "./props.js";
  import { Source } from "./source.svelte.js";
  import Spoken from "./Spoken.svelte";
  import Spots from "./Spots.svelte";

  /** A larger maze is shown in 2D: its mesh would hold up the page, and take hundreds of megabytes. */
  const MOST_CELLS_IN_3D = 100_000;

  const all: MazeProps<Item> = $props();
  const {
    maze: given,
    endless = false,
    mode = "orbit",
    flat = false,
    playable = true,
    spin = true,
    solution = false,
    minimap,
    hud = true,
    theme = "auto",
    colours = {},
    finish = "hedge",
    label = "Maze",
    class: className,
    style,
    resume,
    spots = [],
    spot,
    onready,
    onenter,
    onfinish,
    onerror,
    ...rest
  } = $derived(withoutNulls(all));
  const { attributes, recipe } = $derived(partProps(rest));

  const helpId = $props.id();
  const source = new Source(() => ({ recipe, maze: given, isEndless: endless }));
  const prefersCalm = new MediaQuery("prefers-reduced-motion: reduce");

  let surface: HTMLElement;
  let hasWebGl = $state(true);
  let isOnScreen = $state(true);
  let isPaused = $state(false);
  let round = $state(0);
  let palette = $state.raw<Colours>();
  let solved = $state.raw<{ maze: MazeData; path: Uint32Array | null }>();
  let stage = $state.raw<Stage>();
  let view = $state.raw<View>();
  let minimapView = $state.raw<View>();
  let status = $state.raw<Status>();
  let fault = $state.raw<Error>();
  let minimapBox = $state.raw<Box>();
  let links = $state.raw<{ open(index: number): void }>();

  const maze = $derived(source.current?.maze);
  const isTooLarge = $derived(!!maze && maze.levels * maze.levelCells > MOST_CELLS_IN_3D);
  const isFlat = $derived(flat || !hasWebGl || isTooLarge);
  // Between two mazes it stays as it was, which keeps the canvas and its camera.
  let wasBody = false;
  const isBody = $derived.by(() => (wasBody = maze ? !!maze.surface : wasBody));
  const kind = $derived(isFlat ? "plan" : isBody ? "body" : "scene");
  const isFirstPerson = $derived(mode === "walk" && kind === "scene");
  const isSolving = $derived(mode === "solve");
  const isPlayed = $derived(playable && !isSolving);
  const needsPath = $derived(solution || isSolving);
  const spotCount = $derived(Array.isArray(spots) ? spots.length : 0);
  const placed = $derived.by((): { cells: Cell[]; error?: Error } => {
    try {
      checkChoices({ mode, theme, finish }, colours);
      if (!Array.isArray(spots))
        throw new Error('spots must be a list, such as [{"label": "Home", "href": "/"}]');
      if (endless && (spotCount || needsPath))
        throw new Error("an endless maze has no spots and no solution");
      return { cells: maze && spotCount ? maze.spots(spotCount) : [] };
    } catch (error) {
      return { cells: [], error: error as Error };
    }
  });
  const error = $derived(source.error ?? placed.error ?? fault);
  const settings: Settings = $derived({
    mode,
    finish,
    isFlat,
    colours: palette!,
    isPlayable: playable,
    isCalm: prefersCalm.current,
    isPaused: isPaused || !isOnScreen,
    spins: spin && kind === "body" && !isPlayed && !prefersCalm.current,
    path: solved && solved.maze === maze ? solved.path : null,
    showsPath: solution,
    spots: placed.cells,
  });

  const listener: Listener = {
    drawn: (drawn) => (status = drawn),
    entered(cell, progress, hasFinished) {
      const visit = { cell, ...progress, spot: spots[placed.cells.indexOf(cell)] };
      onenter?.(visit);
      if (hasFinished) onfinish?.(visit);
    },
    opened: (index) => links?.open(index),
    failed: (error) => (fault = error),
  };

  /** Puts the player back at the start. */
  export function restart(): void {
    round++;
  }

  /** Shows the next part of the way. */
  export function hint(): void {
    stage?.hint();
  }

  /** Gives the maze the keys. */
  export function focus(): void {
    surface.focus({ preventScroll: true });
  }

  /** How far the game has come, which `resume` takes. */
  export function progress(): Progress | undefined {
    return stage?.progress;
  }

  /** The keys that do something now. */
  export function keyHelp(): KeyHelp[] {
    return keysFor({
      maze,
      isPlayed,
      isFirstPerson,
      isFlat,
      hasLinks: spotCount > 0 && spots.some((item) => item.href),
    });
  }

  function redraw(): void {
    untrack(() => stage?.redraw());
  }

  let resumed: MazeData | undefined;
  function begin({ maze, isEndless }: { maze: MazeData; isEndless: boolean }): Stage {
    [isPaused, fault] = [false, undefined];
    stage = new Stage(surface, maze, isEndless, settings, listener);
    try {
      if (resume && isPlayed && maze !== resumed) stage.resume(resume);
    } catch (error) {
      fault = error as Error;
    }
    resumed = maze;
    return stage;
  }

  $effect(() => {
    const [subject, stop] = [maze, new AbortController()];
    if (!subject || !needsPath) return;
    subject.searchInWorker(stop).then(
      ({ path }) => (solved = { maze: subject, path }),
      (error) => stop.signal.aborted || (fault = error),
    );
    return () => stop.abort();
  });

  $effect(() => {
    const current = source.current;
    void [round, isSolving];
    if (!current) return;
    const made = untrack(() => begin(current));
    return () => {
      made.dispose();
      stage = status = undefined;
    };
  });

  $effect(() => {
    if (!stage) return;
    [stage.view, stage.minimap] = [view, minimapView];
    stage.configure(settings);
  });

  $effect(() => {
    if (maze) untrack(() => onready?.(maze));
  });

  $effect(() => {
    if (error) untrack(() => onerror?.(error));
  });

  // A new maze of the same size keeps the camera, so that it can be compared with the last.
  let framed = "";
  $effect(() => {
    if (maze && String(maze.size) !== framed) untrack(() => view?.reset());
    if (maze) framed = String(maze.size);
  });
</script>

<Frame
  {...attributes}
  class={className}
  {style}
  data-view={status && (isFlat ? "2d" : "3d")}
  aria-busy={!status && !error}
  {theme}
  {colours}
  {isPlayed}
  hasSky={isFirstPerson}
  bind:isOnScreen
  onpalette={(resolved) => (palette = resolved)}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    bind:this={surface}
    class="surface"
    role="application"
    tabindex="0"
    aria-label={label}
    aria-describedby={helpId}
  >
    {#key kind}
      {#if !source.error}
        <Canvas
          {kind}
          onview={(made) => (view = made)}
          onchange={redraw}
          onerror={listener.failed}
          onnowebgl={() => (hasWebGl = false)}
        />
      {/if}
    {/key}
  </div>

  {#if spotCount}
    <Spots
      bind:this={links}
      {spots}
      {spot}
      pins={hasWebGl && !error ? status?.pins : undefined}
      clear={[...(status?.clear ?? []), ...(minimapBox ? [minimapBox] : [])]}
      here={status?.spot}
    />
  {/if}

  {#if minimap ?? isFirstPerson}
    <Minimap onview={(made) => (minimapView = made)} onchange={redraw} onbox={(box) => (minimapBox = box)} />
  {/if}

  {#if error}
    <p class="message" role="alert">{error.message}</p>
  {:else if !flat && isTooLarge}
    <p class="message quiet">Too large for 3D, so shown in 2D</p>
  {/if}

  <Spoken {helpId} keys={keyHelp()} status={isPlayed ? status : undefined} {spots} />

  {#snippet bar()}
    <Hud
      {stage}
      {status}
      {isPlayed}
      {isFirstPerson}
      {focus}
      levels={maze?.levels ?? 1}
      isFull={hud}
      hasEnd={!endless && maze?.end !== null}
      bind:isPaused
    />
  {/snippet}
</Frame>

<style>
  .surface {
    position: relative;
    /* A list of many spots may not take all the height, or the maze would never be drawn. */
    flex: 1 0 50%;
    border-radius: inherit;
    outline: none;
    cursor: pointer;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  /* A finger that sets off up or down always scrolls the page: a touch screen has no Escape. */
  .surface:focus {
    cursor: grab;
    touch-action: pan-y;
  }
  .surface:focus-visible::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 2px solid var(--maze-wall);
    border-radius: inherit;
  }
  .message {
    position: absolute;
    top: 50%;
    left: 50%;
    margin: 0;
    padding: 8px 15px;
    border-radius: 18px;
    background: var(--maze-panel);
    translate: -50% -50%;
  }
  .quiet {
    inset: 12px 12px auto auto;
    max-width: 40%;
    translate: none;
  }
</style>
