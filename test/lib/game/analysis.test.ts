import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analysisPuzzle } from "../../../lib/game/analysis.ts";
import { analyzeBoard } from "../../../lib/game/engine/index.ts";
import { minimax } from "../../oracles/game.ts";
import { cellsOf, expectCoherent, expectSound, unfinishedGames } from "../../support/games.ts";
import { analyze, referee } from "../../support/library.ts";

const TINY = "1×1 k1, 2×2 k1, 1×6 k2, 2×2 k2, 3×3 k2, 1×9 k3, 8×1 k3, 2×5 k3, 3×3 k3, 2×4 k4";
const SMALL = "3×4 k3, 4×4 k3, 5×3 k3, 4×4 k4, 5×4 k4, 3×7 k4, 5×5 k4, 6×5 k4, 6×6 k5, 9×9 k6";

function analyseOn(work, request) {
  const question = analysisPuzzle.read(request);
  return analysisPuzzle.answer(question, analyzeBoard(question.canonical, work));
}

function expectTrue(answer, truth) {
  expectCoherent(answer);
  expectSound(answer, truth);
  for (const value of answer.values) {
    expectSound(value, truth.moves.get(value.move[0] * answer.cols + value.move[1]));
  }
}

const isAllExact = ({ exact, values }) => exact && values.every((value) => value.exact);

describe("against plain minimax", () => {
  test("every position of 3×3", () => {
    const truthOf = minimax({ rows: 3, cols: 3, k: 3 });
    const boards = new Set(["........."]);
    let checked = 0;
    for (const board of boards) {
      const answer = analyze({ board, effort: "quick" });
      if (answer.next === null) continue;
      const mark = answer.next === "A" ? "X" : "O";
      expectTrue(answer, truthOf(board, mark));
      expect(isAllExact(answer)).toBe(true);
      for (const [row, col] of answer.legalMoves) boards.add([...board].with(3 * row + col, mark).join(""));
      checked++;
    }
    expect(checked).toBe(5478 - 958);
  });

  test.each([
    ["tiny boards", unfinishedGames(TINY, 1, 10), 150],
    ["endings of larger boards", unfinishedGames(SMALL, 6, 10), 150],
  ])("seeded positions of %s, on any budget", (_, games, numRuns) => {
    const claims = new Set();
    fc.assert(
      fc.property(games, (game) => {
        const truth = minimax(game)(game.cells, game.turn);
        const full = analyze(game.request);
        expectTrue(full, truth);
        expect(isAllExact(full)).toBe(true);
        for (const work of [0, 10e3, 20e3, 40e3, 80e3]) {
          const partial = analyseOn(work, game.request);
          expectTrue(partial, truth);
          claims.add(isAllExact(partial));
        }
      }),
      { numRuns },
    );
    expect(claims).toEqual(new Set([true, false]));
  });
});

describe("published values of the empty board", () => {
  test.each([
    [3, 3, 3, "quick", "draw", null],
    [4, 4, 3, "quick", "win", 5],
    [4, 4, 4, "quick", "draw", null],
    [5, 5, 4, "normal", "draw", null],
    [7, 4, 4, "normal", "draw", null],
    [7, 7, 5, "normal", "draw", null],
    [6, 5, 4, "deep", "win", 11],
    [8, 4, 4, "deep", "draw", null],
  ])("%i×%i k%i at %s is a %s, with every move exact", (rows, cols, k, effort, outcome, plies) => {
    const answer = analyze({ rows, cols, k, effort });
    expectCoherent(answer);
    expect(answer).toMatchObject({ outcome, plies });
    expect(isAllExact(answer)).toBe(true);
  });

  test("4×4 k3 is won in 5 from the centre, 7 from an edge and 11 from a corner", () => {
    expect(
      analysisPuzzle.text(analyze({ rows: 4, cols: 4, k: 3 }), analysisPuzzle.read({})).split("\n"),
    ).toEqual([
      "A to move: win in 5 plies. Best move: 1 1",
      "W11  W7  W7 W11",
      " W7  W5  W5  W7",
      " W7  W5  W5  W7",
      "W11  W7  W7 W11",
      "Continuation: 1 1, 2 2, 1 2, 1 3, 1 0",
    ]);
  });

  test("text plays a win out in the game's own notation, and names the next effort for an unknown outcome", () => {
    const lastLine = (request, answer = analyze(request)) =>
      analysisPuzzle.text(answer, analysisPuzzle.read(request)).split("\n").at(-1);
    expect(lastLine({ moves: "a3 b3 b2 c1" })).toMatch(/^Continuation: (a[12]) [a-c]\d [a-c]\d$/);
    const open = { rows: 15, cols: 15, k: 5, effort: "quick" };
    const answer = analyze(open);
    expect(lastLine(open, answer)).toBe('The effort "quick" did not settle the outcome. "normal" may.');
    expect(lastLine({ ...open, effort: "normal" }, answer)).toMatch(/"deep" may.$/);
    expect(lastLine({ ...open, effort: "deep" }, answer)).toMatch(/estimate$/);
  });
});

