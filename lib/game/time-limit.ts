import { EFFORTS, type Effort } from "../effort.ts";
import { PuzzleError, quote } from "../errors.ts";
import type { Puzzle, ShouldStop, TimeLimit } from "../puzzle.ts";
import { readScalar } from "../request/fields.ts";

export interface WithEffort {
  readonly effort: Effort;
}

/** Answers as `answerTo` does, but with a time limit in place of the effort if `timeMs` gives one. */
export function answerInTime<Question extends WithEffort, Solution, Answer>(
  puzzle: Puzzle<Question, Solution, Answer>,
  input: unknown,
  timeMs: unknown,
  watch?: (question: Question, limit?: TimeLimit) => ShouldStop,
): Answer {
  const limit = startClock(timeMs);
  const question = puzzle.read(input);
  const shouldStop = watch?.(question, limit);
  if (limit === undefined) return puzzle.answer(question, puzzle.solve(question, shouldStop));
  const solution = puzzle.solveInTime
    ? puzzle.solveInTime(question, limit, shouldStop)
    : highestEffortInTime(puzzle, question, limit, shouldStop);
  return puzzle.answer(question, solution);
}

function startClock(timeMs: unknown): TimeLimit | undefined {
  if (timeMs === undefined || timeMs === null) return undefined;
  const milliseconds = typeof timeMs === "string" ? readScalar(timeMs) : timeMs;
  if (typeof milliseconds !== "number" || !Number.isFinite(milliseconds) || milliseconds < 0) {
    const message = `"timeMs" must be a number of milliseconds, 0 or more, not ${quote(timeMs)}.`;
    throw new PuzzleError("invalid_input", message, { field: "timeMs" });
  }
  return { start: performance.now(), milliseconds };
}

/** For a search that has nothing to show until it ends. The lowest effort always runs to its end. */
function highestEffortInTime<Question extends WithEffort, Solution>(
  puzzle: Puzzle<Question, Solution>,
  question: Question,
  { start, milliseconds }: TimeLimit,
  shouldStop?: ShouldStop,
): Solution {
  const isLate = (): boolean => performance.now() >= start + milliseconds;
  const [lowest, ...higher] = EFFORTS;
  let solution = puzzle.solve({ ...question, effort: lowest }, shouldStop);
  try {
    for (const effort of higher) {
      solution = puzzle.solve({ ...question, effort }, (search) => shouldStop?.(search) || isLate());
    }
  } catch (error) {
    if (!(error instanceof PuzzleError && isLate())) throw error;
  }
  return solution;
}
