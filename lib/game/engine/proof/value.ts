import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import type { Hold, Win } from "./evidence.ts";
import { ALL_MOVES, type Scope, UNLIMITED } from "./horizon.ts";

/** What is proven for the player who moves. A guess has no place in it. */
export interface Value {
  readonly outcome: "win" | "draw" | "loss" | "unknown";
  /** For a win or loss, the moves of both players within which the winner can force the end. */
  readonly plies: number | null;
  /** Whether it is final: a draw, or a win or loss at its true distance. */
  readonly exact: boolean;
}

/** A first move, and what is proven about it so far. */
export interface RootMove {
  /** The cell that is searched, and then those that a symmetry of the position maps it to. */
  readonly cells: number[];
  /** For `MOVER`, whose count includes this move, and for `WAITER`. */
  readonly prospects: readonly [Prospect, Prospect];
}

/** What is proven about one side's chances after one first move, counted in that side's own moves. */
export class Prospect {
  /** The fewest moves in which it is known to win; `Infinity` if no win is known. */
  winsIn = Number.POSITIVE_INFINITY;
  /** What that win rests on. The mover's starts with its first move, and the waiter's after the first of the cells. */
  evidence: Win = { winsIn: this.winsIn };
  /** What it rests on that it cannot win at all, where that is not the prover's table. */
  hold?: Hold;
  /** For each scope, the most moves within which no win was found. */
  private readonly failures = [0, 0, 0, 0];

  /** The most moves within which it cannot win. */
  get failsWithin(): number {
    return this.failures[ALL_MOVES];
  }

  /** Whether a search has nothing to add. */
  decides(horizon: number, scope: Scope): boolean {
    return this.winsIn <= horizon || this.failures[scope] >= horizon;
  }

  /** `winsIn` may be less than the evidence says, since no game outlasts its empty cells. */
  recordWin(evidence: Win, winsIn: number = evidence.winsIn): void {
    if (winsIn < this.winsIn) [this.winsIn, this.evidence] = [winsIn, evidence];
  }

  recordHold(hold: Hold): void {
    this.hold ??= hold;
    this.recordFailure();
  }

  /** The prover's table has the evidence. */
  recordFailure(horizon: number = UNLIMITED, scope: Scope = ALL_MOVES): void {
    for (let narrower = 0; narrower <= scope; narrower++) {
      this.failures[narrower] = Math.max(this.failures[narrower], horizon);
    }
  }
}

/** All that is proven for the player who moves. Each number counts the winner's own moves. */
export interface Bounds {
  readonly winsIn: number;
  readonly noWinWithin: number;
  readonly losesIn: number;
  readonly noLossWithin: number;
}

/** The bounds for a player who may choose among `moves`: all of them, or just one. */
export function boundsOf(moves: readonly RootMove[]): Bounds {
  let winsIn = Number.POSITIVE_INFINITY;
  let noWinWithin = UNLIMITED;
  let losesIn = 0;
  let noLossWithin = 0;
  for (const { prospects } of moves) {
    winsIn = Math.min(winsIn, prospects[MOVER].winsIn);
    noWinWithin = Math.min(noWinWithin, prospects[MOVER].failsWithin);
    losesIn = Math.max(losesIn, prospects[WAITER].winsIn);
    noLossWithin = Math.max(noLossWithin, prospects[WAITER].failsWithin);
  }
  return { winsIn, noWinWithin, losesIn, noLossWithin };
}

export function provenValue(moves: readonly RootMove[]): Value {
  return valueWithin(boundsOf(moves));
}

export function valueWithin({ winsIn, noWinWithin, losesIn, noLossWithin }: Bounds): Value {
  if (Number.isFinite(winsIn)) {
    return { outcome: "win", plies: 2 * winsIn - 1, exact: noWinWithin === winsIn - 1 };
  }
  if (Number.isFinite(losesIn)) {
    return { outcome: "loss", plies: 2 * losesIn, exact: noLossWithin === losesIn - 1 };
  }
  const isDraw = noWinWithin === UNLIMITED && noLossWithin === UNLIMITED;
  return { outcome: isDraw ? "draw" : "unknown", plies: null, exact: isDraw };
}

/** The winner of a win or loss, and how many moves of its own it takes. */
export function winOf({ outcome, plies }: Value): { winner: Side; winsIn: number } {
  return { winner: outcome === "win" ? MOVER : WAITER, winsIn: Math.ceil((plies ?? 0) / 2) };
}

export function recordWin({ prospects }: RootMove, side: Side, evidence: Win, winsIn?: number): void {
  prospects[side].recordWin(evidence, winsIn);
  prospects[side ^ 1].recordFailure();
}

export function cannotLose({ prospects }: RootMove): boolean {
  return prospects[WAITER].failsWithin === UNLIMITED;
}

/** More than any distance can take away. */
const DECISIVE = 8 * UNLIMITED;

/** Higher is better, and moves that stand alike have one value. */
function standing(move: RootMove): number {
  const { outcome, plies, exact } = provenValue([move]);
  const certainty = exact ? 1 : 0;
  if (outcome === "win") return DECISIVE - 2 * (plies ?? 0) + certainty;
  if (outcome === "loss") return 2 * (plies ?? 0) + certainty - DECISIVE;
  if (outcome === "draw") return 2;
  // Of the unknown moves, those that cannot lose come first.
  return cannotLose(move) ? 1 : 0;
}

/** Moves in groups that stand alike, best first. Within a group they keep their order. */
export function rank(moves: readonly RootMove[]): RootMove[][] {
  const groups = new Map<number, RootMove[]>();
  for (const move of moves) {
    const group = groups.get(standing(move));
    if (group) group.push(move);
    else groups.set(standing(move), [move]);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}
