import type { Cell } from "../cell.ts";
import { type ErrorCode, PuzzleError } from "../errors.ts";
import {
  type Board,
  boardWith,
  EMPTY,
  emptyCells,
  type Mark,
  O,
  opponent,
  type Position,
  playerOf,
  type Rules,
  X,
} from "./position.ts";
import { Findings } from "./rules/findings.ts";
import { byFoul, canMove, foulOf } from "./rules/fouls.ts";
import { losingRuns, type Run, runCells, winningRuns, winsBeside, winsThrough } from "./runs.ts";

/** How a refusal speaks of moves, in the terms of the form that they came in. */
export interface MoveWording {
  name(index: number, cell: Cell): string;
  /** Which cells there are. */
  readonly bounds: string;
}

/** Plays moves from `start` or the empty board, and refuses the first that is illegal. */
export function positionAfterMoves(
  rules: Rules,
  first: Mark,
  moves: Iterable<Cell>,
  wording?: MoveWording,
  start?: Position,
): Position {
  const { rows, cols } = rules;
  const board = boardWith(rules, start?.cells.slice());
  const blanks = start ? emptyCells(start.cells).length : rows * cols;
  let turn = start?.turn ?? first;
  let won = start?.over === true && winningRuns(start).length > 0;
  let foul = start?.foul;
  const findings = rules.rule.foul && new Findings();
  const played: number[] = [];
  for (const [row, col] of moves) {
    const moveIndex = played.length;
    const illegal = (code: ErrorCode, why: string): PuzzleError => {
      const name = wording?.name(moveIndex, [row, col]) ?? `moves[${moveIndex}], [${row},${col}]`;
      return new PuzzleError(code, `${name}, ${why}.`, { moveIndex, field: "moves" });
    };
    const late = (end: string): PuzzleError =>
      illegal("move_after_end", `comes after ${end}. End the list before it`);
    if (won) throw late(`${playerOf(opponent(turn))} has won`);
    if (foul) throw late(`${playerOf(opponent(turn))} has lost${byFoul(foul)}`);
    if (moveIndex === blanks) throw late("the board is full");
    if (row < 0 || row >= rows || col < 0 || col >= cols) {
      const bounds = wording?.bounds ?? `Rows count from 0 to ${rows - 1}, columns from 0 to ${cols - 1}`;
      throw illegal("off_board", `is off the board. ${bounds}`);
    }
    const cell = row * cols + col;
    if (board.cells[cell] !== EMPTY) {
      throw illegal(
        "cell_taken",
        `is on a cell that ${playerOf(board.cells[cell])} has taken. Play an empty one`,
      );
    }
    findings?.forget();
    foul = foulOf(board, cell, turn, findings) ?? undefined;
    if (foul && !canMove(board, turn))
      throw late(`a draw, since ${playerOf(turn)} has no move that is allowed`);
    board.cells[cell] = turn;
    won = winsThrough(board, cell);
    turn = opponent(turn);
    played.push(cell);
  }
  const position = positionOf(board, first, turn, won, foul, played);
  return start ? { ...position, start } : position;
}

/** The position after the player to move marks an empty cell. */
export function positionAfterMove(position: Position, cell: number): Position {
  const board = { ...position, cells: position.cells.with(cell, position.turn) };
  const turn = opponent(position.turn);
  const foul = foulOf(position, cell, position.turn) ?? undefined;
  const over = foul !== undefined || winsThrough(board, cell) || !canMove(board, turn);
  return { ...board, turn, over, foul, moves: position.moves?.concat(cell) };
}

/** Refuses a board that no game reaches. With `next` it is a diagram, which is refused only if both sides have won. */
export function positionOfBoard(board: Board, first: Mark, next?: Mark): Position {
  const turn = next ?? turnByCounts(board, first);
  const [runs, overlines] = [winningRuns(board), losingRuns(board)];
  if (runs.some(([start]) => board.cells[start] !== board.cells[runs[0][0]]))
    throw illegalBoard("two_winners", "Both players have a winning line, but the first line ends the game.");
  if (!next && runs.length > 0) checkWin(board, runs, turn);
  if (!next && overlines.length > 0) checkFoul(board, [...overlines, ...runs], turn);
  const ending = runs[0] ?? overlines[0];
  if (ending === undefined) return positionOf(board, first, turn, false);
  // Whoever ended the game moved last.
  const after = opponent(board.cells[ending[0]] as Mark);
  return positionOf(board, first, after, runs.length > 0, runs.length > 0 ? undefined : "overline");
}

/** Field by field, since spreading a board would take as long as reading a small game does. */
function positionOf(
  board: Board,
  first: Mark,
  turn: Mark,
  won: boolean,
  foul?: string,
  moves?: number[],
): Position {
  const { rows, cols, k, rule, cells } = board;
  const over = won || foul !== undefined || !canMove(board, turn);
  return { rows, cols, k, rule, cells, turn, over, foul, first, moves };
}

function illegalBoard(code: ErrorCode, message: string): PuzzleError {
  return new PuzzleError(code, message, { field: "board" });
}

function turnByCounts({ cells }: Board, first: Mark): Mark {
  const counts = [0, 0, 0];
  for (const mark of cells) counts[mark]++;
  const lead = counts[first] - counts[opponent(first)];
  if (lead === 0) return first;
  if (lead === 1) return opponent(first);
  const advice = lead === -1 ? ` If ${playerOf(opponent(first))} began, say so with "first".` : "";
  throw illegalBoard(
    "wrong_turn_order",
    `The board has ${counts[X]} X and ${counts[O]} O, but ${playerOf(first)} (${".XO"[first]}) moved first ` +
      `and must have as many marks as the other, or one more.${advice} For a diagram, give "next".`,
  );
}

function checkWin(board: Board, runs: readonly Run[], turn: Mark): void {
  const winner = board.cells[runs[0][0]];
  if (winner === turn) {
    throw illegalBoard(
      "move_after_end",
      `${playerOf(winner)} has won, but ${playerOf(opponent(turn))} moved last. Take back the move after the win.`,
    );
  }
  if (onEveryRun(runs).every((cell) => winsBeside(board, cell))) {
    throw illegalBoard(
      "move_after_end",
      `${playerOf(winner)} had won before the last move, whichever mark that was. Take back the moves after the win.`,
    );
  }
}

/** `runs` starts with an overline that is a foul. The move that made it must have made all the others. */
function checkFoul(board: Board, runs: readonly Run[], turn: Mark): void {
  const loser = board.cells[runs[0][0]];
  if (loser !== turn && onEveryRun(runs).length > 0) return;
  throw illegalBoard(
    "move_after_end",
    `${playerOf(loser)} has an overline, which ends a game of ${board.rule.name}, but play went on. ` +
      "Take back the moves after it.",
  );
}

function onEveryRun(runs: readonly Run[]): number[] {
  return runs.map(runCells).reduce((common, cells) => common.filter((cell) => cells.includes(cell)));
}
