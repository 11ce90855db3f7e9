import type { ShouldStop } from "../../puzzle.ts";
import type { Board } from "../position.ts";
import { type Allowance, Inquiry, POINTS } from "./inquiry.ts";
import { estimateOf } from "./play/score.ts";
import type { ProvenMoves, Value } from "./proof/index.ts";
import { WorkMeter } from "./work.ts";

/** Moves that have one value and one estimate. */
interface Group {
  readonly value: Value;
  readonly estimate: number;
  readonly cells: number[];
}

export interface Analysis {
  readonly value: Value;
  readonly estimate: number;
  /** Every legal move, best first. */
  readonly groups: Group[];
  readonly continuation: number[];
}

/** Proves all that the allowance reaches, and guesses at the rest. The board is as an `Inquiry` takes it. */
export function analyzeBoard(board: Board, allowance: Allowance, shouldStop?: ShouldStop): Analysis {
  const inquiry = new Inquiry(board, new WorkMeter(shouldStop), allowance, "every move");
  const { proof } = inquiry;
  const proven = proof.groups();
  const unknown = proven.filter(({ value }) => value.outcome === "unknown");
  const groups = proven.flatMap(({ value, cells }, index): Group[] => {
    if (value.outcome !== "unknown") return [{ value, estimate: POINTS[value.outcome], cells }];
    return proven[index] === unknown[0] ? estimateMoves(inquiry, unknown) : [];
  });
  const { value } = proof;
  const guessed = Math.max(...groups.map(({ estimate }) => estimate));
  return {
    value,
    estimate: value.outcome === "unknown" ? guessed : POINTS[value.outcome],
    groups,
    continuation: proof.continuation(groups[0].cells[0]),
  };
}

/**
 * The player's choice comes first, and no other move is rated above it, since it was searched deepest. A move that
 * is proven not to lose is worth at least a draw, and outranks one of which nothing is known.
 */
function estimateMoves(inquiry: Inquiry, unknown: readonly ProvenMoves[]): Group[] {
  const best = inquiry.bestOf(unknown[0].cells);
  const groups: Group[] = [];
  let most = estimateOf(best.score);
  for (const [index, { value, cannotLose, cells }] of unknown.entries()) {
    const rest = cells.filter((cell) => cell !== best.cell);
    const others = inquiry.compare(rest, unknown.length, unknown.length - 1 - index);
    for (const { cell, score } of cells.includes(best.cell) ? [best, ...others] : others) {
      most = Math.max(cannotLose ? POINTS.draw : 0, Math.min(most, estimateOf(score)));
      if (groups.at(-1)?.estimate !== most) groups.push({ value, estimate: most, cells: [] });
      groups[groups.length - 1].cells.push(cell);
    }
  }
  return groups;
}
