import { PuzzleError, quote } from "../../errors.ts";
import { EMPTY, O, X } from "../position.ts";

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A row of cells that are not yet checked. */
type Row = string | readonly unknown[];

/** A board from the text form, which can tell the line that each row stood on. */
export class DrawnBoard {
  readonly rows: readonly Row[];
  readonly lineOf: (row: number) => number;

  constructor(rows: readonly Row[], lineOf: (row: number) => number) {
    this.rows = rows;
    this.lineOf = lineOf;
  }
}

export const DEFAULT_SIZE: Size = { rows: 3, cols: 3 };

const MARKS = new Map<unknown, number>([
  ["X", X],
  ["x", X],
  ["O", O],
  ["o", O],
  ...[".", "-", "_", " ", "\t", "", null].map((blank) => [blank, EMPTY] as const),
]);

/** Reads a board in any of its spellings. `size` is what the request's `rows` and `cols` said. */
export function readBoard(
  board: unknown,
  size: Size | undefined,
  sideLimit: number,
): Size & { cells: Uint8Array } {
  const { rows, flat, lineOf } = splitIntoRows(board);
  const refusal = (message: string, row?: number): PuzzleError => {
    if (row !== undefined && lineOf) return invalidBoard(`Line ${lineOf(row)} ${message}`, lineOf(row));
    return invalidBoard(`${row === undefined || flat ? "The board" : `board[${row}]`} ${message}`);
  };

  const width = rows[0].length;
  if (flat ? width > sideLimit ** 2 : Math.max(rows.length, width) > sideLimit) {
    throw boardTooLarge(sideLimit);
  }
  const cells = new Uint8Array(rows.length * width);
  for (const [index, row] of rows.entries()) {
    for (let col = 0; col < Math.min(row.length, width); col++) {
      const mark = MARKS.get(row[col]);
      if (mark === undefined) {
        throw refusal(`has ${quote(row[col])} as a cell. Use X, O, and . for a blank.`, index);
      }
      cells[index * width + col] = mark;
    }
    if (row.length !== width) {
      throw refusal(`is ${row.length} wide, but the first row is ${width}. Write . for each blank.`, index);
    }
  }

  if (flat) {
    const { rows: height, cols } = size ?? DEFAULT_SIZE;
    if (width === height * cols) return { rows: height, cols, cells };
    throw refusal(
      `has ${width} cells in one run, but ${height}×${cols} needs ${height * cols}. ` +
        'A flat board, or one that is a single column, needs "rows" and "cols" unless it is 3×3.',
      0,
    );
  }
  if (width === 0) throw refusal("has no cells. Write . for each blank.", 0);
  if (size && (size.rows !== rows.length || size.cols !== width)) {
    throw refusal(
      `is ${rows.length}×${width}, but "rows" and "cols" say ${size.rows}×${size.cols}. Leave them out.`,
    );
  }
  return { rows: rows.length, cols: width, cells };
}

/** A flat board comes back as one row that holds every cell. */
function splitIntoRows(board: unknown): { rows: readonly Row[]; flat: boolean } & Partial<DrawnBoard> {
  if (board instanceof DrawnBoard) return { ...board, flat: board.rows.length === 1 };
  if (typeof board === "string") return { rows: [board], flat: true };
  if (!Array.isArray(board)) {
    throw invalidBoard(`"board" must be a list of rows or a string, not ${quote(board)}.`);
  }
  if (!board.some((item) => Array.isArray(item) || (typeof item === "string" && item.length > 1))) {
    return { rows: [board], flat: true };
  }
  const stray = board.findIndex((row) => typeof row !== "string" && !Array.isArray(row));
  if (stray < 0) return { rows: board, flat: false };
  throw invalidBoard(`board[${stray}] is ${quote(board[stray])}. A row is a string or a list.`);
}

function invalidBoard(message: string, line?: number): PuzzleError {
  return new PuzzleError("invalid_input", message, { field: "board", ...(line && { line }) });
}

export function boardTooLarge(sideLimit: number): PuzzleError {
  const message = `The board is too large: the limit is ${sideLimit} cells a side.`;
  return new PuzzleError("too_large", message, { field: "board" });
}

/** Reads `X..,.O.,...`; without a comma, the board is flat. */
export function boardFromParameter(text: string): string | string[] {
  return text.includes(",") ? text.split(",") : text;
}
