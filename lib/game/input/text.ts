import { PuzzleError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import type { Fields } from "../../request/fields.ts";
import { parseJson } from "../../request/json.ts";
import { DEFAULT_SIZE, DrawnBoard } from "./board.ts";

const LEETCODE_LABEL = /^\s*(?:input\s*:\s*)?(?:moves\s*=\s*)?(?=\[)/i;

/** Reads a move list or a drawn board. `defaults` are the other fields of the request. */
export function readGameText(text: string, defaults: Fields): Fields {
  const label = LEETCODE_LABEL.exec(text)?.[0];
  if (label === undefined) return { board: readDrawing(text, defaults) };
  // The label's line breaks stay, so that a message names the right line.
  return { moves: parseJson(label.replace(/\S/g, " ") + text.slice(label.length)) };
}

/** Room for the largest board with a rule above and below each row. */
const MOST_LINES = 2 * LIMITS.boardSide + 1;
/** Room for the largest flat board, with bars. */
const LONGEST_LINE = 4 * LIMITS.boardSide ** 2;

interface Line {
  readonly number: number;
  /** Without its spaces. */
  readonly text: string;
}

function readDrawing(text: string, defaults: Fields): DrawnBoard {
  const lines = filledLines(text);
  const barred = lines.filter((line) => line.text.includes("|") && !isRule(line.text));
  if (barred.length === 0) return drawing(lines, (row) => row);
  const rows = lines.filter((line) => !isRule(line.text));
  const framed = isFramed(barred, defaults);
  return drawing(rows, (row) => (framed && row.includes("|") ? row.slice(1, -1) : row).split("|"));
}

function drawing(lines: readonly Line[], cellsOf: (text: string) => string | string[]): DrawnBoard {
  return new DrawnBoard(
    lines.map((line) => cellsOf(line.text)),
    lines.map((line) => line.number),
  );
}

function filledLines(text: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let counted = 0;
  for (const { 0: found, index } of text.matchAll(/\S[^\r\n]*/g)) {
    for (; counted < index; counted++) {
      if (text[counted] === "\n" || (text[counted] === "\r" && text[counted + 1] !== "\n")) number++;
    }
    const line = found.replace(/\s+/g, "");
    if (lines.length === MOST_LINES || line.length > LONGEST_LINE) {
      throw new PuzzleError(
        "too_large",
        `The board is too large: the limit is ${LIMITS.boardSide} cells a side.`,
        {
          field: "board",
          line: number,
        },
      );
    }
    lines.push({ number, text: line });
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
function isFramed(rows: readonly Line[], { cols, k }: Fields): boolean {
  if (!rows.every(({ text }) => text.length > 1 && text.startsWith("|") && text.endsWith("|"))) return false;
  const isDefaultGame = rows.length === DEFAULT_SIZE.rows && (k === undefined || k === 3);
  return rows[0].text.split("|").length !== (cols ?? (isDefaultGame ? DEFAULT_SIZE.cols : undefined));
}
