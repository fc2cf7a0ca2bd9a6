// The packed tarball, installed in a new SvelteKit project outside the checkout.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect } from "@playwright/test";
import { generate } from "hedgerow";
import { reproduce, vectors } from "../support.js";
import { drawn, install, keysAlong, press, serve, test, watchResources, withoutWebGl } from "./support.js";

const VITE = "node_modules/vite/bin/vite.js";
const RECIPE = { rows: 4, cols: 5, seed: "7" };

let project, site;
test.use({ viewport: { width: 400, height: 360 } });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  const { folder, run } = install("site");
  project = folder;
  run(`node ${VITE} build`);
  site = await serve(join(project, "build"), "/portfolio/");
});
test.afterAll(() => site?.close());

async function open(page, options, view = "3d") {
  await page.goto(site.url);
  await page.waitForFunction(() => window.show);
  if (options !== undefined) await page.evaluate((options) => window.show(options), options);
  if (view) await drawn(page, view);
}

/** Walks to the first spot and then to the end, and checks what the page hears. */
async function play(page) {
  const maze = await generate(RECIPE);
  const [spot] = maze.spots(1);
  const cells = [...maze.search({ to: spot }).path, ...maze.search({ from: spot }).path.slice(1)];
  const path = cells.map((cell) => maze.position(cell));
  await page.getByRole("application").focus();
  await press(page, keysAlong(path));
  await expect(page.locator("#finish")).toHaveText(String(cells.indexOf(maze.end)));
  await expect(page.locator("#visits")).toContainText(`${maze.position(spot)} Projects;`);
}

test("it plays under the dev server", async ({ page }) => {
  const server = spawn("node", [VITE, "dev", "--host", "127.0.0.1", "--port", "0"], { cwd: project });
  try {
    const url = await new Promise((resolve, reject) => {
      server.on("exit", () => reject(new Error("the dev server stopped")));
      server.stdout.on("data", (text) => {
        const found = stripVTControlCharacters(String(text)).match(/http:\S+/);
        if (found) resolve(found[0]);
      });
    });
    await page.goto(url);
    await drawn(page, "3d");
    await play(page);
  } finally {
    server.kill();
  }
});

