<!-- A button that shows what is chosen, and opens a sheet of the built-in outlines or pictures. -->
<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import Icon from "./Icon.svelte";

  interface Props {
    row: OptionRow;
    /** A built-in name, the name of a file, or nothing. */
    value: string;
    disabled?: boolean;
    onchange: (value: string) => void;
  }

  const { row, value, disabled, onchange }: Props = $props();
  const id = $props.id();

  let sheet = $state<HTMLDialogElement>();
  let isOpen = $state(false);
  let thumbnail = $state.raw<(name: string) => string | undefined>();

  const isOutline = $derived(row.kind === "choice");
  const chosen = $derived(row.choices.find(({ name }) => name === value));

  function choose(name: string): void {
    sheet?.close();
    onchange(name);
  }

  $effect(() => {
    // Without them the names still do.
    if (chosen || isOpen)
      import("../state/thumbnails.js").then((all) => (thumbnail = all.thumbnail), console.warn);
  });

  $effect(() => {
    if (!isOpen) return;
    sheet?.showModal();
    sheet?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  });
</script>

{#snippet picture(name: string)}
  {const src = $derived(thumbnail?.(isOutline ? `${name}-outline` : name))}
  {#if src && isOutline}
    <span class="picture outline" style:mask-image={`url("${src}")`}></span>
  {:else}
    <span class="picture" style:background-image={src && `url("${src}")`}></span>
  {/if}
{/snippet}

<div title={row.help}>
  <label for={id}>{row.label}</label>
  <button
    {id}
    class="button chosen"
    aria-haspopup="dialog"
    aria-describedby="{id}-value"
    {disabled}
    onclick={() => (isOpen = true)}
  >
    {#if chosen}{@render picture(chosen.name)}{/if}
    <span class="name" id="{id}-value">{chosen?.label ?? (value || "None")}</span>
    <Icon name="down" />
  </button>
</div>

{#if isOpen}
  <dialog
    bind:this={sheet}
    aria-labelledby="{id}-heading"
    onclose={() => (isOpen = false)}
    onclick={({ target }) => target === sheet && sheet.close()}
  >
    <header>
      <h3 id="{id}-heading">Choose {isOutline ? "an outline" : "a picture"}</h3>
      <button class="button square" aria-label="Close" onclick={() => sheet?.close()}>
        <Icon name="close" />
      </button>
    </header>
    <section>
      {#each [{ name: "", label: "None" }, ...row.choices] as { name, label } (name)}
        <button class="tile" aria-pressed={name === value} onclick={() => choose(name)}>
          {#if name}{@render picture(name)}{:else}<span class="picture">
              <Icon name="close" size={24} />
            </span>{/if}
          {label}
        </button>
      {/each}
    </section>
  </dialog>
{/if}

<style>
  label {
    display: block;
    margin-bottom: 4px;
    font-size: 13.5px;
    font-weight: 600;
  }
  .chosen {
    width: 100%;
    padding: 0 8px 0 10px;
    font-weight: 400;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    aspect-ratio: 1;
    background: center / contain no-repeat;
  }
  .outline {
    background: var(--accent);
    mask: center / contain no-repeat;
  }
  dialog {
    width: min(720px, 100vw - 20px);
    max-width: none;
    max-height: min(680px, 100dvh - 40px);
    padding: 0;
    border: 0;
    border-radius: 16px;
    background: var(--raised);
    box-shadow: var(--lift);
    color: var(--text);
  }
  dialog::backdrop {
    background: #0007;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px 12px 8px 20px;
    background: inherit;
  }
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(74px, 1fr));
    gap: 2px;
    padding: 4px 12px 12px;
  }
  .tile {
    display: grid;
    justify-items: center;
    gap: 4px;
    padding: 9px 0 6px;
    border: 0;
    border-radius: 10px;
    background: none;
    color: inherit;
    font-size: 12.5px;
    cursor: pointer;
  }
  .tile .picture {
    width: 48px;
  }
  .tile:hover {
    background: var(--sunken);
  }
  .tile[aria-pressed="true"] {
    background: var(--tint);
    font-weight: 700;
  }
</style>
