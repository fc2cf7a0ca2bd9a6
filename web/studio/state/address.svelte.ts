// The address ends `#VIEW/SETTINGS`, and either may be left out. Each view that is opened is an entry in
// the browser's history. An entry names the design that it showed, so Back undoes no edit.
import { OWN, type Studio } from "./studio.svelte.js";

export const TABS = {
  design: "Design",
  watch: "Watch",
  play: "Play",
  download: "Download",
  book: "Book",
  solve: "Solve",
};
export type Tab = keyof typeof TABS;

function parse(): { tab: Tab; link: string } {
  const [first, ...rest] = location.hash.slice(1).split("/");
  return Object.hasOwn(TABS, first)
    ? { tab: first as Tab, link: rest.join("/") }
    : { tab: "design", link: location.hash.slice(1) };
}

export class Address {
  tab = $state<Tab>("design");
  #isFollowing = $state(false);

  constructor(readonly studio: Studio) {
    void this.follow();
    $effect(() => {
      if (!this.#isFollowing) history.replaceState(...this.#entry());
    });
  }

  /** Shows what the address and its entry say. */
  async follow(): Promise<void> {
    const { tab, link } = parse();
    [this.tab, this.#isFollowing] = [tab, true];
    await this.studio.open(link, history.state?.design);
    this.#isFollowing = false;
  }

  go(tab: Tab): void {
    if (tab === this.tab) return;
    this.tab = tab;
    history.pushState(...this.#entry());
    scrollTo(0, 0);
  }

  /** Leaves a shared maze for the visitor's own, by a step that Back undoes. */
  goHome(): Promise<void> {
    history.pushState({ design: OWN }, "", `#${this.tab}/`);
    return this.follow();
  }

  /** The address of the maze that the settings ask for, once that is made. */
  async toShare(): Promise<string> {
    const { link } = await this.studio.ready();
    return `${location.href.split("#")[0]}#${this.tab}/${link}`;
  }

  #entry(): Parameters<History["pushState"]> {
    const { design, made } = this.studio;
    const link = made && made.design === design ? made.link : parse().link;
    return [{ design }, "", `#${this.tab}/${link}`];
  }
}
