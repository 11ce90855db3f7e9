import { createRequire } from "node:module";
import type * as Library from "../../lib/index.ts";
import { LIMITS } from "../../lib/limits.ts";
import { type Finding, formatNumber, formatTime, type Suite, timeSideBySide } from "../measure.ts";

const { referee, PuzzleError }: typeof Library = createRequire(import.meta.url)("../../dist/lib/index.js");

/** What the worst daily bill assumes of a call to the referee. */
const REFEREE_MS = 300;

const MOVES: [number, number][] = [
  [0, 0],
  [2, 0],
  [1, 1],
  [2, 1],
  [2, 2],
];

const FORMS: Readonly<Record<string, string>> = {
  "as JSON": JSON.stringify({ moves: MOVES }),
  "as a drawing": "X..\n.X.\nOOX\n",
  "in letters": "a3 a1 b2 b1 c1",
  "as Python prints it": "[(0, 0), (2, 0), (1, 1), (2, 1), (2, 2)]",
};

function filled(start: string, unit: string, end = "", bytes: number = LIMITS.bodyBytes): string {
  const count = Math.floor((bytes - Buffer.byteLength(start + end)) / Buffer.byteLength(unit));
  return start + unit.repeat(count) + end;
}

const unlikeObjects = (list: number): string =>
  `[${Array.from({ length: 9000 }, (_, index) => `{"${list.toString(36)}_${index.toString(36)}":0}`)}]`;

/** The slowest body found for each reader. */
const HOSTILE: Readonly<Record<string, () => string>> = {
  "lists of empty lists": () => filled("[", `[${"[],".repeat(9999)}0],`, "0]"),
  "objects with unlike fields": () => `[${Array.from({ length: 35 }, (_, list) => unlikeObjects(list))}]`,
  "loose JSON that only opens": () => filled("", "[", "", LIMITS.looseText),
  quotes: () => filled("[", "'"),
  "accents as moves": () => filled("moves = ", "\u0301"),
  ellipses: () => filled("X", "…"),
  "runs of spaces": () => filled("", `X${" ".repeat(12)}`),
  "lines of one space": () => filled("X\n", " \n", "X", LIMITS.looseText),
  "rows with every separator": () =>
    `0 1\n${Array.from({ length: 400 }, (_, row) => `${row}|${",;\t| ".repeat(125)}\n`).join("")}`,
  "one line with every separator": () => filled("a b\n|", " ,;\t|", "X", LIMITS.looseText),
  "the largest drawing, with spacers": () =>
    `${`|${"   |".repeat(100)}\n`.repeat(3)}+${"---+".repeat(100)}\n`.repeat(100),
  "SGF rectangles": () => filled("(;SZ[52]AB", "[aa:ZZ]", ")", 7 * (LIMITS.requestValues - 10)),
  "SGF escapes": () => filled("(;C[", "\\]"),
  "SGF brackets in another character set": () => filled("(;CA[GBK]C[", "é]"),
  "Piskvork's header": () => filled("Piskvorky 15x15,", " ", ",,"),
  "Piskvork's trailer": () => filled("Piskvorky 15x15\n", "1,a\n"),
};

/** Milliseconds of processor time to answer or refuse. */
function cpuTime(body: string): number {
  const start = process.cpuUsage();
  try {
    referee(body);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const suite: Suite = function* (): Generator<Finding> {
  const [asObject, ...times] = timeSideBySide(
    [{ moves: MOVES }, ...Object.values(FORMS)].map((request) => () => referee(request)),
  );
  yield { work: "Referee a 3×3 game, as an object", measured: formatTime(asObject) };
  for (const [index, form] of Object.keys(FORMS).entries()) {
    yield {
      work: `The same, ${form}`,
      measured: `${formatTime(times[index])}, ${formatNumber(times[index] / asObject)}×`,
    };
  }
  for (const [name, body] of Object.entries(HOSTILE)) {
    const time = cpuTime(body());
    const target = `at most ${formatTime(REFEREE_MS)}`;
    yield {
      work: `The longest body of ${name}`,
      measured: formatTime(time),
      target,
      met: time <= REFEREE_MS,
    };
  }
};
