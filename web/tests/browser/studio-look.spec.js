import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { cli, fromTop } from "../support.js";
import { download, field, open, pick, radio, site, tab } from "./studio-support.js";
import { test } from "./support.js";

site.serve();

const FONT = fromTop("examples/adults/fonts/Lora.ttf");
const PICTURE = fromTop("crates/hedgerow-formats/pictures/bee.svg");

test("an outline and pictures are picked by sight, and give the command line's drawing", async ({ page }) => {
  await open(page, "#rows=12&seed=7&word=A");
  await pick(page, "Outline", "Rabbit");
  await expect(field(page, "Word")).toHaveValue("");
  await expect(radio(page, "Print")).toBeChecked();
  await expect(page.getByRole("img", { name: "Preview" })).toBeVisible();
  await tab(page, "Download");
  await field(page, "Theme").selectOption("kids");
  await pick(page, "End picture", "Carrot");
  await field(page, "Start picture: choose a file").setInputFiles(PICTURE);
  const wanted = cli(
    `12 --seed 7 --outline rabbit --theme kids --start-image ${PICTURE} --end-image carrot --format svg`,
  ).text;
  expect(String(await download(page))).toBe(wanted);
  await page.reload();
  await tab(page, "Download");
  expect(String(await download(page))).toBe(wanted);
});

test("a font sets a word and a title, and a bad one is refused", async ({ page }) => {
  await open(page, "#rows=14&seed=7&word=Hi");
  await field(page, "Word's font: choose a file").setInputFiles(FONT);
  await tab(page, "Download");
  await field(page, "Title").fill("Lost");
  await field(page, "Font: choose a file").setInputFiles(FONT);
  expect(String(await download(page))).toBe(
    cli(`14 --seed 7 --word Hi --font ${FONT} --title Lost --format svg`).text,
  );
  const buffer = readFileSync(FONT).subarray(0, 2000);
  await field(page, "Font: choose a file").setInputFiles({ name: "cut.ttf", mimeType: "font/ttf", buffer });
  await expect(page.getByRole("alert")).toContainText("cut short");
});
