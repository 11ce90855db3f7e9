import type { Cell } from "../../lib/index.ts";
import { change, type Entry, state } from "../store.ts";
import { type NamedRules, newGame } from "./game.ts";
import type { Line } from "./line.ts";
import { after, awaitsOpponent, begun, type Play, played, showing, shownStanding, visited } from "./play.ts";

export function adjust(changes: Partial<Play>, entry?: Entry): void {
  change({ game: { ...state.game, ...changes } }, entry);
}

export function playMove(move: Cell): void {
  const play = state.game;
  const { board, over } = shownStanding(play);
  if (over || board[move[0]][move[1]] !== "." || awaitsOpponent(play)) return;
  adjust(played(play, after(play, move)));
}

/** Plays `move` in place of the last one on the board. */
export function replaceLastMove(move: Cell): void {
  const { line, shown } = state.game;
  adjust(played(state.game, [...line.slice(0, shown - 1), move]));
}

/** Shows so many moves of a line, and lets Redo follow the rest. */
export function visit(line: Line, shown = line.length): void {
  adjust(showing(visited(state.game, line), shown));
}

export function begin(rules: NamedRules): void {
  const { start, moves } = state.game.game;
  change({ game: begun(state.game, newGame(rules)) }, start || moves.length > 0 ? "new" : "same");
}
