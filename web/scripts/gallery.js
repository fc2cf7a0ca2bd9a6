// Draws the 3D pictures in the docs with the element itself, and the studio: `gallery.js FOLDER`.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { serve, servePlainPage } from "../tests/browser/support.js";

const PICTURES = {
  planet: [600, `surface="sphere" rows="9" theme="light" colours='{"background":"#0e1726","sky":"#5b9be0"}'`],
  "cube-3d": [380, 'surface="cube" rows="7" theme="light"'],
  "cylinder-3d": [380, 'surface="cylinder" rows="10" cols="24" theme="light"'],
};

const site = await servePlainPage("", ["full.bytes.js"]);
const browser = await chromium.launch(config.use.launchOptions);
for (const [name, [side, options]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: side, height: side }, reducedMotion: "reduce" });
  const still = 'seed="7" solution playable="false" hud="false" style="height:100vh"';
  await page.goto(site.url);
  await page.evaluate(
    (html) => (document.body.innerHTML = html),
    `<hedgerow-maze ${options} ${still}></hedgerow-maze>`,
  );
  await page.locator("[data-view]").waitFor();
  // The solution comes from a worker, after the first frame.
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(process.argv[2], `${name}.png`) });
}
const studio = await serve(join(import.meta.dirname, "../site"), "/");
const page = await browser.newPage({ viewport: { width: 1200, height: 720 }, reducedMotion: "reduce" });
await page.goto(`${studio.url}#design/rows=9&shape=circle&seed=hedgerow`);
await page.locator("[data-view]").waitFor();
await page.waitForTimeout(2000);
await page.screenshot({ path: join(process.argv[2], "studio.png") });
await Promise.all([browser.close(), site.close(), studio.close()]);
