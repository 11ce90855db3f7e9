import { MOST_CELLS } from "./bit-set.ts";

export const TOO_LARGE = -1;

/**
 * Gives the cells of a large board their bits. A cell keeps its bit for as long as there are enough, so that
 * the sets of neighbouring positions meet in the table.
 */
export class Numbering {
  count = 0;
  /** For each cell, its bit plus 1, or 0. */
  private readonly bits: Uint8Array;

  constructor(cellCount: number) {
    this.bits = new Uint8Array(cellCount);
  }

  cellOf(bit: number): number {
    return this.bits.indexOf(bit + 1);
  }

  /** If no bit is left, it takes them all back and returns `TOO_LARGE`. */
  bitOf(cell: number): number {
    const { bits } = this;
    if (bits[cell] === 0) bits[cell] = ++this.count;
    if (this.count <= MOST_CELLS) return bits[cell] - 1;
    bits.fill(0);
    this.count = 0;
    return TOO_LARGE;
  }
}
