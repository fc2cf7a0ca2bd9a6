<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import { ANY } from "../state/conflicts.js";
  import { DESIGN_ROWS } from "../state/settings.js";
  import type { Studio } from "../state/studio.svelte.js";
  import { faultOf } from "../state/words.js";
  import FileDrop from "../ui/FileDrop.svelte";
  import Groups from "../ui/Groups.svelte";
  import Icon from "../ui/Icon.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";

  const { studio }: { studio: Studio } = $props();

  const hasWord = $derived(!!studio.values.word?.trim());
  /** A word's mask has no control but the word's. */
  const fault = $derived(
    hasWord && faultOf(studio.making.error) === "mask" ? "word" : faultOf(studio.making.error),
  );

  function errorAt({ key }: OptionRow): Error | undefined {
    return key === fault ? studio.making.error : undefined;
  }
</script>

{#snippet dice()}
  <button class="button square" aria-label="New seed" title="New seed" onclick={() => studio.shuffle()}>
    <Icon name="dice" />
  </button>
{/snippet}

{#snippet picture(row: OptionRow)}
  <div class="row">
    {#if studio.picture}
      <button class="button" onclick={() => studio.setPicture(undefined)}>
        <Icon name="close" />Clear picture
      </button>
    {/if}
    <div hidden={!!studio.picture} title={row.help}>
      <FileDrop
        label="Drop a picture"
        accept="image/*"
        disabled={!!studio.conflicts[row.key]?.[ANY]}
        onfile={(file) => studio.setPicture(file)}
      />
    </div>
  </div>
  {#if studio.picture && hasWord}
    <p class="note wide">Your picture comes back when the word is cleared.</p>
  {/if}
  <Problem error={studio.masking.error} />
  <Problem error={errorAt(row)} isQuiet />
{/snippet}

<Groups rows={DESIGN_ROWS}>
  {#snippet control(row)}
    {#if row.kind === "picture"}
      {@render picture(row)}
    {:else}
      <Option
        row={row.key === "rows" && studio.values.shape === "circle" ? { ...row, label: "Rings" } : row}
        value={studio.values[row.key]}
        onchange={(value) => studio.set(row.key, value)}
        reasons={studio.conflicts[row.key]}
        error={errorAt(row)}
        isQuiet
        isWide={row.key === "algorithm" || row.kind === "window"}
        placeholder={row.kind === "seed" ? `${studio.drawnSeed}, drawn at random` : undefined}
        beside={row.kind === "seed" ? dice : undefined}
      />
    {/if}
  {/snippet}
</Groups>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
