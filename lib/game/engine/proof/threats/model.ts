import { NOTHING, type Strategy } from "./strategy.ts";

/** A move that may win, and what may then beat each defence. It proves nothing. */
export interface Hunch {
  readonly move: number;
  readonly defences: readonly number[];
  readonly replies: readonly (Strategy | undefined)[];
  readonly otherwise: Strategy | undefined;
}

/** What the search tries first in a position: the strategy that won in one like it, or a hunch. */
export type Model = Strategy | Hunch;

export function hunchOf(move: number): Hunch {
  return { move, defences: NOTHING, replies: NOTHING, otherwise: undefined };
}

export function isStrategy(model: Model | undefined): model is Strategy {
  return model !== undefined && "zone" in model;
}

/** The model for the position after the model's move and `defence`. */
export function modelAfter({ defences, replies, otherwise }: Model, defence: number): Model | undefined {
  const known = defences.indexOf(defence);
  return known >= 0 ? replies[known] : otherwise;
}
