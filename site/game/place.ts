// The strip that says where in the tree the board is and who moves there, with the ways on from it.

import { button, fill, find, write } from "../dom.ts";
import { state } from "../store.ts";
import { adjust } from "./actions.ts";
import { other } from "./game.ts";
import {
  awaitsOpponent,
  backToGame,
  canBeReviewed,
  isInSideLine,
  isOpponentsTurn,
  withGame,
} from "./play.ts";
import type { Scene } from "./scene.ts";
import { playerName } from "./words.ts";

export function showPlace(scene: Scene): void {
  const { game, level, turn, kept } = scene;
  const isAside = isInSideLine(scene);
  write("#place-words", isAside ? "A side line" : kept ? "The game as played" : "The game so far");
  const ways = [
    way("Back to the game", () => adjust(backToGame(state.game))),
    way("Make it the game", promote),
  ];
  fill(find("#ways"), isAside ? ways.slice(0, scene.proof ? 1 : 2) : []);

  find("#paused").hidden = !isOpponentsTurn(scene) || awaitsOpponent(scene);
  const [its, yours] = [playerName(game, turn), playerName(game, other(turn))];
  write("#paused-words", `If you move for ${its}, level ${level} takes ${yours}.`);
}

function way(label: string, take: () => void): HTMLElement {
  return button(label, take, label);
}

/** It is another game, so Back returns to this one. */
function promote(): void {
  const next = withGame(state.game, state.game.line);
  adjust({ ...next, review: next.kept && canBeReviewed(next.game) }, "new");
}

find("#invite").addEventListener("click", () => adjust({ invited: true }));
