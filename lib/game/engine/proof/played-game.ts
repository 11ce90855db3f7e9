import { type Board, boardWith, EMPTY, type Mark, O, opponent, X } from "../../position.ts";
import { recoloured } from "../../rules/index.ts";
import { NONE } from "../board/tactics.ts";
import type { WorkMeter } from "../work.ts";
import { glance } from "./glance.ts";
import { Prover } from "./prover.ts";
import { Root, type RootOrder } from "./root.ts";
import { searchState } from "./state.ts";
import type { GuideOf } from "./threats/guide.ts";
import { Turn } from "./turn.ts";

/** The share of the work that goes to a first look at every turn. */
const GLANCE_SHARE = 1 / 10;

/** Of a slice, what a turn gets when it is not where the result turned. */
const QUIET_SHARE = 1 / 24;

/** Of a turning position's work, what its adviser may take. */
const ADVISERS_SHARE = 1 / 3;

/** What setting a search up costs, for each cell of each line of the board. */
const SETUP_WORK = 60;
/** What a pass over the game costs for each turn. */
const TURN_WORK = 300;

/** A legal game. X is to move on `start`, and the moves from there are `cells`. */
export interface Game {
  readonly start: Board;
  readonly cells: readonly number[];
  readonly isOver: boolean;
}

/** Tells the proof of one position where to look. No advice can make a proof false. */
export interface Adviser {
  readonly order: RootOrder;
  readonly guideOf: GuideOf;
  /** Spends at most `work` on better advice, and returns a better order if it has one. */
  reconsider(work: number): RootOrder | undefined;
}

/** Spends about `work` on proving that a move on `cell` loses. */
export type Challenge = (cell: number, work: number) => void;

interface Search<A> {
  readonly root: Root;
  readonly adviser: A;
}

/**
 * Proves what it can of every turn of a game, from the last to the first: a move is worth what the position
 * after it is, so a late proof settles the earlier move for nothing.
 */
export class PlayedGame<A extends Adviser = Adviser> {
  /** An unfinished game has one more than its moves: the turn in which `NONE` has been played yet. */
  readonly turns: readonly Turn[];
  /** What it costs to start the search of a position. */
  readonly setupWork: number;
  private readonly start: Board;
  private readonly meter: WorkMeter;
  private readonly adviserOf: (board: Board) => A;
  private readonly prover: Prover;
  /** Searches are kept only where the result turned. A long game's would not all fit in memory. */
  private readonly kept = new Map<number, Search<A>>();

  constructor({ start, cells, isOver }: Game, meter: WorkMeter, adviserOf: (board: Board) => A) {
    this.turns = (isOver ? cells : [...cells, NONE]).map((cell) => new Turn(cell));
    this.start = start;
    this.meter = meter;
    this.adviserOf = adviserOf;
    this.prover = new Prover(searchState(start, meter));
    this.setupWork = SETUP_WORK * this.prover.state.board.lineCells.length;
  }

  /** Spends about `work`, and less if every turn is final before that. */
  prove(work: number): void {
    const { meter, turns } = this;
    const limit = meter.spent + work;
    glance(this.prover, turns, (work * GLANCE_SHARE) / turns.length);
    this.carryBack();
    // No allowance is set on the meter, so that a proof which is found on the last of it still gets its line.
    meter.inSlices(
      () => turns.every(isFinal) || limit - meter.spent < this.setupWork,
      (slice) => this.sweep(Math.min(slice, limit - meter.spent), limit),
    );
    this.carry();
  }

  /** Lends `use` the adviser of a turn's position, and a way to challenge its moves. */
  reopen(ply: number, use: (adviser: A, challenge: Challenge) => void): void {
    const { root, adviser } = this.searchAt(ply);
    const turn = this.turns[ply];
    // With no work, this still rules out the moves that lose at once.
    turn.search(root, 0, "outcome");
    use(adviser, (cell, work) => {
      turn.challenge(root, cell, work);
      this.carry();
    });
    this.kept.delete(ply);
  }

  private carry(): void {
    const { turns } = this;
    this.carryBack();
    for (let ply = 1; ply < turns.length; ply++) turns[ply].learnFromPrevious(turns[ply - 1]);
  }

  private carryBack(): void {
    const { turns } = this;
    this.meter.charge(TURN_WORK * turns.length);
    for (let ply = turns.length - 2; ply >= 0; ply--) turns[ply].learnFromNext(turns[ply + 1]);
  }

  private sweep(slice: number, limit: number): void {
    const { turns, meter, kept, setupWork } = this;
    const isSettled = turns.every(({ value }) => value.outcome !== "unknown");
    const isLast = slice >= limit - meter.spent;
    meter.charge(TURN_WORK * turns.length);
    for (let ply = turns.length - 1; ply >= 0 && limit - meter.spent >= setupWork; ply--) {
      const turn = turns[ply];
      if (ply + 1 < turns.length) turn.learnFromNext(turns[ply + 1]);
      if (isFinal(turn) || turn.isForced) continue;
      const isTurning = this.isTurning(ply);
      // Half is held back for the turn before, which a proof here would make the one that matters.
      let work = Math.min(isTurning || isSettled ? slice : slice * QUIET_SHARE, (limit - meter.spent) / 2);
      if (!isTurning && !isSettled && work < setupWork && !isLast) continue;
      const search = this.searchAt(ply);
      const order = isTurning ? search.adviser.reconsider(work * ADVISERS_SHARE) : undefined;
      if (order) {
        search.root.moves.sort((a, b) => order(b.cells[0]) - order(a.cells[0]));
        work *= 1 - ADVISERS_SHARE;
      }
      turn.search(search.root, work, isTurning ? "outcome" : "distance");
      if (this.isTurning(ply)) kept.set(ply, search);
      else kept.delete(ply);
    }
  }

  /** Whether a position is open, though the move that led to it or the one played in it is not, or it is the last. */
  private isTurning(ply: number): boolean {
    const { turns } = this;
    const isProven = (turn?: Turn): boolean => turn !== undefined && turn.playedValue.outcome !== "unknown";
    const isEdge = turns[ply].cell === NONE || isProven(turns[ply]) || isProven(turns[ply - 1]);
    return isEdge && turns[ply].value.outcome === "unknown";
  }

  private searchAt(ply: number): Search<A> {
    const kept = this.kept.get(ply);
    if (kept) return kept;
    const board = this.boardBefore(ply);
    const adviser = this.adviserOf(board);
    this.meter.charge(this.setupWork);
    return { root: new Root(board, this.meter, adviser.order, adviser.guideOf), adviser };
  }

  /** The position in which a move was played, with its player as X. */
  private boardBefore(ply: number): Board {
    const { start } = this;
    const first = ply % 2 === 0 ? X : O;
    const cells = start.cells.map((mark) => (mark === EMPTY || first === X ? mark : opponent(mark as Mark)));
    for (let at = 0; at < ply; at++) cells[this.turns[at].cell] = at % 2 === 0 ? first : opponent(first);
    return boardWith({ ...start, rule: recoloured(start.rule, first) }, cells);
  }
}

/** Once every position's value is exact, so is every move's. */
function isFinal({ value }: Turn): boolean {
  return value.exact;
}
