<!-- For the file in the Solve view: what is wrong with it, whether a path solves it, and how the solvers compare. -->
<script lang="ts">
  import { checkFile, compareFile, options, type Comparison, type Marks } from "hedgerow";
  import { untrack } from "svelte";
  import { filled, type Values } from "../state/settings.js";
  import { Task } from "../state/task.svelte.js";
  import { count } from "../state/words.js";
  import Compared from "../ui/Compared.svelte";
  import Problem from "../ui/Problem.svelte";

  const { file, values, unit }: { file: File; values: Values; unit: string } = $props();
  const [checking, comparing] = [new Task(), new Task()];

  let isChecked = $state(false);
  let isCompared = $state(false);
  let path = $state("");
  let marks = $state.raw<Marks>();
  /** It stays while a path is typed or refused, so that the field below it keeps its place. */
  let ofMaze = $state("");
  let comparison = $state.raw<Comparison>();

  const reading = $derived(filled(values, options.reading));

  function flawsOf({ perfect, faults, path }: Marks): string {
    const flaws = faults?.filter((fault) => !path?.fault || !fault.startsWith(path.fault));
    return perfect ? "The maze is perfect." : `The maze is not perfect: ${flaws?.join("; ")}.`;
  }

  function verdictOf({ fault, shortest, steps, shortestSteps, unit }: NonNullable<Marks["path"]>): string {
    if (fault) return `Not a solution, counted in ${unit}: ${fault}.`;
    if (shortest) return `A shortest path, of ${count(steps)} steps.`;
    return `A valid path of ${count(steps)} steps, but the shortest has ${count(shortestSteps)}.`;
  }

  $effect(() => {
    void [file, reading];
    ofMaze = "";
  });

  $effect(() => {
    // A check counts cells, so ends that were given in blocks or pixels do not carry over.
    const ends = unit === "cells" ? {} : { start: undefined, end: undefined };
    const asked = { ...reading, ...ends, require: "perfect" as const, path: path.trim() || undefined };
    const check = async (signal: AbortSignal): Promise<void> => {
      marks = undefined;
      marks = await checkFile(file, { ...asked, signal });
      ofMaze = flawsOf(marks);
    };
    if (isChecked) untrack(() => checking.runSoon(check));
    return () => checking.cancel();
  });

  $effect(() => {
    const asked = reading;
    const compare = async (signal: AbortSignal): Promise<void> => {
      comparison = await compareFile(file, { ...asked, signal });
    };
    if (isCompared) untrack(() => comparing.run(compare));
    return () => comparing.cancel();
  });
</script>

<details bind:open={isChecked}>
  <summary>Check it, or a path</summary>
  <div class="stack">
    {#if ofMaze}<p>{ofMaze}</p>{/if}
    <textarea
      aria-label="A path to check"
      placeholder="A path, such as RRDD or 0,0 0,1"
      spellcheck="false"
      autocapitalize="off"
      bind:value={path}></textarea>
    <p role="status">{marks?.path ? verdictOf(marks.path) : ""}</p>
    <Problem error={checking.error} />
  </div>
</details>
<details bind:open={isCompared}>
  <summary>Compare the solvers</summary>
  {#if comparison}<Compared {comparison} />{/if}
  <Problem error={comparing.error} />
</details>

<style>
  textarea {
    height: 64px;
    padding: 8px 11px;
    resize: vertical;
  }
</style>
