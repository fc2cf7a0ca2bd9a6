// What the 3D views share. They and Three.js load only when one is shown.
import {
  DirectionalLight,
  HemisphereLight,
  Raycaster,
  Scene,
  Vector2,
  WebGLRenderer,
  type PerspectiveCamera,
  type Vector3,
} from "three";
import type { MazeMesh } from "../three/mesh.js";
import type { Point } from "../types.js";
import { SceneLocks } from "./scene-locks.js";
import { SceneMeshes } from "./scene-meshes.js";
import { SceneProps } from "./scene-props.js";
import type { Picture } from "./view.js";

export abstract class SceneBase {
  protected abstract readonly camera: PerspectiveCamera;
  protected readonly renderer: WebGLRenderer;
  protected readonly scene = new Scene();
  protected readonly sun = new DirectionalLight("#fff3e0", 2.1);
  protected readonly sky = new HemisphereLight("#fbf8f4", "#efe3c4", 2.05);
  protected readonly meshes: SceneMeshes;
  protected size: Point = [1, 1];
  /** What was drawn last. */
  protected picture: Picture | undefined;
  protected mesh: MazeMesh | undefined;
  readonly #props = new SceneProps();
  readonly #locks = new SceneLocks();

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    protected readonly redraw: () => void,
    fail: (error: Error) => void,
  ) {
    this.meshes = new SceneMeshes(redraw, fail);
    this.renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.renderer.shadowMap.enabled = this.sun.castShadow = true;
    this.renderer.shadowMap.autoUpdate = false;
    this.sun.shadow.mapSize.set(2048, 2048);
    this.sun.shadow.radius = 2.5;
    this.scene.add(this.sky, this.sun, this.sun.target, this.#props, this.#locks, this.meshes);
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer.shadowMap.needsUpdate = true;
      redraw();
    });
  }

  resize(width: number, height: number): void {
    this.size = [width, height];
    this.camera.aspect = width / height;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
  }

  dispose(): void {
    [this.meshes, this.#props, this.#locks, this.sun, this.renderer].forEach((part) => part.dispose());
    this.renderer.forceContextLoss();
  }

  /** `feet` are the player's, on the flat plan. */
  protected render(picture: Picture, mesh: MazeMesh, feet: Vector3): void {
    for (const name of ["wall", "floor"] as const) mesh.materials[name].color.set(picture.colours[name]);
    // Leaves are darker than their tint on the whole.
    if (picture.finish === "hedge") mesh.materials.wall.color.multiplyScalar(1.9);
    this.#props.update(picture, mesh, feet);
    this.#locks.update(picture, mesh, feet);
    this.renderer.render(this.scene, this.camera);
  }

  /** Draws the shadows again, for all within `reach` of `target`. */
  protected aimSun(target: Vector3, towardSun: Vector3, reach: number): void {
    this.sun.target.position.copy(target);
    this.sun.position.copy(target).addScaledVector(towardSun, 2 * reach);
    const { shadow } = this.sun;
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = reach / 500;
    this.renderer.shadowMap.needsUpdate = true;
  }

  protected casterAt([x, y]: Point): Raycaster {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.size[0] - 1, 1 - (2 * y) / this.size[1]), this.camera);
    return caster;
  }

  /** From the camera's projection to pixels. */
  protected onScreen({ x, y }: Vector3): Point {
    return [((x + 1) / 2) * this.size[0], ((1 - y) / 2) * this.size[1]];
  }
}
