<!-- Over the stage of each view that shows the design: that its maze is being made, or why it has none. -->
<script lang="ts">
  import type { Studio } from "../state/studio.svelte.js";
  import Busy from "../ui/Busy.svelte";
  import Problem from "../ui/Problem.svelte";

  const { studio }: { studio: Studio } = $props();
</script>

{#if studio.making.error}
  <div class="refusal">
    <Problem error={studio.making.error} />
    {#if studio.made}<button class="button" onclick={() => studio.undo()}>Undo</button>{/if}
  </div>
{/if}
<Busy isBusy={studio.making.isBusy} oncancel={() => studio.cancel()} />

<style>
  .refusal {
    position: absolute;
    z-index: 1;
    inset: 12px 12px auto;
    display: flex;
    align-items: center;
    gap: 6px;
    width: fit-content;
    max-width: 560px;
    margin: auto;
    padding: 6px 10px 6px 4px;
    border-radius: 16px;
    background: var(--error-tint);
    box-shadow: var(--lift);
  }
  /* On a phone the stage can scroll away from the control that was changed. */
  @media (max-width: 559px), (max-width: 760px) and (min-height: 501px) {
    .refusal {
      position: fixed;
    }
  }
</style>
