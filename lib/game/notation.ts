import type { Cell } from "../cell.ts";

/** What decides how a game's cells are named for its writer. A position is one. */
export interface Notation {
  readonly rows: number;
  /** Whether cells are named as in `h8`: the column's letter, then the row, counted from 1 at the bottom. */
  readonly lettered?: boolean;
  /** Whether those letters go from `h` to `j`, as in Go. */
  readonly skipI?: boolean;
}

function alphabet(skipI?: boolean): string {
  return skipI ? "abcdefghjklmnopqrstuvwxyz" : "abcdefghijklmnopqrstuvwxyz";
}

/** From `a` to `z`, and then `aa`, `ab`, as in a spreadsheet. */
function columnLetters(col: number, letters: string): string {
  const { length } = letters;
  return (col < length ? "" : columnLetters(Math.floor(col / length) - 1, letters)) + letters[col % length];
}

/** `undefined` if a letter is the one that is skipped. */
export function columnOfLetters(name: string, skipI?: boolean): number | undefined {
  const letters = alphabet(skipI);
  let fromOne = 0;
  for (const letter of name.toLowerCase()) {
    if (!letters.includes(letter)) return undefined;
    fromOne = fromOne * letters.length + letters.indexOf(letter) + 1;
  }
  return fromOne - 1;
}

export function columnLabel({ lettered, skipI }: Notation, col: number): string {
  return lettered ? columnLetters(col, alphabet(skipI)) : String(col);
}

export function rowLabel({ rows, lettered }: Notation, row: number): string {
  return String(lettered ? rows - row : row);
}

/** A cell as text output names it: `h8`, or its row and column as in `7 7`. */
export function cellName(notation: Notation, [row, col]: Cell): string {
  return notation.lettered ? columnLabel(notation, col) + rowLabel(notation, row) : `${row} ${col}`;
}
