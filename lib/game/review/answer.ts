import * as z from "zod/mini";
import { described } from "../../schema.ts";
import { makes, moveValue, stops, tactic } from "../answers.ts";
import { JUDGEMENTS } from "../engine/index.ts";
import { cell, refereeAnswer } from "../referee-answer.ts";

const { outcome, plies, exact, estimate } = moveValue.shape;

export const reviewedMove = z.object({
  move: cell,
  player: described(z.enum(["A", "B"]), "Who made the move."),
  outcome,
  plies,
  exact,
  estimate,
  tactic,
  makes,
  stops,
  judgement: described(
    z.enum(JUDGEMENTS),
    "blunder: proven to have a worse outcome than better, or to lose while better is rated 0.15 or more and has " +
      "survived an attempt to refute it. slow: it wins, but better is proven to win sooner. mistake: its outcome " +
      "is not proven to be worse, but it passes up a proven win, or better looks far better. fine: nothing is " +
      "known against it.",
  ),
  line: described(
    z.array(cell),
    "For a blunder that loses, the play that punishes it, from the next move to the end. Otherwise empty.",
  ),
  better: described(z.nullable(cell), "What to play instead; null only when the move is fine."),
  betterValue: described(
    z.nullable(z.object({ outcome, plies, exact, estimate })),
    "The value of better; null only when the move is fine.",
  ),
  betterLine: described(
    z.array(cell),
    "Where better is a proven win, play from it to the end. Otherwise empty.",
  ),
  reason: described(z.nullable(z.string()), "One plain sentence on why; null only when the move is fine."),
});

export const reviewAnswer = z.extend(refereeAnswer, {
  decisiveMove: described(
    z.nullable(z.int()),
    "The index, from 0, of the last blunder; null if there is none.",
  ),
  turningMove: described(
    z.nullable(z.int()),
    "The index, from 0, of the move with which the loser gave up its last fair chance, by proof or by estimate; " +
      "null if nobody has lost or is proven to, or if the loser never had a chance.",
  ),
  review: described(z.array(reviewedMove), "Every move, in the order played."),
});

export type ReviewedMove = z.infer<typeof reviewedMove>;
export type ReviewAnswer = z.infer<typeof reviewAnswer>;
