import * as z from "zod/mini";
import { PuzzleError } from "../../errors.ts";
import { described } from "../../schema.ts";
import type { PieceQuestion } from "../engine/index.ts";
import { boardWith, EMPTY, O, type Position, X } from "../position.ts";
import { moverAsX } from "../question.ts";
import { canMove, foulOf } from "../rules/fouls.ts";
import { recoloured } from "../rules/index.ts";
import { winsThrough } from "../runs.ts";

const WHOLE = "whole";
const AFTER = "after";
const HOLD = "hold,";

export const pieceField = described(
  z.optional(z.string()),
  `What gridjudge prove --api sends to get one piece of a long proof: ${WHOLE} or ${AFTER}, and then cell numbers between commas. With ${HOLD} before that, a draw is enough.`,
);

/** As in `after,3,4,7` for a sweep, or `whole,3` for the position itself with one move skipped. */
export function pieceName({ cells, skipped = [], isHold }: Omit<PieceQuestion, "board">): string {
  return (isHold ? HOLD : "") + (cells.length > 0 ? [AFTER, ...cells] : [WHOLE, ...skipped]).join();
}

/** A piece is about the board as it lies, with X to move. */
export function pieceQuestion(position: Position, piece: string): PieceQuestion {
  const { turn } = position;
  const marks = moverAsX(position);
  const board = boardWith({ ...position, rule: recoloured(position.rule, turn) }, marks);
  const isHold = piece.startsWith(HOLD);
  const [kind, ...names] = piece.slice(isHold ? HOLD.length : 0).split(",", marks.length + 2);
  const isWhole = kind === WHOLE;
  const isSweep = kind === AFTER && names.length > 0;
  const isRight = (name: string): boolean => {
    const cell = Number(name);
    if (!/^\d+$/.test(name) || marks[cell] !== EMPTY) return false;
    const after = boardWith(board, marks.slice().fill(O, cell, cell + 1));
    return isWhole || (foulOf(board, cell, O) === null && !winsThrough(after, cell) && canMove(after, X));
  };
  if (position.over || !(isWhole || isSweep) || names.length > marks.length || !names.every(isRight)) {
    const message = `"piece" must be "${WHOLE}", or "${AFTER}" and the numbers of cells after which the game goes on.`;
    throw new PuzzleError("invalid_input", message, { field: "piece" });
  }
  const numbers = names.map(Number);
  return isWhole ? { board, isHold, cells: [], skipped: numbers } : { board, isHold, cells: numbers };
}
