import type { Side } from "../board/line-board.ts";
import { MOST_LIKELY, WON } from "./score.ts";
import { doubtOf, PLY, type Search } from "./search.ts";

export interface Guess {
  readonly cell: number;
  readonly rating: number;
  score: number;
}

const FIRST_WINDOWED_DEPTH = 3 * PLY;
const DEEPEST = 60 * PLY;
/** A win that the search has seen may rest on a skipped defence, so it must stand for this many rounds. */
const CONFIRMATIONS = 4;

/** Chooses among one position's moves, by searching them ever deeper. */
export class Deepening {
  /** Best first. Only that one's score is exact. */
  private readonly guesses: Guess[];
  private readonly topRating: number;
  private readonly search: Search;
  private readonly side: Side;
  private readonly confirmations: number;
  private depth = 0;
  private confirmed = 0;

  /** The guesses are in the learned order. */
  constructor(search: Search, side: Side, guesses: Guess[], confirmations = CONFIRMATIONS) {
    this.confirmations = confirmations;
    this.search = search;
    this.side = side;
    this.guesses = guesses;
    this.topRating = guesses[0].rating;
    guesses[0].score = search.evaluation.score(side);
  }

  get best(): Guess {
    return this.guesses[0];
  }

  get hasChoice(): boolean {
    return this.guesses.length > 1;
  }

  get isDone(): boolean {
    return this.depth >= DEEPEST || this.confirmed >= this.confirmations;
  }

  /** Spends at most `work` more. */
  advance(work: number): void {
    this.search.within(work, () => {
      for (; !this.isDone; this.depth += PLY) {
        const last = this.best.score;
        let window = this.depth < FIRST_WINDOWED_DEPTH ? 2 * WON : this.search.tuning.window;
        while (Math.abs(this.searchAll(last - window, last + window) - last) >= window) window *= 3;
        this.confirmed = Math.abs(this.best.score) > MOST_LIKELY ? this.confirmed + 1 : 0;
      }
    });
  }

  private searchAll(floor: number, beta: number): number {
    const { search, guesses, side, depth } = this;
    const { rootDoubtCost, rankCost, mainLineRefund, desperateOverdraft } = search.tuning;
    guesses[0].score = search.scoreMove(guesses[0].cell, side, depth, floor, beta);
    for (let rank = 1; rank < guesses.length && guesses[0].score < beta; rank++) {
      const guess = guesses[rank];
      const doubt = doubtOf(rootDoubtCost, this.topRating - guess.rating, rankCost, rank);
      const reduced = depth + mainLineRefund - doubt;
      if (reduced < -desperateOverdraft && guesses[0].score > -MOST_LIKELY) continue;
      const alpha = Math.max(floor, guesses[0].score);
      guess.score = search.challenge(guess.cell, side, reduced, depth, alpha, beta);
      if (guess.score > alpha) guesses.unshift(...guesses.splice(rank, 1));
    }
    return guesses[0].score;
  }
}

/** However long `compare` runs, it keeps searching this many moves. */
const FINALISTS = 6;

/**
 * Gives every guess a score of its own, and sorts them by it. Each round searches the better half deeper. A
 * shallow score flatters a move, so the rest are marked down by what the depth typically took from those.
 */
export function compare(search: Search, side: Side, guesses: Guess[], work: number): void {
  const sort = (): unknown => guesses.sort((a, b) => b.score - a.score);
  for (const guess of guesses) guess.score = -WON;
  search.within(work, () => {
    for (let depth = 0; depth < DEEPEST; depth += PLY) {
      const count = Math.max(FINALISTS, guesses.length >> Math.min(10, depth / PLY));
      const drops = guesses.slice(0, count).map((guess) => {
        const before = guess.score;
        guess.score = search.scoreMove(guess.cell, side, depth, -WON, WON);
        return before - guess.score;
      });
      const drop = Math.min(MOST_LIKELY, drops.sort((a, b) => a - b)[drops.length >> 1]);
      if (drop > 0) for (const guess of guesses.slice(count)) guess.score -= drop;
      sort();
    }
  });
  sort();
}
