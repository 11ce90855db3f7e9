import { analyze, type Cell, chooseMove, type ErrorCode, PuzzleError, referee, solveSheet } from "gridjudge";

const moves: number[][] = [[0, 0]];

export const verdict: "A" | "B" | "Draw" | "Pending" = referee({ moves }).verdict;
export const best: Cell | null = analyze({ moves, effort: "quick" }).bestMove;
export const overlay: string[] | null = solveSheet({ a: ["#"], b: ["#"], x: ["#"] }).overlay;
export const codeOf = (error: unknown): ErrorCode | null =>
  error instanceof PuzzleError ? error.code : null;

// @ts-expect-error: there is no such level.
chooseMove({ level: "impossible" });
// @ts-expect-error: only an analysis has an outcome.
referee({}).outcome;
