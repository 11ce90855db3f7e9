import type { Side } from "../board/line-board.ts";
import type { ShapeBoard } from "../board/shape-board.ts";
import {
  FORK,
  FOUR_AND_MORE,
  FOUR_AND_THREE,
  LONE_FOUR,
  SUSPECT,
  shapeIn,
  threatIn,
  WINNING,
} from "../board/shape-combinations.ts";
import { FOUR, OPEN_TWO, THREE, TWO } from "../board/shapes.ts";
import type { WorkMeter } from "../work.ts";
import { Fouls } from "./fouls.ts";

export const NO_CELL = -1;
const MOST_FOURS = 14;
const GLANCE_WORK = 30;
/** The top two bits of each of an outlook's shapes, of which one is set from an open two up. */
const OPEN_TWO_BITS = 0xcccc;

/**
 * A quick look for a win by continuous fours. Each four must build on the last, so it misses some wins
 * that the prover's search finds.
 */
export class FoursProbe {
  /** After a success: each four and its block in turn, and last the fork, or a four whose block is a foul. */
  readonly line = new Int32Array(2 * MOST_FOURS + 1);
  readonly fouls: Fouls;
  /** A little less than the board's charge for a move, since fours and blocks change fewer shapes. */
  private readonly plyWork: number;
  private readonly untried: Int16Array;
  private readonly board: ShapeBoard;
  private readonly meter: WorkMeter;

  constructor(board: ShapeBoard, meter: WorkMeter) {
    this.board = board;
    this.meter = meter;
    this.fouls = new Fouls(board, meter);
    this.plyWork = board.moveWork - 70;
    this.untried = new Int16Array(MOST_FOURS * board.cellCount);
  }

  /** The length of the winning `line` if `side` were to move, or 0. Neither side may have a cell that wins. */
  find(side: Side): number {
    return this.attack(side, 0, 0);
  }

  /** Whether `side` has a fork, or a four whose block may be a foul. */
  seemsToWinInTwo(side: Side): boolean {
    return this.board.count(side, FORK) > 0 || this.listTraps(side, this.fouls.suspects(side ^ 1), 0) > 0;
  }

  /** Calls `add` with the cells on which the defender might upset the line just found, some of them twice. */
  listDefences(attacker: Side, length: number, add: (cell: number) => void): void {
    const { board, line } = this;
    for (let index = 0; index < length; index++) add(line[index]);
    // A block and one more mark may make a four, which breaks the attack.
    for (let index = 1; index < length; index += 2) this.listAlong(line[index], attacker ^ 1, THREE, add);
    for (let index = 0; index < length - 1; index++) board.play(line[index], attacker ^ (index & 1));
    this.listAlong(line[length - 1], attacker, FOUR, add);
    if (board.black === (attacker ^ 1)) this.listAroundFoul(line[length - 1], attacker, add);
    board.undoTo(board.depth - length + 1);
    this.meter.charge(length * this.plyWork);
  }

  /** If the block of `four` is a foul, a mark on one of the lines that make it so may change that. */
  private listAroundFoul(four: number, white: Side, add: (cell: number) => void): void {
    const { board } = this;
    board.play(four, white);
    if (board.count(white, WINNING) === 1)
      this.listAlong(board.cellWith(white, WINNING, 0), white ^ 1, THREE, add);
    board.undo();
  }

  /** The cells that share a shape of at least `least` with `cell`. */
  private listAlong(cell: number, side: Side, least: number, add: (cell: number) => void): void {
    const { board } = this;
    const { outlooks, tracks } = board;
    for (let direction = 0; direction < 4; direction++) {
      if (shapeIn(outlooks[2 * cell + side], direction) < least) continue;
      const centre = tracks.placeOf(cell, direction);
      const free = tracks.free(tracks.trackOf(cell, direction), side);
      for (let places = tracks.inSight(free, centre); places !== 0; ) {
        const place = 31 - Math.clz32(places);
        places ^= 1 << place;
        const other = cell + (place - centre) * board.step(direction);
        if (shapeIn(outlooks[2 * other + side], direction) >= least) add(other);
      }
    }
  }

