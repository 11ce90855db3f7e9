import type { Side } from "../board/line-board.ts";
import { cellOf, ratingOf } from "../board/rated-moves.ts";
import type { ShapeBoard } from "../board/shape-board.ts";
import {
  FORK,
  FOUR_AND_THREE,
  isForcing,
  LONE_FOUR,
  TWO_THREES,
  threatIn,
  WINNING,
} from "../board/shape-combinations.ts";
import type { WorkMeter } from "../work.ts";
import { Candidates } from "./candidates.ts";
import { Corrections } from "./corrections.ts";
import { Evaluation } from "./evaluation.ts";
import { FoursProbe, NO_CELL } from "./fours.ts";
import type { Knowledge } from "./knowledge.ts";
import { ABSENT, AT_LEAST, AT_MOST, FACES_THREE, Memory } from "./memory.ts";
import { MoveList } from "./move-list.ts";
import { MoveOrder } from "./order.ts";
import { MOST_LIKELY, shortOfWinning, WON } from "./score.ts";
import { RATING_PER_DOUBLING, SCORE_PER_DOUBLING, type Tuning } from "./weights.ts";

export const PLY = 100;
/** More depth than any search has. A win by fours is remembered under it, and so is not searched again. */
const ENDLESS = 300 * PLY;

/** In place of a score that takes a search. */
const UNSETTLED = 2 * WON;

const RECALL_WORK = 60;
const EVALUATION_WORK = 400;
const LISTING_WORK = 120;
const CANDIDATE_WORK = 6;

/**
 * Principal-variation search in which a move costs depth by how unlikely it is. Every score is for `side`,
 * and outside `alpha` to `beta` it is only a bound.
 */
export class Search {
  readonly tuning: Tuning;
  readonly evaluation: Evaluation;
  readonly order: MoveOrder;
  readonly probe: FoursProbe;
  readonly candidates: Candidates;
  readonly memory: Memory;
  private readonly board: ShapeBoard;
  private readonly moves: MoveList;
  private readonly corrections: Corrections;
  private readonly meter: WorkMeter;

  constructor(board: ShapeBoard, knowledge: Knowledge, meter: WorkMeter, work: number) {
    const { weights, networks } = knowledge;
    const [{ tuning }] = weights;
    this.board = board;
    this.meter = meter;
    this.tuning = tuning;
    this.evaluation = new Evaluation(board, networks);
    this.order = new MoveOrder(board, weights);
    this.probe = new FoursProbe(board, meter);
    this.candidates = new Candidates(board, this.probe);
    this.moves = new MoveList(this.candidates, this.order, tuning.historyWeight);
    this.corrections = new Corrections(board, tuning);
    this.memory = new Memory(board, work);
  }

  /** Runs `search` on at most `work`, and takes back whatever it was in the middle of. */
  within(work: number, search: () => void): void {
    const { depth } = this.board;
    this.meter.within(work, search);
    this.board.undoTo(depth);
    this.moves.top = 0;
  }

  scoreMove(cell: number, side: Side, depth: number, alpha: number, beta: number): number {
    const { board } = this;
    this.meter.spend(RECALL_WORK);
    if (threatIn(board.outlooks[2 * cell + side]) === WINNING) return WON - board.depth - 1;
    // A third of all moves lead where the memory has the answer, and need not be played.
    const entry = this.memory.findAfter(cell, side);
    const correction = this.corrections.after(cell, board.depth + 1, side ^ 1);
    const known = entry === ABSENT ? UNSETTLED : this.recall(entry, correction, depth, -beta, -alpha);
    if (known !== UNSETTLED) return -known;
    this.meter.charge(board.moveWork);
    board.play(cell, side);
    const score = -this.scorePosition(side ^ 1, entry, correction, depth, -beta, -alpha);
    board.undo();
    return score;
  }

  /** Scores a move that is expected to fail. It gets only the `reduced` depth, unless it surprises. */
  challenge(cell: number, side: Side, reduced: number, depth: number, alpha: number, beta: number): number {
    let score = this.scoreMove(cell, side, Math.min(reduced, depth), alpha, alpha + 1);
    if (score > alpha && reduced < depth) score = this.scoreMove(cell, side, depth, alpha, alpha + 1);
    return score > alpha && score < beta ? this.scoreMove(cell, side, depth, alpha, beta) : score;
  }

