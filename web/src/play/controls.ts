// Keys, pointers and the wheel. None of them is taken from the page unless the maze has the focus.
import type { Point } from "../types.js";

/** By place on the keyboard, so that WASD is the same square on every layout. */
const DIRECTIONS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};

/** A press that moves less than this many pixels is a tap. */
const TAP = 6;

export interface Actions {
  /** A direction key went down. */
  press(direction: Point, isShifted: boolean): void;
  /** Any other key; true if it meant something. */
  command(key: string): boolean;
  drag(dx: number, dy: number, isPan: boolean): void;
  zoom(factor: number, at?: Point): void;
  tap(at: Point): void;
}

export class Controls {
  /** The on-screen stick, each way from -1 to 1. */
  stick: Point = [0, 0];
  /** When the keys that are held last changed. */
  heldSince = 0;
  readonly #held = new Set<string>();
  readonly #pointers = new Map<number, Point>();
  readonly #stop = new AbortController();
  #travel = 0;

  constructor(
    readonly element: HTMLElement,
    readonly actions: Actions,
  ) {
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name]) => void,
    ): void => element.addEventListener(name, listener, { signal: this.#stop.signal, passive: false });
    on("keydown", (event) => this.keyDown(event));
    on("keyup", (event) => this.#held.delete(event.code));
    on("blur", () => this.#held.clear());
    on("wheel", (event) => this.#wheel(event));
    on("pointerdown", (event) => this.#pointerDown(event));
    on("pointermove", (event) => this.#pointerMove(event));
    on("pointerup", (event) => this.#pointerUp(event));
    on("pointercancel", (event) => this.#pointers.delete(event.pointerId));
  }

  /** The sum of the stick and of the held keys, or of those whose code begins with `kind`. */
  held(kind: "" | "Arrow" | "Key" = ""): Point {
    const keys = [...this.#held].filter((code) => code.startsWith(kind)).map((code) => DIRECTIONS[code]);
    return keys.reduce((sum, [x, y]) => [sum[0] + x, sum[1] + y], kind === "Key" ? [0, 0] : this.stick);
  }

  dispose(): void {
    this.#stop.abort();
  }

  keyDown(event: KeyboardEvent): void {
    // A key that goes up under a modifier may never say so.
    if (event.ctrlKey || event.metaKey || event.altKey) return this.#held.clear();
    if (event.key === "Escape") return this.element.blur();
    const direction = DIRECTIONS[event.code];
    if (!direction) {
      if (this.actions.command(event.key.toLowerCase())) event.preventDefault();
      return;
    }
    event.preventDefault();
    if (!event.shiftKey) {
      if (this.#held.has(event.code)) return;
      this.#held.add(event.code);
      this.heldSince = performance.now();
    }
    this.actions.press(direction, event.shiftKey);
  }

  #wheel(event: WheelEvent): void {
    if (!this.element.matches(":focus")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.actions.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), this.#locate(event));
  }

  #pointerDown(event: PointerEvent): void {
    if (event.button > 1) return;
    // A finger on a maze without the focus is scrolling the page, unless it turns out to be a tap.
    if (event.pointerType === "mouse") this.element.focus({ preventScroll: true });
    this.element.setPointerCapture(event.pointerId);
    this.#travel = this.#pointers.size ? Infinity : 0;
    this.#pointers.set(event.pointerId, this.#locate(event));
  }

  #pointerMove(event: PointerEvent): void {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#locate(event)];
    if (!from) return;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    this.#pointers.set(event.pointerId, to);
    this.#travel += Math.hypot(dx, dy);
    if (this.#travel < TAP || !this.element.matches(":focus")) return;
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return this.actions.drag(dx, dy, event.shiftKey || event.buttons === 4);
    const span = ([x, y]: Point): number => Math.hypot(x - other[0], y - other[1]) || 1;
    this.actions.zoom(span(to) / span(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    this.actions.drag(dx / 2, dy / 2, true);
  }

  #pointerUp(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || this.#travel >= TAP) return;
    this.element.focus({ preventScroll: true });
    this.actions.tap(this.#locate(event));
  }

  #locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
