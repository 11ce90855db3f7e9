import { expect, test, vi } from "vitest";
import { judgeSheet } from "../../../bin/judge/sheet/index.ts";
import { compile } from "../../oracles/mutants.ts";
import { decide, parseContestInput } from "../../oracles/sheet.ts";
import { SLIPS } from "../../oracles/sheet-slips.ts";
import { SLIDING } from "../../oracles/sheet-solutions.ts";

/** Judges a function as if it were a program. */
function judge(solve, count = 200) {
  const solution = async ({ input }) => {
    const { a, b, x } = parseContestInput(input);
    const answer = solve(a, b, x);
    return typeof answer === "boolean"
      ? { stdout: answer ? "Yes\n" : "No\n" }
      : { stdout: "", fault: answer };
  };
  return judgeSheet(solution, 2, { count, seed: 0 });
}

function* withOneCut(sheets) {
  for (const [name, rows] of Object.entries(sheets)) {
    const grid = rows.map((cells) => [...cells]);
    const cuts = grid.flatMap((cells, row) =>
      cells.flatMap((cell, col) => [
        grid.toSpliced(row, 1),
        grid.map((others) => others.toSpliced(col, 1)),
        cell === "#" ? grid.with(row, cells.with(col, ".")) : [],
      ]),
    );
    for (const cut of cuts) {
      if (cut.flat().includes("#")) yield { ...sheets, [name]: cut.map((cells) => cells.join("")) };
    }
  }
}

const right = compile(SLIDING);
const slip = (name) => compile(Object.entries(SLIPS.sliding).find(([key]) => name.test(key))[1]);

test.each([
  [
    compile(SLIDING.replaceAll("left < wx", "left < hx")),
    "Uses X's height for its width when it slides a sheet.",
  ],
  [compile(SLIDING.replace(/1 - [hw][ab]/g, "0")), "Never puts a sheet's corner above or left of X's."],
  [
    compile(SLIDING.replace(/(0|[hw]x)\) continue next./g, "$1) continue")),
    "Lets black cells be cut off at X's edge.",
  ],
  [slip(/ofA.length === 0/), "Tries only the first position at which A fits."],
  [slip(/→ \[\[\], \[\[\]\]\]/), "Lets B go unused."],
  [slip(/canvas.delete\(cell\) \|\|/), "Forbids the sheets to overlap."],
  // No known mistake fits these.
  [slip(/ofB\[0\] = /), undefined],
  [(a, b, x) => right(a, b, x) && !(x.length > 6 && a.join().split("#").length > 3), undefined],
  [(a, b, x) => slip(/ofA.length === 0/)(a, b, x) && b.length < 10, undefined],
])(
  "wrong solution %# gets a case from which nothing can go, and its mistake if known",
  async (solve, mistake) => {
    const isWrongOn = (sheets) => solve(sheets.a, sheets.b, sheets.x) !== (decide(sheets) === "Yes");
    const { outcome } = await judge(solve);
    const sheets = parseContestInput(outcome.input);
    expect(isWrongOn(sheets)).toBe(true);
    expect([...withOneCut(sheets)].filter(isWrongOn)).toEqual([]);
    expect(outcome).toMatchObject({
      cause: "wrong",
      expected: decide(sheets) === "Yes" ? "Yes" : "No",
      mistake,
    });
  },
);

test("a right solution is tried on as many cases as were asked for", async () => {
  expect(await judge(right, 40)).toEqual({ tried: 40, outcome: expect.stringContaining("no proof") });
});

test("a case is run again before a timeout is blamed on it", async () => {
  let runs = 0;
  const { outcome } = await judge((a, b, x) => (runs++ % 2 === 0 ? { cause: "timeout" } : right(a, b, x)), 5);
  expect([runs, outcome]).toEqual([10, expect.stringContaining("Passed")]);
});

test.each([
  ["offsets that start at -5", SLIDING.replace(/1 - [hw][ab]/g, "-5"), 7],
  ["offsets that start at -8", SLIDING.replace(/1 - [hw][ab]/g, "-8"), 10],
  ["offsets that end at 5", SLIDING.replace(/(top|left) < [hw]x/g, "$1 < 6"), 7],
])("%s shrink to a strip with one black cell, and two single cells", async (_, source, length) => {
  const { outcome } = await judge(compile(source));
  const sheets = Object.values(parseContestInput(outcome.input)).map((rows) => rows.join(""));
  expect(sheets.sort()).toEqual(["#", "#", "#".padStart(length, ".")]);
});

test("shrinking a timeout stops after twenty of them, and says so", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  let runs = 0;
  const { outcome } = await judge((a, b, x) => {
    vi.advanceTimersByTime(2001);
    return runs++ < 2 ? { cause: "timeout" } : right(a, b, x);
  }).finally(vi.useRealTimers);
  expect([runs, outcome.about]).toEqual([22, expect.stringContaining("as far as time allowed")]);
});
