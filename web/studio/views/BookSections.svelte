<script lang="ts">
  import { tick } from "svelte";
  import type { BookEditor } from "../state/book.svelte.js";
  import { sectionOf, type Lists } from "../state/draft.js";
  import type { Studio } from "../state/studio.svelte.js";
  import Icon from "../ui/Icon.svelte";
  import BookKeys from "./BookKeys.svelte";

  interface Props {
    editor: BookEditor;
    studio: Studio;
    /** Asks for the page this many after the first of a section. */
    onopen: (section: number, after?: number) => void;
  }

  const OF_OPENER = ["heading", "text", "picture"];

  const { editor, studio, onopen }: Props = $props();

  let opened = $state<number>();
  let list: HTMLElement;

  const { sections } = $derived(editor.draft);

  /** Opening one section closes another, which can carry it out of sight. */
  function show(nth: number): void {
    opened = nth;
    void tick().then(() => list.querySelector("[aria-expanded=true]")?.scrollIntoView({ block: "start" }));
  }

  function add(section: Lists): void {
    show(sections.length);
    editor.setSections([...sections, section]);
  }

  function addDesign(): void {
    const [section, files] = sectionOf(studio.settings);
    editor.addFiles(files);
    add(section);
  }

  function move(from: number, to: number): void {
    editor.setSections(sections.with(from, sections[to]).with(to, sections[from]));
    show(to);
  }

  function remove(nth: number): void {
    editor.setSections(sections.toSpliced(nth, 1));
    opened = undefined;
  }

  /** What is not on the opening page shows on the first maze. */
  function pagesBefore(section: Lists, key: string): number {
    const hasOpener = section.opener?.[0] !== "false" && OF_OPENER.some((key) => section[key]?.[0]);
    if (OF_OPENER.includes(key) || !hasOpener || !(section.rows ?? section.maze)) return 0;
    return (section.blankBacks ?? editor.draft.book.blankBacks)?.[0] === "true" ? 2 : 1;
  }

  function toggle(nth: number): void {
    if (opened === nth) {
      opened = undefined;
    } else {
      show(nth);
      onopen(nth);
    }
  }
</script>

<div class="stack" bind:this={list}>
  <h3>Sections</h3>
  {#each sections as section, nth (nth)}
    <div
      class={["section", { faulty: editor.fault?.section === nth }]}
      role="group"
      aria-label="Section {nth + 1}"
    >
      <button class="name" aria-expanded={opened === nth} onclick={() => toggle(nth)}>
        <span>{nth + 1}. {section.heading?.[0] || (section.rows || section.maze ? "Mazes" : "A page")}</span>
        <Icon name={opened === nth ? "up" : "down"} />
      </button>
      {#if opened === nth}
        <BookKeys
          {editor}
          part="section"
          section={nth}
          onkey={(key) => onopen(nth, pagesBefore(section, key))}
        />
        <div class="row">
          <button
            class="button square"
            aria-label="Move up"
            disabled={nth === 0}
            onclick={() => move(nth, nth - 1)}
          >
            <Icon name="up" />
          </button>
          <button
            class="button square"
            aria-label="Move down"
            disabled={nth === sections.length - 1}
            onclick={() => move(nth, nth + 1)}
          >
            <Icon name="down" />
          </button>
          <button class="button" onclick={() => add(section)}>Copy</button>
          <button class="button" onclick={() => remove(nth)}>Remove</button>
        </div>
      {/if}
    </div>
  {/each}
  <div class="row">
    <button class="button" aria-label="Add mazes" onclick={() => add({ count: ["10"], rows: ["12..20"] })}>
      <Icon name="add" />Mazes
    </button>
    <button class="button" aria-label="Add a page" onclick={() => add({ heading: ["Notes"], picture: [""] })}>
      <Icon name="add" />A page
    </button>
  </div>
  <button class="button" onclick={addDesign}><Icon name="add" />Mazes like my design</button>
</div>

<style>
  .section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 12px;
  }
  .section:has([aria-expanded="true"]) {
    padding-bottom: 10px;
  }
  .faulty {
    border-color: var(--error);
  }
  .name {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 42px;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 600;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
</style>
