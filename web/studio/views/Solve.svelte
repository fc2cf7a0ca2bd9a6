<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import Maze, { type Theme } from "hedgerow/svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { save } from "../state/save.js";
  import { endOf, READING_ROWS, solving } from "../state/solving.svelte.js";
  import { Task } from "../state/task.svelte.js";
  import { hasWebGl } from "../state/webgl.js";
  import { count, faultOf, offersOf } from "../state/words.js";
  import Busy from "../ui/Busy.svelte";
  import FileDrop from "../ui/FileDrop.svelte";
  import Groups from "../ui/Groups.svelte";
  import Icon from "../ui/Icon.svelte";
  import MarkedPicture from "../ui/MarkedPicture.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";
  import Switch from "../ui/Switch.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import Marking from "./Marking.svelte";
  import MarkSheet from "./MarkSheet.svelte";

  const TONES = { dark: "Dark", light: "Light" };

  const { theme }: { theme: Theme } = $props();
  const id = $props.id();
  const saving = new Task();
  const touch = new MediaQuery("pointer: coarse");

  let isPlayed = $state(false);
  /** Several files are only checked. */
  let several = $state.raw<File[]>();

  const { input, text, answer, picture, task, form } = $derived(solving);
  const ends = $derived({ start: solving.positionOf("start"), end: solving.positionOf("end") });
  const fault = $derived(faultOf(task.error));
  /** A picture with no marks is not wrong: it only needs a click. */
  const wanted = $derived(picture && fault && !form.values[fault] ? endOf(task.error) : undefined);
  const unit = $derived(answer?.unit === "pixels" ? "pixel" : "step");
  const offeredWalls = $derived(offersOf(task.error, "walls"));
  const rows = $derived(picture ? READING_ROWS.flatMap(forPicture) : READING_ROWS);

  /** A picture has no symbols. Its walls are a tone, or the colour that a refusal offered. */
  function forPicture(row: OptionRow): OptionRow[] {
    if (row.key !== "walls") return row.key === "marks" ? [] : [row];
    const { walls } = form.values;
    const labels = { ...(walls && { [walls]: walls }), ...TONES };
    const choices = Object.entries(labels).map(([name, label]) => ({ name, label, help: "" }));
    return [{ ...row, kind: "choice", default: "as they seem", choices }];
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.files.length ? "" : event.clipboardData?.getData("text/plain");
    if (text && !(event.target as Element).matches?.("[type=text], textarea")) solving.takeText(text);
  }

  function download(): Promise<void> {
    const [{ picture, maze, solvable }, { name }] = [answer!, input!.file];
    return saving.run(async (signal) => {
      const bytes = picture ?? (await maze!.export("png", { solve: !!solvable }, { signal }));
      save({ bytes, name: `${name.replace(/\.\w+$/, "")}-solution.png` });
    });
  }

  function takeFiles(file: File, files: File[]): void {
    several = files.length > 1 ? files : undefined;
    solving.take(several ? undefined : { file });
  }

  void solving.restore();

  $effect(() => {
    if (input) several = undefined;
  });

  $effect(() => {
    void answer;
    return () => saving.cancel();
  });
</script>

<svelte:window onpaste={paste} />

