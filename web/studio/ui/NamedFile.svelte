<!-- An option whose value is the name of a file, or of something built in. -->
<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import Field from "./Field.svelte";
  import Icon from "./Icon.svelte";
  import Picker from "./Picker.svelte";

  interface Props {
    row: OptionRow;
    value: string;
    onchange: (value: string) => void;
    onfile: (file: File) => void;
  }

  const ACCEPTED: Record<string, string> = { font: ".ttf,.otf,.ttc", image: "image/*", picture: "image/*" };

  const { row, value, onchange, onfile }: Props = $props();

  let chooser: HTMLInputElement;

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onfile(input.files[0]);
    input.value = "";
  }
</script>

<!-- No built-in picture is a tileset. -->
{#if row.choices.length && row.key !== "tileset"}
  <Picker {row} {value} {onchange} />
{:else}
  <Field
    label={row.label}
    title={row.help}
    {value}
    {onchange}
    placeholder="choose a file"
    onclick={() => value || chooser.click()}
  />
{/if}
<label class="button square" title="Choose a file">
  <Icon name="folder" />
  <input
    bind:this={chooser}
    type="file"
    class="unseen"
    aria-label="{row.label}: choose a file"
    accept={ACCEPTED[row.kind]}
    onchange={take}
  />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