  /** The score from an earlier search or from the evaluation, if either will do. Else `UNSETTLED`. */
  private recall(entry: number, correction: number, depth: number, alpha: number, beta: number): number {
    const { memory, tuning } = this;
    const score = memory.score(entry);
    const flags = memory.flags(entry);
    const needed = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
    if ((flags & needed) === needed && memory.depth(entry) >= depth) return score;
    const atAGlance = shortOfWinning(memory.staticScore(entry) + correction);
    const guess = flags & (score > atAGlance ? AT_LEAST : AT_MOST) ? score : atAGlance;
    if (depth <= (flags & FACES_THREE ? -tuning.threatOverdraft : 0)) return guess;
    const lead = tuning.safeLead + (((tuning.safeLeadPerPly * Math.max(0, depth)) / PLY) | 0);
    if (beta > alpha + 1 || guess - lead < beta || beta <= -MOST_LIKELY) return UNSETTLED;
    // A lead that no search has tested is only half believed.
    return guess > MOST_LIKELY ? guess : (guess + beta) >> 1;
  }

  /** Settles what the counts of threats, a win by fours or the evaluation settle, and searches the rest. */
  private scorePosition(
    side: Side,
    known: number,
    correction: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const { board } = this;
    const other = side ^ 1;
    const now = WON - board.depth;
    if (board.count(side, WINNING) > 0) return now - 1;
    if (board.count(other, WINNING) > 1) return 2 - now;
    if (board.count(other, WINNING) === 1) {
      const block = board.cellWith(other, WINNING, 0);
      if (this.probe.fouls.forbid(block, side)) return 2 - now;
      return this.scoreMove(block, side, depth - this.tuning.forcedCost, alpha, beta);
    }
    if (board.count(side, FORK) > 0) return now - 3;
    const hasDouble = board.count(side, TWO_THREES) + board.count(side, FOUR_AND_THREE) > 0;
    if (hasDouble && side !== board.black && board.topThreat(other) <= TWO_THREES) return now - 5;
    if (board.depth === board.cellCount) return 0;
    // No win that is left to find is faster than this.
    if (alpha >= now - 5) return alpha;
    const entry = known === ABSENT ? this.memorize(side) : known;
    const score = known === ABSENT ? this.recall(entry, correction, depth, alpha, beta) : UNSETTLED;
    return score === UNSETTLED ? this.scoreMoves(side, entry, correction, depth, alpha, beta) : score;
  }

  /** Makes the entry of a new position, from its win by fours or else its evaluation. */
  private memorize(side: Side): number {
    const { board, memory } = this;
    const length = this.probe.find(side);
    if (length > 0) {
      const score = WON - board.depth - length - 2;
      return memory.store(side, MOST_LIKELY, score, ENDLESS, AT_LEAST | AT_MOST, NO_CELL);
    }
    this.meter.charge(EVALUATION_WORK);
    const facesThree = this.probe.seemsToWinInTwo(side ^ 1);
    const score = shortOfWinning(this.evaluation.score(side) - (facesThree ? this.tuning.threatPenalty : 0));
    return memory.store(side, score, score, -ENDLESS, facesThree ? FACES_THREE : 0, NO_CELL);
  }

