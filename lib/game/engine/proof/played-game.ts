import { type Board, boardWith, O, type Rules, X } from "../../position.ts";
import { recoloured } from "../../rules/index.ts";
import { NONE } from "../board/tactics.ts";
import type { WorkMeter } from "../work.ts";
import { UNLIMITED } from "./horizon.ts";
import { Prover } from "./prover.ts";
import { Root, type RootOrder, SEEN_AT_ONCE } from "./root.ts";
import { searchState } from "./state.ts";
import type { GuideOf } from "./threats/guide.ts";
import { DRAWN, NOTHING_KNOWN, Turn, winIn } from "./turn.ts";

/** The share of the work that goes to a first look at every turn. */
const GLANCE_SHARE = 1 / 10;

/** Of a slice, what a turn gets when it is not where the result turned. */
const QUIET_SHARE = 1 / 24;

/** What setting a search up costs, for each cell of each line of the board. */
const SETUP_WORK = 60;
/** What a sweep costs for each turn that it passes. */
const TURN_WORK = 150;

/** A legal game, which X began, and whose moves are `cells`. */
export interface Game {
  readonly rules: Rules;
  readonly cells: readonly number[];
  readonly isOver: boolean;
}

/**
 * Proves what it can of every turn of a game, from the last to the first: a move is worth what the position
 * after it is, so a late proof settles the earlier move for nothing.
 */
export class PlayedGame {
  /** An unfinished game has one more than its moves: the turn in which `NONE` has been played yet. */
  readonly turns: readonly Turn[];
  private readonly rules: Rules;
  private readonly meter: WorkMeter;
  private readonly orderOf: (board: Board) => RootOrder;
  private readonly guideOf: GuideOf;
  private readonly prover: Prover;
  /** Searches are kept only where the result turned. A long game's would not all fit in memory. */
  private readonly kept = new Map<number, Root>();

  constructor(
    { rules, cells, isOver }: Game,
    meter: WorkMeter,
    orderOf: (board: Board) => RootOrder,
    guideOf: GuideOf,
  ) {
    this.turns = (isOver ? cells : [...cells, NONE]).map((cell) => new Turn(cell));
    this.rules = rules;
    this.meter = meter;
    this.orderOf = orderOf;
    this.guideOf = guideOf;
    this.prover = new Prover(searchState(this.boardBefore(0), meter));
  }

  /** Spends at most `work`, and less if every turn is final before that. */
  prove(work: number): void {
    const { meter, turns } = this;
    const limit = meter.spent + work;
    this.glance((work * GLANCE_SHARE) / turns.length);
    this.carryBack();
    meter.within(limit - meter.spent, () =>
      meter.inSlices(
        () => turns.every(isFinal) || meter.remaining < this.setupWork,
        (slice) => this.sweep(slice),
      ),
    );
    this.carryBack();
  }

  private get setupWork(): number {
    return SETUP_WORK * this.prover.state.board.lineCells.length;
  }

  /** Looks for wins by fours on one board that follows the game, which is all that a long game may afford. */
  private glance(workEach: number): void {
    const { prover } = this;
    const { board } = prover.state;
    for (const [ply, turn] of this.turns.entries()) {
      const side = ply & 1;
      const seek = (horizon: number): number => {
        const winsIn = prover.fours.attack(side, horizon);
        if (winsIn !== 0) turn.learnBest([prover.fours.move], winIn(winsIn));
        return winsIn;
      };
      const quickWin = seek(SEEN_AT_ONCE);
      turn.learnPosition({ ...NOTHING_KNOWN, noWinWithin: quickWin === 0 ? SEEN_AT_ONCE : quickWin - 1 });
      if (quickWin === 0) prover.within(workEach, () => seek(UNLIMITED));
      if (turn.cell === NONE) return;
      board.play(turn.cell, side);
      if (board.count(side, 0) > 0) turn.learnPlayed(winIn(1));
      else turn.learnPlayed(ply === this.turns.length - 1 ? DRAWN : { ...NOTHING_KNOWN, noWinWithin: 1 });
    }
  }

  private carryBack(): void {
    for (let ply = this.turns.length - 2; ply >= 0; ply--) this.turns[ply].learnFromNext(this.turns[ply + 1]);
  }

  private sweep(slice: number): void {
    const { turns, meter, kept, setupWork } = this;
    const isSettled = turns.every(({ value }) => value.outcome !== "unknown");
    const isLast = slice >= meter.remaining;
    meter.charge(TURN_WORK * turns.length);
    for (let ply = turns.length - 1; ply >= 0 && meter.remaining >= setupWork; ply--) {
      const turn = turns[ply];
      if (ply + 1 < turns.length) turn.learnFromNext(turns[ply + 1]);
      if (isFinal(turn)) continue;
      const isTurning = this.isTurning(ply);
      // Half is held back for the turn before, which a proof here would make the one that matters.
      const work = Math.min(isTurning || isSettled ? slice : slice * QUIET_SHARE, meter.remaining / 2);
      if (!isTurning && !isSettled && work < setupWork && !isLast) continue;
      const root = kept.get(ply) ?? this.rootBefore(ply);
      turn.search(root, work, isTurning ? "outcome" : "distance");
      if (this.isTurning(ply)) kept.set(ply, root);
      else kept.delete(ply);
    }
  }

  /** Whether a position is open, though the move that led to it or the one played in it is not. */
  private isTurning(ply: number): boolean {
    const { turns } = this;
    const isProven = (turn?: Turn): boolean => turn !== undefined && turn.playedValue.outcome !== "unknown";
    return turns[ply].value.outcome === "unknown" && (isProven(turns[ply]) || isProven(turns[ply - 1]));
  }

  private rootBefore(ply: number): Root {
    const board = this.boardBefore(ply);
    this.meter.charge(this.setupWork);
    return new Root(board, this.meter, this.orderOf(board), this.guideOf);
  }

  /** The position in which a move was played, with its player as X. */
  private boardBefore(ply: number): Board {
    const cells = new Uint8Array(this.rules.rows * this.rules.cols);
    for (let at = 0; at < ply; at++) cells[this.turns[at].cell] = (ply - at) % 2 === 0 ? X : O;
    return boardWith({ ...this.rules, rule: recoloured(this.rules.rule, ply % 2 === 0 ? X : O) }, cells);
  }
}

/** Once every position's value is exact, so is every move's. */
function isFinal({ value }: Turn): boolean {
  return value.exact;
}
