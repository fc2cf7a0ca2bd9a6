<!-- Radio buttons, as tiles where they have icons and as a strip where they do not. -->
<script lang="ts" generics="Value extends string">
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props {
    label: string;
    value: string;
    choices: Record<Value, string>;
    hasIcons?: boolean;
    /** Why a choice is ruled out. */
    reasons?: Record<string, string>;
    onchange: (value: Value) => void;
  }

  const { label, value, choices, hasIcons = false, reasons = {}, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} class={{ tiles: hasIcons }}>
  {#each Object.keys(choices) as Value[] as choice (choice)}
    <label title={reasons[choice]}>
      <input
        type="radio"
        {name}
        checked={choice === value}
        disabled={choice in reasons}
        onchange={() => onchange(choice)}
      />
      {#if hasIcons}<Icon name={choice as IconName} size={24} />{/if}
      {choices[choice]}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    padding: 3px;
    border-radius: 12px;
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    padding: 5px 13px;
    border-radius: 9px;
    color: var(--quiet);
    font-size: 14px;
    font-weight: 600;
    white-space: nowrap;
  }
  .tiles label {
    gap: 3px;
    padding: 9px 0 7px;
    font-size: 12px;
  }
  label:has(:checked) {
    background: var(--chosen);
    box-shadow: 0 1px 3px #0000001f;
    color: var(--accent);
  }
</style>
