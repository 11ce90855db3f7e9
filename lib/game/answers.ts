import * as z from "zod/mini";
import { described } from "../schema.ts";
import { TACTICS } from "./engine/index.ts";
import { FORMATIONS } from "./makes.ts";
import { cell, refereeAnswer } from "./referee-answer.ts";

const outcome = z.enum(["win", "draw", "loss", "unknown"]);
const plies = described(
  z.nullable(z.int()),
  "For a win or loss, the moves of both players within which the winner can force the end.",
);
const exact = described(z.boolean(), "Whether this is final: a draw, or a win or loss at its true distance.");
const ESTIMATE = "1, 0.5 or 0 for a proven win, draw or loss, and otherwise a guess from 0.01 to 0.99.";

export const moveValue = z.object({
  move: cell,
  outcome: described(outcome, "For the player who makes the move, and only when proven; otherwise unknown."),
  plies,
  exact,
  estimate: described(z.number(), `The expected score of the player who makes the move: ${ESTIMATE}`),
});

export const tactic = described(
  z.nullable(z.enum(TACTICS)),
  "The first that the move does of: win; block a cell that would win; fork, leaving two that would; threat, leaving one.",
);

export const makes = described(
  z.array(z.enum(FORMATIONS)),
  "What the move makes, one word for each direction that has one, strongest first. line: a winning run. open_four: " +
    "two cells would each complete one. four: one would. open_three: one more mark could make an open_four.",
);

export const stops = described(
  z.array(z.enum(FORMATIONS)),
  "The same for what the opponent would have made on that cell.",
);

export const analysisAnswer = z.extend(refereeAnswer, {
  outcome: described(
    z.nullable(outcome),
    "For the player to move, and only when proven; otherwise unknown. null once the game is over.",
  ),
  plies,
  exact,
  estimate: described(
    z.nullable(z.number()),
    `The expected score of the player to move: ${ESTIMATE} null once the game is over.`,
  ),
  bestMove: described(z.nullable(cell), "The first of values."),
  continuation: described(z.array(cell), "For a win or loss, play from bestMove to the winner's last move."),
  values: described(z.array(moveValue), "Every legal move, best first."),
});

export const moveAnswer = z.object({
  move: described(
    z.nullable(cell),
    "The move played; null if the game was over. The referee's fields describe the board after it.",
  ),
  tactic,
  makes,
  stops,
  outcome: described(
    z.nullable(outcome),
    "For the player who makes the move, and only when proven; otherwise unknown. null if there is no move.",
  ),
  estimate: described(
    z.nullable(z.number()),
    `The expected score of the player who makes the move: ${ESTIMATE} null if there is no move.`,
  ),
  ...refereeAnswer.shape,
});

export type Outcome = z.infer<typeof outcome>;
export type MoveValue = z.infer<typeof moveValue>;
export type AnalysisAnswer = z.infer<typeof analysisAnswer>;
export type MoveAnswer = z.infer<typeof moveAnswer>;
