import { EFFORT_WORK } from "../lib/game/engine/index.ts";
import { cellAt } from "../lib/game/position.ts";
import type { SearchQuestion } from "../lib/game/question.ts";
import type { ShouldStop, TimeLimit } from "../lib/puzzle.ts";
import type { MoveProgress, Progress } from "./engine.ts";

export type GameQuestion = Omit<SearchQuestion, "canonical">;
export type Report = (progress: Progress | MoveProgress) => void;

const MILLISECONDS_APART = 50;
/** A search may pass what it planned, and 1 is kept for the answer. */
const HIGHEST_SHARE = 0.99;

/** Reports on a search through its poll, and never stops it. With `hasLeader`, it is silent until a move leads. */
export function watch(
  report: Report,
  hasLeader: boolean,
): (question: GameQuestion, limit?: TimeLimit) => ShouldStop {
  return ({ position, source, effort }, limit) => {
    let due = 0;
    let share = 0;
    return (search) => {
      const now = performance.now();
      if (search === undefined || now < due) return false;
      const leader = hasLeader ? search.outlook?.leader() : undefined;
      if (hasLeader && leader === undefined) return false;
      const gone = limit
        ? (now - limit.start) / Math.max(1, limit.milliseconds)
        : search.spent / (search.outlook?.work ?? EFFORT_WORK[effort]);
      share = Math.min(HIGHEST_SHARE, Math.max(share, gone));
      due = now + MILLISECONDS_APART;
      report(
        leader
          ? { share, bestMove: cellAt(source[leader.cell], position.cols), estimate: leader.estimate }
          : { share },
      );
      return false;
    };
  };
}
