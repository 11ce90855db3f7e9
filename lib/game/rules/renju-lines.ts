import { DIRECTIONS, EMPTY, type Grid, type Mark } from "../grid.ts";

/** In a grid's cells, for a moment: a stone of Black's that is only supposed. */
export const SUPPOSED = 3;

/** For each line that seems to hold a three, the cells that would make it a straight four. */
export type Threes = readonly (readonly number[])[];

const NO_THREES: Threes = [];

/** Reads the four lines through a cell, for a stone of Black's on it. */
export class BlackLines {
  /** While this is set, it gains each cell that is read and is empty or `SUPPOSED`. */
  read?: number[];
  private readonly grid: Grid;
  private readonly black: Mark;
  private row = 0;
  private col = 0;
  private down = 0;
  private right = 0;

  constructor(grid: Grid, black: Mark) {
    this.grid = grid;
    this.black = black;
  }

  /** What the stone makes. Whether its threes are real is for the caller to find out. */
  through(cell: number): "five" | "overline" | "double_four" | Threes {
    const { cols } = this.grid;
    this.row = Math.floor(cell / cols);
    this.col = cell % cols;
    let isOverline = false;
    let fours = 0;
    let threes = NO_THREES;
    for (const direction of DIRECTIONS) {
      this.down = direction[0];
      this.right = direction[1];
      const before = -1 - this.runAfter(0, -1);
      const after = 1 + this.runAfter(0, 1);
      const length = after - before - 1;
      if (length === 5) return "five";
      if (length > 5) isOverline = true;
      const [back, forth] = [this.gain(before, -1), this.gain(after, 1)];
      const fives = Number(length + back === 5) + Number(length + forth === 5);
      fours += length === 4 ? Math.min(fives, 1) : fives;
      // Both ends of a straight four must add just one stone.
      const opensBack = length + back === 4 && forth === 1 && this.gain(before - back, -1) === 1;
      const opensForth = length + forth === 4 && back === 1 && this.gain(after + forth, 1) === 1;
      if (!opensBack && !opensForth) continue;
      const gaps = [...(opensBack ? [before] : []), ...(opensForth ? [after] : [])];
      threes = [...threes, gaps.map((gap) => cell + gap * (this.down * cols + this.right))];
    }
    if (isOverline) return "overline";
    return fours >= 2 ? "double_four" : threes;
  }

  /** The stones that one at `offset` would add to a run that ends beside it. 0 unless that cell is empty. */
  private gain(offset: number, way: number): number {
    return this.at(offset) === EMPTY ? 1 + this.runAfter(offset, way) : 0;
  }

  private runAfter(offset: number, way: number): number {
    let length = 0;
    while (this.at(offset + way * (length + 1)) === this.black) length++;
    return length;
  }

  /** The mark so many steps along the line, or -1 off the board. */
  private at(offset: number): number {
    const { rows, cols, cells } = this.grid;
    const row = this.row + offset * this.down;
    const col = this.col + offset * this.right;
    if (row < 0 || row >= rows || col < 0 || col >= cols) return -1;
    const held = cells[row * cols + col];
    if (held === EMPTY || held === SUPPOSED) this.read?.push(row * cols + col);
    return held === SUPPOSED ? this.black : held;
  }
}
