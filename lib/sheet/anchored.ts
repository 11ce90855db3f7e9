import type { Cell } from "../cell.ts";
import { type Bitmap, boundingBox, firstBlackCol } from "./bitmap.ts";
import { filter } from "./filter.ts";
import type { Sheet, SheetSolution, Sheets } from "./sheet.ts";

/**
 * X's first black cell has nothing black before it, so whichever sheet covers it does so with its own first
 * cell. That fixes one sheet, and only the other is searched for.
 */
export function solveAnchored({ a, b, x }: Sheets): SheetSolution {
  if (a.blackCells + b.blackCells < x.blackCells) return "too_few_cells";

  const leftByA = uncoveredByAnchoring(a, x);
  const positionOfB = leftByA && place(b, x, leftByA);
  if (positionOfB) return { a: [0, anchorCol(a, x)], b: positionOfB };

  const leftByB = uncoveredByAnchoring(b, x);
  const positionOfA = leftByB && place(a, x, leftByB);
  if (positionOfA) return { a: positionOfA, b: [0, anchorCol(b, x)] };

  if (!leftByA && !place(a, x, undefined)) return "a_does_not_fit";
  if (!leftByB && !place(b, x, undefined)) return "b_does_not_fit";
  return "cannot_cover";
}

function anchorCol(sheet: Sheet, x: Sheet): number {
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

function place(sheet: Sheet, x: Sheet, uncovered: Bitmap | undefined): Cell | undefined {
  const box = uncovered && boundingBox(uncovered);
  const candidates = {
    top: box ? Math.max(0, box.bottom - sheet.height + 1) : 0,
    left: box ? Math.max(0, box.right - sheet.width + 1) : 0,
    bottom: Math.min(x.height - sheet.height, box ? box.top : x.height),
    right: Math.min(x.width - sheet.width, box ? box.left : x.width),
  };
  const found = filter({ sheet, x, uncovered: box && uncovered, candidates }, Number.POSITIVE_INFINITY);
  return found === "gave_up" ? undefined : found;
}
