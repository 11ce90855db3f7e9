import { type Bitmap, firstBlackCol } from "./bitmap.ts";
import { type Finder, searchFor } from "./search/search.ts";
import type { Sheet, SheetSolution, Sheets } from "./sheet.ts";

/**
 * X's first black cell has nothing black before it, so whichever sheet covers it does so with its own first
 * cell. That fixes one sheet, and only the other is searched for. There are at most two searches, since
 * a sheet that can be anchored is known to fit.
 */
export function solveAnchored({ a, b, x }: Sheets, find: Finder): SheetSolution {
  if (a.blackCells + b.blackCells < x.blackCells) return "too_few_cells";

  const leftByA = uncoveredByAnchoring(a, x);
  const positionOfB = leftByA && find(searchFor(b, x, leftByA));
  if (positionOfB) return { a: [0, anchorCol(a, x)], b: positionOfB };

  const leftByB = uncoveredByAnchoring(b, x);
  const positionOfA = leftByB && find(searchFor(a, x, leftByB));
  if (positionOfA) return { a: positionOfA, b: [0, anchorCol(b, x)] };

  if (!leftByA && (coversAlone(b, leftByB, x) || !find(searchFor(a, x)))) return "a_does_not_fit";
  if (!leftByB && (coversAlone(a, leftByA, x) || !find(searchFor(b, x)))) return "b_does_not_fit";
  return "cannot_cover";
}

/** Then the other sheet only had to fit, and the search for it need not be repeated. */
function coversAlone(sheet: Sheet, leftBySheet: Bitmap | undefined, x: Sheet): boolean {
  return leftBySheet !== undefined && sheet.blackCells === x.blackCells;
}

/** The column at which a sheet in the top row puts its first black cell on that of X. */
export function anchorCol(sheet: Sheet, x: Sheet): number {
  return firstBlackCol(x) - firstBlackCol(sheet);
}

/** The black cells of X that the anchored sheet leaves, or nothing if it does not fit there. */
function uncoveredByAnchoring(sheet: Sheet, x: Sheet): Bitmap | undefined {
  const left = anchorCol(sheet, x);
  if (left < 0 || left + sheet.width > x.width || sheet.height > x.height) return undefined;
  const { height, width, stride } = x;
  const words = x.words.slice();
  const shift = left & 31;
  for (let row = 0; row < sheet.height; row++) {
    let carried = 0;
    for (let word = 0, at = row * stride + (left >> 5); word < sheet.stride || carried !== 0; word++, at++) {
      const cells = word < sheet.stride ? sheet.words[row * sheet.stride + word] : 0;
      const landed = (cells << shift) | carried;
      if ((landed & ~words[at]) !== 0) return undefined;
      words[at] ^= landed;
      carried = (cells >>> 1) >>> (31 - shift);
    }
  }
  return { height, width, stride, words };
}
