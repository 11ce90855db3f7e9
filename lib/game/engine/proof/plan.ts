import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import { ALL_MOVES, UNLIMITED } from "./horizon.ts";
import { Methods } from "./methods.ts";
import type { Root } from "./root.ts";
import { provenValue, type RootMove, winOf } from "./value.ts";

/** The search stops once its goal is final. Up to then it is the same search, whatever the goal. */
export type Goal = "outcome" | "distance" | "best moves" | "every move";

/** One aim of an analysis, and how to spend a slice of work on it. */
interface Stage {
  isDone(): boolean;
  advance(slice: number): void;
}

/** Spends `work`: on the position's outcome, its distance, the moves that tie for best, then the rest. */
export function search(root: Root, work: number, goal: Goal): void {
  const { moves, prover } = root;
  const { meter } = prover.state;
  const methods = new Methods(root);
  const pursue = (share: number, stage: Stage): void =>
    prover.within(meter.remaining * share, () => meter.inSlices(stage.isDone, stage.advance));

  prover.within(work, () => {
    prover.within(meter.remaining / 8, () => root.refuteIdleMoves());
    pursue(1, {
      isDone: () => provenValue(moves).outcome !== "unknown",
      advance(slice) {
        methods.seekOutcome(moves, slice);
        if (goal !== "outcome") methods.testFavourite(slice);
      },
    });
    if (goal === "outcome") return;
    pursue(goal === "distance" ? 1 : 1 / 2, {
      isDone: () => provenValue(moves).exact,
      advance: (slice) => methods.seekDistance(moves, slice),
    });
    if (goal === "distance") return;
    if (provenValue(moves).exact) {
      const ties = findingTies(root);
      pursue(1 / 2, ties);
      if (goal === "best moves" && ties.isDone()) return;
    }
    prover.within(meter.remaining / 4, () => methods.seekEachShortWin());
    pursue(1, valuingEachMove(root, methods));
  });
}

function findingTies(root: Root): Stage {
  const { moves, prover } = root;
  const { side, horizon } = tieQuestion(moves);
  return {
    isDone: () => moves.every(({ prospects }) => prospects[side].decides(horizon, ALL_MOVES)),
    advance(slice) {
      for (const move of moves) prover.within(slice, () => root.ask(move, side, horizon, ALL_MOVES));
    },
  };
}

function valuingEachMove({ moves }: Root, methods: Methods): Stage {
  return {
    isDone: () => moves.every((move) => provenValue([move]).exact),
    advance(slice) {
      methods.seekEachByThreats(slice);
      for (const move of moves) {
        const { outcome, exact } = provenValue([move]);
        if (outcome === "unknown") methods.seekOutcome([move], slice);
        else if (!exact) methods.seekDistance([move], slice);
      }
    },
  };
}

/** The question that tells whether a move is as good as the position's exact value. */
function tieQuestion(moves: readonly RootMove[]): { side: Side; horizon: number } {
  const value = provenValue(moves);
  if (value.outcome === "draw") return { side: WAITER, horizon: UNLIMITED };
  const { winner, winsIn } = winOf(value);
  return { side: winner, horizon: winner === MOVER ? winsIn : winsIn - 1 };
}
