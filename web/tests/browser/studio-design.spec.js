// The design: never stale, never lost, and with forms that come from the library's tables.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { formats, options } from "hedgerow";
import { cli, fromTop, scratch } from "../support.js";
import {
  button,
  download,
  enabledFields,
  field,
  figure,
  file,
  idOf,
  open,
  picture,
  radio,
  share,
  site,
  tab,
} from "./studio-support.js";
import { overlap, PHONE, press, test } from "./support.js";

site.serve();

const id = (page) => page.getByTestId("id");
const blob = (page, side = 100) =>
  picture(page, 30 * side, 20 * side, (context) => {
    const { width, height } = context.canvas;
    for (let angle = 0; angle < 6.28; angle += 0.002) {
      const radius = 0.36 + 0.1 * Math.sin(7 * angle) + 0.01 * Math.sin(97 * angle);
      context.lineTo(width * (0.5 + radius * Math.cos(angle)), height * (0.5 + radius * Math.sin(angle)));
    }
    context.fill();
  });

test("every option, format and solver in the tables has its control", async ({ page }) => {
  await open(page, "#rows=9&seed=7&word=A");
  for (const { label, kind } of [...options.recipe, ...options.outline])
    await expect(field(page, kind === "picture" ? `Drop a ${label.toLowerCase()}` : label)).toBeAttached();
  await tab(page, "Watch");
  await radio(page, "Solver").check();
  await expect(field(page, "Method").locator("option")).toHaveText(
    options.solving[0].choices.map(({ label }) => label),
  );
  await tab(page, "Download");
  for (const format of formats) {
    await radio(page, format.label).check();
    for (const { label } of options.style.filter(({ key }) => format.options.includes(key)))
      await expect(field(page, label)).toBeVisible();
  }
});

test("settings that are refused give no download, link, game or replay of the last maze", async ({
  page,
}) => {
  await open(page, "#rows=5&seed=7");
  await expect(id(page)).toBeVisible();
  await field(page, "Rooms").fill("many");
  await expect(page.getByRole("alert")).toContainText("Rooms must be");
  await button(page, "Share").click();
  await expect(button(page, "No maze to share")).toBeVisible();
  for (const name of ["Watch", "Play", "Download"]) {
    await tab(page, name);
    await expect(page.getByRole("alert")).toContainText("Rooms must be");
    await expect(page.locator(".stage :is(canvas, img)")).toHaveCount(0);
  }
  await expect(button(page, "Download SVG")).toBeDisabled();
  await button(page, "Undo").click();
  expect(await download(page)).toEqual(cli("5 --seed 7 --format svg").bytes);
});

test("Download and Share wait for a maze that is still being made", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = async function (request) {
      if (request.job === "generate") await window.gate;
      postMessage.call(this, request);
    };
  });
  await open(page, "#rows=5&seed=7");
  await expect(id(page)).toBeVisible();
  await page.evaluate(() => void (window.gate = new Promise((resume) => (window.openGate = resume))));
  await field(page, "Rows").fill("6");
  await tab(page, "Download");
  await page.evaluate(() => {
    let clicks = 0;
    addEventListener("click", () => ++clicks === 2 && setTimeout(window.openGate));
  });
  // There is one mouse, so the second click waits for the first.
  const saving = button(page, "Wait…")
    .waitFor()
    .then(() => download(page));
  const [link, bytes] = await Promise.all([share(page), saving]);
  expect(link).toContain("rows=6");
  expect(bytes).toEqual(cli("6 --seed 7 --format svg").bytes);
});

test("what cannot combine is disabled, with the reason", async ({ page }) => {
  await open(page, "#rows=5&seed=7");
  await field(page, "Crossings").fill("0.5");
  await expect(radio(page, "Triangle")).toBeDisabled();
  await expect(page.getByText("Triangle is off: Crossings needs")).toBeVisible();
  await field(page, "Crossings").fill("0");
  await radio(page, "Triangle").check();
  await expect(field(page, "Crossings")).toBeDisabled();
  await expect(field(page, "Crossings")).toHaveAccessibleDescription(/facing sides/);

  await radio(page, "Hex").check();
  await tab(page, "Watch");
  await expect(field(page, "Algorithm").locator("[value=eller]")).toBeDisabled();
  await expect(field(page, "Algorithm")).toHaveAccessibleDescription(/^Eller.* are off: .*hex/);
  await tab(page, "Download");
  await expect(radio(page, "ASCII")).toBeDisabled();
  await expect(page.getByText(/ASCII.*\s+cannot show hex cells/)).toBeVisible();
});

