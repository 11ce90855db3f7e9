// The strip that says where in the tree the board is and who moves there, with the ways on from it.

import { button, fill, find, write } from "../dom.ts";
import { state } from "../store.ts";
import { adjust } from "./actions.ts";
import { startDiagram } from "./diagram.ts";
import { awaitsOpponent, backToGame, isInSideLine, isOpponentsTurn, withGame } from "./play.ts";
import type { Scene } from "./scene.ts";
import { playerName } from "./words.ts";

export function showPlace(scene: Scene): void {
  const { game, turn, kept } = scene;
  write("#place-words", isInSideLine(scene) ? "Side line" : kept ? "The game as played" : "The game so far");
  fill(find("#ways"), waysOf(scene));

  find("#paused").hidden = !isOpponentsTurn(scene) || awaitsOpponent(scene);
  write("#paused-words", `Play ${playerName(game, turn)} to change sides, or`);
}

function waysOf(scene: Scene): HTMLElement[] {
  const way = (label: string, take: () => void): HTMLElement => button(label, take, label);
  if (scene.brush) return [];
  if (!isInSideLine(scene)) return [way("Set up a position", startDiagram)];
  const back = way("Back to the game", () => adjust(backToGame(state.game)));
  back.className = "primary";
  // That is another game, so Back returns to this one.
  const promote = way("Make it the game", () => adjust(withGame(state.game, state.game.line), "new"));
  return scene.proof ? [back] : [back, promote];
}

find("#invite").addEventListener("click", () => adjust({ invited: true }));