  private attack(side: Side, length: number, start: number): number {
    const { board, untried, line } = this;
    const blocks = board.count(side ^ 1, WINNING);
    if (blocks > 0) {
      const block = board.cellWith(side ^ 1, WINNING, 0);
      const threat = threatIn(board.outlooks[2 * block + side]);
      if (blocks > 1 || threat < LONE_FOUR) return 0;
      line[length] = block;
      return threat === FORK ? length + 1 : this.tryFour(side, block, length, start);
    }
    if (board.count(side, FORK) > 0) {
      line[length] = board.cellWith(side, FORK, 0);
      return length + 1;
    }
    const suspects = this.fouls.suspects(side ^ 1);
    let end = suspects > 0 ? this.listTraps(side, suspects, start) : start;
    for (let threat = FOUR_AND_THREE; threat >= FOUR_AND_MORE; threat--) {
      for (let index = board.count(side, threat) - 1; index >= 0; index--) {
        const cell = board.cellWith(side, threat, index);
        if (length > 0 && !board.tracks.areNear(cell, line[length - 2])) continue;
        if (threat === FOUR_AND_THREE || suspects > 0 || this.leadsOn(cell, side)) untried[end++] = cell;
      }
    }
    for (let at = start; at < end; at++) {
      const found = this.tryFour(side, untried[at], length, end);
      if (found !== 0) return found;
    }
    return 0;
  }

  /** Adds to `untried` White's fours whose block may be a foul, and returns where they end. */
  private listTraps(white: Side, suspects: number, start: number): number {
    const { board, untried } = this;
    let end = start;
    for (let index = 0; index < suspects; index++) {
      const block = board.cellWith(white ^ 1, SUSPECT, index);
      if (threatIn(board.outlooks[2 * block + white]) < LONE_FOUR) continue;
      this.listAlong(block, white, FOUR, (four) => {
        untried[end++] = four;
      });
    }
    return end;
  }

  /** Whether a four would help to make another that is more than a lone one. That is far cheaper than to try it. */
  private leadsOn(cell: number, side: Side): boolean {
    const { board } = this;
    const { outlooks, tracks } = board;
    this.meter.charge(GLANCE_WORK);
    for (let direction = 0; direction < 4; direction++) {
      const shape = shapeIn(outlooks[2 * cell + side], direction);
      if (shape < OPEN_TWO || shape > THREE) continue;
      const across = OPEN_TWO_BITS & ~(15 << (4 * direction));
      const centre = tracks.placeOf(cell, direction);
      const free = tracks.free(tracks.trackOf(cell, direction), side);
      for (let places = tracks.inSight(free, centre); places !== 0; ) {
        const place = 31 - Math.clz32(places);
        places ^= 1 << place;
        const next = outlooks[2 * (cell + (place - centre) * board.step(direction)) + side];
        const along = shapeIn(next, direction);
        if (along >= TWO && threatIn(next) >= LONE_FOUR) return true;
        if (shape === THREE && along >= THREE && (next & across) !== 0) return true;
      }
    }
    return false;
  }

  private tryFour(side: Side, cell: number, length: number, start: number): number {
    const { board, line } = this;
    if (length >= 2 * MOST_FOURS - 2) return 0;
    this.meter.spend(2 * this.plyWork);
    board.play(cell, side);
    line[length] = cell;
    line[length + 1] = board.cellWith(side, WINNING, 0);
    if (this.fouls.forbid(line[length + 1], side ^ 1)) {
      board.undo();
      return length + 1;
    }
    board.play(line[length + 1], side ^ 1);
    const found = this.attack(side, length + 2, start);
    board.undo();
    board.undo();
    return found;
  }
}
