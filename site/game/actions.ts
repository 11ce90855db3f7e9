import type { Cell } from "../../lib/index.ts";
import { change, type Entry, type Notice, state } from "../store.ts";
import type { NamedRules } from "./game.ts";
import { newGame, standingOf } from "./game.ts";
import { awaitsOpponent, begun, branches, type Play, played, stepped } from "./play.ts";

const LEFT_THE_REVIEW: Notice = {
  text: "You are trying another move.",
  offer: { label: "Back to the review", take: () => history.back() },
  isCalm: true,
};

export function adjust(changes: Partial<Play>, entry?: Entry): void {
  change({ game: { ...state.game, ...changes } }, entry);
}

export function playMove(move: Cell): void {
  const play = state.game;
  const { board, over } = standingOf(play.game, play.shown);
  if (over || board[move[0]][move[1]] !== "." || awaitsOpponent(play)) return;
  if (!branches(play, move)) adjust(played(play, move));
  else change({ game: played(play, move), notice: play.review ? LEFT_THE_REVIEW : undefined }, "new");
}

export function undo(entry?: Entry): void {
  adjust(stepped(state.game, -1), entry);
}

export function redo(entry?: Entry): void {
  adjust(stepped(state.game, 1), entry);
}

export function begin(rules: NamedRules): void {
  const { start, moves } = state.game.game;
  change({ game: begun(state.game, newGame(rules)) }, start || moves.length > 0 ? "new" : "same");
}
