// The Download and Solve views.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { cli, scratch } from "../support.js";
import { button, download, field, file, idOf, open, picture, radio, site, tab } from "./studio-support.js";
import { findColour, test } from "./support.js";

site.serve();

const sizeOf = (image) => image.evaluate(({ naturalWidth, naturalHeight }) => [naturalWidth, naturalHeight]);
const status = (page) => page.getByRole("status").filter({ hasNotText: "Working" });
const choose = (page, name, bytes) => field(page, "Choose or drop a file").setInputFiles(file(name, bytes));

test("each format keeps its own sizes, through a change of view and a reload", async ({ page }) => {
  await open(page, "#download/rows=3&seed=7");
  await radio(page, "GLB").check();
  await field(page, "Wall height").fill("2.5m");
  await radio(page, "STL").check();
  expect((await download(page)).equals(cli("3 --seed 7 --format stl").bytes)).toBe(true);
  await radio(page, "GLB").check();
  await tab(page, "Design");
  await tab(page, "Download");
  await page.reload();
  await expect(radio(page, "GLB")).toBeChecked();
  await expect(field(page, "Wall height")).toHaveValue("2.5m");
});

test("a passage of 1,000 pixels has a preview, which says how large the file is", async ({ page }) => {
  await open(page, "#download/rows=14&cols=20&seed=7");
  await radio(page, "PNG").check();
  await field(page, "Passage, in pixels").fill("1000");
  await expect(page.getByText("about 24,000 × 16,800 pixels")).toBeVisible();
  await expect.poll(async () => (await sizeOf(page.getByAltText("Preview")))[0]).toBeGreaterThan(0);
});

test("a PDF shows its page, and a wide maze gets landscape paper", async ({ page }) => {
  await open(page, "#download/rows=5&cols=11&seed=7");
  const sheet = page.getByAltText(/^Preview of page/);
  const aspect = async () => (await sizeOf(sheet)).reduce((width, height) => width / height);
  await radio(page, "PDF").check();
  await expect.poll(aspect).toBeCloseTo(297 / 210);
  expect((await findColour(sheet, [30, 30, 30], 70)).count).toBeGreaterThan(1000);
  expect(await download(page)).toEqual(cli("5 11 --seed 7 --format pdf --paper 297x210mm").bytes);
  await field(page, "Landscape").uncheck();
  await expect.poll(aspect).toBeCloseTo(210 / 297);
});

test("a cube's net downloads on landscape paper, or upright if that is chosen", async ({ page }) => {
  await open(page, "#download/rows=3&surface=cube&seed=7");
  await radio(page, "PDF").check();
  expect(await download(page)).toEqual(cli("3 --surface cube --seed 7 --format pdf").bytes);
  await field(page, "Landscape").uncheck();
  expect(await download(page)).toEqual(cli("3 --surface cube --seed 7 --format pdf --paper a4").bytes);
});

test("files are named after the maze, the solution apart, and a Tiled map is one zip", async ({ page }) => {
  await open(page, "#download/rows=4&seed=7");
  const stem = `maze-${idOf("4 --seed 7")}`;
  await radio(page, "Tiled JSON").check();
  const [zip, folder] = [await download(page), scratch()];
  cli(`4 --seed 7 -o ${join(folder, `${stem}.tmj`)}`);
  const expected = readdirSync(folder).map((name) => [
    name,
    new Uint8Array(readFileSync(join(folder, name))),
  ]);
  expect([zip.name, expected.length, unzipSync(zip)]).toEqual([
    `${stem}.zip`,
    2,
    Object.fromEntries(expected),
  ]);

  await radio(page, "SVG").check();
  expect((await download(page)).name).toBe(`${stem}.svg`);
  await field(page, "Solution").check();
  expect((await download(page)).name).toBe(`${stem}-solution.svg`);
});

