import * as z from "zod/mini";
import { EFFORTS } from "../effort.ts";
import { LIMITS } from "../limits.ts";
import { countUpTo, described } from "../schema.ts";
import { RULE_NAMES } from "./rules/index.ts";

const LEVEL_NAMES = ["easy", "medium", "hard", "perfect"] as const;

type LevelName = (typeof LEVEL_NAMES)[number];

/** A whole number from 1 to 10, or a name for one: `easy` 1, `medium` 3, `hard` 6, `perfect` 10. */
export type Level = LevelName | number;

const NAMED_LEVELS: Readonly<Record<LevelName, number>> = { easy: 1, medium: 3, hard: 6, perfect: 10 };

export function levelNumber(level: Level): number {
  return typeof level === "number" ? level : NAMED_LEVELS[level];
}

// `abort` makes the union word the complaint: level 11 is no level, where 101 rows are over a limit.
export const level = z.union(
  [z.int().check(z.minimum(1, { abort: true }), z.maximum(10, { abort: true })), z.enum(LEVEL_NAMES)],
  'a whole number from 1 to 10, or one of "easy", "medium", "hard", "perfect"',
);

export const effort = z.enum(EFFORTS);

export const cellObject = z.strictObject({ row: z.int(), col: z.int() });

export const move = z.union([z.tuple([z.int(), z.int()]), cellObject, z.string()]);

export const moveList = z.array(move);

const boardCell = z.nullable(z.union([z.string(), z.int()]));

function sides(limit: number): Record<"rows" | "cols", z.ZodMiniOptional<z.ZodMiniNumberFormat>> {
  const side = z.optional(countUpTo(limit));
  return {
    rows: described(side, "The board's height, 3 by default. Give both rows and cols, or neither."),
    cols: described(side, "The board's width, 3 by default."),
  };
}

export const gameRequest = z.strictObject({
  moves: described(
    z.optional(moveList),
    "The moves so far, each [row, col] counted from 0, or all in letters such as h8. With board, they are played on it.",
  ),
  board: described(
    z.optional(z.union([z.string(), z.array(z.union([boardCell, z.array(boardCell)]))])),
    "The board's rows, or all its cells in a row: X, O, and . for a blank.",
  ),
  marks: described(
    z.optional(z.array(boardCell).check(z.length(3))),
    "For a board in other marks: the blank, A's mark and B's, such as [0, 1, 2].",
  ),
  ...sides(LIMITS.boardSide),
  k: described(
    z.optional(z.int().check(z.minimum(1))),
    "How many marks in a line win: 3 on 3×3, and required on other boards.",
  ),
  rule: described(
    z.optional(z.enum(RULE_NAMES)),
    "What wins: k or more in a row in freestyle, the default, and exactly k in standard. In renju, whose k is 5 " +
      "and whose board is 15×15 by default, the player who began needs exactly five and has forbidden moves.",
  ),
  overline: described(
    z.optional(z.boolean()),
    "Whether a run longer than k wins. true is the rule freestyle, and false is standard.",
  ),
  first: described(z._default(z.enum(["A", "B"]), "A"), "Who moved first. A plays X and B plays O."),
  next: described(
    z.optional(z.enum(["A", "B"])),
    "Who is to move on a board, whatever its counts are. For diagrams, handicaps and puzzles.",
  ),
  at: described(
    z.optional(z.int().check(z.minimum(0))),
    "Plays only so many of the game's moves, and ignores the rest.",
  ),
  skipI: described(
    z.optional(z.boolean()),
    "Whether column letters go from h to j, as in Go programs, in the input and in the answer.",
  ),
});

export const analysisRequest = z.extend(gameRequest, {
  ...sides(LIMITS.searchedBoardSide),
  effort: described(
    z.optional(effort),
    "How much work the search may do: normal by default, or the deployment's maxEffort if that is less.",
  ),
});

export const moveRequest = z.extend(analysisRequest, {
  level: described(
    z._default(level, "perfect"),
    "How well to play, from 1 to 10. easy is 1, medium 3, hard 6 and perfect 10. Only 10 uses effort.",
  ),
  seed: described(
    z._default(z.int(), 0),
    "Picks among the moves that the level may play. Send a new one each game for variety.",
  ),
});

/** Lets a caller hold moves as `number[][]` and pass read-only lists; they are checked when read. */
type Loosened<Request> = Omit<Request, "moves" | "board" | "marks"> & {
  moves?: readonly (readonly number[] | { row: number; col: number })[];
  board?: string | readonly (string | null | readonly (string | null)[])[];
  marks?: readonly BoardCell[];
};

type BoardCell = z.input<typeof boardCell>;

/** What a call takes. The requests' own types stay narrower, for programs that read them. */
export type InAnyForm<Request> =
  | Request
  | (Omit<Request, "moves" | "board" | "first" | "next"> & {
      moves?: GameRequest["moves"] | string | readonly string[];
      first?: "A" | "B" | "X" | "O";
      next?: "A" | "B" | "X" | "O";
      board?: string | readonly (BoardCell | readonly BoardCell[])[];
    })
  | string;

export type GameRequest = Loosened<z.input<typeof gameRequest>>;
export type AnalysisRequest = Loosened<z.input<typeof analysisRequest>>;
export type MoveRequest = Loosened<z.input<typeof moveRequest>>;
export type ReviewRequest = AnalysisRequest;
