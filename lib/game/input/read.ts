import type * as z from "zod/mini";
import type { Cell } from "../../cell.ts";
import { PuzzleError } from "../../errors.ts";
import type { Puzzle } from "../../puzzle.ts";
import { checkFields, type Fields, fieldsOrText, givenFields } from "../../request/fields.ts";
import { type QueryFields, scalarParameters } from "../../request/parameters.ts";
import { type Position, playerOf } from "../position.ts";
import type { gameRequest } from "../request.ts";
import { askedRule } from "../rules/index.ts";
import { type Settings, type Source, setUp } from "../setup.ts";
import { contentOf, readMarks, USUAL_MARKS } from "./marks.ts";

type GameFields = z.output<typeof gameRequest>;

/** These have readers of their own, which take their text as well. */
const LISTS = ["moves", "board", "marks"] as const;

/** A request's checked fields, and the legal position that they describe. */
type Game<Checked> = Omit<Checked, keyof GameFields> & { readonly position: Position };

export function gameExample(moves: readonly Cell[]): Puzzle["example"] {
  return { request: { moves }, text: `moves = ${JSON.stringify(moves)}` };
}

export const GAME_TEXT_FORM =
  "A move list, bare or as LeetCode prints it; letter moves such as `h8 i9`; a Piskvork or SGF record; or a " +
  "drawn board, one row a line, with `.`, `-` or `_` for a blank.";

export function gameParameters(request: z.ZodMiniObject): QueryFields {
  return { ...scalarParameters(Object.keys(request.shape)), moves: String, board: String, marks: String };
}

/** Makes the reader for one of the game requests. `defaults` must not change between calls that share it. */
export function gameReader<Checked extends GameFields>(
  request: z.ZodMiniObject & z.ZodMiniType<Checked>,
  sideLimit: number,
): (input: unknown, defaults?: Fields) => Game<Checked> {
  const sharedPosition = onceForEachBatch(sideLimit);
  return (input, defaults = {}) => {
    const body = Array.isArray(input) ? input : fieldsOrText(input);
    const isBare = typeof body === "string" || Array.isArray(body);
    const own = isBare ? {} : givenFields(body, request.shape);
    const merged = { ...defaults, ...own };
    for (const player of ["first", "next"]) {
      const mark = contentOf(merged[player], USUAL_MARKS);
      if (mark) merged[player] = playerOf(mark);
    }
    const fields = checkFields(request, merged, LISTS) as Checked;
    const { rows, cols, k, first, next, at, skipI, marks, rule, overline } = fields;
    const settings = { rows, cols, k, first, next, at, skipI, marks, rule: askedRule(rule, overline) };
    const source: Source = isBare ? { bare: body } : own;
    const isShared = !isBare && !hasGame(own) && hasGame(defaults);
    const position = isShared ? sharedPosition(defaults, settings) : setUp(source, settings, sideLimit);
    return Object.assign(fields, { position });
  };
}

function hasGame({ moves, board }: Fields): boolean {
  return moves !== undefined || board !== undefined;
}

/** Reads the game of a query, which a thousand items of a batch may share, once for each setting that they ask. */
function onceForEachBatch(sideLimit: number): (defaults: Fields, settings: Settings) => Position {
  const batches = new WeakMap<Fields, Map<string, Position | PuzzleError>>();
  return (defaults, settings) => {
    const known = batches.get(defaults) ?? new Map<string, Position | PuzzleError>();
    const key = JSON.stringify({ ...settings, marks: settings.marks && [...readMarks(settings.marks)] });
    let result = known.get(key);
    try {
      result ??= setUp(defaults, settings, sideLimit);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      result = error;
    }
    batches.set(defaults, known.set(key, result));
    if (result instanceof PuzzleError) throw result;
    return result;
  };
}
