// Keys and doors in the game.
import { expect } from "@playwright/test";
import { generate } from "hedgerow";
import { eventsOf, findColour, keysAlong, press, servePlainPage, show, test } from "./support.js";

let site;
test.use({ viewport: { width: 480, height: 320 } });
test.beforeAll(async () => (site = await servePlainPage("", ["full.bytes.js"])));
test.afterAll(() => site.close());

const maze = (attributes) =>
  `<hedgerow-maze rows="5" cols="6" seed="7" keys="2" ${attributes}></hedgerow-maze>`;
const surface = (page) => page.getByRole("application");

const LOCKED = { rows: 5, cols: 6, seed: 7, keys: 2 };
/** The first lock's colour. */
const AMBER = [176, 112, 0];

for (const view of ["flat", 'finish="plain"'])
  test(`a door bars the way until its key is fetched: ${view}`, async ({ page }) => {
    const plan = await generate(LOCKED);
    const [{ key, door }] = plan.locks();
    const along = (from, to, held) =>
      keysAlong([...plan.search({ from, to, held }).path].map((cell) => plan.position(cell)));
    const cell = async () => (await eventsOf(page, "enter")).at(-1)?.cell;
    await page.emulateMedia({ reducedMotion: "reduce" });
    await show(page, site, maze(view));
    expect((await findColour(surface(page), AMBER, 12)).count).toBeGreaterThan(40);

    await press(page, ["Tab", ...along(plan.start, door[1], [0])]);
    await expect(page.getByText("Find key 1")).toBeVisible();
    await expect.poll(cell).toBe(door[0]);
    await press(page, along(door[0], key));
    await expect(page.getByText("Keys 1 of 2")).toBeVisible();
    expect((await findColour(surface(page), AMBER, 12)).count).toBeLessThan(5);

    const progress = await page.locator("hedgerow-maze").evaluate((element) => element.progress());
    await show(page, site, maze(`${view} resume='${JSON.stringify(progress)}'`));
    await press(page, ["Tab", ...along(key, plan.end, [0])]);
    await expect.poll(async () => (await eventsOf(page, "finish"))[0]?.moves).toBeGreaterThan(progress.moves);
    await expect(page.getByText("Keys 2 of 2")).toBeVisible();
  });

test("in first person a door stops the player, unless they hold its key", async ({ page }) => {
  const plan = await generate(LOCKED);
  // A player who is put in a cell faces its first way out.
  const nth = plan.locks().findIndex(({ door }) => door.some((cell) => door.includes(plan.exits(cell)[0])));
  const { door } = plan.locks()[nth];
  const [from, to] = door[1] === plan.exits(door[0])[0] ? door : door.toReversed();
  const walk = async (held) => {
    const resume = JSON.stringify({ position: plan.position(from), moves: 0, seconds: 0, held });
    await show(page, site, maze(`mode="walk" finish="plain" resume='${resume}'`));
    await page.keyboard.press("Tab");
    await page.keyboard.down("ArrowUp");
  };
  await walk([]);
  await expect(page.getByText(`Find key ${nth + 1}`)).toBeVisible();
  await page.waitForTimeout(500);
  expect(await eventsOf(page, "enter")).toEqual([]);
  await page.keyboard.up("ArrowUp");
  await walk([nth]);
  await expect.poll(async () => (await eventsOf(page, "enter"))[0]?.cell).toBe(to);
});
