<script lang="ts" module>
  import { BookEditor } from "../state/book.svelte.js";

  const editor = new BookEditor();
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { EXAMPLES, openBundle, openExample, saveBundle } from "../state/bundles.js";
  import { FIRST_DRAFT, type Bundle } from "../state/draft.js";
  import { save } from "../state/save.js";
  import type { Studio } from "../state/studio.svelte.js";
  import { Task } from "../state/task.svelte.js";
  import Busy from "../ui/Busy.svelte";
  import Choice from "../ui/Choice.svelte";
  import Field from "../ui/Field.svelte";
  import FileDrop from "../ui/FileDrop.svelte";
  import Icon from "../ui/Icon.svelte";
  import Pages from "../ui/Pages.svelte";
  import Problem from "../ui/Problem.svelte";
  import Workspace from "../ui/Workspace.svelte";
  import BookKeys from "./BookKeys.svelte";
  import BookSections from "./BookSections.svelte";

  const ON_COVER = ["title", "subtitle", "author", "font", "textFont", "stock", "paper"];

  const { studio }: { studio: Studio } = $props();
  const filing = new Task();

  let showing = $state<"pdf" | "cover">("pdf");
  let page = $state(1);

  const { volume } = $derived(editor);

  function open(bundle: () => Promise<Bundle>): Promise<void> {
    return filing.run(async (signal) => {
      const opened = await bundle();
      if (signal.aborted) return;
      editor.open(opened);
      page = 1;
    });
  }

  function begin(folder: string): void {
    const plain = { draft: FIRST_DRAFT, files: {} };
    void open(async () => (folder in EXAMPLES ? openExample(folder, plain) : plain));
  }

  function download(part: typeof showing): Promise<void> {
    return filing.run(async () => {
      // If the book is refused, the stage says so.
      const ready = await editor.ready().catch(() => undefined);
      const bytes = ready?.[part];
      if (bytes) save({ name: part === "pdf" ? "book.pdf" : "cover.pdf", bytes });
      else if (ready) throw new Error("a cover needs a title");
    });
  }

  function turnTo(section: number, after = 0): void {
    const [first, next = first + 2] = volume?.sections.slice(section) ?? [];
    // One who has turned on within the section stays there.
    const isWithin = after > 0 && page > first && page < next;
    showing = "pdf";
    if (first && !isWithin) page = first + after;
  }

  onMount(() => void editor.start());
</script>

<Workspace title="Make a book">
  {#snippet panel()}
    <div class="options">
      <button class="button primary" aria-label="Download the pages" onclick={() => download("pdf")}>
        <Icon name="download" />Pages
      </button>
      <button class="button primary" aria-label="Download the cover" onclick={() => download("cover")}>
        <Icon name="download" />Cover
      </button>
      <FileDrop
        label="Open a book"
        multiple
        onfile={(_, files) => open(() => openBundle(files, editor.bundle!))}
      />
      <button class="button" onclick={() => filing.run(async () => save(await saveBundle(editor.bundle!)))}>
        Save book.toml
      </button>
      <div class="wide">
        <Field
          label="Start again from"
          value=""
          choices={{ "": "An example…", ...EXAMPLES, plain: "A plain book" }}
          onchange={begin}
        />
      </div>
      {#if editor.before}
        <button class="button wide" onclick={() => editor.undo()}><Icon name="restart" />Undo</button>
      {/if}
      <Problem error={filing.error} />
    </div>
    {#if editor.bundle}
      <div class="stack">
        <h3>The book</h3>
        <BookKeys {editor} part="book" onkey={(key) => ON_COVER.includes(key) || (showing = "pdf")} />
      </div>
      <BookSections {editor} {studio} onopen={turnTo} />
      <div class="stack">
        <h3>The cover</h3>
        <BookKeys {editor} part="cover" onkey={() => (showing = "cover")} />
      </div>
      <details>
        <summary>Printed words</summary>
        <BookKeys {editor} part="words" />
      </details>
    {/if}
  {/snippet}

  {#snippet stage()}
    {#if volume && showing === "pdf"}
      <Pages bytes={volume.pdf} isBook bind:page />
    {:else if volume?.cover}
      <Pages bytes={volume.cover} />
    {:else if volume}
      <div class="centred"><p class="note">A cover needs a title.</p></div>
    {/if}
    {#if editor.making.error}<div class="refusal"><Problem error={editor.making.error} /></div>{/if}
    <Busy
      isBusy={editor.making.isBusy && !volume}
      oncancel={() => editor.making.cancel("Cancelled, so this book has no pages yet.")}
    />
  {/snippet}

  {#snippet bar()}
    <div class="summary">
      <Choice
        label="Preview"
        value={showing}
        choices={{ pdf: "Pages", cover: "Cover" }}
        onchange={(to) => (showing = to)}
      />
      <p class="note" role="status">
        {editor.making.isBusy ? "Making the book…" : editor.making.error ? "" : volume?.summary}
      </p>
    </div>
  {/snippet}
</Workspace>

<style>
  .wide {
    grid-column: 1 / -1;
  }
  .refusal {
    position: absolute;
    inset: 10px 10px auto;
  }
  .summary {
    display: flex;
    align-items: center;
    gap: 14px;
    min-height: 60px;
  }
</style>
