import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as hedgerow from "hedgerow";
import { cli, fromTop, reproduce, scratch, vectors } from "../support.js";

const { book, generate, load, readMask, solveFile, steps } = hedgerow;
const SMALL = { rows: 9, cols: 12, seed: 7 };
const same = (ours, theirs, what) => assert.ok(theirs.length && theirs.equals(ours), `${what} differs`);

test("the shared vectors", async () => {
  assert.ok(vectors.length > 20);
  assert.deepEqual(await reproduce(hedgerow, vectors), vectors);
});

test("every format is the command line's, byte for byte", async () => {
  const maze = await generate(SMALL);
  const formats = cli("1 --format none").error.match(/one of (.*), not/)[1];
  for (const format of formats.split(", ")) {
    same(await maze.export(format), cli(`9 12 --seed 7 --format ${format}`).bytes, format);
  }
  for (const format of ["unicode", "ascii", "blocks"]) {
    assert.equal(maze.toText(format, { solve: true }), cli(`9 12 --seed 7 --solve --format ${format}`).text);
  }
  const style = { solve: true, theme: "night", wallColour: "#f80", title: "<Ça&va>" };
  const flags = "--solve --theme night --wall-colour #f80 --title <Ça&va>";
  for (const format of ["svg", "png", "pdf"]) {
    same(await maze.export(format, style), cli(`9 12 --seed 7 ${flags} --format ${format}`).bytes, format);
  }
});

test("a map's tileset is the one that the command line saves beside it", async () => {
  const folder = scratch();
  cli(`3 --theme night -o ${join(folder, "level.tmj")}`);
  const { name, png } = await hedgerow.tileset({ theme: "night" });
  same(png, readFileSync(join(folder, name)), "the tileset");
  for (const format of hedgerow.formats.map(({ name }) => name))
    assert.equal((await hedgerow.companion(format)) !== undefined, ["tmj", "tmx"].includes(format), format);
});

test("wide tiles, own tilesets and schematics are the command line's", async () => {
  const [maze, folder] = [await hedgerow.generate(SMALL), scratch()];
  const csv = cli("9 12 --seed 7 --tiles 3,2 --format csv").text;
  assert.equal(maze.toBlocks({ tiles: [3, 2] }).join("\n") + "\n", csv);
  assert.throws(() => maze.toText("ascii", { tiles: 2 }), /tiles has no effect on ascii/);
  assert.throws(() => maze.toBlocks({ tiles: [0, 1] }), /tiles must be/);
  const schem = await maze.export("schem", { tiles: 2, wallBlock: "ice" });
  same(schem, cli("9 12 --seed 7 --tiles 2 --wall-block ice --format schem").bytes, "the schematic");

  const own = await hedgerow.tileset({ theme: "night" });
  cli(`3 --theme night -o ${join(folder, "night.tmx")}`);
  const map = cli(`9 12 --seed 7 --tileset ${join(folder, own.name)} --format tmx`).bytes;
  same(await maze.export("tmx", { tileset: own.png }), map, "the map");
  same((await hedgerow.tileset({ tileset: new Blob([own.png]) })).png, Buffer.from(own.png), "the tileset");
});

test("a book is the command line's", async () => {
  const file = join(scratch(), "book.pdf");
  cli(`book 9 12 --seed 7 --count 5 --per-page 2 --title Five -o ${file}`);
  same(await book(SMALL, { count: 5, perPage: 2, title: "Five" }), readFileSync(file), "the book");
});

test("masks from words and pictures are the command line's, in an animation too", async () => {
  const word = await generate({ rows: 20, seed: 7, word: "Hi" });
  same(word.toBytes(), cli("20 --seed 7 --word Hi --format maze").bytes, "the word");
  same(await word.export("gif"), cli("20 --seed 7 --word Hi --format gif").bytes, "its animation");

  const [file, picture] = [
    join(scratch(), "mask.png"),
    cli("3 4 --seed 1 --cell 9 --wall 9 --format png").bytes,
  ];
  writeFileSync(file, picture);
  for (const mask of [picture, new Blob([picture]), await readMask(picture)]) {
    const maze = await generate({ rows: 30, seed: 7, mask });
    same(maze.toBytes(), cli(`30 --seed 7 --mask ${file} --format maze`).bytes, "the picture");
  }
});

