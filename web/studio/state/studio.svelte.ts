// The settings, and the last maze that they gave.
import {
  generate,
  randomSeed,
  readMask,
  type Maze,
  type PictureKey,
  type Recipe,
  type Stats,
} from "hedgerow";
import { conflictsOf, type Conflicts } from "./conflicts.js";
import { fromLink, toLink, type Link } from "./link.js";
import { ownFilesRead } from "./own-files.svelte.js";
import {
  filled,
  FIRST,
  hasMask,
  PICTURE_KEYS,
  PICTURE_ROWS,
  toRecipe,
  withValue,
  WORD_FOR,
  type Pictures,
  type Settings,
  type Values,
} from "./settings.js";
import { recall, recallLarge, remember, rememberLarge } from "./storage.js";
import { Task } from "./task.svelte.js";

/** The design that is saved between visits. One from someone's link has a name of its own, and is not. */
export const OWN = "own";

export interface Made extends Link {
  maze: Maze;
  recipe: Recipe;
  settings: Settings;
  design: string;
}

function newSeed(): string {
  return String(randomSeed() % 1e6);
}

export class Studio {
  values = $state.raw<Values>(FIRST.values);
  pictures = $state.raw<Pictures>({});
  /** The picture that was read last, or is being read. */
  reading = $state<PictureKey>("mask");
  /** The seed while its field is blank. */
  drawnSeed = $state(newSeed());
  design = $state<string>();
  /** It stays while the next is made, or refused. What acts on a maze takes it from `ready` or `current`. */
  made = $state.raw<Made>();
  stats = $state.raw<Stats>();
  conflicts = $state.raw<Conflicts>({});
  linkError = $state.raw<Error>();
  readonly making = new Task();
  readonly masking = new Task();
  readonly #counting = new Task();
  readonly #probing = new Task();
  /** The columns that wait while a mask chooses its own. */
  #plainCols = "";

  /** The maze, unless the settings have since been refused. */
  get current(): Made | undefined {
    return this.making.error ? undefined : this.made;
  }

  get settings(): Settings {
    return { values: { ...this.values, seed: this.values.seed || this.drawnSeed }, pictures: this.pictures };
  }

  /** The maze of the settings as they are now, or why there is none. */
  async ready(): Promise<Made> {
    await this.masking.settled();
    await this.making.settled();
    if (!this.current) throw this.making.error ?? new Error("there is no maze yet");
    return this.current;
  }

