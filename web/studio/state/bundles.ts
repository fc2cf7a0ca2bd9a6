// A book and its files, to and from the visitor's disk.
import { unzipSync, zipSync } from "fflate";
import { readBook, writeBook } from "hedgerow";
import type { Download } from "./downloads.js";
import { toDraft, toManuscript, valuesIn, type Bundle, type Draft } from "./draft.js";

const EXAMPLE_FILES = import.meta.glob<string>("../../../examples/**/*.{toml,ttf}", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** The folders of `examples/`. */
export const EXAMPLES = { children: "For children", adults: "For adults" };

const baseName = (path: string): string => path.split(/[/\\]/).at(-1)!;
const bytesOf = async (file: Blob): Promise<Download["bytes"]> => new Uint8Array(await file.arrayBuffer());

async function unzipped(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  const entries = Object.entries(unzipSync(await bytesOf(file)));
  return entries
    .filter(([path]) => !path.endsWith("/") && !baseName(path).startsWith("."))
    .map(([path, bytes]) => new File([bytes as BlobPart], path));
}

/** A browser gives files without their folders, so the last part of a name is enough. */
function filesFor(draft: Draft, files: File[]): Bundle["files"] {
  const find = (name: string): File | undefined =>
    files.find((file) => `/${file.name}`.endsWith(`/${name}`)) ??
    files.find((file) => baseName(file.name) === baseName(name));
  return Object.fromEntries(valuesIn(draft).flatMap((name) => (find(name) ? [[name, find(name)!]] : [])));
}

/** The book among these files or in their zip. With none, they are files that `current` names. */
export async function openBundle(chosen: File[], current: Bundle): Promise<Bundle> {
  const files = (await Promise.all(chosen.map(unzipped))).flat();
  const source = files.find(({ name }) => /\.toml$/i.test(name));
  if (source) {
    const draft = toDraft(await readBook(source));
    return { draft, files: filesFor(draft, files), text: await source.text() };
  }
  const named = filesFor(current.draft, files);
  if (!Object.keys(named).length)
    throw new Error("this is neither a book.toml, nor a zip with one, nor a file that this book names");
  return { ...current, files: { ...current.files, ...named } };
}

export async function openExample(folder: string, current: Bundle): Promise<Bundle> {
  const wanted = Object.entries(EXAMPLE_FILES).filter(([path]) => path.includes(`/examples/${folder}/`));
  const fetched = wanted.map(async ([path, url]) => new File([await (await fetch(url)).blob()], path));
  return openBundle(await Promise.all(fetched), current);
}

/** book.toml, in a zip with its files if it names any. */
export async function saveBundle({ draft, files, text }: Bundle): Promise<Download> {
  const bytes = new TextEncoder().encode(text ?? (await writeBook(toManuscript(draft))));
  const names = Object.keys(files).filter((name) => valuesIn(draft).includes(name));
  if (!names.length) return { name: "book.toml", bytes };
  const outside = names.find((name) => /^([/\\]|\w:)|\.\.[/\\]/.test(name));
  if (outside) return saveBundle(renamed({ draft, files }, outside));
  const entries = await Promise.all(names.map(async (name) => [name, await bytesOf(files[name])]));
  const zip = zipSync({ "book.toml": bytes, ...Object.fromEntries(entries) }, { level: 1 });
  return { name: "book.zip", bytes: zip as Download["bytes"] };
}

/** A zip holds nothing outside its own folder, so such a file moves in beside the book. */
function renamed({ draft, files }: Bundle, path: string): Bundle {
  let name = baseName(path).replaceAll(":", "-");
  while (name in files) name = `_${name}`;
  const copy = JSON.parse(JSON.stringify(draft), (_, value) => (value === path ? name : value));
  return { draft: copy, files: { ...files, [name]: files[path] } };
}
