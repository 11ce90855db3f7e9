import type { GameRequest, SheetRequest } from "../../lib/index.ts";
import { seededRandom } from "../../lib/random.ts";

/** The first `length` moves of a seeded game on a square board. They must be too few for a win. */
export function opening(seed: number, side: number, k: number, length: number): GameRequest {
  const random = seededRandom([seed]);
  const free = Array.from({ length: side * side }, (_, cell) => [Math.floor(cell / side), cell % side]);
  return {
    rows: side,
    cols: side,
    k,
    moves: Array.from({ length }, () => free.splice(random(free.length), 1)[0]),
  };
}

/** Two random sheets, and the two together as X. */
export function sheets(seed: number, side: number): SheetRequest {
  const random = seededRandom([seed]);
  const draw = (isBlack: (row: number, col: number) => boolean): string[] =>
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, col) => (isBlack(row, col) ? "#" : ".")).join(""),
    );
  const a = draw(() => random(3) === 0);
  const b = draw(() => random(3) === 0);
  return { a, b, x: draw((row, col) => a[row][col] === "#" || b[row][col] === "#") };
}
