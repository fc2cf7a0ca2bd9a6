// The types of `<hedgerow-maze>`, for the DOM, React and Vue. Its code is in `web/element/`.
/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-unsafe-declaration-merging -- A site has React, Vue or neither. */
// @ts-ignore
import type { DetailedHTMLProps, HTMLAttributes } from "react";
// @ts-ignore
import type { DefineComponent } from "vue";
import type { Maze } from "../maze.js";
import type { KeyHelp } from "../play/keys.js";
import type { MazeOptions, Progress, Visit } from "../play/options.js";

export type { MazeOptions, Mode, Progress, Spot, Visit } from "../play/options.js";

export interface MazeEvents {
  ready: CustomEvent<Maze>;
  enter: CustomEvent<Visit>;
  finish: CustomEvent<Visit>;
  error: CustomEvent<Error>;
}

type Listeners = { [Name in keyof MazeEvents]?: (event: MazeEvents[Name]) => void };

export interface HedgerowMaze extends MazeOptions {
  addEventListener<Name extends keyof MazeEvents>(
    name: Name,
    listener: Listeners[Name],
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

/** A playable maze. Each option is a property, and an attribute with dashes in its name. */
export class HedgerowMaze extends HTMLElement {
  /** Puts the player back at the start. */
  restart(): void;
  /** Shows the next part of the way. */
  hint(): void;
  /** How far the game has come, which `resume` takes. */
  progress(): Progress | undefined;
  /** The keys that do something now. */
  keyHelp(): KeyHelp[];
}

declare global {
  interface HTMLElementTagNameMap {
    "hedgerow-maze": HedgerowMaze;
  }
}

// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hedgerow-maze": DetailedHTMLProps<HTMLAttributes<HedgerowMaze>, HedgerowMaze> &
        MazeOptions & { [Name in keyof Listeners as `on${Name}`]: Listeners[Name] };
    }
  }
}

// @ts-ignore
declare module "vue" {
  interface GlobalComponents {
    "hedgerow-maze": DefineComponent<
      MazeOptions & { [Name in keyof Listeners as `on${Capitalize<Name>}`]: Listeners[Name] }
    >;
  }
}
