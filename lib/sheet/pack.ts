import { PuzzleError, quote } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Bitmap, strideFor } from "./bitmap.ts";

const TRANSPARENT = 0x2e;
/** "#" is odd and "." is even, so a cell's lowest bit is its colour. These bits turn "#" into ".". */
const BLACK_TO_TRANSPARENT = 0x23 ^ TRANSPARENT;

/** Checks a sheet's rows as it packs them, so that each character is read once. */
export function packRows(rows: unknown, field: string): Bitmap {
  if (!Array.isArray(rows) || rows.length === 0) throw notRows(rows, field);
  const height = rows.length;
  const width = typeof rows[0] === "string" ? rows[0].length : 0;
  if (height > LIMITS.sheetSide || width > LIMITS.sheetSide) throw tooLarge(height, width, field);
  if (width === 0) throw badRow(rows, 0, field);
  const stride = strideFor(width);
  const words = new Array<number>(height * stride);
  for (let row = 0, at = 0; row < height; row++) {
    const cells: unknown = rows[row];
    if (typeof cells !== "string" || cells.length !== width) throw badRow(rows, row, field);
    let strayBits = 0;
    for (let start = 0; start < width; start += 32) {
      let word = 0;
      for (let col = Math.min(width, start + 32) - 1; col >= start; col--) {
        const code = cells.charCodeAt(col);
        const black = code & 1;
        word = (word << 1) | black;
        strayBits |= code ^ (-black & BLACK_TO_TRANSPARENT) ^ TRANSPARENT;
      }
      words[at++] = word;
    }
    if (strayBits !== 0) throw badRow(rows, row, field);
  }
  return { height, width, stride, words };
}

function notRows(value: unknown, field: string): PuzzleError {
  const complaint = value === undefined ? "is missing" : `is ${quote(value)}`;
  const message = `"${field}" ${complaint}. Give it as a list of rows, such as ["#.", "##"].`;
  return new PuzzleError("invalid_input", message, { field });
}

function tooLarge(height: number, width: number, field: string): PuzzleError {
  const size = height > LIMITS.sheetSide ? `${height} rows` : `${width} columns`;
  const message = `"${field}" has ${size}; the limit on a sheet's side is ${LIMITS.sheetSide}.`;
  return new PuzzleError("too_large", message, { field });
}

function badRow(rows: readonly unknown[], row: number, field: string): PuzzleError {
  const message = `Row ${row} of "${field}" ${faultOf(rows[row], rows[0])}.`;
  return new PuzzleError("invalid_input", message, { field });
}

function faultOf(cells: unknown, firstRow: unknown): string {
  if (typeof cells !== "string") return `must be a string of "#" and ".", not ${quote(cells)}`;
  if (cells === "") return `is empty. Give it a "#" or "." for each cell`;
  const stray = /[^#.]/u.exec(cells);
  if (stray) return `has ${quote(stray[0])} in column ${stray.index}. A cell is "#" or "."`;
  return `is ${cells.length} wide, but row 0 is ${String(firstRow).length} wide. Make every row as wide as the first`;
}
