// The 3D view of a flat maze.
import { Color, Fog, Mesh, MeshLambertMaterial, Plane, PlaneGeometry, ShadowMaterial, Vector3 } from "three";
import type { Api } from "../generated/core.js";
import type { Maze } from "../maze.js";
import type { MazeMesh } from "../three/mesh.js";
import type { Point } from "../types.js";
import { ENDLESS_SIGHT } from "./endless.js";
import { SceneBase } from "./scene-base.js";
import { SceneCamera } from "./scene-camera.js";
import { SceneCopies } from "./scene-copies.js";
import { eyeHeight, type Order } from "./scene-meshes.js";
import { clamp, type Picture, type View } from "./view.js";

/** From above, walls are shown this high, so that the floor between them is in sight. */
const ORBIT_HEIGHT = 0.5;
/** In first person, a spot farther off than this many cells has no pin. */
const PIN_SIGHT = 7;
const WALK_SIGHT = ENDLESS_SIGHT * 0.75;
const TOWARD_SUN = new Vector3(-0.62, 0.85, 0.3).normalize();

function orderOf({ game, finish, mode }: Picture, maze = game.maze): Order {
  return { maze, finish, isWalked: mode === "walk" };
}

export class SceneView extends SceneBase implements View {
  protected readonly camera = new SceneCamera();
  readonly #copies = new SceneCopies();
  readonly #fog = new Fog(0);
  readonly #grounds = { orbit: new ShadowMaterial({ opacity: 0.12 }), walk: new MeshLambertMaterial() };
  readonly #ground: Mesh = new Mesh(new PlaneGeometry().rotateX(-Math.PI / 2));
  readonly #feet = new Vector3();
  #shadowOf = "";

  constructor(...parts: ConstructorParameters<typeof SceneBase>) {
    super(...parts);
    this.#ground.receiveShadow = true;
    this.scene.fog = this.#fog;
    this.scene.add(this.#ground, this.#copies);
  }

  get bearing(): number {
    return this.camera.bearing;
  }

  reset(): void {
    this.camera.reset();
  }

  terrain(picture: Picture): Api.Model | undefined {
    return this.meshes.show(orderOf(picture))?.model;
  }

  async prepare(maze: Maze): Promise<void> {
    if (this.picture) await this.meshes.prepare(orderOf(this.picture, maze));
  }

  draw(picture: Picture): boolean {
    // For a moment, the view of the last maze may be asked for the next.
    const mesh = (this.mesh = picture.game.maze.surface ? undefined : this.meshes.show(orderOf(picture)));
    if (!mesh) return false;
    this.picture = picture;
    const { game, mode, level } = picture;
    const { storey, height } = mesh.sizes;
    const squash = (mesh.scale.y = mode === "walk" ? 1 : Math.min(ORBIT_HEIGHT / height, 1));
    mesh.levels.forEach((group, nth) => (group.visible = nth === level || nth === level - 1));

    const [x, z, cell, under] = game.place;
    const climbed = storey * (game.level - game.maze.levelOf(cell));
    this.#feet.set(x, (game.height ?? mesh.model.floor(x, z, cell, under === 1) + climbed) * squash, z);
    if (mode === "walk") this.camera.standAt(this.#feet, eyeHeight(mesh), game.heading);
    else this.camera.orbit(picture, level * storey * squash);
    const copies = this.#copies.update(picture, mesh, this.#feet, WALK_SIGHT);
    this.#setAir(picture, mesh);
    this.#followWithSun(`${mesh.id} ${level} ${squash} ${copies}`);
    this.render(picture, mesh, this.#feet);
    return true;
  }

  drag(dx: number, dy: number, isPan: boolean): void {
    if (this.picture?.mode === "walk") {
      this.picture.game.heading += dx * 0.005;
      this.camera.pitch = clamp(this.camera.pitch - dy * 0.005, -1.1, 1.1);
    } else if (isPan) this.camera.pan(dx / this.size[1], dy / this.size[1]);
    else this.camera.turn(dx, dy);
  }

  zoom(factor: number): void {
    this.camera.approach(factor);
  }

  pick(at: Point): Point | undefined {
    if (!this.mesh) return undefined;
    const caster = this.casterAt(at);
    const { mode, level } = this.picture!;
    // In first person a hedge hides what is behind it, so a click on one means the cell in front.
    const hit =
      mode === "walk"
        ? caster.intersectObject(this.mesh.levels[level])[0]?.point
        : caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -this.#feet.y - 0.2), new Vector3());
    return hit ? [hit.x, hit.z] : undefined;
  }

  project([x, z]: Point): Point | undefined {
    const [{ mode, level }, { sizes, scale }] = [this.picture!, this.mesh!];
    const at = new Vector3(x, level * sizes.storey * scale.y + 0.3, z);
    const distance = at.distanceTo(this.camera.position);
    if (mode === "walk" && distance > PIN_SIGHT) return undefined;
    // A label rises with distance, to stay in sight over the hedges between.
    if (mode === "walk") at.y += 0.15 + 0.35 * Math.max(distance - 1, 0);
    const isBehind = at.applyMatrix4(this.camera.matrixWorldInverse).z > -this.camera.near;
    if (isBehind && mode === "walk") return undefined;
    return this.onScreen(
      at.setZ(Math.min(at.z, -this.camera.near)).applyMatrix4(this.camera.projectionMatrix),
    );
  }

  override dispose(): void {
    [this.#copies, this.#ground.geometry, ...Object.values(this.#grounds)].forEach((part) => part.dispose());
    super.dispose();
  }

  /** The fog, and the ground outside the maze. */
  #setAir({ mode, colours, isEndless, level }: Picture, mesh: MazeMesh): void {
    const { focusPoint, position, far } = this.camera;
    const distance = position.distanceTo(focusPoint);
    this.#fog.color.set(colours.background);
    if (mode === "walk") [this.#fog.near, this.#fog.far] = [2, WALK_SIGHT];
    else if (isEndless) [this.#fog.near, this.#fog.far] = [distance, distance + ENDLESS_SIGHT * 0.7];
    else [this.#fog.near, this.#fog.far] = [far, 2 * far];

    this.#grounds.walk.color.set(colours.wall).lerp(new Color(colours.floor), 0.3);
    this.#ground.material = this.#grounds[mode === "walk" ? "walk" : "orbit"];
    const { storey, height } = mesh.sizes;
    const underside = Math.max(level - 1, 0) * storey - (storey - height);
    this.#ground.position.copy(focusPoint).setY(underside * mesh.scale.y - 0.005);
    this.#ground.scale.setScalar(4 * this.camera.sight + 8);
  }

  /** Shadows cover what is in sight, and are drawn again only when that has moved some way. */
  #followWithSun(subject: string): void {
    const reach = 1.25 ** Math.ceil(Math.log(this.camera.sight + 1) / Math.log(1.25));
    const stride = reach / 8;
    const target = this.camera.focusPoint.clone().divideScalar(stride).round().multiplyScalar(stride);
    const shadowOf = `${subject} ${reach} ${target.toArray()}`;
    if (shadowOf === this.#shadowOf) return;
    this.#shadowOf = shadowOf;
    this.aimSun(target, TOWARD_SUN, reach);
  }
}
