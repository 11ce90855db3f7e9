import { PuzzleError } from "../../errors.ts";

/* The rules of the game, as far as the checker needs them. It takes none from the rest of the library. */

/** What a cell holds, as the player whose strategy is checked sees it. They are bits, so that a zone can allow several. */
export const EMPTY = 1;
export const OWN = 2;
export const THEIRS = 4;

/** In place of a cell: beyond the edge, or none at all. */
export const NONE = -1;

/** Whether a three is real depends on further fouls, without end on a board that is built for it. */
const MOST_LOOKS = 2000;

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** `k` cells in a row. Its flanks are the cells just beyond its ends, where the board has them. */
export interface Line {
  readonly cells: readonly number[];
  readonly flanks: readonly number[];
}

export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly k: number;
  readonly lines: readonly Line[];
  /** For each cell, the places in `lines` of those that hold it. */
  readonly through: readonly number[][];
  /** The sides for which a run longer than `k` is no win, and the side that can foul, as bits. */
  readonly exact: number;
  readonly black: number;
}

export function gridOf(rows: number, cols: number, k: number, exact: number, black: number): Grid {
  const lines: Line[] = [];
  const through = Array.from({ length: rows * cols }, (): number[] => []);
  const grid = { rows, cols, k, lines, through, exact, black };
  for (let first = 0; first < rows * cols; first++) {
    for (const direction of DIRECTIONS) {
      const at = (steps: number): number => walk(grid, first, direction, steps);
      if (at(k - 1) === NONE) continue;
      const cells = Array.from({ length: k }, (_, steps) => at(steps));
      for (const cell of cells) through[cell].push(lines.length);
      lines.push({ cells, flanks: [at(-1), at(k)].filter((cell) => cell !== NONE) });
    }
  }
  return grid;
}

function walk({ rows, cols }: Grid, cell: number, [down, right]: number[], steps: number): number {
  const row = Math.floor(cell / cols) + steps * down;
  const col = (cell % cols) + steps * right;
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NONE;
}

/** Where each cell goes. A symmetry's bits flip the columns, flip the rows, and then swap rows with columns. */
export function imagesOf(rows: number, cols: number, symmetry: number): number[] {
  return Array.from({ length: rows * cols }, (_, cell) => {
    const row = symmetry & 2 ? rows - 1 - Math.floor(cell / cols) : Math.floor(cell / cols);
    const col = symmetry & 1 ? cols - 1 - (cell % cols) : cell % cols;
    return symmetry & 4 ? col * rows + row : row * cols + col;
  });
}

export function turned(board: Uint8Array, images: readonly number[]): Uint8Array {
  const image = board.slice();
  for (let cell = 0; cell < board.length; cell++) image[images[cell]] = board[cell];
  return image;
}

export function withMark(board: Uint8Array, cell: number, side: number): Uint8Array {
  return board.slice().fill(side, cell, cell + 1);
}

/** Whether `side` could still win on a line. No mark is ever taken away, so a dead line stays dead. */
export function isLive({ exact }: Grid, board: Uint8Array, { cells, flanks }: Line, side: number): boolean {
  if (exact & side && flanks.some((cell) => board[cell] === side)) return false;
  return cells.every((cell) => board[cell] & (side | EMPTY));
}

/** Whether the mark on `cell` is part of a winning run. */
export function wins(grid: Grid, board: Uint8Array, cell: number): boolean {
  const isFilled = (line: Line): boolean => line.cells.every((other) => board[other] === board[cell]);
  const isWon = (line: Line): boolean => isFilled(line) && isLive(grid, board, line, board[cell]);
  return board[cell] !== EMPTY && grid.through[cell].some((line) => isWon(grid.lines[line]));
}

export function isLegal(grid: Grid, board: Uint8Array, cell: number, side: number): boolean {
  return (
    board[cell] === EMPTY &&
    (side !== grid.black || !isFoul(grid, withMark(board, cell, side), cell, { left: MOST_LOOKS }))
  );
}

export function isOver(grid: Grid, board: Uint8Array, side: number): boolean {
  return (
    // Five of Black's in a row have won, or else are part of an overline, which has lost.
    grid.lines.some(({ cells }) => cells.every((cell) => board[cell] === grid.black)) ||
    board.some((_, cell) => wins(grid, board, cell)) ||
    !board.some((_, cell) => isLegal(grid, board, cell, side))
  );
}

/** Renju: whether Black's mark on `cell` makes no five, but an overline, two fours or two real threes. */
function isFoul(grid: Grid, board: Uint8Array, cell: number, looks: { left: number }): boolean {
  if (--looks.left < 0)
    throw new PuzzleError("too_large", `One foul takes over ${MOST_LOOKS} looks to decide.`);
  if (wins(grid, board, cell)) return false;
  const threes: number[][] = [];
  let fours = 0;
  for (const direction of DIRECTIONS) {
    const track = Array.from({ length: 11 }, (_, at) => walk(grid, cell, direction, at - 5));
    const text = track
      .map((at) => (board[at] === grid.black ? "X" : board[at] === EMPTY ? "." : "O"))
      .join("");
    if (text.includes("XXXXXX")) return true;
    const after = (at: number): string => `${text.slice(0, at)}X${text.slice(at + 1)}`;
    const gaps = [1, 2, 3, 4, 6, 7, 8, 9].filter((at) => text[at] === ".");
    // The track is so short that whatever these find in it holds the mark in its middle.
    const isStraight = (marks: string): boolean => /[^X]\.XXXX\.[^X]/.test(marks);
    const fives = gaps.filter((at) => /[^X]XXXXX[^X]/.test(after(at))).length;
    fours += isStraight(text) ? 1 : fives;
    threes.push(fives > 0 ? [] : gaps.filter((at) => isStraight(after(at))).map((at) => track[at]));
  }
  if (fours >= 2) return true;
  const isReal = (gap: number): boolean => {
    const next = withMark(board, gap, grid.black);
    return !wins(grid, next, gap) && !isFoul(grid, next, gap, looks);
  };
  const seeming = threes.filter((gaps) => gaps.length > 0);
  return seeming.length >= 2 && seeming.filter((gaps) => gaps.some(isReal)).length >= 2;
}
