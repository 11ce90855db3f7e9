import type * as z from "zod/mini";
import type { Cell } from "../../cell.ts";
import { PuzzleError } from "../../errors.ts";
import type { Puzzle } from "../../puzzle.ts";
import { checkFields, type Fields, fieldsOrText, givenFields } from "../../request/fields.ts";
import { type QueryFields, scalarParameters } from "../../request/parameters.ts";
import { positionAfterMoves, positionOfBoard } from "../legality.ts";
import { boardWith, O, type Position, playerOf, X } from "../position.ts";
import type { gameRequest } from "../request.ts";
import { askedRule, RULE_SETS, recoloured } from "../rules/index.ts";
import { type Kind, readGame } from "./form.ts";
import { contentOf, readMarks, USUAL_MARKS } from "./marks.ts";
import { DEFAULT_SIZE, type Size, unreadable } from "./written.ts";

type GameFields = z.output<typeof gameRequest>;

/** These have readers of their own, which take their text as well. */
const LISTS = ["moves", "board", "marks"] as const;

/** A request's checked fields, and the legal position that they describe. */
type Game<Checked> = Omit<Checked, keyof GameFields> & { readonly position: Position };

/** A game as it came, with the name of the field that held it. */
type Source = readonly [game: unknown, kind?: Kind];

/** The fields on which the reading of a game depends. `rule` is absent unless the request gave it or `overline`. */
type Settings = Pick<GameFields, "rows" | "cols" | "k" | "first" | "marks" | "rule">;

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
    const mark = contentOf(merged.first, USUAL_MARKS);
    if (mark) merged.first = playerOf(mark);
    const fields = checkFields(request, merged, LISTS) as Checked;
    const { rows, cols, k, first, marks } = fields;
    const settings = { rows, cols, k, first, marks, rule: askedRule(fields.rule, fields.overline) };
    const source: Source | undefined = isBare ? [body] : sourceIn(own);
    const position = source ? positionOf(source, settings, sideLimit) : sharedPosition(defaults, settings);
    return Object.assign(fields, { position });
  };
}

function sourceIn({ moves, board }: Fields): Source | undefined {
  if (board === undefined) return moves === undefined ? undefined : [moves, "moves"];
  if (moves !== undefined) throw unreadable("board", 'Give "moves" or "board", not both.');
  return [board, "board"];
}

/** Reads the game of a query, which a thousand items of a batch may share, once for each setting that they ask. */
function onceForEachBatch(sideLimit: number): (defaults: Fields, settings: Settings) => Position {
  const batches = new WeakMap<Fields, Map<string, Position | PuzzleError>>();
  return (defaults, settings) => {
    const source = sourceIn(defaults);
    if (source === undefined) return positionOf([[], "moves"], settings, sideLimit);
    const known = batches.get(defaults) ?? new Map<string, Position | PuzzleError>();
    const key = JSON.stringify({ ...settings, marks: settings.marks && [...readMarks(settings.marks)] });
    let result = known.get(key);
    try {
      result ??= positionOf(source, settings, sideLimit);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      result = error;
    }
    batches.set(defaults, known.set(key, result));
    if (result instanceof PuzzleError) throw result;
    return result;
  };
}

function positionOf([game, kind]: Source, settings: Settings, sideLimit: number): Position {
  const given = {
    size: givenSize(settings),
    k: settings.k,
    rule: settings.rule,
    marks: readMarks(settings.marks),
    sideLimit,
  };
  const written = readGame(game, kind, given);
  const { size, cells, moves = [], wording } = written;
  const { rows, cols } = size;
  const k = lineLength(settings.k ?? written.k, size);
  const first = written.first ?? (settings.first === "A" ? X : O);
  const rule = recoloured(RULE_SETS[settings.rule ?? written.rule ?? "freestyle"], first);
  const position = cells
    ? positionOfBoard(boardWith({ rows, cols, k, rule }, cells), first)
    : positionAfterMoves({ rows, cols, k, rule }, first, moves, wording);
  return written.lettered ? { ...position, lettered: true } : position;
}

function givenSize({ rows, cols }: Settings): Size | undefined {
  if (rows !== undefined && cols !== undefined) return { rows, cols };
  if (rows === undefined && cols === undefined) return undefined;
  const missing = rows === undefined ? "rows" : "cols";
  throw unreadable(missing, `"${missing}" is missing. Give both "rows" and "cols", or neither.`);
}

function lineLength(given: number | undefined, size: Size): number {
  const { rows, cols } = size;
  const k = given ?? (rows === 3 && cols === 3 ? 3 : undefined);
  if (k === undefined)
    throw unreadable("k", `A ${rows}×${cols} board needs "k": how many marks in a line win.`);
  const longest = Math.max(rows, cols);
  if (k <= longest) return k;
  const mend = size === DEFAULT_SIZE ? ' For a larger board give "rows" and "cols".' : "";
  throw unreadable(
    "k",
    `"k" is ${k}, but a line on a ${rows}×${cols} board is at most ${longest} long.${mend}`,
  );
}
