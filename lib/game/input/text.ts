import { PuzzleError } from "../../errors.ts";
import type { Fields } from "../../request/fields.ts";
import { parseJson } from "../../request/json.ts";
import { lineAt } from "../../request/lines.ts";
import { boardTooLarge, DEFAULT_SIZE, DrawnBoard } from "./board.ts";

const LEETCODE_LABEL = /^\s*(?:input\s*:\s*)?(?:moves\s*=\s*)?(?=\[)/i;

/** Reads a move list or a drawn board. `defaults` are the other fields of the request. */
export function readGameText(text: string, defaults: Fields, sideLimit: number): Fields {
  const label = LEETCODE_LABEL.exec(text)?.[0];
  if (label === undefined) return { board: readDrawing(text, defaults, sideLimit) };
  return { moves: parseJson(text, label.length) };
}

interface Line {
  /** Where it starts in the whole text. */
  readonly position: number;
  /** Without its spaces. */
  readonly text: string;
}

function readDrawing(text: string, defaults: Fields, sideLimit: number): DrawnBoard {
  const lines = filledLines(text, sideLimit);
  const barred = lines.filter((line) => line.text.includes("|") && !isRule(line.text));
  const rows = barred.length === 0 ? lines : lines.filter((line) => !isRule(line.text));
  const framed = barred.length > 0 && isFramed(barred, defaults);
  const cellsOf = ({ text: row }: Line): string | string[] => {
    if (!row.includes("|")) return row;
    return (framed ? row.slice(1, -1) : row).split("|");
  };
  return new DrawnBoard(rows.map(cellsOf), (row) => lineAt(text, rows[row].position));
}

function filledLines(text: string, sideLimit: number): Line[] {
  // Room for the largest board with a rule above and below each row, or flat and with bars.
  const mostLines = 2 * sideLimit + 1;
  const longestLine = 2 * sideLimit ** 2 + 1;
  const lines: Line[] = [];
  for (const { 0: found, index: position } of text.matchAll(/\S[^\r\n]*/g)) {
    const line = found.replace(/\s+/g, "");
    if (lines.length === mostLines || line.length > longestLine) throw boardTooLarge(sideLimit);
    lines.push({ position, text: line });
  }
  return lines;
}

/** A rule between barred rows, such as `---+---+---`. In `-|-|-` each dash is a blank cell instead. */
function isRule(text: string): boolean {
  return /^[-_=+|:]+$/.test(text) && /[-_=]{2}|\+/.test(text);
}

/**
 * Whether the outer bars are a frame. A row whose end cells are blank also starts and ends with a bar,
 * so when every row does, the expected width decides.
 */
function isFramed(lines: readonly Line[], { rows = DEFAULT_SIZE.rows, cols, k }: Fields): boolean {
  if (!lines.every(({ text }) => text.length > 1 && text.startsWith("|") && text.endsWith("|"))) return false;
  const unframedWidth = lines[0].text.split("|").length;
  if (lines.length === 1) return unframedWidth !== Number(rows) * Number(cols ?? DEFAULT_SIZE.cols);
  if (cols !== undefined) return unframedWidth !== cols;
  // A drawing that writes its blanks out leaves none unwritten at its edges.
  if (unframedWidth !== lines.length || lines.some(({ text }) => /[-._]/.test(text))) return true;
  if (unframedWidth === DEFAULT_SIZE.cols && (k === undefined || k === 3)) return false;
  throw new PuzzleError(
    "invalid_input",
    `The board is ${lines.length}×${unframedWidth}, or ${lines.length}×${unframedWidth - 2} if its outer bars ` +
      'are a frame. Set "rows" and "cols", or write . for each blank.',
    { field: "board" },
  );
}
