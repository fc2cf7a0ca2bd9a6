import { formats, HedgerowError, options, type OptionRow } from "hedgerow";

/** A reader's remedy says what to pass. */
const PASS = /\bpass $/;
/** A value in capitals, such as ROW,COL, stands for the user's own. */
const PLACEHOLDER = /^[A-Z,]{2,}$/;

export function rowOf(rows: OptionRow[], key: string): OptionRow {
  return rows.find((row) => row.key === key)!;
}

function labelOf(key: string, value: string): string {
  if (key === "format") return formats.find(({ name }) => name === value)?.label ?? "the format";
  const row = Object.values(options)
    .flat()
    .find((row) => row.key === key);
  const choice = row?.choices.find(({ name }) => name === value);
  return choice ? `“${choice.label}”` : (row?.label ?? key);
}

/** An error's message, with each option named as its control is. */
export function wordsOf(error: Error): string {
  if (!(error instanceof HedgerowError)) return error.message;
  let isRemedy = false;
  const worded = error.phrases.map((part) => {
    if (typeof part === "string") {
      isRemedy ||= PASS.test(part);
      return part.replace(PASS, "set ");
    }
    if (!isRemedy) return labelOf(part.option, part.value);
    return (
      labelOf(part.option, "") + (!part.value || PLACEHOLDER.test(part.value) ? "" : ` to “${part.value}”`)
    );
  });
  return worded.join("");
}

/** Only the cause: a control that is disabled needs no remedy. The library parts the two with a phrase of its own. */
export function causeOf({ phrases }: HedgerowError, renamed: Record<string, string> = {}): string {
  const cause = phrases.includes("; ") ? phrases.slice(0, phrases.indexOf("; ")) : phrases;
  return cause
    .map((part) =>
      typeof part === "string" ? part : labelOf(renamed[part.option] ?? part.option, part.value),
    )
    .join("");
}

/** The values that an error's remedy offers for an option. */
export function offersOf(error: Error | undefined, key: string): string[] {
  const phrases = error instanceof HedgerowError ? error.phrases : [];
  const remedy = phrases.findIndex((part) => typeof part === "string" && PASS.test(part));
  return phrases
    .slice(remedy < 0 ? phrases.length : remedy)
    .flatMap((part) => (typeof part !== "string" && part.option === key ? [part.value] : []))
    .filter((value) => value && !PLACEHOLDER.test(value));
}

/** The key of the option that an error is about. */
export function faultOf(error: Error | undefined): string | undefined {
  return error instanceof HedgerowError ? error.option : undefined;
}

export function count(number: number | null | undefined): string {
  return number?.toLocaleString("en") ?? "–";
}

export function list(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
