/** Each is any CSS colour, `var(--yours)` included. */
export interface Colours {
  /** May be `transparent`. */
  background: string;
  /** Overhead, in first person. */
  sky: string;
  floor: string;
  wall: string;
  /** Bridges in 2D, and the marks on stairs down. */
  stone: string;
  path: string;
  player: string;
  end: string;
  /** Labels and buttons. */
  text: string;
  panel: string;
}

export type Theme = "light" | "dark" | "auto";

const PALETTE: Record<keyof Colours, [light: string, dark: string]> = {
  background: ["#f1eee2", "#141d1b"],
  sky: ["#9cc7df", "#16294a"],
  floor: ["#eee1c4", "#4b5750"],
  wall: ["#5f9150", "#5c9a72"],
  stone: ["#bd9162", "#a88a66"],
  path: ["#dd5f3c", "#ffab70"],
  player: ["#cf4526", "#ff8f66"],
  end: ["#eba81c", "#ffd166"],
  text: ["#22302a", "#e8eee6"],
  panel: ["#fffdf7", "#212d29"],
};

export const COLOUR_NAMES = Object.keys(PALETTE) as (keyof Colours)[];

/** The colours as CSS variables, so that a page rendered on a server already has the right ones. */
export function colourVariables(theme: Theme, colours: Partial<Colours>): string {
  const declare = (name: keyof Colours): string => {
    const [light, dark] = PALETTE[name];
    // Safari before 17.5 has no `light-dark()`.
    const auto = `var(--maze-if-light,${light}) var(--maze-if-dark,${dark})`;
    // A theme that is none is refused, and the message needs colours.
    // A colour has no need of a semicolon, and with one it could set any property.
    const colour = String(colours[name] ?? { light, dark, auto }[theme] ?? auto).replaceAll(";", "");
    return `--maze-${name}:${colour}`;
  };
  return [`color-scheme:${theme === "auto" ? "light dark" : theme}`, ...COLOUR_NAMES.map(declare)].join(";");
}

/** Computed colours, in the order of their names, as `#rrggbb`, which a canvas and Three.js both take. */
export function toPalette(computed: string[]): Colours {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  const pixels = computed.map((colour, nth) => {
    context.fillStyle = colour;
    context.fillRect(nth, 0, 1, 1);
    return context.getImageData(nth, 0, 1, 1).data;
  });
  const hex = ([red, green, blue]: Uint8ClampedArray): string =>
    `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
  const colours = Object.fromEntries(
    COLOUR_NAMES.map((name, nth) => [name, hex(pixels[nth])]),
  ) as unknown as Colours;
  const isClear = pixels[COLOUR_NAMES.indexOf("background")][3] === 0;
  return { ...colours, background: isClear ? colours.panel : colours.background };
}
