// From an element's attributes and properties to the component's props.
import { options, type Recipe } from "hedgerow";
import type { MazeOptions } from "hedgerow/element";

type Convert = (value: unknown) => unknown;

const asGiven: Convert = (value) => value;
/** `flat` and `flat="true"` are on. `hud="false"` is off, since that option is on by default. */
const asSwitch: Convert = (value) => value !== false && value !== "false";

/** An attribute holds an object as JSON. Text that is not JSON goes on, to be refused by name. */
function asObject(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const OWN: Record<Exclude<keyof MazeOptions, keyof Recipe>, Convert> = {
  maze: asGiven,
  endless: asSwitch,
  mode: asGiven,
  flat: asSwitch,
  playable: asSwitch,
  spin: asSwitch,
  solution: asSwitch,
  minimap: asSwitch,
  hud: asSwitch,
  theme: asGiven,
  colours: asObject,
  finish: asGiven,
  label: asGiven,
  spots: asObject,
  resume: asObject,
};

export const CONVERSIONS: Record<string, Convert> = {
  ...Object.fromEntries(
    [...options.recipe, ...options.outline].map(({ key, kind }) => [
      key,
      kind === "switch" ? asSwitch : asGiven,
    ]),
  ),
  ...OWN,
};

/** Each property's name, by its attribute's. */
export const PROPERTIES = new Map(
  Object.keys(CONVERSIONS).map((key) => [key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), key]),
);
