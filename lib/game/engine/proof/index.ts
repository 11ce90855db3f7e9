import type { Reference } from "../../certificate/format.ts";
import type { Board } from "../../position.ts";
import type { WorkMeter } from "../work.ts";
import { continuationOf } from "./continuation.ts";
import { type Goal, search } from "./plan.ts";
import { Root, type RootOrder } from "./root.ts";
import type { GuideOf } from "./threats/guide.ts";
import { cannotLose, provenValue, rank, type Value } from "./value.ts";
import { type Body, writeBody, writeOwn } from "./writer/index.ts";
import type { Page } from "./writer/page.ts";

export { HoldSweep } from "./hold-sweep.ts";
export { hasThreatSearch, isOpenGame } from "./kinds.ts";
export type { SearchingGuide } from "./mentor.ts";
export { type Adviser, type Challenge, type Game, PlayedGame } from "./played-game.ts";
export { Sweep } from "./sweep.ts";
export type { Guide } from "./threats/guide.ts";
export type { Turn } from "./turn.ts";
export {
  afterTurning,
  mirrorsOf,
  PAGE_IS_FULL,
  Page,
  pliesOfWin,
  type Symmetry,
  symmetriesOf,
} from "./writer/page.ts";
export { gridFor } from "./writer/view.ts";
export type { Body, Goal, RootOrder, Value };

/** Moves of which the same is proven. */
export interface ProvenMoves {
  readonly value: Value;
  /** True of wins and draws, and of an unknown move that is proven to be one or the other. */
  readonly cannotLose: boolean;
  /** In the order that they were tried. */
  readonly cells: number[];
}

/** All that is proven about one position so far. */
export class Proof {
  private readonly board: Board;
  private readonly root: Root;

  /**
   * Proves every win and loss within four plies, which needs no search.
   * The board has X to move and is unfinished.
   */
  constructor(board: Board, meter: WorkMeter, order: RootOrder, guideOf: GuideOf) {
    this.board = board;
    this.root = new Root(board, meter, order, guideOf);
  }

  /** Spends at most `work` more. Each call builds on those before it, and stops early at its goal. */
  advance(work: number, goal: Goal): void {
    search(this.root, work, goal);
  }

  get value(): Value {
    return provenValue(this.root.moves);
  }

  /** Every legal move, best first: wins, draws, unknown moves that cannot lose, other unknown ones, losses. */
  groups(): ProvenMoves[] {
    return rank(this.root.moves).map((moves) => ({
      value: provenValue([moves[0]]),
      cannotLose: cannotLose(moves[0]),
      cells: moves.flatMap(({ cells }) => cells),
    }));
  }

  /** An empty cell, and those that a symmetry of the position maps it to. */
  imagesOf(cell: number): number[] {
    return this.root.moves.find(({ cells }) => cells.includes(cell))?.cells ?? [];
  }

  /** For a win or loss, play from `first`, a cell of the best group, to the winner's last move. Else empty. */
  continuation(first: number): number[] {
    return continuationOf(this.root, first, this.value);
  }

  /** The certificate of a proven outcome, unless it takes more than `work` or `room` characters. It ends the proof. */
  write(work: number, room: number): Body | null {
    return this.value.outcome === "unknown" ? null : writeBody(this.board, this.root, work, room);
  }

  /** Adds the mover's strategy to `page`, if it is proven not to lose and `work` is enough. */
  writeOwn(page: Page, work: number): Reference | null | undefined {
    return writeOwn(this.board, this.root, page, work);
  }
}