<Workspace title="Solve your own">
  {#snippet panel()}
    <div class="stack">
      <div class="row">
        <FileDrop label="Choose or drop a file" multiple onfile={takeFiles} />
        {#if input}
          <button
            class="button square"
            aria-label="Clear"
            title="Clear"
            onclick={() => solving.take(undefined)}
          >
            <Icon name="close" />
          </button>
        {/if}
      </div>
      {#if !input || text !== undefined}
        <textarea
          aria-label="A maze as text"
          placeholder="Or paste a maze as text"
          spellcheck="false"
          autocapitalize="off"
          value={text ?? ""}
          oninput={(event) => solving.takeText(event.currentTarget.value)}></textarea>
      {/if}
      {#if !input}
        <p class="note">
          A picture of any maze, a grid of text, a micromouse file, a Moving AI map, or one of Hedgerow's own.
          It never leaves this device. Choose several to check them all.
        </p>
      {/if}
      <Problem error={wanted ? undefined : (task.error ?? saving.error)} id="{id}-error" />
      {#if offeredWalls.length}
        <div class="row">
          {#each offeredWalls as walls (walls)}
            <button class="button" onclick={() => solving.set("walls", walls)}>Walls: {walls}</button>
          {/each}
        </div>
      {/if}
    </div>
    {#if answer}
      <div class="stack">
        <h3>Answer</h3>
        <p role="status">
          <strong>
            {answer.solvable
              ? `${count(answer.steps)} ${unit}${answer.steps === 1 ? "" : "s"}`
              : answer.gaveUp
                ? "Gave up"
                : "No way through"}
          </strong><br />
          <span class="note">{input?.file.name}: {count(answer.visited)} {answer.unit} searched</span>
        </p>
        {#if answer.gaveUp}<p class="note">It went in a circle. Another method may find a path.</p>{/if}
        {#if answer.readAs}<p class="note">Read as: {answer.readAs}</p>{/if}
        {#if answer.picture || answer.maze}
          <button class="button primary" onclick={download}>
            <Icon name="download" />Download the answer
          </button>
        {/if}
        {#if answer.maze}<Switch
            label={hasWebGl() ? "Walk it in 3D" : "Walk it"}
            bind:checked={isPlayed}
          />{/if}
        <Marking file={input!.file} values={form.values} unit={answer.unit} />
      </div>
    {/if}
    {#if input}
      <Groups {rows}>
        {#snippet control(row)}
          <Option
            {row}
            value={form.values[row.key]}
            onchange={(value) => solving.set(row.key, value)}
            placeholder={row.key === "start" || row.key === "end" ? ends[row.key]?.join() : undefined}
            errorId={fault === row.key && !wanted ? `${id}-error` : undefined}
          />
        {/snippet}
      </Groups>
    {/if}
  {/snippet}

  {#snippet stage()}
    {#if several}
      <MarkSheet files={several} />
    {:else if answer?.maze}
      <Maze
        class="fill"
        label="Your maze"
        maze={answer?.maze ?? undefined}
        mode={isPlayed ? "walk" : "orbit"}
        flat={!isPlayed}
        playable={isPlayed}
        solution={!isPlayed}
        {theme}
      />
    {:else if picture}
      <MarkedPicture
        src={picture.src}
        size={picture.size}
        {ends}
        path={answer?.path}
        onmove={(end, to) => solving.move(end, to)}
      />
      {#if wanted}<p class="caption" role="status">
          {touch.current ? "Tap" : "Click"} where the maze {wanted}s.
        </p>{/if}
    {:else if !task.isBusy}
      <div class="centred">
        <div class="empty">
          <Icon name="solve" size={56} />
          {#if task.error}
            <h2>Not solved</h2>
            <p class="note">
              {fault || offeredWalls.length ? "Change how it is read, or try" : "Try"} another maze.
            </p>
          {:else if !input}
            <h2>{touch.current ? "Solve a photo of a maze" : "Drop a maze here"}</h2>
            <p class="note">Round and hand-drawn ones too.</p>
          {/if}
        </div>
      </div>
    {/if}
    <Busy isBusy={task.isBusy} oncancel={() => task.cancel("Cancelled.")} />
  {/snippet}
</Workspace>

<style>
  strong {
    font:
      600 30px/1.2 Fraunces,
      serif;
  }
  span {
    overflow-wrap: anywhere;
  }
  textarea {
    height: 120px;
    padding: 8px 11px;
    font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;
    line-height: 1.15;
    white-space: pre;
    resize: vertical;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 8px;
    color: var(--accent);
  }
</style>
