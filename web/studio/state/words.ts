import { formats, HedgerowError, options, type OptionRow } from "hedgerow";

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
  return error instanceof HedgerowError ? error.worded(labelOf) : error.message;
}

/** Only the cause: a control that is disabled needs no remedy. The library parts the two with a phrase of its own. */
export function causeOf({ phrases }: HedgerowError): string {
  const cause = phrases.includes("; ") ? phrases.slice(0, phrases.indexOf("; ")) : phrases;
  return cause.map((part) => (typeof part === "string" ? part : labelOf(part.option, part.value))).join("");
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
