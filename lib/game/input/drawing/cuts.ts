import type { Marks } from "../marks.ts";
import type { Body } from "./labels.ts";
import { isSquare, type Line, type Row, UNSURE, UNUSUAL, writesBlanks } from "./lines.ts";

/** One way to cut every line of a drawing into cells. A line that cannot be a row when it is cut so has none. */
export interface Cut {
  readonly assumes: string;
  cells(line: Line): string[];
  doubt(rows: readonly Row[]): number;
}

/** Every cut that the drawing's characters allow, with the most particular first. */
export function cutsOf(body: Body, marks: Marks): Cut[] {
  const has = (character: string): boolean => body.lines.some(({ text }) => text.includes(character));
  // Where there are two kinds of separator, the second can only be layout or a fault.
  const separator = [..."|,;\t"].find(has);
  const cuts = [...(separator ? fields(separator, body, marks) : []), words(body, marks)];
  if (!has(" ") || body.lines.length < 2) return cuts;
  if (!separator && !body.width) return [...cuts, characters(body, marks)];
  const isFramed = body.lines.some(({ text, inside }) => inside !== text);
  return isFramed ? [...cuts, ...[undefined, 1, 0].map((margin) => characters(body, marks, margin))] : cuts;
}

/** Cells between separators. An empty field at the same end of every row is a blank, or is outside the board. */
function fields(separator: string, { lines, width, hasCorner }: Body, marks: Marks): Cut[] {
  const unquoted = (field: string): string => (/^"(.*)"$/.exec(field.trim())?.[1] ?? field).trim();
  const split = ({ text }: Line): string[] => (text.includes(separator) ? text.split(separator) : []);
  const cut = (assumes: string, doubt: number, from?: number, to?: number): Cut => {
    return { assumes, cells: (line) => split(line).slice(from, to).map(unquoted), doubt: () => doubt };
  };
  const all = lines.map((line) => ({ ...line, cells: split(line).map(unquoted) }));
  const isEmpty = lines.every(({ layout }) => layout);
  const drawn = all.filter(({ layout, cells }) => cells.length > 0 && (layout !== "rule" || isEmpty));
  const ends = [0, -1].filter((end) => drawn.length > 0 && drawn.every(({ cells }) => !cells.at(end)));
  const isWritten = writesBlanks(drawn, marks);
  const isFramed = ends.length === 2 && (separator === "|" || isWritten || width !== undefined);
  const hasRoom = !isFramed || separator !== "|" || (!isWritten && hasRoomOutside(drawn, lines));
  // A frame may hold whole rows, as in `| X   |`, and one tab may indent a row whose spaces are blanks.
  const holdsRows = drawn.some(({ text, inside }) => inside !== text && !/^(?:.?| . )$/u.test(inside));
  const mayIndent = separator === "\t" && drawn.every(({ text }) => /^\t[^\t ]* [^\t]*$/.test(text));
  const doubt = isFramed && holdsRows ? 2 * UNSURE : mayIndent ? UNSURE : 0;
  const cuts = [cut("its empty fields are blanks", doubt + (hasRoom ? 0 : UNUSUAL))];
  if (isFramed) cuts.push(cut("its outer bars are a frame", doubt, 1, -1));
  for (const end of isFramed && !width ? [] : ends) {
    const isUsual = isWritten || (width && hasCorner === (end === 0));
    if (isUsual || width || drawn.every(({ text }) => text.at(end) === "|"))
      cuts.push(cut("each row has a spare separator", isUsual ? 0 : UNUSUAL, end + 1, end || undefined));
  }
  return cuts;
}

/** Whether blanks may stand outside the outer bars: a rule reaches over them, or there is room for a cell. */
function hasRoomOutside(rows: readonly Row[], lines: readonly Line[]): boolean {
  const [before, cell, ...rest] = rows[0].text.split("|").map(({ length }) => length);
  const rule = lines.find(({ layout }) => layout === "rule")?.text;
  if (rule) return rule.search(/\S/) < before;
  const [after] = rest.slice(-1);
  const isCell = (width: number): boolean => width === cell || (width === 2 && cell === 3);
  // An editor may have trimmed the last blank, but then an indented square is likelier.
  return after ? isCell(after) && before >= after : isCell(before) && rows.length !== rest.length;
}

