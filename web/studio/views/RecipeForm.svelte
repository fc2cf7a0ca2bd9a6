<script lang="ts">
  import type { OptionRow, PictureKey } from "hedgerow";
  import { ANY } from "../state/conflicts.js";
  import { DESIGN_ROWS, hasWord, isReplaced, PICTURE_KEYS, soleSize, WORD_FOR } from "../state/settings.js";
  import type { Studio } from "../state/studio.svelte.js";
  import { faultOf } from "../state/words.js";
  import FileDrop from "../ui/FileDrop.svelte";
  import Groups from "../ui/Groups.svelte";
  import Icon from "../ui/Icon.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";

  const { studio, onoutline }: { studio: Studio; onoutline?: () => void } = $props();

  const NAMES = { mask: "picture", solutionMask: "hidden picture" };

  /** A word's mask has no control but the word's. */
  const fault = $derived.by(() => {
    const option = faultOf(studio.making.error);
    const key = PICTURE_KEYS.find((key) => key === option && studio.values[WORD_FOR[key]]?.trim());
    return key ? WORD_FOR[key] : option;
  });

  function set({ key }: OptionRow, value: string): void {
    studio.set(key, value);
    if (key === "outline" && value) onoutline?.();
  }

  function errorAt({ key }: OptionRow): Error | undefined {
    return key === fault ? studio.making.error : undefined;
  }
</script>

{#snippet dice()}
  <button class="button square" aria-label="New seed" title="New seed" onclick={() => studio.shuffle()}>
    <Icon name="dice" />
  </button>
{/snippet}

{#snippet picture(row: OptionRow, key: PictureKey)}
  <div class="row">
    {#if studio.pictures[key]}
      <button class="button" onclick={() => studio.setPicture(key, undefined)}>
        <Icon name="close" />Clear {NAMES[key]}
      </button>
    {/if}
    <div hidden={!!studio.pictures[key]} title={row.help}>
      <FileDrop
        label="Drop a {NAMES[key]}"
        accept="image/*"
        disabled={!!studio.conflicts[row.key]?.[ANY]}
        onfile={(file) => studio.setPicture(key, file)}
      />
    </div>
  </div>
  {#if studio.pictures[key] && isReplaced(key, studio.values)}
    <p class="note wide">
      Your picture comes back when the {key === "mask" && studio.values.outline ? "outline" : "word"} is cleared.
    </p>
  {/if}
  <Problem error={studio.reading === key ? studio.masking.error : undefined} />
  <Problem error={errorAt(row)} isQuiet />
{/snippet}

<Groups rows={DESIGN_ROWS}>
  {#snippet control(row)}
    {#if row.kind === "picture"}
      {@render picture(row, row.key as PictureKey)}
    {:else if row.kind !== "font" || hasWord(studio.values)}
      <Option
        row={row.key === "rows" ? { ...row, label: soleSize(studio.values) ?? row.label } : row}
        value={studio.values[row.key]}
        onchange={(value) => set(row, value)}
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
