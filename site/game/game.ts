import { positionAfterMove, positionOfBoard } from "../../lib/game/legality.ts";
import {
  boardWith,
  cellAt,
  type Dimensions,
  drawRows,
  O,
  type Position,
  playerOf,
  X,
} from "../../lib/game/position.ts";
import { RULE_SETS, type RuleName, recoloured } from "../../lib/game/rules/index.ts";
import { runCells, winningRuns } from "../../lib/game/runs.ts";
import type { Cell } from "../../lib/index.ts";

export type Player = "A" | "B";

/** The library's rules, with the rule set by its name, as requests and links have it. */
export interface NamedRules extends Dimensions {
  readonly rule: RuleName;
}

export interface Game extends NamedRules {
  readonly first: Player;
  /** A pasted board, whose order of play is not known. `moves` come after it. */
  readonly start?: readonly string[];
  readonly moves: readonly Cell[];
}

/** A game after some of its moves. */
export interface Standing {
  readonly board: readonly string[];
  /** Whose turn it is, or would be if the game were not over. */
  readonly turn: Player;
  readonly over: boolean;
  /** The winning lines, which are those of the player who moved last. */
  readonly lines: readonly (readonly Cell[])[];
}

export const CLASSIC: NamedRules = { rows: 3, cols: 3, k: 3, rule: "freestyle" };
export const GOMOKU: NamedRules = { rows: 15, cols: 15, k: 5, rule: "freestyle" };

export function newGame({ rows, cols, k, rule }: NamedRules): Game {
  return { rows, cols, k, rule, first: "A", moves: [] };
}

export function isClassic({ rows, cols, k }: NamedRules): boolean {
  return rows === 3 && cols === 3 && k === 3;
}

/** Whether the game is played with stones on lines, and not with marks in squares. */
export function hasStones({ rows, cols, k }: NamedRules): boolean {
  return k >= 5 && Math.min(rows, cols) >= 7;
}

export function other(player: Player): Player {
  return player === "A" ? "B" : "A";
}

/** Who makes the move that comes `index` moves after one of `player`'s. */
export function moverAfter(player: Player, index: number): Player {
  return index % 2 === 0 ? player : other(player);
}

/**
 * The position before each move and after the last, as far as the game lasts. The library's own rules judge
 * them, so the page knows that a game is over even when the API cannot be reached.
 * @throws {PuzzleError} if play cannot reach the game's `start`.
 */
export function positionsOf({ rows, cols, k, rule, first, start = [], moves }: Game): Position[] {
  const marks = start.join("").padEnd(rows * cols, ".");
  const cells = Uint8Array.from(marks, (mark) => ".XO".indexOf(mark));
  const firstMark = first === "A" ? X : O;
  const board = boardWith({ rows, cols, k, rule: recoloured(RULE_SETS[rule], firstMark) }, cells);
  const positions = [positionOfBoard(board, firstMark)];
  for (const [index, [row, col]] of moves.entries()) {
    if (positions[index].over) break;
    positions.push(positionAfterMove(positions[index], row * cols + col));
  }
  return positions;
}

export function standingOf(game: Game): Standing {
  const position = positionsOf(game)[game.moves.length];
  const lines = winningRuns(position).map((run) => runCells(run).map((cell) => cellAt(cell, game.cols)));
  return { board: drawRows(position), turn: playerOf(position.turn), over: position.over, lines };
}
