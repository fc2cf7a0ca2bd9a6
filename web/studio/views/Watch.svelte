<script lang="ts" module>
  import { kept } from "../state/kept.svelte.js";

  const form = kept("watch", { subject: "generator", method: "" });
</script>

<script lang="ts">
  import { options, steps, type Method, type Step } from "hedgerow";
  import type { Theme } from "hedgerow/svelte";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import type { Studio } from "../state/studio.svelte.js";
  import { Task } from "../state/task.svelte.js";
  import { count, rowOf } from "../state/words.js";
  import Busy from "../ui/Busy.svelte";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import { Board } from "../watch/board.js";
  import { Replay } from "../watch/replay.js";
  import Making from "./Making.svelte";

  const MOST_CELLS = 10_000;
  /** The speed that a replay begins with makes it last about this long. */
  const SECONDS = 14;
  const CAPTIONS: Partial<Record<Step["action"], string>> = {
    open: "A wall opens.",
    keep: "These two cells are in one set already, so their wall stays.",
    close: "A wall goes up.",
    walk: "The walk moves on.",
    enter: "The solver enters a new cell.",
    back: "Nothing new lies ahead, so the solver backs out.",
  };

  const { studio, theme }: { studio: Studio; theme: Theme } = $props();
  const loading = new Task();

  let show = $state.raw<{ board: Board; replay: Replay; isSolver: boolean; coloursSets: boolean }>();
  let done = $state(0);
  let isPlaying = $state(false);
  /** Steps a second, as a power of ten. */
  let pace = $state(1);
  let canvas = $state<HTMLCanvasElement>();
  let width = $state(0);
  let height = $state(0);

  const method = $derived((form.method || undefined) as Method | undefined);
  const total = $derived(show?.replay.steps.length ?? 0);
  const now = $derived.by(() => {
    if (!show) return undefined;
    const { replay, board, isSolver } = show;
    replay.seek(done);
    const caption = done === total ? "Done." : replay.last ? CAPTIONS[replay.last.action] : "Ready.";
    const tally = isSolver ? replay.reached : board.cellCount - replay.joins;
    return { caption, tally, unit: isSolver ? "cells entered" : tally === 1 ? "set" : "separate sets" };
  });

  async function load(signal: AbortSignal): Promise<void> {
    const [{ maze, recipe }, isSolver] = [studio.current!, form.subject === "solver"];
    if (maze.levels * maze.levelCells > MOST_CELLS) {
      throw new Error(
        `This maze is too large to watch: the limit is ${count(MOST_CELLS)} cells. Make it smaller in Design.`,
      );
    }
    const board = new Board(maze, [...(maze.search({ method }).path ?? [])]);
    const taken = isSolver ? maze.solverSteps(method) : await steps(recipe, { signal });
    if (signal.aborted) return;
    const coloursSets = !isSolver && ["kruskal", "eller", undefined].includes(recipe.algorithm);
    show = { board, replay: new Replay(taken, maze.levels * maze.levelCells), isSolver, coloursSets };
    [done, isPlaying] = [0, !prefersReducedMotion.current];
    pace = Math.log10(Math.max(taken.length / SECONDS, 4));
  }

  function toggle(): void {
    if (done === total) done = 0;
    isPlaying = !isPlaying;
  }

  function goTo(step: number): void {
    [done, isPlaying] = [Math.min(step, total), false];
  }

  $effect(() => {
    void [form.subject, method];
    [show, isPlaying] = [undefined, false];
    if (studio.current) untrack(() => loading.run(load));
    return () => loading.cancel();
  });

  $effect(() => {
    if (!isPlaying) return;
    let [before, owed] = [performance.now(), 0];
    let frame = requestAnimationFrame(function tick() {
      const time = performance.now();
      owed += (Math.min(time - before, 200) / 1000) * 10 ** pace;
      [done, owed, before] = [Math.min(done + Math.floor(owed), total), owed % 1, time];
      if (done === total) isPlaying = false;
      else frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    if (!canvas || !show || !now || !width) return;
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    show.board.paint(canvas.getContext("2d")!, [width, height], { ...show, isDark: theme === "dark" });
  });
</script>

<Workspace title="Watch it work">
  {#snippet panel()}
    <div class="stack">
      <Choice
        label="What to watch"
        choices={{ generator: "Generator", solver: "Solver" }}
        value={form.subject}
        onchange={(value) => (form.subject = value)}
      />
      {#if form.subject === "generator"}
        <Option
          row={rowOf(options.recipe, "algorithm")}
          isWide
          value={studio.values.algorithm}
          reasons={studio.conflicts.algorithm}
          onchange={(value) => studio.set("algorithm", value)}
        />
        {#if show?.coloursSets}
          <p class="note">Each set has a colour, and takes over the smaller ones that it meets.</p>
        {/if}
      {:else}
        <Option
          row={rowOf(options.solving, "method")}
          isWide
          value={form.method}
          onchange={(value) => (form.method = value)}
        />
      {/if}
      <button class="button" onclick={() => studio.shuffle()}><Icon name="dice" />New maze</button>
    </div>
    {#if now}
      <div class="stack">
        <h3>Step {count(done)} of {count(total)}</h3>
        <p data-testid="tally"><strong>{count(now.tally)}</strong> {now.unit}</p>
        <p class="note" aria-live={isPlaying ? "off" : "polite"}>
          {isPlaying && pace > 0.5 ? "" : now.caption}
        </p>
      </div>
    {/if}
  {/snippet}

  {#snippet stage()}
    {#if show}
      <div class="fill" role="img" aria-label="The maze at step {done} of {total}">
        <canvas class="fill" bind:this={canvas} bind:clientWidth={width} bind:clientHeight={height}></canvas>
      </div>
    {:else if loading.error}
      <div class="centred"><div class="card"><Problem error={loading.error} /></div></div>
    {/if}
    <Making {studio} />
    <Busy isBusy={loading.isBusy} oncancel={() => loading.cancel()} />
  {/snippet}

  {#snippet bar()}
    <fieldset disabled={!show} aria-label="Playback">
      <button class="button square primary" aria-label={isPlaying ? "Pause" : "Play"} onclick={toggle}>
        <Icon name={isPlaying ? "pause" : "run"} />
      </button>
      <button class="button square" aria-label="Step" onclick={() => goTo(done + 1)}>
        <Icon name="step" />
      </button>
      <button class="button square" aria-label="Rewind" onclick={() => goTo(0)}>
        <Icon name="restart" />
      </button>
      <input
        class="progress"
        type="range"
        aria-label="Progress"
        max={total}
        value={done}
        oninput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <label>
        Speed
        <input
          type="range"
          min="0"
          max="5"
          step="any"
          bind:value={pace}
          aria-valuetext="{Math.round(10 ** pace)} steps a second"
        />
        <span class="note" aria-hidden="true">{count(Math.round(10 ** pace))}/s</span>
      </label>
    </fieldset>
  {/snippet}
</Workspace>

<style>
  strong {
    font:
      600 40px/1 Fraunces,
      serif;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .progress {
    flex: 1000 1 140px;
    margin: 0 10px;
  }
  label {
    display: flex;
    flex: 1 1 240px;
    align-items: center;
    gap: 10px;
    font-size: 14px;
    font-weight: 600;
  }
  span {
    flex: none;
    width: 58px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
