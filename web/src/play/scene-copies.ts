// In first person, copies of a maze that wraps lie beyond its edges, so each opening shows where it leads.
import { Group, InstancedMesh, Matrix4, type Mesh, type Vector3 } from "three";
import type { MazeMesh } from "../three/mesh.js";
import type { Picture } from "./view.js";

/** A small maze repeats within sight, but only this many times each way. */
const MOST_REPEATS = 3;

export class SceneCopies extends Group {
  #of: MazeMesh | undefined;

  /** Lays those within `sight` cells of the feet, and says which they are. */
  update({ game: { maze }, mode }: Picture, mesh: MazeMesh, feet: Vector3, sight: number): string {
    const wraps = [maze.wrap !== "rows", maze.wrap !== "cols"];
    const [across, down] = [feet.x, feet.z].map((at, axis) => {
      const [side, most] = [maze.size[axis], maze.wrap && mode === "walk" && wraps[axis] ? MOST_REPEATS : 0];
      const shifts = Array.from({ length: 2 * most + 1 }, (_, nth) => (nth - most) * side);
      return shifts.filter((shift) => shift - sight < at && at < shift + side + sight);
    });
    const shifts = across.flatMap((x) => down.map((z) => [x, z])).filter(([x, z]) => x || z);
    if (mesh !== this.#of) this.dispose();
    if (shifts.length && !this.#of) this.#copy(mesh);
    for (const copies of this.children as InstancedMesh[]) {
      shifts.forEach(([x, z], nth) => copies.setMatrixAt(nth, new Matrix4().setPosition(x, 0, z)));
      [copies.count, copies.instanceMatrix.needsUpdate] = [shifts.length, true];
    }
    return String(shifts);
  }

  dispose(): void {
    (this.children as InstancedMesh[]).forEach((copies) => copies.dispose());
    this.clear().#of = undefined;
  }

  #copy(mesh: MazeMesh): void {
    this.#of = mesh;
    for (const { geometry, material } of mesh.levels[0].children as Mesh[]) {
      const copies = new InstancedMesh(geometry, material, (2 * MOST_REPEATS + 1) ** 2);
      this.add(Object.assign(copies, { castShadow: true, receiveShadow: true, frustumCulled: false }));
    }
  }
}
