/** Every error code, with its HTTP status and title. */
export const PROBLEMS = {
  invalid_input: { status: 400, title: "Invalid input" },
  not_found: { status: 404, title: "Not found" },
  method_not_allowed: { status: 405, title: "Method not allowed" },
  too_large: { status: 413, title: "Too large" },
  off_board: { status: 422, title: "Move off the board" },
  cell_taken: { status: 422, title: "Cell already taken" },
  move_after_end: { status: 422, title: "Move after the end" },
  wrong_turn_order: { status: 422, title: "Wrong turn order" },
  two_winners: { status: 422, title: "Two winners" },
  empty_sheet: { status: 422, title: "Empty sheet" },
  unsupported_rule: { status: 422, title: "Unsupported rule" },
  effort_not_allowed: { status: 422, title: "Effort not allowed" },
  false_certificate: { status: 422, title: "False certificate" },
  internal: { status: 500, title: "Internal error" },
  not_reached: { status: 503, title: "Not reached" },
} as const;

export type ErrorCode = keyof typeof PROBLEMS;

export interface ErrorPlace {
  readonly moveIndex?: number;
  readonly field?: string;
  readonly line?: number;
}

/** A request that has no answer. The message says what is wrong, where, and how to mend it. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly code: ErrorCode;
  /** The move at fault, counted from 0. */
  declare readonly moveIndex?: number;
  /** The request field at fault. */
  declare readonly field?: string;
  /** The line of text at fault, counted from 1. */
  declare readonly line?: number;

  constructor(code: ErrorCode, message: string, place: ErrorPlace = {}) {
    super(message);
    this.code = code;
    Object.assign(this, place);
  }
}

const LONGEST_QUOTE = 40;

/** Cuts a caller's text to a length that a message can carry. */
export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Shows a caller's value in a message: short, on one line, and with control characters spelled out. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return shorten(String(value));
  return JSON.stringify(shorten(value)).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}
