import { expect } from "vitest";
import { freshGuide } from "../../lib/game/engine/play/guide.ts";
import { Proof } from "../../lib/game/engine/proof/index.ts";
import { Prover } from "../../lib/game/engine/proof/prover.ts";
import { searchState } from "../../lib/game/engine/proof/state.ts";
import { WorkMeter } from "../../lib/game/engine/work.ts";
import { boardWith } from "../../lib/game/position.ts";
import { FREESTYLE, STANDARD } from "../../lib/game/rules/index.ts";
import { other, withMark, wouldWin } from "../oracles/game.ts";
import { expectSound } from "./games.ts";

/** How many times to run a property. `GRIDJUDGE_RUNS=20` runs each twenty times as long. */
export const runs = (count) => ({ numRuns: count * Number(process.env.GRIDJUDGE_RUNS ?? 1) });

/** The engine's board, on which `mover`'s marks are side 0. */
export function boardOf(
  { rows, cols, k, overline = true, rule = overline ? FREESTYLE : STANDARD, cells },
  mover = "X",
) {
  const marks = `.${mover}${other(mover)}`;
  const rules = { rows, cols, k, rule: mover === "X" ? rule : rule.swapped };
  return boardWith(
    rules,
    Uint8Array.from(cells, (mark) => marks.indexOf(mark)),
  );
}

/** Side 0 is the player to move. */
export const proverOf = (game) => new Prover(searchState(boardOf(game, game.turn), new WorkMeter()));

/** No order can make a proof false, so the tests give a poor one. */
export function proofOf(game, work, meter = new WorkMeter()) {
  const proof = new Proof(boardOf(game, game.turn), meter, (cell) => cell, freshGuide);
  proof.advance(work, "every move");
  return proof;
}

export const isFinal = (proof) => proof.groups().every(({ value }) => value.exact);

/** Whatever a proof claims must be so in `truth`, which is as `minimax` returns it. */
export function expectTrueProof(game, proof, truth) {
  expectSound(proof.value, truth);
  for (const { value, cannotLose, cells } of proof.groups()) {
    for (const cell of cells) {
      expectSound(value, truth.moves.get(cell));
      if (cannotLose) expect(truth.moves.get(cell).outcome).not.toBe("loss");
    }
  }
  expectPlaysOut(game, proof);
}

/** The continuation is legal, and its last move wins, in time, for the proven winner. */
export function expectPlaysOut(game, proof) {
  const { outcome, plies, exact } = proof.value;
  if (plies === null) return;
  const played = proof.continuation(proof.groups()[0].cells[0]);
  expect(played.length % 2).toBe(outcome === "win" ? 1 : 0);
  expect(played.length).toBeLessThanOrEqual(plies);
  if (exact) expect(played).toHaveLength(plies);
  let { cells, turn } = game;
  for (const [ply, cell] of played.entries()) {
    expect([cells[cell], wouldWin(game, cells, cell, turn)]).toEqual([".", ply === played.length - 1]);
    cells = withMark(cells, cell, turn);
    turn = other(turn);
  }
}
