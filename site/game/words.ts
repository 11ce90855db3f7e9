// The API's A and B never reach the page: its players are X and O, or Black and White.

import * as notation from "../../lib/game/notation.ts";
import type { Cell, MoveValue } from "../../lib/index.ts";
import { type Coordinates, NUMBERED } from "../grid.ts";
import { type Game, GOMOKU, hasStones, isClassic, type NamedRules, other, type Player } from "./game.ts";
import { awaitsOpponent, isOpponentsTurn } from "./play.ts";
import type { Scene } from "./scene.ts";

/** A mistake alone is not proven, and its words say so. */
export const JUDGEMENTS = {
  blunder: { sign: "??", words: "a blunder", advice: "Better was" },
  mistake: { sign: "?", words: "probably a mistake", advice: "More promising was" },
  slow: { sign: "?!", words: "a slow win", advice: "Faster was" },
  fine: { sign: "", words: "fine", advice: "" },
} as const;

const GOMOKU_NAMES = { freestyle: "gomoku", standard: "standard gomoku", renju: "renju" } as const;

export function playerName(game: Game, player: Player): string {
  return (hasStones(game) ? { A: "Black", B: "White" } : { A: "X", B: "O" })[player];
}

export function startersName(game: Game): string {
  return playerName(game, game.first);
}

/** As in "tic-tac-toe", "15×15 gomoku" or "4×5 with exactly 4 in a row". */
export function rulesName(rules: NamedRules): string {
  const { rows, cols, k, rule } = rules;
  if (rule === "freestyle" && isClassic(rules)) return "3×3 tic-tac-toe";
  if (k === GOMOKU.k && hasStones(rules)) return `${rows}×${cols} ${GOMOKU_NAMES[rule]}`;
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

export function percent(estimate: number): number {
  return Math.round(100 * estimate);
}

export function valueWords({ outcome, plies, exact, estimate }: Omit<MoveValue, "move">): string {
  if (outcome === "unknown") return `a guess of ${percent(estimate)}%`;
  return outcome === "draw" ? "draw" : `${outcome} ${exact ? "in" : "within"} ${plies}`;
}

export function headline(scene: Scene): string {
  const { game, turn, over, lines, level } = scene;
  if (over) return lines.length > 0 ? `${playerName(game, other(turn))} has won` : "A draw";
  if (level === 0) return `${playerName(game, turn)} to move`;
  const who = isOpponentsTurn(scene) ? `level ${level}${awaitsOpponent(scene) ? "" : ", paused"}` : "you";
  return `${playerName(game, turn)} (${who}) to move`;
}

/** The last move, and then what was wrong with it, how it ended the game, or what is to come. */
export function detail(scene: Scene): string {
  const { game, path, turn, over, reviewed } = scene;
  const last = path.at(-1);
  const played = last && `${playerName(game, other(turn))} played ${cellName(game, last)}`;
  if (reviewed?.better) {
    const { words, advice } = JUDGEMENTS[reviewed.judgement];
    return `${played}, ${words}. ${advice} ${cellName(game, reviewed.better)}.`;
  }
  const tactic = reviewed?.tactic && !over ? `, a ${reviewed.tactic}` : "";
  return [played && `${played}${tactic}.`, winningLine(scene), prospect(scene)].filter(Boolean).join(" ");
}

function winningLine({ game, lines: [line] }: Scene): string | undefined {
  return line && `The line runs from ${cellName(game, line[0])} to ${cellName(game, line[line.length - 1])}.`;
}

function prospect({ game, turn, analysis }: Scene): string | undefined {
  if (!analysis?.bestMove) return undefined;
  const { outcome, plies, exact, bestMove } = analysis;
  const best = cellName(game, bestMove);
  if (outcome === "unknown") return `Nothing is proven at this effort. Most promising: ${best}.`;
  if (outcome === "draw") return `Perfect play is a draw. Best move: ${best}.`;
  const winner = playerName(game, outcome === "win" ? turn : other(turn));
  const distance = `${exact ? "in" : "within"} ${plies} ${plies === 1 ? "move" : "moves"}`;
  return `${winner} can force a win ${distance}. Best move: ${best}.`;
}
