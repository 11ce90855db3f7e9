import type { Cell } from "../cell.ts";
import { type Dimensions, EMPTY, type Grid, type Mark, X } from "./grid.ts";
import type { RuleSet } from "./rules/rule-set.ts";

export { type Dimensions, EMPTY, type Mark, O, opponent, X } from "./grid.ts";

export interface Rules extends Dimensions {
  readonly rule: RuleSet;
}

/** Marks on a board, which play may or may not be able to reach. */
export interface Board extends Rules, Grid {}

/** A board that legal play reaches, or a diagram with its player to move. Only `legality.ts` makes one. */
export interface Position extends Board {
  /** Whose turn it is, or would be if the game were not over. */
  readonly turn: Mark;
  readonly over: boolean;
  /** The foul with which the last move lost the game, if it did. */
  readonly foul?: string;
  readonly first: Mark;
  /** The cells played, in order, unless the game came as a board alone. */
  readonly moves?: readonly number[];
  /** The board on which they were played, if the game came with one. */
  readonly start?: Position;
  /** Whether the game came in letters or as a record, and so is answered in letters. */
  readonly lettered?: boolean;
  readonly skipI?: boolean;
}

export function boardWith(
  { rows, cols, k, rule }: Rules,
  cells: Uint8Array = new Uint8Array(rows * cols),
): Board {
  return { rows, cols, k, rule, cells };
}

export function playerOf(mark: number): "A" | "B" {
  return mark === X ? "A" : "B";
}

export function cellAt(index: number, cols: number): Cell {
  return [Math.floor(index / cols), index % cols];
}

export function emptyCells(cells: Uint8Array): number[] {
  const empty: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === EMPTY) empty.push(cell);
  return empty;
}

export function drawRows({ rows, cols, cells }: Board): string[] {
  const drawn: string[] = [];
  const codes: number[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) codes[col] = ".XO".charCodeAt(cells[row * cols + col]);
    drawn.push(String.fromCharCode(...codes));
  }
  return drawn;
}

/** The part of every key that spells the rules. */
export function rulesKey({ rows, cols, k, rule }: Rules): string {
  return `${rows}×${cols} k${k} ${rule.id}`;
}

/** A spelling that two boards share only if they are equal. */
export function boardKey(board: Board): string {
  return `${rulesKey(board)} ${drawRows(board).join("/")}`;
}
