// The 3D view of a cylinder, a cube or a sphere.
import { DataTexture, LinearFilter, Sprite, SpriteMaterial, Vector3, type Mesh } from "three";
import type { MazeMesh } from "../three/mesh.js";
import type { Point } from "../types.js";
import { BodyCamera } from "./body-camera.js";
import { SceneBase } from "./scene-base.js";
import type { Picture, View } from "./view.js";

/** As the camera sees them. */
const TOWARD_SUN = new Vector3(-0.5, 0.55, 0.8).normalize();
const TOWARD_SKY = new Vector3(-0.45, 0.6, 0.65).normalize();
/** A planet's air reaches this many of its radii from its centre. */
const AIR = 1.2;

/** White that fades out from a planet's edge. */
function glow(): DataTexture {
  const side = 256;
  const pixels = new Uint8Array(4 * side * side).map((_, at) => {
    if (at % 4 < 3) return 255;
    const [x, y] = [(at >> 2) % side, Math.floor((at >> 2) / side)].map((nth) => (2 * nth + 1) / side - 1);
    return 255 * Math.min(Math.max(1 - Math.hypot(x, y), 0) / (1 - 0.92 / AIR), 1) ** 2.2;
  });
  return Object.assign(new DataTexture(pixels, side, side), { magFilter: LinearFilter, needsUpdate: true });
}

/** The radius of the ball about the origin that holds a mesh. */
function boundOf(mesh: MazeMesh): number {
  const radii = (mesh.levels[0].children as Mesh[]).map(({ geometry }) => {
    if (!geometry.boundingSphere) geometry.computeBoundingSphere();
    return geometry.boundingSphere!.radius;
  });
  return Math.max(...radii);
}

export class BodyView extends SceneBase implements View {
  protected readonly camera = new BodyCamera();
  readonly #air = new Sprite(new SpriteMaterial({ map: glow(), depthWrite: false }));

  constructor(...parts: ConstructorParameters<typeof SceneBase>) {
    super(...parts);
    this.sky.groundColor.set("#7d7462");
    this.sun.intensity = 2.3;
    // Its shadows are drawn again in every frame.
    this.sun.shadow.mapSize.set(1024, 1024);
    this.scene.add(this.#air);
  }

  /** The body turns so that this is true of the cell that the player is making for. */
  get bearing(): number {
    return this.picture?.game.twistAtDestination ?? 0;
  }

  reset(): void {
    this.camera.reset();
  }

  draw(picture: Picture): boolean {
    const { game, finish } = picture;
    // For a moment, the view of the last maze may be asked for the next.
    const mesh = (this.mesh = game.maze.surface
      ? this.meshes.show({ maze: game.maze, finish, isWalked: false })
      : undefined);
    if (!mesh) return false;
    this.picture = picture;
    const [{ camera }, bound] = [this, boundOf(mesh)];
    if (camera.advance(picture, mesh, bound)) this.redraw();

    this.#setAir(picture, bound);
    // Nobody comes near these hedges, so their leaves are larger.
    mesh.materials.wall.map?.repeat.setScalar(0.75);
    this.sky.position.copy(TOWARD_SKY).applyQuaternion(camera.quaternion);
    this.aimSun(camera.focusPoint, TOWARD_SUN.clone().applyQuaternion(camera.quaternion), camera.sight);
    this.render(picture, mesh, new Vector3(game.place[0], 0, game.place[1]));
    return true;
  }

  drag(dx: number, dy: number): void {
    if (this.mesh) this.camera.drag(dx / this.size[1], dy / this.size[1], this.mesh.body!.radius());
  }

  zoom(factor: number): void {
    this.camera.approach(factor);
  }

  pick(at: Point): Point | undefined {
    const hit = this.mesh && this.casterAt(at).intersectObject(this.mesh)[0]?.point;
    const flat = hit && this.mesh!.body!.flatten(Float32Array.from(hit));
    return flat && [flat[0], flat[2]];
  }

  project([x, y]: Point): Point | undefined {
    const places = this.mesh!.body!.bend(Float64Array.of(x, 0, y, x, 0.3, y));
    const [floor, at] = [0, 3].map((first) => new Vector3().fromArray(places, first));
    const isBehind = at.clone().sub(floor).dot(this.camera.position.clone().sub(at)) < 0;
    return isBehind ? undefined : this.onScreen(at.project(this.camera));
  }

  horizon([x, y]: Point): Point {
    const { camera, mesh } = this;
    const place = new Vector3().fromArray(mesh!.body!.bend(Float64Array.of(x, 0, y)));
    const seen = place.applyQuaternion(camera.quaternion.clone().invert());
    const way = Math.atan2(seen.y, seen.x);
    const edge = new Vector3(Math.cos(way), Math.sin(way), 0).multiplyScalar(boundOf(mesh!));
    return this.onScreen(edge.applyQuaternion(camera.quaternion).project(camera));
  }

  override dispose(): void {
    [this.#air.material.map, this.#air.material].forEach((part) => part?.dispose());
    super.dispose();
  }

  /** The glow round a planet. It hangs behind, so that it veils no hedge. */
  #setAir({ game, colours }: Picture, bound: number): void {
    const [air, { position }] = [this.#air, this.camera];
    const behind = bound / position.length();
    air.visible = game.maze.surface === "sphere";
    air.position.copy(position).multiplyScalar(-behind);
    air.scale.setScalar(2 * AIR * bound * (1 + behind));
    // A night sky is too dark to glow as it is.
    const { h, s, l } = air.material.color.set(colours.sky).getHSL({ h: 0, s: 0, l: 0 });
    air.material.color.setHSL(h, s, Math.max(l, 0.3));
  }
}
