export {
  bookFrom,
  readBook,
  writeBook,
  type Binding,
  type Keys,
  type Manuscript,
  type Volume,
} from "./book.js";
export { randomSeed } from "./engine/options.js";
export { checkFile, compareFile, load, solveFile } from "./files.js";
export type { Checking, Marks, Reading, Solution, Solving } from "./files.js";
export { Film, watchGenerator, watchSolver, type Forest, type Frame } from "./film.js";
export { HedgerowError, type Phrase } from "./error.js";
export {
  book,
  checkRecipe,
  companion,
  generate,
  readMask,
  recipeOf,
  shrinkMask,
  steps,
  tileset,
  type Book,
  type PictureKey,
} from "./make.js";
export { Maze } from "./maze.js";
export { Steps, type Step } from "./steps.js";
export * from "./types.js";
