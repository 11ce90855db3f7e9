import { DIRECTIONS } from "./grid.ts";
import { type Board, EMPTY, type Rules } from "./position.ts";
import { overlineWins } from "./rules/rule-set.ts";

export { DIRECTIONS };

/** An unbroken line of one player's marks, whose cells are `start`, `start + step`, and so on. */
export type Run = [start: number, step: number, length: number];

export function runCells([start, step, length]: Run): number[] {
  return Array.from({ length }, (_, index) => start + index * step);
}

/** The win rule. The engine's boards keep it as lines of k, which an own mark on a flank spoils unless overlines win. */
function isWinningLength({ k, rule }: Rules, mark: number, length: number): boolean {
  return length === k || (length > k && overlineWins(rule, mark));
}

/** How many marks like the one on `cell` follow it in one direction, up to `most`. */
function reach(
  { rows, cols, cells }: Board,
  cell: number,
  down: number,
  right: number,
  most = cells.length,
): number {
  let row = Math.floor(cell / cols) + down;
  let col = (cell % cols) + right;
  let count = 0;
  while (
    count < most &&
    row >= 0 &&
    row < rows &&
    col >= 0 &&
    col < cols &&
    cells[row * cols + col] === cells[cell]
  ) {
    row += down;
    col += right;
    count++;
  }
  return count;
}

/** Whether the mark on `cell` is part of a winning run. */
export function winsThrough(board: Board, cell: number): boolean {
  return DIRECTIONS.some(([down, right]) =>
    isWinningLength(
      board,
      board.cells[cell],
      reach(board, cell, -down, -right) + 1 + reach(board, cell, down, right),
    ),
  );
}

/** Whether taking back the mark on `cell` would leave a winning run that ends next to it. */
export function winsBeside(board: Board, cell: number): boolean {
  return DIRECTIONS.some(
    ([down, right]) =>
      isWinningLength(board, board.cells[cell], reach(board, cell, -down, -right)) ||
      isWinningLength(board, board.cells[cell], reach(board, cell, down, right)),
  );
}

/** Every winning run, whole, in the reading order of its first cell. */
export function winningRuns(board: Board): Run[] {
  return runsOf(board, isWinningLength);
}

/** Every run that is a foul for being too long. */
export function losingRuns(board: Board): Run[] {
  const { black } = board.rule;
  return black ? runsOf(board, ({ k }, mark, length) => mark === black && length > k) : [];
}

function runsOf(board: Board, counts: typeof isWinningLength): Run[] {
  const runs: Run[] = [];
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (board.cells[cell] === EMPTY) continue;
    let winsAlone = false;
    for (const [down, right] of DIRECTIONS) {
      if (reach(board, cell, -down, -right, 1) > 0) continue;
      const length = 1 + reach(board, cell, down, right);
      // With k = 1 a lone mark is the same run in every direction.
      if (!counts(board, board.cells[cell], length) || (length === 1 && winsAlone)) continue;
      winsAlone ||= length === 1;
      runs.push([cell, down * board.cols + right, length]);
    }
  }
  return runs;
}
