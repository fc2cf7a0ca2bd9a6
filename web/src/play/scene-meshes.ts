// The maze's mesh in the 3D view. A worker builds it, and the last one stays until the next is ready.
import { Group } from "three";
import type { Maze } from "../maze.js";
import { createMaterials, disposeMaterials, type Finish, type Materials } from "../three/materials.js";
import { buildMazeMesh, type MazeMesh } from "../three/mesh.js";

const HEDGE = { wall: 0.26, height: 0.8 };
const HEDGE_ON_BODY = { wall: 0.28, height: 0.36 };

/** The height of the view in first person. It stays well below the top of a low wall. */
export function eyeHeight({ sizes: { eye, height } }: MazeMesh): number {
  return Math.min(eye, 0.64 * height);
}

export interface Order {
  maze: Maze;
  finish: Finish;
  isWalked: boolean;
}

interface Build extends Order {
  stop: AbortController;
  done: Promise<void>;
  mesh?: MazeMesh;
}

function fills(build: Build | undefined, { maze, finish, isWalked }: Order): boolean {
  return build?.maze === maze && build.finish === finish && (build.isWalked || !isWalked);
}

function drop(build: Build | undefined): void {
  build?.stop.abort();
  build?.mesh?.removeFromParent().dispose();
}

export class SceneMeshes extends Group {
  readonly #materials: Partial<Record<Finish, Materials>> = {};
  #shown: Build | undefined;
  #coming: Build | undefined;

  constructor(
    readonly onReady: () => void,
    readonly onError: (error: Error) => void,
  ) {
    super();
  }

  /** Shows this mesh if it is ready, and otherwise orders it. */
  show(order: Order): MazeMesh | undefined {
    if (fills(this.#shown, order)) return this.#shown!.mesh;
    void this.prepare(order);
    const mesh = this.#coming!.mesh;
    if (!mesh) return undefined;
    drop(this.#shown);
    [this.#shown, this.#coming] = [this.#coming, undefined];
    this.add(mesh);
    return mesh;
  }

  prepare(order: Order): Promise<void> {
    if (!fills(this.#coming, order)) {
      drop(this.#coming);
      this.#coming = this.#build(order);
    }
    return this.#coming!.done;
  }

  dispose(): void {
    [this.#shown, this.#coming].forEach(drop);
    Object.values(this.#materials).forEach(disposeMaterials);
  }

  #build({ maze, finish, isWalked }: Order): Build {
    const [stop, hasCrossings] = [new AbortController(), maze.handle.hasCrossings()];
    // Ramps need thick walls, and stairs the room that thin ones leave.
    const sizes = hasCrossings ? {} : maze.levels > 1 ? { wall: 0.14 } : maze.surface ? HEDGE_ON_BODY : HEDGE;
    const materials = (this.#materials[finish] ??= createMaterials(finish));
    // The height of a ramp comes from the index for walking, even from above.
    const walkable = isWalked || hasCrossings;
    const done = buildMazeMesh(
      maze,
      { cell: 1, ...sizes, materials },
      { signal: stop.signal, walkable },
    ).then(
      (mesh) => {
        if (stop.signal.aborted) return mesh.dispose();
        build.mesh = mesh;
        this.onReady();
      },
      (error) => void (stop.signal.aborted || this.onError(error)),
    );
    const build: Build = { maze, finish, isWalked: walkable, stop, done };
    return build;
  }
}
