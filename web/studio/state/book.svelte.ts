// The book that is being written, and the pages that it last gave.
import { bookFrom, HedgerowError, type Volume } from "hedgerow";
import { FIRST_DRAFT, toManuscript, type Bundle, type Draft, type Lists, type Part } from "./draft.js";
import { recallLarge, rememberLarge } from "./storage.js";
import { Task } from "./task.svelte.js";

/** A whole book takes longer than a maze, so it waits for a longer pause in the typing. */
const SETTLE_MS = 350;

/** Where an error lies: `section` counts from zero. */
export interface Fault {
  part: Part;
  section?: number;
  key?: string;
}

export class BookEditor {
  /** Undefined until the last visit's has been sought. */
  bundle = $state.raw<Bundle>();
  /** It stays while the next is made, or refused. */
  volume = $state.raw<Volume>();
  /** What there was before a section was removed or another book opened. */
  before = $state.raw<Bundle>();
  readonly making = new Task();

  get draft(): Draft {
    return this.bundle?.draft ?? FIRST_DRAFT;
  }

  /** The library names the table in an error's first phrase. */
  get fault(): Fault | undefined {
    const { error } = this.making;
    if (!(error instanceof HedgerowError)) return undefined;
    const [, part = "book", number] = /^(section|cover|words) ?(\d*): /.exec(error.message) ?? [];
    return { part: part as Part, section: number ? Number(number) - 1 : undefined, key: error.option };
  }

  async start(): Promise<void> {
    if (!this.bundle) this.#take((await recallLarge<Bundle>("book")) ?? { draft: FIRST_DRAFT, files: {} });
    else if (!this.volume) this.#make();
  }

  /** The book as it is now written, or why there is none. */
  async ready(): Promise<Volume> {
    await this.making.settled();
    if (this.making.error || !this.volume) throw this.making.error ?? new Error("there is no book yet");
    return this.volume;
  }

  /** With no values, the key is left out. */
  set(part: Part, section: number, key: string, values: string[] | undefined): void {
    const changed = (lists: Lists): Lists => {
      const entries = Object.entries({ ...lists, [key]: values });
      return Object.fromEntries(entries.filter(([, values]) => values)) as Lists;
    };
    const { sections } = this.draft;
    if (part === "section") this.setSections(sections.with(section, changed(sections[section])));
    else this.#change({ [part]: changed(this.draft[part]) });
  }

  setSections(sections: Lists[]): void {
    const before = sections.length < this.draft.sections.length ? this.bundle : undefined;
    this.#change({ sections });
    this.before = before;
  }

  addFiles(files: Bundle["files"]): void {
    this.#take({ ...this.bundle!, files: { ...this.bundle!.files, ...files } });
  }

  open(bundle: Bundle): void {
    this.before = this.bundle;
    this.#take(bundle);
  }

  undo(): void {
    if (this.before) this.#take(this.before);
    this.before = undefined;
  }

  #change(change: Partial<Draft>): void {
    this.before = undefined;
    this.#take({ draft: { ...this.draft, ...change }, files: this.bundle!.files });
  }

  #take(bundle: Bundle): void {
    this.bundle = bundle;
    void rememberLarge("book", bundle);
    this.#make();
  }

  #make(): void {
    const { draft, files } = this.bundle!;
    const manuscript = toManuscript(draft);
    const work = async (signal: AbortSignal): Promise<void> => {
      const volume = await bookFrom(manuscript, { files, cover: !!manuscript.book?.title, signal });
      if (!signal.aborted) this.volume = volume;
    };
    void this.making.runSoon(work, this.volume && SETTLE_MS);
  }
}
