import { EMPTY } from "../../lib/game/certificate/grid.ts";
import type { Dimensions } from "../../lib/game/position.ts";

const STEPS = [-1, 0, 1];
const DIRECTIONS = STEPS.flatMap((down) => STEPS.map((right) => [down, right])).filter(
  ([down, right]) => down || right,
);

/** A board with its marks moved, and where each cell has gone, unless that is over the edge. */
export interface Shift {
  readonly board: Uint8Array;
  readonly cells: readonly (number | undefined)[];
}

/** By one cell, in each direction that keeps every mark on the board. */
export function shiftsOf({ rows, cols }: Dimensions, board: Uint8Array): Shift[] {
  const isWithin = (at: number, size: number): boolean => at >= 0 && at < size;
  return DIRECTIONS.flatMap(([down, right]) => {
    const shift = down * cols + right;
    const cells = Array.from(board, (_, cell) =>
      isWithin(Math.floor(cell / cols) + down, rows) && isWithin((cell % cols) + right, cols)
        ? cell + shift
        : undefined,
    );
    if (board.some((holds, cell) => holds !== EMPTY && cells[cell] === undefined)) return [];
    return [{ board: board.map((_, cell) => board[cell - shift] ?? EMPTY), cells }];
  });
}
