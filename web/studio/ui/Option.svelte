<!-- The control for one row of the library's tables, in a grid of two columns, with what rules it out or is wrong with it. -->
<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import type { Snippet } from "svelte";
  import { ANY } from "../state/conflicts.js";
  import { keepFile, ownFile, takesFile } from "../state/own-files.svelte.js";
  import type { Values } from "../state/settings.js";
  import { list } from "../state/words.js";
  import Choice from "./Choice.svelte";
  import Field from "./Field.svelte";
  import { isIcon } from "./Icon.svelte";
  import NamedFile from "./NamedFile.svelte";
  import Picker from "./Picker.svelte";
  import Problem from "./Problem.svelte";
  import Slider from "./Slider.svelte";
  import Switch from "./Switch.svelte";

  interface Props {
    row: OptionRow;
    value: string | undefined;
    onchange: (value: string) => void;
    /** Why a choice, or `ANY`, is ruled out. */
    reasons?: Values;
    error?: Error;
    /** The error is announced elsewhere. */
    isQuiet?: boolean;
    /** In place of `error`: the element that shows it already. */
    errorId?: string;
    placeholder?: string;
    /** Takes both columns, and describes the choice that is made. */
    isWide?: boolean;
    /** A button at its side. */
    beside?: Snippet;
  }

  /** A longer default does not fit in its field. */
  const MOST_LETTERS = 16;

  const {
    row,
    value = "",
    onchange,
    reasons = {},
    error,
    isQuiet,
    errorId,
    placeholder,
    isWide,
    beside,
  }: Props = $props();
  const id = $props.id();

  const { label, kind, help } = $derived(row);
  const usual = $derived(row.default.length > MOST_LETTERS ? "auto" : row.default);
  const choices = $derived(Object.fromEntries(row.choices.map(({ name, label }) => [name, label])));
  const hasTiles = $derived(kind === "choice" && [row.default, ...Object.keys(choices)].every(isIcon));
  const chosen = $derived(
    value || (row.default in choices || hasTiles || kind === "share" ? row.default : ""),
  );
  const isOn = $derived((value || row.default || "false") !== "false");
  const disabled = $derived(ANY in reasons);
  const ruledOut = $derived(row.choices.filter(({ name }) => name in reasons));
  const shared = $derived({
    label,
    disabled,
    title: help,
    describedBy: `${id}-note ${errorId ?? `${id}-error`}`,
  });

  function take(file: File): void {
    keepFile(file);
    onchange(file.name);
  }

  /** The choices, with the default under this name if it is none of them. */
  function withDefault(name: string): Values {
    return row.default in choices
      ? choices
      : { [name]: usual.replace(/^./, (letter) => letter.toUpperCase()), ...choices };
  }
</script>

<div
  class={[
    "row",
    { wide: isWide || hasTiles || beside || kind === "share" || kind === "prose" || takesFile(row) },
  ]}
>
  {#if kind === "switch" || kind === "switchOrChoice"}
    <Switch {...shared} bind:checked={() => isOn, (checked) => onchange(String(checked))} />
  {:else if kind === "share"}
    <Slider {...shared} value={chosen} {onchange} />
  {:else if takesFile(row)}
    <NamedFile {row} {value} {onchange} onfile={take} />
  {:else if row.key === "outline"}
    <Picker {row} {value} {disabled} {onchange} />
  {:else if hasTiles}
    <Choice {label} choices={withDefault(row.default)} {reasons} hasIcons value={chosen} {onchange} />
  {:else}
    <Field
      {...shared}
      {reasons}
      {onchange}
      value={chosen}
      choices={kind === "choice" ? withDefault("") : undefined}
      placeholder={placeholder ?? (usual || `such as ${row.example}`)}
      isNumber={kind === "whole"}
      isProse={kind === "prose"}
      isInvalid={!!(error ?? errorId)}
    />
  {/if}
  {@render beside?.()}
</div>
{#if kind === "switchOrChoice" && isOn}
  <Field label="Found by" choices={{ true: "The usual", ...choices }} {value} {onchange} />
{/if}
{#if takesFile(row) && value && !(value in choices) && !ownFile(value)}
  <p class="note reason wide">
    Left out: this browser has no file of that name. Choose it, or clear the name.
  </p>
{/if}
{#if isWide && row.choices.length}
  <p class="note wide">{row.choices.find(({ name }) => name === chosen)?.help}</p>
{/if}
{#if reasons[ANY]}
  <p class="note reason wide" id="{id}-note">Off: {reasons[ANY]}.</p>
{:else if ruledOut.length}
  <p class="note reason wide" id="{id}-note">
    {list(ruledOut.map(({ label }) => label))}
    {ruledOut.length > 1 ? "are" : "is"} off: {reasons[ruledOut[0].name]}.
  </p>
{/if}
<Problem {error} {isQuiet} id="{id}-error" />

<style>
  .wide {
    grid-column: 1 / -1;
  }
  p {
    margin-top: -4px;
  }
</style>
