// Mazes that wrap, and those on a cylinder, a cube or a sphere.
import { expect } from "@playwright/test";
import { generate } from "hedgerow";
import { eventsOf, findColour, press, servePlainPage, show, test, watchResources } from "./support.js";

let site;
test.use({ viewport: { width: 320, height: 320 }, reducedMotion: "reduce" });
test.beforeAll(async () => (site = await servePlainPage("", ["full.bytes.js"])));
test.afterAll(() => site.close());

const maze = (attributes) =>
  `<hedgerow-maze seed="7" finish="plain" style="height:100vh" ${attributes}></hedgerow-maze>`;
const surface = (page) => page.getByRole("application");
const entered = async (page) => (await eventsOf(page, "enter")).map(({ cell }) => cell);
const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const WAYS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

for (const [body, keys] of [
  // With no walls, these go over three edges and round a corner, which turns the net under the player.
  ['surface="cube" rows="3"', "Up Up Up Right Right Right Up Up Up"],
  ['surface="sphere" rows="3"', "Left Left Left Down Down Down Right Right Right"],
  ['surface="cylinder" rows="3" cols="8"', "Down Left Left Left Left"],
])
  test(`the player stays in front, and a key goes where a tap on that side does: ${body}`, async ({
    page,
  }) => {
    await show(page, site, maze(`${body} percolation="1" hud="false" colours='{"player":"#00f"}' end="1,4"`));
    const moves = keys.split(" ").map((way) => `Arrow${way}`);
    const after = async (count) => {
      await expect.poll(async () => (await entered(page)).length).toBe(count);
      await twoFrames(page);
      return (await entered(page)).at(-1);
    };
    await press(page, ["Tab", ...moves]);
    await after(moves.length);
    // A ball behind the body shows only faintly, and one in front is about half a cell wide.
    const ball = await findColour(surface(page), [0, 0, 220], 70);
    const [x, y] = [ball.x + ball.width / 2, ball.y + ball.height / 2];
    expect([ball.count > 100, Math.hypot(x - 160, y - 160) < 60], JSON.stringify(ball)).toEqual([true, true]);

    let count = moves.length;
    for (const [key, back] of [
      ["ArrowRight", "ArrowLeft"],
      ["ArrowUp", "ArrowDown"],
    ]) {
      await page.mouse.click(x + 2 * ball.width * WAYS[key][0], y + 2 * ball.width * WAYS[key][1]);
      const tapped = await after(++count);
      await press(page, [back, key, back]);
      await after((count += 3));
      expect((await entered(page)).at(-2)).toBe(tapped);
    }
  });

test("a planet solves itself in at most 20 draw calls, and turns on until it is paused", async ({ page }) => {
  const plan = await generate({ surface: "sphere", rows: 2, seed: 7, keys: 1 });
  const resources = await watchResources(page);
  const frames = () => page.evaluate(() => window.seen.frames);
  const isDrawing = async () => {
    const before = await frames();
    await twoFrames(page);
    return (await frames()) > before;
  };
  await show(page, site, maze('surface="sphere" rows="2" keys="1" mode="solve" hud="false"'));
  await expect.poll(() => entered(page)).toEqual([...plan.search().path.subarray(1)]);
  await expect.poll(isDrawing).toBe(false);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(isDrawing).toBe(true);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect.poll(isDrawing).toBe(false);
  const { mostDraws } = await resources();
  expect(mostDraws >= 4 && mostDraws <= 20, `${mostDraws} draw calls`).toBe(true);

  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(resources).toMatchObject({ contexts: 0, wasmBytes: 0 });
});

test("off one edge of a flat maze, the player comes in opposite", async ({ page }) => {
  await show(page, site, maze('rows="3" wrap="both" percolation="1" flat'));
  await press(page, ["Tab", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]);
  await expect.poll(() => entered(page)).toEqual([2, 8, 6, 0]);

  await show(page, site, maze('rows="1" cols="4" wrap="cols" percolation="1" mode="walk" minimap="false"'));
  await press(page, ["Tab"]);
  await page.keyboard.down("ArrowUp");
  await expect.poll(async () => new Set(await entered(page)).size).toBe(4);
});

test("the labels of spots behind a planet point to its edge", async ({ page }) => {
  const spots = JSON.stringify([..."ABCDEF"].map((label) => ({ label })));
  await show(page, site, maze(`surface="sphere" rows="4" playable="false" hud="false" spots='${spots}'`));
  const pins = page.locator(".leaders line");
  await expect(pins).toHaveCount(6);
  const radii = await pins.evaluateAll((lines) =>
    lines.map(({ x2, y2 }) => Math.hypot(x2.baseVal.value - 160, y2.baseVal.value - 160)),
  );
  // The planet fills 84% of the view.
  expect(Math.abs(Math.max(...radii) - 0.84 * 160), String(radii)).toBeLessThan(12);
});
