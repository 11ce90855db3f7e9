import { button, element, fill, find, onClick, write } from "../dom.ts";
import { adjust, playMove } from "../game/actions.ts";
import { other } from "../game/game.ts";
import { visited } from "../game/play.ts";
import type { Scene } from "../game/scene.ts";
import { cellName, movesCount, playerName } from "../game/words.ts";
import { load } from "../load.ts";
import { state } from "../store.ts";
import { fetchedProof } from "./open.ts";
import type { Proof } from "./proof.ts";

export function showProof(scene: Scene): void {
  const { proof, over, analysis, reviewed } = scene;
  const isProven = [analysis, reviewed].some((value) => value?.outcome && value.outcome !== "unknown");
  find("#show-proof").hidden = proof !== undefined || over || !isProven;
  find("#proof").hidden = proof === undefined;
  if (proof === undefined) return;
  write("#claim", claimWords(scene, proof));
  fill(find("#defences"), defenceButtons(scene));
  find("#swap-sides").hidden = proof.certificate.claim.outcome !== "draw";
}

function claimWords({ game }: Scene, { certificate: { claim }, root, challenger }: Proof): string {
  const from = root.length > 0 ? `after move ${root.length}` : "from the starting position";
  const claimed =
    claim.plies === null
      ? "neither side can force a win"
      : `${playerName(game, other(challenger))} wins within ${movesCount(claim.plies)}`;
  return `Checked in this page, by the rules alone: ${from}, ${claimed}.`;
}

/** What the person can try here. */
export function proofWords({ game, over, defences, proof }: Scene): string {
  if (proof === undefined) return "";
  const { certificate, challenger } = proof;
  const prover = playerName(game, other(challenger));
  if (over) return "Undo to try something else.";
  if (certificate.claim.outcome === "draw")
    return `Try any move. The proof plays ${prover}, and never loses.`;
  if (defences === undefined) return "Try any defence.";
  const { own, otherwise, threat } = defences;
  const names = threat.map((move) => cellName(game, move)).join(" ");
  return [
    names && `${prover} threatens ${names}.`,
    otherwise &&
      `${own.length > 0 ? "Any unmarked move" : "Any move"} is met by ${cellName(game, otherwise)}.`,
    !otherwise && "Try any defence.",
  ]
    .filter(Boolean)
    .join(" ");
}

function defenceButtons({ game, defences }: Scene): HTMLElement[] {
  return (defences?.own ?? []).map(({ move, plies }) => {
    const name = element("b", {}, cellName(game, move));
    const words = element("span", {}, plies ? `loses within ${plies}` : "has a reply of its own");
    return element(
      "li",
      {},
      button(String(move), () => playMove(move), name, words),
    );
  });
}

/** Returns to the claim's position, with the proof changed or closed. */
function restart(changed: (proof: Proof) => Proof | undefined): void {
  const { proof } = state.game;
  if (proof) adjust({ ...visited(state.game, proof.root), proof: changed(proof) });
}

function download(): void {
  const certificate = state.game.proof?.certificate;
  if (certificate === undefined) return;
  const href = URL.createObjectURL(certificate.file);
  element("a", { href, download: `certificate.jsonl${certificate.isGzipped ? ".gz" : ""}` }).click();
  URL.revokeObjectURL(href);
}

onClick("#show-proof", () => load(fetchedProof));
onClick("#swap-sides", () => restart((proof) => ({ ...proof, challenger: other(proof.challenger) })));
onClick("#close-proof", () => restart(() => undefined));
onClick("#download", download);
