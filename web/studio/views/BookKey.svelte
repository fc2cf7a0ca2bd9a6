<!-- One key of a book: a control for each of its values, or two where they are the ends of a ramp. -->
<script lang="ts">
  import type { OptionRow } from "hedgerow";
  import type { BookEditor } from "../state/book.svelte.js";
  import Field from "../ui/Field.svelte";
  import Icon from "../ui/Icon.svelte";
  import NamedFile from "../ui/NamedFile.svelte";
  import Option from "../ui/Option.svelte";
  import Problem from "../ui/Problem.svelte";

  interface Props {
    editor: BookEditor;
    row: OptionRow;
    values: string[];
    /** It may differ from maze to maze. */
    varies: boolean;
    /** It is shown even when the book does not have it. */
    isUsual: boolean;
    error?: Error;
    onfocus: () => void;
    onchange: (values: string[] | undefined) => void;
  }

  const RAMPS = ["rows", "cols", "difficulty"];

  const { editor, row, values, varies, isUsual, error, onfocus, onchange }: Props = $props();
  const id = $props.id();

  const errorId = $derived(error && `${id}-error`);
  const isFile = $derived(["picture", "image", "font"].includes(row.kind) || row.key === "maze");
  const isRamp = $derived(varies && RAMPS.includes(row.key));
  const isNarrow = $derived(
    isUsual &&
      !varies &&
      (row.key === "paper" || !["text", "prose", "image"].includes(row.kind)) &&
      row.key !== "count",
  );

  /** A choice may be written in a file by another name, such as `easy`, which its label then has. */
  function shown(value: string): string {
    const isMeant = ({ name, label }: OptionRow["choices"][number]): boolean =>
      [name, ...label.toLowerCase().split(", ")].includes(value.trim().toLowerCase());
    return row.choices.find(isMeant)?.name ?? value;
  }

  function setEnd(nth: number, end: number, value: string): void {
    const [from, to = ""] = values[nth].split("..");
    const ends = [from, to].with(end, value);
    onchange(values.with(nth, ends[1] ? ends.join("..") : ends[0]));
  }

  function setFile(nth: number, file: File): void {
    // A file that the book names and lacks keeps its place in the book's folder.
    const name = values[nth].endsWith(`/${file.name}`) ? values[nth] : file.name;
    editor.addFiles({ [name]: file });
    onchange(values.with(nth, name));
  }
</script>

<div class={["key", { narrow: isNarrow }]} onfocusin={onfocus}>
  {#each values as value, nth (nth)}
    {const label = $derived(values.length > 1 ? `${row.label} ${nth + 1}` : row.label)}
    {const set = (to: string): void => onchange(values.with(nth, to))}
    <div class="row">
      {#if isRamp}
        {#each [label, `${label} at the end`] as name, end (end)}
          {const usual = $derived(
            end ? "the same" : row.key === "difficulty" ? "1 to 10" : row.default && "to suit",
          )}
          <div>
            <Option
              row={{ ...row, label: name, default: usual }}
              value={shown(value.split("..")[end] ?? "")}
              onchange={(to) => setEnd(nth, end, to)}
              {errorId}
            />
          </div>
        {/each}
      {:else if isFile}
        <NamedFile row={{ ...row, label }} {value} onchange={set} onfile={(file) => setFile(nth, file)} />
      {:else if row.kind === "choice" && row.key === "shape"}
        {const choices = $derived(Object.fromEntries(row.choices.map(({ name, label }) => [name, label])))}
        <Field {label} {choices} value={shown(value) || row.default} onchange={set} />
      {:else}
        <div>
          <Option
            row={{ ...row, label, kind: value.includes("..") && row.kind === "share" ? "text" : row.kind }}
            value={shown(value)}
            onchange={set}
            {errorId}
          />
        </div>
      {/if}
      {#if values.length > 1 || !isUsual}
        <button
          class="button square"
          aria-label="Remove {label}"
          onclick={() => onchange(values.length > 1 ? values.toSpliced(nth, 1) : undefined)}
        >
          <Icon name="close" />
        </button>
      {/if}
    </div>
  {/each}
  {#if varies && values.at(-1) && (!isRamp || values.length > 1)}
    <button
      class="another"
      aria-label="Add another {row.label.toLowerCase()}"
      onclick={() => onchange([...values, values.at(-1)!])}
    >
      + another, to take turns
    </button>
  {/if}
</div>
<Problem {error} isQuiet id={errorId} />

<style>
  .key {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .narrow {
    grid-column: auto;
    align-content: end;
  }
  .another {
    justify-self: start;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: 13px;
    font-weight: 600;
    cursor: pointer;
  }
</style>
