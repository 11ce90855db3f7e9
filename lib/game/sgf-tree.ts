import type { Cell } from "../cell.ts";
import { cellAt, EMPTY, type Position } from "./position.ts";

/** A move, or a pass, and the variations that follow it. The first of them is the main line. */
export interface SgfNode {
  /** Whether it is by the player who began, who is Black. */
  readonly isBlack: boolean;
  readonly move: Cell | null;
  readonly comment?: string;
  readonly next: readonly SgfNode[];
}

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** An SGF record that starts from the marks in `setUp`, which has a position's cells. */
export function sgfText(
  position: Position,
  setUp: Uint8Array,
  comment: string,
  next: readonly SgfNode[],
): string {
  const { rows, cols, k, rule, first } = position;
  const stones = (name: string, isBlack: boolean): string => {
    const cells = [...setUp.keys()].filter(
      (cell) => setUp[cell] !== EMPTY && (setUp[cell] === first) === isBlack,
    );
    return cells.length === 0 ? "" : name + cells.map((cell) => point(cellAt(cell, cols))).join("");
  };
  const size = rows === cols ? rows : `${cols}:${rows}`;
  const league = rule.name[0].toUpperCase() + rule.name.slice(1);
  // SGF has no property for the length of a row.
  const about = k === 5 ? comment : `${k} in a row wins. ${comment}`;
  return `(;FF[4]GM[4]CA[UTF-8]SZ[${size}]RU[${league}]${stones("AB", true)}${stones("AW", false)}${commentOf(about)}${treeOf(next)})\n`;
}

function treeOf(nodes: readonly SgfNode[]): string {
  const lines = nodes.map(
    ({ isBlack, move, comment, next }) =>
      `;${isBlack ? "B" : "W"}${move ? point(move) : "[]"}${commentOf(comment)}${treeOf(next)}`,
  );
  return lines.length === 1 ? lines[0] : lines.map((line) => `\n(${line})`).join("");
}

function point([row, col]: Cell): string {
  return `[${LETTERS[col]}${LETTERS[row]}]`;
}

function commentOf(text?: string): string {
  return text ? `C[${text.replace(/[\\\]]/g, "\\$&")}]` : "";
}
