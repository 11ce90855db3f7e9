import type { SheetRows } from "../../lib/sheet/sheet.ts";

/**
 * The contest editorial's better method, done plainly: anchor A and then B on X's first black cell, and try
 * the other sheet at every offset, 19 × 19 at side 10. Each try reads all three sheets cell by cell, or with
 * `leaveEarly` only up to its first fault. It stops at the first Yes, checks no input and draws no overlay.
 */
export function solveAsEditorial({ a, b, x }: SheetRows, leaveEarly: boolean): boolean {
  const [target, ...sheets] = [x, a, b].map(toGrid);
  const covered = { height: target.height, width: target.width, cells: new Uint8Array(target.cells.length) };
  const [targetRow, targetCol] = firstBlack(target);
  for (const [anchored, other] of [sheets, sheets.toReversed()]) {
    const [row, col] = firstBlack(anchored);
    for (let top = 1 - other.height; top < target.height; top++) {
      for (let left = 1 - other.width; left < target.width; left++) {
        covered.cells.fill(0);
        const otherFits = paste(other, covered, top, left, leaveEarly);
        if (leaveEarly && !otherFits) continue;
        const anchoredFits = paste(anchored, covered, targetRow - row, targetCol - col, leaveEarly);
        if (matches(covered, target, leaveEarly) && otherFits && anchoredFits) return true;
      }
    }
  }
  return false;
}

interface Grid {
  readonly height: number;
  readonly width: number;
  readonly cells: Uint8Array;
}

function toGrid(rows: readonly string[]): Grid {
  const [height, width] = [rows.length, rows[0].length];
  const cells = new Uint8Array(height * width);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) cells[row * width + col] = rows[row][col] === "#" ? 1 : 0;
  }
  return { height, width, cells };
}

function firstBlack({ width, cells }: Grid): [number, number] {
  const at = cells.indexOf(1);
  return [Math.floor(at / width), at % width];
}

/** Tells whether every black cell landed inside. */
function paste(sheet: Grid, onto: Grid, top: number, left: number, leaveEarly: boolean): boolean {
  const { height, width, cells } = sheet;
  let fits = true;
  for (let row = top, at = 0; row < top + height; row++) {
    for (let col = left; col < left + width; col++) {
      if (cells[at++] === 0) continue;
      if (row >= 0 && row < onto.height && col >= 0 && col < onto.width)
        onto.cells[row * onto.width + col] = 1;
      else if (leaveEarly) return false;
      else fits = false;
    }
  }
  return fits;
}

function matches({ cells }: Grid, { cells: wanted }: Grid, leaveEarly: boolean): boolean {
  let same = true;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === wanted[at]) continue;
    if (leaveEarly) return false;
    same = false;
  }
  return same;
}
