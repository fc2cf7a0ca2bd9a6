<!-- The component within the element: callbacks become events, and child links become spots. -->
<script lang="ts">
  import type { MazeEvents, MazeOptions } from "hedgerow/element";
  import Maze, { type Spot } from "hedgerow/svelte";

  const { element, options }: { element: HTMLElement; options: () => MazeOptions } = $props();

  let component = $state.raw<ReturnType<typeof Maze>>();
  let links = $state.raw<HTMLAnchorElement[]>([]);

  const spots = $derived(
    options().spots ?? links.map(({ textContent, href }) => ({ label: textContent.trim(), href })),
  );
  /** A slot takes only children. Links that lie deeper, as in a list, are copied. */
  const areSlotted = $derived(!options().spots && links.every((link) => link.parentNode === element));

  export function maze(): typeof component {
    return component;
  }

  function emit(name: keyof MazeEvents): (detail: unknown) => void {
    // An `error` that bubbled would reach the window's handler of uncaught ones.
    return (detail) => element.dispatchEvent(new CustomEvent(name, { detail, bubbles: name !== "error" }));
  }

  $effect.pre(() => {
    const read = (): void => void (links = [...element.querySelectorAll<HTMLAnchorElement>("a[href]")]);
    const observer = new MutationObserver(read);
    observer.observe(element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["href"],
    });
    read();
    return () => observer.disconnect();
  });
</script>

{#snippet slotted(spot: Spot)}
  <svelte:element
    this={"slot"}
    {@attach (slot) => (slot as HTMLSlotElement).assign(links[spots.indexOf(spot)])}
  />
{/snippet}

<Maze
  bind:this={component}
  {...options()}
  {spots}
  spot={areSlotted ? slotted : undefined}
  style="height:100%;min-height:0;border-radius:inherit"
  onready={emit("ready")}
  onenter={emit("enter")}
  onfinish={emit("finish")}
  onerror={emit("error")}
/>

<style>
  :global(:host) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    min-height: 240px;
  }
  :global(:host([hidden])) {
    display: none;
  }
</style>
