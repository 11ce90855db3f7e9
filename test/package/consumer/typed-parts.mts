import type { AnalysisAnswer, Cell } from "gridjudge";
import { type Verified, verify } from "gridjudge/verify";
import { createEngine, type Engine, type MoveProgress } from "gridjudge/worker";

export const verified: Verified = verify("");
export const reply: Cell | null = verified.move([[0, 0]]);

const engine: Engine = createEngine();
const onProgress = ({ bestMove }: MoveProgress): Cell | null => bestMove;
export const analysis: Promise<AnalysisAnswer> = engine.analyze(
  { moves: "a1" },
  { signal: AbortSignal.timeout(1), timeMs: 1, onProgress },
);

// @ts-expect-error: a review has no best move.
engine.review("a1", { onProgress });
// @ts-expect-error: a certificate is text.
verify(1);