/** White space is layout. The cells are the words, if each is one such as `-1` or `12`, or else the characters. */
function words({ lines, width }: Body, marks: Marks): Cut {
  const cells = ({ inside }: Line): string[] => {
    // Labels count the cells, so whatever else stands between those is layout too.
    const found = inside.match(width ? /[^\s|,;]+/g : /\S+/g) ?? [];
    // Digits that are marks make rows, as in `100 020 001`, and so does a line of digits alone, as in `456`.
    const isNumber = (word: string): boolean => found.length > 1 && !marks.has(word[0]) && /^\d+$/.test(word);
    return found.every((word) => marks.has(word) || isNumber(word)) ? found : [...found.join("")];
  };
  const doubt = (rows: readonly Row[]): number => {
    const [cols, hasBars] = [rows[0].cells.length, rows[0].text.includes("|")];
    const spaces = hasBars ? [] : lines.filter(({ layout }) => layout === "space");
    // Tabs that part every line into as many fields, with some empty here and some there, are no layout.
    const tabs = [...rows, ...spaces].map(({ text }) => text.replaceAll(" ", "").replace(/[^\t]+/g, "x"));
    const counts = new Set(tabs.filter(Boolean).map((shape) => shape.split("\t").length));
    if (counts.size === 1 && [...counts][0] > 2 && new Set(tabs.filter(Boolean)).size > 1) return 2 * UNSURE;
    const lengths = rows.flatMap(({ text }) => [text.length, text.trimEnd().length]);
    const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
    const hidesRow = spaces.some(({ text }) => text.length >= shortest && text.length <= longest);
    if (writesBlanks(rows, marks) || rows.some((row) => row.cells.some((cell) => /../u.test(cell))))
      return hidesRow && !isSquare(rows) ? UNSURE : 0;
    const isRuled = lines.some((line) => line.layout === "rule" && cells(line).length === cols);
    const hasRoom = !isEven(rows) || (!isSquare(rows) && !isRuled && hasRoomForBlanks(rows, lines));
    return hidesRow || (hasRoom && !width) ? UNSURE : 0;
  };
  return { assumes: "its white space is layout", cells, doubt };
}

/** Whether every row has its cells in the same columns, the same distance apart. */
function isEven(rows: readonly Row[]): boolean {
  const shapes = rows.map(({ inside }) => inside.trimEnd().replace(/\S/gu, "#"));
  return new Set(shapes).size === 1 && new Set(shapes[0].split("#").slice(1, -1)).size <= 1;
}

/** For a full board: whether blanks may hide in an empty line, at its sides or in its gaps. */
function hasRoomForBlanks(rows: readonly Row[], lines: readonly Line[]): boolean {
  const [{ inside: top, cells }] = rows;
  const gap = /\s+/.exec(top.trim())?.[0] ?? "";
  const blank = gap.includes("\t") ? "\t" : `${gap} `;
  const filled = lines.filter(({ layout }) => layout !== "space");
  return (
    filled[filled.length - 1].number - filled[0].number >= filled.length ||
    lines.some(({ text, layout }) => layout === "space" && text.length > top.search(/\S/)) ||
    (gap === " " && (cells.length === 2 || top.trim().length === rows.length)) ||
    rows.some(({ inside }) => inside.startsWith(blank) || inside.endsWith(blank))
  );
}

/** Spaces are blanks, in rows of one length. Each character is a cell, or every other after a `margin` of 0 or 1. */
function characters({ lines, width }: Body, marks: Marks, margin?: number): Cut {
  const { length } = (lines.find(({ layout }) => !layout || layout === "spacer") ?? lines[0]).inside;
  const isSpaced = margin !== undefined;
  const cells = ({ inside }: Line): string[] => {
    const fits =
      inside.length === length && (!isSpaced || (margin ? /^ (?:. )+$/ : /^(?:. )+.$/).test(inside));
    return fits ? [...inside].filter((_, at) => !isSpaced || at % 2 === margin) : [];
  };
  const doubt = (rows: readonly Row[]): number => {
    const mayBeLayout = isSpaced ? margin === 0 : isEven(rows);
    return writesBlanks(rows, marks) || (!width && (mayBeLayout || !isSquare(rows))) ? UNSURE : 0;
  };
  return { assumes: isSpaced ? "every other space is a blank" : "its spaces are blanks", cells, doubt };
}
