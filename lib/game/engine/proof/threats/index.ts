import type { Board } from "../../../position.ts";
import { MOVER, type Side, WAITER } from "../../board/line-board.ts";
import type { SearchState } from "../state.ts";
import { cannotLose, provenValue, type RootMove, recordWin } from "../value.ts";
import { FirstMoves } from "./first-moves.ts";
import type { GuideOf } from "./guide.ts";
import { HOPELESS } from "./nodes.ts";
import type { Strategy } from "./strategy.ts";

/** Each side gets this share of the work, and the one whose win then looks cheaper gets the rest. */
const LEAST_SHARE = 0.08;

/** When every move is valued, all are searched up to one cost, which then grows. */
const FIRST_LIMIT = 100;
const LIMIT_GROWTH = 1.5;

/** What it costs to set the searches up, for each cell. */
const SETUP_WORK = 800;

/** Proves wins by threats and quiet moves, for either side, and records them with the first moves. */
export class Threats {
  private readonly position: Board;
  private readonly state: SearchState;
  private readonly guideOf: GuideOf;
  private searches?: FirstMoves;
  private limit = FIRST_LIMIT;

  /** `position` has X to move. Nothing is built until it is needed. */
  constructor(position: Board, state: SearchState, guideOf: GuideOf) {
    this.position = position;
    this.state = state;
    this.guideOf = guideOf;
  }

  /** Spends at most `work` on the position's outcome. `moves` are all its moves. */
  seekOutcome(moves: readonly RootMove[], work: number): void {
    const pursue = (side: Side, share: number): number => {
      if (provenValue(moves).outcome !== "unknown" || (side === WAITER && moves.some(cannotLose)))
        return HOPELESS;
      this.within(work * share, (searches) =>
        side === MOVER ? searches.winWithAny(moves) : searches.beatAll(moves),
      );
      return this.searches?.costs[side] ?? HOPELESS;
    };
    const winCost = pursue(MOVER, LEAST_SHARE);
    const lossCost = pursue(WAITER, LEAST_SHARE);
    pursue(winCost <= lossCost ? MOVER : WAITER, 1 - 2 * LEAST_SHARE);
  }

  /** Spends at most `work` on proving that one move loses. */
  seekLoss(move: RootMove, work: number): void {
    this.within(work, (searches) => searches.beat(move, undefined, HOPELESS));
  }

  /** Spends at most `workEach` for each move whose outcome is unknown, on those that look cheapest to prove. */
  valueEach(moves: readonly RootMove[], workEach: number): void {
    const open = moves.filter((move) => provenValue([move]).outcome === "unknown");
    this.within(workEach * open.length, (searches) => {
      for (; this.limit < HOPELESS; this.limit *= LIMIT_GROWTH)
        searches.settleEach(open, Math.floor(this.limit));
    });
  }

  private within(work: number, search: (searches: FirstMoves) => void): void {
    const { position } = this;
    const { meter } = this.state;
    const setupWork = this.searches ? 0 : SETUP_WORK * position.cells.length;
    if (work <= 0 || meter.remaining <= setupWork) return;
    meter.charge(setupWork);
    this.searches ??= new FirstMoves(position, meter, this.guideOf(position), this.record);
    const { searches } = this;
    meter.within(work, () => search(searches));
    searches.rewind();
  }

  private readonly record = (side: Side, move: RootMove, strategy: Strategy): void => {
    const { cellCount, depth } = this.state.board;
    const winsIn = Math.min(strategy.winsIn, Math.ceil((cellCount - depth - side) / 2));
    recordWin(move, side, strategy, winsIn);
  };
}
