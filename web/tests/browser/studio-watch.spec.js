import { expect } from "@playwright/test";
import { cli } from "../support.js";
import { button, download, field, file, idOf, open, radio, site } from "./studio-support.js";
import { PHONE, test } from "./support.js";

site.serve();

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("the generator and the solver play, pause, and step both ways", async ({ page }) => {
  await open(page, "#watch/rows=5&seed=7");
  const [tally, main] = [page.getByTestId("tally"), page.getByRole("main")];
  await expect(main).toContainText("Step 0 of 40");
  await field(page, "Step").click();
  await expect(tally).toHaveText("24 separate sets");
  await expect(page.getByTestId("caption")).toContainText("two sets, so the wall opens");
  await expect(field(page, "Array").getByText("-2", { exact: true })).toHaveCount(1);
  await field(page, "Back").click();
  await expect(tally).toHaveText("25 separate sets");
  await main.getByRole("button", { name: "Play" }).click();
  await field(page, "Pause").click();
  await main.getByRole("button", { name: "Play" }).click();
  await page.getByRole("slider", { name: "Speed" }).fill("3");
  await expect(tally).toHaveText("1 set");

  await radio(page, "Solver").check();
  await expect(tally).toHaveText("0 cells entered");
  await field(page, "Step").click();
  await expect(page.getByTestId("held")).toContainText(/0,1|1,0/);
  await field(page, "Progress").press("End");
  await expect(tally).toHaveText(
    `${JSON.parse(cli(`solve ${idOf("5 --seed 7")} --json`).text).visited} cells entered`,
  );
});

test("a race ends as the table says, and downloads", async ({ page }) => {
  const id = idOf("11 11 --braid 0.5 --ends centre --seed 2");
  await open(page, `#watch/${id}`);
  await radio(page, "Race").check();
  await expect(page.getByRole("figure")).toHaveCount(8);
  await field(page, "Progress").press("End");
  const { visited, steps } = JSON.parse(cli(`compare ${id} --json`).text).greedy;
  await expect(page.getByRole("figure", { name: "Greedy" })).toContainText(
    `${visited} entered, path ${steps}`,
  );
  await expect(page.getByRole("row", { name: "Left hand" })).toContainText("gave up");
  expect((await download(page)).subarray(0, 6).toString()).toBe("GIF89a");
});

test("on a phone the maze, its caption and the buttons are in view together", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, "#watch/rows=6&seed=1");
  await field(page, "Progress").fill("33");
  const parts = [
    page.getByRole("img", { name: "The maze at" }),
    page.getByTestId("caption"),
    button(page, "Back"),
  ];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
});

test("Solve marks several files, and a path", async ({ page }) => {
  const [sound, holed] = ["#######\n#S   E#\n#######\n", "#######\n#S   E#\n### ###\n"].map((text) =>
    Buffer.from(text),
  );
  await open(page, "#solve");
  const files = [file("a.txt", sound), file("b.txt", holed), file("c.txt", Buffer.from("Sorry."))];
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(page.getByRole("row")).toContainText([
    "File",
    "yes",
    "a hole in the outer wall",
    "c.txt––there is no maze",
  ]);
  await page.locator("input[type=file]").setInputFiles(files[0]);
  await page.getByText("Check it, or a path").click();
  await field(page, "A path to check").fill("RD");
  await expect(page.getByRole("main")).toContainText("move 2");
});
