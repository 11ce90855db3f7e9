import type { Rules } from "./position.ts";

/** A rotation or reflection of a board: cell `i` of the result is cell `source[i]` of the original. */
export interface Orientation {
  readonly rows: number;
  readonly cols: number;
  readonly source: Uint16Array;
}

/**
 * Every orientation that is at least as wide as it is tall: eight for a square board, else four. Under rules
 * that are not symmetric there is only the board as it lies.
 */
export function orientations({ rows, cols, rule }: Rules): Orientation[] {
  if (!rule.assumes.isSymmetric) return [walk(rows, cols, 0, cols, 1)];
  const found: Orientation[] = [];
  for (const [top, down] of [
    [0, cols],
    [(rows - 1) * cols, -cols],
  ]) {
    for (const [left, right] of [
      [0, 1],
      [cols - 1, -1],
    ]) {
      if (rows <= cols) found.push(walk(rows, cols, top + left, down, right));
      if (cols <= rows) found.push(walk(cols, rows, top + left, right, down));
    }
  }
  return found;
}

function walk(rows: number, cols: number, corner: number, rowStep: number, colStep: number): Orientation {
  const source = new Uint16Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) source[row * cols + col] = corner + row * rowStep + col * colStep;
  }
  return { rows, cols, source };
}

/** The orientation in which `cells` read smallest. All rotations and reflections of a board agree on it. */
export function smallestOrientation(rules: Rules, cells: Uint8Array): Orientation {
  return orientations(rules).reduce((best, other) => {
    const differs = best.source.findIndex((cell, index) => cells[cell] !== cells[other.source[index]]);
    return differs >= 0 && cells[other.source[differs]] < cells[best.source[differs]] ? other : best;
  });
}
