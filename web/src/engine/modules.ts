// The WebAssembly modules, each fetched and compiled when it is first needed.
//
// `core` generates, solves and builds meshes, and is built for size. `full` is the same built for
// speed, with most writers. `print` has PDF and the fonts, and `read` the readers.
//
// They ship deflated inside JavaScript files, which every bundler, server and runtime already
// handles: nobody has to configure a path to a .wasm file.
import type { ModuleName } from "./instances.js";

const SOURCES: Record<ModuleName, () => Promise<{ default: string }>> = {
  core: () => import("../generated/core.bytes.js"),
  full: () => import("../generated/full.bytes.js"),
  print: () => import("../generated/print.bytes.js"),
  read: () => import("../generated/read.bytes.js"),
};

const compiled = new Map<ModuleName, Promise<WebAssembly.Module>>();

/** The modules that have arrived, which take no waiting. */
export const ready = new Map<ModuleName, WebAssembly.Module>();

async function fetchAndCompile(name: ModuleName): Promise<WebAssembly.Module> {
  const source = await SOURCES[name]().catch((cause) => {
    throw new Error(`${name}.bytes.js did not load; it must be beside Hedgerow's script`, { cause });
  });
  const text = atob(source.default);
  const deflated = new Uint8Array(text.length).map((_, nth) => text.charCodeAt(nth));
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

export function compile(name: ModuleName): Promise<WebAssembly.Module> {
  let module = compiled.get(name);
  if (!module) {
    compiled.set(name, (module = fetchAndCompile(name)));
    module.then(
      (arrived) => ready.set(name, arrived),
      () => compiled.delete(name),
    );
  }
  return module;
}
