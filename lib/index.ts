import { analysisPuzzle } from "./game/analysis.ts";
import type { AnalysisAnswer, MoveAnswer } from "./game/answers.ts";
import { movePuzzle } from "./game/move.ts";
import type { ProofAnswer } from "./game/proof/answer.ts";
import { proofPuzzle } from "./game/proof/index.ts";
import type { RefereeAnswer } from "./game/referee-answer.ts";
import type { AnalysisRequest, GameRequest, InAnyForm, MoveRequest, ReviewRequest } from "./game/request.ts";
import type { ReviewAnswer } from "./game/review/answer.ts";
import { reviewPuzzle } from "./game/review/index.ts";
import { answerInTime } from "./game/time-limit.ts";
import { readPosition, refereeAnswerOf } from "./game/verdict.ts";
import { answerTo } from "./puzzle.ts";
import type { SheetAnswer } from "./sheet/answers.ts";
import { sheetPuzzle } from "./sheet/puzzle.ts";
import type { SheetRequest } from "./sheet/request.ts";

export type { Cell } from "./cell.ts";
export type { Effort } from "./effort.ts";
export { type ErrorCode, PuzzleError } from "./errors.ts";
export type { MoveValue, Outcome } from "./game/answers.ts";
export { type Claim, type Verified, verify } from "./game/certificate/index.ts";
export type { Variation } from "./game/proof/answer.ts";
export type { Level } from "./game/request.ts";
export type { ReviewedMove } from "./game/review/answer.ts";
export type {
  AnalysisAnswer,
  AnalysisRequest,
  GameRequest,
  MoveAnswer,
  MoveRequest,
  ProofAnswer,
  RefereeAnswer,
  ReviewAnswer,
  ReviewRequest,
  SheetAnswer,
  SheetRequest,
};

export interface MoveOptions {
  /** A time limit in milliseconds, in place of `effort`. The answer then depends on the machine. */
  readonly timeMs?: number;
}

/**
 * Says who has won a game of tic-tac-toe, or whose turn it is.
 * @throws {PuzzleError} if the request is unreadable or the game is illegal.
 */
export function referee(request: InAnyForm<GameRequest>): RefereeAnswer {
  return refereeAnswerOf(readPosition(request));
}

/**
 * Proves the perfect-play value of a position and of every move, as far as `effort` reaches.
 * @throws {PuzzleError} if the request is unreadable or the game is illegal.
 */
export function analyze(request: InAnyForm<AnalysisRequest>, options?: MoveOptions): AnalysisAnswer {
  return answerInTime(analysisPuzzle, request, options?.timeMs);
}

/**
 * Proves a position's outcome as far as `effort` reaches, and writes the proof out for `verify` and for people.
 * @throws {PuzzleError} if the request is unreadable or the game is illegal.
 */
export function prove(request: InAnyForm<AnalysisRequest>): ProofAnswer {
  return answerTo(proofPuzzle, request);
}

/**
 * Plays one move at the chosen `level`, and referees the position after it.
 * @throws {PuzzleError} if the request is unreadable or the game is illegal.
 */
export function chooseMove(request: InAnyForm<MoveRequest>, options?: MoveOptions): MoveAnswer {
  return answerInTime(movePuzzle, request, options?.timeMs);
}

/**
 * Values and judges every move of a played game, and finds the move that decided it.
 * @throws {PuzzleError} if the request is unreadable or a board, or the game is illegal.
 */
export function review(request: InAnyForm<ReviewRequest>): ReviewAnswer {
  return answerTo(reviewPuzzle, request);
}

/**
 * Decides whether sheets A and B can be laid over each other to make X, and says how or why not.
 * @throws {PuzzleError} if the request is unreadable or a sheet has no black cell.
 */
export function solveSheet(request: SheetRequest | string): SheetAnswer {
  return answerTo(sheetPuzzle, request);
}
