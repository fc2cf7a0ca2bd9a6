import { BufferAttribute, BufferGeometry, Group, Mesh, Quaternion, Vector3, type Object3D } from "three";
import { run } from "../engine/run.js";
import { bodyOf, surfacesOf, type LevelSurfaces, type Surface } from "../engine/surfaces.js";
import type { Api } from "../generated/core.js";
import type { Api as Full } from "../generated/full.js";
import type { Maze } from "../maze.js";
import type { Cell, Work } from "../types.js";
import {
  createMaterials,
  disposeMaterials,
  type Finish,
  type Materials,
  type MeshColours,
} from "./materials.js";

export interface MeshOptions {
  /** From the middle of one wall to the next. By default 2, or more where stairs and ramps need room. */
  cell?: number;
  /** A wall's thickness. */
  wall?: number;
  /** A wall's height. */
  height?: number;
  finish?: Finish;
  colours?: Partial<MeshColours>;
  /** Materials to share with another mesh, in place of `finish` and `colours`. They stay yours to dispose of. */
  materials?: Materials;
}

export interface MeshSizes {
  cell: number;
  wall: number;
  height: number;
  /** From one level's floor to the next. */
  storey: number;
  /** The height of a walker's eyes. */
  eye: number;
}

/** What a mesh and its clones share. The last of them to be disposed of frees it. */
interface Shared {
  model: Api.Model;
  body: Full.Body | undefined;
  materials: Materials;
  ownsMaterials: boolean;
  users: number;
}

function share(maze: Maze, options: MeshOptions): Shared {
  const { cell, wall, height, finish, colours, materials, ...unknown } = options;
  const [stray] = Object.keys(unknown);
  if (stray)
    throw new Error(
      `an option must be one of cell, wall, height, finish, colours, materials, not "${stray}"`,
    );
  if (materials && (finish || colours)) throw new Error("give materials, or a finish and colours, not both");
  const [inUse, model] = [materials ?? createMaterials(finish, colours), maze.model(cell, wall, height)];
  return { materials: inUse, model, body: bodyOf(model), ownsMaterials: !materials, users: 0 };
}

function release({ model, body, materials, ownsMaterials }: Shared): void {
  if (ownsMaterials) disposeMaterials(materials);
  body?.free();
  model.free();
}

function toMesh(name: keyof Materials, surface: Surface, materials: Materials): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(surface.positions, 3))
    .setAttribute("normal", new BufferAttribute(surface.normals, 3, true))
    .setAttribute("uv", new BufferAttribute(surface.uvs, 2))
    .setIndex(new BufferAttribute(surface.indices, 1));
  if (surface.shades) geometry.setAttribute("color", new BufferAttribute(surface.shades, 3, true));
  return Object.assign(new Mesh(geometry, materials[name]), { name, castShadow: true, receiveShadow: true });
}

/**
 * A maze for a Three.js scene. Y is up, columns run along x and rows along z, from the origin. A cylinder,
 * a cube or a sphere is centred on the origin. Points are in the mesh's own coordinates.
 */
export class MazeMesh extends Group {
  /** A group for each level, lowest first, of two meshes named `floor` and `wall`. */
  readonly levels: Group[];
  readonly materials: Materials;
  readonly sizes: MeshSizes;
  #shared: Shared | undefined;