test("the lists of names are the library's", async () => {
  const listed = (args) => cli(args).error.match(/one of (.*), not/)[1];
  assert.equal(hedgerow.algorithms.join(", "), listed("1 --algorithm x"));
  assert.equal(hedgerow.shapes.join(", "), listed("1 --shape x"));
  assert.equal(hedgerow.methods.join(", "), listed("1 --solve=x"));
});

test("paths and statistics are the command line's", async () => {
  const maze = await generate({ ...SMALL, shape: "hex", levels: 2, braid: 0.3 });
  for (const method of hedgerow.methods) {
    const { path, visited } = JSON.parse(cli(`solve ${maze.id} --method ${method} --json`).text);
    assert.deepEqual([maze.solve(method) ?? [], maze.search({ method }).visited], [path, visited]);
    const entered = [...maze.solverSteps(method)].filter(({ action }) => ["enter", "fill"].includes(action));
    assert.equal(entered.length, visited);
  }
  const report = JSON.parse(cli(`check ${maze.id} --json`).text);
  const [stats, { path }] = [await maze.stats(), await maze.searchInWorker()];
  assert.deepEqual(
    [stats.deadEnds, stats.loops, path.length - 1],
    [report.dead_ends, report.loops, report.solution_length],
  );
  assert.equal(maze.deadEnds().length, report.dead_ends);
  assert.equal(maze.distances(maze.start)[maze.end], report.solution_length);
  assert.deepEqual(maze.position(maze.cellAt([1, 2, 3])), [1, 2, 3]);
});

test("comparisons, races and marks are the command line's", async () => {
  const maze = await generate({ rows: 11, braid: 0.5, ends: "centre", seed: 2 });
  const table = JSON.parse(cli(`compare ${maze.id} --json`).text.replaceAll("gave_up", "gaveUp"));
  assert.deepEqual([await maze.compare(), await hedgerow.compareFile(maze.toBytes())], [table, table]);
  assert.equal(maze.search({ method: "left-hand" }).gaveUp, true);
  assert.equal((await hedgerow.solveFile(maze.toBytes(), { method: "left-hand" })).solvable, null);
  assert.equal(new TextDecoder().decode((await maze.race("png")).slice(1, 4)), "PNG");
  const marks = await hedgerow.checkFile(maze.toBytes(), { require: "shortest", path: maze.solve("greedy") });
  assert.deepEqual([marks.passed, marks.path.steps, marks.path.shortestSteps], [false, 24, 18]);
  assert.equal((await hedgerow.checkFile(maze.toBytes(), { path: "U" })).path.illegalMove, 1);
});

test("a film has the steps, and the queue that they are taken from", async () => {
  const maze = await generate(SMALL);
  const [film, taken] = [await hedgerow.watchSolver(maze), [...maze.solverSteps()]];
  taken.forEach((step, nth) => {
    assert.deepEqual(film.frame(nth + 1).step, step);
    if (nth) assert.deepEqual(film.frame(nth).held[0], maze.position(step.to));
  });
  assert.deepEqual(film.frame(film.length + 1).line, [...maze.search().path]);
});

test("the steps open exactly the maze's passages", async () => {
  const { passages } = JSON.parse(cli("9 12 --seed 7 --format json").text);
  const opened = [...(await steps(SMALL))].filter((step) => step.action === "open");
  assert.deepEqual(opened.map(({ from, to }) => `${from},${to}`).sort(), passages.map(String).sort());
});

