import { expect } from "@playwright/test";
import { cli } from "../support.js";
import { button, download, field, figure, open, radio, site, tab } from "./studio-support.js";
import { test } from "./support.js";

site.serve();
test.use({ viewport: { width: 390, height: 800 } });

test("a contest brings its size, and names the word that rules it out", async ({ page }) => {
  await open(page, "#rows=8&seed=1");
  await field(page, "Word").fill("I");
  await expect(page.getByText("Off: Word does not combine with a contest")).toBeVisible();
  await field(page, "Word").fill("");
  await page.getByRole("switch", { name: "Micromouse contest" }).check();
  await expect(figure(page, "Cells")).toHaveText("256");
});

test("a sphere takes one size, and downloads as the command line's solid", async ({ page }) => {
  await open(page, "#rows=3&cols=9&seed=7");
  await radio(page, "Sphere").check();
  await expect(figure(page, "Cells")).toHaveText("54");
  await expect(radio(page, "Net")).toBeChecked();
  await expect(field(page, "Columns")).toBeDisabled();
  await tab(page, "Download");
  await expect(radio(page, "Micromouse")).toBeDisabled();
  await radio(page, "STL").check();
  expect(await download(page)).toEqual(cli("3 --surface sphere --seed 7 --format stl").bytes);
  await tab(page, "Design");
  await radio(page, "Flat").check();
  await field(page, "Wrap").selectOption("both");
  await expect(figure(page, "Cells")).toHaveText("27");
});

test("a schematic's preview has its widths, and a refusal takes the preview's place", async ({ page }) => {
  await open(page, "#download/rows=4&seed=1");
  await radio(page, "Minecraft").check();
  const width = () => page.getByRole("img", { name: "Preview" }).evaluate((image) => image.naturalWidth);
  await expect.poll(width).toBeGreaterThan(0);
  const block = (await width()) / 9;
  await field(page, "Tiles: passage, wall").fill("3,1");
  await expect.poll(width).toBe(17 * block);
  await field(page, "Wall block").fill("ice!");
  await expect(page.getByRole("region", { name: "Stage" }).getByRole("alert")).toBeInViewport();
});

test("an empty field for a file opens the chooser", async ({ page }) => {
  await open(page, "#download/rows=4&seed=1");
  const choosing = page.waitForEvent("filechooser");
  await field(page, "Font").click();
  expect(await (await choosing).element().getAttribute("accept")).toContain(".ttf");
});

test("a new section of a book opens in sight", async ({ page }) => {
  await open(page, "#book");
  await button(page, "1. Warm-up").click();
  await button(page, "Add a page").click();
  await button(page, "3. Notes").waitFor();
  const stage = await page.getByRole("region", { name: "Stage" }).boundingBox();
  expect((await button(page, "3. Notes").boundingBox()).y).toBeGreaterThan(stage.y + stage.height);
  await expect(field(page, "Heading")).toBeInViewport();
});