  /** Takes the settings of a link if it is sound, or of the last visit. `design` is known if it was here before. */
  async open(link: string, design?: string): Promise<void> {
    const [saved, isOpen] = [recall("settings"), this.design !== undefined];
    if (isOpen && (design ? design === this.design : !link || link === this.made?.link)) return;
    // An entry in the history is as old as its last showing.
    if (isOpen && design === OWN) link = "";
    this.linkError = undefined;
    let settings = link ? await fromLink(link).catch((error) => this.#refuseLink(error)) : undefined;
    if (this.linkError && isOpen) return;
    design = !settings || !saved || link === saved ? OWN : (design ?? String(randomSeed()));
    if (!settings) [link, settings] = [saved ?? "", await fromLink(saved ?? "").catch(() => FIRST)];
    // A link holds a small copy of its picture. The whole is here if the link was made here.
    const whole = hasMask(settings)
      ? await recallLarge<{ link: string; pictures: Pictures }>(this.#pictureName(design))
      : undefined;
    this.pictures = (whole?.link === link && whole.pictures) || settings.pictures;
    this.values = Object.assign(
      { ...settings.values },
      ...PICTURE_KEYS.map((key) => this.pictures[key]?.values),
    );
    [this.design, this.#plainCols] = [design, ""];
    this.masking.cancel();
    void this.#findConflicts();
    void this.making.run((signal) => this.#make(signal, !saved && settings !== FIRST));
  }

  /** Makes a shared maze the saved design. */
  adopt(): void {
    this.design = OWN;
    this.#change({});
  }

  set(key: string, value: string): void {
    if (key === "seed" && !value) this.drawnSeed = newSeed();
    // An outline and a word each give the shape, so the later takes the place of the other.
    const rival = value ? { outline: "word", word: "outline" }[key] : undefined;
    const values = { ...withValue(this.values, key, value), ...(rival && { [rival]: "" }) };
    const files = PICTURE_KEYS.flatMap((key): [PictureKey, Blob][] => {
      const file = this.pictures[key]?.file;
      return file ? [[key, file]] : [];
    });
    this.masking.error = undefined;
    if (files.length && PICTURE_ROWS.some((row) => row.key === key)) void this.#read(files, values);
    else this.#change({ values });
  }

  shuffle(): void {
    this.set("seed", newSeed());
  }

  setPicture(key: PictureKey, file: File | undefined): void {
    this.masking.cancel();
    if (file)
      void this.#read([[key, file]], this.values, {
        [WORD_FOR[key]]: "",
        ...(key === "mask" && { outline: "" }),
      });
    else this.#change({ pictures: { ...this.pictures, [key]: undefined } });
  }

  /** Goes back to the last settings that gave a maze. */
  undo(): void {
    if (!this.made) return;
    ({ values: this.values, pictures: this.pictures } = this.made.settings);
    this.design = this.made.design;
    this.making.cancel();
    void this.#findConflicts();
  }

  cancel(): void {
    this.making.cancel("Cancelled, so these settings have no maze yet.");
  }

  /** The settings change only if the pictures can be read in this way. */
  #read(files: [PictureKey, Blob][], asked: Values, more: Values = {}): Promise<void> {
    return this.masking.run(async (signal) => {
      const values = Object.fromEntries(PICTURE_ROWS.map(({ key }) => [key, asked[key] ?? ""]));
      const read: Pictures = {};
      for (const [key, file] of files) {
        this.reading = key;
        read[key] = { ...(await readMask(file, { ...filled(values, PICTURE_ROWS), signal })), file, values };
      }
      this.#change({
        pictures: { ...this.pictures, ...read },
        values: { ...this.values, ...values, ...more },
      });
    });
  }

  #refuseLink({ message }: Error): undefined {
    this.linkError = new Error(`This link is damaged: ${message}. Your own settings are unchanged.`);
  }

  #pictureName(design = this.design): string {
    return design === OWN ? "picture" : "shared-picture";
  }

  #change(change: Partial<Settings>): void {
    const hadMask = hasMask(this);
    Object.assign(this, change);
    if (hasMask(this) && !hadMask) {
      [this.#plainCols, this.values] = [this.values.cols ?? "", { ...this.values, cols: "" }];
    } else if (hadMask && !hasMask(this) && !this.values.cols) {
      this.values = { ...this.values, cols: this.#plainCols };
    }
    void this.#findConflicts();
    void this.making.runSoon((signal) => this.#make(signal, true));
  }

  async #findConflicts(): Promise<void> {
    const { settings } = this;
    await this.#probing.run(async (signal) => {
      const conflicts = await conflictsOf(settings);
      if (!signal.aborted) this.conflicts = conflicts;
    });
  }

  async #make(signal: AbortSignal, isWorthSaving: boolean): Promise<void> {
    const [{ settings }, design] = [this, this.design!];
    await ownFilesRead;
    const recipe = toRecipe(settings);
    const maze = await generate(recipe, { signal });
    const link = await toLink(settings, signal);
    if (signal.aborted) return maze.free();
    const last = this.made;
    [this.made, this.stats] = [{ ...link, maze, recipe, settings, design }, undefined];
    setTimeout(() => last?.maze.free());
    void this.#counting.run(async (signal) => void (this.stats = await maze.stats({ signal })));
    if (!isWorthSaving) return;
    if (design === OWN) remember("settings", link.link);
    await rememberLarge(this.#pictureName(design), { link: link.link, pictures: settings.pictures });
  }
}
