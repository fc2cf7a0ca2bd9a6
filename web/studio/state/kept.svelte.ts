import { recall, remember } from "./storage.js";

/** State that outlives its view and the page. Make it once, in a module. */
export function kept<State extends object>(name: string, initial: State): State {
  const state = $state({ ...initial, ...JSON.parse(recall(name) ?? "{}") });
  $effect.root(() => {
    $effect(() => remember(name, JSON.stringify(state)));
  });
  return state;
}
