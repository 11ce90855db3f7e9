// What a review holds against the last move on the board: the better move, and the play that follows either.

import type { ReviewedMove } from "../../lib/index.ts";
import { button, element, fill, find } from "../dom.ts";
import { replaceLastMove, visit } from "./actions.ts";
import { type Line, spell } from "./line.ts";
import { valueText } from "./looks.ts";
import type { Scene } from "./scene.ts";
import { cellName, valueWords } from "./words.ts";

export function showReasons(scene: Scene): void {
  const { reviewed } = scene;
  fill(find("#reasons"), reviewed ? [...advice(scene, reviewed), ...punishment(scene, reviewed)] : []);
}

function advice(scene: Scene, { better, betterValue, betterLine }: ReviewedMove): HTMLElement[] {
  if (better === null || betterValue === null) return [];
  const { game, path } = scene;
  const isGuess = betterValue.outcome === "unknown";
  const name = cellName(game, better);
  const parts = [
    element("b", {}, isGuess ? "Looks better" : "Better"),
    button(`${path.length} ${name}`, () => replaceLastMove(better), `Try ${name}`),
    element("span", { className: `tag ${betterValue.outcome}` }, valueText(betterValue)),
    element("span", { className: "note" }, isGuess ? "a guess" : `proven ${valueWords(betterValue)}`),
  ];
  return [
    element("p", { id: "advice" }, ...parts),
    ...(betterLine.length > 1 ? [lineOf(scene, "The win", path.slice(0, -1), betterLine)] : []),
  ];
}

function punishment(scene: Scene, { line }: ReviewedMove): HTMLElement[] {
  return line.length > 0 ? [lineOf(scene, "Punished by", scene.path, line)] : [];
}

/** Each move is a button that shows the line up to it. */
function lineOf({ game }: Scene, title: string, before: Line, moves: Line): HTMLElement {
  const line = [...before, ...moves];
  const buttons = moves.map((move, index) => {
    const shown = before.length + index + 1;
    return button(spell(line.slice(0, shown)), () => visit(line, shown), cellName(game, move));
  });
  return element(
    "p",
    { className: "moves", role: "group", ariaLabel: title },
    element("b", {}, title),
    ...buttons,
  );
}
