import { type PuzzleError, quote } from "../../errors.ts";
import { isAscii, plainText } from "../../request/text.ts";
import { EMPTY } from "../position.ts";
import { contentOf, type Marks, numberOf, USUAL_MARKS } from "./marks.ts";
import { boardTooLarge, type Given, ownSize, unreadable, type WrittenGame } from "./written.ts";

/** A row of cells that are not yet checked. */
export type Row = string | readonly unknown[];

/** A board cut into rows, from a list or a drawing. */
export interface Grid {
  readonly rows: readonly Row[];
  /** Whether its one row holds every cell of the board. */
  readonly flat: boolean;
  /** For a drawing, the line on which each row stood. */
  readonly lines?: readonly number[];
  /** How many column labels it has. */
  readonly labels?: number;
}

/** Reads a list of rows, or of all the cells. */
export function readBoardList(list: readonly unknown[], given: Given): WrittenGame {
  if (list.length > given.sideLimit ** 2) throw boardTooLarge(given.sideLimit);
  if (!list.some((item, place) => isRow(item, place, given.marks)))
    return readGrid({ rows: [list], flat: true }, given);
  const stray = list.findIndex((row) => typeof row !== "string" && !Array.isArray(row));
  if (stray < 0) return readGrid({ rows: list as Row[], flat: false }, given);
  throw unreadable("board", `board[${stray}] is ${quote(list[stray])}. A row is a string or a list.`);
}

function isRow(item: unknown, place: number, marks: Marks): boolean {
  if (typeof item !== "string") return Array.isArray(item);
  if (item.length < 2) return false;
  // One cell can be longer too: an emoji, a mark such as -1, or a blank that holds its own number.
  const plain = plainText(item);
  return !marks.has(plain) && plain !== String(place) && plain !== String(place + 1);
}

export function readGrid(grid: Grid, given: Given): WrittenGame {
  const { sideLimit, size = given.usualSize } = given;
  if (grid.rows.length > sideLimit) throw boardTooLarge(sideLimit);
  const rows = grid.rows.map((row) => (typeof row === "string" ? charactersOf(row, sideLimit) : row));
  const width = grid.labels ?? rows[0]?.length ?? 0;
  if (width > (grid.flat ? sideLimit ** 2 : sideLimit)) throw boardTooLarge(sideLimit);
  const cells = readCells({ ...grid, rows }, width, given.marks);
  if (!grid.flat) {
    if (width === 0) throw refusal(grid, 0, "has no cells. Write . for each blank.");
    return { size: ownSize({ rows: rows.length, cols: width }, "board", given), cells };
  }
  if (width === size.rows * size.cols) return { size, cells };
  const fault = `has ${width} cells in one run, but ${size.rows}×${size.cols} needs ${size.rows * size.cols}`;
  const mend = 'A flat board, or one that is a single column, needs "rows" and "cols" unless it is 3×3';
  throw refusal(grid, 0, `${fault}. Write . for each blank. ${mend}.`);
}

function charactersOf(row: string, sideLimit: number): Row {
  if (isAscii(row)) return row;
  // An emoji takes up to three code units.
  if (row.length > 3 * sideLimit ** 2) throw boardTooLarge(sideLimit);
  return [...plainText(row)];
}

/** Numbers are blanks if there is a mark and each is its cell's place, all from 0 or all from 1. */
function readCells(grid: Grid, width: number, marks: Marks): Uint8Array {
  const cells = new Uint8Array(grid.rows.length * width);
  const numbered: { index: number; cell: unknown; origin: number }[] = [];
  let plainBlanks = 0;
  for (const [index, row] of grid.rows.entries()) {
    for (let col = 0; col < Math.min(row.length, width); col++) {
      const content = contentOf(row[col], marks);
      const place = index * width + col;
      if (content === EMPTY) plainBlanks++;
      else if (content !== undefined) cells[place] = content;
      else {
        const number = numberOf(row[col]);
        if (number === undefined) throw unknownCell(grid, index, row[col], marks);
        numbered.push({ index, cell: row[col], origin: number - place });
      }
    }
    if (row.length === width) continue;
    const wide = `is ${row.length} wide, but the first row is ${width}`;
    const fault = grid.labels ? `has ${row.length} cells under ${width} labels` : wide;
    throw refusal(grid, index, `${fault}. Write . for each blank.`);
  }
  if (numbered.length === 0) return cells;
  const [{ index, cell, origin }] = numbered;
  const areOwnPlaces = (origin === 0 || origin === 1) && numbered.every((each) => each.origin === origin);
  // Among other blanks, a 0 or a 1 in the first cell is more likely a mark.
  const isLone = numbered.length === 1 && numberOf(cell) === origin && plainBlanks > 0;
  if (areOwnPlaces && !isLone && cells.some((content) => content !== EMPTY)) return cells;
  throw unknownCell(grid, index, cell, marks);
}

function unknownCell(grid: Grid, row: number, cell: unknown, marks: Marks): PuzzleError {
  const mend =
    marks === USUAL_MARKS
      ? `Use X, O, and . for a blank, or give "marks": the blank, A's mark and B's, as in 0,1,2 or .,B,W.`
      : 'It is not one of "marks".';
  return refusal(grid, row, `has ${quote(cell)} as a cell. ${mend}`);
}

function refusal({ flat, lines }: Grid, row: number, fault: string): PuzzleError {
  const line = lines?.[row];
  if (line !== undefined) return unreadable("board", `Line ${line} ${fault}`, line);
  return unreadable("board", `${flat || lines ? "The board" : `board[${row}]`} ${fault}`);
}
