<script lang="ts" module>
  import { kept } from "../state/kept.svelte.js";

  const form = kept("watch", { subject: "generator", method: "" });
</script>

<script lang="ts">
  import { methods, options, watchGenerator, watchSolver } from "hedgerow";
  import type { Comparison, Film, Method } from "hedgerow";
  import type { Theme } from "hedgerow/svelte";
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import { MediaQuery } from "svelte/reactivity";
  import { save } from "../state/save.js";
  import type { Studio } from "../state/studio.svelte.js";
  import { Task } from "../state/task.svelte.js";
  import { count, rowOf } from "../state/words.js";
  import Busy from "../ui/Busy.svelte";
  import Choice from "../ui/Choice.svelte";
  import Compared from "../ui/Compared.svelte";
  import Icon from "../ui/Icon.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import { Board, INKS } from "../watch/board.js";
  import Commentary from "../watch/Commentary.svelte";
  import Plan from "../watch/Plan.svelte";
  import Race from "../watch/Race.svelte";
  import Sets from "../watch/Sets.svelte";
  import Making from "./Making.svelte";

  const MOST_CELLS = 10_000;
  /** The speed that a replay begins with makes it last about this long. */
  const SECONDS = 14;

  const { studio, theme }: { studio: Studio; theme: Theme } = $props();
  const [loading, saving] = [new Task(), new Task()];
  const isUpright = new MediaQuery("min-height: 501px");

  let show = $state.raw<{ board: Board; films: Film[]; comparison?: Comparison }>();
  let done = $state(0);
  let isPlaying = $state(false);
  /** Steps a second, as a power of ten. */
  let pace = $state(1);

  const method = $derived((form.method || undefined) as Method | undefined);
  /** The result comes after the last step. */
  const total = $derived(show ? Math.max(...show.films.map(({ length }) => length)) + 1 : 0);
  const frame = $derived(show && !show.comparison ? show.films[0].frame(done) : undefined);
  const inks = $derived.by(() => {
    const own = INKS[theme === "dark" ? "dark" : "light"];
    return { ...own, tints: show?.films[0].colours(own.floor, own.wall) ?? [] };
  });

  async function load(signal: AbortSignal): Promise<void> {
    const [{ maze, recipe }, { subject }] = [studio.current!, form];
    if (maze.levels * maze.levelCells > MOST_CELLS) {
      throw new Error(
        `This maze is too large to watch: the limit is ${count(MOST_CELLS)} cells. Make it smaller in Design.`,
      );
    }
    const [board, solvers] = [new Board(maze), subject === "race" ? methods : [method]];
    const [comparison, ...films] = await Promise.all([
      subject === "race" ? maze.compare({ signal }) : undefined,
      ...(subject === "generator"
        ? [watchGenerator(recipe, { signal })]
        : solvers.map((solver) => watchSolver(maze, solver, { signal }))),
    ]);
    if (signal.aborted) return;
    show = { board, films, comparison };
    [done, isPlaying] = [0, !prefersReducedMotion.current];
    pace = Math.log10(Math.max(total / SECONDS, 4));
  }

  function saveRace(): Promise<void> {
    return saving.run(async (signal) => {
      save({ bytes: await studio.current!.maze.race("gif", {}, { signal }), name: "race.gif" });
    });
  }

  function toggle(): void {
    if (done === total) done = 0;
    isPlaying = !isPlaying;
  }

  function goTo(step: number): void {
    [done, isPlaying] = [Math.max(0, Math.min(step, total)), false];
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
    let request = requestAnimationFrame(function tick() {
      const time = performance.now();
      owed += (Math.min(time - before, 200) / 1000) * 10 ** pace;
      [done, owed, before] = [Math.min(done + Math.floor(owed), total), owed % 1, time];
      if (done === total) isPlaying = false;
      else request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  });
</script>

<Workspace title="Watch it work" isTall={isUpright.current}>
  {#snippet panel()}
    <div class="stack">
      <Choice
        label="What to watch"
        choices={{ generator: "Generator", solver: "Solver", race: "Race" }}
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
      {:else if form.subject === "solver"}
        <Option
          row={rowOf(options.solving, "method")}
          isWide
          value={form.method}
          onchange={(value) => (form.method = value)}
        />
      {/if}
      <button class="button" onclick={() => studio.shuffle()}><Icon name="dice" />New maze</button>
    </div>
    {#if show}
      <div class="stack">
        <h3>Step {count(Math.min(done, total - 1))} of {count(total - 1)}</h3>
        {#if frame}<p data-testid="tally"><strong>{count(frame.tally[0])}</strong> {frame.tally[1]}</p>{/if}
        {#if show.comparison}
          <Compared comparison={show.comparison} />
          <button class="button" disabled={saving.isBusy} onclick={saveRace}>
            <Icon name="download" />Download the race
          </button>
          <Problem error={saving.error} />
        {/if}
      </div>
    {/if}
  {/snippet}

  {#snippet stage()}
    {#if show}
      <div class="fill film">
        <div class="scene">
          {#if frame}
            <Plan board={show.board} {frame} {inks} label="The maze at step {Math.min(done, total - 1)}" />
            {#if frame.forest}<Sets forest={frame.forest} {frame} {inks} />{/if}
          {:else}
            <Race films={show.films} {done} board={show.board} {inks} />
          {/if}
        </div>
        <Commentary
          legend={frame?.legend ?? show.films[0].raceLegend()}
          {frame}
          {inks}
          {isPlaying}
          isFast={isPlaying && pace > 0.5}
        />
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
      <button class="button square" aria-label="Back" onclick={() => goTo(done - 1)}>
        <Icon name="back" />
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
  .film {
    display: flex;
    flex-direction: column;
    container-type: size;
  }
  .scene {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  @container (max-width: 620px) and (min-height: 381px) {
    .scene:has(> :global(section)) {
      flex-direction: column;
    }
  }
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
    flex: 1000 1 100px;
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
