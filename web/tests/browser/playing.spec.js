// Playing the component, here within the element, which needs no project round it.
import { expect } from "@playwright/test";
import { generate } from "hedgerow";
import { eventsOf, findColour, overlap, PHONE, press, servePlainPage, show, test } from "./support.js";

const LINKS = ["Projects", "About me", "Blog", "Contact", "Photographs"]
  .map((name) => `<a href="#">${name}</a>`)
  .join("");
const MARKS = `colours='{"player":"#00f","end":"#f0f"}'`;

let site;
test.use({ viewport: { width: 480, height: 320 } });
test.beforeAll(async () => (site = await servePlainPage()));
test.afterAll(() => site.close());

const maze = (attributes, children = "") =>
  `<hedgerow-maze seed="7" ${attributes}>${children}</hedgerow-maze>`;
const surface = (page) => page.getByRole("application");

test("the first move is timed, and the count and the clock stop at the end", async ({ page }) => {
  await show(page, site, maze('rows="1" cols="2" flat'));
  await press(page, ["Tab", "ArrowRight", "ArrowLeft", "ArrowRight"]);
  await expect.poll(async () => (await eventsOf(page, "enter")).length).toBe(3);
  const [finish, ...again] = await eventsOf(page, "finish");
  expect([finish.moves, finish.seconds > 0.01, again]).toEqual([1, true, []]);
  expect((await eventsOf(page, "enter")).at(-1)).toMatchObject({ moves: 1, seconds: finish.seconds });
  await expect(page.getByText("1 move", { exact: true })).toBeVisible();
});

test("play goes on after the zoom and level buttons, by pointer or by keyboard", async ({ page }) => {
  await show(page, site, maze('rows="1" cols="9" levels="2" flat'));
  for (const [nth, name] of ["Zoom in", "Zoom out", "Show the level above"].entries()) {
    await page.getByRole("button", { name }).click();
    await press(page, [nth % 2 ? "ArrowLeft" : "ArrowRight"]);
    await expect(page.getByText(`${nth + 1} move`)).toBeVisible();
  }
  await page.getByRole("button", { name: "Zoom in" }).focus();
  await press(page, ["Enter", "ArrowLeft"]);
  await expect(page.getByText("4 moves")).toBeVisible();
});

test("in first person a click on a hedge never leads to the cell behind it", async ({ page }) => {
  const plan = await generate({ rows: 2, cols: 2, seed: 7 });
  const [ahead] = plan.exits(plan.start);
  expect(plan.exits(plan.start)).toHaveLength(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await show(page, site, maze('rows="2" cols="2" mode="walk" finish="plain" minimap="false"'));
  const { width, height } = await surface(page).boundingBox();
  // The floor behind each side's hedge lies under these points.
  for (const x of [0.03, 0.97]) await surface(page).click({ position: { x: x * width, y: 0.8 * height } });
  await surface(page).click({ position: { x: width / 2, y: height / 2 } });
  await expect.poll(async () => (await eventsOf(page, "enter")).map(({ cell }) => cell)).toEqual([ahead]);
});

test("from above, dots show the way under each bridge", async ({ page }) => {
  for (const view of ["flat", 'finish="plain"']) {
    const dots = [];
    for (const weave of [0, 1]) {
      await show(page, site, maze(`rows="5" weave="${weave}" ${view} colours='{"text":"#f0f"}'`));
      dots.push((await findColour(surface(page), [255, 0, 255], 90)).count);
    }
    expect([dots[0], dots[1] > 40], `${dots} pixels`).toEqual([0, true]);
  }
});

test("a worker builds the mesh", async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener(
          "message",
          ({ data }) => (window.vertices ??= data.result?.surfaces?.[0].wall.positions.length),
        );
      }
    };
  });
  await show(page, site, maze('rows="5" finish="plain"'));
  expect(await page.evaluate(() => window.vertices)).toBeGreaterThan(300);
});

test("a game resumes where it was, in an endless world too", async ({ page }) => {
  for (const [size, position] of [
    ['rows="9"', [4, 5]],
    ["endless", [2 ** 30 + 900, 2 ** 30 - 700]],
  ]) {
    const resume = { position, moves: 12, seconds: 65 };
    await show(page, site, maze(`${size} flat resume='${JSON.stringify(resume)}'`));
    await expect(page.getByRole("timer")).toHaveText("1:05");
    await expect
      .poll(() => page.locator("hedgerow-maze").evaluate((maze) => maze.progress()))
      .toEqual(resume);
    await page.locator("hedgerow-maze").evaluate((maze) => maze.restart());
    await expect(page.getByText("0 moves")).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a maze that fills the screen and has the focus still lets the page scroll", async ({ page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await show(page, site, `${maze('rows="5" flat style="height:100vh"')}<div style="height:300vh"></div>`);
    await surface(page).tap();
    await expect(surface(page)).toBeFocused();
    const touch = await page.context().newCDPSession(page);
    for (let y = 300; y > 50; y -= 25)
      await touch.send("Input.dispatchTouchEvent", {
        type: y === 300 ? "touchStart" : "touchMove",
        touchPoints: [{ x: 450, y }],
      });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test("the stick leaves the focus with the maze", async ({ page }) => {
    await show(page, site, maze('rows="5" flat'));
    await page.locator(".stick").tap();
    await expect(surface(page)).toBeFocused();
  });

  for (const [width, height, size] of [
    [380, 700, 'rows="6" cols="9"'],
    [740, 360, 'rows="6" cols="9"'],
    [380, 700, 'rows="80"'],
  ]) {
    test(`${width} x ${height}, ${size}: every link shows, and nothing covers a link, the player or the goal`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await show(page, site, maze(`${size} flat ${MARKS} style="max-height:100vh"`, LINKS));
      await expect(page.locator(".pinned li:not(.away)")).toHaveCount(5);
      const boxesOf = async (selector) =>
        Promise.all((await page.locator(selector).all()).map((part) => part.boundingBox()));
      const [view, links, controls] = [
        await surface(page).boundingBox(),
        await boxesOf("li"),
        await boxesOf(".stick, .pill, .figures"),
      ];
      expect(controls.filter((box) => overlap(box, view))).toEqual([]);
      for (const link of links) {
        expect(
          link.x >= view.x &&
            link.x + link.width <= view.x + view.width &&
            link.y + link.height <= view.height,
        ).toBe(true);
        expect(links.filter((other) => overlap(link, other))).toEqual([link]);
      }
      const marks = async () =>
        [await findColour(surface(page), [0, 0, 255]), await findColour(surface(page), [255, 0, 255])].map(
          ({ count }) => count > 0 && count,
        );
      const withLinks = await marks();
      await page.locator("ul").evaluate((list) => (list.style.visibility = "hidden"));
      expect(withLinks[0]).toBeGreaterThan(50);
      for (const [nth, count] of (await marks()).entries())
        expect(Math.abs(count - withLinks[nth])).toBeLessThan(12);
    });
  }
});
