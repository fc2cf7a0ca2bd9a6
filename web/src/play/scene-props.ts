// What stands in the 3D maze: the player, the start and end, the spots, and the path.
import {
  BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Float32BufferAttribute,
  GreaterDepth,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  Object3D,
  OctahedronGeometry,
  RingGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { consume } from "../engine/convert.js";
import type { Maze } from "../maze.js";
import type { MazeMesh } from "../three/mesh.js";
import type { Cell, Point } from "../types.js";
import type { Patch } from "./patches.js";
import type { Place, Route } from "./route.js";
import type { Picture } from "./view.js";

const FLAT = -Math.PI / 2;
/** Markings lie this far above the floor, and win depth tests against it. */
const LIFT = 0.012;
/** On a body a straight piece of the path cuts into the floor, so it lies higher. */
const LIFT_ON_BODY = 0.04;
const MARKING = { side: DoubleSide, polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -2 };

/** A piece of the path: two triangles, and a point that fills the outside of the next bend. */
// prettier-ignore
const PIECE: [end: number, along: number, aside: number][] = [
  [0, 0, 1], [0, 0, -1], [1, 0, 1],
  [1, 0, 1], [0, 0, -1], [1, 0, -1],
  [1, 0, 1], [1, 0, -1], [1, 1, 0],
];

const onPlan = ([x, z]: Point): Vector3 => new Vector3(x, 0, z);

/** A beam that fades out as it rises. */
function beamGeometry(): BufferGeometry {
  const geometry = new CylinderGeometry(0.16, 0.1, 1, 16, 1, true).translate(0, 0.5, 0);
  const { position } = geometry.attributes;
  const fade = Array.from({ length: position.count }, (_, nth) => [1, 1, 1, 0.55 * (1 - position.getY(nth))]);
  return geometry.setAttribute("color", new Float32BufferAttribute(fade.flat(), 4));
}

/** A strip on one level's floor, and the number of vertices that come before each place of the route. */
function ribbon(
  maze: Maze,
  mesh: MazeMesh,
  route: Route,
  level: number,
  half: number,
): [BufferGeometry, Uint32Array] {
  const [positions, counts] = [[] as number[], new Uint32Array(route.length)];
  const [from, to, lift] = [new Vector3(), new Vector3(), mesh.body ? LIFT_ON_BODY : LIFT];
  const onFloor = ([x, z, cell, under]: Place, target: Vector3): Vector3 =>
    target.set(x, mesh.model.floor(x, z, cell, under === 1), z);
  for (let nth = 0; nth < route.length - 1; nth++) {
    const isSloped = onFloor(route.at(nth), from).y !== onFloor(route.at(nth + 1), to).y;
    const isDrawn = maze.levelOf(route.at(nth + 1)[2]) === level && !route.isLeap(nth);
    const pieces = !isDrawn ? 0 : isSloped || mesh.body ? 6 : 1;
    for (let piece = 0; piece < pieces; piece++) {
      onFloor(route.between(nth, piece / pieces), from);
      onFloor(route.between(nth, (piece + 1) / pieces), to);
      const length = Math.hypot(to.x - from.x, to.z - from.z) || Infinity;
      const [dx, dz] = [(half * (to.x - from.x)) / length, (half * (to.z - from.z)) / length];
      const corner = ({ x, y, z }: Vector3, along: number, aside: number): void => {
        positions.push(x + along * dx - aside * dz, y + lift, z + along * dz + aside * dx);
      };
      for (const [end, along, aside] of PIECE) corner(end ? to : from, along, aside);
    }
    counts[nth + 1] = positions.length / 3;
  }
  const places = mesh.body?.bend(Float64Array.from(positions)) ?? positions;
  return [new BufferGeometry().setAttribute("position", new Float32BufferAttribute(places, 3)), counts];
}

/** Level triangles from each patch's centre to its edges. */
function fans(patches: Patch[]): BufferGeometry {
  const points = patches.flatMap(({ centre, corners }) =>
    corners.flatMap((corner, nth) => [centre, corner, corners.at(nth - 1)!]),
  );
  return new BufferGeometry().setFromPoints(points.map(onPlan));
}

/** Copies of one shape, in one draw call. */
class Markers extends Group {
  #copies: InstancedMesh<BufferGeometry, MeshLambertMaterial>;

  constructor(geometry: BufferGeometry, material = new MeshLambertMaterial({ flatShading: true })) {
    super();
    this.add((this.#copies = new InstancedMesh(geometry, material, 0)));
  }

  /** `points` are x and z by turns. */
  place(mesh: MazeMesh, points: ArrayLike<number>, y: number, colour: string): void {
    const [{ geometry, material }, count] = [this.#copies, points.length / 2];
    if (count !== this.#copies.count) {
      this.#copies.removeFromParent().dispose();
      this.add((this.#copies = new InstancedMesh(geometry, material, count)));
    }
    for (let nth = 0, marker = new Object3D(); nth < count; nth++) {
      mesh.stand(marker, [points[2 * nth], y, points[2 * nth + 1]]).updateMatrix();
      this.#copies.setMatrixAt(nth, marker.matrix);
    }
    material.color.set(colour);
    this.#copies.frustumCulled = false;
    this.visible = this.#copies.instanceMatrix.needsUpdate = count > 0;
  }
}

export class SceneProps extends Group {
  readonly #player = new Mesh(new SphereGeometry(0.24, 24, 16), new MeshPhongMaterial({ shininess: 60 }));
  /** The player where a hedge or a bridge hides them. */
  readonly #ghost = new Mesh(
    this.#player.geometry,
    new MeshBasicMaterial({ depthFunc: GreaterDepth, depthWrite: false, transparent: true, opacity: 0.55 }),
  );
  readonly #shadow = new Mesh(
    new CircleGeometry(0.26, 20).rotateX(FLAT),
    new MeshBasicMaterial({ color: 0, transparent: true, opacity: 0.22, depthWrite: false, ...MARKING }),
  );
  readonly #start = new Mesh(new RingGeometry(0.15, 0.23, 28).rotateX(FLAT), new MeshBasicMaterial(MARKING));
  readonly #gem = new Mesh(new OctahedronGeometry(0.2).scale(1, 1.45, 1), new MeshLambertMaterial());
  readonly #beam = new Mesh(
    beamGeometry(),
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false, fog: false }),
  );
  readonly #line = new Mesh(new BufferGeometry(), new MeshBasicMaterial(MARKING));
  readonly #fill = new Mesh(new BufferGeometry(), new MeshBasicMaterial(MARKING));
  readonly #spots = new Markers(new OctahedronGeometry(0.15));
  readonly #stairsUp = new Markers(new ConeGeometry(0.22, 0.42, 4));
  readonly #stairsDown = new Markers(new ConeGeometry(0.22, 0.42, 4).rotateX(Math.PI));
  /** Dots that show through a bridge, since from above the way under it looks like a dead end. */
  readonly #tunnels = new Markers(
    new CircleGeometry(0.07, 10).rotateX(FLAT),
    new MeshLambertMaterial({ depthTest: false, depthWrite: false, transparent: true }),
  );
  #markersOf = "";
  #fillOf: unknown[] = [];
  #lineOf: unknown[] = [];
  #lineCounts: Uint32Array = new Uint32Array();

  constructor() {
    super();
    this.add(this.#player, this.#shadow, this.#start, this.#gem, this.#beam, this.#line, this.#fill);
    this.add(this.#spots, this.#stairsUp, this.#stairsDown, this.#tunnels);
    this.#player.add(this.#ghost);
  }

  update(picture: Picture, mesh: MazeMesh, feet: Vector3): void {
    const [squash, { height: wallHeight, storey }] = [mesh.scale.y, mesh.sizes];
    const { game, colours, level, hasPlayer, mode } = picture;
    const stand = (prop: Mesh, cell: Cell | null, height: number): void => {
      prop.visible = cell !== null && game.maze.levelOf(cell) === level;
      if (!prop.visible) return;
      const [x, floor, z] = mesh.body ? onPlan(game.maze.centre(cell!)) : mesh.positionOf(cell!);
      mesh.stand(prop, [x, floor * squash + height, z]);
    };
    this.#player.visible = this.#shadow.visible =
      hasPlayer && mode !== "walk" && Math.round(game.level) === level;
    mesh.stand(this.#player, [feet.x, feet.y + 0.26, feet.z]);
    if (game.maze.exits(game.cell).includes(game.cell + game.maze.levelCells) && game.level === level) {
      // The player rides up over stairs, which would hide them.
      const [x, z] = game.maze.centre(game.cell);
      this.#player.position.y += storey * squash * Math.max(1 - 2 * Math.hypot(x - feet.x, z - feet.z), 0);
    }
    mesh.stand(this.#shadow, [feet.x, feet.y + 2 * LIFT, feet.z]);
    stand(this.#start, game.maze.start, LIFT);
    stand(this.#gem, game.maze.end, mode === "walk" ? 0.5 * wallHeight : 0.8);
    stand(this.#beam, game.maze.end, mode === "walk" ? 0.9 * wallHeight : 0);
    this.#gem.scale.setScalar(mode === "walk" ? 0.5 * wallHeight : 1.3);
    this.#beam.scale.y = mode === "walk" ? 14 : 3;

    const tints = [colours.player, colours.player, colours.player, colours.end, colours.end, colours.path];
    [this.#player, this.#ghost, this.#start, this.#gem, this.#beam, this.#line].forEach(
      ({ material }, nth) => {
        material.color.set(tints[nth]);
        if ("emissive" in material) material.emissive.set(tints[nth]).multiplyScalar(0.3);
      },
    );
    this.#updateMarkers(picture, mesh);
    this.#updateLine(picture, mesh, squash);
    this.#updateFill(picture, mesh);
  }

  dispose(): void {
    this.traverse((part) => {
      if (part instanceof InstancedMesh) part.dispose();
      if (part instanceof Mesh) [part.geometry, part.material].forEach((owned) => owned.dispose());
    });
  }

  #updateMarkers({ spots, game: { maze }, level, mode, colours }: Picture, mesh: MazeMesh): void {
    const floor = level * mesh.sizes.storey * mesh.scale.y;
    const here = spots.filter((cell) => maze.levelOf(cell) === level);
    this.#spots.place(
      mesh,
      here.flatMap((cell) => maze.centre(cell)),
      floor + 0.3,
      colours.end,
    );

    const markersOf = `${mesh.id} ${level} ${mode} ${colours.stone} ${colours.path} ${colours.text}`;
    if (markersOf === this.#markersOf) return;
    this.#markersOf = markersOf;
    // From above, a spiral of stairs is hard to tell from the floor.
    const isMarked = (maze.levels > 1 || maze.handle.hasCrossings()) && mode !== "walk";
    const [up, down, tunnels] = isMarked
      ? consume(maze.handle.plan(level, 0, 0, ...maze.size), ({ up, down, tunnels }) => [up, down, tunnels])
      : [[], [], []];
    this.#tunnels.place(mesh, tunnels, floor + 0.1, colours.text);
    this.#stairsUp.place(mesh, up, floor + 0.85, colours.path);
    this.#stairsDown.place(mesh, down, floor + 0.3, colours.stone);
  }

  #updateFill({ patches, level, hasPlayer, mode, colours }: Picture, { sizes, scale }: MazeMesh): void {
    this.#fill.visible = !!patches?.length;
    if (!patches) return;
    if (patches !== this.#fillOf[0] || level !== this.#fillOf[1]) {
      this.#fill.geometry.dispose();
      this.#fill.geometry = fans(patches.filter((patch) => patch.level === level));
      this.#fillOf = [patches, level];
    }
    // Hedges hide much of the floor, so where nobody walks it lies near their tops.
    const isOnFloor = (this.#fill.material.polygonOffset = hasPlayer || mode === "walk");
    const height = isOnFloor ? LIFT : 0.8 * sizes.height;
    this.#fill.material.color.set(colours.path);
    this.#fill.position.y = (level * sizes.storey + height) * scale.y;
  }

  #updateLine({ game, line, level, mode }: Picture, mesh: MazeMesh, squash: number): void {
    this.#line.visible = line !== undefined;
    if (!line) return;
    const half = mode === "walk" ? 0.03 : 0.09;
    const subject = [line.route, level, half, mesh];
    if (subject.some((part, nth) => part !== this.#lineOf[nth])) {
      this.#line.geometry.dispose();
      [this.#line.geometry, this.#lineCounts] = ribbon(game.maze, mesh, line.route, level, half);
      this.#lineOf = subject;
    }
    this.#line.scale.y = squash;
    this.#line.geometry.setDrawRange(
      0,
      this.#lineCounts[Math.round(Math.min(line.shown, line.route.length - 1))],
    );
  }
}
