import { readFileSync } from "node:fs";
import { cli, fromTop } from "../support.js";
import { serve, test, withoutWebGl } from "./support.js";

/** The built studio on a subpath, for the tests of the file that calls `serve`. */
export const site = {
  url: "",
  serve() {
    let server;
    test.beforeAll(async () => (site.url = (server = await serve(fromTop("web/site"), "/some/where/")).url));
    test.afterAll(() => server.close());
  },
};

/** In 2D, which is far quicker where WebGL runs in software. */
export async function open(page, hash = "") {
  await withoutWebGl(page);
  await page.goto(site.url + hash);
}

export const idOf = (args) => JSON.parse(cli(`${args} --format json`).text).id;
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });
export const tab = (page, name) => page.getByRole("navigation").getByRole("button", { name }).click();
export const figure = (page, name) => page.locator("dt", { hasText: name }).locator("+ dd");
export const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer });

/** The fields of a maze with no rooms that take the focus, once the form has turned the others off. */
export async function enabledFields(page) {
  await field(page, "Room size").and(page.locator(":disabled")).waitFor();
  return page.locator(".panel :is([type=text], select):enabled").all();
}

/** Chooses a built-in outline or picture. */
export async function pick(page, control, name) {
  await field(page, control).click();
  await button(page.getByRole("dialog"), name).click();
}

/** The file's bytes, with its `name`. */
export async function download(page) {
  const downloading = page.waitForEvent("download");
  await page
    .getByRole("main")
    .getByRole("button", { name: /^Download/ })
    .click();
  const saved = await downloading;
  return Object.defineProperty(readFileSync(await saved.path()), "name", {
    value: saved.suggestedFilename(),
  });
}

export async function share(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await button(page, "Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A PNG of what `paint` draws in black on white. It runs in the page. */
export async function picture(page, width, height, paint) {
  const url = await page.evaluate(
    ([width, height, paint]) => {
      const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      context.fillStyle = "#fff";
      context.fillRect(0, 0, width, height);
      context.fillStyle = "#000";
      (0, eval)(paint)(context);
      return context.canvas.toDataURL();
    },
    [width, height, String(paint)],
  );
  return Buffer.from(url.split(",")[1], "base64");
}
