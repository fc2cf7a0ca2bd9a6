// The file in the Solve view, how to read it, and its answer.
import { options, solveFile, type Position, type Solution } from "hedgerow";
import { kept } from "./kept.svelte.js";
import { svgToPng, toPicture, type Picture } from "./pictures.js";
import { filled, type Values } from "./settings.js";
import { recallLarge, rememberLarge } from "./storage.js";
import { Task } from "./task.svelte.js";
import { faultOf } from "./words.js";

export const READING_ROWS = [...options.reading, ...options.solving];
const TYPED = "your text";
const MOST_BYTES_SHOWN = 2 ** 16;

export type End = "start" | "end";

interface Input {
  file: File;
  /** What was typed or pasted, if that is what the file holds. */
  text?: string;
}

/** An edit keeps most of the text, and adds lines, removes lines, or changes one. Anything else is another maze. */
function isEdit(before: string | undefined, after: string | undefined): boolean {
  if (before === undefined || after === undefined) return false;
  const shorter = before.length < after.length ? before : after;
  let [head, tail] = [0, 0];
  while (head < shorter.length && before[head] === after[head]) head++;
  while (head + tail < shorter.length && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return head + tail >= before.length / 2 && !shorter.slice(head, shorter.length - tail).includes("\n");
}

/** What a small file holds, if that is text. */
async function textOf(file: File): Promise<string | undefined> {
  const text = file.size > MOST_BYTES_SHOWN ? "" : await file.text();
  return text && !/[\0\ufffd]/.test(text) ? text.replace(/\r\n?/g, "\n") : undefined;
}

/** The end that an error is about. */
export function endOf(error: Error | undefined): End | undefined {
  const fault = faultOf(error);
  return fault === "start" || fault === "end" ? fault : undefined;
}

class Solving {
  input = $state.raw<Input>();
  /** Only ever the answer for this file, read in this way. */
  answer = $state.raw<Solution>();
  /** The file, if it is a picture. It is shown before it is solved, and if it cannot be. */
  picture = $state.raw<Picture>();
  /** What was typed, or the text of a file that was refused, so that it can be seen and corrected. */
  text = $state<string>();
  readonly form = kept<{ values: Values }>("solve", { values: {} });
  readonly task = new Task();
  #isRestored = false;

  /** Carries on from the last visit. */
  async restore(): Promise<void> {
    if (this.#isRestored) return;
    this.#isRestored = true;
    const input = await recallLarge<Input>("solve");
    if (input && !this.input) await this.#open(input);
  }

  take(input: Input | undefined): void {
    if (!isEdit(this.text, input?.text)) this.form.values = {};
    this.#keep(input);
  }

  takeText(text: string): void {
    this.take(text ? { file: new File([text], TYPED), text } : undefined);
  }

  set(key: string, value: string): void {
    this.form.values[key] = value;
    this.#solve();
  }

  /** Where an end is: as it was given, or as it was found. */
  positionOf(end: End): Position | undefined {
    const given = this.form.values[end]?.split(",").map(Number);
    return this.answer?.[end] ?? (given?.length === 2 && given.every(Number.isFinite) ? given : undefined);
  }

  /** Moves one end, and holds the other where it is. */
  move(end: End, to: Position): void {
    const other = end === "start" ? "end" : "start";
    if (this.answer) this.form.values[other] = String(this.answer[other]);
    this.set(end, String(to));
  }

  #keep(input: Input | undefined): void {
    void rememberLarge("solve", input);
    void this.#open(input);
  }

  async #open(input: Input | undefined): Promise<void> {
    this.input = input;
    this.text = input?.text;
    this.#show(undefined);
    this.#solve();
    const picture = input && input.text === undefined ? await toPicture(input.file) : undefined;
    if (picture && this.input === input) this.#show(picture);
  }

  #show(picture: Picture | undefined): void {
    if (this.picture) URL.revokeObjectURL(this.picture.src);
    this.picture = picture;
  }

  #solve(): void {
    const [last, file] = [this.answer?.maze, this.input?.file];
    this.answer = undefined;
    if (this.picture?.isDrawn) this.#show(undefined);
    setTimeout(() => last?.free());
    this.task.cancel();
    if (!file) return;
    void this.task.runSoon(async (signal) => {
      const values = filled(this.form.values, READING_ROWS);
      const answer = await solveFile(file, { ...values, signal }).catch(async (error) => {
        // The solver chooses an SVG's pixels, so its ends can be clicked only on a copy that has its own.
        const needsClicks = !this.picture && !values.start && !values.end && endOf(error);
        const copy = needsClicks && (await svgToPng(file));
        const text = this.text ?? (await textOf(file));
        if (signal.aborted) throw error;
        if (copy) this.#keep({ file: copy });
        else this.text = text;
        throw error;
      });
      // A kind of picture that browsers do not show is shown as the solver drew it.
      const drawn = answer.picture && !this.picture ? await toPicture(answer.picture) : undefined;
      if (signal.aborted) return answer.maze?.free();
      if (drawn && !this.picture) this.#show({ ...drawn, isDrawn: true });
      this.answer = answer;
    });
  }
}

export const solving = new Solving();
