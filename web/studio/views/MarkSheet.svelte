<!-- A row for each of several files. One that cannot be read has its cause. -->
<script lang="ts">
  import { checkFile } from "hedgerow";
  import { wordsOf } from "../state/words.js";
  import Table from "../ui/Table.svelte";

  const { files }: { files: File[] } = $props();

  let rows = $state.raw<string[][]>([]);

  function yesOrNo(holds: boolean | null): string {
    return holds === null ? "–" : holds ? "yes" : "no";
  }

  async function rowOf(file: File, signal: AbortSignal): Promise<string[]> {
    try {
      const { perfect, solvable, faults } = await checkFile(file, {
        require: ["perfect", "solvable"],
        signal,
      });
      return [file.name, yesOrNo(perfect), yesOrNo(solvable), faults!.join("; ")];
    } catch (error) {
      return [file.name, "–", "–", wordsOf(error as Error).replace(`${file.name}: `, "")];
    }
  }

  async function mark(files: File[], signal: AbortSignal): Promise<void> {
    const done = [];
    for (const file of files) {
      done.push(await rowOf(file, signal));
      if (signal.aborted) return;
      rows = [...done];
    }
  }

  $effect(() => {
    const stop = new AbortController();
    rows = [];
    void mark(files, stop.signal);
    return () => stop.abort();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="fill" role="region" aria-label="Marks" tabindex="0">
  <h3 role="status">{rows.length} of {files.length} files checked</h3>
  <Table label="Files" heads={["File", "Perfect", "Solvable", "Notes"]} {rows} />
</div>

<style>
  div {
    padding: 18px;
    overflow: auto;
  }
</style>
