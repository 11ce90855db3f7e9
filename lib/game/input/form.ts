import { type PuzzleError, quote } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { parseJson, startOfJson } from "../../request/json.ts";
import { lineBreaksOf, plainText } from "../../request/text.ts";
import { EMPTY } from "../position.ts";
import { readBoardList, readGrid } from "./board.ts";
import { readDrawing } from "./drawing/index.ts";
import { contentOf, isMark, USUAL_MARKS } from "./marks.ts";
import { readMoveList, readMoveText, withoutHeaders } from "./moves.ts";
import { readPiskvork } from "./piskvork.ts";
import { readSgf } from "./sgf.ts";
import { type Given, unreadable, type WrittenGame } from "./written.ts";

/** What a field or a label calls a game. Without one, its look decides. */
export type Kind = "moves" | "board";

/** Decides the form of a game, and hands it to that form's reader. */
export function readGame(game: unknown, kind: Kind | undefined, given: Given): WrittenGame {
  if (typeof game === "string") return readText(game, kind, given);
  if (!Array.isArray(game)) {
    const expected = kind === "board" ? "a list of rows or a string" : "a list such as [[0,0],[1,1]]";
    throw unreadable(kind ?? "moves", `"${kind}" must be ${expected}, not ${quote(game)}.`);
  }
  const isBoard = kind === undefined ? isListOfCells(game, given) : kind === "board";
  return isBoard ? readBoardList(game, given) : readMoveList(game, given);
}

function readText(raw: string, field: Kind | undefined, given: Given): WrittenGame {
  // Before anything is made plain, since a comment may hold a full-width bracket.
  if (/^\s*\(\s*;/.test(raw)) return readSgf(raw, given);
  if (field === "board" && isCellByCell(raw, given)) return readGrid({ rows: [raw], flat: true }, given);
  const { text, kind = field } = withoutLabel(plainText(raw));
  if (/^\s*Piskvorky/i.test(text)) return readPiskvork(text, given);
  if (/^\s*\[\w+ +"/.test(text)) return readMoveText(withoutHeaders(text), given);
  const start = startOfJson(text);
  if (LIST.test(text.slice(start, start + 100))) return readGame(parseList(text, start), kind, given);
  if (kind === undefined ? startsWithMove(text, given) : kind === "moves") return readMoveText(text, given);
  try {
    return readDrawing(text, given);
  } catch (error) {
    throw strayLine(text, given) ?? error;
  }
}

/** A bracket, unless a word that no list holds comes next. */
const LIST = /^(?:array\(|[[(](?!\s*(?!null|none|true|false|undefined|nan)[a-z]{3}))/i;

/** numpy prints a list with no commas, or inside `array(…)`. */
function parseList(text: string, start: number): unknown {
  const list = text.slice(start).trimEnd();
  const array = /^array\((\[[^=]*\])(?:,[^[\]]*)?\)$/.exec(list)?.[1] ?? list;
  const isBare = array.length < LIMITS.looseText && array.endsWith("]") && !array.includes(",");
  const json = isBare ? array.replace(/'[^']*'?|"[^"]*"?|[\w.-]+|\]/g, "$&,").slice(0, -1) : array;
  return parseJson(text.slice(0, start) + json, start);
}

/** The first line that cannot be a row whatever the marks are: it has too many kinds of character, or is no text. */
function strayLine(text: string, { marks }: Given): PuzzleError | undefined {
  const lines = text.slice(0, 2000).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const foreign = new Set(line.match(/[^\s\d|,;"]/gu)?.filter((character) => !marks.has(character)));
    const isBinary = /[^\P{Cc}\t]|\ufffd/u.test(line);
    const isWords = foreign.size > (/\p{Ll}{3}/u.test(line) ? 2 : 3) && !/^(?:\W*a\W*b|sep=)/i.test(line);
    if (!isBinary && !isWords) continue;
    const fault = isBinary ? "is not UTF-8 text" : `is ${quote(line.trim())}, which is in no known form`;
    const forms = "Send moves, a drawn board, or a Piskvork or SGF record: docs/input.md shows each";
    return unreadable("board", `Line ${index + 1} ${fault}. ${forms}.`, index + 1);
  }
}

/** A `board` with one character for each cell, in which a space is a blank. */
function isCellByCell(text: string, { usualSize, size = usualSize, marks }: Given): boolean {
  return text.length === size.rows * size.cols && [...text].every((character) => marks.has(character));
}

/**
 * What LeetCode, its Markdown or a program puts before the game, as in `Example 1: Input: moves =`. Its
 * panel of results has `Input`, `Stdout` and `Output` on lines of their own, with no colon.
 */
const LABEL =
  /(?:\**example[\s\d]*:[\s*]*)?(?:\**input(?:\**\s*:\** ?|(?=[\r\n])))?(?:\s*(?:(?:const|let|var)\s+)?(moves|board)\s*[=:] ?)?/iy;

function withoutLabel(text: string): { text: string; kind?: Kind } {
  LABEL.lastIndex = startOfJson(text);
  const [label, name] = LABEL.exec(text) as RegExpExecArray;
  if (label === "") return { text };
  const rest = text.slice(LABEL.lastIndex);
  if (/input\**\s*:/i.test(rest))
    throw unreadable("moves", "The text holds more than one example. Send one.");
  const [game] = rest.split(/(?:\*\*)?output\**\s*:|^(?:stdout|output)$/im, 1);
  return { text: lineBreaksOf(text.slice(0, LABEL.lastIndex)) + game, kind: name?.toLowerCase() as Kind };
}

/** The first column whose letter is also a mark: `o`. */
const COLUMNS_TO_O = 15;

/** `X23` and `B00` can be rows as well as moves, and are rows unless some letter can only be a column. */
function startsWithMove(text: string, { marks, usualSize, size = usualSize }: Given): boolean {
  const start = text.trimStart().slice(0, 200);
  // Bare numbers are no moves either, but that reader's refusal names both mends.
  if (/^\d+-\d/.test(start) || /^[\d ,]+$/.test(text.trim())) return contentOf(start[0], marks) === undefined;
  if (!/^(?:\d+\.+\s*)?[a-c]?[a-z]\d/i.test(start)) return false;
  if (marks === USUAL_MARKS && size.cols >= COLUMNS_TO_O) return true;
  return [...start].some((character) => /[a-z]/i.test(character) && !marks.has(character));
}

function isListOfCells(list: readonly unknown[], given: Given): boolean {
  const [first] = list;
  if (typeof first === "string") {
    const words = list.slice(0, 20).filter((item) => typeof item === "string");
    return !startsWithMove(words.join(" "), given);
  }
  const { marks } = given;
  if (contentOf(Array.isArray(first) ? first[0] : first, marks) === EMPTY) return true;
  const holdsMark = (item: unknown): boolean => isMark(item, marks);
  return list.some((item) => (Array.isArray(item) ? item.some(holdsMark) : holdsMark(item)));
}
