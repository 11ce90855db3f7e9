import { type ErrorCode, PuzzleError, quote } from "../../errors.ts";
import { EMPTY, O, X } from "../position.ts";

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A row of cells that are not yet checked. */
type Row = string | readonly unknown[];

/** A board from the text form, which remembers the line that each row stood on. */
export class DrawnBoard {
  readonly rows: readonly Row[];
  readonly lines: readonly number[];

  constructor(rows: readonly Row[], lines: readonly number[]) {
    this.rows = rows;
    this.lines = lines;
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
  const { rows, flat, lines } = splitIntoRows(board);
  const refusal = (message: string, row?: number, code: ErrorCode = "invalid_input"): PuzzleError => {
    const line = row === undefined ? undefined : lines?.[row];
    if (line !== undefined) return new PuzzleError(code, `Line ${line} ${message}`, { field: "board", line });
    const subject = row === undefined || flat ? "The board" : `board[${row}]`;
    return new PuzzleError(code, `${subject} ${message}`, { field: "board" });
  };

  const width = rows[0].length;
  if (flat ? width > sideLimit ** 2 : Math.max(rows.length, width) > sideLimit) {
    throw refusal(`is too large: the limit is ${sideLimit} cells a side.`, undefined, "too_large");
  }
  const cells = new Uint8Array(rows.length * width);
  for (const [index, row] of rows.entries()) {
    for (let col = 0; col < Math.min(row.length, width); col++) {
      const mark = MARKS.get(row[col]);
      if (mark === undefined)
        throw refusal(`has ${quote(row[col])} as a cell. Use X, O, and . for a blank.`, index);
      cells[index * width + col] = mark;
    }
    if (row.length !== width) {
      throw refusal(
        `has ${row.length} cells, but the first row has ${width}. Write . for each blank.`,
        index,
      );
    }
  }

  if (flat) {
    const { rows: height, cols } = size ?? DEFAULT_SIZE;
    if (width === height * cols) return { rows: height, cols, cells };
    throw refusal(
      `has ${width} cells in one run, but ${height}×${cols} needs ${height * cols}. Give it row by row, or set "rows" and "cols".`,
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
function splitIntoRows(board: unknown): { rows: readonly Row[]; flat: boolean; lines?: readonly number[] } {
  if (board instanceof DrawnBoard) return { ...board, flat: board.rows.length === 1 };
  if (typeof board === "string") return { rows: [board], flat: true };
  if (!Array.isArray(board)) {
    throw new PuzzleError(
      "invalid_input",
      `"board" must be a list of rows or a string, not ${quote(board)}.`,
      {
        field: "board",
      },
    );
  }
  if (!board.some((item) => Array.isArray(item) || (typeof item === "string" && item.length > 1))) {
    return { rows: [board], flat: true };
  }
  const stray = board.findIndex((row) => typeof row !== "string" && !Array.isArray(row));
  if (stray < 0) return { rows: board, flat: false };
  throw new PuzzleError(
    "invalid_input",
    `board[${stray}] is ${quote(board[stray])}. A row is a string or a list.`,
    {
      field: "board",
    },
  );
}

/** Reads `X..,.O.,...`; without a comma, the board is flat. */
export function boardFromParameter(text: string): string | string[] {
  return text.includes(",") ? text.split(",") : text;
}
