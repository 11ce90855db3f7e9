import type { Cell } from "../../cell.ts";
import { type ErrorCode, PuzzleError, quote } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { lineAt } from "../../request/text.ts";
import { EMPTY, type Mark, O, opponent, X } from "../position.ts";
import { notPlayed, recordOf } from "./record.ts";
import { type Given, ownSize, type Size, unreadable, type WrittenGame } from "./written.ts";

/** One value of a property. A property such as `AB[aa][bb]` has several. */
interface Property {
  readonly name: string;
  readonly value: string;
}

/** The next bracket with any name before it, or else the next character. `(` and `;` only part the nodes. */
const TOKEN = /[\s;(]*(?:(?:([A-Za-z]+)\s*)?\[|([\s\S]?))/y;
const NEXT_PROPERTY = /[\s;()]*(?:[A-Za-z]+\s*)?\[/y;
const GO_RULES = /^(?:japan|chin|korea|aga|goe|ing|nz|new zealand|tromp)/i;

const COORDINATES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const COLOURS: Readonly<Record<string, Mark | undefined>> = { B: X, W: O };
const SETUP: Readonly<Record<string, number | undefined>> = { AB: X, AW: O, AE: EMPTY };

/** Reads the main line of the first game. Black is A. */
export function readSgf(text: string, given: Given): WrittenGame {
  const properties = mainLine(text);
  const stated = (name: string): string | undefined => properties.find((each) => each.name === name)?.value;
  const [rule, toPlay = ""] = [stated("RU"), stated("PL")?.toUpperCase()];
  const isGo = rule ? GO_RULES.test(rule) : stated("GM") !== "4" && (stated("KM") ?? stated("HA"));
  if (isGo && !given.rule) throw notPlayed("The record is a game of Go");
  const size = sizeOf(stated("SZ"), given);
  const played = properties.filter(({ name }) => name in COLOURS);
  const setup = properties.filter(({ name }) => name in SETUP);
  const record = { ...recordOf(played.length + setup.length, rule, given), size };
  if (setup.length > 0) {
    const [last, unplayed] = [played.slice(0, given.at).at(-1), played[given.at ?? played.length]];
    const cells = stonesOf(unplayed ? properties.slice(0, properties.indexOf(unplayed)) : properties, size);
    const mover = last ? opponent(COLOURS[last.name] as Mark) : COLOURS[unplayed?.name ?? toPlay];
    const isEven = cells.filter((content) => content !== EMPTY).length % 2 === 0;
    return { ...record, cells, first: mover && (isEven ? mover : opponent(mover)) };
  }
  const name = (index: number): string => `Move ${index + 1}, ${spell(played[index])}`;
  const wording = { name, bounds: boundsOf(size) };
  return { ...record, moves: eachMove(played), wording, first: COLOURS[played[0].name] };
}

/**
 * The first child of every node comes first, so the main line is all that stands before the first `)`. That
 * takes one pattern, where @sabaki/sgf would bring two large charset libraries that no browser bundle can load.
 */
function mainLine(text: string): Property[] {
  const properties: Property[] = [];
  const isGarbled = /\ufffd|\bCA\[(?!utf)/i.test(text);
  TOKEN.lastIndex = 0;
  for (let name = ""; properties.length <= LIMITS.requestValues; ) {
    const [, longName, other] = TOKEN.exec(text) as RegExpExecArray;
    if (other === ")") return properties;
    if (other !== undefined) throw broken(text, TOKEN.lastIndex - other.length);
    // Older files pad a name with small letters, as in `AddBlack`.
    if (longName !== undefined) name = longName.replace(/[a-z]+/g, "") || longName.toUpperCase();
    const end = endOfValue(text, TOKEN.lastIndex, isGarbled);
    properties.push({ name, value: text.slice(TOKEN.lastIndex, end).trim() });
    TOKEN.lastIndex = end + 1;
  }
  const message = `The record's main line is over the limit of ${LIMITS.requestValues} values.`;
  throw new PuzzleError("too_large", message);
}

/**
 * The first `]` that is not escaped. In Shift_JIS, GBK and Big5 a `\` or a `]` can be the second half of a character.
 * So after one that may be garbled, a `]` closes the value only if a property comes next, or no other `]` does.
 */
function endOfValue(text: string, start: number, isGarbled: boolean): number {
  for (let at = text.indexOf("]", start); at >= 0; at = text.indexOf("]", at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    NEXT_PROPERTY.lastIndex = at + 1;
    const mayBeHalf = isGarbled && text[before] > "\x7f";
    if (mayBeHalf ? NEXT_PROPERTY.test(text) || !text.includes("]", at + 1) : (at - before) % 2 === 1)
      return at;
  }
  throw broken(text, start - 1);
}

function broken(text: string, position: number): PuzzleError {
  const line = lineAt(text, position);
  const place = position === text.length ? "its end" : quote(text.slice(position));
  const message = `The SGF breaks on line ${line}, at ${place}. Check its brackets: (;B[hh];W[ig]).`;
  return unreadable("moves", message, line);
}

function sizeOf(sz: string | undefined, given: Given): Size {
  if (sz === undefined) return given.size ?? { rows: 15, cols: 15 };
  const [, cols, rows = cols] = /^(\d+)(?::(\d+))?$/.exec(sz) ?? [];
  if (cols === undefined) throw unreadable("moves", `SZ is ${quote(sz)}. Write SZ[15], or SZ[columns:rows].`);
  return ownSize({ rows: Number(rows), cols: Number(cols) }, "record", given);
}

function* eachMove(played: readonly Property[]): Generator<Cell> {
  for (const [moveIndex, move] of played.entries()) {
    const refusal = (code: ErrorCode, why: string): PuzzleError =>
      new PuzzleError(code, `Move ${moveIndex + 1}, ${spell(move)}, ${why}.`, { moveIndex, field: "moves" });
    if (move.name === played[moveIndex - 1]?.name)
      throw refusal("wrong_turn_order", "is the same colour as the move before. Black and White take turns");
    if (move.value === "")
      throw refusal("invalid_input", "is a pass, which the game does not have. End it there");
    yield pointOf(move.value, move);
  }
}

/** The board that setup stones, and any moves among them, leave. */
function stonesOf(properties: readonly Property[], size: Size): Uint8Array {
  const cells = new Uint8Array(size.rows * size.cols);
  let covered = 0;
  for (const property of properties) {
    const content = SETUP[property.name] ?? COLOURS[property.name];
    if (content === undefined) continue;
    const refusal = (code: ErrorCode, why: string): PuzzleError =>
      new PuzzleError(code, `${spell(property)} ${why}.`, { field: "board" });
    // A setup value can be a rectangle, as in `aa:cc`.
    const [from, to = from] = property.name in SETUP ? property.value.split(":", 2) : [property.value];
    const [[top, left], [bottom, right]] = [pointOf(from, property), pointOf(to, property)];
    if (top > bottom || left > right) throw refusal("invalid_input", "must name its top left corner first");
    if (bottom >= size.rows || right >= size.cols)
      throw refusal("off_board", `is off the board. ${boundsOf(size)}`);
    if (property.name in COLOURS && cells[top * size.cols + left] !== EMPTY)
      throw refusal("cell_taken", "is on a cell that is taken. Play an empty one");
    covered += (bottom - top + 1) * (right - left + 1);
    if (covered > LIMITS.requestValues)
      throw refusal("too_large", `takes the setup over the limit of ${LIMITS.requestValues} cells in all`);
    for (let row = top; row <= bottom; row++)
      cells.fill(content, row * size.cols + left, row * size.cols + right + 1);
  }
  return cells;
}

function pointOf(letters: string, property: Property): Cell {
  if (/^[a-z]{2}$/i.test(letters)) return [COORDINATES.indexOf(letters[1]), COORDINATES.indexOf(letters[0])];
  throw unreadable("moves", `${spell(property)} names no cell. A cell is two letters, as in B[hh].`);
}

function spell({ name, value }: Property): string {
  return `${name}[${quote(value).slice(1, -1)}]`;
}

function boundsOf({ rows, cols }: Size): string {
  return `The board is ${rows}×${cols}: give its size as SZ, or as "rows" and "cols"`;
}