test("a map is shown in its tiles, and a schematic has the chosen blocks", async ({ page }) => {
  await open(page, "#download/rows=4&seed=7");
  await radio(page, "Tiled XML").check();
  await field(page, "Tiles: passage, wall").fill("3,1");
  await expect(page.getByAltText("Preview")).toHaveJSProperty("naturalWidth", 16 * (4 * 4 + 1));
  const walls = await picture(page, 32, 32, (pen) => pen.fillRect(0, 0, 20, 20));
  await field(page, "Tileset: choose a file").setInputFiles(file("walls.png", walls));
  await expect(page.getByAltText("Preview")).toHaveJSProperty("naturalWidth", 8 * (4 * 4 + 1));
  await radio(page, "Minecraft").check();
  await field(page, "Wall block").fill("ice");
  expect([...(await download(page))]).toEqual([...cli("4 --seed 7 --wall-block ice --format schem").bytes]);
});

test("text is solved when it is pasted or typed, and says how it was read", async ({ page }) => {
  await open(page, "#solve");
  const text = "#######\n#S    #\n##### #\n#E    #\n#######\n";
  await page.getByText("Drop a maze here").evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await expect(status(page)).toContainText("10 steps");
  await expect(field(page, "A maze as text")).toHaveValue(text);
  await field(page, "A maze as text").fill(text.replace("##### #", "# ### #"));
  await expect(status(page)).toContainText("2 steps");
  await expect(page.getByText(/^Read as: /)).toContainText(
    JSON.parse(cli("solve - --json", text).text).read_as,
  );
});

test("a file outlasts a change of view and a reload, and one that fails leaves no answer up", async ({
  page,
}) => {
  await open(page, "#solve");
  await choose(page, "good.png", cli("5 --seed 7 --format png").bytes);
  const answer = await status(page).textContent();
  await tab(page, "Design");
  await tab(page, "Solve");
  await expect(status(page)).toHaveText(answer);
  await page.reload();
  await expect(status(page)).toHaveText(answer);

  await choose(page, "bad.txt", Buffer.from("no maze"));
  await expect(page.getByRole("alert")).toContainText("bad.txt");
  for (const stale of [status(page), page.getByAltText("Your maze"), button(page, "Download the answer")])
    await expect(stale).toHaveCount(0);
});

test("a large picture with no ends shows at once, takes clicks and drags, and has a path that can be seen", async ({
  page,
}) => {
  await open(page, "#solve");
  const bytes = await picture(page, 1800, 1200, (context) => {
    context.lineWidth = 20;
    context.strokeRect(100, 100, 1600, 1000);
    for (let wall = 1; wall < 8; wall++) context.fillRect(90 + 200 * wall, wall % 2 ? 100 : 300, 20, 800);
  });
  await choose(page, "closed.png", bytes);
  await expect(status(page)).toHaveText("Click where the maze starts.");
  const { x, y, width } = await page.getByAltText("Your maze").boundingBox();
  const at = (row, col) => [x + (col * width) / 1800, y + (row * width) / 1800];
  await page.mouse.click(...at(200, 200));
  await expect(status(page)).toHaveText("Click where the maze ends.");
  await page.mouse.click(...at(200, 1600));

  const agreesWithCli = async () => {
    const [start, end] = [await field(page, "Start").inputValue(), await field(page, "End").inputValue()];
    const { steps } = JSON.parse(cli(`solve - --json --start ${start} --end ${end}`, bytes).text);
    await expect(status(page)).toContainText(`${steps.toLocaleString("en")} pixels`);
    return steps;
  };
  const far = await agreesWithCli();
  expect((await findColour(page.locator(".stage"), [224, 33, 138])).count).toBeGreaterThan(
    (far * width) / 1800,
  );

  await page.mouse.move(...at(200, 1600));
  await page.mouse.down();
  await page.mouse.move(...at(600, 600), { steps: 3 });
  await page.mouse.up();
  await expect(field(page, "End")).toHaveValue(/^(59|60)\d,(59|60)\d$/);
  expect(await agreesWithCli()).toBeLessThan(far / 2);

  await field(page, "Walls").selectOption("light");
  await expect(page.getByRole("img", { name: "The way through" })).toHaveCount(0);
  await expect(page.getByAltText("Your maze")).toBeVisible();
});