test("an error sits under the option at fault, and a picture's goes with the next change", async ({
  page,
}) => {
  await open(page, "#rows=9&seed=7&start=8,8");
  await expect(id(page)).toBeVisible();
  await field(page, "Rows").fill("4");
  await expect(field(page, "Start")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "Start")).toHaveAccessibleDescription(/8,8/);
  await expect(field(page, "Rows")).toHaveAttribute("aria-invalid", "false");
  await expect(page.getByRole("alert")).toBeInViewport();
  await field(page, "Start").fill("");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await field(page, "Drop a picture").setInputFiles(file("star.png", Buffer.from("no picture")));
  await expect(page.getByRole("alert")).toBeVisible();
  await field(page, "Rows").fill("5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Back and Forward go through the views, and undo no edit", async ({ page }) => {
  await open(page, "#rows=5&seed=7");
  await tab(page, "Watch");
  await tab(page, "Design");
  await field(page, "Rows").fill("6");
  await expect(page).toHaveURL(/rows=6/);
  await page.goBack();
  await expect(page).toHaveURL(/#watch.*rows=6/);
  await page.goBack();
  await expect(id(page)).toHaveText(idOf("6 --seed 7"));
  await page.goForward();
  await expect(page.getByRole("heading", { name: "Watch it work" })).toBeVisible();
});

test("a friend's link leaves the saved design, even after edits, until it is kept", async ({ page }) => {
  const visit = async (hash) => {
    await page.goto("about:blank");
    await page.goto(site.url + hash);
  };
  await open(page);
  await field(page, "Seed").fill("mine");
  await expect(page).toHaveURL(/seed=mine/);
  await visit("#rows=4&seed=theirs");
  await field(page, "Rows").fill("5");
  await expect(page).toHaveURL(/rows=5/);
  await page.reload();
  await expect(field(page, "Rows")).toHaveValue("5");
  await button(page, "Back to mine").click();
  await expect(field(page, "Seed")).toHaveValue("mine");
  await visit("");
  await expect(field(page, "Seed")).toHaveValue("mine");

  await page.goto(`${site.url}#rows=4&seed=theirs`);
  await button(page, "Keep this instead").click();
  await expect.poll(() => page.evaluate(() => localStorage["hedgerow-settings"])).toContain("theirs");
  await visit("");
  await expect(field(page, "Seed")).toHaveValue("theirs");
});

test("a word only sets the picture and the columns aside", async ({ page }) => {
  await open(page, "#rows=14&cols=23&seed=7");
  await field(page, "Word").fill("H");
  await expect(field(page, "Columns")).toHaveValue("");
  await field(page, "Word").fill("");
  await expect(field(page, "Columns")).toHaveValue("23");

  await field(page, "Drop a picture").setInputFiles(file("blob.png", await blob(page, 4)));
  await expect(page).toHaveURL(/mask=/);
  const link = page.url();
  await field(page, "Word").fill("H");
  await expect(page).toHaveURL(/word=H/);
  await field(page, "Word").fill("");
  await expect(page).toHaveURL(link);
  await button(page, "Clear picture").click();
  await expect(field(page, "Columns")).toHaveValue("23");
});

test("a picture is read again when the part that is its shape changes", async ({ page }) => {
  await open(page, "#rows=12&seed=7");
  const mask = join(scratch(), "blob.png");
  writeFileSync(mask, await blob(page, 4));
  await field(page, "Drop a picture").setInputFiles(mask);
  await button(page, "Clear picture").waitFor();
  await field(page, "Shape from").selectOption("light");
  await tab(page, "Download");
  await radio(page, ".maze").check();
  expect(await download(page)).toEqual(
    cli(`12 --seed 7 --mask ${mask} --mask-from light --format maze`).bytes,
  );
});

test("a solution draws a word or a picture, within an outline, and its link gives the same maze", async ({
  page,
  browser,
}) => {
  const [outline, hidden] = ["outline.png", "hidden.png"].map((name) => join(scratch(), name));
  await open(page, "#rows=40&seed=7");
  writeFileSync(
    outline,
    await picture(page, 60, 40, (context) => context.roundRect(1, 1, 58, 38, 6) ?? context.fill()),
  );
  writeFileSync(hidden, await blob(page, 40));
  const isLike = async (args, shown = page) => {
    await tab(shown, "Download");
    await radio(shown, "JSON").check();
    expect((await download(shown)).equals(cli(`40 --seed 7 ${args} --format json`).bytes), args).toBe(true);
    await tab(shown, "Design");
  };
  await field(page, "Hidden word").fill("Hi");
  await isLike("--solution-word Hi");
  await expect(field(page, "Levels")).toBeDisabled();
  for (const [name, path] of [
    ["picture", outline],
    ["hidden picture", hidden],
  ]) {
    await field(page, `Drop a ${name}`).setInputFiles(path);
    await button(page, `Clear ${name}`).waitFor();
  }
  await isLike(`--mask ${outline} --solution-mask ${hidden}`);
  const link = await share(page);
  expect(link.length).toBeLessThan(2000);
  const friend = await browser.newPage();
  await friend.goto(link);
  await isLike(`--mask ${outline} --solution-mask ${hidden}`, friend);
  await friend.close();
});

test("a link of version 0.1.0 still holds its picture", async ({ page }) => {
  const mask = deflateSync(Uint8Array.of(3, 0, 0, 0, 3, 0, 0, 0, 0b11101111, 1)).toString("base64");
  await open(page, `#rows=9&seed=7&mask=${encodeURIComponent(mask)}`);
  await expect(figure(page, "Cells")).toHaveText("72");
});

test("a blank seed is drawn once, and shown", async ({ page }) => {
  await open(page, "#rows=5&seed=7");
  await field(page, "Seed").fill("");
  const seed = parseInt(await field(page, "Seed").getAttribute("placeholder"));
  await expect(id(page)).toHaveText(idOf(`5 --seed ${seed}`));
  await field(page, "Rows").fill("6");
  await expect(id(page)).toHaveText(idOf(`6 --seed ${seed}`));
});

test("a large picture's link is under 2,000 characters, and gives the very same maze", async ({
  page,
  browser,
}) => {
  await open(page, "#rows=40&seed=7");
  const mask = join(scratch(), "blob.png");
  writeFileSync(mask, await blob(page));
  await field(page, "Drop a picture").setInputFiles(mask);
  await button(page, "Clear picture").waitFor();
  await tab(page, "Download");
  const link = await share(page);
  expect(link.length).toBeLessThan(2000);
  const friend = await browser.newPage();
  await friend.goto(link);
  for (const each of [page, friend]) {
    // A link has the same maze, within a coarser outline.
    await radio(each, "JSON").check();
    expect(await download(each)).toEqual(cli(`40 --seed 7 --mask ${mask} --format json`).bytes);
  }
  await friend.close();

  // Its maker still has the whole picture, and is told when a link cannot hold enough of it.
  await page.reload();
  await tab(page, "Design");
  await field(page, "Rows").fill("600");
  expect((await share(page)).length).toBeLessThan(2000);
  await expect(page.getByRole("alert")).toContainText("coarser copy");
  await tab(page, "Download");
  await radio(page, ".maze").check();
  expect((await download(page)).equals(cli(`600 --seed 7 --mask ${mask} --format maze`).bytes)).toBe(true);
});

test("a game outlasts a change of view and a reload, and its finish card takes the focus", async ({
  page,
}) => {
  await open(page, "#play/rows=1&cols=4&seed=7");
  await expect(page.getByRole("application")).toBeFocused();
  await press(page, ["ArrowRight"]);
  await expect(page.getByText("1 move")).toBeVisible();
  await tab(page, "Design");
  await tab(page, "Play");
  await expect(page.getByText("1 move")).toBeVisible();
  await press(page, ["ArrowRight"]);
  await expect(page.getByText("2 moves")).toBeVisible();
  await page.reload();
  await expect(page.getByText("2 moves")).toBeVisible();
  await press(page, ["ArrowRight"]);
  await expect(page.getByRole("status")).toContainText("3 moves");
  await expect(button(page, "Next maze")).toBeFocused();
  await button(page, "Again").click();
  await expect(page.getByText("0 moves")).toBeVisible();
});

test("Play lists only the keys that work", async ({ page }) => {
  await open(page, "#play/rows=3&shape=hex&levels=2&seed=7");
  const effects = page.locator("dd");
  await expect(effects).toHaveText([/^Move,/, /aslant/, /stairs/, "Hint", "Zoom", /Leave/]);
  await field(page, "Let it solve itself").check();
  await expect(effects).toHaveText(["Move the view", /another level/, "Zoom", /Leave/]);
  await field(page, "Endless world").check();
  await expect(effects).toHaveText([/^Move,/, "Zoom", /Leave/]);
});

test("the studio's styles have no need of light-dark()", () => {
  const sheets = readdirSync(fromTop("web/site/assets")).filter((name) => name.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  for (const name of sheets)
    expect(readFileSync(fromTop(`web/site/assets/${name}`), "utf8")).not.toContain("light-dark(");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tabs never hide the field with the focus, and a refusal is on the screen", async ({ page }) => {
    await open(page, "#rows=5&seed=7");
    const tabs = await page.getByRole("navigation").boundingBox();
    for (const input of await enabledFields(page)) {
      await input.evaluate((input, top) => scrollBy(0, input.getBoundingClientRect().top - top), tabs.y - 10);
      await input.focus();
      expect(overlap(await input.boundingBox(), tabs)).toBe(false);
    }
    await field(page, "Window").fill("far");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  });
});
