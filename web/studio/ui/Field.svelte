<!-- A labelled text field, or a menu where there are choices. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    onchange: (value: string) => void;
    choices?: Record<string, string>;
    placeholder?: string;
    isNumber?: boolean;
    /** It takes several lines. */
    isProse?: boolean;
    isInvalid?: boolean;
    disabled?: boolean;
    /** Why a choice is ruled out. */
    reasons?: Record<string, string>;
    title?: string;
    describedBy?: string;
    onclick?: () => void;
  }

  const {
    label,
    value,
    onchange,
    choices,
    placeholder,
    isNumber,
    isProse,
    isInvalid,
    disabled,
    reasons = {},
    title,
    describedBy,
    onclick,
  }: Props = $props();
  const id = $props.id();

  /** The menu goes on showing `value`, since a choice may be refused. */
  function choose({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    onchange(menu.value);
    menu.value = value;
  }

  /** An object puts keys that are numbers first, and the blank choice belongs before them. */
  function inOrder(choices: Record<string, string>): [string, string][] {
    return Object.entries(choices).sort(([a], [b]) => Number(!b) - Number(!a));
  }
</script>

<div {title}>
  <label for={id}>{label}</label>
  {#if choices}
    <select {id} {value} {disabled} aria-invalid={isInvalid} aria-describedby={describedBy} onchange={choose}>
      {#each inOrder(choices) as [choice, name] (choice)}
        <option value={choice} disabled={choice in reasons} title={reasons[choice]}>{name}</option>
      {/each}
    </select>
  {:else if isProse}
    <textarea
      {id}
      {value}
      {placeholder}
      {disabled}
      aria-invalid={isInvalid}
      aria-describedby={describedBy}
      oninput={(event) => onchange(event.currentTarget.value)}></textarea>
  {:else}
    <input
      {id}
      {value}
      {placeholder}
      {disabled}
      {onclick}
      type="text"
      inputmode={isNumber ? "numeric" : undefined}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-invalid={isInvalid}
      aria-describedby={describedBy}
      oninput={(event) => onchange(event.currentTarget.value)}
    />
  {/if}
</div>

<style>
  label {
    display: block;
    margin-bottom: 4px;
    font-size: 13.5px;
    font-weight: 600;
  }
  textarea {
    display: block;
    height: auto;
    min-height: 38px;
    max-height: 180px;
    padding: 7px 11px;
    resize: vertical;
    field-sizing: content;
  }
</style>
