/** A server has no elements. It renders the tag and its links as they are, and the browser does the rest. */
export const HedgerowMaze = undefined;
