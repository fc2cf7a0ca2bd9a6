import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { cli, fromTop, scratch } from "../support.js";
import { button, field, file, open, pick, radio, site } from "./studio-support.js";
import { PHONE, test } from "./support.js";

site.serve();

const section = (page, number) => page.getByRole("group", { name: `Section ${number}` });
const summary = (page) => page.locator(".summary [role=status]");
const choose = (page, ...files) => field(page, "Open a book").setInputFiles(files);

async function saved(page, name) {
  const downloading = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await downloading).path());
}

test("a book that is edited is the command line's book of its saved file", async ({ page }) => {
  await open(page, "#book/rows=6&shape=hex");
  await field(page, "Author").fill("Your Name");
  await section(page, 2).getByRole("button").click();
  await field(page, "Number of mazes").fill("2");
  await field(page, "Rows at the end").fill("8");
  await field(page, "Add an option to the section").selectOption("endImage");
  await pick(page, "End picture", "Cat");
  await button(page, "Add another end picture").click();
  await pick(page, "End picture 2", "Dog");
  await button(page, "Move up").click();
  await button(page, "Mazes like my design").click();
  await field(page, "Number of mazes").fill("1");
  await expect(summary(page)).toContainText("11 mazes");

  const [folder, text] = [scratch(), String(await saved(page, "Save book.toml"))];
  expect(text).toMatch(/rows = "7..8"[^]*end_image = \["cat", "dog"\][^]*Warm-up[^]*shape = "hex"/);
  const [source, book, cover] = ["book.toml", "book.pdf", "cover.pdf"].map((name) => join(folder, name));
  writeFileSync(source, text);
  cli(`book --from ${source} -o ${book} --cover ${cover}`);
  expect((await saved(page, "Download the pages")).equals(readFileSync(book))).toBe(true);
  expect((await saved(page, "Download the cover")).equals(readFileSync(cover))).toBe(true);

  await page.reload();
  await expect(field(page, "Author")).toHaveValue("Your Name");
});

test("a book.toml opens, asks for its files, and is saved with them", async ({ page }) => {
  await open(page, "#book/");
  await choose(page, file("book.toml", Buffer.from("[[section]]\nrowz = 5")));
  await expect(page.getByRole("alert")).toContainText("book.toml:2");

  const text = '# Mine\nfont = "fonts/Lora.ttf"\n[[section]]\nrows = 5\ncount = 2\ndifficulty = "easy"';
  await choose(page, file("mine.toml", Buffer.from(text)));
  await expect(page.getByRole("alert")).toContainText("fonts/Lora.ttf");
  const font = readFileSync(fromTop("examples/adults/fonts/Lora.ttf"));
  await choose(page, file("Lora.ttf", font));
  await expect(summary(page)).toContainText("2 mazes on 4 pages");
  const zip = await saved(page, "Save book.toml");
  const files = unzipSync(zip);
  expect([String(Buffer.from(files["book.toml"])), font.equals(files["fonts/Lora.ttf"])]).toEqual([
    text,
    true,
  ]);

  await section(page, 1).getByRole("button").click();
  await expect(field(page, "Difficulty")).toHaveValue("2");
  await field(page, "Rows").fill("five");
  await expect(section(page, 1).getByText("Section 1: Rows must be a whole number")).toBeVisible();
  await button(page, "Remove").click();
  await button(page, "Undo").click();
  await expect(section(page, 1)).toBeVisible();
  await choose(page, file("book.zip", zip));
  await expect(summary(page)).toContainText("2 mazes on 4 pages");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  test("a refused key is marked, and its reason has the width of the form", async ({ page }) => {
    await open(page, "#book/");
    await field(page, "Paper").fill("8x10");
    await expect(field(page, "Paper")).toHaveAccessibleDescription(/^Paper must be/);
    await expect(field(page, "Paper")).toHaveAttribute("aria-invalid", "true");
    const reason = page.getByRole("region", { name: "Controls" }).getByText("Paper must be");
    expect((await reason.boundingBox()).width).toBeGreaterThan(300);
  });

  test("the pages turn, follow the section and enlarge, and nothing is wider than the screen", async ({
    page,
  }) => {
    await open(page, "#book/");
    await expect(page.getByAltText("Preview of page 1")).toBeVisible();
    await button(page, "Next page").click();
    await expect(page.getByAltText("Preview of page 2")).toBeVisible();
    await section(page, 1).getByRole("button").click();
    await expect(page.getByAltText("Preview of page 5")).toBeVisible();
    await field(page, "Rows").focus();
    await page.getByAltText("Preview of page 6").click();
    await expect(page.getByAltText("Page 6, enlarged")).toBeVisible();
    await button(page, "Close").click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.evaluate(() => scrollTo(0, 0));
    await radio(page, "Cover").check();
    const cover = page.getByAltText("Preview of page 1");
    await expect
      .poll(() => cover.evaluate((image) => image.naturalWidth / image.naturalHeight))
      .toBeCloseTo(1.54, 1);
  });
});
