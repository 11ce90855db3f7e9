import { PuzzleError } from "../../lib/errors.ts";
import { positionAfterMove, positionOfBoard } from "../../lib/game/legality.ts";
import {
  boardWith,
  cellAt,
  type Dimensions,
  drawRows,
  emptyCells,
  O,
  type Position,
  playerOf,
  X,
} from "../../lib/game/position.ts";
import { foulOf } from "../../lib/game/rules/fouls.ts";
import { FREESTYLE, RULE_SETS, type RuleName, recoloured } from "../../lib/game/rules/index.ts";
import type { Foul } from "../../lib/game/rules/renju-fouls.ts";
import { runCells, winningRuns } from "../../lib/game/runs.ts";
import type { Cell } from "../../lib/index.ts";

export type Player = "A" | "B";

/** The library's rules, with the rule set by its name, as requests and links have it. */
export interface NamedRules extends Dimensions {
  readonly rule: RuleName;
}

export interface Game extends NamedRules {
  readonly first: Player;
  /** A board that was pasted or set up. `moves` come after it. */
  readonly start?: readonly string[];
  /** Who moves on that board, whatever its counts say. */
  readonly next?: Player;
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
  /** The foul with which the last move lost. */
  readonly foul?: Foul;
  readonly winner?: Player;
}

const MARKS = { A: X, B: O } as const;

export const CLASSIC: NamedRules = { rows: 3, cols: 3, k: 3, rule: "freestyle" };
export const GOMOKU: NamedRules = { rows: 15, cols: 15, k: 5, rule: "freestyle" };
export const RENJU: NamedRules = { ...GOMOKU, rule: "renju" };

export function newGame({ rows, cols, k, rule }: NamedRules): Game {
  return { rows, cols, k, rule, first: "A", moves: [] };
}

/** Says no more than it must: no `next` that the counts imply, and no empty `start`. */
export function simplest(game: Game): Game {
  const implied = {
    ...game,
    next: undefined,
    start: game.start?.some((row) => /[XO]/.test(row)) ? game.start : undefined,
  };
  const turnOf = (each: Game): number => positionsOf(each)[0].turn;
  try {
    return turnOf(implied) === turnOf(game) ? implied : game;
  } catch (error) {
    if (error instanceof PuzzleError) return game;
    throw error;
  }
}

/** The game that begins on a claim's or an answer's board. */
export function gameOnBoard(position: Omit<Game, "moves"> & { readonly board: readonly string[] }): Game {
  const { first, board, next } = position;
  return inPageColours(simplest({ ...newGame(position), first, start: board, next }));
}

/** Renju's Black is whoever began, and the page's is X, so a game that O began changes colours. */
export function inPageColours(game: Game): Game {
  if (game.rule !== "renju" || game.first === "A") return game;
  const start = game.start?.map((row) => row.replace(/[XO]/g, (mark) => (mark === "X" ? "O" : "X")));
  return { ...game, first: "A", start, next: game.next && other(game.next) };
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
export function positionsOf({ rows, cols, k, rule, first, start = [], next, moves }: Game): Position[] {
  const marks = start.join("").padEnd(rows * cols, ".");
  const cells = Uint8Array.from(marks, (mark) => ".XO".indexOf(mark));
  const board = boardWith({ rows, cols, k, rule: recoloured(RULE_SETS[rule], MARKS[first]) }, cells);
  const positions = [positionOfBoard(board, MARKS[first], next && MARKS[next])];
  for (const [index, [row, col]] of moves.entries()) {
    if (positions[index].over) break;
    positions.push(positionAfterMove(positions[index], row * cols + col));
  }
  return positions;
}

function positionOf(game: Game): Position {
  return positionsOf(game)[game.moves.length];
}

function winningLines(position: Position): Cell[][] {
  return winningRuns(position).map((run) => runCells(run).map((cell) => cellAt(cell, position.cols)));
}

export function standingOf(game: Game): Standing {
  const position = positionOf(game);
  const [board, lines, turn] = [drawRows(position), winningLines(position), playerOf(position.turn)];
  const foul = position.foul as Foul | undefined;
  const winner = lines.length > 0 ? other(turn) : foul && turn;
  return { board, turn, over: position.over, lines, foul, winner };
}

/** The cells that the player to move may not play, and why. */
export function forbiddenCells(game: Game): [Cell, Foul][] {
  const position = positionOf(game);
  return (position.over ? [] : emptyCells(position.cells)).flatMap((cell): [Cell, Foul][] => {
    const foul = foulOf(position, cell, position.turn) as Foul | null;
    return foul ? [[cellAt(cell, game.cols), foul]] : [];
  });
}

/** The length of a line through the last move that is too long to win, if there is one. */
export function overlongLength(game: Game): number | undefined {
  const position = positionOf(game);
  if (winningRuns(position).length > 0) return undefined;
  const last = String(game.moves.at(-1));
  return winningLines({ ...position, rule: FREESTYLE }).find((line) => line.map(String).includes(last))
    ?.length;
}
