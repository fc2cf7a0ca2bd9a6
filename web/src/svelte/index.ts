export type { Colours, Theme } from "../play/colours.js";
export type { KeyHelp } from "../play/keys.js";
export type { Mode, Progress, Spot, Visit } from "../play/options.js";
export { default } from "./Maze.svelte";
export type { MazeProps } from "./props.js";
