// The triangles of the path, of a picture that it draws, and of the beam over the end.
import { BufferGeometry, CylinderGeometry, Float32BufferAttribute, Vector3 } from "three";
import type { Maze } from "../maze.js";
import type { MazeMesh } from "../three/mesh.js";
import type { Point } from "../types.js";
import type { Patch } from "./patches.js";
import type { Place, Route } from "./route.js";

/** Markings lie this far above the floor, and win depth tests against it. */
export const LIFT = 0.012;
/** On a body a straight piece of the path cuts into the floor, so it lies higher. */
const LIFT_ON_BODY = 0.04;

/** A piece of the path: two triangles, and a point that fills the outside of the next bend. */
// prettier-ignore
const PIECE: [end: number, along: number, aside: number][] = [
  [0, 0, 1], [0, 0, -1], [1, 0, 1],
  [1, 0, 1], [0, 0, -1], [1, 0, -1],
  [1, 0, 1], [1, 0, -1], [1, 1, 0],
];

export const onPlan = ([x, z]: Point): Vector3 => new Vector3(x, 0, z);

/** A beam that fades out as it rises. */
export function beamGeometry(): BufferGeometry {
  const geometry = new CylinderGeometry(0.16, 0.1, 1, 16, 1, true).translate(0, 0.5, 0);
  const { position } = geometry.attributes;
  const fade = Array.from({ length: position.count }, (_, nth) => [1, 1, 1, 0.55 * (1 - position.getY(nth))]);
  return geometry.setAttribute("color", new Float32BufferAttribute(fade.flat(), 4));
}

/** A strip on one level's floor, and the number of vertices that come before each place of the route. */
export function ribbon(
  maze: Maze,
  mesh: MazeMesh,
  route: Route,
  level: number,
  half: number,
): [BufferGeometry, Uint32Array] {
  const [positions, counts] = [[] as number[], new Uint32Array(route.length)];
  const [from, to, lift] = [new Vector3(), new Vector3(), mesh.body ? LIFT_ON_BODY : LIFT];
  const onFloor = ([x, z, cell, under]: Place, target: Vector3): Vector3 =>
    target.set(x, mesh.model.floor(x, z, cell, under === 1), z);
  for (let nth = 0; nth < route.length - 1; nth++) {
    const isSloped = onFloor(route.at(nth), from).y !== onFloor(route.at(nth + 1), to).y;
    const isDrawn = maze.levelOf(route.at(nth + 1)[2]) === level && !route.isLeap(nth);
    const pieces = !isDrawn ? 0 : isSloped || mesh.body ? 6 : 1;
    for (let piece = 0; piece < pieces; piece++) {
      onFloor(route.between(nth, piece / pieces), from);
      onFloor(route.between(nth, (piece + 1) / pieces), to);
      const length = Math.hypot(to.x - from.x, to.z - from.z) || Infinity;
      const [dx, dz] = [(half * (to.x - from.x)) / length, (half * (to.z - from.z)) / length];
      const corner = ({ x, y, z }: Vector3, along: number, aside: number): void => {
        positions.push(x + along * dx - aside * dz, y + lift, z + along * dz + aside * dx);
      };
      for (const [end, along, aside] of PIECE) corner(end ? to : from, along, aside);
    }
    counts[nth + 1] = positions.length / 3;
  }
  const places = mesh.body?.bend(Float64Array.from(positions)) ?? positions;
  return [new BufferGeometry().setAttribute("position", new Float32BufferAttribute(places, 3)), counts];
}

/** Level triangles from each patch's centre to its edges. */
export function fans(patches: Patch[]): BufferGeometry {
  const points = patches.flatMap(({ centre, corners }) =>
    corners.flatMap((corner, nth) => [centre, corner, corners.at(nth - 1)!]),
  );
  return new BufferGeometry().setFromPoints(points.map(onPlan));
}
