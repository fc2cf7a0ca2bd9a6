import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { generate } from "hedgerow";
import { cli, scratch } from "../support.js";
import { download, field, figure, file, idOf, site, tab } from "./studio-support.js";
import { drawn, keysAlong, PHONE, press, test, withoutWebGl } from "./support.js";

async function hold(page, key, until) {
  await page.keyboard.down(key);
  await until();
  await page.keyboard.up(key);
}

site.serve();

test("a design is shared by its link, and survives a reload", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site.url);
  await drawn(page, "3d");
  await page.getByRole("radio", { name: "2D" }).check();
  await page.getByRole("radio", { name: "Hex" }).check();
  await field(page, "Rows").fill("7");
  await field(page, "Seed").fill("<b>&é");
  await field(page, "Algorithm").selectOption("wilson");
  await field(page, "Loops").fill("0.5");
  const id = idOf("7 20 --shape hex --seed <b>&é --algorithm wilson --braid 0.5");
  await expect(page.getByTestId("id")).toHaveText(id);
  await expect(figure(page, "Dead ends")).toHaveText(
    String(JSON.parse(cli(`check ${id} --json`).text).dead_ends),
  );

  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await withoutWebGl(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByTestId("id")).toHaveText(id);
  await page.reload();
  await expect(field(page, "Seed")).toHaveValue("<b>&é");
});

test("a link carries a picture or a word as the mask", async ({ page }) => {
  await withoutWebGl(page);
  const mask = join(scratch(), "mask.png");
  cli(`2 3 --seed 1 --cell 9 --wall 9 -o ${mask}`);
  for (const [flag, choose] of [
    [`--mask ${mask}`, () => field(page, "Drop a picture").setInputFiles(mask)],
    ["--word Hi", () => field(page, "Word").fill("Hi")],
  ]) {
    await page.goto(`${site.url}#rows=20&seed=7`);
    await choose();
    await expect(page).toHaveURL(/mask=|word=/);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await tab(page, "Download");
    await page.getByRole("radio", { name: ".maze" }).check();
    expect(await download(page)).toEqual(cli(`20 --seed 7 ${flag} --format maze`).bytes);
  }
});

test("bad input shows a message beside its cause, stays text, and keeps the settings", async ({ page }) => {
  await withoutWebGl(page);
  await page.goto(`${site.url}#rows=6&seed=12345`);
  await expect(page).toHaveURL(/check=/);
  const [link, alert] = [page.url(), page.getByRole("alert")];
  for (const damaged of [
    link.slice(0, -2),
    `${site.url}#rows=5&<img src=x>=1`,
    `${site.url}#rows=5&mask=AAAA`,
  ]) {
    await page.goto("about:blank");
    await page.goto(damaged);
    await expect(alert).toContainText("This link is damaged");
    await expect(field(page, "Seed")).toHaveValue("12345");
  }
  await page.getByRole("button", { name: "Dismiss" }).click();

  await field(page, "Rows").fill("3000000");
  await expect(alert).toContainText("3000000 x 3000000 needs");
  await expect(field(page, "Rows")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByTestId("id")).toHaveCount(0);
  await field(page, "Rows").fill("6");
  await field(page, "Start").fill("<img src=x>");
  await expect(alert).toHaveText(/^Start .*not "<img src=x>"/);
  await expect(field(page, "Start")).toHaveAttribute("aria-invalid", "true");
  await field(page, "Start").fill("");
  await expect(alert).toHaveCount(0);

  await field(page, "Drop a picture").setInputFiles(file("star.png", Buffer.from("no picture")));
  await expect(alert).toBeVisible();
  await tab(page, "Solve");
  await field(page, "Choose or drop a file").setInputFiles(file("<img src=x>.txt", Buffer.from("no maze")));
  await expect(alert).toContainText("<img src=x>.txt");
});

test("2000 x 2000 does not freeze the page, and slow work can be cancelled", async ({ page }) => {
  await page.goto(`${site.url}#rows=2000&seed=7`);
  await expect(figure(page, "Cells")).toHaveText("4,000,000");
  await drawn(page, "2d");
  await field(page, "Algorithm").selectOption("aldous-broder");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await field(page, "Rows").fill("5");
  await expect(figure(page, "Cells")).toHaveText("25");
});

