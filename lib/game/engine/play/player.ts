import { type Board, emptyCells } from "../../position.ts";
import { LegalMoves } from "../board/legal-moves.ts";
import type { Side } from "../board/line-board.ts";
import { ShapeBoard } from "../board/shape-board.ts";
import { WINNING } from "../board/shape-combinations.ts";
import type { WorkMeter } from "../work.ts";
import { compare, Deepening, type Guess } from "./deepening.ts";
import { NO_CELL } from "./fours.ts";
import { type Knowledge, knowledgeFor } from "./knowledge.ts";
import { MOST_LIKELY } from "./score.ts";
import { Search } from "./search.ts";

/** The most that a look for a win by fours may take before a search begins. */
const THREAT_WORK = 200_000;

/** Follows one game, and guesses at the moves of whoever is next. What it has searched, it remembers. */
export class Player {
  readonly board: ShapeBoard;
  readonly search: Search;
  side: Side = 0;
  private readonly legal: LegalMoves;

  /** `start` has X to move. The memory is sized for searches of about `work`. */
  constructor(start: Board, meter: WorkMeter, work: number, knowledge: Knowledge = knowledgeFor(start)) {
    this.board = new ShapeBoard(start);
    this.legal = new LegalMoves(start, this.board.owners, meter);
    this.search = new Search(this.board, knowledge, meter, work);
  }

  play(cell: number): void {
    this.board.play(cell, this.side);
    this.side ^= 1;
  }

  undo(): void {
    this.board.undo();
    this.side ^= 1;
  }

  /** The best move that `work` finds, of `allowed` if that is given. The game must not be over. */
  best(work: number, allowed?: readonly number[]): Guess {
    const thought = this.think(allowed);
    thought.advance(work);
    return thought.best;
  }

  /** Starts a search for the best move, which the caller then advances. */
  think(allowed?: readonly number[]): Deepening {
    this.search.memory.age();
    return new Deepening(this.search, this.side, this.shortlist(allowed));
  }

  /** The first move that is seen to win for `side` within `work`, whoever is next, or `NO_CELL`. */
  seekWin(side: Side, work: number): number {
    const next = this.side;
    this.side = side;
    const guesses = this.shortlist();
    this.side = next;
    if (guesses.length === 0) return NO_CELL;
    const thought = new Deepening(this.search, side, guesses, 1);
    thought.advance(work);
    return thought.best.score > MOST_LIKELY ? thought.best.cell : NO_CELL;
  }

  /** Scores each guess on `work` for them all, and returns them best first. */
  compare(guesses: Guess[], work: number): Guess[] {
    compare(this.search, this.side, guesses, work);
    return guesses;
  }

  /** The moves that are worth a thought, in the learned order. If none is `allowed`, those that are. */
  shortlist(allowed?: readonly number[]): Guess[] {
    const { cells, isDefence } = this.candidates();
    const guesses = this.ordered(this.playable(cells, allowed), isDefence);
    // A four that leads to a foul looks like any other, so the order would not find it.
    const trap =
      this.board.black === (this.side ^ 1) && guesses.length > 1 && this.foursOf(this.side) > 0
        ? this.search.probe.line[0]
        : NO_CELL;
    const at = guesses.findIndex(({ cell }) => cell === trap);
    if (at > 0) guesses.unshift({ ...guesses.splice(at, 1)[0], rating: guesses[0].rating });
    return guesses;
  }

  /** Those of `cells` that are legal and `allowed`, or else all that are. The search itself knows no fouls but renju's. */
  playable(cells: readonly number[], allowed?: readonly number[]): readonly number[] {
    const isAllowed = new Set(allowed ?? cells);
    const isLegal = (cell: number): boolean => this.legal.allows(cell, this.side);
    const kept = cells.filter((cell) => isAllowed.has(cell) && isLegal(cell));
    return kept.length > 0 ? kept : (allowed ?? emptyCells(this.board.owners).filter(isLegal));
  }

  /** Unscored guesses for these cells, in the learned order. */
  ordered(cells: readonly number[], isDefence = false): Guess[] {
    const { order } = this.search;
    order.face(this.side, isDefence);
    return cells
      .map((cell) => ({ cell, rating: order.rate(cell), score: 0 }))
      .sort((a, b) => b.rating - a.rating);
  }

  candidates(): { cells: number[]; isDefence: boolean } {
    const { board, side } = this;
    const { candidates } = this.search;
    const winner = [side, side ^ 1].find((either) => board.count(either, WINNING) > 0);
    if (winner !== undefined)
      return { cells: [board.cellWith(winner, WINNING, 0)], isDefence: winner !== side };
    const threatLength = this.foursOf(side ^ 1);
    if (threatLength > 0) candidates.listDefences(side, threatLength);
    else candidates.listNear();
    return { cells: candidates.toArray(), isDefence: threatLength > 0 };
  }

  /** The length of the probe's line for `side`, or 0. */
  foursOf(side: Side): number {
    let length = 0;
    this.search.within(THREAT_WORK, () => {
      length = this.search.probe.find(side);
    });
    return length;
  }
}
