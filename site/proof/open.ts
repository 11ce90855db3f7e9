// The two ways to a proof: the API's for the position on the board, and a file's for its own.

import type { Claim } from "../../lib/game/certificate/index.ts";
import type { ProofAnswer, Variation } from "../../lib/game/proof/answer.ts";
import { Refusal } from "../api/refusal.ts";
import { send } from "../api/send.ts";
import { type Game, gameOnBoard, other, standingOf } from "../game/game.ts";
import { spell } from "../game/line.ts";
import { proofOf } from "../game/needs.ts";
import { loaded, type Play, pathOf, shownGame } from "../game/play.ts";
import { type State, state } from "../store.ts";
import { checked } from "./checked.ts";
import type { Checked } from "./proof.ts";

export async function fetchedProof(signal: AbortSignal): Promise<Partial<State>> {
  const asked = state.game;
  const call = proofOf(shownGame(asked), asked.effort);
  const { certificate: text, variations } = await send<ProofAnswer>(call, signal);
  const refusal = (why: string): Refusal =>
    new Refusal(why, { code: "false_certificate" }, { headline: "No proof to show", request: call });
  if (text === null) {
    const more = asked.effort === "deep" ? "" : "a higher effort, or ";
    throw refusal(`Its certificate does not fit this effort. Try ${more}the command gridjudge prove.`);
  }
  const certificate = await checked(new Blob([text]), signal);
  const isAsked = isAbout(certificate.claim, shownGame(asked));
  if (isAsked && spell(pathOf(state.game)) === spell(pathOf(asked))) {
    return { game: withProof(state.game, certificate, variations) };
  }
  certificate.close();
  if (isAsked) return {};
  throw refusal("The API sent a certificate for another position.");
}

export async function openedProof(file: Blob, signal: AbortSignal): Promise<Partial<State>> {
  const certificate = await checked(file, signal);
  return {
    game: withProof(loaded(state.game, gameOnBoard(certificate.claim)), certificate, null),
  };
}

/** The checker vouches only for the claim, so the page must see that the claim is what it shows. */
function isAbout(claim: Claim, game: Game): boolean {
  const { board, turn } = standingOf(game);
  const isSameRule = claim.rule === game.rule && (game.rule !== "renju" || claim.first === game.first);
  return isSameRule && claim.k === game.k && claim.next === turn && String(claim.board) === String(board);
}

function withProof(play: Play, certificate: Checked, variations: Variation | null): Play {
  const { turn } = standingOf(shownGame(play));
  const challenger = certificate.claim.outcome === "win" ? other(turn) : turn;
  return { ...play, proof: { certificate, variations, root: pathOf(play), challenger } };
}
