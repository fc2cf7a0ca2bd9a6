// The camera round a body. It is the camera that moves, with the light, so the body seems to turn. Units are cells.
import { Euler, Object3D, PerspectiveCamera, Quaternion, Vector3 } from "three";
import type { MazeMesh } from "../three/mesh.js";
import type { Point, Surface } from "../types.js";
import { clamp, type Picture } from "./view.js";

const FOV = 30;
const NEAREST = 5;
/** A body that fits only from farther off than this is played from close by, where its cells can be seen. */
const FARTHEST_PLAYED = 60;
const CLOSE_BY = 28;
/** Radians a second, while nobody plays. */
const SPIN = 0.13;
/** After a drag it rests this long before it turns again. */
const REST_MS = 2500;
/** How fast it makes up a lag, as a rate a second: briskly for a player, and gently for a backdrop. */
const PULL = { player: 5, solver: 1.3 };

const [Y, Z] = [new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
const turn = (pitch: number, yaw: number): Quaternion =>
  new Quaternion().setFromEuler(new Euler(pitch, yaw, 0, "YXZ"));
/** From a camera that looks along z to one that looks down on the floor. */
const DOWNWARD = turn(-Math.PI / 2, 0);
/** A cube shows three faces, with the start on top. */
const FIRST = turn(-0.66, 0.62);
const SPIN_AXIS = Y.clone().applyQuaternion(FIRST.clone().invert());

/** How far it looks from straight down on the player, which shows its depth, and how much of the view it fills. */
const FRAMING: Record<Surface, { aslant: Quaternion; fill: number }> = {
  cylinder: { aslant: turn(-0.3, 0), fill: 0.93 },
  cube: { aslant: turn(-0.22, 0.2), fill: 0.94 },
  sphere: { aslant: turn(0.12, 0), fill: 0.84 },
};

export class BodyCamera extends PerspectiveCamera {
  /** The middle of what is in sight, and how far that reaches from it. */
  readonly focusPoint = new Vector3();
  sight = 1;
  #surface: Surface = "sphere";
  #distance = 1;
  #chosenDistance: number | undefined;
  #closeness = 0;
  /** How far up a cylinder's axis the visitor has moved the view. */
  #slide = 0;
  #draggedAt = -Infinity;
  /** Whether a drag has taken the view off the player, until they move. */
  #isFree = false;
  #isPlaced = false;
  #moves = 0;
  #lastTime: number | undefined;

  reset(): void {
    [this.#chosenDistance, this.#slide, this.#isFree, this.#isPlaced] = [undefined, 0, false, false];
  }

  /** By shares of the view's height. The floor in front keeps up with the pointer. */
  drag(right: number, down: number, radius: number): void {
    const cells = 2 * Math.tan((FOV * Math.PI) / 360) * this.#distance;
    const [across, over] = [right, down].map((share) => (-share * cells) / radius);
    if (this.#surface === "cylinder") {
      // Its axis stays upright, and from close by a drag moves along it.
      const { x, y } = new Euler().setFromQuaternion(this.quaternion, "YXZ");
      this.quaternion.copy(turn(clamp(x + 3 * -down * (1 - this.#closeness), -1.2, 1.2), y + across));
      this.#slide = this.focusPoint.y / (this.#closeness || 1) + down * cells;
    } else this.quaternion.multiply(turn(over, across)).normalize();
    [this.#isFree, this.#draggedAt] = [true, performance.now()];
  }

  approach(factor: number): void {
    this.#distance = this.#chosenDistance = Math.max(this.#distance / factor, NEAREST);
  }

  /** Moves on to this moment, and says whether it has more to move. `bound` is the radius that holds the body. */
  advance(picture: Picture, mesh: MazeMesh, bound: number): boolean {
    const { game, mode, hasPlayer, isCalm, isTurning } = picture;
    const [now, isSolving] = [performance.now(), mode === "solve"];
    const seconds = Math.min((now - (this.#lastTime ?? now - 16)) / 1000, 0.25);
    this.#isPlaced &&= this.#surface === game.maze.surface;
    this.#surface = game.maze.surface!;
    if (game.moves !== this.#moves && (!isSolving || now > this.#draggedAt + REST_MS)) this.#isFree = false;
    this.#moves = game.moves;

    const player = mesh.stand(new Object3D(), [game.place[0], 0, game.place[1]]);
    const isFollowing = hasPlayer && !this.#isFree && (!isSolving || game.isTravelling || isCalm);
    const pull = isSolving ? PULL.solver : PULL.player;
    const share = isCalm || !this.#isPlaced ? 1 : 1 - Math.exp(-pull * seconds);
    if (!this.#isPlaced)
      this.quaternion.copy(hasPlayer || this.#isTube ? this.#over(player, game.twist) : FIRST);
    const wanted = !isFollowing
      ? this.quaternion.clone()
      : this.#toward(player, isSolving ? undefined : game.twist);
    this.quaternion.slerp(wanted, share);
    const lag = this.quaternion.angleTo(wanted);
    if (isTurning && !isFollowing && now > this.#draggedAt + REST_MS) {
      if (this.#isTube) this.rotateOnWorldAxis(Y, -SPIN * seconds);
      else this.rotateOnAxis(SPIN_AXIS, -SPIN * seconds);
    }

    this.#setDistance(bound, hasPlayer && !isSolving);
    const focus = (isFollowing ? player.position : this.#front(mesh, game.maze.size, bound)).multiplyScalar(
      this.#closeness,
    );
    this.focusPoint.lerp(focus, this.#isFree ? 1 : share);
    this.position
      .copy(Z)
      .applyQuaternion(this.quaternion)
      .multiplyScalar(this.#distance)
      .add(this.focusPoint);
    Object.assign(this, { fov: FOV, near: this.#distance / 20, far: this.#distance + 3 * bound });
    this.updateProjectionMatrix();
    this.updateMatrixWorld();

    const isMoving = isTurning || lag > 0.002 || this.focusPoint.distanceTo(focus) > 0.01;
    [this.#isPlaced, this.#lastTime] = [true, isMoving ? now : undefined];
    return isMoving;
  }

  get #isTube(): boolean {
    return this.#surface === "cylinder";
  }

  /** Looks down on the player, with the net's rows and columns square to the screen. */
  #over({ position, quaternion }: Object3D, twist: number): Quaternion {
    const up = Y.clone().applyQuaternion(quaternion);
    // Near a cube's edge, the next face comes into sight.
    const outward = up.clone().lerp(position.clone().normalize(), this.#surface === "cube" ? 0.5 : 0);
    const leaning = new Quaternion().setFromUnitVectors(up, outward.normalize());
    return leaning
      .multiply(quaternion)
      .multiply(turn(0, -twist))
      .multiply(DOWNWARD)
      .multiply(FRAMING[this.#surface].aslant);
  }

  /** With no keys to keep square to the screen, it takes the least turn that brings the player in front. */
  #toward(player: Object3D, twist: number | undefined): Quaternion {
    if (twist !== undefined || this.#isTube) return this.#over(player, twist ?? 0);
    const front = Z.clone().applyQuaternion(this.quaternion);
    return new Quaternion()
      .setFromUnitVectors(front, player.position.clone().normalize())
      .multiply(this.quaternion);
  }

  /** The nearest point of what holds the body. */
  #front(mesh: MazeMesh, [, height]: Point, bound: number): Vector3 {
    const front = Z.clone().applyQuaternion(this.quaternion);
    if (!this.#isTube) return front.multiplyScalar(bound);
    return front
      .setY(0)
      .setLength(mesh.body!.radius())
      .setY(clamp(this.#slide, -height / 2, height / 2));
  }

  #setDistance(bound: number, isPlayed: boolean): void {
    const across = Math.min(this.aspect, 1);
    const whole =
      bound / Math.sin(Math.atan(Math.tan((FOV * Math.PI) / 360) * across * FRAMING[this.#surface].fill));
    const first = isPlayed && whole * across > FARTHEST_PLAYED ? CLOSE_BY / Math.sqrt(across) : whole;
    this.#distance = Math.min(this.#chosenDistance ?? first, whole * 1.1);
    this.#chosenDistance &&= this.#distance;
    // The nearer the camera, the more it leaves the middle of the body for its floor.
    this.#closeness = clamp(1.5 * (1 - this.#distance / whole), 0, 1);
    this.sight = Math.min(bound * (1 + this.#closeness), 0.6 * this.#distance * Math.max(this.aspect, 1));
  }
}
