// The API's A and B never reach the page: its players are X and O, or Black and White.

import * as notation from "../../lib/game/notation.ts";
import type { Foul } from "../../lib/game/rules/renju-fouls.ts";
import type { Cell, MoveValue } from "../../lib/index.ts";
import { type Coordinates, NUMBERED } from "../grid.ts";
import {
  type Game,
  GOMOKU,
  hasStones,
  isClassic,
  type NamedRules,
  other,
  overlongLength,
  type Player,
} from "./game.ts";
import { awaitsOpponent, isOpponentsTurn } from "./play.ts";
import type { Scene } from "./scene.ts";

/** A mistake alone is not proven, and its words say so. */
export const JUDGEMENTS = {
  blunder: { sign: "??", words: "a blunder" },
  mistake: { sign: "?", words: "probably a mistake" },
  slow: { sign: "?!", words: "a slow win" },
  fine: { sign: "", words: "fine" },
} as const;

const GOMOKU_NAMES = { freestyle: "gomoku", standard: "standard gomoku", renju: "renju" } as const;

export const FOULS: Readonly<Record<Foul, string>> = {
  overline: "an overline, six or more in a row",
  double_four: "a double four, two fours at once",
  double_three: "a double three, two open threes at once",
};

export function playerName(game: Game, player: Player): string {
  return (hasStones(game) ? { A: "Black", B: "White" } : { A: "X", B: "O" })[player];
}

/** What settles whose turn it is, as in "X first" or "White to move". */
export function turnName(game: Game): string {
  return game.next ? `${playerName(game, game.next)} to move` : `${playerName(game, game.first)} first`;
}

/** As in "3×3 tic-tac-toe", "15×15 gomoku" or "4×5 with exactly 4 in a row". */
export function rulesName(rules: NamedRules): string {
  const { rows, cols, k, rule } = rules;
  if (rule === "freestyle" && isClassic(rules)) return "3×3 tic-tac-toe";
  if (rule === "renju" || (k === GOMOKU.k && hasStones(rules)))
    return `${rows}×${cols} ${GOMOKU_NAMES[rule]}`;
  return `${rows}×${cols} with ${rule === "standard" ? "exactly " : ""}${k} in a row`;
}

export function inLetters({ rows }: Game, cell: Cell): string {
  return notation.cellName({ rows, lettered: true }, cell);
}

export function cellName(game: Game, cell: Cell): string {
  return hasStones(game) ? inLetters(game, cell) : `[${cell}]`;
}

export function coordinatesOf(game: Game): Coordinates {
  if (!hasStones(game)) return NUMBERED;
  const lettered = { rows: game.rows, lettered: true };
  return {
    row: (row) => notation.rowLabel(lettered, row),
    col: (col) => notation.columnLabel(lettered, col),
    place: (cell) => inLetters(game, cell),
  };
}

export function movesCount(count: number): string {
  return `${count} ${count === 1 ? "move" : "moves"}`;
}

export function percent(estimate: number): number {
  return Math.round(100 * estimate);
}

export function valueWords({ outcome, plies, exact, estimate }: Omit<MoveValue, "move">): string {
  if (outcome === "unknown") return `a guess of ${percent(estimate)}%`;
  return outcome === "draw" ? "draw" : `${outcome} ${exact ? "in" : "within"} ${plies}`;
}

export function headline(scene: Scene): string {
  const { game, turn, over, winner, level, proof } = scene;
  if (scene.brush) return "Set up a position";
  if (over) return winner ? `${playerName(game, winner)} has won` : "A draw";
  if (level === 0 && !proof) return `${playerName(game, turn)} to move`;
  const opponent = proof ? "the proof" : `level ${level}${awaitsOpponent(scene) ? "" : ", paused"}`;
  const who = isOpponentsTurn(scene) ? opponent : "you";
  return `${playerName(game, turn)} (${who}) to move`;
}

/** The last move, and then what was wrong with it, how it ended the game, or what is to come. */
export function detail(scene: Scene): string {
  const { game, path, turn, over, reviewed } = scene;
  const last = path.at(-1);
  const played = last && `${playerName(game, other(turn))} played ${cellName(game, last)}`;
  if (scene.brush) return "Click to place or remove. The counts need not fit a game.";
  if (scene.foul) {
    const black = playerName(game, game.first);
    return `${played ?? `${black} has fouled`}: ${FOULS[scene.foul]}. In renju that is a foul for ${black}, and loses.`;
  }
  if (reviewed?.reason)
    return `${played}, ${JUDGEMENTS[reviewed.judgement].words}. ${inPageWords(game, reviewed.reason)}`;
  const tactic = reviewed?.tactic && !over ? `, a ${reviewed.tactic}` : "";
  return [played && `${played}${tactic}.`, winningLine(scene), tooLong(scene), prospect(scene)]
    .filter(Boolean)
    .join(" ");
}

/** A reason names players as A and B, and cells as `row col`. */
export function inPageWords(game: Game, reason: string): string {
  return reason
    .replace(/\b[AB]\b/g, (player) => playerName(game, player as Player))
    .replace(/\b(\d+) (\d+)\b/g, (_, row, col) => cellName(game, [Number(row), Number(col)]));
}

function winningLine({ game, lines: [line] }: Scene): string | undefined {
  return line && `The line runs from ${cellName(game, line[0])} to ${cellName(game, line[line.length - 1])}.`;
}

function tooLong({ game, path }: Scene): string | undefined {
  const length = overlongLength({ ...game, moves: path });
  return length ? `${length} in a row does not win: the standard rule takes exactly ${game.k}.` : undefined;
}

function prospect({ game, turn, analysis }: Scene): string | undefined {
  if (!analysis?.bestMove) return undefined;
  const { outcome, plies, exact, bestMove } = analysis;
  const best = cellName(game, bestMove);
  if (outcome === "unknown") return `Nothing is proven at this effort. Most promising: ${best}.`;
  if (outcome === "draw") return `Perfect play is a draw. Best move: ${best}.`;
  const winner = playerName(game, outcome === "win" ? turn : other(turn));
  const distance = `${exact ? "in" : "within"} ${movesCount(plies ?? 0)}`;
  return `${winner} can force a win ${distance}. Best move: ${best}.`;
}
