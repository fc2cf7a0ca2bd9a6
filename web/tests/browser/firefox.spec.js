// The smoke tests in a stock Firefox, which Playwright cannot drive and Puppeteer can.
import { execSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { generate } from "hedgerow";
import puppeteer from "puppeteer-core";
import { cli, fromTop } from "../support.js";
import { keysAlong, press, serve, servePlainPage } from "./support.js";

const RECIPE = { rows: 3, cols: 4, seed: 7 };

let browser, page, faults;
test.beforeAll(async () => {
  const executablePath = process.env.FIREFOX ?? String(execSync("command -v firefox-esr")).trim();
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
});
test.afterAll(() => browser?.close());
test.beforeEach(async () => {
  [page, faults] = [await browser.newPage(), []];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
});
test.afterEach(() => expect(faults).toEqual([]));

const text = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => "");

test("Firefox: the element plays to the end, and shows its link", async () => {
  const site = await servePlainPage(
    '<hedgerow-maze rows="3" cols="4" seed="7"><a href="#blog">Blog</a></hedgerow-maze><p></p>',
  );
  await page.goto(site.url);
  // `visible` makes Puppeteer look on every frame. Otherwise it waits for mutations, and misses a shadow root's.
  await page.waitForSelector("hedgerow-maze >>> [data-view]", { visible: true });
  await page.waitForSelector("a", { visible: true });
  await page.$eval("hedgerow-maze", (maze) => {
    maze.addEventListener("finish", ({ detail }) => (document.querySelector("p").textContent = detail.moves));
    maze.focus();
  });
  const path = (await generate(RECIPE)).solve();
  await press(page, keysAlong(path));
  await expect.poll(() => text("p")).toBe(String(path.length - 1));
  await site.close();
});

test("Firefox: the studio designs, watches, plays and previews", async () => {
  const [site, maze] = [await serve(fromTop("web/site"), "/"), await generate(RECIPE)];
  const click = (name) => page.locator(`nav ::-p-text(${name})`).click();
  await page.goto(`${site.url}#rows=3&cols=4&seed=7`);
  await expect.poll(() => text("[data-testid=id]")).toBe(maze.id);
  await click("Watch");
  await expect.poll(() => text("[data-testid=tally]")).toBe("1 set");

  await click("Play");
  await page.waitForSelector("[data-view] :focus");
  await press(page, keysAlong(maze.solve()));
  await expect.poll(() => text(".card")).toContain(`way out ${maze.solve().length - 1}`);

  await click("Download");
  const preview = await page.waitForSelector("img[alt=Preview][src]");
  expect(await preview.evaluate(async ({ src }) => (await fetch(src)).text())).toBe(
    cli("3 4 --seed 7 --format svg").text,
  );
  await site.close();
});
