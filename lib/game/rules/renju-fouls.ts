/* Black's forbidden moves in renju. docs/renju.md has the definitions. */

import { DIRECTIONS, EMPTY, type Grid, type Mark } from "../grid.ts";

export const FOULS = ["overline", "double_four", "double_three"] as const;

export type Foul = (typeof FOULS)[number];

const OFF_BOARD = -1;

/** Why `black` may not be played on the empty `cell`, or `null`. */
export function renjuFoul(grid: Grid, cell: number, black: Mark): Foul | null {
  const verdict = new Umpire(grid, black).judge(cell);
  return verdict === "five" ? null : verdict;
}

/** What lies beyond one end of a run. */
interface End {
  /** The empty cell next to the run, or `OFF_BOARD` if the run is stopped there. */
  readonly gap: number;
  /** The marks that a stone in the gap would add to the run, itself included. 0 without a gap. */
  readonly gain: number;
  /** Whether the run so lengthened could take one more stone on this side, and no more than one. */
  readonly staysOpen: boolean;
}

class Umpire {
  private readonly grid: Grid;
  private readonly black: Mark;

  constructor(grid: Grid, black: Mark) {
    this.grid = grid;
    this.black = black;
  }

  judge(cell: number): Foul | "five" | null {
    let isOverline = false;
    let fours = 0;
    /** For each line that seems to hold a three, the cells that would make it a straight four. */
    const threes: number[][] = [];
    for (const [down, right] of DIRECTIONS) {
      const behind = this.runFrom(cell, -down, -right, 1);
      const ahead = this.runFrom(cell, down, right, 1);
      const length = behind + 1 + ahead;
      if (length === 5) return "five";
      if (length > 5) isOverline = true;
      const ends = [this.end(cell, -down, -right, behind + 1), this.end(cell, down, right, ahead + 1)];
      const fives = ends.filter(({ gain }) => length + gain === 5).length;
      fours += length === 4 ? Math.min(fives, 1) : fives;
      const straight = ends.filter(
        ({ gain, staysOpen }, side) => length + gain === 4 && staysOpen && ends[1 - side].gain === 1,
      );
      if (straight.length > 0) threes.push(straight.map(({ gap }) => gap));
    }
    if (isOverline) return "overline";
    if (fours >= 2) return "double_four";
    return threes.length >= 2 && this.areTwoReal(cell, threes) ? "double_three" : null;
  }

  private areTwoReal(cell: number, threes: readonly number[][]): boolean {
    let real = 0;
    this.grid.cells[cell] = this.black;
    for (let left = threes.length; real < 2 && real + left >= 2; left--) {
      if (threes[left - 1].some((gap) => this.judge(gap) === null)) real++;
    }
    this.grid.cells[cell] = EMPTY;
    return real >= 2;
  }

  private end(cell: number, down: number, right: number, distance: number): End {
    const gap = this.step(cell, down, right, distance);
    if (this.grid.cells[gap] !== EMPTY) return { gap: OFF_BOARD, gain: 0, staysOpen: false };
    const gain = 1 + this.runFrom(gap, down, right, 1);
    const { cells } = this.grid;
    const staysOpen =
      cells[this.step(gap, down, right, gain)] === EMPTY &&
      cells[this.step(gap, down, right, gain + 1)] !== this.black;
    return { gap, gain, staysOpen };
  }

  /** How many of Black's marks follow each other from `distance` steps beyond `cell`. */
  private runFrom(cell: number, down: number, right: number, distance: number): number {
    let length = 0;
    while (this.grid.cells[this.step(cell, down, right, distance + length)] === this.black) length++;
    return length;
  }

  private step(cell: number, down: number, right: number, distance: number): number {
    const { rows, cols } = this.grid;
    const row = Math.floor(cell / cols) + down * distance;
    const col = (cell % cols) + right * distance;
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : OFF_BOARD;
  }
}