test("unmarked text asks for its ends, which an edit keeps and another maze clears", async ({ page }) => {
  await open(page, "#solve");
  const [box, text] = [field(page, "A maze as text"), "#######\n#     #\n##### #\n#     #\n#######\n"];
  await box.fill(text);
  await expect(page.getByRole("alert")).toContainText("; set Start and End, in blocks from 0");
  await expect(page.getByRole("region", { name: "Stage" })).toContainText("Not solved");
  await field(page, "Start").fill("1,1");
  await field(page, "End").fill("3,1");
  await expect(status(page)).toContainText("10 steps");
  await box.fill(text.replace("##### #", "# ### #"));
  await expect(status(page)).toContainText("2 steps");
  await box.fill("#######\n#S#  E#\n# # ###\n#   # #\n#######\n");
  await expect(status(page)).toContainText("8 steps");
  await expect(field(page, "Start")).toHaveValue("");
});

test("a text file that is refused says so once, under its own name, and can be corrected", async ({
  page,
}) => {
  await open(page, "#solve");
  const text = "#######\n#     #\n##### #\n#     #\n#######\n";
  await choose(page, "level.txt", Buffer.from(text));
  await expect(field(page, "A maze as text")).toHaveValue(text);
  await expect(page.getByText("are not marked")).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveText(/^level\.txt: /, { useInnerText: true });
  await expect(field(page, "Start")).toHaveAccessibleDescription(/are not marked/);
  await field(page, "A maze as text").fill("#######\n#S    #\n##### #\n#E    #\n#######\n");
  await expect(status(page)).toContainText("10 steps");
});

test("the colour of walls that a refusal offers can be chosen", async ({ page }) => {
  await open(page, "#solve");
  const bytes = await picture(page, 900, 600, (context) => {
    context.fillStyle = "#999";
    context.fillRect(450, 450, 6, 100);
    context.fillStyle = "#000";
    context.lineWidth = 6;
    context.strokeRect(50, 50, 800, 500);
    for (let wall = 1; wall < 8; wall++) context.fillRect(50 + 100 * wall, wall % 2 ? 150 : 50, 6, 400);
  });
  await choose(page, "faint.png", bytes);
  await field(page, "Start").fill("100,100");
  await field(page, "End").fill("100,800");
  await button(page, "Walls: #000000").click();
  await expect(page.getByRole("img", { name: "The way through" })).toBeVisible();
  await expect(field(page, "Walls")).toHaveValue("#000000");
});

test("an SVG with no ends shows, and takes clicks", async ({ page }) => {
  await open(page, "#solve");
  const walls = "M10 10h160v100h-160zM30 10v80M50 30v80M70 10v80M90 30v80M110 10v80M130 30v80M150 10v80";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 120"><path d="${walls}" fill="none" stroke="#000" stroke-width="2"/></svg>`;
  await choose(page, "closed.svg", Buffer.from(svg));
  await expect(status(page)).toHaveText("Click where the maze starts.");
  const { x, y, width } = await page.getByAltText("Your maze").boundingBox();
  await page.mouse.click(x + width / 9, y + width / 9);
  await expect(status(page)).toHaveText("Click where the maze ends.");
  await page.mouse.click(x + (8 * width) / 9, y + width / 9);
  await expect(page.getByRole("img", { name: "The way through" })).toBeVisible();
  expect((await page.locator("polyline.halo").boundingBox()).width).toBeGreaterThan(0.7 * width);
});

test("a maze with only a hidden picture is named after that", async ({ page }) => {
  await open(page, "#rows=30&seed=7");
  const dot = await picture(page, 40, 40, (context) => context.fillRect(10, 10, 20, 20));
  await field(page, "Drop a hidden picture").setInputFiles(file("dot.png", dot));
  await button(page, "Clear hidden picture").waitFor();
  await tab(page, "Download");
  expect((await download(page)).name).toBe("maze-hidden-picture-30x30-7.svg");
});
