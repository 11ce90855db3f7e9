import * as z from "zod";
import { EFFORTS } from "../effort.ts";
import { LIMITS } from "../limits.ts";

export const LEVELS = ["easy", "medium", "hard", "perfect"] as const;

export type Level = (typeof LEVELS)[number];

export const move = z.union([z.tuple([z.int(), z.int()]), z.strictObject({ row: z.int(), col: z.int() })]);

const boardCell = z.string().nullable();

function sides(limit: number): Record<"rows" | "cols", z.ZodOptional<z.ZodInt>> {
  const side = z.int().min(1).max(limit).optional();
  return {
    rows: side.describe("The board's height, 3 by default. Give both rows and cols, or neither."),
    cols: side.describe("The board's width, 3 by default."),
  };
}

export const gameRequest = z.strictObject({
  moves: z
    .array(move)
    .optional()
    .describe("The moves so far, each [row, col] counted from 0. Not with board."),
  board: z
    .union([z.string(), z.array(z.union([boardCell, z.array(boardCell)]))])
    .optional()
    .describe("The board's rows, or all its cells in a row: X, O, and . for a blank. Not with moves."),
  ...sides(LIMITS.boardSide),
  k: z
    .int()
    .min(1)
    .optional()
    .describe("How many marks in a line win: 3 on 3×3, and required on other boards."),
  overline: z.boolean().default(true).describe("Whether a run longer than k wins."),
  first: z.enum(["A", "B"]).default("A").describe("Who moved first. A plays X and B plays O."),
});

export const analysisRequest = gameRequest.extend({
  ...sides(LIMITS.searchedBoardSide),
  effort: z
    .enum(EFFORTS)
    .optional()
    .describe(
      "How much work the search may do: normal by default, or the deployment's maxEffort if that is less.",
    ),
});

export const moveRequest = analysisRequest.extend({
  level: z.enum(LEVELS).default("perfect").describe("How well to play."),
  seed: z.int().default(0).describe("Picks among equally good moves. Send a new one each game for variety."),
});

/** Lets a caller hold moves as `number[][]` and pass read-only lists; they are checked when read. */
type Loosened<Request> = Omit<Request, "moves" | "board"> & {
  moves?: readonly (readonly number[] | { row: number; col: number })[];
  board?: string | readonly (string | null | readonly (string | null)[])[];
};

export type GameRequest = Loosened<z.input<typeof gameRequest>>;
export type AnalysisRequest = Loosened<z.input<typeof analysisRequest>>;
export type MoveRequest = Loosened<z.input<typeof moveRequest>>;
