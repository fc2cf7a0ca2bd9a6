// The fonts and pictures that were chosen in this browser. A setting holds only a file's name.
import type { OptionRow } from "hedgerow";
import { recallLarge, rememberLarge } from "./storage.js";

const MOST_FILES = 12;

let files = $state.raw<[name: string, file: Blob][]>([]);

export const ownFilesRead = recallLarge<typeof files>("own-files").then((kept) => {
  files = [...files, ...(kept ?? [])];
});

export function keepFile(file: File): void {
  const others = files.filter(([name]) => name !== file.name);
  files = [[file.name, file] as [string, Blob], ...others].slice(0, MOST_FILES);
  void rememberLarge("own-files", files);
}

export function takesFile({ kind }: OptionRow): boolean {
  return kind === "image" || kind === "font";
}

export function ownFile(name: string): Blob | undefined {
  return files.find(([known]) => known === name)?.[1];
}

/** The values with files in place of their names. A name that is neither here nor built in is left out. */
export function withOwnFiles(values: Record<string, string>, rows: OptionRow[]): Record<string, unknown> {
  const found = rows
    .filter((row) => takesFile(row) && values[row.key])
    .map(({ key, choices }) => {
      const name = values[key];
      return [key, choices.find((choice) => choice.name === name)?.name ?? ownFile(name)];
    });
  return { ...values, ...Object.fromEntries(found) };
}
