import * as z from "zod/mini";
import type { Cell } from "../../cell.ts";
import { described } from "../../schema.ts";
import { analysisAnswer } from "../answers.ts";
import { cell, refereeAnswer } from "../referee-answer.ts";

/** One of the winner's moves, and what beats each defence against it. */
export interface Variation<Move = Cell> {
  move: Move | null;
  threat: Move[];
  defences: { move: Move; plies: number; reply: Variation<Move> | null }[];
  others: Variation<Move> | null;
}

const reply = z.lazy(() => z.nullable(variation));

export const variation: z.ZodMiniType<Variation> = z.object({
  move: described(z.nullable(cell), "The winner's move; null at the root of a loss."),
  threat: described(
    z.array(cell),
    "The moves of both sides with which it would win by fours if it were ignored.",
  ),
  defences: described(
    z.array(
      z.object({
        move: cell,
        plies: described(z.int(), "The moves of both players within which it loses, itself included."),
        reply: described(reply, "null where the tree is cut."),
      }),
    ),
    "Each defence that has a reply of its own, the longest first.",
  ),
  others: described(reply, "What answers every other defence; null if there is none, or the tree is cut."),
});

export const proofAnswer = z.extend(refereeAnswer, {
  outcome: analysisAnswer.shape.outcome,
  plies: analysisAnswer.shape.plies,
  certificate: described(
    z.nullable(z.string()),
    "The proof as JSON Lines, for gridjudge verify. null if the outcome is unknown, the game is over, or the proof does not fit the effort or the response.",
  ),
  variations: described(reply, "For a win or loss with a certificate: its main lines, for people."),
  piece: described(
    z.optional(z.string()),
    "Only if the request has one, and then in place of the rest: the piece, as JSON.",
  ),
});

export type ProofAnswer = z.infer<typeof proofAnswer>;
