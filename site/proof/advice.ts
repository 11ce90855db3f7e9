// What the open proof has to say of the position on the board: its move, or the defences against it.

import type { Cell } from "../../lib/index.ts";
import { spell } from "../game/line.ts";
import { after, awaitsOpponent, type Play, pathOf, shownStanding, visited } from "../game/play.ts";
import { waiting } from "../status.ts";
import { change, refresh, state } from "../store.ts";
import { type Defences, inCertificate, inVariations } from "./defences.ts";
import type { Proof } from "./proof.ts";

const LEFT = "These moves are not the certificate’s, so the proof is closed.";

/** The latest question to the checker. An answer to any other is dropped. */
let asked: { readonly proof: Proof; readonly path: string; defences?: Defences } | undefined;

function isAsked(play: Play): boolean {
  return asked?.proof === play.proof && asked?.path === spell(pathOf(play));
}

export function defencesOf(play: Play): Defences | undefined {
  const { proof } = play;
  if (proof === undefined || awaitsOpponent(play) || shownStanding(play).over) return undefined;
  const listed = inVariations(proof.variations, pathOf(play).slice(proof.root.length));
  return listed ?? (isAsked(play) ? asked?.defences : undefined);
}

/** Asks the checker for whatever the state lacks, and ends the worker of a proof that has been closed. */
export async function consult(play: Play): Promise<void> {
  if (isAsked(play)) return;
  const { proof } = play;
  if (asked?.proof.certificate !== proof?.certificate) asked?.proof.certificate.close();
  asked = proof && { proof, path: spell(pathOf(play)) };
  const question = asked;
  const { board, over } = shownStanding(play);
  if (proof === undefined || question === undefined || over) return;
  const { certificate } = proof;
  const moves = pathOf(play).slice(proof.root.length);
  if (awaitsOpponent(play)) {
    const looking = Promise.race([certificate.checker.move(moves), certificate.closed]);
    const move = await waiting("Looking up the reply", () => looking);
    if (question === asked) reply(move);
  } else if (certificate.claim.outcome !== "draw" && defencesOf(play) === undefined) {
    question.defences = await inCertificate(certificate, moves, emptyCellsOf(board));
    if (question === asked) refresh();
  }
}

function reply(move: Cell | null): void {
  if (move) change({ game: visited(state.game, after(state.game, move)) });
  else change({ game: { ...state.game, proof: undefined }, notice: { text: LEFT, isCalm: true } });
}

function emptyCellsOf(board: readonly string[]): Cell[] {
  return board.flatMap((marks, row) =>
    [...marks].flatMap((mark, col): Cell[] => (mark === "." ? [[row, col]] : [])),
  );
}
