import type { Maze } from "../maze.js";

/** Some keys, and what they do. */
export interface KeyHelp {
  keys: string[];
  effect: string;
}

interface Situation {
  maze: Maze | undefined;
  isPlayed: boolean;
  isFirstPerson: boolean;
  isFlat: boolean;
  hasLinks: boolean;
}

const ARROWS = "← ↑ ↓ →";

/** The keys that do something in this game, and no others. */
export function keysFor({ maze, isPlayed, isFirstPerson, isFlat, hasLinks }: Situation): KeyHelp[] {
  const [walks, steps] = [isPlayed && isFirstPerson, isPlayed && !isFirstPerson];
  const hasLevels = !!maze && maze.levels > 1;
  const rows: [applies: boolean, keys: string, effect: string][] = [
    [walks, "↑ ↓ W S", "Walk"],
    [walks, "← →", "Turn"],
    [walks, "A D", "Step aside"],
    [steps, ARROWS, "Move, as do W A S D"],
    [steps && !!maze && maze.shape !== "square", "Q E Z C", "Move aslant"],
    [!isPlayed, ARROWS, isFlat ? "Move the view" : "Turn the view"],
    [isPlayed && hasLevels, "Space", "Take the stairs"],
    [!isPlayed && hasLevels, "PgUp PgDn", "Show another level"],
    [isPlayed && hasLinks, "Enter", "Open the link that you stand on"],
    [isPlayed && maze?.end != null, "H", "Hint"],
    [!isFirstPerson, "+ −", "Zoom"],
    [true, "Esc", "Leave the maze"],
  ];
  return rows.filter(([applies]) => applies).map(([, keys, effect]) => ({ keys: keys.split(" "), effect }));
}
