import type { Cell } from "../../cell.ts";
import { quote } from "../../errors.ts";
import { lineAt } from "../../request/text.ts";
import { recordOf } from "./record.ts";
import { type Given, ownSize, unreadable, type WrittenGame } from "./written.ts";

/** The width comes first. What follows the size says who played. */
const HEADER = /^Piskvorky +(\d+)x(\d+)(?:,[^,]*){0,2}$/i;
const NO_HEADER =
  'A Piskvork record starts with a line such as "Piskvorky 15x15, 11:11, 0", and has a move on each line ' +
  "after it. Keep its line breaks: with curl, use --data-binary.";
/** The column and the row, from 1, and perhaps the time taken. */
const MOVE = /^(\d+), *(\d+)(?:, *-?\d+)?$/;
/** A name has a letter, and does not start as a move does. */
const NAME = /^(?![\W_]*\d+[,;\s"])[^\p{L}\ufffd]*[\p{L}\ufffd]/u;
const LEAGUE = /^\d+, *[a-z][^,]*$/i;
/** What may follow the moves, in this order: two players, an error code and the league. */
const TRAILER = [NAME, NAME, /^-?\d+$/, LEAGUE];

/** Reads a `.psq` file. Every line is its header, a move or part of its trailer, so that no move is lost. */
export function readPiskvork(text: string, given: Given): WrittenGame {
  const lines = text.matchAll(/\S.*/g);
  const [, cols, rows] = HEADER.exec(lines.next().value?.[0].trimEnd() ?? "") ?? [];
  if (cols === undefined) throw unreadable("moves", NO_HEADER);
  const size = ownSize({ rows: Number(rows), cols: Number(cols) }, "record", given);
  const moves: Cell[] = [];
  let [trailer, rule]: [number, string?] = [0];
  for (const { 0: written, index } of lines) {
    const line = written.trimEnd();
    const move = trailer === 0 && MOVE.exec(line);
    // One more than the board can hold is enough to refuse them.
    if (move && moves.push([Number(move[2]) - 1, Number(move[1]) - 1]) > size.rows * size.cols) break;
    if (move) continue;
    trailer = 1 + TRAILER.findIndex((form, place) => place >= trailer && form.test(line));
    if (trailer === 0) {
      const number = lineAt(text, index);
      const form = "a move, x,y or x,y,time, on each line, then at most two names, a code and the league";
      throw unreadable("moves", `Line ${number} is ${quote(line)}. A Piskvork record has ${form}.`, number);
    }
    // The other leagues, such as Fastgame, are freestyle.
    if (LEAGUE.test(line)) rule = /caro|renju|standard/i.exec(line)?.[0];
  }
  const wording = {
    name: (index: number, [row, col]: Cell) => `Move ${index + 1}, ${col + 1},${row + 1}`,
    bounds: `A move is x,y with x from 1 to ${size.cols} and y from 1 to ${size.rows}`,
  };
  return { ...recordOf(moves.length, rule, given), size, moves, wording };
}
