import { releaseProxy } from "comlink";
import { type ErrorCode, type ErrorPlace, PuzzleError } from "../lib/errors.ts";
import { analysisPuzzle } from "../lib/game/analysis.ts";
import { movePuzzle } from "../lib/game/move.ts";
import { proofPuzzle } from "../lib/game/proof/index.ts";
import { reviewPuzzle } from "../lib/game/review/index.ts";
import { answerInTime } from "../lib/game/time-limit.ts";
import type { Puzzle } from "../lib/puzzle.ts";
import type { MoveProgress, Progress } from "./engine.ts";
import { type GameQuestion, type Report, watch } from "./progress.ts";

/** The last progress goes with the answer, since the others take another channel, and could come after it. */
interface Answered {
  readonly answer: unknown;
  readonly progress: Progress;
}

/** An error loses its class on the way, so a `PuzzleError` goes in parts. */
export type Reply =
  Answered | { readonly code: ErrorCode; readonly message: string; readonly place: ErrorPlace };

function callOf<Question extends GameQuestion, Solution, Answer>(
  puzzle: Puzzle<Question, Solution, Answer>,
  leaderOf?: (answer: Answer) => Omit<MoveProgress, "share">,
): (request: unknown, timeMs: unknown, report?: Report) => Answered {
  return (request, timeMs, report) => {
    const answer = answerInTime(puzzle, request, timeMs, report && watch(report, leaderOf !== undefined));
    return { answer, progress: { share: 1, ...leaderOf?.(answer) } };
  };
}

const CALLS = {
  analyze: callOf(analysisPuzzle, ({ bestMove, estimate }) => ({ bestMove, estimate })),
  chooseMove: callOf(movePuzzle, ({ move, estimate }) => ({ bestMove: move, estimate })),
  review: callOf(reviewPuzzle),
  prove: callOf(proofPuzzle),
};

export type CallName = keyof typeof CALLS;

/** Answers one call, on the engine's thread. */
export function serve(
  name: CallName,
  request: unknown,
  timeMs: unknown,
  report?: Report & { [releaseProxy]?(): void },
): Reply {
  try {
    return CALLS[name](request, timeMs, report);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { name: _, code, message, ...place } = error;
    return { code, message, place };
  } finally {
    // Its channel would keep Node running.
    report?.[releaseProxy]?.();
  }
}
