// Builds <hedgerow-maze> twice: for the package, and as a script that needs no bundler.
import { copyFileSync, rmSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { build as bundle } from "rolldown";
import { build } from "vite";

const SCRIPT = "script";
/** The modules that a first maze does not need stay in files of their own. */
const LATER = ["full.bytes.js", "print.bytes.js", "read.bytes.js"];

// Svelte is compiled in. The rest of the package stays outside, to be shared with `hedgerow`.
const isShared = (id) => id.startsWith(resolve("dist")) && !id.startsWith(resolve("dist/svelte"));
await build({
  configFile: false,
  logLevel: "warn",
  plugins: [svelte({ configFile: false, emitCss: false })],
  build: {
    outDir: "dist/element",
    emptyOutDir: false,
    lib: { entry: "element/index.ts", formats: ["es"], fileName: "index" },
    rolldownOptions: {
      external: (id, _, isResolved) => isResolved && isShared(id),
      makeAbsoluteExternalsRelative: false,
      output: { paths: (id) => relative("dist/element", id) },
    },
  },
});

rmSync(SCRIPT, { recursive: true, force: true });
await bundle({
  input: "dist/element/index.js",
  external: (id) => LATER.includes(basename(id)),
  makeAbsoluteExternalsRelative: false,
  output: {
    file: `${SCRIPT}/hedgerow.js`,
    codeSplitting: false,
    minify: true,
    paths: (id) => `./${basename(id)}`,
  },
});
for (const name of LATER) copyFileSync(`dist/generated/${name}`, `${SCRIPT}/${name}`);
