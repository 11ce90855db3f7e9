// The tree of moves as a list: the game as played, with each side line under the move that it replaces.

import { button, element, fill, find } from "../dom.ts";
import { visit } from "./actions.ts";
import { type Line, sharedLength, spell, startsWith } from "./line.ts";
import type { Scene } from "./scene.ts";
import { cellName, inPageWords, JUDGEMENTS } from "./words.ts";

const list = find("#moves");
let followed: string | undefined;

export function showMoves(scene: Scene): void {
  const { game, sideLines, path, report } = scene;
  fill(list, partsOf(scene, [game.moves, ...sideLines], 0));
  // Only when something new is shown, so that the person can scroll away.
  const shown = `${spell(path)} ${report !== undefined}`;
  if (shown !== followed) follow(list.querySelector("[aria-current]"));
  followed = shown;
}

/** `scrollIntoView` would scroll the page too. */
function follow(current: HTMLElement | null): void {
  const { offsetTop = 0, offsetHeight = 0 } = current ?? {};
  list.scrollTop = offsetTop + offsetHeight / 2 - list.clientHeight / 2;
}

/** The first of `lines` from its move `from` on, with the others where they part from it. */
function partsOf(scene: Scene, [trunk, ...others]: readonly Line[], from: number): HTMLElement[] {
  const forks = others.map((line) => sharedLength(line, trunk));
  const onBoard = startsWith(trunk, scene.path) ? scene.shown - 1 : undefined;
  const parts: HTMLElement[] = [];
  for (let index = from; index <= trunk.length; index++) {
    if (index < trunk.length) parts.push(moveButton(scene, trunk, index, index === onBoard));
    const parting = others.filter((_, other) => forks[other] === index);
    for (const move of new Set(parting.map((line) => String(line[index])))) {
      const branch = parting.filter((line) => String(line[index]) === move);
      const properties = { className: "side-line", role: "group", ariaLabel: "Side line" };
      parts.push(element("div", properties, ...partsOf(scene, branch, index)));
    }
  }
  return parts;
}

function moveButton({ game, report }: Scene, line: Line, index: number, isCurrent: boolean): HTMLElement {
  const { judgement = "fine", reason } = (line === game.moves && report?.review[index]) || {};
  const { sign, words } = JUDGEMENTS[judgement];
  const name = `${index + 1}. ${cellName(game, line[index])}`;
  const path = line.slice(0, index + 1);
  const made = button(line === game.moves ? name : spell(path), () => visit(path), name + sign);
  if (reason) {
    const title = inPageWords(game, reason);
    Object.assign(made, { className: `tag ${judgement}`, ariaLabel: `${name}, ${words}`, title });
  }
  return Object.assign(made, { ariaCurrent: isCurrent ? "step" : null });
}
