import type { ErrorKind } from "./tables.js";

/** A piece of a message: words, or an option by its key, with the value to give it or "". */
export type Phrase = string | { option: string; value: string };

/** @internal An option's name in the tables, as JavaScript spells it. */
export function toKey(name: string): string {
  return name.includes("_") ? name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) : name;
}

/** Why Hedgerow refused. `phrases` is the message in pieces, so that a form can name its own controls. */
export class HedgerowError extends Error {
  /** The key of the option at fault, such as `wallWidth`. */
  readonly option: string | undefined;
  readonly phrases: Phrase[];

  /** @internal Each phrase is two strings: an option and its value, or nothing and words. */
  constructor(
    readonly kind: ErrorKind,
    option: string | undefined,
    readonly pairs: string[],
  ) {
    super();
    this.option = option && toKey(option);
    this.phrases = pairs.flatMap((name, nth): Phrase[] => {
      if (nth % 2) return [];
      return [name ? { option: toKey(name), value: pairs[nth + 1] } : pairs[nth + 1]];
    });
    this.message = this.worded((key, value) => (value ? `${key}: ${JSON.stringify(value)}` : key));
  }

  /** The message, with each option as `word` gives it. */
  worded(word: (option: string, value: string) => string): string {
    return this.phrases
      .map((part) => (typeof part === "string" ? part : word(part.option, part.value)))
      .join("");
  }
}
