import { describe, expect, test } from "vitest";
import { movePuzzle } from "../../../lib/game/move.ts";
import { judge, minimax, other, withMark } from "../../oracles/game.ts";
import { cellsOf } from "../../support/games.ts";
import { analyze, chooseMove } from "../../support/library.ts";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const solutions = new Map();

/** Each cell that a level may play, with its probability. */
function chances(request) {
  const question = movePuzzle.read(request);
  const key = movePuzzle.key(question);
  if (!solutions.has(key)) solutions.set(key, movePuzzle.solve(question));
  const total = solutions.get(key).reduce((sum, [, weight]) => sum + weight, 0);
  return solutions.get(key).map(([cell, weight]) => [question.source[cell], weight / total]);
}

describe("on 3×3", () => {
  const rules = { rows: 3, cols: 3, k: 3 };
  const solve = minimax(rules);

  /** How often a level loses, over both colours, to an opponent who picks among the perfect moves at random. */
  function lossRate(level) {
    const known = new Map();
    const losses = (cells, turn, mine) => {
      const { verdict } = judge({ ...rules, cells }, turn);
      if (verdict !== "Pending") return verdict === "Draw" ? 0 : 1;
      if (!known.has(cells + mine)) {
        const { outcome, moves } = solve(cells, turn);
        const perfect = [...moves]
          .filter(([, value]) => value.outcome === outcome)
          .map(([cell], _, all) => [cell, 1 / all.length]);
        const options = turn === mine ? chances({ board: cells, level }) : perfect;
        known.set(
          cells + mine,
          options.reduce(
            (sum, [cell, chance]) => sum + chance * losses(withMark(cells, cell, turn), other(turn), mine),
            0,
          ),
        );
      }
      return known.get(cells + mine);
    };
    return (losses(".........", "X", "X") + losses(".........", "X", "O")) / 2;
  }

  test("no level is weaker than the one below, medium can be beaten, and from level 5 none loses", () => {
    const rates = LEVELS.map(lossRate);
    expect(rates).toEqual(rates.toSorted((a, b) => b - a));
    expect(rates[2]).toBeGreaterThan(0.02);
    expect(rates[3]).toBeGreaterThan(0);
    expect(rates[4]).toBe(0);
  });
});

describe("on 15×15", () => {
  const gomoku = { rows: 15, cols: 15, k: 5, effort: "quick" };

  test.each([
    ["7-6 6-6 7-7 8-9 7-8", [109, 110, 114, 115]],
    ["5-5 5-6 6-6 9-7 8-8", [64, 112, 144]],
  ])(
    "the open three of %s is often missed at level 1, and usually answered from level 3",
    (moves, answers) => {
      const rates = LEVELS.map((level) =>
        chances({ ...gomoku, level, moves: cellsOf(moves) }).reduce(
          (sum, [cell, chance]) => sum + (answers.includes(cell) ? chance : 0),
          0,
        ),
      );
      expect(rates[0]).toBeLessThan(0.5);
      expect(Math.min(...rates.slice(2))).toBeGreaterThan(0.6);
      expect(Math.min(...rates.slice(5))).toBeCloseTo(1);
    },
  );

  test.each(LEVELS)("level %i takes exactly five, and never six for a win", (level) => {
    // X can make six on the top row, or five on the third.
    const moves = cellsOf("0-0 9-0 0-1 9-2 0-2 9-4 0-4 9-6 0-5 9-8 2-1 2-0 2-2 9-12 2-3 9-14 2-4 13-0");
    expect(chances({ ...gomoku, overline: false, level, moves })).toEqual([[35, 1]]);
    expect(
      chances({ ...gomoku, level, moves })
        .map(([cell]) => cell)
        .sort(),
    ).toEqual([3, 35]);
  });

  test.each(LEVELS.slice(4))(
    "level %i turns an open three into an open four, if nothing threatens",
    (level) => {
      const cells = chances({ ...gomoku, level, moves: "h8 a1 i8 a3 j8 a5" }).map(([cell]) => cell);
      expect(cells.sort()).toEqual([111, 115]);
    },
  );

  test("the seed plays each move as often as its weight says", () => {
    const request = { ...gomoku, level: 3, moves: cellsOf("7-6 6-6 7-7 8-9 7-8") };
    const question = movePuzzle.read(request);
    const solution = movePuzzle.solve(question);
    const [[favourite, chance]] = chances(request);
    const moves = Array.from(
      { length: 1000 },
      (_, seed) => movePuzzle.answer({ ...question, seed }, solution).move,
    );
    expect(moves.filter(([row, col]) => 15 * row + col === favourite).length / 1000).toBeCloseTo(chance, 1);
  });

  test("estimates are certain only where proven, and fall down the list of unknown moves", () => {
    const request = { ...gomoku, moves: cellsOf("7-6 6-6 7-7 8-7 7-8") };
    const { outcome, estimate, values, bestMove } = analyze(request);
    const guesses = values.filter((value) => value.outcome === "unknown").map((value) => value.estimate);
    expect([outcome, estimate]).toEqual(["unknown", guesses[0]]);
    expect(guesses).toEqual(guesses.toSorted((a, b) => b - a));
    for (const guess of guesses) expect(String(guess)).toMatch(/^0\.\d\d?$/);
    expect(new Set(values.slice(guesses.length).map((value) => value.estimate))).toEqual(new Set([0]));
    expect(chooseMove(request).move).toEqual(bestMove);
  });

  test("a side with two twos against nothing is thought far ahead", () => {
    const { estimate } = analyze({ ...gomoku, moves: cellsOf("7-7 0-0 7-8 0-14 6-7") });
    expect(estimate).toBeLessThan(0.15);
  });
});

test("a proven value's estimate is its points, and a finished game has none", () => {
  const { estimate, values } = analyze({ board: "XX.OO...." });
  expect([estimate, ...values.map((value) => value.estimate)]).toEqual([1, 1, 0.5, 0, 0, 0]);
  expect(analyze({ board: "XXXOO...." }).estimate).toBeNull();
});
