import type { Cell } from "../../cell.ts";
import { PuzzleError, quote } from "../../errors.ts";
import { readScalar } from "../../request/fields.ts";
import { plainText } from "../../request/text.ts";
import type { MoveWording } from "../legality.ts";
import { cellName, columnLabel, columnOfLetters } from "../notation.ts";
import { noMoves } from "./record.ts";
import { DEFAULT_SIZE, type Given, type Size, type WrittenGame } from "./written.ts";

/** The hundredth column is `cv`, or `cz` without i. */
const LETTER_MOVE = /^([a-c]?[a-z])(\d{1,4})$/i;
const LONGEST_MOVE = 40;
const DASHED_PAIR = /^(\d+)-(\d+)$/;

/** A letter move, which needs nothing to part it from the next, or any other word; after its number, if it has one. */
const MOVE_IN_TEXT = /(?:\d+\.+\s*(?=[a-z]))?(?:([a-c]?[a-z]\d+)-?|[^\s,;_]+)/gi;

/** Reads `h8 i9`, `1. h8i9` or `0-0,2-0`. */
export function readMoveText(text: string, given: Given): WrittenGame {
  const words: string[] = [];
  for (const [word, letterMove] of text.matchAll(MOVE_IN_TEXT)) {
    // One more than the board can hold is enough to refuse them.
    if (words.push(letterMove ?? word) > given.sideLimit ** 2) break;
  }
  return readMoveList(words, given);
}

/** PlayOK's `[Name "value"]` lines, and what is no move below them: numbers, Swap2's choices, and the result at the end. */
export function withoutHeaders(text: string): string {
  const headers = /^\s*(?:\[\w+ +"[^"\r\n]*"\]\s*){1,100}/;
  const result = /(?:^|\s)(?:1-0|0-1|0-0|1\/2-1\/2|\*)$/;
  const moves = text.replace(headers, "").trimEnd().replace(result, "");
  const played = moves.replace(/\b(?:\d{1,4}\.|white\b|black\b)|--/gi, " ");
  if (played.trim() === "") throw noMoves();
  return played;
}

/** The first move sets the notation: pairs count rows from the top and letters from the bottom, so they do not mix. */
export function readMoveList(list: readonly unknown[], given: Given): WrittenGame {
  const { size = given.usualSize, skipI } = given;
  if (partsOf(list[0], LETTER_MOVE) === undefined) return { size, moves: eachMove(list, pairOf, pairAdvice) };
  const cellOf = (move: unknown): Cell | undefined => {
    const parts = partsOf(move, LETTER_MOVE);
    const col = parts && columnOfLetters(parts[0], skipI);
    return parts && col !== undefined ? [size.rows - Number(parts[1]), col] : undefined;
  };
  const skipped = skipI ? ', and "skipI" leaves no column i' : "";
  const advice = (): string => `In a game in letters, each move is a column and a row, as in h8${skipped}.`;
  return { size, moves: eachMove(list, cellOf, advice), wording: letterWording(size, skipI), lettered: true };
}

function* eachMove(
  list: readonly unknown[],
  cellOf: (move: unknown) => Cell | undefined,
  advice: (move: unknown) => string,
): Generator<Cell> {
  for (const [moveIndex, move] of list.entries()) {
    const cell = cellOf(move);
    if (cell === undefined) {
      const message = `moves[${moveIndex}] is ${describe(move)}. ${advice(move)}`;
      throw new PuzzleError("invalid_input", message, { moveIndex, field: "moves" });
    }
    yield cell;
  }
}

function partsOf(move: unknown, form: RegExp): string[] | undefined {
  if (typeof move !== "string" || move.length > LONGEST_MOVE) return undefined;
  return form.exec(plainText(move).trim())?.slice(1);
}

function pairOf(move: unknown): Cell | undefined {
  const pair = Array.isArray(move) ? move : (partsOf(move, DASHED_PAIR) ?? rowAndCol(move));
  if (pair?.length !== 2) return undefined;
  const row = typeof pair[0] === "string" ? readScalar(pair[0]) : pair[0];
  const col = typeof pair[1] === "string" ? readScalar(pair[1]) : pair[1];
  return Number.isSafeInteger(row) && Number.isSafeInteger(col) ? [row, col] : undefined;
}

function rowAndCol(move: unknown): unknown[] | undefined {
  if (typeof move !== "object" || move === null) return undefined;
  const fields = Object.entries(move);
  const named = (name: string): unknown => fields.find(([written]) => written.toLowerCase() === name)?.[1];
  return fields.length === 2 ? [named("row"), named("col")] : undefined;
}

function describe(move: unknown): string {
  if (Array.isArray(move)) return move.length <= 3 ? `[${move.map(quote).join(",")}]` : quote(move);
  if (typeof move !== "object" || move === null) return quote(move);
  const stray = Object.keys(move).find((name) => !/^(?:row|col)$/i.test(name));
  if (stray !== undefined) return `an object with the unknown field ${quote(stray)}`;
  const { row, col } = move as Record<string, unknown>;
  return `an object whose row is ${quote(row)} and col is ${quote(col)}`;
}

function pairAdvice(move: unknown): string {
  const mend = 'A move is two whole numbers from 0: [row, col], {"row": r, "col": c} or row-col.';
  const orBoard = `If these are a board's cells, give "marks", as in 0,1,2.`;
  if (typeof move === "number" || partsOf(move, /^(\d+)$/)) {
    return `Programs number their cells in different ways. ${mend} ${orBoard}`;
  }
  if (Array.isArray(move) && move.length > 2)
    return `${mend} Players take turns, so none is named. ${orBoard}`;
  if (typeof move === "object" && move !== null && ("x" in move || "X" in move)) {
    return `Programs disagree on whether x is the row or the column. ${mend}`;
  }
  return `${mend} A game may instead be all in letters, as in h8 i9.`;
}

function letterWording(size: Size, skipI?: boolean): MoveWording {
  const notation = { rows: size.rows, lettered: true, skipI };
  const mend =
    size === DEFAULT_SIZE ? '. For a larger one give "rows", "cols" and "k": gomoku has 15, 15 and 5' : "";
  return {
    name: (index, cell) => `Move ${index + 1}, ${cellName(notation, cell)}`,
    bounds: `Columns run from a to ${columnLabel(notation, size.cols - 1)}, and rows from 1 to ${size.rows}${mend}`,
  };
}
