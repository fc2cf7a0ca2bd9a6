// A link holds the settings after its `#`, so they never reach a server.
import { recipeOf, shrinkMask, type Mask, type PictureKey } from "hedgerow";
import { given, isOption, PICTURE_KEYS, toRecipe, type Settings } from "./settings.js";

/** A mask of 2^31 pixels, the most that there can be. */
const MOST_MASK_BYTES = 2 ** 28 + 8;
/** Chat and mail programs cut a link at about 2,000 characters. This leaves room for the site's address. */
const MOST_CHARACTERS = 1800;
/** The widths or heights to try for a picture that does not fit whole. */
const SIDES = [512, 384, 256, 192, 160, 128, 96, 80, 64, 32];

export interface Link {
  link: string;
  /** False if the picture had to lose detail that the maze has. */
  isExact: boolean;
}

/** It comes first, so that a link which has lost its end still has it. */
async function checkOf(parameters: URLSearchParams): Promise<string> {
  // The end of a gzip stream is its content's CRC-32, and then its length.
  const gzip = await pipe(new TextEncoder().encode(String(parameters)), new CompressionStream("gzip"));
  return new DataView(gzip.buffer).getUint32(gzip.length - 8).toString(36);
}

async function pipe(bytes: Uint8Array, through: CompressionStream): Promise<Uint8Array> {
  let length = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      if ((length += chunk.length) > MOST_MASK_BYTES) throw new Error("too large");
      stream.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(through).pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function write(settings: Settings, masks: [PictureKey, Mask][]): Promise<string> {
  const parameters = new URLSearchParams(given(settings.values));
  for (const [key, mask] of masks) {
    const deflated = await pipe(mask.bytes, new CompressionStream("deflate"));
    const base64 = btoa(Array.from(deflated, (byte) => String.fromCharCode(byte)).join(""));
    parameters.set(key, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  }
  return `check=${await checkOf(parameters)}&${parameters}`;
}

/** With the largest copy of the picture that fits, or a smaller one if that gives the same cells and it does not. */
export async function toLink(settings: Settings, signal: AbortSignal): Promise<Link> {
  const recipe = toRecipe(settings);
  const keys = PICTURE_KEYS.filter((key) => recipe[key]);
  const whole = await write(
    settings,
    keys.map((key) => [key, recipe[key] as Mask]),
  );
  if (!keys.length || whole.length <= MOST_CHARACTERS) return { link: whole, isExact: true };
  const fitting: Link[] = [];
  for (const side of SIDES) {
    const small = await Promise.all(keys.map((of) => shrinkMask(recipe, side, { signal, of })));
    const link = await write(
      settings,
      keys.map((key, nth) => [key, small[nth].mask]),
    );
    const isExact = small.every((copy) => copy.isExact);
    if (link.length > MOST_CHARACTERS) continue;
    if (isExact) return { link, isExact };
    fitting.push({ link, isExact });
  }
  return fitting[0] ?? { link: whole, isExact: true };
}

/** Reads what `toLink` writes, the same written by hand with no check, or a maze id. */
export async function fromLink(link: string): Promise<Settings> {
  if (!link.includes("="))
    return { values: (await recipeOf(link)) as object as Settings["values"], pictures: {} };
  const parameters = new URLSearchParams(link);
  const check = parameters.get("check");
  parameters.delete("check");
  if (check !== null && check !== (await checkOf(parameters)))
    throw new Error("part of it is missing or changed");
  if (!parameters.has("rows")) throw new Error("it gives no rows");

  const settings: Settings = { values: {}, pictures: {} };
  for (const [name, value] of parameters) {
    const key = PICTURE_KEYS.find((key) => key === name);
    if (key) settings.pictures[key] = { bytes: await inflateMask(value) };
    else if (isOption(name)) settings.values[name] = value;
    else throw new Error(`"${name.slice(0, 60)}" is not an option`);
  }
  return settings;
}

async function inflateMask(text: string): Promise<Uint8Array> {
  try {
    const deflated = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(deflated, (letter) => letter.charCodeAt(0));
    return await pipe(bytes, new DecompressionStream("deflate"));
  } catch (cause) {
    throw new Error("its picture cannot be read", { cause });
  }
}
