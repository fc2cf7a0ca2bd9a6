// What stands in the 3D maze: the player, the start and end, the spots, and the path.
import {
  BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  DoubleSide,
  GreaterDepth,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  OctahedronGeometry,
  RingGeometry,
  SphereGeometry,
  type Vector3,
} from "three";
import { consume } from "../engine/convert.js";
import type { MazeMesh } from "../three/mesh.js";
import type { Cell } from "../types.js";
import { beamGeometry, fans, LIFT, onPlan, ribbon } from "./scene-geometry.js";
import { Markers } from "./scene-markers.js";
import type { Picture } from "./view.js";

const FLAT = -Math.PI / 2;
const MARKING = { side: DoubleSide, polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -2 };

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
