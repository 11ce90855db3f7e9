import type { Cell } from "../../cell.ts";
import { PuzzleError } from "../../errors.ts";
import type { MoveWording } from "../legality.ts";
import type { Mark } from "../position.ts";
import type { RuleName } from "../rules/index.ts";
import type { Marks } from "./marks.ts";

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export const DEFAULT_SIZE: Size = { rows: 3, cols: 3 };

/** What a request's other fields say, for the reader of its game. */
export interface Given {
  readonly size?: Size;
  /** The size of a game that states none, where the request does not either. */
  readonly usualSize: Size;
  readonly k?: number;
  readonly rule?: RuleName;
  readonly marks: Marks;
  readonly at?: number;
  readonly skipI?: boolean;
  readonly sideLimit: number;
}

/** What the reader of any form makes of a game: its moves or its cells. They may still be illegal. */
export interface WrittenGame {
  readonly size: Size;
  /** Each is read when it is asked for, so that the first bad one ends the work, whatever its fault. */
  readonly moves?: Iterable<Cell>;
  readonly wording?: MoveWording;
  readonly cells?: Uint8Array;
  readonly lettered?: boolean;
  /** A record's own rule, which the request's fields overrule. */
  readonly k?: number;
  readonly rule?: RuleName;
  /** Who began, where the record's colours show it. */
  readonly first?: Mark;
}

export function unreadable(field: string, message: string, line?: number): PuzzleError {
  return new PuzzleError("invalid_input", message, { field, ...(line && { line }) });
}

export function boardTooLarge(sideLimit: number): PuzzleError {
  const message = `The board is too large: the limit is ${sideLimit} cells a side.`;
  return new PuzzleError("too_large", message, { field: "board" });
}

/** Checks the size that a board or a record has of itself against the limit and the request's fields. */
export function ownSize(own: Size, what: "board" | "record", { size = own, sideLimit }: Given): Size {
  const { rows, cols } = own;
  if (Math.max(rows, cols) > sideLimit) throw boardTooLarge(sideLimit);
  if (rows * cols === 0) throw unreadable("board", `The ${what} has no cells: it is ${rows}×${cols}.`);
  if (size.rows === rows && size.cols === cols) return own;
  const message = `The ${what} is ${rows}×${cols}, but "rows" and "cols" say ${size.rows}×${size.cols}.`;
  throw unreadable(what === "board" ? "board" : "rows", `${message} Leave them out.`);
}
