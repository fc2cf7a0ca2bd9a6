import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bookFrom, readBook, writeBook } from "hedgerow";
import { cli, fromTop, scratch } from "../support.js";

const TEXT = `title = "Three"
seed = 18446744073709551615
text_font = "Lora.ttf"

[cover]
badge = "New"

[[section]]
heading = "Pets"
count = 3
rows = "5..7"
start = "0,2"
start_image = ["cat", "dog"]
`;
const files = { "Lora.ttf": readFileSync(fromTop("examples/adults/fonts/Lora.ttf")) };

test("a book.toml, and an object of its form, give the command line's book and cover", async () => {
  const folder = scratch();
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries({ ...files, "book.toml": TEXT }))
    writeFileSync(path(name), content);
  cli(`book --from ${path("book.toml")} --author Ann -o ${path("book.pdf")} --cover ${path("cover.pdf")}`);
  const object = {
    book: { title: "Three", seed: 2n ** 64n - 1n, textFont: "Lora.ttf" },
    cover: { badge: "New" },
    sections: [{ heading: "Pets", count: 3, rows: "5..7", start: [0, 2], startImage: ["cat", "dog"] }],
  };
  for (const source of [TEXT, new Blob([TEXT]), object, await readBook(TEXT)]) {
    const { pdf, cover, mazes, pages, sections } = await bookFrom(source, {
      files,
      cover: true,
      book: { author: "Ann" },
    });
    assert.ok(readFileSync(path("book.pdf")).equals(pdf) && readFileSync(path("cover.pdf")).equals(cover));
    assert.deepEqual([mazes, pages, sections], [3, 8, [3]]);
  }
});

test("a file that is read and written again says the same", async () => {
  assert.equal(await writeBook(await readBook(TEXT)), TEXT.replace(/\d{20}/, '"$&"'));
});

test("a mistake names its line, or its section", async () => {
  await assert.rejects(bookFrom(TEXT), {
    option: "textFont",
    message: /^book.toml:3: Lora.ttf: .* not given/,
  });
  await assert.rejects(readBook(`${TEXT}shap = "hex"`), /book.toml:14: .* did you mean shape/);
  await assert.rejects(readBook(Uint8Array.of(0xeb)), /save it as UTF-8/);
  const sections = [{ rows: 5 }, { rows: 5, wallWidth: "thick" }];
  await assert.rejects(bookFrom({ sections }), {
    option: "wallWidth",
    message: /^section 2: wallWidth must/,
  });
  await assert.rejects(bookFrom({ sections: [{ rows: NaN }] }), { kind: "value", option: "rows" });
  await assert.rejects(bookFrom(TEXT, { title: "Four" }), /put the book's keys in `book`/);
});
