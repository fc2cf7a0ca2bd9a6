import { execSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { preview } from "vite";
import { fromTop, scratch } from "../support.js";

/**
 * Fails any test whose page logs an error, asks another host for anything, or starts WebAssembly without waiting,
 * which Chromium would refuse for the large module of `make studio`.
 */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        faults.push(`fetched ${request.url()}`);
    });
    await page.addInitScript(() => {
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct: () => console.error("WebAssembly was started without waiting"),
      });
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Serves a folder of plain files on a subpath. */
export async function serve(folder, base) {
  const server = await preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    base,
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** The keys that walk a path of positions on squares. */
export function keysAlong(path) {
  return path.slice(1).map((to, nth) => {
    const [right, down, up] = to.map((coordinate, axis) => coordinate - path[nth][axis]).reverse();
    if (up) return up > 0 ? "PageUp" : "PageDown";
    return down ? (down > 0 ? "ArrowDown" : "ArrowUp") : right > 0 ? "ArrowRight" : "ArrowLeft";
  });
}

export function withoutWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
}

/** Counts, from outside the package, what a page draws and holds. Returns a function that reads the counts. */
export async function watchResources(page) {
  await page.addInitScript(() => {
    const seen = (window.seen = {
      draws: 0,
      mostDraws: 0,
      frames: 0,
      buffers: 0,
      memories: [],
      contexts: new Set(),
    });
    const gl = WebGL2RenderingContext.prototype;
    const before = (name, note) => {
      const original = gl[name];
      gl[name] = function (...args) {
        note(this);
        return original.apply(this, args);
      };
    };
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      before(name, () => {
        if (!seen.draws++) queueMicrotask(() => ([seen.draws, seen.frames] = [0, seen.frames + 1]));
        seen.mostDraws = Math.max(seen.mostDraws, seen.draws);
      });
    }
    before("createBuffer", (context) => seen.contexts.add(context) && seen.buffers++);
    before("deleteBuffer", () => seen.buffers--);
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      seen.memories.push(new WeakRef(instance.exports.memory));
      return instance;
    };
  });
  return async () => {
    await page.requestGC();
    return page.evaluate(() => {
      const { mostDraws, frames, buffers, memories, contexts } = window.seen;
      return {
        mostDraws,
        frames,
        buffers,
        contexts: [...contexts].filter((context) => !context.isContextLost()).length,
        wasmBytes: memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0),
      };
    });
  };
}

export const drawn = (within, view) =>
  expect(within.locator(".hedgerow-maze")).toHaveAttribute("data-view", view);

export const PHONE = { viewport: { width: 380, height: 700 }, hasTouch: true, isMobile: true };

/** A copy of one of the tests' projects outside the checkout, with the packed tarball installed. */
export function install(name) {
  const folder = scratch();
  cpSync(fromTop(`web/tests/${name}`), folder, { recursive: true });
  const run = (command) => String(execSync(command, { cwd: folder, stdio: "pipe" })).trim();
  run(
    `npm install --include=dev --no-audit --no-fund --prefer-offline ./${run(`npm pack --silent "${fromTop("web")}"`)}`,
  );
  return { folder, run };
}

/** Serves a page with this body, and the element's one script with no file beside it but `others`. */
export function servePlainPage(body = "", others = []) {
  const folder = scratch();
  for (const name of ["hedgerow.js", ...others]) cpSync(fromTop(`web/script/${name}`), join(folder, name));
  const head = '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
  const script = '<script type="module" src="hedgerow.js"></script>';
  writeFileSync(join(folder, "index.html"), `<!doctype html>${head}${script}<body style="margin:0">${body}`);
  return serve(folder, "/plain/");
}

/** Puts HTML on that page. `window.events` then lists what its maze dispatches. */
export async function show(page, site, html) {
  await page.goto(site.url);
  await page.evaluate((html) => {
    window.events = [];
    for (const type of ["ready", "enter", "finish", "error"])
      addEventListener(
        type,
        ({ detail }) => window.events.push({ type, ...detail, message: detail.message }),
        true,
      );
    document.body.innerHTML = html;
  }, html);
  await expect(page.locator(".hedgerow-maze")).toHaveAttribute("aria-busy", "false");
}

export const eventsOf = (page, type) =>
  page.evaluate((type) => window.events.filter((event) => event.type === type), type);

/** Each release is sent with its press. On a busy machine it would come so late that the key repeats. */
export async function press(page, keys) {
  for (const key of keys) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
}

export function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The box round the pixels of a screenshot that are near a colour, and their count. */
export async function findColour(locator, colour, tolerance = 40) {
  const [png, corner] = [await locator.screenshot({ scale: "css" }), await locator.boundingBox()];
  return locator.page().evaluate(
    async ([png, corner, colour, tolerance]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let [count, left, top, right, bottom] = [0, Infinity, Infinity, 0, 0];
      for (let at = 0; at < data.length / 4; at++) {
        if (colour.some((part, nth) => Math.abs(part - data[4 * at + nth]) > tolerance)) continue;
        const [x, y] = [at % image.width, Math.floor(at / image.width)];
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
        count++;
      }
      return { count, x: corner.x + left, y: corner.y + top, width: right - left, height: bottom - top };
    },
    [png.toString("base64"), corner, colour, tolerance],
  );
}
