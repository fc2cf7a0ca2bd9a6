<script lang="ts">
  import type { Theme } from "hedgerow/svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { Address, TABS, type Tab } from "./state/address.svelte.js";
  import { recall, remember } from "./state/storage.js";
  import { OWN, Studio } from "./state/studio.svelte.js";
  import Icon from "./ui/Icon.svelte";
  import Problem from "./ui/Problem.svelte";
  import Book from "./views/Book.svelte";
  import Design from "./views/Design.svelte";
  import Download from "./views/Download.svelte";
  import Play from "./views/Play.svelte";
  import Solve from "./views/Solve.svelte";
  import Watch from "./views/Watch.svelte";

  const studio = new Studio();
  const address = new Address(studio);
  const prefersDark = new MediaQuery("prefers-color-scheme: dark");

  let chosenTheme = $state(recall("theme"));
  let shared = $state<string>();

  const tab = $derived(address.tab);
  const theme: Theme = $derived(
    (chosenTheme ? chosenTheme === "dark" : prefersDark.current) ? "dark" : "light",
  );
  const otherTheme = $derived(theme === "dark" ? "light" : "dark");

  async function share(): Promise<void> {
    shared = "Wait…";
    const link = await address.toShare().catch(() => undefined);
    try {
      if (link) await navigator.clipboard.writeText(link);
      shared = link ? "Link copied" : "No maze to share";
    } catch {
      shared = "Copy the address bar";
    }
    if (link && !studio.made?.isExact)
      studio.linkError = new Error(
        "A link has room only for a coarser copy of your picture, so its maze will differ. To send this very maze, download it as .maze.",
      );
    setTimeout(() => (shared = undefined), 2500);
  }

  /** Browsers leave a field where it is if any of it is in the window, even under the tabs or the stage. */
  function reveal({ target }: FocusEvent): void {
    if (
      (target as Element).matches(
        "[type=text], select, textarea, :focus-visible:is(input, summary, .panel button)",
      )
    )
      (target as Element).scrollIntoView({ block: "nearest" });
  }

  $effect(() => {
    document.documentElement.dataset.theme = theme;
  });
</script>

<svelte:window onpopstate={() => address.follow()} onfocusin={reveal} />

<div class="app">
  <header>
    <h1><img src="./icon.svg" alt="" width="30" height="30" />Hedgerow</h1>
    <nav aria-label="Views">
      {#each Object.keys(TABS) as Tab[] as name (name)}
        <button aria-current={name === tab ? "page" : undefined} onclick={() => address.go(name)}>
          <Icon {name} />{TABS[name]}
        </button>
      {/each}
    </nav>
    <div class="actions">
      <button class="button" onclick={share} aria-live="polite">
        <Icon name="link" />{shared ?? "Share"}
      </button>
      <button
        class="button square"
        aria-label="Use the {otherTheme} theme"
        onclick={() => remember("theme", (chosenTheme = otherTheme))}
      >
        <Icon name={otherTheme} />
      </button>
    </div>
  </header>

  {#if studio.linkError}
    <div class="banner row">
      <Problem error={studio.linkError} />
      <button class="button square" aria-label="Dismiss" onclick={() => (studio.linkError = undefined)}>
        <Icon name="close" />
      </button>
    </div>
  {/if}

  {#if studio.design && studio.design !== OWN && tab !== "solve" && tab !== "book"}
    <div class="banner guest">
      <p class="note">This maze is from a link. Your own design is still saved.</p>
      <button class="button" onclick={() => address.goHome()}>Back to mine</button>
      <button class="button" onclick={() => studio.adopt()}>Keep this instead</button>
    </div>
  {/if}

  {#if !studio.design}
    <main aria-busy="true"></main>
  {:else if tab === "design"}
    <Design {studio} {theme} />
  {:else if tab === "watch"}
    <Watch {studio} {theme} />
  {:else if tab === "play"}
    <Play {studio} {theme} />
  {:else if tab === "download"}
    <Download {studio} {theme} />
  {:else if tab === "book"}
    <Book {studio} />
  {:else}
    <Solve {theme} />
  {/if}
</div>

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 14px 20px 14px 24px;
  }
  h1 {
    display: flex;
    flex: 0 1 312px;
    align-items: center;
    gap: 10px;
    font-size: 23px;
  }
  nav {
    display: flex;
    gap: 2px;
  }
  nav button {
    display: flex;
    align-items: center;
    gap: 7px;
    height: 38px;
    padding: 0 15px;
    border: 0;
    border-radius: 19px;
    background: none;
    color: var(--quiet);
    font-weight: 600;
    cursor: pointer;
  }
  nav button:hover {
    color: var(--text);
  }
  nav button[aria-current] {
    background: var(--tint);
    color: var(--accent);
  }
  .actions {
    display: flex;
    gap: 8px;
    margin-left: auto;
  }
  .banner {
    align-items: center;
    padding: 0 20px 12px;
  }
  .guest {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px 10px;
  }
  @media (max-width: 1020px) {
    nav button {
      padding: 0 8px;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) {
    header {
      padding: 6px 10px 6px 16px;
    }
    h1 {
      flex: none;
      gap: 0;
      font-size: 0;
    }
    .banner {
      padding-bottom: 6px;
    }
  }
  @media (min-width: 761px) and (max-width: 900px),
    (max-height: 500px) and (min-width: 560px) and (max-width: 900px) {
    nav :global(svg) {
      display: none;
    }
  }
  @media (max-height: 500px) and (min-width: 560px) and (max-width: 640px) {
    nav button {
      padding: 0 5px;
      font-size: 14px;
    }
  }
  @media (max-width: 559px), (max-width: 760px) and (min-height: 501px) {
    .app {
      height: auto;
      min-height: 100dvh;
    }
    header {
      padding: 10px 12px 10px 16px;
    }
    nav {
      position: fixed;
      z-index: 2;
      inset: auto 0 0;
      padding: 6px 8px;
      border-top: 1px solid var(--line);
      background: var(--page);
    }
    nav button {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 1px;
      height: 50px;
      padding: 0;
      border-radius: 12px;
      font-size: 12px;
    }
  }
</style>
