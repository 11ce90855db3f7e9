import type { Request } from "./api/request.ts";
import { FIRST_PLAY, type Play } from "./game/play.ts";
import { type Drawing, EXAMPLE } from "./sheet/drawing.ts";

export const PUZZLES = ["game", "sheet"] as const;

export type Puzzle = (typeof PUZZLES)[number];

export interface Offer {
  readonly label: string;
  readonly take: () => void;
}

export interface Notice {
  readonly text: string;
  /** Stands in for the verdict, which would otherwise seem to answer what was refused. */
  readonly headline?: string;
  readonly offers?: readonly Offer[];
  /** The request that it tells of. */
  readonly request?: Request;
  /** Nothing went wrong. */
  readonly isCalm?: boolean;
}

/** All that the person has made and chosen. The page is drawn from this, and from the API's answers. */
export interface State {
  readonly puzzle: Puzzle;
  readonly game: Play;
  readonly sheet: Drawing;
  readonly notice?: Notice;
}

/**
 * Where a change goes in the browser's history. One that replaces someone's work takes a `new` entry, so that
 * Back returns from it. Browsers ration writes to their history, so a drag or a held key writes `later`.
 */
export type Entry = "new" | "same" | "later";

export let state: State = { puzzle: "game", game: FIRST_PLAY, sheet: EXAMPLE };

const listeners: ((entry: Entry) => void)[] = [];

export function onChange(listener: (entry: Entry) => void): void {
  listeners.push(listener);
}

/** The only way to change the state. A notice lasts until the next change. */
export function change(changes: Partial<State>, entry: Entry = "same"): void {
  state = { ...state, notice: undefined, ...changes };
  for (const listener of listeners) listener(entry);
}

/** Draws the same state again, when more is known of it. */
export function refresh(): void {
  change(state, "later");
}
