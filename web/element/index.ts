import { HedgerowMaze } from "./element.svelte.js";

export { HedgerowMaze };

// A page may load this twice.
if (!customElements.get("hedgerow-maze")) customElements.define("hedgerow-maze", HedgerowMaze);
