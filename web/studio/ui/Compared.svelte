<!-- How each solver did. -->
<script lang="ts">
  import { options, type Comparison, type Method } from "hedgerow";
  import { count, rowOf } from "../state/words.js";
  import Table from "./Table.svelte";

  const { comparison }: { comparison: Comparison } = $props();

  const rows = $derived(
    rowOf(options.solving, "method").choices.map(({ name, label }) => {
      const { solvable, steps, visited } = comparison[name as Method];
      return [label, solvable ? count(steps) : solvable === null ? "gave up" : "none", count(visited)];
    }),
  );
</script>

<Table label="Solvers" heads={["Solver", "Path", "Entered"]} {rows} />
