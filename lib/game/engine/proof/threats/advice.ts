import { cellOf, ratingOf } from "../../board/rated-moves.ts";
import type { WorkMeter } from "../../work.ts";
import { ATTACKER, type BitBoard, type Role } from "./bit-board.ts";
import type { GuideLink } from "./guide-link.ts";
import { attackOf } from "./nodes.ts";

/** A position that scores `TOP_SCORE` costs `LEAST_COST`, and more by `COST_GROWTH` for each 16 points less. */
const TOP_SCORE = 1100;
const SCORE_STEPS = 82;
const LEAST_COST = 32;
const COST_GROWTH = 0.05;

/** Deep in a line only so many attacks are tried. None counts as rating more than `SPREAD` below the best. */
const WIDTH = 10;
const SPREAD = 160;

/** Positions near the first are few, so they try more moves, and for less toll. */
const EXTRA_WIDTH = 60;
const FULL_TOLL_DEPTH = 12;

const COSTS = powers(1 + COST_GROWTH, SCORE_STEPS);
/** A move's chance beside that of the best, by how much lower it rates. 16 such steps halve it. */
const CHANCES = powers(0.9576, SPREAD + 1);

/** Turns a guide's scores and ratings into what the search needs: costs, and attacks with their tolls. */
export class Advice {
  readonly guide: GuideLink;
  private readonly board: BitBoard;
  private readonly meter: WorkMeter;
  private readonly rated: Int32Array;

  constructor(board: BitBoard, guide: GuideLink, meter: WorkMeter) {
    this.guide = guide;
    this.board = board;
    this.meter = meter;
    this.rated = new Int32Array(board.owners.length);
  }

  /** How hard the attacker's win looks to prove, if `role` is to move. */
  cost(role: Role): number {
    const score = this.guide.score(role);
    const steps = (TOP_SCORE - (role === ATTACKER ? score : -score)) >> 4;
    return Math.ceil(LEAST_COST * COSTS[Math.max(0, Math.min(SCORE_STEPS - 1, steps))]);
  }

  /** The attacks worth trying, with the best last. A toll is the root of the odds against the move. */
  attacks(): number[] {
    const { rated } = this;
    const count = this.keepBest(this.guide.rateAttacks(rated));
    const chanceOf = (at: number): number =>
      CHANCES[Math.min(SPREAD, ratingOf(rated[0]) - ratingOf(rated[at]))];
    let sum = 0;
    for (let at = 0; at < count; at++) sum += chanceOf(at);
    const share = Math.min(1, (this.board.depth + 1) / FULL_TOLL_DEPTH);
    const attacks = new Array<number>(count);
    for (let at = 0; at < count; at++) {
      attacks[count - 1 - at] = attackOf(cellOf(rated[at]), share * Math.sqrt(sum / chanceOf(at)));
    }
    this.meter.charge(100 + 30 * count);
    return attacks;
  }

  /** Sorts the best of `rated` to its front, and returns how many they are. */
  private keepBest(count: number): number {
    const { rated } = this;
    const { depth } = this.board;
    const width = depth === 0 ? count : WIDTH + EXTRA_WIDTH / depth;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const entry = rated[at];
      let to = kept;
      if (kept < width) kept++;
      else if (entry < rated[--to]) continue;
      for (; to > 0 && rated[to - 1] < entry; to--) rated[to] = rated[to - 1];
      rated[to] = entry;
    }
    this.meter.charge((2 + (width >> 2)) * count);
    return kept;
  }
}

/** By multiplying, which unlike `Math.pow` is the same on every machine. */
function powers(base: number, count: number): Float64Array {
  const all = new Float64Array(count).fill(1);
  for (let at = 1; at < all.length; at++) all[at] = base * all[at - 1];
  return all;
}
