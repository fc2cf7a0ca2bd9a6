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
  /* A phone on its side. */
  @media (max-height: 500px) and (min-width: 560px) {
    main {
      grid-template-columns: 320px minmax(0, 1fr);
      padding-right: 10px;
    }
    main.tall {
      grid-template: "stage" max(100% - 24px, 200px) "panel" max-content / minmax(0, 1fr);
      padding-left: 10px;
      overflow-y: auto;
    }
    .panel {
      padding: 4px 14px 16px;
    }
    .stage {
      margin-bottom: 8px;
    }
    .bar {
      margin: 0;
      padding: 2px 4px 6px;
      overflow-x: auto;
      scrollbar-width: thin;
    }
  }
  @media (max-width: 559px), (max-width: 760px) and (min-height: 501px) {
    main {
      --stage-height: max(min(40svh, 110vw), 220px);
      display: flex;
      flex-direction: column;
      padding: 0 0 64px;
    }
    main.tall {
      --stage-height: max(100svh - 232px, min(100svh - 130px, 420px), 240px);
    }
    main.tall:has(.bar) {
      --stage-height: max(100svh - 256px, 320px);
    }
    .stage {
      height: var(--stage-height);
      margin: 0 10px;
    }
    .bar {
      margin: 0;
      padding: 12px 16px 0;
    }
    .panel {
      order: 1;
      padding: 16px 16px 24px;
      overflow: visible;
    }
  }
  /* Where there is room, the stage stays in sight, and a control that takes the focus comes out from under it. */
  @media (max-width: 760px) and (min-height: 600px) {
    main:not(.tall) .stage {
      position: sticky;
      z-index: 1;
      top: 8px;
      box-shadow: 0 0 0 10px var(--page);
    }
    main:not(.tall) :is(.panel, .bar) :global(*) {
      scroll-margin-top: calc(var(--stage-height) - 60px);
    }
  }
  @media (max-width: 760px), (max-height: 500px) {
    h2 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
