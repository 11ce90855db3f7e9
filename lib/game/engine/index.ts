/** All that the puzzles and the command may import of the engine. */

export { type Analysis, analyzeBoard } from "./analysis.ts";
export { TACTICS } from "./board/tactics.ts";
export type { Allowance } from "./inquiry.ts";
export { type Choice, choicesAt, TOP_LEVEL } from "./move.ts";
export { type Finding, NO_RIVAL, type Piece, type PieceQuestion, solvePiece } from "./piece.ts";
export { type Stone, type Thought, TimedPlayer } from "./play/timed-player.ts";
export {
  afterTurning,
  type Body,
  gridFor,
  isOpenGame,
  mirrorsOf,
  pliesOfWin,
  type Symmetry,
  symmetriesOf,
} from "./proof/index.ts";
export { proveBoard } from "./prove.ts";
export {
  type Advice,
  type Game,
  type GameReview,
  JUDGEMENTS,
  type MoveReview,
  REVIEW_WORK,
  reviewGame,
} from "./review.ts";
export { EFFORT_WORK } from "./work.ts";
