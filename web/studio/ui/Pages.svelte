<!-- A PDF's own pages, one at a time or as a book lies open. Phones show none in a frame, so PDF.js draws them. -->
<script lang="ts" module>
  import type { PDFDocumentProxy, PDFWorker } from "pdfjs-dist";

  let worker: PDFWorker | undefined;
</script>

<script lang="ts">
  import workerSrc from "pdfjs-dist/legacy/build/pdf.worker.min.mjs?url";
  import { untrack } from "svelte";
  import { Task } from "../state/task.svelte.js";
  import Problem from "./Problem.svelte";

  /** The longer side of a page. */
  const PIXELS = 1600;

  interface Props {
    bytes: Uint8Array;
    /** Shows facing pages together, where there is room. */
    isBook?: boolean;
    /** The page to show, from 1. */
    page?: number;
  }

  let { bytes, isBook = false, page: wanted = $bindable(1) }: Props = $props();
  const [opening, drawing] = [new Task(), new Task()];

  let pdf = $state.raw<PDFDocumentProxy>();
  let pages = $state(1);
  let shown = $state.raw<{ src: string; number: number }[]>([]);
  let [width, height] = $state([0, 0]);
  let enlarged = $state.raw<(typeof shown)[number]>();

  const number = $derived(Math.min(wanted, pages));
  const isSpread = $derived(isBook && width > 1.2 * height);
  const first = $derived(isSpread ? Math.max(number - (number % 2), 1) : number);
  const last = $derived(isSpread ? Math.min(number | 1, pages) : number);

  async function open(data: Uint8Array, signal: AbortSignal): Promise<void> {
    const { getDocument, GlobalWorkerOptions, PDFWorker } = await import("pdfjs-dist/legacy/build/pdf.mjs");
    if (signal.aborted) return;
    GlobalWorkerOptions.workerSrc = workerSrc;
    const loading = getDocument({ data, worker: (worker ??= new PDFWorker()) });
    signal.addEventListener("abort", () => {
      drawing.cancel();
      pdf = undefined;
      void loading.destroy();
    });
    const opened = await loading.promise;
    if (!signal.aborted) [pdf, pages] = [opened, opened.numPages];
  }

  async function draw(pdf: PDFDocumentProxy, number: number): Promise<(typeof shown)[number]> {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: PIXELS / Math.max(...page.view) });
    const canvas = Object.assign(document.createElement("canvas"), {
      width: viewport.width,
      height: viewport.height,
    });
    await page.render({ canvas, viewport }).promise;
    return { src: canvas.toDataURL(), number };
  }

  $effect(() => {
    // PDF.js takes the buffer away.
    const data = bytes.slice();
    untrack(() => opening.run((signal) => open(data, signal)));
    return () => opening.cancel();
  });

  $effect(() => {
    const [opened, numbers] = [pdf, first === last ? [first] : [first, last]];
    const show = async (signal: AbortSignal): Promise<void> => {
      const drawn = await Promise.all(numbers.map((number) => draw(opened!, number)));
      if (!signal.aborted) shown = drawn;
    };
    if (opened) untrack(() => drawing.runSoon(show, 30));
    return () => drawing.cancel();
  });
</script>

<div class="fill pages" bind:clientWidth={width} bind:clientHeight={height}>
  <Problem error={opening.error ?? drawing.error} />
  <div class={["leaves", { stale: opening.isBusy || drawing.isBusy }]}>
    {#each shown as leaf, nth (nth)}
      <button title="Enlarge" onclick={() => (enlarged = leaf)}>
        <img
          src={leaf.src}
          alt="Preview of page {leaf.number}"
          style:object-position={shown.length > 1 ? ["right", "left"][nth] : undefined}
        />
      </button>
    {/each}
  </div>
  {#if pages > 1}
    <div class="turner">
      <button
        class="button square"
        aria-label="Previous page"
        onclick={() => (wanted = Math.max(first - 1, 1))}
      >
        ‹
      </button>
      <div>
        <span class="note">{first === last ? `Page ${first}` : `Pages ${first}–${last}`} of {pages}</span>
        <input
          type="range"
          aria-label="Page"
          min="1"
          max={pages}
          bind:value={() => number, (to) => (wanted = to)}
        />
      </div>
      <button
        class="button square"
        aria-label="Next page"
        onclick={() => (wanted = Math.min(last + 1, pages))}
      >
        ›
      </button>
    </div>
  {/if}
</div>

{#if enlarged}
  <dialog
    aria-label="Page {enlarged.number}"
    onclose={() => (enlarged = undefined)}
    {@attach (dialog) => dialog.showModal()}
  >
    <form method="dialog"><button class="button">Close</button></form>
    <img src={enlarged.src} alt="Page {enlarged.number}, enlarged" />
  </dialog>
{/if}

<style>
  .pages {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 8px;
    padding: 12px;
  }
  .leaves {
    display: flex;
    flex: 1;
    gap: 1px;
    min-height: 0;
    filter: drop-shadow(0 3px 10px #0002);
  }
  /* The last page stays until the next is drawn, and fades if that is slow. */
  .stale {
    opacity: 0.35;
    transition: opacity 0s 0.5s;
  }
  .leaves button {
    flex: 1;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    cursor: zoom-in;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .turner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    font-variant-numeric: tabular-nums;
  }
  .turner div {
    display: grid;
    flex: 0 1 260px;
    text-align: center;
  }
  dialog {
    width: min(100vw, 1000px);
    max-width: none;
    padding: 0;
    border: 0;
  }
  dialog::backdrop {
    background: #000a;
  }
  dialog img {
    height: auto;
  }
  form {
    position: fixed;
    top: 12px;
    right: 12px;
  }
</style>
