import type { Rules } from "../../position.ts";
import { simplestRule } from "../../rules/index.ts";
import { DIRECTIONS } from "../../runs.ts";

/** In place of a flank that would lie off the board. */
export const OFF_BOARD = -1;

/** Every way to place `k` cells in a row, and the ways that pass through or end beside each cell. */
export interface Geometry {
  /** Whether a run can be too long to win, for either side. */
  readonly exactlyK: boolean;
  readonly lineCount: number;
  /** The cells of line `l` are at `l * k` to `l * k + k - 1`. */
  readonly lineCells: Int32Array;
  /** The lines through cell `c` are at `firstCrossing[c]` to `firstCrossing[c + 1] - 1`. */
  readonly crossings: Int32Array;
  readonly firstCrossing: Int32Array;
  /** The cells just beyond the ends of line `l` are at `2 * l` and `2 * l + 1`. Empty unless `exactlyK`. */
  readonly flanks: Int32Array;
  /** The lines that each cell flanks, laid out as the crossings are. */
  readonly flanked: Int32Array;
  readonly firstFlanked: Int32Array;
}

export function geometryOf(rules: Rules): Geometry {
  const { rows, cols, k } = rules;
  const exactlyK = simplestRule(rules).overlineWinners.length < 2;
  const cells: number[] = [];
  const flanks: number[] = [];
  const at = (row: number, col: number): number =>
    row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : OFF_BOARD;
  for (const [down, right] of k === 1 ? DIRECTIONS.slice(0, 1) : DIRECTIONS) {
    for (let row = 0; row + down * (k - 1) < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const lastCol = col + right * (k - 1);
        if (lastCol < 0 || lastCol >= cols) continue;
        for (let step = 0; step < k; step++) cells.push((row + step * down) * cols + col + step * right);
        if (exactlyK) flanks.push(at(row - down, col - right), at(row + k * down, col + k * right));
      }
    }
  }
  const [crossings, firstCrossing] = linesByCell(cells, k, rows * cols);
  const [flanked, firstFlanked] = linesByCell(flanks, 2, rows * cols);
  return {
    exactlyK,
    lineCount: cells.length / k,
    lineCells: new Int32Array(cells),
    crossings,
    firstCrossing,
    flanks: new Int32Array(flanks),
    flanked,
    firstFlanked,
  };
}

/** A counting sort: each cell's count becomes the end of its range, and then, as it fills, the start. */
function linesByCell(cells: number[], perLine: number, cellCount: number): [Int32Array, Int32Array] {
  const first = new Int32Array(cellCount + 1);
  for (const cell of cells) if (cell !== OFF_BOARD) first[cell]++;
  for (let cell = 1; cell <= cellCount; cell++) first[cell] += first[cell - 1];
  const lines = new Int32Array(first[cellCount]);
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] !== OFF_BOARD) lines[--first[cells[at]]] = Math.floor(at / perLine);
  }
  return [lines, first];
}