test("a window equals that part of the whole, and can be of a maze far too large to hold", async () => {
  const window = { top: 3, left: 2, rows: 4, cols: 5 };
  same(
    (await generate({ ...SMALL, window })).toBytes(),
    Buffer.from((await (await generate(SMALL)).window(window)).toBytes()),
  );
  const far = await generate({ rows: 2 ** 31, cols: 2 ** 31, seed: 7, window: { ...window, top: 2e9 } });
  assert.equal(far.toText(), cli("2147483648 --seed 7 --window 2000000000,2,4,5").text);
});

test("with no seed each maze differs, and its id and its recipe make it again", async () => {
  const [first, second] = [
    await generate({ rows: 9, difficulty: "hard" }),
    await generate({ rows: 9, difficulty: "hard" }),
  ];
  assert.notEqual(first.id, second.id);
  for (const again of [first.id, first.recipe]) assert.equal(String(await generate(again)), String(first));
  assert.equal(
    (await generate({ rows: 3, seed: 2n ** 64n - 1n })).toText(),
    cli("3 --seed 18446744073709551615").text,
  );
});

test("a seed may be any text", async () => {
  for (const seed of ["", "\0", "a\0cols\x003", "\x01\0\x02\n", "é🐇"]) {
    const { id } = await generate({ rows: 5, seed });
    assert.deepEqual([...(await steps(id))], [...(await steps({ rows: 5, seed }))]);
  }
});

test("files are read and solved as on the command line", async () => {
  for (const format of ["ascii", "blocks", "png", "maze", "json"]) {
    const { bytes } = cli(`9 12 --seed 7 --format ${format}`);
    const { picture, maze, readAs, gaveUp, ...answer } = await solveFile(bytes);
    assert.equal(gaveUp, false);
    assert.deepEqual({ ...answer, read_as: readAs }, JSON.parse(cli("solve - --json", bytes).text));
    assert.deepEqual([picture !== null, maze !== null], [format === "png", format !== "png"]);
    assert.equal((await load(bytes)).toText("csv"), cli("9 12 --seed 7 --format csv").text);
  }
});

test("a maze file is loaded with its options, and a damaged one is named", async () => {
  const { bytes } = cli("9 12 --seed 7 --format maze");
  assert.equal((await load(bytes, { start: [2, 3] })).start, 27);
  await assert.rejects(load(bytes.subarray(0, -1), { name: "cut.maze" }), /^Error: cut.maze: .*damaged/);
});

test("a file that leaves WebAssembly in many pieces is the command line's", async () => {
  const large = await generate({ rows: 400, seed: 7 });
  assert.ok(cli("400 --seed 7 --format csv").bytes.equals(await large.export("csv")));
});

test("errors have the command line's wording, and the package works on after each", async () => {
  const maze = await generate(SMALL);
  const cases = [
    [() => generate({ rows: 0 }), "0"],
    [() => generate({ rows: 2.5 }), "2.5"],
    [() => generate({ rows: 5, braid: 2 }), "5 --braid 2"],
    [() => generate({ rows: 5, shape: "hex", algorithm: "eller" }), "5 --shape hex --algorithm eller"],
    [() => generate({ rows: 5, start: [9, 9] }), "5 --start 9,9"],
    [() => generate("h1-20x40-7-zzzz"), "draw h1-20x40-7-zzzz"],
    [() => maze.export("csv", { theme: "night" }), "5 --format csv --theme night"],
    [() => maze.export("png", { cell: 0 }), "5 --format png --cell 0"],
  ];
  for (const [attempt, args] of cases) {
    await assert.rejects(attempt, { name: "Error", message: inOurTerms(cli(args).error) });
    assert.equal((await generate(SMALL)).id, maze.id);
  }
});

