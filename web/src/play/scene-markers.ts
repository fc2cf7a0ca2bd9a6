import { Group, InstancedMesh, MeshLambertMaterial, Object3D, type BufferGeometry } from "three";
import type { MazeMesh } from "../three/mesh.js";

/** Copies of one shape, in one draw call. */
export class Markers extends Group {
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