  constructor(maze: Maze, options?: MeshOptions);
  /** @internal */
  constructor(maze: undefined, options: undefined, shared: Shared, surfaces: LevelSurfaces[]);
  constructor(
    maze?: Maze,
    options: MeshOptions = {},
    shared = share(maze!, options),
    surfaces = surfacesOf(shared.model, maze!.levels),
  ) {
    super();
    const { model, materials } = shared;
    const [cell, wall, height, storey, eye] = model.sizes();
    [this.#shared, this.materials, this.sizes] = [shared, materials, { cell, wall, height, storey, eye }];
    shared.users++;
    this.levels = surfaces.map(({ floor, wall }) =>
      new Group().add(toMesh("floor", floor, materials), toMesh("wall", wall, materials)),
    );
    this.levels.forEach((level) => this.add(level));
  }

  /** @internal */
  get model(): Api.Model {
    return this.#live.model;
  }

  /** @internal */
  get body(): Full.Body | undefined {
    return this.#live.body;
  }

  /** @internal Puts an object upright at a height over a point of the plan, wherever that is bent to. */
  stand<Thing extends Object3D>(object: Thing, [x, height, z]: number[]): Thing {
    const pose = this.body?.pose(x, z, height) ?? [x, height, z, 0, 0, 0, 1];
    object.position.fromArray(pose);
    object.quaternion.fromArray(pose, 3);
    return object;
  }

  /** Another mesh of the same maze, which shares this one's geometry and materials. Dispose of each. */
  override clone(recursive = true): this {
    const clone = new MazeMesh(undefined, undefined, this.#live, []).copy(this, recursive);
    const levels = this.levels.map((level) => clone.children[this.children.indexOf(level)] as Group);
    clone.levels.push(...levels.filter(Boolean));
    return clone as this;
  }

  /** Where to stand in a cell: the floor at its middle, or the landing of its stairs. */
  positionOf(cell: Cell): Vector3 {
    return new Vector3().fromArray(this.model.place(cell));
  }

  /** The turn that stands an object upright in a cell. On a body, that takes its y outward. */
  orientationOf(cell: Cell): Quaternion {
    const [place, { body }] = [this.model.place(cell), this];
    if (!body) return new Quaternion();
    const [x, , y] = body.flatten(place);
    return new Quaternion().fromArray(body.pose(x, y, 0), 3);
  }

  /** The cell in which `feet` stand, or `null` outside the maze and in a tunnel. */
  cellAt({ x, y, z }: Vector3): Cell | null {
    const [cell = null, under] = this.model.locate(x, y, z);
    return under ? null : cell;
  }

  /** Moves `feet` as far as the walls allow: sliding along them, over ramps and up or down stairs. */
  walk(feet: Vector3, dx: number, dz: number): Vector3 {
    if (this.body) throw new Error("walk needs a flat maze; on a body, go from cell to cell with route");
    return feet.fromArray(this.model.step(feet.x, feet.y, feet.z, dx, dz));
  }

  /**
   * Points on the floor along a path of cells, each a straight walk from the one before. Where a flat maze
   * wraps, the last point at one edge is the same place as the next.
   */
  route(path: ArrayLike<Cell>): Vector3[] {
    const numbers = this.model.route(Float64Array.from(path));
    return Array.from({ length: numbers.length / 3 }, (_, nth) => new Vector3().fromArray(numbers, 3 * nth));
  }

  /** Frees its GPU and WebAssembly memory. The maze stays yours. */
  dispose(): void {
    const shared = this.#shared;
    this.#shared = undefined;
    if (!shared || --shared.users) return;
    for (const level of this.levels) level.children.forEach((mesh) => (mesh as Mesh).geometry?.dispose());
    release(shared);
  }

  get #live(): Shared {
    if (!this.#shared) throw new Error("this mesh has been disposed of");
    return this.#shared;
  }
}

/**
 * Builds a maze's mesh, which takes two draw calls a level.
 *
 * ```js
 * scene.add(createMazeMesh(await generate({ rows: 20, cols: 40 })));
 * ```
 */
export function createMazeMesh(maze: Maze, options?: MeshOptions): MazeMesh {
  return new MazeMesh(maze, options);
}

/** As `createMazeMesh`, without holding up the page. `walkable: false` leaves the index for `walk` until later. */
export async function buildMazeMesh(
  maze: Maze,
  options: MeshOptions = {},
  { signal, walkable = true }: Work & { walkable?: boolean } = {},
): Promise<MazeMesh> {
  const [bytes, shared] = [maze.toBytes(), share(maze, options)];
  try {
    const { cell, wall, height } = options;
    const { surfaces, walker } = await run(
      "mesh",
      { bytes, levels: maze.levels, sizes: [cell, wall, height], walkable: walkable && !maze.surface },
      signal,
      maze.isJoined ? Infinity : 0,
    );
    if (walker) shared.model.unpackWalker(walker);
    return new MazeMesh(undefined, undefined, shared, surfaces);
  } catch (error) {
    release(shared);
    throw error;
  }
}
