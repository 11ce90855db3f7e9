import * as z from "zod";

const cell = z.tuple([z.int(), z.int()]).describe("[row, col], counted from 0 at the top left.");
const outcome = z.enum(["win", "draw", "loss", "unknown"]);
const plies = z
  .int()
  .nullable()
  .describe("For a win or loss, the moves of both players within which the winner can force the end.");
const exact = z.boolean().describe("Whether this is final: a draw, or a win or loss at its true distance.");

export const refereeAnswer = z.object({
  verdict: z
    .enum(["A", "B", "Draw", "Pending"])
    .describe("Pending until the game is won or the board is full."),
  rows: z.int(),
  cols: z.int(),
  k: z.int(),
  board: z.array(z.string()).describe("The rows: X for A, O for B, and . for a blank."),
  next: z.enum(["A", "B"]).nullable().describe("Who moves next; null once the game is over."),
  lines: z.array(z.array(cell)).describe("Every winning run, whole."),
  legalMoves: z.array(cell).describe("The cells that can be played, in reading order."),
});

const moveValue = z.object({
  move: cell,
  outcome: outcome.describe("For the player who makes the move, and only when proven; otherwise unknown."),
  plies,
  exact,
});

export const analysisAnswer = refereeAnswer.extend({
  outcome: outcome
    .nullable()
    .describe("For the player to move, and only when proven; otherwise unknown. null once the game is over."),
  plies,
  exact,
  bestMove: cell.nullable().describe("The first of values."),
  continuation: z.array(cell).describe("For a win or loss, play from bestMove to the winner's last move."),
  values: z.array(moveValue).describe("Every legal move, best first."),
});

export const moveAnswer = z.object({
  move: cell
    .nullable()
    .describe("The move played; null if the game was over. The rest describes the board after it."),
  ...refereeAnswer.shape,
});

export type Outcome = z.infer<typeof outcome>;
export type MoveValue = z.infer<typeof moveValue>;
export type RefereeAnswer = z.infer<typeof refereeAnswer>;
export type AnalysisAnswer = z.infer<typeof analysisAnswer>;
export type MoveAnswer = z.infer<typeof moveAnswer>;