  /** Tries the remembered move, and then the others by their rating, for as long as the depth pays for them. */
  private scoreMoves(
    side: Side,
    entry: number,
    correction: number,
    depth: number,
    floor: number,
    beta: number,
  ): number {
    const { board, tuning, moves, memory } = this;
    const staticScore = memory.staticScore(entry);
    const facesThree = memory.flags(entry) & FACES_THREE;
    const remembered = memory.move(entry);
    const threatLength = this.probe.find(side ^ 1);
    const isDefence = threatLength > 0;
    const start = moves.top;
    // The probe's line lasts only until the next search, so defences are listed now. Other moves can wait.
    let topRating = isDefence ? this.pushDefences(side, threatLength) : 0;
    let full = depth - (isDefence ? tuning.defenceCost : tuning.freeCost);
    if (remembered === NO_CELL && depth >= 3 * PLY) full -= tuning.unknownCost;

    let bestCell = remembered;
    let best = remembered === NO_CELL ? -WON : this.scoreMove(remembered, side, full, floor, beta);
    let alpha = Math.max(floor, best);
    const later =
      full -
      this.deficitCost(alpha - staticScore - correction) +
      (beta > floor + 1 ? tuning.mainLineRefund : 0);
    let skipsMoves = false;
    if (!isDefence && best < beta) {
      topRating = this.pushFreeMoves(side, later);
      skipsMoves = moves.top - start < this.candidates.count;
    }
    for (let rank = remembered === NO_CELL ? 0 : 1; best < beta && moves.top > start; ) {
      const move = moves.takeBest(start);
      const cell = cellOf(move);
      if (cell === remembered || this.probe.fouls.forbid(cell, side)) continue;
      const doubt = doubtOf(tuning.doubtCost, topRating - ratingOf(move), tuning.rankCost, rank);
      const reduced = later - doubt + (isDefence ? 0 : this.refund(cell, side));
      if (rank > 0 && reduced < -this.overdraft(best, isDefence)) {
        skipsMoves = true;
        break;
      }
      const score =
        rank++ === 0
          ? this.scoreMove(cell, side, full, alpha, beta)
          : this.challenge(cell, side, reduced, full, alpha, beta);
      if (score > alpha) bestCell = cell;
      else moves.record(cell, side, depth >> 2, false);
      best = Math.max(best, score);
      alpha = Math.max(alpha, score);
    }
    moves.top = start;
    // Every move that was listed is a foul.
    if (best === -WON) best = isDefence ? board.depth + threatLength + 3 - WON : 0;
    if (best > floor && bestCell !== NO_CELL) moves.record(bestCell, side, depth, true);
    // A move that was skipped may have saved the game.
    if (skipsMoves) best = Math.max(best, -MOST_LIKELY);
    const bounds = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    const error = shortOfWinning(best) - staticScore - correction;
    if (depth > 0 && bounds & (error > 0 ? AT_LEAST : AT_MOST)) this.corrections.learn(side, error, depth);
    memory.store(side, staticScore, best, depth, bounds | facesThree, bestCell);
    return best;
  }

  private pushDefences(side: Side, threatLength: number): number {
    this.candidates.listDefences(side, threatLength);
    return this.moves.push(side, true, ENDLESS);
  }

  /** Leaves out the moves that `depth` could never pay for. */
  private pushFreeMoves(side: Side, depth: number): number {
    const { candidates, tuning } = this;
    candidates.listNear();
    this.meter.charge(LISTING_WORK + CANDIDATE_WORK * candidates.count);
    const spread = ((depth + tuning.desperateOverdraft) * RATING_PER_DOUBLING) / tuning.doubtCost;
    return this.moves.push(side, false, Math.max(0, spread | 0));
  }

  private refund(cell: number, side: Side): number {
    const outlook = this.board.outlooks[2 * cell + side];
    return isForcing(outlook) && threatIn(outlook) < LONE_FOUR ? this.tuning.threeRefund : 0;
  }

  private deficitCost(deficit: number): number {
    const counted = Math.max(0, Math.min(4 * SCORE_PER_DOUBLING, deficit));
    return ((this.tuning.deficitCost * counted) / SCORE_PER_DOUBLING) | 0;
  }

  private overdraft(best: number, isDefence: boolean): number {
    if (best > -MOST_LIKELY) return this.tuning.overdraft;
    return isDefence ? ENDLESS : this.tuning.desperateOverdraft;
  }
}

/** The depth that a move loses for being rated `gap` below the best, and for coming after `rank` others. */
export function doubtOf(gapCost: number, gap: number, rankCost: number, rank: number): number {
  // The base-two logarithm of its place, with straight lines between the powers of two.
  const whole = 31 - Math.clz32(rank + 1);
  const doublings = RATING_PER_DOUBLING * (whole - 1) + ((RATING_PER_DOUBLING * (rank + 1)) >> whole);
  return ((gapCost * gap + rankCost * doublings) / RATING_PER_DOUBLING) | 0;
}
