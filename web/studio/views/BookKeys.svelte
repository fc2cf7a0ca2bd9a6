<!-- One table of a book: its usual keys, those that it has besides, and a menu of the rest. -->
<script lang="ts">
  import { bookKeys } from "hedgerow";
  import type { BookEditor } from "../state/book.svelte.js";
  import { rowsOf, type Part } from "../state/draft.js";
  import BookKey from "./BookKey.svelte";

  const USUAL: Record<Part | "page", string[]> = {
    book: [
      "title",
      "subtitle",
      "author",
      "copyright",
      "instructions",
      "paper",
      "theme",
      "bleed",
      "blankBacks",
    ],
    cover: ["coverDesign", "badge", "coverColour", "accentColour", "blurb"],
    words: rowsOf("words").map(({ key }) => key),
    section: ["heading", "text", "count", "rows", "difficulty", "shape"],
    page: ["heading", "text", "picture"],
  };

  interface Props {
    editor: BookEditor;
    part: Part;
    section?: number;
    /** The visitor has turned to this key. */
    onkey?: (key: string) => void;
  }

  const { editor, part, section = 0, onkey }: Props = $props();
  const id = $props.id();

  const lists = $derived(part === "section" ? editor.draft.sections[section] : editor.draft[part]);
  const usual = $derived(USUAL[part === "section" && !lists.rows && !lists.maze ? "page" : part]);
  const rows = $derived(rowsOf(part));
  const keys = $derived([...usual, ...Object.keys(lists).filter((key) => !usual.includes(key))]);
  const others = $derived(rows.filter(({ key }) => !keys.includes(key)));
  const groups = $derived(
    others.map(({ group }) => group).filter((group, nth, all) => all.indexOf(group) === nth),
  );
  const { fault } = $derived(editor);

  function add({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const row = rows.find(({ key }) => key === menu.value)!;
    editor.set(part, section, row.key, [row.kind === "switch" ? String(row.default !== "true") : ""]);
    menu.value = "";
  }
</script>

<div class="options">
  {#each keys as key (key)}
    {const isAtFault = $derived(
      fault?.part === part && fault.key === key && (fault.section ?? 0) === section,
    )}
    <BookKey
      {editor}
      row={rows.find((row) => row.key === key)!}
      values={lists[key] ?? [""]}
      varies={bookKeys[part][key]}
      isUsual={usual.includes(key)}
      error={isAtFault ? editor.making.error : undefined}
      onfocus={() => onkey?.(key)}
      onchange={(values) => editor.set(part, section, key, values)}
    />
  {/each}
  {#if others.length}
    <label class="unseen" for={id}>Add an option to the {part}</label>
    <select {id} onchange={add}>
      <option value="">More options…</option>
      {#each groups as group (group)}
        <optgroup label={group}>
          {#each others.filter((row) => row.group === group) as row (row.key)}
            <option value={row.key} title={row.help}>{row.label}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  {/if}
</div>

<style>
  select {
    grid-column: 1 / -1;
    color: var(--quiet);
  }
</style>
