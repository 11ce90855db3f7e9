import type * as z from "zod/mini";
import type { Effort } from "./effort.ts";
import type { Fields } from "./request/fields.ts";
import type { QueryFields } from "./request/parameters.ts";

export interface ReadOptions {
  /** Fields from the query string or from flags. The input's own fields win. */
  readonly defaults?: Fields;
  readonly maxEffort?: Effort;
  /** The most characters that a part of the answer may have which can be left out, as a certificate can. */
  readonly room?: number;
}

/** Polled by a long solve, which throws `not_reached` once it returns true. */
export type ShouldStop = (search?: SearchSoFar) => boolean;

/** What a game's search shows of itself when it polls. Looking changes nothing. */
export interface SearchSoFar {
  readonly spent: number;
  /** Only where the search is for one position's best move. */
  readonly outlook?: {
    /** About what it has to spend. */
    readonly work: number;
    /** The canonical cell that leads, once there is one. */
    leader(): { readonly cell: number; readonly estimate: number } | undefined;
  };
}

/** `start` is a reading of `performance.now`. */
export interface TimeLimit {
  readonly start: number;
  readonly milliseconds: number;
}

/** What OpenAPI and `--help` say of a puzzle. */
export interface Manual {
  /** Starts the names of its schemas, as in `RefereeRequest` and `RefereeAnswer`. */
  readonly title: string;
  readonly about: string;
  /** What a request that is not JSON holds. */
  readonly textForm: string;
  /** What the answer holds as text. */
  readonly textAnswer: string;
}

/**
 * All that belongs to one kind of request: its description, and the pure steps to its answer. The library
 * runs the steps in a row, and the handlers run them with the cache around `solve`.
 */
export interface Puzzle<Question = unknown, Solution = unknown, Answer = unknown> {
  readonly schemas: { readonly request: z.ZodMiniObject; readonly answer: z.ZodMiniObject };
  /** One request, as fields and as text. Every build solves it, so it is small and names no effort. */
  readonly example: { readonly request: Fields; readonly text: string };
  readonly manual: Manual;
  /** The fields that a query string or a flag can give. */
  readonly parameters: QueryFields;
  /** Checks a request object, its JSON or its text form. The only step that refuses input. */
  read(input: unknown, options?: ReadOptions): Question;
  /** Spells the canonical question. Questions with one key have one solution. */
  key(question: Question): string;
  /** Solves the canonical question. The solution is small, and survives JSON unchanged. */
  solve(question: Question, shouldStop?: ShouldStop): Solution;
  /** Solves with a time limit in place of the effort, so the solution depends on the machine. */
  solveInTime?(question: Question, limit: TimeLimit, shouldStop?: ShouldStop): Solution;
  /** Maps a canonical solution back to what the caller asked. */
  answer(question: Question, solution: Solution): Answer;
  text(answer: Answer, question: Question): string;
  picture(answer: Answer, question: Question): string;
  /** For an answer that is a tree of moves. */
  sgf?(answer: Answer, question: Question): string;
}

const FORMATS = ["json", "text", "svg", "sgf"] as const;

export type Format = (typeof FORMATS)[number];

export function formatsOf({ sgf }: Pick<Puzzle, "sgf">): Format[] {
  return FORMATS.filter((format) => format !== "sgf" || sgf);
}

export function answerTo<Question, Solution, Answer>(
  puzzle: Puzzle<Question, Solution, Answer>,
  input: unknown,
): Answer {
  const question = puzzle.read(input);
  return puzzle.answer(question, puzzle.solve(question));
}

export function render(puzzle: Puzzle, question: unknown, solution: unknown, format: Format): string {
  const answer = puzzle.answer(question, solution);
  if (format === "json") return JSON.stringify(answer);
  if (format === "sgf" && puzzle.sgf) return puzzle.sgf(answer, question);
  return format === "text" ? `${puzzle.text(answer, question)}\n` : puzzle.picture(answer, question);
}