describe("large boards", () => {
  const gomoku = (moves, side = 15) => analyze({ rows: side, cols: side, k: 5, effort: "quick", moves });

  test.each([15, 32])("on %i a side, an open three is answered at one of its ends", (side) => {
    const answer = gomoku(cellsOf("7-6 0-0 7-7 0-14 7-8"), side);
    expectCoherent(answer);
    expect([
      [7, 5],
      [7, 9],
    ]).toContainEqual(answer.bestMove);
    expect(answer.values.at(-1)).toMatchObject({ outcome: "loss", plies: 4, exact: true });
  });

  test("a win by two open threes is proven", () => {
    const answer = gomoku(cellsOf("7-5 0-0 7-6 0-14 5-7 14-0 6-7 14-14"));
    expectCoherent(answer);
    expect(answer).toMatchObject({ outcome: "win", plies: 5, exact: true, bestMove: [7, 7] });
  });

  test("with nothing proven, it plays the centre or near the marks", () => {
    expect(gomoku([])).toMatchObject({ outcome: "unknown", bestMove: [7, 7] });
    for (const [row, col] of [
      [0, 0],
      [3, 28],
      [31, 16],
    ]) {
      const { bestMove } = gomoku([[row, col]], 32);
      expect(Math.max(Math.abs(bestMove[0] - row), Math.abs(bestMove[1] - col))).toBeLessThanOrEqual(3);
    }
  });

  test("a line as long as the board is a proven draw, and three in a row a proven win", () => {
    expect(isAllExact(analyze({ rows: 32, cols: 32, k: 32, effort: "quick" }))).toBe(true);
    expect(analyze({ rows: 32, cols: 32, k: 3, effort: "quick" })).toMatchObject({
      outcome: "win",
      plies: 5,
    });
  });
});

describe("the canonical question", () => {
  test("rotations, reflections, move orders and colours share a key", () => {
    fc.assert(
      fc.property(unfinishedGames(SMALL, 5, 30), ({ request }) => {
        const { rows, cols, moves, first } = request;
        const key = (changes) => analysisPuzzle.key(analysisPuzzle.read({ ...request, ...changes }));
        const reordered = moves.length < 3 ? moves : [moves[2], moves[1], moves[0], ...moves.slice(3)];
        const keys = [
          key({ moves: moves.map(([row, col]) => [rows - 1 - row, col]) }),
          key({ moves: moves.map(([row, col]) => [row, cols - 1 - col]) }),
          key({ moves: moves.map(([row, col]) => [col, rows - 1 - row]), rows: cols, cols: rows }),
          key({ moves: reordered }),
          key({ first: first === "A" ? "B" : "A" }),
        ];
        expect(new Set(keys)).toEqual(new Set([key({})]));
        expect(key({ effort: "quick" })).not.toBe(key({}));
      }),
    );
  });

  test("the 5,478 positions of 3×3 are 765 questions", () => {
    const games = new Map([["", []]]);
    for (const moves of games.values()) {
      for (const move of referee({ moves }).legalMoves) {
        games.set(analysisPuzzle.key(analysisPuzzle.read({ moves: [...moves, move] })), [...moves, move]);
      }
    }
    expect(games.size).toBe(765);
  });

  test("an analysis that ran out of work is the same after other questions", () => {
    const request = {
      rows: 9,
      cols: 9,
      k: 5,
      effort: "quick",
      moves: cellsOf("4-4 3-3 4-5"),
    };
    const before = analyze(request);
    analyze({ ...request, moves: [[4, 4]] });
    expect(before.exact).toBe(false);
    expect(analyze(request)).toEqual(before);
  });
});

test("a finished game has no value", () => {
  expect(analyze({ board: "XXXOO...." })).toMatchObject({
    verdict: "A",
    outcome: null,
    plies: null,
    exact: true,
    bestMove: null,
    continuation: [],
    values: [],
  });
});

test("a search that is told to stop gives no result", () => {
  const question = analysisPuzzle.read({ rows: 15, cols: 15, k: 5, effort: "deep" });
  expect(() => analysisPuzzle.solve(question, () => true)).toThrow(
    expect.objectContaining({ code: "not_reached" }),
  );
});
