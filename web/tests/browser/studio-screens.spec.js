// What the studio shows on each kind of screen.
import { expect } from "@playwright/test";
import { enabledFields, field, open, radio, site, tab } from "./studio-support.js";
import { drawn, findColour, overlap, PHONE, test } from "./support.js";

site.serve();

const stage = (page) => page.getByRole("region", { name: "Stage" });

test("the solution fills its hidden word, in 3D and in 2D", async ({ page }) => {
  await page.goto(`${site.url}#rows=24&cols=36&seed=7&solutionWord=HI`);
  await field(page, "Solution").check();
  for (const look of ["3D", "2D"]) {
    await radio(page, look).check();
    await drawn(page, look.toLowerCase());
    const share = async () => {
      const { count, width, height } = await findColour(stage(page), [221, 95, 60]);
      return count && count / (width * height);
    };
    // A line alone covers under a tenth of its box.
    await expect.poll(share).toBeGreaterThan(0.15);
  }
});

test("without WebGL the 3D views are disabled, with the reason", async ({ page }) => {
  await open(page, "#rows=3&seed=7");
  for (const [view, names] of Object.entries({ Design: ["3D"], Play: ["Orbit", "First person"] })) {
    await tab(page, view);
    for (const name of names) await expect(radio(page, name)).toBeDisabled();
    await expect(radio(page, "2D")).toBeChecked();
    await expect(page.getByText("3D needs WebGL")).toBeVisible();
  }
});

test.describe("on an upright phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

  test("the preview stays in sight, and never hides the field with the focus", async ({ page }) => {
    await open(page, "#rows=5&seed=7");
    await drawn(page, "2d");
    for (const input of await enabledFields(page)) {
      await input.evaluate((input) => scrollBy(0, input.getBoundingClientRect().top - 200));
      await input.focus();
      expect(overlap(await input.boundingBox(), await stage(page).boundingBox())).toBe(false);
    }
    await expect(stage(page)).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 740, height: 360 } });

  test("the controls are beside the stage", async ({ page }) => {
    await open(page, "#rows=5&seed=7");
    for (const view of ["Design", "Watch", "Download", "Book", "Solve"]) {
      await tab(page, view);
      for (const name of ["Stage", "Controls"])
        await expect(page.getByRole("region", { name })).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("under a link's banner, the stick and the finish card are whole", async ({ page }) => {
    await open(page);
    await field(page, "Rows").fill("6");
    await expect(page.getByTestId("id")).toContainText("6x");
    await page.goto(`${site.url}#rows=1&cols=3&seed=7`);
    // Until the link's maze is made, the keys would go to the one before.
    await expect(page.getByTestId("id")).toContainText("1x3");
    await tab(page, "Play");
    await expect(page.getByText("This maze is from a link")).toBeVisible();
    await drawn(page, "2d");
    await page.getByRole("application").press("ArrowRight");
    await page.getByRole("application").press("ArrowRight");
    for (const part of [page.locator(".stick"), page.locator(".card")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(overlap(await part.boundingBox(), await page.getByRole("navigation").boundingBox())).toBe(false);
    }
  });
});
