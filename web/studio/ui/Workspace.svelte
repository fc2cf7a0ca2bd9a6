<!-- Every view's layout: the stage with a bar under it, and a panel of controls. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    stage: Snippet;
    bar?: Snippet;
    panel: Snippet;
    /** On a phone, the stage takes most of the screen. */
    isTall?: boolean;
  }

  const { title, stage, bar, panel, isTall = false }: Props = $props();
</script>

<main class={{ tall: isTall }}>
  <section class="panel" aria-label="Controls">
    <h2>{title}</h2>
    {@render panel()}
  </section>
  <section class="stage" aria-label="Stage">{@render stage()}</section>
  {#if bar}<div class="bar">{@render bar()}</div>{/if}
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: "panel stage" minmax(0, 1fr) "panel bar" auto / 348px minmax(0, 1fr);
    min-height: 0;
    padding-right: 20px;
  }
  .panel {
    position: relative;
    display: grid;
    grid-area: panel;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 20px;
    padding: 8px 24px 24px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .stage {
    position: relative;
    grid-area: stage;
    margin-bottom: 20px;
    overflow: hidden;
    border-radius: 20px;
    background: var(--stage);
  }
  .bar {
    grid-area: bar;
    margin-top: -20px;
    padding: 14px 6px 16px;
  }
  @media (max-width: 760px) {
    main {
      grid-template: "stage" max(min(46svh, 110vw), 240px) "bar" auto "panel" 1fr / minmax(0, 1fr);
      padding: 0 0 64px;
    }
    main.tall {
      grid-template-rows: max(100svh - 232px, min(100svh - 130px, 420px), 240px) auto 1fr;
    }
    .stage {
      margin: 0 10px;
    }
    .bar {
      margin: 0;
      padding: 12px 16px 0;
    }
    .panel {
      padding: 16px 16px 24px;
      overflow: visible;
    }
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
