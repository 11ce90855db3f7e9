import { type Board, X } from "../../position.ts";
import { canMove, legalCells } from "../../rules/fouls.ts";
import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import type { Mirrors } from "../board/mirrors.ts";
import { NONE } from "../board/tactics.ts";
import type { WorkMeter } from "../work.ts";
import { canStealStrategy } from "./harmless-marks.ts";
import { ALL_MOVES, FOURS, GUIDED, oneFewer, oneMore, type Scope, UNLIMITED } from "./horizon.ts";
import { hasThreatSearch } from "./kinds.ts";
import { canSearch, Mentor } from "./mentor.ts";
import { Pairings } from "./pairing/index.ts";
import { Prover } from "./prover.ts";
import { searchState } from "./state.ts";
import type { Guide, GuideOf } from "./threats/guide.ts";
import { Threats } from "./threats/index.ts";
import { type Bounds, Prospect, provenValue, type RootMove, recordWin } from "./value.ts";

/** Wins within this many moves of a side need no search, so every analysis has them all. */
export const SEEN_AT_ONCE = 2;

/** The share of its work that `followPlayer` lets the player take to see one win. */
const PATIENCE = 1 / 12;
/** And the work that it first gives to the search by fours. */
const FOURS_FIRST = 5e6;

/** How early to try a first move: the higher, the sooner. No order can make a proof false. */
export type RootOrder = (cell: number) => number;

/** The analyzed position's moves, and the yes-or-no question that everything else is built from. */
export class Root {
  /** In the order that they are tried. */
  readonly moves: RootMove[];
  readonly prover: Prover;
  readonly threats?: Threats;
  readonly pairings: Pairings;
  readonly emptyCount: number;
  readonly canStealStrategy: boolean;
  private readonly guide: () => Guide;

  /** `board` has X to move and is not finished. */
  constructor(board: Board, meter: WorkMeter, order: RootOrder, guideOf: GuideOf) {
    this.prover = new Prover(searchState(board, meter));
    this.guide = () => guideOf(board);
    this.pairings = new Pairings(board, this.prover.state);
    const lines = this.prover.state.board;
    const { isEveryCell } = lines.legal;
    if (hasThreatSearch(lines.rule)) this.threats = new Threats(board, this.prover.state, guideOf);
    if (!canMove(board, X) || lines.count(MOVER, 0) + lines.count(WAITER, 0) > 0) {
      throw new Error("A finished game has nothing to prove.");
    }
    this.emptyCount = lines.cellCount - lines.depth;
    this.canStealStrategy = canStealStrategy(lines);
    this.moves = symmetricMoves(board, this.prover.state.mirrors)
      .sort((a, b) => order(b[0]) - order(a[0]) || offCentre(board, a[0]) - offCentre(board, b[0]))
      .map((cells) => ({ cells, prospects: [new Prospect(), new Prospect()] }));
    for (const side of isEveryCell ? [MOVER, WAITER] : []) {
      // If every block is legal, a side with neither a threat nor a fork has no quick win after any move.
      if (lines.count(side, 1) > 0 || this.prover.state.tactics.fork(side) !== NONE) continue;
      for (const { prospects } of this.moves) prospects[side].recordFailure(SEEN_AT_ONCE);
    }
    for (const move of this.moves) {
      for (let horizon = 1; horizon <= SEEN_AT_ONCE; horizon++) {
        this.ask(move, MOVER, horizon, ALL_MOVES);
        this.ask(move, WAITER, horizon, ALL_MOVES);
      }
    }
  }

  /** Whether `side` wins within `horizon` moves, when the mover may choose any of `moves`. */
  wins(side: Side, moves: readonly RootMove[], horizon: number, scope: Scope): boolean {
    this.prover.state.meter.spend(5 * moves.length);
    const winsAfter = (move: RootMove): boolean => this.ask(move, side, horizon, scope);
    return side === MOVER ? moves.some(winsAfter) : moves.every(winsAfter);
  }

