// The package in Node against rot-js, the size of its meshes, and how its times grow.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { generate, load, steps } from "hedgerow";
import { createMazeMesh } from "hedgerow/three";
import rot from "rot-js";
import { atMost, faster, row, scaled, seconds, table, within } from "./timing.js";

const making = (recipe) => async (seed) => (await generate({ ...recipe, seed })).free();

/** The geometry of each of a maze's meshes, which take a draw call each. */
async function geometriesOf(recipe) {
  const geometries = [];
  const mesh = createMazeMesh(await generate({ ...recipe, seed: 7 }), { finish: "plain" });
  mesh.traverse((part) => part.isMesh && geometries.push(part.geometry));
  return geometries;
}

/** Loading the module, and V8's optimising of it, take up the first half second. */
const WARM_MS = 1500;

table("JavaScript");
for (const side of [16, 256, 1024]) {
  await row(`Kruskal ${side}² in wasm`, async () => {
    const [rows, blocks] = [scaled(side), 2 * scaled(side) + 1];
    const ours = await seconds(async (seed) => (await generate({ rows, seed })).free(), WARM_MS);
    const eller = await seconds(async () => new rot.Map.EllerMaze(blocks, blocks).create(() => {}), WARM_MS);
    return faster(ours, "rot-js Eller", eller, side === 1024 ? 5 : 2);
  });
}
await row("wasm to generate, solve and mesh, gzipped", async () =>
  atMost(gzipSync(readFileSync("web/dist/generated/core.bytes.js")).length / 1000, 200, "kB"),
);
await row("a mesh of 300²", async () => {
  const rows = scaled(300);
  const buffers = (await geometriesOf({ rows })).flatMap(({ index, attributes }) => [
    index,
    ...Object.values(attributes),
  ]);
  return atMost(
    buffers.reduce((sum, { array }) => sum + array.byteLength, 0) / rows ** 2,
    250,
    "bytes a cell",
  );
});
for (const surface of ["cylinder", "cube", "sphere"]) {
  await row(`a mesh of a ${surface}`, async () =>
    atMost((await geometriesOf({ rows: 20, surface })).length, 20, "draw calls"),
  );
}

table("JavaScript, at ten times the cells");
const using = (work) => async (recipe) => {
  const maze = await generate({ ...recipe, seed: 1 });
  const taken = await seconds(() => work(maze));
  maze.free();
  return taken;
};
function walked(maze) {
  const mesh = createMazeMesh(maze, { finish: "plain" });
  mesh.walk(mesh.positionOf(maze.start), 1, 0);
  mesh.dispose();
}
const FEATURES = [
  ["generate, thin", { rows: 30_011, cols: 3 }, (recipe) => seconds(making(recipe))],
  [
    "generate, woven hexagons",
    { rows: 53, cols: 307, shape: "hex", weave: 0.5 },
    (recipe) => seconds(making(recipe)),
  ],
  ["steps", { rows: 53, cols: 307 }, (recipe) => seconds((seed) => steps({ ...recipe, seed }))],
  ["solve, many loops", { rows: 301, cols: 997, braid: 1 }, using((maze) => maze.solve())],
  ["stats", { rows: 301, cols: 997 }, using((maze) => maze.stats())],
  ["toText", { rows: 101, cols: 997 }, using((maze) => maze.toText("blocks"))],
  ["export svg", { rows: 53, cols: 307, shape: "octagon" }, using((maze) => maze.export("svg"))],
  [
    "load",
    { rows: 101, cols: 307 },
    using(async (maze) => (await load(Buffer.from(maze.toText("ascii")))).free()),
  ],
  ["export csv", { rows: 301, cols: 997 }, using((maze) => maze.export("csv"))],
  ["mesh", { rows: 23, cols: 173 }, using((maze) => createMazeMesh(maze, { finish: "plain" }).dispose())],
  ["mesh and collision", { rows: 23, cols: 173 }, using(walked)],
];
for (const [what, recipe, measure] of FEATURES) {
  await row(`${what}, ${10 * recipe.rows} × ${recipe.cols}`, async () => {
    const rows = scaled(recipe.rows);
    const [small, large] = [
      await measure({ ...recipe, rows }),
      await measure({ ...recipe, rows: 10 * rows }),
    ];
    return within(large, "a tenth", small, 15);
  });
}
