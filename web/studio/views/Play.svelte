<script lang="ts" module>
  import type { Progress } from "hedgerow/svelte";
  import { kept } from "../state/kept.svelte.js";

  const VIEWS = { flat: "2D", orbit: "Orbit", walk: "First person" };
  /** The games of this many mazes are kept, so that a friend's link or the endless world costs none. */
  const MOST_GAMES = 8;

  interface Game extends Progress {
    name: string;
    isFinished: boolean;
  }

  const form = kept("play", { view: "orbit", endless: false, solvesItself: false, games: [] as Game[] });
</script>

<script lang="ts">
  import Maze, { type Theme } from "hedgerow/svelte";
  import type { Studio } from "../state/studio.svelte.js";
  import { hasWebGl, NO_WEBGL } from "../state/webgl.js";
  import { count } from "../state/words.js";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import Switch from "../ui/Switch.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import Making from "./Making.svelte";

  const { studio, theme }: { studio: Studio; theme: Theme } = $props();

  let player = $state<ReturnType<typeof Maze>>();

  const { endless } = $derived(form);
  const made = $derived(studio.current);
  const body = $derived(endless ? null : made?.maze.surface);
  const reasons: Record<string, string> = $derived({
    ...(body && { walk: `A ${body} is played from outside, so First person is off.` }),
    ...(!hasWebGl() && { orbit: NO_WEBGL, walk: NO_WEBGL }),
  });
  const view = $derived([form.view, "orbit", "flat"].find((view) => !(view in reasons))!);
  const isSolving = $derived(form.solvesItself && !endless);
  const name = $derived(endless ? `endless ${made?.recipe.seed}` : made?.link);
  const game = $derived(isSolving ? undefined : form.games.find((game) => game.name === name));

  function keep(progress: Progress | undefined, isFinished = false): void {
    if (isSolving || game?.isFinished || !name) return;
    const others = form.games.filter((game) => game.name !== name).slice(0, MOST_GAMES - 1);
    form.games = progress?.moves ? [{ ...progress, name, isFinished }, ...others] : others;
  }

  function restart(): void {
    form.games = form.games.filter((game) => game.name !== name);
    player?.restart();
    player?.focus();
  }

  function takeFocus(element: HTMLElement): void {
    element.focus({ preventScroll: true });
  }

  /** After a click on an option the arrow keys are for playing. Chosen by keyboard, it keeps them. */
  function returnFocus({ detail, target }: MouseEvent): void {
    if (detail > 0 && (target as Element).closest("label")) setTimeout(begin);
  }

  function begin(): void {
    if (!game?.isFinished) player?.focus();
  }
</script>

<svelte:window onclick={returnFocus} />

<Workspace title="Find the way out" isTall>
  {#snippet panel()}
    <div class="stack">
      <Choice
        label="View"
        choices={VIEWS}
        hasIcons
        value={view}
        {reasons}
        onchange={(value) => (form.view = value)}
      />
      {#if reasons.walk}<p class="note reason">{reasons.walk}</p>{/if}
      <div class="row">
        <button class="button" onclick={restart}><Icon name="restart" />Restart</button>
        <button class="button" onclick={() => studio.shuffle()}><Icon name="dice" />New maze</button>
      </div>
    </div>
    <div class="stack">
      <Switch label="Endless world" bind:checked={form.endless} />
      {#if endless}
        <p class="note">
          One maze of squares, over two billion cells each way, made as you walk.
          {#if game}You are at row {count(game.position[0])}, column {count(game.position[1])}.{/if}
        </p>
      {:else}
        <Switch label="Let it solve itself" bind:checked={form.solvesItself} />
      {/if}
    </div>
    <div class="stack">
      <h3>Controls</h3>
      <p class="note">
        {isSolving ? "Drag" : "Click or tap a nearby cell to walk there, and drag"} to look around.
        <span class="touch">
          A finger that sets off up or down scrolls the page; two fingers zoom and move the view.
        </span>
      </p>
      <dl>
        {#each player?.keyHelp() ?? [] as { keys, effect } (effect)}
          <dt>
            {#each keys as key (key)}<kbd>{key}</kbd>{/each}
          </dt>
          <dd class="note">{effect}</dd>
        {/each}
      </dl>
    </div>
  {/snippet}

  {#snippet stage()}
    {#if made}
      <!-- A game carries on when its maze is first shown, so one that comes back from solving itself is shown anew. -->
      {#key `${isSolving} ${endless}`}
        <Maze
          bind:this={player}
          class="fill"
          label="Game"
          {...endless ? { endless, seed: made?.recipe.seed } : { maze: made?.maze }}
          {theme}
          flat={view === "flat"}
          mode={isSolving ? "solve" : view === "walk" ? "walk" : "orbit"}
          minimap={view === "walk" || (view === "orbit" && endless)}
          resume={game}
          onready={begin}
          onenter={(visit) => keep(visit)}
          onfinish={(visit) => keep(visit, true)}
        />
      {/key}
    {/if}
    {#if game?.isFinished}
      <div class="centred">
        <div class="card" role="status">
          <h2>You found the way out</h2>
          <p class="note">
            {count(game.moves)}
            {game.moves === 1 ? "move" : "moves"} in {game.seconds.toFixed(1)} seconds. The shortest way takes
            {count(studio.stats?.solutionLength)}.
          </p>
          <div class="row">
            <button class="button" onclick={restart}>Again</button>
            <button
              class="button primary"
              style:flex="none"
              onclick={() => studio.shuffle()}
              {@attach takeFocus}
            >
              Next maze
            </button>
          </div>
        </div>
      </div>
    {/if}
    <Making {studio} />
  {/snippet}
</Workspace>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 8px 14px;
    margin: 0;
  }
  dt {
    display: flex;
    gap: 4px;
  }
  dd {
    margin: 0;
  }
  kbd {
    min-width: 26px;
    padding: 2px 6px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 6px;
    background: var(--raised);
    font: inherit;
    font-size: 12.5px;
    font-weight: 600;
    text-align: center;
  }
  .touch {
    display: none;
  }
  @media (pointer: coarse) {
    .touch {
      display: inline;
    }
    dl {
      display: none;
    }
  }
</style>
