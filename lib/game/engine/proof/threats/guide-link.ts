import type { Side } from "../../board/line-board.ts";
import { CELL_BITS } from "../../board/rated-moves.ts";
import { FORK, isForcing, LONE_FOUR, threatIn } from "../../board/shape-combinations.ts";
import type { WorkMeter } from "../../work.ts";
import type { BitBoard, Role } from "./bit-board.ts";
import type { Guide } from "./guide.ts";

/** A player picks the best move, and a prover the easiest: rather one that makes a three, or has won before. */
const THREE_BONUS = 16;
const FOUR_BONUS = 32;
const WINNER_BONUS = 12;

/**
 * Asks the guide about the search's position. The guide needs that on a board of its own, on which a move is
 * dear, so the moves are copied only when there is a question. No other part of the search sees that board.
 */
export class GuideLink {
  private readonly guide: Guide;
  private readonly startDepth: number;
  private readonly attacker: Side;
  private readonly board: BitBoard;
  private readonly meter: WorkMeter;
  private readonly hasWon: Uint8Array;

  constructor(guide: Guide, attacker: Side, board: BitBoard, meter: WorkMeter) {
    this.guide = guide;
    this.startDepth = guide.board.depth;
    this.attacker = attacker;
    this.board = board;
    this.meter = meter;
    this.hasWon = new Uint8Array(board.owners.length);
  }

  /** The guide's score for `role`, if that is to move. */
  score(role: Role): number {
    this.catchUp();
    this.meter.charge(300);
    return this.guide.score(this.attacker ^ role);
  }

  /**
   * Fills `rated` with the attacker's rated moves, and returns how many they are.
   * Against an open three, only a four or a block is any use.
   */
  rateAttacks(rated: Int32Array): number {
    this.catchUp();
    const { attacker, hasWon, guide } = this;
    const { outlooks, owners } = guide.board;
    const isDefence = guide.board.count(attacker ^ 1, FORK) > 0;
    guide.face(attacker, isDefence);
    let count = 0;
    for (let cell = 0; cell < owners.length; cell++) {
      if (owners[cell] !== 0) continue;
      const own = outlooks[2 * cell + attacker];
      const isFour = threatIn(own) >= LONE_FOUR;
      if (isDefence && !isFour && threatIn(outlooks[2 * cell + (attacker ^ 1)]) < LONE_FOUR) continue;
      const bonus = isFour ? FOUR_BONUS : isForcing(own) ? THREE_BONUS : 0;
      const rating = (guide.rate(cell) + bonus + WINNER_BONUS * hasWon[cell]) | 0;
      rated[count++] = (rating << CELL_BITS) | cell;
    }
    this.meter.charge(4 * owners.length);
    return count;
  }

  noteWin(cell: number): void {
    this.hasWon[cell] = 1;
  }

  /** Leaves the guide's board as it was found. */
  rewind(): void {
    this.guide.board.undoTo(this.startDepth);
  }

  private catchUp(): void {
    const { startDepth, attacker } = this;
    const copy = this.guide.board;
    const { history, owners, depth, k } = this.board;
    const sideOn = (cell: number): Side => (owners[cell] - 1) ^ attacker;
    let same = 0;
    for (const both = Math.min(depth, copy.depth - startDepth); same < both; same++) {
      const cell = history[same];
      if (copy.history[startDepth + same] !== cell || copy.owners[cell] - 1 !== sideOn(cell)) break;
    }
    copy.undoTo(startDepth + same);
    for (let at = same; at < depth; at++) copy.play(history[at], sideOn(history[at]));
    this.meter.charge(2 * same + (60 + 50 * k) * (depth - same));
  }
}
