import { EMPTY } from "../../position.ts";
import { contentOf, type Marks } from "../marks.ts";
import type { Cut } from "./cuts.ts";
import type { Body } from "./labels.ts";
import { blanksOf, isSquare, type Row, UNSURE, UNUSUAL, writesBlanks } from "./lines.ts";

type Way = { readonly cut: Cut; readonly rows: Row[]; readonly doubt: number };

const SYMBOLS = { rule: "-", spacer: "|", space: "x" };
/** In those symbols, what may stand between every two rows, and what before and after them all. */
const GAPS = ["-", "|", "-|", "|-", "|-|"];
const EDGES = /^-?\|?x\|?-?$/;

/**
 * Every way to tell rows from layout once the lines are cut. The first keeps each line that can be a row. A line
 * is left out only as white space, as a rule among bars or labels, or as part of a pattern.
 */
export function rowsOf({ lines, width, headers }: Body, cut: Cut, marks: Marks): Way[] {
  const hasBars = lines.some(({ text }) => text.includes("|"));
  const isEmpty = (cell: string): boolean => contentOf(cell, marks) === EMPTY;
  const isBlank = ({ cells, text }: Row): boolean =>
    cells.length > 0 && cells.every(isEmpty) && text.includes("|") === hasBars;
  const cutUp = lines.map((line) => ({ ...line, cells: cut.cells(line) }));
  const all = cutUp.filter((row) => row.layout !== "space" || isBlank(row));
  const drawn = all.filter(({ layout }) => !layout);
  const byWidth = (a: Row, b: Row): number => a.cells.length - b.cells.length;
  const models = drawn.length > 0 ? drawn : all.filter(isBlank).sort(byWidth).slice(0, 1);
  const cols = width ?? models[0]?.cells.length;
  const fits = (row?: Row): boolean => !!row && (!row.layout || (row.cells.length === cols && isBlank(row)));
  const whole: Row[] = all.filter((row) => row.layout !== "rule" || fits(row) || !(hasBars || width));
  const ways = [{ cut, rows: whole, doubt: 0 }];
  if (drawn.length === all.length) return ways;

  const blanks = blanksOf(models, marks);
  /** A line that is spelled just like this drawing's blanks is left out only with a `doubt` for that. */
  const offer = (rows: Row[], doubt?: number): void => {
    const left = whole.filter((row) => !rows.includes(row));
    if (left.length === 0 || rows.length < 2) return;
    const isAlike = blanks.size ? left.some(({ cells }) => blanks.has(cells[0]?.trim())) : left.length === 1;
    const isSure = hasBars || left.every(fits) || (isSquare(rows) && writesBlanks(rows, marks));
    if (!isAlike || !left.every(fits)) ways.push({ cut, rows, doubt: isSure ? 0 : UNSURE });
    else if (doubt !== undefined) ways.push({ cut, rows, doubt });
  };
  // A border, a rule beside the labels, and the rule under a Markdown table's first row.
  const ends = [whole[0], whole[whole.length - 1]];
  const beside = ends.filter((row) => headers.some(({ number }) => Math.abs(number - row?.number) === 1));
  for (const rules of [ends, beside, hasBars && !width ? [whole[1]] : []]) {
    const rest = whole.filter((row) => !rules.includes(row));
    if (rules.every((row) => row?.layout === "rule")) offer(rest, blanks.size ? undefined : UNUSUAL);
  }
  const shape = all.map(({ layout }) => SYMBOLS[layout ?? "space"]).join("");
  for (const gap of GAPS) {
    for (const start of [0, 1, 2].filter((at) => fits(all[at]))) {
      let [rows, at] = [[all[start]], start + 1];
      for (; shape.startsWith(gap, at) && fits(all[at + gap.length]); at += gap.length + 1)
        rows.push(all[at + gap.length]);
      const edges = `${shape.slice(0, start)}x${shape.slice(at)}`;
      if (!EDGES.test(edges) || (edges.includes("|") && !gap.includes("|"))) continue;
      const isRepeated = (gap === "|" && !edges.includes("|") ? rows : drawn).length > 2;
      offer(rows, gap.length > 1 || isRepeated ? 0 : rows.length > 2 ? UNUSUAL : undefined);
    }
  }
  return ways;
}
