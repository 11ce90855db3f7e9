import { type ErrorCode, PuzzleError, quote, shorten } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { SHEET_NAMES, type SheetName } from "./sheet.ts";

export type SheetRows = Readonly<Record<SheetName, readonly string[]>>;

const isSpace = (code: number): boolean => code === 0x0a || code === 0x20 || code === 0x0d || code === 0x09;
const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const isCell = (code: number): boolean => code === 0x23 || code === 0x2e;

/** Reads the contest's input: for A, B and X in turn, `H W` and then H rows of W cells. */
export function readSheetText(text: string): SheetRows {
  const reader = new Reader(text);
  const sheets = { a: reader.sheet("a"), b: reader.sheet("b"), x: reader.sheet("x") };
  reader.end();
  return sheets;
}

export function writeSheetText(sheets: SheetRows): string {
  return SHEET_NAMES.map((name) => sheets[name])
    .map((rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`)
    .join("");
}

/** The line on which a sheet starts, in text that has been read without fault. */
export function lineOfSheet(text: string, name: SheetName): number {
  const sides = [...text.matchAll(/\d+/g)];
  return lineAt(text, sides[2 * SHEET_NAMES.indexOf(name)].index);
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) {
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) line++;
  }
  return line;
}

/** Text on one line, where a side touches a cell, has lost its line breaks. Only there may rows touch. */
function lostItsLineBreaks(text: string): boolean {
  return !/[\r\n]/.test(text.trim()) && /\d[#.]|[#.]\d/.test(text);
}

class Reader {
  private readonly text: string;
  private at = 0;
  private field: SheetName = "a";
  private rowsMayTouch = false;

  constructor(text: string) {
    this.text = text;
  }

  sheet(field: SheetName): string[] {
    this.field = field;
    const height = this.side("height");
    const width = this.side("width");
    const rows: string[] = [];
    while (rows.length < height) {
      const start = this.skipSpaces();
      const end = this.endOfCells(start);
      const length = end - start;
      if (length !== width && !this.areTouchingRows(length, width, height - rows.length)) {
        throw this.badRow(end, rows.length, height, width);
      }
      for (; this.at < end; this.at += width) rows.push(this.text.slice(this.at, this.at + width));
    }
    return rows;
  }

  end(): void {
    if (this.skipSpaces() === this.text.length) return;
    throw this.refusal(`${this.found()} follows the last row of X. Remove it, or mend X's height.`);
  }

  private side(name: string): number {
    const { text } = this;
    const start = this.skipSpaces();
    let end = start;
    let side = 0;
    while (end < text.length && isDigit(text.charCodeAt(end)))
      side = side * 10 + text.charCodeAt(end++) - 0x30;
    if (side === 0) {
      const advice = `Each of A, B and X is "H W", both from 1, and then exactly H rows.`;
      throw this.refusal(`Expected the ${name} of ${this.label()}, but found ${this.found()}. ${advice}`);
    }
    if (side > LIMITS.sheetSide) {
      const fault = `The ${name} of ${this.label()} is ${shorten(text.slice(start, end))}`;
      throw this.refusal(`${fault}; the limit on a sheet's side is ${LIMITS.sheetSide}.`, "too_large");
    }
    this.at = end;
    return side;
  }

  private skipSpaces(): number {
    const { text } = this;
    let { at } = this;
    while (at < text.length && isSpace(text.charCodeAt(at))) at++;
    this.at = at;
    return at;
  }

  private endOfCells(start: number): number {
    const { text } = this;
    let end = start;
    while (end < text.length && isCell(text.charCodeAt(end))) end++;
    return end;
  }

  private areTouchingRows(length: number, width: number, rowsLeft: number): boolean {
    if (length === 0 || length % width !== 0 || length > width * rowsLeft) return false;
    this.rowsMayTouch ||= lostItsLineBreaks(this.text);
    return this.rowsMayTouch;
  }

  private badRow(end: number, rowsRead: number, height: number, width: number): PuzzleError {
    const [next] = this.text.slice(end, end + 2);
    const sheet = `${this.label()} is declared as ${height} by ${width}`;
    if (next !== undefined && !/[ \t\r\n\d]/.test(next)) {
      return this.refusal(`${quote(next)} is not a cell of ${this.label()}. A cell is "#" or ".".`);
    }
    if (end === this.at) {
      return this.refusal(`${sheet}, but has ${rowsRead} of its rows before ${this.found()}. Add the rest.`);
    }
    const cells = this.text.slice(this.at, end);
    return this.refusal(`${sheet}, but ${quote(cells)} is ${cells.length} wide. Mend the row or the size.`);
  }

  private label(): string {
    return this.field.toUpperCase();
  }

  private found(): string {
    if (this.at === this.text.length) return "the end of the text";
    return quote(this.text.slice(this.at, this.at + 80).split(/[\r\n]/)[0]);
  }

  private refusal(message: string, code: ErrorCode = "invalid_input"): PuzzleError {
    const line = lineAt(this.text, Math.min(this.at, this.text.trimEnd().length));
    return new PuzzleError(code, `Line ${line}: ${message}`, { field: this.field, line });
  }
}
