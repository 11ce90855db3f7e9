import { UNLIMITED } from "./horizon.ts";
import { MOVER, type Side, WAITER } from "./line-board.ts";
import { Methods } from "./methods.ts";
import type { Root, RootMove } from "./root.ts";
import { ALL_MOVES } from "./scope.ts";
import { provenValue, winOf } from "./value.ts";

/** Nobody knows beforehand which search will pay, so all take turns, on slices that grow from small. */
const FIRST_SLICE = 50_000;
const SLICE_GROWTH = 3;

/** With "best moves", the search stops once those are final. Up to then it is the same search. */
export type Goal = "best moves" | "every move";

/** Spends `work`: on the position's outcome, its distance, the moves that tie for best, then the rest. */
export function search(root: Root, work: number, goal: Goal): void {
  const { moves, meter } = root;
  const methods = new Methods(root);
  const inRounds = (share: number, isDone: () => boolean, round: (slice: number) => void): void =>
    root.within(meter.remaining * share, () => {
      for (let slice = FIRST_SLICE; !isDone() && meter.remaining > 0; slice *= SLICE_GROWTH)
        round(Math.min(slice, meter.remaining));
    });

  root.within(work - meter.spent, () => {
    root.within(meter.remaining / 8, () => root.refuteIdleMoves());
    inRounds(
      1,
      () => provenValue(moves).outcome !== "unknown",
      (slice) => methods.seekOutcome(moves, slice),
    );
    inRounds(
      1 / 2,
      () => provenValue(moves).exact,
      (slice) => methods.seekDistance(moves, slice),
    );
    if (provenValue(moves).exact) {
      const { side, horizon } = tieQuestion(moves);
      const areTiesKnown = (): boolean =>
        moves.every(({ prospects }) => prospects[side].decides(horizon, ALL_MOVES));
      inRounds(1 / 2, areTiesKnown, (slice) => {
        for (const move of moves) root.within(slice, () => root.ask(move, side, horizon, ALL_MOVES));
      });
      if (goal === "best moves" && areTiesKnown()) return;
    }
    inRounds(
      1,
      () => moves.every((move) => provenValue([move]).exact),
      (slice) => {
        for (const move of moves) {
          const { outcome, exact } = provenValue([move]);
          if (outcome === "unknown") methods.seekOutcome([move], slice);
          else if (!exact) methods.seekDistance([move], slice);
        }
      },
    );
  });
}

/** The question that tells whether a move is as good as the position's exact value. */
function tieQuestion(moves: readonly RootMove[]): { side: Side; horizon: number } {
  const value = provenValue(moves);
  if (value.outcome === "draw") return { side: WAITER, horizon: UNLIMITED };
  const { winner, winsIn } = winOf(value);
  return { side: winner, horizon: winner === MOVER ? winsIn : winsIn - 1 };
}
