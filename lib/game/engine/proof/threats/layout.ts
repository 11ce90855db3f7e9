import type { Dimensions } from "../../../position.ts";
import { DIRECTIONS } from "../../../runs.ts";

/**
 * Gives every line a bit, so that a set of lines is a few words. The lines of one row, column or diagonal
 * share a word, so those through a cell are four masks. A *crossing* is `4 * cell + direction`.
 */
export class Layout {
  /** For each word, the bits that stand for a line. Line `32 * word + bit` is that bit's. */
  readonly lines: Int32Array;
  readonly firstCells: Int16Array;
  /** How far apart a line's cells are. */
  readonly steps: Int16Array;
  /** For each crossing: its word, the lines through the cell, and those that end just before or after it. */
  readonly words: Int32Array;
  readonly through: Int32Array;
  readonly before: Int32Array;
  readonly after: Int32Array;

  constructor({ rows, cols, k }: Dimensions) {
    this.words = new Int32Array(4 * rows * cols);
    this.through = new Int32Array(4 * rows * cols);
    this.before = new Int32Array(4 * rows * cols);
    this.after = new Int32Array(4 * rows * cols);
    this.firstCells = new Int16Array(8 * rows * cols + 32);
    this.steps = new Int16Array(8 * rows * cols + 32);
    const lines = [0];
    let used = 0;
    const isInside = (row: number, col: number): boolean => row >= 0 && row < rows && col >= 0 && col < cols;
    DIRECTIONS.forEach(([down, right], direction) => {
      for (let first = 0; first < rows * cols; first++) {
        const row = Math.floor(first / cols);
        const col = first % cols;
        if (isInside(row - down, col - right)) continue;
        let length = 1;
        while (isInside(row + length * down, col + length * right)) length++;
        if (length < k) continue;
        if (used + length - k >= 32) {
          lines.push(0);
          used = 0;
        }
        const line = 32 * (lines.length - 1) + used;
        lines[line >> 5] |= this.addTrack(line, first, down * cols + right, direction, length, k);
        used += length - k + 1;
      }
    });
    this.lines = Int32Array.from(lines);
  }

  /** Numbers the lines of `length` cells in a row, from `line` on, and returns their bits. */
  private addTrack(
    line: number,
    first: number,
    step: number,
    direction: number,
    length: number,
    k: number,
  ): number {
    const all = (-1 >>> (31 - (length - k))) << line;
    const bitOf = (place: number): number => (place < 0 || place + k > length ? 0 : 1 << (line + place));
    for (let place = 0, through = 0; place < length; place++) {
      const crossing = 4 * (first + place * step) + direction;
      through ^= bitOf(place) ^ bitOf(place - k);
      this.words[crossing] = line >> 5;
      this.through[crossing] = through;
      this.before[crossing] = bitOf(place - k);
      this.after[crossing] = bitOf(place + 1);
      if (place + k > length) continue;
      this.firstCells[line + place] = first + place * step;
      this.steps[line + place] = step;
    }
    return all;
  }
}
