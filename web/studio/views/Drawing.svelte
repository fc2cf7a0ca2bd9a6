<!-- The maze as it will be printed, within its smooth outline. -->
<script lang="ts">
  import type { Maze } from "hedgerow";
  import { untrack } from "svelte";
  import { Task } from "../state/task.svelte.js";
  import Picture from "../ui/Picture.svelte";
  import Problem from "../ui/Problem.svelte";

  const { maze, solve }: { maze: Maze; solve: boolean } = $props();
  const drawing = new Task();

  let bytes = $state.raw<Uint8Array<ArrayBuffer>>();

  $effect(() => {
    const [subject, style] = [maze, { solve }];
    untrack(() =>
      drawing.run(async (signal) => void (bytes = await subject.export("svg", style, { signal }))),
    );
    return () => drawing.cancel();
  });
</script>

{#if bytes}<Picture {bytes} type="image/svg+xml" alt="Preview" />{/if}
<Problem error={drawing.error} />
