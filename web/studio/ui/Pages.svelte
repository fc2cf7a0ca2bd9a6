<!-- A PDF's own pages, one at a time. Phones show none in a frame, so PDF.js draws them. -->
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

  const { bytes }: { bytes: Uint8Array } = $props();
  const [opening, drawing] = [new Task(), new Task()];

  let pdf = $state.raw<PDFDocumentProxy>();
  let wanted = $state(1);
  let shown = $state.raw<{ src: string; number: number }>();

  const number = $derived(Math.min(wanted, pdf?.numPages ?? 1));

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
    if (!signal.aborted) pdf = opened;
  }

  async function draw(pdf: PDFDocumentProxy, number: number, signal: AbortSignal): Promise<void> {
    const page = await pdf.getPage(number);
    const viewport = page.getViewport({ scale: PIXELS / Math.max(...page.view) });
    const canvas = Object.assign(document.createElement("canvas"), {
      width: viewport.width,
      height: viewport.height,
    });
    await page.render({ canvas, viewport }).promise;
    if (!signal.aborted) shown = { src: canvas.toDataURL(), number };
  }

  $effect(() => {
    // PDF.js takes the buffer away.
    const data = bytes.slice();
    untrack(() => opening.run((signal) => open(data, signal)));
    return () => opening.cancel();
  });

  $effect(() => {
    const [opened, page] = [pdf, number];
    if (opened) untrack(() => drawing.run((signal) => draw(opened, page, signal)));
    return () => drawing.cancel();
  });
</script>

<div class="fill pages">
  <Problem error={opening.error ?? drawing.error} />
  {#if shown}<img src={shown.src} alt="Preview of page {shown.number}" />{/if}
  {#if pdf && pdf.numPages > 1}
    <div class="turner">
      <button
        class="button square"
        aria-label="Previous page"
        onclick={() => (wanted = Math.max(number - 1, 1))}
      >
        ‹
      </button>
      <span class="note">Page {number} of {pdf.numPages}</span>
      <button class="button square" aria-label="Next page" onclick={() => (wanted = number + 1)}>›</button>
    </div>
  {/if}
</div>

<style>
  .pages {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 10px;
    padding: 16px;
  }
  img {
    flex: 1;
    min-height: 0;
    object-fit: contain;
    filter: drop-shadow(0 3px 10px #0002);
  }
  .turner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
