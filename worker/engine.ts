import type { InAnyForm } from "../lib/game/request.ts";
import type {
  AnalysisAnswer,
  AnalysisRequest,
  Cell,
  MoveAnswer,
  MoveRequest,
  ProofAnswer,
  ReviewAnswer,
  ReviewRequest,
} from "../lib/index.ts";

export interface Progress {
  /** How much of the effort or the time has gone, from 0 to 1. It never falls, and is 1 once, just before the answer. */
  readonly share: number;
}

export interface MoveProgress extends Progress {
  /** The move that leads so far, or `null` if the game is over. */
  readonly bestMove: Cell | null;
  /** The expected score of the player who makes it, from 0 to 1, or `null` if the game is over. */
  readonly estimate: number | null;
}

export interface CallOptions<Report extends Progress = Progress> {
  /** Aborting it rejects this call with its reason, at once, and leaves the other calls alone. */
  readonly signal?: AbortSignal;
  /** A time limit in milliseconds, in place of `effort`, from when the search starts. */
  readonly timeMs?: number;
  /** Called about twenty times a second, and never once the call has settled. What it throws rejects the call. */
  readonly onProgress?: (progress: Report) => void;
}

/** The library's searches on a thread of their own. They run one at a time, in the order of the calls. */
export interface Engine {
  analyze(request: InAnyForm<AnalysisRequest>, options?: CallOptions<MoveProgress>): Promise<AnalysisAnswer>;
  chooseMove(request: InAnyForm<MoveRequest>, options?: CallOptions<MoveProgress>): Promise<MoveAnswer>;
  review(request: InAnyForm<ReviewRequest>, options?: CallOptions): Promise<ReviewAnswer>;
  prove(request: InAnyForm<AnalysisRequest>, options?: CallOptions): Promise<ProofAnswer>;
  /** Ends the thread. Calls that are under way, and any later ones, reject with an `AbortError`. */
  close(): Promise<void>;
}
