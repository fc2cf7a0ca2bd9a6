<!-- Rows of the library's tables, under the headings that they give. -->
<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import type { Snippet } from "svelte";

  const { rows, control }: { rows: OptionRow[]; control: Snippet<[OptionRow]> } = $props();

  const groups = $derived(
    rows.map(({ group }) => group).filter((group, nth, all) => all.indexOf(group) === nth),
  );
</script>

{#each groups as group (group)}
  <div class="stack">
    <h3>{group}</h3>
    {#each [true, false] as areSwitches (areSwitches)}
      <div class="options">
        {#each rows.filter((row) => row.group === group && row.kind.startsWith("switch") === areSwitches) as row (row.key)}
          {@render control(row)}
        {/each}
      </div>
    {/each}
  </div>
{/each}

<style>
  .options:not(:has(:global(*))) {
    display: none;
  }
</style>