test("what only JavaScript can get wrong is an Error too", async () => {
  const maze = await generate(SMALL);
  await assert.rejects(generate(), /rows must be/);
  await assert.rejects(
    generate({ rows: 5, colums: 3 }),
    /"colums" is not an option; the options are rows, cols, .*roomSize/,
  );
  await assert.rejects(generate({ width: 5 }), /"width" is not an option/);
  assert.throws(() => maze.toBlocks([3, 1]), /not a list/);
  await assert.rejects(generate(10, 20), /an object such as \{ rows: 10 \}/);
  await assert.rejects(book(SMALL), /count must be/);
  await assert.rejects(generate({ rows: 5, seed: 2 ** 60 }), /too large for a number/);
  await assert.rejects(generate({ rows: 3e6 }), /3000000 x 3000000 needs/);
  await assert.rejects(generate({ rows: 5, mask: "star.png" }), /must be a Blob/);
  await assert.rejects(
    generate({ rows: 5, mask: { bytes: new Uint8Array(9).fill(255) } }),
    /mask is damaged/,
  );
  await assert.rejects(generate(SMALL, { signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(load(new File(["no maze"], "notes.txt")), /^Error: notes.txt/);
  for (const cell of [-1, 108, 0.5, NaN, undefined]) assert.throws(() => maze.exits(cell), /from 0 to 107/);
  assert.throws(() => maze.spots(-1), /whole number/);
  maze.free();
  maze.free();
  assert.throws(() => maze.solve(), /has been freed/);
});

test("a file may be an ArrayBuffer, and have no ends", async () => {
  const maze = await load(await new Blob(["+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n"]).arrayBuffer());
  assert.deepEqual([maze.start, maze.end], [null, null]);
  assert.deepEqual([...maze.search({ from: 0, to: 2 }).path], [0, 1, 3, 2]);
});

test("every maze can be printed", async () => {
  const maze = await generate(SMALL);
  assert.equal(String(maze), maze.toText());
  assert.match(String(await generate({ rows: 3, cols: 4, shape: "hex" })), /^a maze of 12 cells/);
});

test("mazes that a plain loop lets go of do not pile up", () => {
  const script = `
    import { generate } from "hedgerow";
    const sizes = [];
    for (let nth = 0; nth < 1200; nth++) {
      await generate({ rows: 1000, algorithm: "binary-tree" });
      if (nth % 600 === 599) sizes.push(process.memoryUsage().rss);
    }
    console.log(sizes[1] - sizes[0]);`;
  const growth = Number(execFileSync("node", ["--input-type=module", "-e", script], { cwd: fromTop("web") }));
  assert.ok(growth < 600 * 80_000, `it grew by ${growth / 600} bytes a maze`);
});

test("finalizers still run after a module is collected with mazes left to free", () => {
  const script = `
    import { generate } from "hedgerow";
    const pause = () => new Promise((resume) => setTimeout(resume, 20));
    const mazes = [];
    await (async () => {
      for (let nth = 0; nth < 3; nth++) mazes.push(await generate({ rows: 3 }));
    })();
    await pause();
    while (mazes.length) mazes.shift(), gc();
    await pause();
    const registry = new FinalizationRegistry(console.log);
    (() => registry.register({}, "freed"))();
    for (let nth = 0; nth < 3; nth++) gc(), await pause();
    registry.unregister(mazes);`;
  const flags = ["--expose-gc", "--input-type=module", "-e", script];
  assert.equal(String(execFileSync("node", flags, { cwd: fromTop("web") })), "freed\n");
});

test("no option takes a value that only looks like text", async () => {
  const [maze, { options }] = [await generate(SMALL), hedgerow];
  const uses = [
    [[...options.recipe, ...options.outline], (option) => generate({ ...SMALL, ...option })],
    [options.style, (option) => maze.export("svg", option)],
    [[...options.layout, { key: "count" }], (option) => book(SMALL, { count: 1, ...option })],
    [[...options.reading, ...options.solving], (option) => solveFile(maze.toBytes(), option)],
    [options.solving, async (option) => maze.search(option)],
    [[{ key: "solve", kind: "switch" }], async (option) => maze.toText("ascii", option)],
  ];
  for (const [rows, use] of uses) {
    for (const { key, kind = "" } of rows.filter(({ kind }) => kind !== "picture")) {
      const bad = [NaN, Infinity, {}, [NaN], [{}], new Date(), () => 7, Symbol()];
      if (!kind.startsWith("switch")) bad.push(true);
      if (kind !== "position") bad.push([7]);
      for (const value of bad) await assert.rejects(use({ [key]: value }), { kind: "value", option: key });
    }
  }
});

test("toBlocks and rooms are the command line's grid and rooms", async () => {
  const [maze, args] = [await generate({ ...SMALL, rooms: 2 }), "9 12 --seed 7 --rooms 2"];
  const { passages, rooms } = JSON.parse(cli(`${args} --format json`).text);
  assert.deepEqual([maze.rooms(), rooms.length], [rooms, 2]);
  const blocks = maze.toBlocks();
  assert.deepEqual([blocks.length, blocks[0]], [19, Array(25).fill(1)]);
  const walls = blocks.flatMap((line, y) => line.filter((_, x) => (x + y) % 2));
  assert.equal(walls.filter((block) => block === 0).length, passages.length);
  for (const [[r0, c0], [r1, c1]] of passages.map((pair) => pair.map((cell) => maze.position(cell))))
    assert.equal(blocks[r0 + r1 + 1][c0 + c1 + 1], 0);
});

test("a shrunken mask gives the same maze exactly when it says so", async () => {
  const mask = await readMask(cli("3 5 --seed 1 --cell 131 --wall 97 --format png").bytes);
  const seen = new Set();
  for (const shape of hedgerow.shapes) {
    for (const side of [16, 96]) {
      const recipe = { rows: 24, seed: 7, shape, mask };
      const small = await hedgerow.shrinkMask(recipe, side);
      const [whole, again] = [await generate(recipe), await generate({ ...recipe, mask: small.mask })];
      // A `.maze` file also holds the outline, which is coarser.
      const [own, other] = [await whole.export("json"), await again.export("json")];
      assert.equal(Buffer.from(own).equals(Buffer.from(other)), small.isExact, `${shape} at ${side}`);
      assert.ok(small.mask.bytes.length <= 8 + side ** 2 / 8);
      seen.add(small.isExact);
    }
  }
  assert.equal(seen.size, 2);
});

test("a paper with -landscape lies on its side", async () => {
  const maze = await generate(SMALL);
  for (const paper of ["letter-landscape", "8.5x11in-landscape", "11x8.5in-landscape"])
    same(
      await maze.export("pdf", { paper }),
      cli("9 12 --seed 7 --format pdf --paper 11x8.5in").bytes,
      paper,
    );
});

test("what generates, solves and builds a mesh is at most 200 kB gzipped, as it is shipped", () => {
  const { length } = gzipSync(readFileSync(fromTop("web/dist/generated/core.bytes.js")));
  assert.ok(length <= 200_000, `${length} bytes`);
});

/** The command line's message, with keys for its flags. */
function inOurTerms(message) {
  return message
    .replace(/-o maze\.(\w+)/, 'format: "$1"')
    .replace(/--([\w-]+)/g, (_, flag) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
}

test("locks, room sizes and contests are the command line's", async () => {
  const maze = await generate({ ...SMALL, keys: 2, rooms: 1, roomSize: [3, 4] });
  const theirs = JSON.parse(cli("9 12 --seed 7 --keys 2 --rooms 1 --room-size 3-4 --json --solve").text);
  assert.deepEqual(
    [maze.locks(), maze.rooms(), [...maze.search().path]],
    [theirs.locks, theirs.rooms, theirs.path],
  );
  assert.equal(maze.search({ held: [0, 1] }).path.length - 1, maze.distances(maze.start)[maze.end]);
  const contest = await generate({ rows: 16, contest: true, seed: 7 });
  same(await contest.export("micromouse"), cli("--contest --seed 7 --format micromouse").bytes, "a contest");
});
