import type { Cell } from "../../cell.ts";
import { PuzzleError, quote } from "../../errors.ts";
import type { Fields } from "../../request/fields.ts";
import { move } from "../request.ts";

/** Checks each move as it is asked for, so that the first bad one ends the work, whatever its fault. */
export function* readMoves(moves: unknown): Generator<Cell> {
  if (!Array.isArray(moves)) {
    const message = `"moves" must be a list such as [[0,0],[1,1]], not ${quote(moves)}.`;
    throw new PuzzleError("invalid_input", message, { field: "moves" });
  }
  for (const [moveIndex, given] of moves.entries()) {
    const { data } = move.safeParse(given);
    if (data === undefined) {
      throw new PuzzleError(
        "invalid_input",
        `moves[${moveIndex}] is ${describe(given)}. A move is two whole numbers: [row, col] or ` +
          `{"row": r, "col": c}, and row-col in a query or flag.`,
        { moveIndex, field: "moves" },
      );
    }
    yield Array.isArray(data) ? data : [data.row, data.col];
  }
}

function describe(given: unknown): string {
  if (Array.isArray(given)) return given.length <= 3 ? `[${given.map(quote).join(",")}]` : quote(given);
  if (typeof given !== "object" || given === null) return quote(given);
  const stray = Object.keys(given).find((name) => name !== "row" && name !== "col");
  if (stray !== undefined) return `an object with the unknown field ${quote(stray)}`;
  const { row, col } = given as Fields;
  return `an object whose row is ${quote(row)} and col is ${quote(col)}`;
}

/** Reads `0-0,2-0,1-1`. What is not a pair stays text, for `readMoves` to refuse in its turn. */
export function movesFromParameter(text: string): unknown[] {
  if (text.trim() === "") return [];
  return text.split(",").map((part) => /^(\d+)-(\d+)$/.exec(part.trim())?.slice(1).map(Number) ?? part);
}
