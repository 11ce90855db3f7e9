import { PuzzleError } from "../../errors.ts";
import { parseJson } from "../../request/json.ts";
import { plainText } from "../../request/text.ts";
import { EMPTY, O, X } from "../position.ts";

/** `EMPTY`, `X` or `O` for each spelling of a cell. */
export type Marks = ReadonlyMap<unknown, number>;

function spelled(content: number, spellings: Iterable<unknown>): [unknown, number][] {
  return Array.from(spellings, (spelling) => [spelling, content]);
}

const BLANKS = spelled(EMPTY, [..."._- \t·⬜", "", null]);

export const USUAL_MARKS: Marks = new Map([...BLANKS, ...spelled(X, "Xx×❌✕✖✗"), ...spelled(O, "Oo○⭕◯〇")]);

/** What a cell holds, or `undefined` if it is neither a mark nor a blank. */
export function contentOf(cell: unknown, marks: Marks): number | undefined {
  return marks.get(cell) ?? marks.get(spellingOf(cell));
}

export function isMark(cell: unknown, marks: Marks): boolean {
  return (contentOf(cell, marks) ?? EMPTY) !== EMPTY;
}

/** The whole number that a cell shows, if any. */
export function numberOf(cell: unknown): number | undefined {
  const spelling = spellingOf(cell);
  return spelling !== undefined && /^\d+$/.test(spelling) ? Number(spelling) : undefined;
}

/** As text, so that 1 and "1" are one mark. A list or an object has no spelling. */
function spellingOf(cell: unknown): string | undefined {
  if (typeof cell === "string") return plainText(cell).trim();
  if (typeof cell === "number" || typeof cell === "boolean") return String(cell);
  return cell === null ? "" : undefined;
}

/** Reads the field `marks`: the blank, A's mark and B's. They replace X and O, and the usual blanks stay. */
export function readMarks(field: unknown): Marks {
  if (field === undefined) return USUAL_MARKS;
  const list = typeof field === "string" ? listIn(plainText(field)) : field;
  const three = Array.isArray(list) && list.length === 3 ? Array.from(list, spellingOf) : [];
  const [blank, a, b] = three;
  if (blank === undefined || !a || !b || new Set(three).size < 3) {
    const message = `"marks" is three different values: the blank, A's mark and B's, as in [0, 1, 2] or .,B,W.`;
    throw new PuzzleError("invalid_input", message, { field: "marks" });
  }
  const exact = [blank, a, b].map((mark, content) => [mark, content] as const);
  const inEitherCase = exact.flatMap(([mark, at]) => spelled(at, [mark.toLowerCase(), mark.toUpperCase()]));
  return new Map([...BLANKS, ...inEitherCase, ...exact]);
}

function listIn(text: string): unknown {
  return /^\s*[[(]/.test(text) ? parseJson(text, 0) : text.split(",", 4);
}
