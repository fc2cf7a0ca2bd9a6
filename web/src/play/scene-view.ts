// The 3D view. It and Three.js load only when one is shown.
import {
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  Plane,
  PlaneGeometry,
  Raycaster,
  Scene,
  ShadowMaterial,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Api } from "../generated/core.js";
import type { Maze } from "../maze.js";
import type { MazeMesh } from "../three/mesh.js";
import type { Point } from "../types.js";
import { ENDLESS_SIGHT } from "./endless.js";
import { SceneCamera } from "./scene-camera.js";
import { SceneLocks } from "./scene-locks.js";
import { SceneMeshes, type Order } from "./scene-meshes.js";
import { SceneProps } from "./scene-props.js";
import { clamp, type Picture, type View } from "./view.js";

/** From above, walls are shown this high, so that the floor between them is in sight. */
const ORBIT_HEIGHT = 0.5;
/** In first person, a spot farther off than this many cells has no pin. */
const PIN_SIGHT = 7;
const TOWARD_SUN = new Vector3(-0.62, 0.85, 0.3).normalize();

function orderOf({ game, finish, mode }: Picture, maze = game.maze): Order {
  return { maze, finish, isWalked: mode === "walk" };
}

export class SceneView implements View {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new SceneCamera();
  readonly #props = new SceneProps();
  readonly #locks = new SceneLocks();
  readonly #sun = new DirectionalLight("#fff3e0", 2.1);
  readonly #fog = new Fog(0);
  readonly #grounds = { orbit: new ShadowMaterial({ opacity: 0.12 }), walk: new MeshLambertMaterial() };
  readonly #ground: Mesh = new Mesh(new PlaneGeometry().rotateX(-Math.PI / 2));
  readonly #feet = new Vector3();
  readonly #meshes: SceneMeshes;
  #size: Point = [1, 1];
  #picture: Picture | undefined;
  #mesh: MazeMesh | undefined;
  #shadowOf = "";

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    redraw: () => void,
    fail: (error: Error) => void,
  ) {
    this.#meshes = new SceneMeshes(redraw, fail);
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.shadowMap.enabled = this.#sun.castShadow = this.#ground.receiveShadow = true;
    this.#renderer.shadowMap.autoUpdate = false;
    this.#sun.shadow.mapSize.set(2048, 2048);
    this.#sun.shadow.radius = 2.5;
    this.#scene.fog = this.#fog;
    const sky = new HemisphereLight("#fbf8f4", "#efe3c4", 2.05);
    this.#scene.add(sky, this.#sun, this.#sun.target, this.#ground, this.#props, this.#locks, this.#meshes);
    canvas.addEventListener("webglcontextrestored", () => {
      this.#shadowOf = "";
      redraw();
    });
  }

  get bearing(): number {
    return this.#camera.bearing;
  }

  resize(width: number, height: number): void {
    this.#size = [width, height];
    this.#camera.aspect = width / height;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
  }

  reset(): void {
    this.#camera.reset();
  }

  terrain(picture: Picture): Api.Model | undefined {
    return this.#meshes.show(orderOf(picture))?.model;
  }

  async prepare(maze: Maze): Promise<void> {
    if (this.#picture) await this.#meshes.prepare(orderOf(this.#picture, maze));
  }

  draw(picture: Picture): boolean {
    const mesh = (this.#mesh = this.#meshes.show(orderOf(picture)));
    if (!mesh) return false;
    this.#picture = picture;
    const { game, mode, colours, level } = picture;
    const { storey, eye, height } = mesh.sizes;
    const squash = (mesh.scale.y = mode === "walk" ? 1 : Math.min(ORBIT_HEIGHT / height, 1));
    mesh.levels.forEach((group, nth) => (group.visible = nth === level || nth === level - 1));
    for (const name of ["wall", "floor"] as const) mesh.materials[name].color.set(colours[name]);
    // Leaves are darker than their tint on the whole.
    if (picture.finish === "hedge") mesh.materials.wall.color.multiplyScalar(1.9);

    const [x, z, cell, under] = game.place;
    const climbed = storey * (game.level - game.maze.levelOf(cell));
    this.#feet.set(x, (game.height ?? mesh.model.floor(x, z, cell, under === 1) + climbed) * squash, z);
    if (mode === "walk") this.#camera.standAt(this.#feet, Math.min(eye, 0.64 * height), game.heading);
    else this.#camera.orbit(picture, level * storey * squash);
    this.#props.update(picture, mesh, this.#feet);
    this.#locks.update(picture, mesh, this.#feet);
    this.#setAir(picture, mesh);
    this.#aimSun(`${mesh.id} ${level} ${squash}`);
    this.#renderer.render(this.#scene, this.#camera);
    return true;
  }

  drag(dx: number, dy: number, isPan: boolean): void {
    if (this.#picture?.mode === "walk") {
      this.#picture.game.heading += dx * 0.005;
      this.#camera.pitch = clamp(this.#camera.pitch - dy * 0.005, -1.1, 1.1);
    } else if (isPan) this.#camera.pan(dx / this.#size[1], dy / this.#size[1]);
    else this.#camera.turn(dx, dy);
  }

  zoom(factor: number): void {
    this.#camera.approach(factor);
  }

  pick([x, y]: Point): Point | undefined {
    if (!this.#mesh) return undefined;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.#size[0] - 1, 1 - (2 * y) / this.#size[1]), this.#camera);
    const { mode, level } = this.#picture!;
    // In first person a hedge hides what is behind it, so a click on one means the cell in front.
    const hit =
      mode === "walk"
        ? caster.intersectObject(this.#mesh.levels[level])[0]?.point
        : caster.ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -this.#feet.y - 0.2), new Vector3());
    return hit ? [hit.x, hit.z] : undefined;
  }

  project([x, z]: Point): Point | undefined {
    const [{ mode, level }, { sizes, scale }] = [this.#picture!, this.#mesh!];
    const at = new Vector3(x, level * sizes.storey * scale.y + 0.3, z);
    const distance = at.distanceTo(this.#camera.position);
    if (mode === "walk" && distance > PIN_SIGHT) return undefined;
    // A label rises with distance, to stay in sight over the hedges between.
    if (mode === "walk") at.y += 0.15 + 0.35 * Math.max(distance - 1, 0);
    const isBehind = at.applyMatrix4(this.#camera.matrixWorldInverse).z > -this.#camera.near;
    if (isBehind && mode === "walk") return undefined;
    at.setZ(Math.min(at.z, -this.#camera.near)).applyMatrix4(this.#camera.projectionMatrix);
    return [((at.x + 1) / 2) * this.#size[0], ((1 - at.y) / 2) * this.#size[1]];
  }

  dispose(): void {
    const owned = [
      this.#meshes,
      this.#props,
      this.#locks,
      this.#sun,
      this.#ground.geometry,
      ...Object.values(this.#grounds),
      this.#renderer,
    ];
    owned.forEach((part) => part.dispose());
    this.#renderer.forceContextLoss();
  }

  /** The fog, and the ground outside the maze. */
  #setAir({ mode, colours, isEndless, level }: Picture, mesh: MazeMesh): void {
    const { focusPoint, position, far } = this.#camera;
    const distance = position.distanceTo(focusPoint);
    this.#fog.color.set(colours.background);
    if (mode === "walk") [this.#fog.near, this.#fog.far] = [2, ENDLESS_SIGHT * 0.75];
    else if (isEndless) [this.#fog.near, this.#fog.far] = [distance, distance + ENDLESS_SIGHT * 0.7];
    else [this.#fog.near, this.#fog.far] = [far, 2 * far];

    this.#grounds.walk.color.set(colours.wall).lerp(new Color(colours.floor), 0.3);
    this.#ground.material = this.#grounds[mode === "walk" ? "walk" : "orbit"];
    const { storey, height } = mesh.sizes;
    const underside = Math.max(level - 1, 0) * storey - (storey - height);
    this.#ground.position.copy(focusPoint).setY(underside * mesh.scale.y - 0.005);
    this.#ground.scale.setScalar(4 * this.#camera.sight + 8);
  }

  /** Shadows cover what is in sight, and are drawn again only when that has moved some way. */
  #aimSun(subject: string): void {
    const reach = 1.25 ** Math.ceil(Math.log(this.#camera.sight + 1) / Math.log(1.25));
    const stride = reach / 8;
    const target = this.#camera.focusPoint.clone().divideScalar(stride).round().multiplyScalar(stride);
    const shadowOf = `${subject} ${reach} ${target.toArray()}`;
    if (shadowOf === this.#shadowOf) return;
    this.#shadowOf = shadowOf;
    this.#sun.target.position.copy(target);
    this.#sun.position.copy(target).addScaledVector(TOWARD_SUN, 2 * reach);
    const { shadow } = this.#sun;
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = reach / 500;
    this.#renderer.shadowMap.needsUpdate = true;
  }
}
