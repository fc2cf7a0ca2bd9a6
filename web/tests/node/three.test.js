import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, shapes } from "hedgerow";
import { buildMazeMesh, createMazeMesh } from "hedgerow/three";
import { Box3, Raycaster, Vector3 } from "three";

const KINDS = shapes.flatMap((shape) => [
  { shape },
  { shape, levels: 2 },
  ...(shape === "triangle" ? [] : [{ shape, weave: 1 }]),
]);

test("a ray between neighbours hits a wall exactly where they have no passage", async () => {
  const maze = await generate({ rows: 5, cols: 6, seed: 7 });
  const mesh = createMazeMesh(maze, { cell: 3, height: 2, wall: 0.5 });
  const { min, max } = new Box3().setFromObject(mesh);
  assert.deepEqual([min.x, max.x, max.y, max.z], [-0.25, 18.25, 2, 15.25]);
  for (let cell = 0; cell < 24; cell++) {
    const ray = new Raycaster(mesh.positionOf(cell).setY(1), new Vector3(0, 0, 1), 0, 3);
    assert.equal(ray.intersectObject(mesh).length === 0, maze.exits(cell).includes(cell + 6));
  }
});

for (const kind of KINDS) {
  test(`walls stop a walker, who can still reach the end: ${JSON.stringify(kind)}`, async () => {
    const maze = await generate({ rows: 6, seed: 7, ...kind });
    const mesh = createMazeMesh(maze);
    const feet = mesh.positionOf(maze.start);
    const entered = [maze.start];
    const walk = (dx, dz) => {
      const cell = mesh.cellAt(mesh.walk(feet, dx, dz));
      if (cell !== null && cell !== entered.at(-1)) entered.push(cell);
    };

    const { path } = maze.search();
    for (const point of mesh.route(path)) {
      const [dx, dz] = [(point.x - feet.x) / 20, (point.z - feet.z) / 20];
      for (let stride = 0; stride < 20; stride++) walk(dx, dz);
    }
    assert.deepEqual(entered, [...path]);

    for (let stride = 0; stride < 20_000; stride++) {
      const heading = Math.floor(stride / 60) ** 2;
      walk(0.1 * Math.cos(heading), 0.1 * Math.sin(heading));
    }
    assert.ok(entered.length > path.length);
    entered
      .slice(1)
      .forEach((cell, nth) =>
        assert.ok(maze.exits(entered[nth]).includes(cell), `${entered[nth]} to ${cell}`),
      );
  });
}

for (const surface of ["cylinder", "cube", "sphere"]) {
  test(`a ${surface} has each cell on its outside, and a route that is unbroken at its joins`, async () => {
    const maze = await generate({ rows: 5, seed: 7, surface, algorithm: "backtracker" });
    const mesh = await buildMazeMesh(maze);
    assert.deepEqual([maze.surface, maze.wrap], [surface, null]);
    for (const cell of maze.cells()) {
      const [place, up] = [
        mesh.positionOf(cell),
        new Vector3(0, 1, 0).applyQuaternion(mesh.orientationOf(cell)),
      ];
      const [hit] = new Raycaster(place.clone().addScaledVector(up, 9), up.negate()).intersectObject(mesh);
      assert.deepEqual([hit.object.name, hit.point.distanceTo(place) < 0.02], ["floor", true]);
      assert.equal(mesh.cellAt(hit.point), cell);
    }
    const path = [...maze.search().path];
    assert.ok(path.some((cell, nth) => maze.outline(cell).some(({ across }) => across === path[nth + 1])));
    const route = mesh.route(path);
    assert.ok(route.slice(1).every((point, nth) => point.distanceTo(route[nth]) < 1.01));
    assert.deepEqual([route[0], route.at(-1)], [mesh.positionOf(maze.start), mesh.positionOf(maze.end)]);
    assert.throws(() => mesh.walk(route[0], 1, 0), /needs a flat maze/);
  });
}

test("a mesh that is built as a job equals one built in place, and walks the same", async () => {
  const maze = await generate({ rows: 5, seed: 7, levels: 2, weave: 1 });
  const [built, made] = [await buildMazeMesh(maze), createMazeMesh(maze)];
  const arrays = ({ levels }) =>
    levels.flatMap(({ children }) => children.map(({ geometry }) => geometry.attributes.position.array));
  assert.deepEqual(arrays(built), arrays(made));
  const feet = [built, made].map((mesh) => mesh.positionOf(maze.start));
  for (let stride = 0; stride < 500; stride++) {
    [built, made].forEach((mesh, nth) =>
      mesh.walk(feet[nth], 5 * Math.cos(stride ** 2), 5 * Math.sin(stride ** 2)),
    );
    assert.deepEqual(feet[0], feet[1]);
  }
});

test("a clone shares the geometry, and outlives the mesh that it was cloned from", async () => {
  const maze = await generate({ rows: 3, levels: 2 });
  const mesh = createMazeMesh(maze).translateX(5);
  const [clone, start] = [mesh.clone(), mesh.positionOf(maze.start)];
  assert.deepEqual([clone.position.x, clone.levels], [5, clone.children]);
  assert.equal(clone.levels[1].children[1].geometry, mesh.levels[1].children[1].geometry);
  mesh.dispose();
  mesh.dispose();
  assert.deepEqual(clone.positionOf(maze.start), start);
  clone.dispose();
  assert.throws(() => clone.positionOf(0), /disposed of/);
});

test("bad sizes are refused, and a disposed mesh says so", async () => {
  const maze = await generate({ rows: 3 });
  for (const options of [
    { cell: 0 },
    { cell: NaN },
    { wall: 5 },
    { height: -1 },
    { hieght: 2 },
    { finish: "fur" },
  ]) {
    assert.throws(() => createMazeMesh(maze, options), { name: "Error" });
  }
  const mesh = createMazeMesh(maze);
  mesh.dispose();
  assert.throws(() => mesh.positionOf(0), /disposed of/);
});
