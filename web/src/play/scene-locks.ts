// The keys that are still to find in the 3D maze, and their doors.
import {
  BoxGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshLambertMaterial,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
  type Vector3,
} from "three";
import type { MazeMesh } from "../three/mesh.js";
import { lockColour, middleOf, paintIcon } from "./lock-painter.js";
import { eyeHeight } from "./scene-meshes.js";
import type { Picture } from "./view.js";

const PIXELS = 128;

interface Props {
  key: Sprite;
  padlock: Sprite;
  door: Mesh<BoxGeometry, MeshLambertMaterial>;
}

function sprite(icon: "key" | "padlock", nth: number): Sprite {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  paintIcon(canvas.getContext("2d")!, icon, nth, [PIXELS / 2, PIXELS / 2], 0.92 * PIXELS);
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  return new Sprite(new SpriteMaterial({ map, alphaTest: 0.1 }));
}

export class SceneLocks extends Group {
  readonly #slab = new BoxGeometry(1, 1, 0.1).translate(0, 0.5, 0);
  /** They depend only on their numbers, so they serve every maze. */
  readonly #props: Props[] = [];

  update({ game: { maze, locks }, level, mode }: Picture, mesh: MazeMesh, feet: Vector3): void {
    const [isWalked, { height, storey }, squash] = [mode === "walk", mesh.sizes, mesh.scale.y];
    const [floor, sight] = [level * storey * squash, eyeHeight(mesh)];
    this.children.forEach((prop) => (prop.visible = false));
    locks.all.forEach(({ key: cell, door: [before], span, isHeld }, nth) => {
      const { key, padlock, door } = (this.#props[nth] ??= this.#make(nth));
      key.visible = !isHeld && maze.levelOf(cell) === level;
      door.visible = padlock.visible = !isHeld && maze.levelOf(before) === level;
      const [[keyX, keyZ], [x, z], [[x0, z0], [x1, z1]]] = [maze.centre(cell), middleOf(span), span];
      mesh.stand(key, [keyX, floor + (isWalked ? 0.75 * sight : height * squash + 0.2), keyZ]);
      key.scale.setScalar(isWalked ? 0.6 * sight : 1);
      mesh.stand(door, [x, floor, z]).rotateY(Math.atan2(z0 - z1, x1 - x0));
      door.scale.set(Math.hypot(x1 - x0, z1 - z0), 0.96 * height * squash, 1);
      mesh.stand(padlock, [x, floor + height * squash + 0.3, z]);
      padlock.scale.setScalar(isWalked ? 0.4 * sight : 0.8);
      // In first person it hangs in front of the door.
      if (isWalked)
        padlock.position.setY(feet.y).lerp(feet, 0.12 / padlock.position.distanceTo(feet)).y += 0.9 * sight;
    });
  }

  dispose(): void {
    this.#slab.dispose();
    for (const { key, padlock, door } of this.#props)
      [key, padlock, door].forEach(({ material }) =>
        [material.map, material].forEach((part) => part?.dispose()),
      );
  }

  #make(nth: number): Props {
    const door = new Mesh(this.#slab, new MeshLambertMaterial({ color: lockColour(nth) }));
    const props = { key: sprite("key", nth), padlock: sprite("padlock", nth), door };
    this.add(...Object.values(props));
    return props;
  }
}
