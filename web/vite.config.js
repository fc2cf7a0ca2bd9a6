import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

// The studio imports the built package by its own name, as any other site does.
export default defineConfig({
  root: "studio",
  base: "./",
  plugins: [svelte({ configFile: false })],
  server: { host: "127.0.0.1", fs: { allow: ["..", "../../examples"] } },
  preview: { host: "127.0.0.1" },
  build: { outDir: "../site", emptyOutDir: true, chunkSizeWarningLimit: 2000 },
});
