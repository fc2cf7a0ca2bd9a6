// A model's triangles as plain arrays, for the page and the worker alike.
import type { Api } from "../generated/core.js";
import type { Api as Full } from "../generated/full.js";

export interface Surface {
  positions: Float32Array;
  /** From -127 to 127. */
  normals: Int8Array;
  uvs: Float32Array;
  indices: Uint32Array;
  /** Red, green and blue for each vertex of a wall. */
  shades?: Uint8Array;
}

export type LevelSurfaces = Record<"floor" | "wall", Surface>;

/** Walls darken towards the ground, which stands in for ambient occlusion. */
function shaded(surface: Surface, base: number, height: number, body?: Full.Body): Surface {
  const [{ normals }, positions] = [surface, body?.flatten(surface.positions) ?? surface.positions];
  const shades = new Uint8Array(positions.length);
  for (let at = 0; at < shades.length; at += 3) {
    const rise = Math.min(Math.max((positions[at + 1] - base) / height, 0), 1);
    const shade = body ? 105 + 150 * rise : normals[at + 1] > 64 ? 255 : 115 + 115 * rise;
    shades[at] = shades[at + 1] = shades[at + 2] = shade;
  }
  return { ...surface, shades };
}

function packed(normals: Float32Array): Int8Array {
  const bytes = new Int8Array(normals.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = Math.round(127 * normals[at]);
  return bytes;
}

/** What a model is bent round, if anything. The small module has no such models. */
export function bodyOf(model: Api.Model): Full.Body | undefined {
  return (model as Partial<Full.Model>).body?.();
}

export function surfacesOf(model: Api.Model, levels: number): LevelSurfaces[] {
  const [[, , height, storey], body] = [model.sizes(), bodyOf(model)];
  const surface = (level: number, isWall: boolean): Surface => ({
    positions: model.positions(level, isWall),
    normals: packed(model.normals(level, isWall)),
    uvs: model.uvs(level, isWall),
    indices: model.indices(level, isWall),
  });
  const surfaces = Array.from({ length: levels }, (_, level) => ({
    floor: surface(level, false),
    wall: shaded(surface(level, true), level * storey, height, body),
  }));
  body?.free();
  return surfaces;
}