for (const view of ["2D", "Orbit"]) {
  test(`${view}: a wall stops the player, and the keys lead up stairs to the exit`, async ({ page }) => {
    const maze = await generate({ rows: 4, levels: 2, seed: 7 });
    await page.goto(`${site.url}#play/${maze.id}`);
    await page.getByRole("radio", { name: view }).check();
    await drawn(page, view === "2D" ? "2d" : "3d");
    await page.getByRole("application").focus();
    const path = maze.solve();
    const blocked = (cell) =>
      Object.entries({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 })
        .filter(([, by]) => !maze.exits(cell).includes(cell + by))
        .map(([key]) => key);
    for (const [nth, key] of keysAlong(path).entries()) {
      await press(page, [...blocked(maze.cellAt(path[nth])), key]);
    }
    await expect(page.getByRole("status")).toContainText(`You found the way out ${path.length - 1} moves`);
  });
}

test("first person: walls stop the player, and the keys lead to the exit", async ({ page }) => {
  await page.goto(`${site.url}#play/rows=1&cols=3&seed=7`);
  await page.getByRole("radio", { name: "First person" }).check();
  await drawn(page, "3d");
  await page.getByRole("application").focus();
  for (const key of ["a", "s", "d"]) await hold(page, key, () => page.waitForTimeout(900));
  await expect(page.getByText("0 moves")).toBeVisible();
  await hold(page, "ArrowUp", () => expect(page.getByRole("status")).toContainText("2 moves"));
});

test("first person: the player takes the stairs", async ({ page }) => {
  await page.goto(`${site.url}#play/rows=1&levels=2&seed=7`);
  await page.getByRole("radio", { name: "First person" }).check();
  await expect(page.getByRole("application")).toBeFocused();
  await page.getByRole("button", { name: "Go up" }).click();
  await expect(page.getByRole("status")).toContainText("1 move in");
  await expect(page.getByText("Level 2 of 2")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the stick and a tap both move the player", async ({ page }) => {
    await withoutWebGl(page);
    await page.goto(`${site.url}#play/rows=1&cols=5&seed=7`);
    await drawn(page, "2d");
    await page.getByRole("application").tap();
    await expect(page.getByText("2 moves")).toBeVisible();
    const { x, y } = await page.locator(".stick").boundingBox();
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 76, y: y + 42 }],
    });
    await expect(page.getByRole("status")).toContainText("4 moves");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(380);
  });
});

test("downloads equal the command line's, and fonts load only when they are used", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto(`${site.url}#download/rows=8&cols=11&seed=7`);
  await field(page, "Theme").selectOption("hedge");
  await field(page, "Solution").check();
  expect(await download(page)).toEqual(cli("8 11 --seed 7 --solve --theme hedge --format svg").bytes);
  expect(scripts.filter((url) => /print\.bytes|read\.bytes|scene-view/.test(url))).toEqual([]);

  await page.getByRole("radio", { name: "PDF" }).check();
  await field(page, "Landscape").uncheck();
  expect(await download(page)).toEqual(cli("8 11 --seed 7 --solve --theme hedge --format pdf").bytes);
  expect(scripts.filter((url) => /print\.bytes/.test(url))).toHaveLength(1);
});

test("a dropped picture or text file is solved", async ({ page }) => {
  await page.goto(`${site.url}#solve`);
  for (const format of ["png", "ascii"]) {
    const { bytes } = cli(`8 11 --seed 7 --format ${format}`);
    const dataTransfer = await page.evaluateHandle((numbers) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(numbers)], "mine"));
      return transfer;
    }, Array.from(bytes));
    await page.getByRole("region", { name: "Stage" }).dispatchEvent("drop", { dataTransfer });
    const { steps } = JSON.parse(cli("solve - --json", bytes).text);
    await expect(page.getByRole("status").first()).toContainText(
      `${steps.toLocaleString("en")} ${format === "png" ? "pixels" : "steps"}`,
    );
    expect((await download(page)).equals(cli("solve - --format png", bytes).bytes)).toBe(true);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in any view, ${colorScheme}`, async ({ page }) => {
    await withoutWebGl(page);
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(`${site.url}#rows=5&levels=2&seed=7`);
    for (const name of ["Design", "Watch", "Play", "Download", "Book", "Solve"]) {
      await tab(page, name);
      await page.locator("[data-view], .stage img, [role=img], .empty").first().waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
    }
  });
}
