import type { Cell } from "../cell.ts";
import type { Sheet, SheetSolution, Sheets } from "./sheet.ts";

/** A sheet at one position, drawn on rows of X's shape. */
interface Print {
  readonly position: Cell;
  readonly rows: readonly number[];
}

/**
 * Tries every pair of positions at which no black cell is cut off. O(n² h) for an X of n cells in h rows.
 * The limit on a side keeps each row in one word.
 */
export function solveExhaustive({ a, b, x }: Sheets): SheetSolution {
  const printsOfA = everyPrint(a, x);
  const printsOfB = everyPrint(b, x);
  for (const printOfA of printsOfA) {
    for (const printOfB of printsOfB) {
      if (makeTogether(printOfA, printOfB, x)) return { a: printOfA.position, b: printOfB.position };
    }
  }
  const fits = ({ rows }: Print): boolean => rows.every((cells, row) => (cells & ~x.words[row]) === 0);
  if (a.blackCells + b.blackCells < x.blackCells) return "too_few_cells";
  if (!printsOfA.some(fits)) return "a_does_not_fit";
  return printsOfB.some(fits) ? "cannot_cover" : "b_does_not_fit";
}

function everyPrint(sheet: Sheet, x: Sheet): Print[] {
  const prints: Print[] = [];
  for (let top = 0; top + sheet.height <= x.height; top++) {
    for (let left = 0; left + sheet.width <= x.width; left++) {
      const rows = new Array<number>(x.height).fill(0);
      for (let row = 0; row < sheet.height; row++) rows[top + row] = sheet.words[row] << left;
      prints.push({ position: [top, left], rows });
    }
  }
  return prints;
}

function makeTogether(first: Print, second: Print, x: Sheet): boolean {
  for (let row = 0; row < x.height; row++) {
    if ((first.rows[row] | second.rows[row]) !== x.words[row]) return false;
  }
  return true;
}
