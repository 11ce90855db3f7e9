import { type Random, seededRandom } from "../../lib/random.ts";
import type { SheetRows } from "../../lib/sheet/sheet.ts";

type Pattern = (row: number, col: number) => boolean;

function sheet(height: number, width: number, isBlack: Pattern): string[] {
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => (isBlack(row, col) ? "#" : ".")).join(""),
  );
  // Through JSON, as a request's rows come.
  return JSON.parse(JSON.stringify(rows));
}

const solid: Pattern = () => true;
const stripes: Pattern = (_, col) => col % 2 === 0;
const chequers: Pattern = (row, col) => (row + col) % 2 === 0;

function noise(random: Random, height: number, width: number, percent: number): string[] {
  return sheet(height, width, () => random(100) < percent);
}

/**
 * Three sheets of the full side. A and B are noise in a random part of theirs, and X is their union: as it
 * is, which is a Yes, or with one cell flipped, which is nearly always a No.
 */
export function randomPuzzle(side: number, seed: number, flipped: boolean): SheetRows {
  const random = seededRandom([seed]);
  const [a, b] = [0, 1].map(() => {
    const [height, width] = [0, 1].map(() => side - random(side >> 1));
    const cells = noise(random, height, width, 25 + random(51));
    const placed = (): Pattern => {
      const [top, left] = [random(side - height + 1), random(side - width + 1)];
      return (row, col) => cells[row - top]?.[col - left] === "#";
    };
    return { rows: sheet(side, side, placed()), onX: placed() };
  });
  const flip = flipped ? random(side * side) : -1;
  const x = sheet(
    side,
    side,
    (row, col) => (a.onX(row, col) || b.onX(row, col)) !== (row * side + col === flip),
  );
  return { a: a.rows, b: b.rows, x };
}

/** X is A, so nothing narrows the search for B, which follows the pattern but for one cell of its last row. */
function withStrayCell(pattern: Pattern, height: number, width: number): SheetRows {
  const x = sheet(height, width, pattern);
  const b = sheet((height + 1) >> 1, width >> 1, pattern);
  b[b.length - 1] = b[b.length - 1].replace(".", "#");
  return { a: x, b, x };
}

/**
 * X is solid but for scattered holes, and B is so sparse that it meets only about 14 of them at any position.
 * No fault tells where the next one is, so a filter reads much of B everywhere.
 */
function lateFaults(side: number, percent: number): { b: string[]; x: string[] } {
  const random = seededRandom([side]);
  const holes = (14 * 4 * 100) / percent;
  const b = noise(random, side >> 1, side >> 1, percent);
  return { b, x: sheet(side, side, () => random(side * side) >= holes) };
}

function withCell(rows: readonly string[], row: number, col: number, cell: string): string[] {
  return rows.with(row, rows[row].slice(0, col) + cell + rows[row].slice(col + 1));
}

/** Inputs built to hurt, by name. */
export const FAMILIES: Readonly<Record<string, (side: number) => SheetRows>> = {
  "B hidden inside A": (side) => {
    const { b, x } = lateFaults(side, 2);
    const corner = side - b.length;
    const a = sheet(side, side, (row, col) => x[row][col] === "#" || b[row - corner]?.[col - corner] === "#");
    return { a, b, x: a };
  },
  "B nearly fits everywhere, searched twice": (side) => {
    // A leaves one cell. B is searched for once to cover it, and once more for the reason.
    const { b, x } = lateFaults(side, 15);
    const middle = side >> 1;
    return { a: withCell(x, middle, middle, "."), b, x: withCell(x, middle, middle, "#") };
  },
  "stripes, one stray cell": (side) => withStrayCell(stripes, side, side),
  "chequers, one stray cell": (side) => withStrayCell(chequers, side, side),
  "solid blocks": (side) => ({
    a: sheet(side - 1, side - 1, solid),
    b: sheet(side >> 1, side >> 1, solid),
    x: sheet(side, side, solid),
  }),
  "dense X with a few holes": (side) => {
    const gap = side >> 2;
    const x = sheet(side, side, (row, col) => (row + 1) % gap !== 0 || (col + 1) % gap !== 0);
    return { a: x, b: sheet(gap, gap, solid), x };
  },
  "strips, one row high": (side) => withStrayCell(stripes, 1, side),
};
