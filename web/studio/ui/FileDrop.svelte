<!-- Takes a file that is chosen, or dropped or pasted anywhere on the page. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    accept?: string;
    disabled?: boolean;
    multiple?: boolean;
    /** The first file, and then all of them. */
    onfile: (file: File, files: File[]) => void;
  }

  const { label, accept, disabled, multiple, onfile }: Props = $props();

  let isOver = $state(false);

  function take(event: Event, files: FileList | null | undefined): void {
    isOver = false;
    if (!files?.length) return;
    event.preventDefault();
    onfile(files[0], [...files]);
  }

  function hover(event: DragEvent): void {
    isOver = event.dataTransfer?.types.includes("Files") ?? false;
    if (isOver) event.preventDefault();
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={() => (isOver = false)}
  ondrop={(event) => take(event, event.dataTransfer?.files)}
  onpaste={(event) => take(event, event.clipboardData?.files)}
/>

<label class={{ over: isOver }}>
  <Icon name="picture" />{label}
  <input
    type="file"
    class="unseen"
    {accept}
    {disabled}
    {multiple}
    onchange={(event) => {
      take(event, event.currentTarget.files);
      event.currentTarget.value = "";
    }}
  />
</label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 38px;
    padding: 6px 10px;
    border: 1.5px dashed var(--firm-line);
    border-radius: 10px;
    color: var(--quiet);
    font-size: 14px;
    font-weight: 600;
    cursor: pointer;
  }
  label:hover:not(:has(:disabled)),
  .over {
    border-color: var(--accent);
    background: var(--tint);
    color: var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
