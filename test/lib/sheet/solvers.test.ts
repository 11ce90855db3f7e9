import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerTo } from "../../../lib/puzzle.ts";
import { solveAnchored } from "../../../lib/sheet/anchored.ts";
import { solveExhaustive } from "../../../lib/sheet/exhaustive.ts";
import { sheetPuzzle } from "../../../lib/sheet/puzzle.ts";
import { correlate } from "../../../lib/sheet/search/correlation.ts";
import { filter } from "../../../lib/sheet/search/filter.ts";
import { decide, overlayOf } from "../../oracles/sheet.ts";
import { drawRows, puzzles } from "./arbitraries.ts";

const ANCHORED_PATHS = {
  "filter alone": (question) => solveAnchored(question, (search) => filter(search, Infinity)),
  "correlation alone": (question) => solveAnchored(question, correlate),
  "as shipped": sheetPuzzle.solve,
};
const EVERY_PATH = { ...ANCHORED_PATHS, exhaustive: solveExhaustive };
const EVERY_OUTCOME = ["Yes", "a_does_not_fit", "b_does_not_fit", "cannot_cover", "too_few_cells"];

function agreesWithOracle(sheets, paths) {
  const expected = decide(sheets);
  const question = sheetPuzzle.read(sheets);
  for (const [path, solve] of Object.entries(paths)) {
    const { answer, reason, placement, overlay } = sheetPuzzle.answer(question, solve(question));
    expect(reason?.code ?? answer, path).toBe(expected);
    if (answer === "Yes") expect(overlay, path).toEqual(overlayOf(sheets, placement));
  }
  return expected;
}

describe("each path gives the oracle's answer and reason, and a true placement and overlay", () => {
  test.each([
    ["on small sheets", puzzles(6, 6), EVERY_PATH, 1000],
    ["up to the side that exhaustive takes", puzzles(16, 16), EVERY_PATH, 100],
    ["on rows of several words", puzzles(3, 100), ANCHORED_PATHS, 200],
  ])("%s", (_, arbitrary, paths, numRuns) => {
    const outcomes = new Set();
    fc.assert(
      fc.property(arbitrary, (sheets) => void outcomes.add(agreesWithOracle(sheets, paths))),
      { numRuns },
    );
    expect([...outcomes].sort()).toEqual(EVERY_OUTCOME);
  });

  test("on every puzzle of 2 by 2 sheets", () => {
    const sheets = Array.from({ length: 15 }, (_, n) =>
      drawRows(2, 2, (row, col) => ((n + 1) >> (2 * row + col)) & 1),
    );
    for (const a of sheets) {
      for (const b of sheets) for (const x of sheets) agreesWithOracle({ a, b, x }, EVERY_PATH);
    }
  });
});

test("exhaustive gets through the most pairs that its limit allows", () => {
  const x = drawRows(16, 16, (row, col) => (row === 15 && col === 15) || row + col === 0);
  const { placement } = answerTo(sheetPuzzle, { a: ["#"], b: ["#"], x, method: "exhaustive" });
  expect(placement).toEqual({ a: [0, 0], b: [15, 15] });
});

test("a search for a sheet that only has to fit is not repeated for the reason", () => {
  for (const sheets of [
    { a: ["#.#"], b: ["##"], x: ["#.#"] },
    { a: ["##"], b: ["#.#"], x: ["#.#"] },
  ]) {
    let searches = 0;
    solveAnchored(sheetPuzzle.read(sheets), (search) => {
      searches++;
      return filter(search, Infinity);
    });
    expect(searches).toBe(1);
  }
});
