import { columnOfLetters } from "../../notation.ts";
import type { Marks } from "../marks.ts";
import { type Line, lineOf } from "./lines.ts";

/** A drawing's lines, less the labels that one reading finds in them. */
export interface Body {
  readonly lines: readonly Line[];
  readonly headers: readonly Line[];
  /** How many column labels there are, and whether a field stands before the first. */
  readonly width?: number;
  readonly hasCorner?: boolean;
}

const ROW_LABEL = /^[\s|"]*(\d+|[a-z])[":)]?/i;

/** With labels before the rows and a line such as `0 1 2` or `a b c` above or below; with only that line; with none. */
export function bodiesOf(lines: readonly Line[], marks: Marks): Body[] {
  const plain = { lines, headers: [] };
  const drawn = lines.filter(({ layout }) => !layout);
  const ends = drawn.length > 0 && lines.length > 1 ? [drawn[0], drawn[drawn.length - 1]] : [];
  const header = ends.map(columnLabels).find(Boolean);
  if (header === undefined) return [plain];
  const headers = ends.filter((line) => columnLabels(line)?.join() === header.join());
  const rest = lines.filter((line) => !headers.includes(line));
  const under = { lines: rest, headers, width: header.length, hasCorner: /^ *[|,;\t]/.test(headers[0].text) };
  const rows = rest.filter(({ layout }) => !layout);
  const labels = rows.map(({ text }) => ROW_LABEL.exec(text)?.[1] ?? "");
  // `1 2 3` is a row over `4 5 6`, and so is `0 1 2` where those are the marks.
  const isRow = Number(labels[0]) === header.length + 1 || header.every((label) => marks.has(label));
  const unlabelled = isRow ? [plain] : [under, plain];
  if (rows.length === 0 || !(isSequence(labels) || isSequence(labels.toReversed()))) return unlabelled;
  const beside = rows.map(({ number, text }, row) => lineOf(withoutLabel(text, labels[row]), number));
  return [{ ...under, lines: beside.map(({ layout, ...row }) => row), hasCorner: true }, ...unlabelled];
}

function columnLabels({ text }: Line): string[] | undefined {
  const words = text.match(/[^\s|,;"]+/g) ?? [];
  const labels = words.length === 1 ? [...words[0]] : words;
  return labels.length > 1 && isSequence(labels) ? labels : undefined;
}

/** Numbers from 0 or 1, perhaps cut to their last digit; or letters from `a`, perhaps without `i`, as in Go. */
function isSequence(labels: readonly string[]): boolean {
  const first = ["0", "1"].indexOf(labels[0]);
  const skipI = labels[8]?.toLowerCase() === "j";
  return labels.every((label, at) =>
    first < 0
      ? /^[a-z]+$/i.test(label) && columnOfLetters(label, skipI) === at
      : /^\d+$/.test(label) && Number(label) % 10 === (first + at) % 10,
  );
}

/** Some boards repeat a number on the right. */
function withoutLabel(text: string, label: string): string {
  const rest = text.replace(ROW_LABEL, "");
  const [, cells, last] = /^(\D*[\s|])(\d+)\s*$/.exec(rest) ?? [];
  return last === label ? cells : rest;
}
