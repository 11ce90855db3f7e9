import type { Cell } from "../../cell.ts";
import { quote } from "../../errors.ts";
import { lineAt } from "../../request/text.ts";
import { type Given, ownSize, unreadable, type WrittenGame } from "./written.ts";

/** The width comes first. What follows the size says who played. */
const HEADER = /^\s*Piskvorky +(\d+)x(\d+)(?:,[^,\r\n]*){0,2}(?=[ \t]*(?:[\r\n]|$))/i;
/** The column and the row, from 1, and perhaps the time taken. */
const MOVE = /\s+(\d+), *(\d+)(?:, *-?\d+)?(?=[ \t]*(?:[\r\n]|$))/y;
/** Starts as a move does, but is not the league, such as `2,Standard1`. */
const STRAY_MOVE = /^[ \t]*-?\d+,(?![a-z][^,\r\n]*$).*/im;

/** Reads a `.psq` file: a header, a move a line, then perhaps the engines' names, an error code and the league. */
export function readPiskvork(text: string, given: Given): WrittenGame {
  const header = HEADER.exec(text);
  if (header === null) {
    throw unreadable(
      "moves",
      'A Piskvork record starts with a line such as "Piskvorky 15x15, 11:11, 0", and has a move on each line ' +
        "after it. Keep its line breaks: with curl, use --data-binary.",
    );
  }
  const size = ownSize({ rows: Number(header[2]), cols: Number(header[1]) }, "record", given);
  const moves: Cell[] = [];
  let end = header[0].length;
  // One more than the board can hold is enough to refuse them.
  while (moves.length <= size.rows * size.cols) {
    MOVE.lastIndex = end;
    const move = MOVE.exec(text);
    if (move === null) {
      refuseStrayMove(text, end);
      break;
    }
    moves.push([Number(move[2]) - 1, Number(move[1]) - 1]);
    end = MOVE.lastIndex;
  }
  const wording = {
    name: (index: number, [row, col]: Cell) => `Move ${index + 1}, ${col + 1},${row + 1}`,
    bounds: `A move is x,y with x from 1 to ${size.cols} and y from 1 to ${size.rows}`,
  };
  const rule = /^[ \t]*\d+,Standard/im.test(text.slice(end)) ? "standard" : "freestyle";
  return { size, moves, wording, lettered: true, k: 5, rule };
}

/** Without this, a damaged line would pass for the trailer, and the moves after it would be lost. */
function refuseStrayMove(text: string, end: number): void {
  const trailer = text.slice(end);
  if (!STRAY_MOVE.test(trailer)) return;
  const damaged = /\S.*/.exec(trailer) as RegExpExecArray;
  const line = lineAt(text, end + damaged.index);
  throw unreadable("moves", `Line ${line} is ${quote(damaged[0])}, where a move is x,y or x,y,time.`, line);
}
