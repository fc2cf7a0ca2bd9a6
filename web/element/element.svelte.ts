import type { KeyHelp, Progress } from "hedgerow/svelte";
import { mount, unmount } from "svelte";
import Host from "./Host.svelte";
import { CONVERSIONS, PROPERTIES } from "./options.js";

export class HedgerowMaze extends HTMLElement {
  static readonly observedAttributes = [...PROPERTIES.keys()];

  static {
    for (const key of PROPERTIES.values()) {
      Object.defineProperty(this.prototype, key, {
        get(this: HedgerowMaze) {
          return this.#options[key];
        },
        set(this: HedgerowMaze, value: unknown) {
          this.#options = { ...this.#options, [key]: value == null ? undefined : CONVERSIONS[key](value) };
        },
      });
    }
  }

  #options = $state.raw<Record<string, unknown>>({});
  #host: ReturnType<typeof Host> | undefined;
  // The links stay the page's own elements, so its router and its styles still reach them.
  readonly #shadow = this.attachShadow({ mode: "open", slotAssignment: "manual" });

  connectedCallback(): void {
    // A property that was set before this script ran hides the accessor.
    for (const key of [...PROPERTIES.values()].filter((key) => Object.hasOwn(this, key))) {
      const value = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
    this.#host ??= mount(Host, {
      target: this.#shadow,
      props: { element: this, options: () => this.#options },
    });
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its game.
    queueMicrotask(() => {
      if (this.isConnected || !this.#host) return;
      void unmount(this.#host);
      this.#host = undefined;
    });
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    const key = PROPERTIES.get(name)!;
    if (!Object.hasOwn(this, key)) Reflect.set(this, key, value);
  }

  restart(): void {
    this.#host?.maze()?.restart();
  }

  hint(): void {
    this.#host?.maze()?.hint();
  }

  override focus(): void {
    this.#host?.maze()?.focus();
  }

  progress(): Progress | undefined {
    return this.#host?.maze()?.progress();
  }

  keyHelp(): KeyHelp[] {
    return this.#host?.maze()?.keyHelp() ?? [];
  }
}
