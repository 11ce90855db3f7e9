import { DEFAULT_SIZE, type Given, type Size, unreadable, type WrittenGame } from "../written.ts";
import { type Line, type Row, UNSURE, UNUSUAL } from "./lines.ts";

/** One way to read a drawing that makes a board. It `assumes`, in words, what its labels and its cells are. */
export interface Reading extends Size {
  readonly game: WrittenGame;
  readonly drawn: readonly Row[];
  readonly assumes: readonly string[];
  readonly doubt: number;
}

/** The one reading that stands, by the steps in docs/input.md. Where two do, the drawing is refused with both. */
export function settle(readings: readonly Reading[], lines: readonly Line[], { size, k }: Given): Reading {
  const fixed = size ?? (k === undefined ? DEFAULT_SIZE : undefined);
  const fixedSize = fixed && sizeOf(fixed);
  const sized = readings.filter((each) => each.drawn.length === 1 || sizeOf(each) === fixedSize);
  const fewestRows = readings.find((each) => isWholeSquare(each, lines))?.rows ?? 0;
  const left = sized.length > 0 ? sized : readings.filter(({ rows }) => rows >= fewestRows);
  const [best, ...others] = left.toSorted((a, b) => a.doubt - b.doubt);
  const isUnsure = sized.length === 0 && best.doubt >= UNSURE;
  const rival = others.find((other) => {
    if (other.cols === best.cols && `${other.game.cells}` === `${best.game.cells}`) return false;
    if (Math.max(other.rows, other.cols) < (k ?? 0)) return false;
    const isOnlySquare = other.rows === other.cols && best.rows !== best.cols;
    return isUnsure || other.doubt <= best.doubt + (isOnlySquare ? UNUSUAL : 0);
  });
  if ((!rival && !isUnsure) || (size && sized.length === 0)) return best;
  const layout = `its rules or spacers are ${rival && rival.rows < best.rows ? "not " : ""}rows`;
  const why = rival?.assumes.find((each, step) => each !== best.assumes[step]) ?? layout;
  const other = rival ? `${sizeOf(rival)} if ${why}` : "larger if its spaces are blanks";
  const mend = 'Write . for each blank, or set "rows" and "cols".';
  throw unreadable("board", `The board is ${sizeOf(best)}, or ${other}. ${mend}`);
}

function sizeOf({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

/** Whether it is a square beyond doubt, with rules between no rows, between all, or under the first as in Markdown. */
function isWholeSquare({ rows, cols, drawn, doubt }: Reading, lines: readonly Line[]): boolean {
  const place = (row: Row): number => lines.findIndex(({ number }) => number === row.number);
  const gaps = drawn.slice(1).map((row, above) => lines.slice(place(drawn[above]) + 1, place(row)));
  const isRuled = gaps.map((gap) => gap.some(({ layout }) => layout !== "space"));
  return rows === cols && doubt === 0 && (isRuled.every(Boolean) || !isRuled.includes(true, 1));
}
