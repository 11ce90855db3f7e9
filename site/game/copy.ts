// What is copied out must paste back as the same game on a fresh page, so it is bare only if that needs no guess.

import { copyOnClick, find } from "../dom.ts";
import { state } from "../store.ts";
import { type Game, GOMOKU, gameOnBoard, hasStones, isClassic, standingOf } from "./game.ts";
import { gameFields } from "./link.ts";
import { isInSideLine, shownGame } from "./play.ts";
import { inLetters } from "./words.ts";

/** Moves that were undone are left out, but a review is of the whole game. */
function gameToCopy(): Game {
  const play = state.game;
  return play.review && !isInSideLine(play) ? play.game : shownGame(play);
}

function isUsual({ rule, first, next }: Game): boolean {
  return rule === "freestyle" && first === "A" && next === undefined;
}

/** Bare moves are read on 3×3 until one is off it. Pairs put that board at the top left, and letters at the bottom. */
function canBeBare(game: Game): boolean {
  const { rows, cols, k, start, moves } = game;
  if (!isUsual(game) || start || moves.length === 0) return false;
  const [row, col] = moves[0];
  const isGomoku = rows === GOMOKU.rows && cols === GOMOKU.cols && k === GOMOKU.k;
  return isClassic(game) || (isGomoku && (col >= 3 || (row >= 3 && row < rows - 3)));
}

function asRequest(game: Game, moves?: unknown): string {
  return JSON.stringify({ ...gameFields(game), board: game.start, moves });
}

function asLetters(game: Game): string {
  const letters = game.moves.map((move) => inLetters(game, move)).join(" ");
  return canBeBare(game) ? letters : asRequest(game, letters || undefined);
}

function asList(game: Game): string {
  return canBeBare(game) ? JSON.stringify(game.moves) : asRequest(game, game.moves);
}

function asBoard(game: Game): string {
  const { board, turn, foul } = standingOf(game);
  // A board does not show that its last move was a foul.
  if (foul && game.moves.length > 0) return asList(game);
  const diagram = gameOnBoard({ ...game, board, next: turn });
  const isBare = isUsual(diagram) && (isClassic(game) || (hasStones(game) && game.k === GOMOKU.k));
  return isBare ? board.join("\n") : asRequest({ ...diagram, start: board });
}

export function offerCopies(): void {
  copyOnClick(find("#copy-letters"), () => asLetters(gameToCopy()));
  copyOnClick(find("#copy-list"), () => asList(gameToCopy()));
  copyOnClick(find("#copy-board"), () => asBoard(shownGame(state.game)));
}
