import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate } from "hedgerow";
import { cli, fromTop } from "../support.js";

const [FONT, PICTURE] = ["examples/adults/fonts/Lora.ttf", "crates/hedgerow-formats/pictures/bee.svg"].map(
  fromTop,
);
const svgOf = async (recipe, style) =>
  new TextDecoder().decode(await (await generate(recipe)).export("svg", style));

test("outlines, fonts and pictures give the command line's drawing", async () => {
  const [font, bee] = [readFileSync(FONT), new Blob([readFileSync(PICTURE)])];
  assert.equal(
    await svgOf(
      { rows: 12, seed: 7, outline: "duck" },
      { corners: "round", startImage: bee, endImage: "egg" },
    ),
    cli(`12 --seed 7 --outline duck --corners round --start-image ${PICTURE} --end-image egg --format svg`)
      .text,
  );
  assert.equal(
    await svgOf({ rows: 12, seed: 7, word: "Go", font }, { title: "Off", font }),
    cli(`12 --seed 7 --word Go --font ${FONT} --title Off --format svg`).text,
  );
});

test("a font or a picture that is not a file is refused by name", async () => {
  await assert.rejects(generate({ rows: 9, word: "A", font: "Lora.ttf" }), { option: "font" });
  await assert.rejects(svgOf({ rows: 3 }, { endImage: new Uint8Array(9) }), { option: "endImage" });
  await assert.rejects(svgOf({ rows: 3 }, { endImage: "rabit" }), { option: "endImage", message: /rabbit/ });
});
