import type { LineBoard, Side } from "../../board/line-board.ts";
import type { WorkMeter } from "../../work.ts";
import { anyBits, BitSet, highBit, listInto, lowBit, MOST_CELLS } from "./bit-set.ts";
import { Numbering, TOO_LARGE } from "./numbering.ts";

const MOST_LINES = 160;

/*
 * A line is three words: its empty cells as bits, and their number.
 *   | cells 0 to 31 | cells 32 to 63 | need |
 * A set of lines is a range of `words`. Each move writes the next set after the last, so nothing is undone.
 * Whether a line stays cannot be predicted, so the loops write every line and step past those that stay.
 */
export const LINE = 3;
export const HIGH = 1;
export const NEED = 2;

/** The attacker's lines, for the blocking game. Each method returns the end of the set that it wrote. */
export class LineSets {
  /** Whether a cell's bit is its number on the board, as it is on a small one. */
  readonly keepsNumbers: boolean;
  readonly words: Int32Array;
  readonly mostPlies: number;
  private readonly board: LineBoard;
  private readonly meter: WorkMeter;
  /** For each side, on a large board. */
  private readonly numberings: Numbering[];
  private loadedSide: Side = 0;
  private readonly list = new Uint8Array(MOST_CELLS);

  constructor(board: LineBoard, meter: WorkMeter) {
    this.board = board;
    this.meter = meter;
    this.keepsNumbers = board.cellCount <= MOST_CELLS;
    this.mostPlies = Math.min(board.cellCount, MOST_CELLS) + 2;
    this.words = new Int32Array(LINE * Math.min(board.lineCount, MOST_LINES) * this.mostPlies);
    this.numberings = [new Numbering(board.cellCount), new Numbering(board.cellCount)];
  }

  /** Writes, from 0, the live lines that `horizon` could fill. Returns `TOO_LARGE` if they do not fit. */
  load(side: Side, horizon: number): number {
    const { board } = this;
    const mostNeed = Math.min(board.k, horizon);
    let lines = 0;
    for (let need = 1; need <= mostNeed; need++) lines += board.count(side, need);
    if (lines > MOST_LINES) return TOO_LARGE;
    this.meter.charge(50 + lines * (6 * board.k + (lines >> 2)));
    this.loadedSide = side;
    const hadBits = this.numberings[side].count > 0;
    const end = this.writeLines(side, mostNeed);
    // The bits may have been used up by cells that no longer matter.
    return end === TOO_LARGE && hadBits ? this.load(side, horizon) : end;
  }

  /** The board's cell for a bit of the set that was last loaded. */
  cellOf(bit: number): number {
    return this.keepsNumbers ? bit : this.numberings[this.loadedSide].cellOf(bit);
  }

  cellsOn(start: number, end: number): BitSet {
    const cells = new BitSet();
    for (let line = start; line < end; line += LINE) cells.add(this.words[line], this.words[line + HIGH]);
    return cells;
  }

  /** The set after the attacker takes `cell`, with `horizon` moves left. */
  afterAttack(start: number, end: number, cell: number, horizon: number): number {
    const { words } = this;
    const low = lowBit(cell);
    const high = highBit(cell);
    let shortenedEnd = end;
    for (let line = start; line < end; line += LINE) {
      this.write(shortenedEnd, words[line] ^ low, words[line + HIGH] ^ high, words[line + NEED] - 1);
      shortenedEnd += LINE & anyBits((words[line] & low) | (words[line + HIGH] & high));
    }
    // The lines through the cell hold their own shortened selves, so this leaves them out too.
    let next = shortenedEnd;
    for (let line = start; line < end; line += LINE) {
      const need = words[line + NEED];
      this.write(next, words[line], words[line + HIGH], need);
      next +=
        LINE & this.holdsNone(end, shortenedEnd, words[line], words[line + HIGH]) & ~((horizon - need) >> 31);
    }
    return next;
  }

  /** The set after the defender takes the cell with these bits. */
  afterBlock(start: number, end: number, low: number, high: number): number {
    const { words } = this;
    let next = end;
    for (let line = start; line < end; line += LINE) {
      const lineLow = words[line];
      const lineHigh = words[line + HIGH];
      this.write(next, lineLow, lineHigh, words[line + NEED]);
      next += LINE & ~anyBits((lineLow & low) | (lineHigh & high));
    }
    return next;
  }

  /** The set with each cell moved to its image. */
  mirrored(start: number, end: number, images: ArrayLike<number>): number {
    const { words, list } = this;
    this.meter.charge(8 * (end - start));
    for (let line = start; line < end; line += LINE) {
      let low = 0;
      let high = 0;
      for (let index = listInto(list, words[line], words[line + HIGH]) - 1; index >= 0; index--) {
        low |= lowBit(images[list[index]]);
        high |= highBit(images[list[index]]);
      }
      this.write(end + line - start, low, high, words[line + NEED]);
    }
    return 2 * end - start;
  }

  private writeLines(side: Side, mostNeed: number): number {
    const { board } = this;
    const { k, lists, lineCells, owners } = board;
    const numbering = this.numberings[side];
    let end = 0;
    for (let need = 1; need <= mostNeed; need++) {
      const start = board.listStart(side, need);
      for (let place = start; place < start + board.count(side, need); place++) {
        let low = 0;
        let high = 0;
        for (let at = lists[place] * k, last = at + k; at < last; at++) {
          if (owners[lineCells[at]] !== 0) continue;
          const bit = this.keepsNumbers ? lineCells[at] : numbering.bitOf(lineCells[at]);
          if (bit === TOO_LARGE) return TOO_LARGE;
          low |= lowBit(bit);
          high |= highBit(bit);
        }
        this.write(end, low, high, need);
        end += LINE & this.holdsNone(0, end, low, high);
      }
    }
    return end;
  }

  /**
   * All ones if these cells include no whole line of a set, else 0. A line that holds another is never
   * filled first and dies with it, so it can be left out.
   */
  private holdsNone(start: number, end: number, low: number, high: number): number {
    const { words } = this;
    let none = -1;
    for (let line = start; line < end; line += LINE) {
      none &= anyBits((words[line] & ~low) | (words[line + HIGH] & ~high));
    }
    return none;
  }

  private write(line: number, low: number, high: number, need: number): void {
    this.words[line] = low;
    this.words[line + HIGH] = high;
    this.words[line + NEED] = need;
  }
}