  /**
   * Proves a win that the player sees, by playing its moves against every defence that matters. In renju it stands in
   * for the search by threats.
   */
  followPlayer(side: Side, moves: readonly RootMove[]): void {
    const { prover } = this;
    const { board, meter } = prover.state;
    const guide = board.rule.black && this.guide();
    if (!guide || !canSearch(guide)) return;
    // A win by fours has a far smaller certificate, so it gets the first slices to itself.
    prover.within(FOURS_FIRST, () => this.wins(side, moves, UNLIMITED, FOURS));
    if (meter.remaining <= 0 || provenValue(moves).outcome !== "unknown") return;
    const mentor = new Mentor(guide, board, meter.remaining * PATIENCE);
    prover.mentor = mentor;
    try {
      const first = side === MOVER && moves.length > 1 ? mentor.winningMove(MOVER) : undefined;
      const tried = moves.filter(({ cells }) => first === undefined || cells.includes(first));
      this.wins(side, tried, UNLIMITED, GUIDED);
    } finally {
      mentor.rewind();
    }
  }

  /** If the opponent threatens a win by fours, every move that does not touch it loses to it. */
  refuteIdleMoves(): void {
    const { fours, zone } = this.prover;
    if (!zone.applies) return;
    const winsIn = fours.attack(WAITER, UNLIMITED);
    if (winsIn < 2 || !zone.trace(WAITER, winsIn)) return;
    for (const move of this.moves) {
      if (!zone.cells.includes(move.cells[0])) recordWin(move, WAITER, { winsIn });
    }
  }

  /** If moving first on the empty board does not win, moving first against a mark does not either. */
  stealStrategy(): void {
    const { canStealStrategy, moves } = this;
    if (!canStealStrategy || moves.some(({ prospects }) => prospects[MOVER].failsWithin < UNLIMITED)) return;
    for (const { prospects } of moves) prospects[WAITER].recordHold({ by: "stealing" });
  }

  /** Whether `side` wins within so many of its moves, once the mover has played `move`. */
  ask(move: RootMove, side: Side, asked: number, scope: Scope): boolean {
    const prospect = move.prospects[side];
    const horizon = 2 * asked + side >= this.emptyCount ? UNLIMITED : asked;
    if (prospect.decides(horizon, scope === GUIDED ? ALL_MOVES : scope)) return prospect.winsIn <= horizon;
    const { prover } = this;
    prover.state.board.play(move.cells[0], MOVER);
    const winsIn = side === MOVER ? this.moverWinsIn(horizon, scope) : prover.attack(WAITER, horizon, scope);
    prover.state.board.undo();
    if (winsIn !== 0) recordWin(move, side, side === MOVER ? { winsIn, move: move.cells[0] } : { winsIn });
    else if (scope !== GUIDED) prospect.recordFailure(horizon, scope);
    return winsIn !== 0;
  }

  private moverWinsIn(horizon: number, scope: Scope): number {
    if (this.prover.state.board.count(MOVER, 0) > 0) return 1;
    return oneMore(this.prover.defend(MOVER, oneFewer(horizon), scope));
  }
}

/** Takes over what has been proven of a move elsewhere. */
export function adopt({ cells, prospects: [own, other] }: RootMove, bounds: Bounds): void {
  own.recordWin({ winsIn: bounds.winsIn, move: cells[0] });
  own.recordFailure(bounds.noWinWithin);
  other.recordWin({ winsIn: bounds.losesIn });
  other.recordFailure(bounds.noLossWithin);
}

/** The legal cells, in groups that the position's own symmetries map onto each other. */
function symmetricMoves(board: Board, mirrors: Mirrors): number[][] {
  mirrors.find();
  return legalCells(board, X)
    .filter((cell) => mirrors.found.every((images) => images[cell] >= cell))
    .map((cell) =>
      [...new Set([cell, ...mirrors.found.map((images) => images[cell])])].sort((a, b) => a - b),
    );
}

function offCentre({ rows, cols }: Board, cell: number): number {
  return Math.abs(2 * Math.floor(cell / cols) + 1 - rows) + Math.abs(2 * (cell % cols) + 1 - cols);
}
