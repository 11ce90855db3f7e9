import type { Cell, Outcome } from "../../lib/index.ts";
import { button, element, fill, find, write } from "../dom.ts";
import { playMove } from "./actions.ts";
import { moverAfter, type Player } from "./game.ts";
import { valueText } from "./looks.ts";
import { awaitsOpponent } from "./play.ts";
import { bestFew, continuationOf, type Scene } from "./scene.ts";
import { cellName, percent, playerName, valueWords } from "./words.ts";

/** How a position stands for one player. */
interface Prospects {
  readonly player: Player;
  readonly outcome: Outcome | null;
  readonly estimate: number | null;
}

export function showHints(scene: Scene): void {
  find("#hints").hidden = scene.proof !== undefined;
  fill(find("#best-moves"), scene.hints === "values" ? bestMoves(scene) : []);
  fill(find("#continuation"), scene.hints === "continuation" ? continuation(scene) : []);
  write("#hint-note", note(scene));
  showBalance(scene);
}

function bestMoves({ game, analysis }: Scene): HTMLElement[] {
  return (analysis ? bestFew(analysis) : []).map((value) => {
    const words = value.outcome === "unknown" ? "a guess" : `proven ${valueWords(value)}`;
    return moveButton(
      value.move,
      element("b", {}, cellName(game, value.move)),
      element("span", { className: `tag ${value.outcome}` }, valueText(value)),
      element("span", {}, words),
    );
  });
}

function moveButton(move: Cell, ...parts: HTMLElement[]): HTMLElement {
  return element(
    "li",
    {},
    button(String(move), () => playMove(move), ...parts),
  );
}

function continuation(scene: Scene): HTMLElement[] {
  const { game, turn } = scene;
  return continuationOf(scene).map((move, index) =>
    element("li", {}, `${playerName(game, moverAfter(turn, index))} ${cellName(game, move)}`),
  );
}

/** What the list means, or why there is none. */
function note(scene: Scene): string {
  const { game, turn, hints, over, analysis } = scene;
  if (scene.brush) return "";
  if (over) return "The game is over.";
  if (hints === "none") return "Hints are off.";
  if (awaitsOpponent(scene)) return "Hints come back on your turn.";
  if (hints === "continuation" && continuationOf(scene).length > 0) return "How the win is forced.";
  if (analysis === undefined) return "";
  if (hints === "values") return `The best moves for ${playerName(game, turn)}.`;
  if (analysis.outcome === "draw") return "A draw has no continuation: neither side can force a win.";
  return "No win is proven here, so there is no continuation.";
}

function prospectsOf({ turn, over, winner, analysis, reviewed }: Scene): Prospects | undefined {
  if (analysis) return { ...analysis, player: turn };
  if (!over) return reviewed;
  return winner
    ? { player: winner, outcome: "win", estimate: 1 }
    : { player: turn, outcome: "draw", estimate: 0.5 };
}

/** The bar for who is ahead. While it waits for an answer it keeps its length, so that it slides and never jumps. */
function showBalance(scene: Scene): void {
  const balance = find("#balance");
  const prospects = prospectsOf(scene);
  balance.classList.toggle("off", scene.proof !== undefined || (scene.hints === "none" && !scene.review));
  balance.classList.toggle("stale", prospects === undefined);
  if (prospects === undefined) {
    write("#balance-words", "");
    return;
  }
  const { player, outcome, estimate } = prospects;
  const share = player === "A" ? percent(estimate ?? 0.5) : 100 - percent(estimate ?? 0.5);
  balance.classList.toggle("guessed", outcome === "unknown");
  balance.style.setProperty("--share", `${share}%`);
  const leader = playerName(scene.game, share >= 50 ? "A" : "B");
  const proof = outcome === "draw" ? "Proven: a draw" : `Proven: ${leader} wins`;
  write(
    "#balance-words",
    outcome === "unknown" ? `A guess: ${leader} ${Math.max(share, 100 - share)}%` : proof,
  );
}
