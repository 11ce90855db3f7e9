/** What the handlers and the command reach through `#solvers`. It is private: free to change in any release. */

export type { CaseGenerator } from "./cases.ts";
export { EFFORTS, type Effort } from "./effort.ts";
export { type ErrorCode, PROBLEMS, PuzzleError, quote } from "./errors.ts";
export { analysisPuzzle } from "./game/analysis.ts";
export { gameCases } from "./game/cases/index.ts";
export { movePuzzle } from "./game/move.ts";
export { proofPuzzle } from "./game/proof/index.ts";
export { refereePuzzle } from "./game/referee.ts";
export { reviewPuzzle } from "./game/review/index.ts";
export { LIMITS } from "./limits.ts";
export { type Format, formatsOf, type Puzzle, type ReadOptions, render, type ShouldStop } from "./puzzle.ts";
export { readBatch } from "./request/batch.ts";
export { checkInputSize, decodeInput } from "./request/bytes.ts";
export type { Fields } from "./request/fields.ts";
export { readFormat } from "./request/format.ts";
export { type QueryFields, readParameters } from "./request/parameters.ts";
export { sheetCases } from "./sheet/cases/index.ts";
export { sheetPuzzle } from "./sheet/puzzle.ts";

/** The build replaces this with a hash of the layer, so a changed solver never reads an older one's entries. */
export const SOLVER_VERSION: string = "unbuilt-solver-version";
