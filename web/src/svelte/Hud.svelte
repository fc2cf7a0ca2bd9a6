<!-- The figures, the buttons and the stick. They stand beside the view, so they cover nothing in it. -->
<script lang="ts">
  import type { Stage, Status } from "../play/stage.js";
  import Stick from "./Stick.svelte";

  interface Props {
    stage: Stage | undefined;
    status: Status | undefined;
    levels: number;
    isFull: boolean;
    isPlayed: boolean;
    isFirstPerson: boolean;
    hasEnd: boolean;
    isPaused: boolean;
    /** Gives the maze the focus. */
    focus: () => void;
  }

  let {
    stage,
    status,
    levels,
    isFull,
    isPlayed,
    isFirstPerson,
    hasEnd,
    isPaused = $bindable(),
    focus,
  }: Props = $props();

  const BUTTONS_OWN_KEYS = ["Tab", "Shift", "Enter", " "];

  let ticks = $state(0);

  const moves = $derived(status?.moves ?? 0);
  const locks = $derived(status?.locks);
  const isTimed = $derived(isFull && isPlayed && status?.isTimed);
  const clock = $derived.by(() => {
    void [ticks, status];
    const seconds = Math.floor(stage?.progress.seconds ?? 0);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  });

  /** The game's keys work from its buttons too. */
  function passOn(event: KeyboardEvent): void {
    if (BUTTONS_OWN_KEYS.includes(event.key)) return;
    focus();
    stage?.controls.keyDown(event);
  }

  $effect(() => {
    const timer = isTimed ? setInterval(() => ticks++, 250) : undefined;
    return () => clearInterval(timer);
  });
</script>

{#snippet button(text: string, onclick: () => void, label?: string, isOff = false)}
  <button
    type="button"
    class={{ sign: text.length === 1 }}
    aria-label={label}
    aria-disabled={isOff}
    {onclick}
  >
    {text}
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class={["hud", { played: isPlayed }]}
  onpointerdown={focus}
  onmousedown={(event) => event.preventDefault()}
  onkeydown={passOn}
>
  {#if isPlayed}<Stick onsteer={(stick) => stage?.steer(stick)} />{/if}
  <div class="pills">
    {#if isFull && isPlayed}
      <div class="figures">
        <span role="timer" aria-label="Time">{clock}</span>
        <span>{moves} {moves === 1 ? "move" : "moves"}</span>
      </div>
    {/if}
    {#if isPlayed && locks?.count}
      <div class="level">
        {locks.news && "barred" in locks.news
          ? `Find key ${locks.news.barred}`
          : `Keys ${locks.held} of ${locks.count}`}
      </div>
    {/if}
    {#if levels > 1}
      <div class={isFirstPerson ? "level" : "pill"}>
        {#if !isFirstPerson}{@render button("‹", () => stage?.peek(-1), "Show the level below")}{/if}
        <span>Level {(status?.level ?? 0) + 1} of {levels}</span>
        {#if !isFirstPerson}{@render button("›", () => stage?.peek(1), "Show the level above")}{/if}
      </div>
    {/if}
    {#if levels > 1 && isPlayed}
      <div class="pill">
        {@render button("Up", () => stage?.climb(1), "Go up", !status?.stairs.up)}
        {@render button("Down", () => stage?.climb(-1), "Go down", !status?.stairs.down)}
      </div>
    {/if}
    {#if status?.isRunning}
      <div class="pill">{@render button(isPaused ? "Resume" : "Pause", () => (isPaused = !isPaused))}</div>
    {/if}
    {#if isFull && isPlayed && hasEnd}
      <div class="pill">{@render button("Hint", () => stage?.hint())}</div>
    {/if}
    {#if isFull && !isFirstPerson}
      <div class="pill">
        {@render button("−", () => stage?.zoom(1 / 1.5), "Zoom out")}
        {@render button("+", () => stage?.zoom(1.5), "Zoom in")}
      </div>
    {/if}
  </div>
</div>

<style>
  .hud {
    display: flex;
    align-items: center;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
    user-select: none;
  }
  .pills {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
  }
  .pills:has(*) {
    padding: 8px 12px 12px;
  }
  .figures {
    display: flex;
    flex: 1 0 124px;
    gap: 14px;
    padding-left: 6px;
  }
  .level {
    padding: 0 6px;
  }
  .pill {
    display: flex;
    align-items: center;
    border-radius: 18px;
    background: var(--maze-panel);
    box-shadow:
      0 0 0 1px color-mix(in srgb, var(--maze-text) 9%, transparent),
      0 2px 8px #0000001a;
  }
  button {
    height: 36px;
    padding: 0 13px;
    border: 0;
    border-radius: 18px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  .sign {
    width: 36px;
    padding: 0;
    font-size: 18px;
  }
  button[aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }
  @media (hover: hover) {
    button[aria-disabled="false"]:hover {
      background: color-mix(in srgb, var(--maze-text) 8%, var(--maze-panel));
    }
  }
  /* With the stick, the rest must fit in two rows on a phone. */
  @media (any-pointer: coarse) {
    .played .pills:has(*) {
      padding: 6px 8px;
    }
    .played .figures {
      flex-basis: 100px;
      gap: 8px;
      padding: 0;
    }
    .played button {
      height: 32px;
      padding: 0 10px;
    }
    .played .sign {
      width: 30px;
      padding: 0;
    }
    /* A low view has more width than height to spare for the stick. */
    @container maze (max-height: 420px) and (min-width: 480px) {
      .played {
        flex: 0 0 164px;
        flex-direction: column-reverse;
      }
      .played .pills {
        align-content: start;
        justify-content: center;
        gap: 4px;
      }
      .played .figures {
        justify-content: center;
      }
    }
  }
</style>
