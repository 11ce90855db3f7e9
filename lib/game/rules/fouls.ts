import { type Board, EMPTY, emptyCells, type Mark } from "../position.ts";
import { winsThrough } from "../runs.ts";
import { Findings } from "./findings.ts";

/** Why `mark` may not be played on the empty `cell`, or `null`. A move that wins is never a foul. */
export function foulOf(board: Board, cell: number, mark: Mark, findings?: Findings): string | null {
  const { rule, cells } = board;
  if (rule.foul === undefined || rule.assumes.unrestricted.includes(mark)) return null;
  cells[cell] = mark;
  const wins = winsThrough(board, cell);
  cells[cell] = EMPTY;
  return wins ? null : rule.foul(board, cell, mark, findings);
}

/** The cells that `mark` may play, in reading order. */
export function legalCells(board: Board, mark: Mark): number[] {
  const empty = emptyCells(board.cells);
  const findings = new Findings();
  return board.rule.foul ? empty.filter((cell) => foulOf(board, cell, mark, findings) === null) : empty;
}

/** If the player to move has no legal cell, the game is drawn. */
export function canMove(board: Board, mark: Mark): boolean {
  if (board.rule.foul === undefined) return board.cells.includes(EMPTY);
  const findings = new Findings();
  return board.cells.some((held, cell) => held === EMPTY && foulOf(board, cell, mark, findings) === null);
}

/** What follows "has won" or "has lost", as in " by a foul, a double three". Without a foul it is nothing. */
export function byFoul(foul?: string | null): string {
  return foul ? ` by a foul, ${foul === "overline" ? "an" : "a"} ${foul.replace("_", " ")}` : "";
}
