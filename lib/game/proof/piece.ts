import * as z from "zod/mini";
import { PuzzleError } from "../../errors.ts";
import { described } from "../../schema.ts";
import { type Board, boardWith, EMPTY, O, type Position, X } from "../position.ts";
import { canMove, foulOf } from "../rules/fouls.ts";
import { recoloured } from "../rules/index.ts";
import { winsThrough } from "../runs.ts";

export const WHOLE_POSITION = "whole";

export const pieceField = described(
  z.optional(z.string()),
  `What gridjudge prove --api sends to get one piece of a long proof: ${WHOLE_POSITION}, or cell numbers between commas.`,
);

/** A piece is about the board as it lies, with X to move. */
export interface PieceQuestion {
  readonly board: Board;
  /** The opponent's moves to try on it, one at a time. With none, it is about the board itself. */
  readonly cells: readonly number[];
}

export function pieceQuestion(position: Position, piece: string): PieceQuestion {
  const { turn } = position;
  const marks = position.cells.map((mark) => (mark === EMPTY ? EMPTY : mark === turn ? X : O));
  const board = boardWith({ ...position, rule: recoloured(position.rule, turn) }, marks);
  const names = piece === WHOLE_POSITION ? [] : piece.split(",", marks.length + 1);
  const goesOn = (name: string): boolean => {
    const cell = Number(name);
    if (!/^\d+$/.test(name) || marks[cell] !== EMPTY || foulOf(board, cell, O) !== null) return false;
    const after = boardWith(board, marks.slice().fill(O, cell, cell + 1));
    return !winsThrough(after, cell) && canMove(after, X);
  };
  if (position.over || names.length > marks.length || !names.every(goesOn)) {
    const message = `"piece" must be "${WHOLE_POSITION}", or the numbers of cells after which the game goes on.`;
    throw new PuzzleError("invalid_input", message, { field: "piece" });
  }
  return { board, cells: names.map(Number) };
}
