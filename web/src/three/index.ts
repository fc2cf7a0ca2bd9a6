export type { Finish, Materials, MeshColours } from "./materials.js";
export { buildMazeMesh, createMazeMesh, MazeMesh, type MeshOptions, type MeshSizes } from "./mesh.js";
