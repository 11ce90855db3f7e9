import type { Cell } from "../cell.ts";
import { cellsFrom } from "./bitmap.ts";
import type { SheetQuestion } from "./question.ts";
import type { Placement, Sheet } from "./sheet.ts";

const MARKS = ".AB*";
const PIECE = 5;
const PIECE_MASK = (1 << PIECE) - 1;
/** The most whole pieces in a word. */
const STRETCH = 6 * PIECE;

/** The marks for each five cells of A and five of B, spelled when first met. */
const pieces = new Array<string | undefined>(1 << (2 * PIECE));

/** X's rows, margins included, with each cell marked by the sheets that cover it. */
export function drawOverlay({ a, b, x, xRows }: SheetQuestion, placement: Placement): string[] {
  const width = xRows[0].length;
  const overlay = new Array<string>(xRows.length);
  for (let row = 0; row < xRows.length; row++) {
    let marks = "";
    for (let col = 0; col < width; col += STRETCH) {
      const ofA = cellsOver(a, placement.a, row - x.top, col - x.left);
      const ofB = cellsOver(b, placement.b, row - x.top, col - x.left);
      for (let shift = 0; shift < STRETCH && col + shift < width; shift += PIECE) {
        marks += pieceFor((ofA >> shift) & PIECE_MASK, (ofB >> shift) & PIECE_MASK);
      }
    }
    overlay[row] = marks.slice(0, width);
  }
  return overlay;
}

/** The 32 cells of a placed sheet that lie over X from `[row, col]` on. */
function cellsOver(sheet: Sheet, position: Cell, row: number, col: number): number {
  const ownRow = row - position[0];
  const ownCol = col - position[1];
  if (ownRow < 0 || ownRow >= sheet.height || ownCol <= -32 || ownCol >= sheet.width) return 0;
  return cellsFrom(sheet, ownRow, ownCol);
}

function pieceFor(ofA: number, ofB: number): string {
  const index = (ofA << PIECE) | ofB;
  pieces[index] ??= spellPiece(ofA, ofB);
  return pieces[index];
}

function spellPiece(ofA: number, ofB: number): string {
  let piece = "";
  for (let cell = 0; cell < PIECE; cell++) piece += MARKS[((ofA >> cell) & 1) + 2 * ((ofB >> cell) & 1)];
  return piece;
}
