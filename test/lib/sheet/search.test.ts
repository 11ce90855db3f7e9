import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../lib/random.ts";
import { packFields } from "../../../lib/sheet/pack.ts";
import { sheetPuzzle } from "../../../lib/sheet/puzzle.ts";
import { correlate } from "../../../lib/sheet/search/correlation.ts";
import { convolveWithItself, fftLength } from "../../../lib/sheet/search/fft.ts";
import { filter } from "../../../lib/sheet/search/filter.ts";
import { searchFor } from "../../../lib/sheet/search/search.ts";
import { firstPosition } from "../../oracles/sheet.ts";
import { drawRows, fromRandom, noise } from "./arbitraries.ts";

/** A dense X, so that many positions nearly work, with up to a few cells of it uncovered. */
const searches = fromRandom((random) => {
  const [height, width] = [1 + random(12), 1 + random(140)];
  const x = noise(random, height, width, [70, 90, 98]);
  const sheet = noise(random, 1 + random(height), 1 + random(width), [3, 10, 50, 100]);
  const wanted = random(4);
  const uncovered = drawRows(
    height,
    width,
    (row, col) => x[row][col] === "#" && random(height * width) < wanted,
  );
  return { sheet, x, uncovered };
});

test("the filter and the correlation both find the first position in reading order", () => {
  let foundPastFirstRun = 0;
  fc.assert(
    fc.property(searches, ({ sheet, x, uncovered }) => {
      const packed = packFields({ a: sheet, b: uncovered, x });
      const search = searchFor(packed.a, packed.x, packed.b);
      const expected = firstPosition(sheet, x, uncovered);
      expect(filter(search, Infinity)).toEqual(expected);
      expect(correlate(search)).toEqual(expected);
      if (expected?.[1] >= search.candidates.left + 32) foundPastFirstRun++;
    }),
    { numRuns: 1000 },
  );
  expect(foundPastFirstRun).toBeGreaterThan(5);
});

test.each([
  [
    "one cell of the sheet",
    (_, col) => col % 2 === 0,
    (row, col) => col % 2 === 0 || (row === 99 && col === 1),
  ],
  ["a few cells of X", (row, col) => row % 100 !== 99 || col % 100 !== 99, () => true],
])("the filter needs under one comparison a cell when every fault is at %s", (_, onX, onSheet) => {
  const { a, x } = packFields({ a: drawRows(100, 100, onSheet), b: ["#"], x: drawRows(400, 400, onX) });
  expect(filter(searchFor(a, x), 400 * 400)).toBeUndefined();
});

describe("the convolution", () => {
  test("pads to the next product of twos and threes", () => {
    expect([1, 5, 257, 324, 513, 810, 1024].map(fftLength)).toEqual([1, 6, 288, 324, 576, 864, 1024]);
  });

  test.each([
    [1, 1, 1, 0, 0],
    [2, 3, 2, 0, 1],
    [18, 8, 18, 0, 17],
    [18, 8, 17, 1, 17],
    [4, 27, 4, 0, 3],
    [4, 27, 3, 2, 2],
    [1, 864, 1, 0, 0],
    [1024, 1, 1024, 0, 1023],
    [1024, 1, 993, 500, 992],
  ])(
    "of %i by %i, with %i rows filled, matches its definition in rows %i to %i",
    (height, width, filled, first, last) => {
      const random = seededRandom([height, width]);
      const cells = height * width;
      const input = Float64Array.from({ length: 2 * cells }, (_, at) =>
        at < 2 * filled * width ? random(3) - 1 : 0,
      );
      const values = input.slice();
      convolveWithItself({ height, width, values }, filled, [first, last]);
      for (let out = first * width; out < (last + 1) * width; out++) {
        let [re, im] = [0, 0];
        for (let at = 0; at < cells; at++) {
          const row = (Math.floor(out / width) - Math.floor(at / width) + height) % height;
          const other = row * width + (((out % width) - (at % width) + width) % width);
          re += input[2 * at] * input[2 * other] - input[2 * at + 1] * input[2 * other + 1];
          im += input[2 * at] * input[2 * other + 1] + input[2 * at + 1] * input[2 * other];
        }
        expect(Math.hypot(values[2 * out] / cells - re, values[2 * out + 1] / cells + im)).toBeLessThan(
          1e-11,
        );
      }
    },
  );
});

/** B is sparse and X has scattered holes, none under B in the last position: faults come late and differ. */
function hiddenInTheCorner(side) {
  const random = seededRandom([side]);
  const half = side >> 1;
  const b = drawRows(
    half,
    half,
    (row, col) => (row === col && (row === 0 || row === half - 1)) || random(50) === 0,
  );
  const x = drawRows(
    side,
    side,
    (row, col) => b[row - half]?.[col - half] === "#" || random(side * side) >= 4000,
  );
  return { a: x, b, x };
}

describe("a puzzle that defeats the filter", () => {
  test("is solved by correlation at the largest size", () => {
    const sheets = hiddenInTheCorner(1024);
    const question = sheetPuzzle.read(sheets);
    let polls = 0;
    const { placement } = sheetPuzzle.answer(
      question,
      sheetPuzzle.solve(question, () => polls++ < 0),
    );
    expect(polls).toBe(1);
    expect(placement).toEqual({ a: [0, 0], b: [512, 512] });
  });

  test("is not_reached when time is up", () => {
    const question = sheetPuzzle.read(hiddenInTheCorner(512));
    expect(() => sheetPuzzle.solve(question, () => true)).toThrow(
      expect.objectContaining({ code: "not_reached" }),
    );
  });
});
