import type { Board } from "../../position.ts";
import { isEveryCellLegal, type RuleSet } from "../../rules/index.ts";
import { MOVER, WAITER } from "../board/line-board.ts";
import type { Prover } from "./prover.ts";

/* The ways in which games are told apart, to decide where work goes. */

/** The search by threats needs every cell to be legal, and the sides to be alike. */
export function hasThreatSearch(rule: RuleSet): boolean {
  return isEveryCellLegal(rule) && rule.assumes.sidesAreAlike;
}

/**
 * Where the blocking game fits, a game is small, and searching to the end is what settles it. In a large one that
 * rarely can. A roomy game is a small one with enough empty cells to have long wins too.
 */
export type Size = "small" | "roomy" | "large";

const ROOMY_CELLS = 31;

export function gameSize({ blocking }: Prover, emptyCount: number): Size {
  if (!(blocking.fits(MOVER) && blocking.fits(WAITER))) return "large";
  return emptyCount < ROOMY_CELLS ? "small" : "roomy";
}

/**
 * Whether the game is like gomoku: too large to solve, but one that either side can win. There the player goes
 * first, and shows the proof where to look. Elsewhere the proof gets all the work, and the player is often not needed.
 */
export function isOpenGame({ rows, cols, k, cells }: Board): boolean {
  return (
    (k === 5 || k === 6) && Math.min(rows, cols) > k + 2 && cells.filter((mark) => mark === 0).length > 64
  );
}
