<!-- The component's box: its size, its colours, and where the view and the buttons go. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";
  import { colourVariables, type Colours, type Theme } from "../play/colours.js";
  import Palette from "./Palette.svelte";

  interface Props extends HTMLAttributes<HTMLDivElement> {
    theme: Theme;
    colours: Partial<Colours>;
    hasSky: boolean;
    isPlayed: boolean;
    isOnScreen: boolean;
    onpalette: (colours: Colours) => void;
    children: Snippet;
    bar: Snippet;
  }

  let {
    theme,
    colours,
    hasSky,
    isPlayed,
    isOnScreen = $bindable(),
    onpalette,
    children,
    bar,
    ...attributes
  }: Props = $props();

  let root: HTMLElement;

  const variables = $derived(colourVariables(theme, colours));

  $effect(() => {
    const observer = new IntersectionObserver((entries) => (isOnScreen = entries.at(-1)!.isIntersecting));
    observer.observe(root);
    return () => observer.disconnect();
  });
</script>

<div
  {...attributes}
  bind:this={root}
  class={["hedgerow-maze", attributes.class]}
  style="{variables};{attributes.style ?? ''}"
>
  <div class={["frame", { played: isPlayed }]}>
    <div class={["view", { sky: hasSky }]}>{@render children()}</div>
    {@render bar()}
  </div>
  <Palette cue={[variables, isOnScreen]} onchange={onpalette} />
</div>

<style>
  /* With no specificity, so that any rule of the page's can size it. */
  :global(:where(.hedgerow-maze)) {
    width: 100%;
    aspect-ratio: 16 / 10;
    min-height: 240px;
  }
  .hedgerow-maze {
    /* Of `var(--maze-if-light, a) var(--maze-if-dark, b)`, the one whose variable is `initial` is left. */
    --maze-if-light: initial;
    --maze-if-dark: ;
    position: relative;
    container: maze / size;
    isolation: isolate;
    overflow: hidden;
    background: var(--maze-background);
    color: var(--maze-text);
    font-size: 14px;
  }
  .frame,
  .view {
    display: flex;
    flex-direction: column;
    border-radius: inherit;
  }
  .frame {
    position: absolute;
    inset: 0;
  }
  .view {
    position: relative;
    flex: 1;
    overflow: hidden;
  }
  .sky {
    background: linear-gradient(var(--maze-sky), var(--maze-background) 52%);
  }
  @media (prefers-color-scheme: dark) {
    .hedgerow-maze {
      --maze-if-light: ;
      --maze-if-dark: initial;
    }
  }
  /* The stick takes some of the height. */
  @media (any-pointer: coarse) and (max-width: 480px) {
    :global(:where(.hedgerow-maze)) {
      aspect-ratio: 1;
    }
  }
  @media (any-pointer: coarse) {
    @container maze (max-height: 420px) and (min-width: 480px) {
      .played {
        flex-direction: row-reverse;
      }
    }
  }
</style>
