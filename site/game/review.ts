import type { ReviewedMove } from "../../lib/index.ts";
import { element, fill, find, write } from "../dom.ts";
import { queryOf } from "../link.ts";
import { state } from "../store.ts";
import { adjust, visit } from "./actions.ts";
import { other } from "./game.ts";
import { sharedLength } from "./line.ts";
import { playFields } from "./link.ts";
import { showing } from "./play.ts";
import type { Scene } from "./scene.ts";
import { cellName, playerName } from "./words.ts";

const slider = find<HTMLInputElement>("#scrub");

export function showReview(scene: Scene): void {
  const { game, path, review, report, proof } = scene;
  find("#review").hidden = !review || proof !== undefined;
  if (!review) return;
  slider.max = String(game.moves.length);
  slider.valueAsNumber = sharedLength(path, game.moves);
  write("#graph-top", playerName(game, "A"));
  write("#graph-bottom", playerName(game, "B"));
  drawGraph(scene, report?.review ?? []);
  fill(find("#summary"), [element("span", {}, ...summary(scene))]);
}

/** The first player's expected score after each move, from 1 at the top to 0. Only proofs are drawn solid. */
function drawGraph({ game, path }: Scene, entries: readonly ReviewedMove[]): void {
  const heights = entries.map(({ player, estimate }) => (player === "A" ? 1 - estimate : estimate));
  // Point n is the position after move n, and nothing is known of the empty board but what its first move shows.
  const points = [heights[0], ...heights].map((height, index) => `${index},${height}`);
  const draw = (
    selector: string,
    piece: (entry: ReviewedMove, from: string, to: string) => string | false,
  ): void => {
    const pieces = entries.map((entry, index) => piece(entry, points[index], points[index + 1]) || "");
    find(selector).setAttribute("d", pieces.join(""));
  };
  find("#graph svg").setAttribute("viewBox", `0 0 ${game.moves.length} 1`);
  find("#area").setAttribute("d", entries.length > 0 ? `M0,.5L${points.join("L")}V.5Z` : "");
  find("#cursor").setAttribute("d", `M${sharedLength(path, game.moves)},0V1`);
  find("#level-line").setAttribute("d", `M0,.5H${game.moves.length}`);
  draw("#proven", ({ outcome }, from, to) => outcome !== "unknown" && `M${from}L${to}`);
  draw("#guessed", ({ outcome }, from, to) => outcome === "unknown" && `M${from}L${to}`);
  draw("#blunders", ({ judgement }, _, to) => judgement === "blunder" && `M${to}h0`);
  draw("#mistakes", ({ judgement }, _, to) => judgement === "mistake" && `M${to}h0`);
}

/** Leads with the move that turned the game, which need not be its last blunder. */
function summary(scene: Scene): (Node | string)[] {
  const { report } = scene;
  if (report === undefined) return ["The review is on its way."];
  const { turningMove, decisiveMove, verdict, review } = report;
  const link = (index: number): HTMLElement => linkTo(scene, review[index], index + 1);
  if (turningMove !== null) return ["It turned at ", link(turningMove), "."];
  const loser = verdict === "A" || verdict === "B" ? playerName(scene.game, other(verdict)) : undefined;
  const lead = loser ? `${loser} never had a fair chance. ` : verdict === "Draw" ? "A draw. " : "";
  if (decisiveMove === null) return [`${lead}No move is proven to be a blunder.`];
  return [`${lead}The last blunder was `, link(decisiveMove), "."];
}

function linkTo(scene: Scene, { player, move }: ReviewedMove, number: number): HTMLElement {
  const { game } = scene;
  const href = `#game?${queryOf(playFields(showing(scene, number, game.moves)))}`;
  const onclick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(game.moves, number);
  };
  return element(
    "a",
    { href, onclick },
    `move ${number}, ${playerName(game, player)}’s ${cellName(game, move)}`,
  );
}

slider.addEventListener("input", () =>
  adjust(showing(state.game, slider.valueAsNumber, state.game.game.moves), "later"),
);