test("it plays as a static build on a subpath, with its links rendered on the server", async ({ page }) => {
  expect(readFileSync(join(project, "build/index.html"), "utf8")).toMatch(/href="#projects"[^>]*>Projects</);
  await open(page);
  await play(page);
  await page.getByRole("link", { name: "<b>About</b>" }).click();
  await expect(page).toHaveURL(/#about$/);
});

test("without WebGL it plays in 2D, and its spots are plain links", async ({ page }) => {
  await withoutWebGl(page);
  await open(page, undefined, "2d");
  await expect(page.getByRole("link", { name: "Projects" }).locator("..")).toHaveCSS("position", "static");
  await play(page);
});

test("a long list of spots leaves room for the maze", async ({ page }) => {
  await withoutWebGl(page);
  await open(page, undefined, "2d");
  await page.evaluate(() => window.show({ rows: 20, spots: Array(60).fill({ label: "Here" }) }));
  await expect(page.getByRole("listitem")).toHaveCount(60);
  await drawn(page, "2d");
  expect((await page.getByRole("application").boundingBox()).height).toBeGreaterThan(80);
});

test("the shared vectors, in the browser", async ({ page }) => {
  await open(page, null, null);
  expect(await page.evaluate(`(${reproduce})(window.hedgerow, ${JSON.stringify(vectors)})`)).toEqual(vectors);
});

test("keys and the wheel are the page's until the maze has the focus", async ({ page }) => {
  await open(page, { ...RECIPE, flat: true }, "2d");
  await page.evaluate(() => {
    window.taken = [];
    for (const name of ["wheel", "keydown"])
      addEventListener(name, (event) => window.taken.push(event.defaultPrevented));
  });
  const isTaken = async () => {
    await page.evaluate(() => (window.taken = []));
    await page.mouse.move(200, 60);
    await page.mouse.wheel(0, 1);
    await page.keyboard.press("ArrowUp");
    await page.waitForFunction(() => window.taken.length === 2);
    return page.evaluate(() => window.taken);
  };
  expect(await isTaken()).toEqual([false, false]);
  await page.keyboard.press("Tab");
  expect(await isTaken()).toEqual([true, true]);
  await page.keyboard.press("Escape");
  expect(await isTaken()).toEqual([false, false]);
});

test("it solves itself, at once under reduced motion, and then stops drawing", async ({ page }) => {
  const resources = await watchResources(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const recipe = { rows: 12, seed: 7, shape: "circle", weave: 0.5, levels: 2 };
  await open(page, { ...recipe, mode: "solve" });
  await expect(page.locator("#finish")).toHaveText(String((await generate(recipe)).solve().length - 1));
  await page.waitForTimeout(500);
  const { frames } = await resources();
  expect(frames).toBeLessThan(8);
});

test("a bad prop shows the library's message, and a good one recovers", async ({ page }) => {
  await open(page, { rows: 0 }, null);
  await expect(page.getByRole("alert")).toContainText("rows must be a whole number");
  await page.evaluate(() => window.show({ rows: 3, mode: "fly", flat: true }));
  await expect(page.getByRole("alert")).toHaveText('mode must be one of orbit, walk, solve, not "fly"');
  await page.evaluate(() => window.show({ rows: 3, flat: true }));
  await drawn(page, "2d");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("HTML's attributes go to its box, null props take their defaults, and a misspelt one is refused", async ({
  page,
}) => {
  await open(
    page,
    { ...RECIPE, flat: true, id: "mine", "data-part": "hero", spots: null, colours: null, mode: null },
    "2d",
  );
  await expect(page.locator("#mine.hedgerow-maze")).toHaveAttribute("data-part", "hero");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.evaluate(() => window.show({ colums: 3 }));
  await expect(page.getByRole("alert")).toContainText('"colums"');
});

test("200 x 200 takes at most 20 draw calls, and removing it frees the GPU and WebAssembly", async ({
  page,
}) => {
  const resources = await watchResources(page);
  await open(page, { rows: 200, seed: 7, solution: true, spots: Array(30).fill({ label: "Here" }) });
  await expect(page.locator(".pinned li")).toHaveCount(30, { timeout: 90_000 });
  const { mostDraws, contexts, wasmBytes } = await resources();
  // Building the mesh takes tens of megabytes, in a worker and not here.
  expect([wasmBytes > 0, wasmBytes < 1e7], `${wasmBytes} bytes`).toEqual([true, true]);
  expect([mostDraws >= 4 && mostDraws <= 20, contexts], `${mostDraws} draw calls`).toEqual([true, 1]);

  await page.evaluate(() => window.show(null));
  await expect.poll(resources).toMatchObject({ contexts: 0, wasmBytes: 0 });
  await expect.poll(() => page.workers().length).toBe(0);
});

test("an endless walk follows the one true maze, in flat memory", async ({ page }) => {
  const [side, corner] = [300, 2 ** 30 - 150];
  const window = { top: corner, left: corner, rows: side, cols: side };
  const land = await generate({ rows: 2 ** 31, cols: 2 ** 31, seed: 7, window });
  const from = land.cellAt([150, 150]);
  const path = [...land.search({ from, to: land.distances(from).indexOf(400) }).path].map((cell) =>
    land.position(cell).map((coordinate) => coordinate + corner),
  );
  expect(Math.max(...path.flat().map((coordinate) => Math.abs(coordinate - 2 ** 30)))).toBeGreaterThan(40);

  const resources = await watchResources(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, { endless: true, seed: 7, finish: "plain" });
  await page.getByRole("application").focus();
  const [keys, samples] = [keysAlong(path), []];
  for (let done = 10; done <= keys.length; done += 10) {
    await page.getByRole("application").evaluate(
      (element, keys) => {
        for (const code of keys) {
          for (const type of ["keydown", "keyup"])
            element.dispatchEvent(new KeyboardEvent(type, { code, key: code }));
        }
      },
      keys.slice(done - 10, done),
    );
    await expect(page.locator("#visits")).toHaveText(new RegExp(`${path[done]}$`));
    if (done === 100 || done === keys.length) samples.push(await resources());
  }
  expect(samples[1].buffers).toBe(samples[0].buffers);
  expect(samples[1].wasmBytes).toBeLessThan(1.2 * samples[0].wasmBytes);
});
