import type { Option, Replies, Turn } from "./nodes.ts";

/** A node's cost stands in for a proof number: it is a guess at the work that is left, in billions of units. */
export const PROVEN = 0;
export const HOPELESS = Number.POSITIVE_INFINITY;

export function isOpen(cost: number): boolean {
  return cost !== PROVEN && cost !== HOPELESS;
}

/** What a move of gomoku costs to prove, by the player's score. Roughly fitted to the proofs of 13×13 and 15×15. */
function costOf(score: number): number {
  return 0.5 + 25 * 2 ** ((450 - score) / 65);
}

/** A reply that a sweep has still to look at, and how much more than the best reply one that it left is taken to score. */
const UNSWEPT_COST = 0.01;
const HARD_BONUS = 200;
/** Work on a move mostly shows it to be dearer than it looked. So any untried move but the first counts this many times. */
const UNTRIED_FACTOR = 2.5;
/** Sunk work counts for at most so many times what is left, or a proof would be given up just before its end. */
const MOST_SUNK = 4;
/** A move that is advised has at least this score, and counts this many times, since its proof has a model to follow. */
const ADVISED = { score: 900, factor: 0.4 };

/** What the tree does as its nodes are looked at. */
export interface Upkeep {
  /** Answers what replies it can, before the rest are counted. */
  refresh(replies: Replies): void;
  onProven(turn: Turn, cell: number): void;
}

export interface Outlook {
  readonly cost: number;
  /** The work that has gone into positions below it which are still open. */
  readonly sunk: number;
  /** At a turn, the move to work on. */
  readonly option?: Option;
}

/**
 * A turn costs what its cheapest move does, and a position with the opponent to move what all its replies do. Some
 * lines always look nearly won and never end, so a move is also charged with the work that it has sunk.
 */
export class Costs {
  private readonly known = new Map<Turn, Outlook>();
  private readonly mustWin: boolean;
  private readonly bonus: number;
  private readonly upkeep: Upkeep;

  /** `bonus` is added to each score. */
  constructor(mustWin: boolean, bonus: number, upkeep: Upkeep) {
    this.mustWin = mustWin;
    this.bonus = bonus;
    this.upkeep = upkeep;
  }

  /** Must follow every change to a node. */
  forget(): void {
    this.known.clear();
  }

  /** `score` is what it is taken to be worth until the player has thought about it. */
  ofTurn(turn: Turn, score: number): Outlook {
    if (turn.strategy || turn.isHopeless) return { cost: turn.strategy ? PROVEN : HOPELESS, sunk: 0 };
    if (turn.options.length === 0) return { cost: costOf(score + this.bonus), sunk: 0 };
    const known = this.known.get(turn);
    if (known) return known;
    let best: Omit<Outlook, "sunk"> = { cost: HOPELESS };
    let [least, allSunk] = [HOPELESS, 0];
    for (const option of turn.options) {
      const { cell, replies } = option;
      const isAdvised = cell === turn.advice;
      const score = isAdvised ? Math.max(ADVISED.score, option.score) : option.score;
      const { cost, sunk } = replies
        ? this.ofReplies(replies, score)
        : { cost: costOf(score + this.bonus), sunk: 0 };
      const factor = replies?.isSwept || option === turn.options[0] ? 1 : UNTRIED_FACTOR;
      const charge = Math.min(sunk, MOST_SUNK * cost);
      const price = isAdvised ? ADVISED.factor * (cost + charge) : factor * cost + charge;
      if (price < least) [least, best] = [price, { cost, option }];
      allSunk += sunk;
    }
    if (best.cost === PROVEN && best.option) this.upkeep.onProven(turn, best.option.cell);
    const outlook = { ...best, sunk: isOpen(best.cost) ? allSunk : 0 };
    this.known.set(turn, outlook);
    return outlook;
  }

  ofReplies(replies: Replies, score: number): Outlook {
    if (replies.canWin || (replies.canDraw && this.mustWin)) return { cost: HOPELESS, sunk: 0 };
    this.upkeep.refresh(replies);
    const { unswept, hard, isSwept } = replies;
    let cost = isSwept || unswept.size === 0 ? UNSWEPT_COST * unswept.size : costOf(score + this.bonus);
    let sunk = replies.work / 1e9;
    for (const { to } of hard.values()) {
      const outlook = this.ofTurn(to, score + HARD_BONUS);
      cost += outlook.cost;
      sunk += outlook.sunk;
    }
    return { cost, sunk: isOpen(cost) ? sunk : 0 };
  }
}
