import * as z from "zod/mini";
import { described } from "../schema.ts";
import { RULE_NAMES } from "./rules/index.ts";
import { FOULS } from "./rules/renju-fouls.ts";

export const cell = described(z.tuple([z.int(), z.int()]), "[row, col], counted from 0 at the top left.");

const foul = z.enum(FOULS);

/** Every answer about a game holds these fields. */
export const refereeAnswer = z.object({
  verdict: described(
    z.enum(["A", "B", "Draw", "Pending"]),
    "Pending until the game is won, or lost by a foul, or no move is left.",
  ),
  rows: z.int(),
  cols: z.int(),
  k: z.int(),
  board: described(z.array(z.string()), "The rows: X for A, O for B, and . for a blank."),
  next: described(z.nullable(z.enum(["A", "B"])), "Who moves next; null once the game is over."),
  lines: described(z.array(z.array(cell)), "Every winning run, whole."),
  legalMoves: described(z.array(cell), "The cells that can be played, in reading order."),
  forbidden: described(
    z.array(z.object({ move: cell, foul })),
    "The empty cells that the player to move may not play, in reading order. Only renju has any.",
  ),
  foul: described(z.nullable(foul), "The foul with which the last move lost the game, or null."),
  rule: described(z.enum(RULE_NAMES), "The rule set that the game is played by."),
  overline: described(z.boolean(), "Whether a run longer than k wins; in renju it does for White alone."),
  first: described(z.enum(["A", "B"]), "Who moved first."),
  moves: described(z.nullable(z.array(cell)), "The moves in order; null if the game came as a board alone."),
});

export type RefereeAnswer = z.infer<typeof refereeAnswer>;
