import { PuzzleError } from "../../../errors.ts";
import { LIMITS } from "../../../limits.ts";
import { readGrid } from "../board.ts";
import { boardTooLarge, type Given, ownSize, type WrittenGame } from "../written.ts";
import { cutsOf } from "./cuts.ts";
import { bodiesOf } from "./labels.ts";
import { blanksOf, type Line, lineOf, type Row, UNUSUAL, writesBlanks } from "./lines.ts";
import { rowsOf } from "./rows.ts";
import { type Reading, settle } from "./settle.ts";

/** Reads a drawing in every way that its labels, its cells and its lines can be taken. Only `settle` chooses. */
export function readDrawing(text: string, given: Given): WrittenGame {
  const { marks } = given;
  const lines = linesOf(text, given);
  const listed = rowsBetweenCommas(lines, given);
  if (listed) return gameOf(listed, given);
  const readings: Reading[] = [];
  let fault: PuzzleError | undefined;
  for (const body of bodiesOf(lines, marks)) {
    const mayBeLabelled = !body.width && readings.length > 0;
    const labels = body.width ? "it has labels" : "it has no labels";
    for (const { rows, doubt, cut } of cutsOf(body, marks).flatMap((cut) => rowsOf(body, cut, marks))) {
      try {
        const game = gameOf(rows, rows.length === 1 ? given : { ...given, size: undefined }, body.width);
        const [isMixed, { cols }] = [blanksOf(rows, marks).size > 1, game.size];
        // A line of numbers is no row of blanks beside other blanks, and seldom over a square.
        if (mayBeLabelled && isMixed) continue;
        const oddities = [isMixed, cols === 1, mayBeLabelled && rows.length === cols + 1].filter(Boolean);
        const inAll = doubt + cut.doubt(rows) + UNUSUAL * oddities.length;
        readings.push({ ...game.size, game, drawn: rows, assumes: [labels, cut.assumes], doubt: inAll });
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        // The reading that gets furthest is likely to be the one that was meant.
        if (!fault || (error.line ?? 0) > (fault.line ?? 0)) fault = error;
      }
    }
  }
  if (readings.length === 0) throw fault;
  const { size, cells } = settle(readings, lines, given).game;
  return { size: ownSize(size, "board", given), cells };
}

function linesOf(drawing: string, { sideLimit }: Given): Line[] {
  const shrunk = (run: string): string => (run.length < 20_000 ? run : /[\r\n]/.test(run) ? "\n" : " ");
  const text = drawing.length > LIMITS.looseText ? drawing.replace(/\s{12,}/g, shrunk) : drawing;
  if (text.length > LIMITS.looseText) throw boardTooLarge(sideLimit);
  // Excel may name its separator on a line of its own.
  const all = text.replace(/^sep=.$/m, "").split(/\r\n?|\n/);
  // Room for the largest board with a rule and two spacers to each row, and labels around it.
  const most = 4 * sideLimit + 9;
  const kept = [...all.keys()].filter((index) => (all.length > most ? all[index].trim() : all[index]));
  if (kept.length > most) throw boardTooLarge(sideLimit);
  return kept.map((index) => lineOf(all[index], index + 1));
}

function gameOf(rows: readonly Row[], given: Given, labels?: number): WrittenGame {
  const lines = rows.map(({ number }) => number);
  return readGrid({ rows: rows.map(({ cells }) => cells), flat: rows.length === 1, lines, labels }, given);
}

/** One line such as `XO.,.X.,...`. Spaces are blanks, unless they only follow the commas or blanks are written. */
function rowsBetweenCommas(lines: readonly Line[], given: Given): Row[] | undefined {
  const { marks, size = given.usualSize } = given;
  const [line, second] = lines.filter(({ layout }) => layout !== "space");
  const parts = line && !second ? line.text.split(/[,;]/) : [];
  const isCell = (part: string): boolean => marks.has(part.trim()) || /^\s*(?:\d+|".?")\s*$/.test(part);
  const isFlat = parts.length === size.rows * size.cols && parts.every(isCell);
  if (parts.length < 2 || isFlat || parts.every(({ length }) => length < 2)) return undefined;
  const cut = (rows: string[]): Row[] => rows.map((row) => ({ ...line, cells: [...row] }));
  const cuts = [parts, line.text.split(/[,;] ?/)].map(cut);
  const even = cuts.find((rows) => rows.every(({ cells }) => cells.length === rows[0].cells.length));
  return even ?? (writesBlanks(cuts[0], marks) ? cut(parts.map((row) => row.replace(/\s/g, ""))) : cuts[0]);
}
