// <hedgerow-maze>, on a plain page and in React and Vue.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { generate } from "hedgerow";
import {
  drawn,
  eventsOf,
  findColour,
  install,
  keysAlong,
  press,
  serve,
  servePlainPage,
  show,
  test,
} from "./support.js";

let site;
test.use({ viewport: { width: 480, height: 320 } });
test.beforeAll(async () => (site = await servePlainPage()));
test.afterAll(() => site.close());

test("one script and one tag give a maze that plays, and tells the page", async ({ page }) => {
  const maze = await generate({ rows: 3, cols: 4, seed: 7 });
  await show(page, site, '<hedgerow-maze rows="3" cols="4" seed="7"></hedgerow-maze>');
  await drawn(page, "3d");
  expect(await eventsOf(page, "ready")).toMatchObject([{ id: maze.id }]);
  await page.keyboard.press("Tab");
  await press(page, keysAlong(maze.solve()));
  await expect.poll(() => eventsOf(page, "finish")).toMatchObject([{ moves: maze.solve().length - 1 }]);
  expect((await eventsOf(page, "enter")).map(({ position }) => position)).toEqual(maze.solve().slice(1));
});

test("attributes and properties both change it, and a bad one is an error event", async ({ page }) => {
  await show(page, site, '<hedgerow-maze rows="3" seed="7" flat hud="false"></hedgerow-maze>');
  const element = page.locator("hedgerow-maze");
  const lastId = async () => (await eventsOf(page, "ready")).at(-1).id;
  await drawn(page, "2d");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await element.evaluate((maze) => maze.setAttribute("shape", "hex"));
  await expect.poll(lastId).toBe((await generate({ rows: 3, seed: 7, shape: "hex" })).id);
  await element.evaluate((maze) => void Object.assign(maze, { rows: 4, shape: null, hud: true }));
  await expect.poll(lastId).toBe((await generate({ rows: 4, seed: 7 })).id);
  await expect(page.getByRole("timer")).toBeVisible();

  for (const [name, value, message] of [
    ["seed", NaN, /^seed must be/],
    ["colours", "teal", /^colours must be/],
    ["colours", { wall: "redd" }, /^the colour for wall must be/],
    ["theme", "hedge", /^theme must be/],
    ["spots", "Home", /^spots must be/],
  ]) {
    await element.evaluate((maze, [name, value]) => void (maze[name] = value), [name, value]);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(page.getByRole("alert")).toHaveCSS("background-color", "rgb(255, 253, 247)");
    expect((await eventsOf(page, "error")).at(-1).message).toMatch(message);
    await element.evaluate((maze, name) => void (maze[name] = null), name);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("it takes the size that the page gives it, and keeps its game when it is moved", async ({ page }) => {
  await show(page, site, '<hedgerow-maze rows="1" cols="5" flat></hedgerow-maze><p></p>');
  expect(await page.locator(".hedgerow-maze").boundingBox()).toMatchObject({ width: 480, height: 300 });
  await press(page, ["Tab", "ArrowRight"]);
  await expect(page.getByText("1 move")).toBeVisible();
  await page.locator("hedgerow-maze").evaluate((maze) => {
    maze.style = "width:400px;height:245px";
    document.querySelector("p").append(maze);
  });
  expect(await page.locator(".hedgerow-maze").boundingBox()).toMatchObject({ width: 400, height: 245 });
  await expect(page.getByText("1 move")).toBeVisible();
});

test("child links are its spots; walking onto one offers it to Enter and to a screen reader", async ({
  page,
}) => {
  const maze = await generate({ rows: 4, cols: 5, seed: 7 });
  await show(
    page,
    site,
    '<hedgerow-maze rows="4" cols="5" seed="7" flat><a href="#blog">Blog</a></hedgerow-maze>',
  );
  await page
    .locator("hedgerow-maze")
    .evaluate((maze) => maze.insertAdjacentHTML("beforeend", '<a href="#shop">Shop</a>'));
  await expect(page.getByRole("link")).toHaveText(["Blog", "Shop"]);
  await press(page, ["Tab", "Enter"]);
  await press(
    page,
    keysAlong([...maze.search({ to: maze.spots(2)[1] }).path].map((cell) => maze.position(cell))),
  );
  await expect(page.locator("[aria-live]")).toHaveText("Shop. Press Enter to open it.");
  expect(page.url()).toBe(site.url);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#shop$/);
});

test("its colours follow the system and the site's variables, without light-dark()", async ({ page }) => {
  const style = "<style>:root{--ink:#00f} .dark{--ink:#f0f} *{transition:none!important}</style>";
  await show(
    page,
    site,
    `${style}<hedgerow-maze rows="4" flat colours='{"wall":"var(--ink)"}'></hedgerow-maze>`,
  );
  const root = page.locator(".hedgerow-maze");
  const pixels = async (colour) => (await findColour(root, colour, 8)).count;
  expect(await pixels([0, 0, 255])).toBeGreaterThan(500);
  await page.evaluate(() => document.documentElement.classList.add("dark"));
  await expect.poll(() => pixels([255, 0, 255])).toBeGreaterThan(500);

  await expect(root).toHaveCSS("background-color", "rgb(241, 238, 226)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("background-color", "rgb(20, 29, 27)");
  await expect.poll(() => pixels([255, 143, 102])).toBeGreaterThan(50);
  expect(await (await page.request.get(`${site.url}hedgerow.js`)).text()).not.toContain("light-dark(");
});

test("it works in React and Vue, with types and without Svelte", async ({ page }) => {
  test.setTimeout(400_000);
  const { folder, run } = install("frameworks");
  expect(existsSync(join(folder, "node_modules/svelte"))).toBe(false);
  run("npm exec --no vue-tsc");
  run("npm exec --no vite build");
  run(`node -e "import('hedgerow/element'); require('hedgerow/package.json')"`);
  const built = await serve(join(folder, "dist"), "/");
  await page.goto(built.url);
  for (const part of [page.locator("#react"), page.locator("#vue")]) {
    await drawn(part, "2d");
    await expect(part.getByRole("link")).toBeVisible();
    const element = part.locator("hedgerow-maze");
    await element.evaluate((maze) => void maze.addEventListener("ready", () => (maze.title = "remade")));
    await part.getByRole("button", { name: "Wider" }).click();
    await expect(element).toHaveAttribute("title", "remade");
    await part.getByRole("application").focus();
    await press(page, Array(3).fill("ArrowRight"));
    await expect(part.locator("output")).toHaveText("3");
  }
  await built.close();
});

test("a file that is missing beside the script is named", async ({ browser }) => {
  // The usual page fails on the error that the browser logs for it.
  const page = await browser.newPage();
  await show(page, site, '<hedgerow-maze difficulty="hard" flat></hedgerow-maze>');
  await expect(page.getByRole("alert")).toContainText("full.bytes.js did not load; it must be beside");
  await page.close();
});
