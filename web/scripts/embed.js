// Turns a bound module into the package's generated sources, under each name: `embed.js FOLDER/MODULE NAME...`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";

const [bound, ...names] = process.argv.slice(2);
const generated = new URL("../src/generated/", import.meta.url);
const write = (ending, text) =>
  names.forEach((name) => writeFileSync(new URL(name + ending, generated), text));
mkdirSync(generated, { recursive: true });

// wasm-bindgen's script makes one instance for good. Inside a function it makes as many as are wanted.
write(
  ".js",
  `// @ts-nocheck
import { LateRegistry as FinalizationRegistry } from "../engine/registry.js";
import { HedgerowError } from "../error.js";
export default function bind() {
const document = undefined;
${readFileSync(`${bound}.js`, "utf8")}
return wasm_bindgen;
}
`,
);

const [namespace] = readFileSync(`${bound}.d.ts`, "utf8").match(/^declare namespace wasm_bindgen \{.*?^\}/ms);
write(
  ".d.ts",
  `export ${namespace.replace("wasm_bindgen", "Api").replaceAll("[Symbol.dispose](): void;", "")}
export default function bind(): typeof Api & {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(source: { module: WebAssembly.Module }): unknown;
};
`,
);

// Zopfli is slow, and saves a twentieth: worth it for the module that every page loads.
const THOROUGH = { numiterations: 3, blocksplittingmax: 0 };
const module = readFileSync(`${bound}_bg.wasm`);
const gzipped =
  basename(bound) === "core"
    ? await zopfli.gzipAsync(module, THOROUGH)
    : gzipSync(module, { level: basename(bound) === "draft" ? 1 : 9 });
write(".bytes.js", `export default "${Buffer.from(gzipped).toString("base64")}";\n`);
write(".bytes.d.ts", "declare const base64: string;\nexport default base64;\n");
