import { isMark, type Marks } from "../marks.ts";

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** What stands between its only two bars, or else all of it. */
  readonly inside: string;
  /** What the line is if it is not a row: dashes, bars alone or white space. Any other line has to be a row. */
  readonly layout?: "rule" | "spacer" | "space";
}

export type Row = Line & { readonly cells: readonly string[] };

/** The doubt in a reading. Few people draw in an unusual way, and only the size can confirm an unsure one. */
export const [UNUSUAL, UNSURE] = [1, 2];

export function lineOf(text: string, number: number): Line {
  const line = { number, text, inside: /^\s*\|([^|]*)\|\s*$/.exec(text)?.[1] ?? text };
  if (/[^-_=+|:\s]/.test(text)) return line;
  return { ...line, layout: /[^|\s]/.test(text) ? "rule" : text.includes("|") ? "spacer" : "space" };
}

/** How the blanks of these rows are spelled. All numbers are one spelling, and white space is "". */
export function blanksOf(rows: readonly Row[], marks: Marks): Set<string> {
  const blanks = new Set<string>();
  for (const { cells } of rows) {
    for (const cell of cells) if (!isMark(cell, marks)) blanks.add(/^\d/.test(cell) ? "0" : cell.trim());
  }
  return blanks;
}

export function writesBlanks(rows: readonly Row[], marks: Marks): boolean {
  return [...blanksOf(rows, marks)].some((blank) => blank !== "");
}

export function isSquare(rows: readonly Row[]): boolean {
  return rows.every(({ cells }) => cells.length === rows.length);
}
