import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { movePuzzle } from "../../../lib/game/move.ts";
import { formations } from "../../oracles/formations.ts";
import { minimax, other } from "../../oracles/game.ts";
import { cellsOf, unfinishedGames } from "../../support/games.ts";
import { analyze, chooseMove, referee } from "../../support/library.ts";

const games = unfinishedGames("3×3 k3, 1×7 k3, 3×4 k3, 4×4 k3, 5×4 k4, 5×5 k4, 2×7 exactly 3", 1, 9);

/** Every cell that a level may play, whatever the seed. */
function choices(request) {
  const question = movePuzzle.read(request);
  return movePuzzle
    .solve(question)
    .map(([cell]) => question.source[cell])
    .sort((a, b) => a - b);
}

/** The cells that are best for a player who sees `depth` plies ahead. */
function bestCells(game, depth) {
  const { outcome, plies, moves } = minimax(game)(game.cells, game.turn, depth);
  return [...moves]
    .filter(([, value]) => value.outcome === outcome && value.plies === plies)
    .map(([cell]) => cell);
}

describe("against plain minimax", () => {
  test.each([
    ["easy", 1],
    [2, 1],
    ["medium", 2],
    [5, 2],
    ["hard", 4],
    [8, 4],
  ])("level %s plays only moves that are best within %i plies", (level, depth) => {
    fc.assert(
      fc.property(games, (game) => {
        const cells = choices({ ...game.request, level });
        expect(cells).not.toEqual([]);
        expect(bestCells(game, depth)).toEqual(expect.arrayContaining(cells));
      }),
      { numRuns: 80 },
    );
  });

  test("perfect picks among exactly the best moves", () => {
    fc.assert(
      fc.property(games, (game) => {
        fc.pre(minimax(game)(game.cells, game.turn, 2).outcome !== "loss");
        expect(choices(game.request)).toEqual(bestCells(game));
      }),
      { numRuns: 200 },
    );
  });
});

test.each(["medium", "hard", "perfect"])("against two threats, %s still blocks one", (level) => {
  expect(choices({ board: "XX.XO...O", level })).toEqual([2, 6]);
});

describe("each level can be beaten by seeing further", () => {
  test("easy may miss a block that medium makes", () => {
    expect(choices({ board: "XX..O....", level: "easy" })).toEqual(expect.arrayContaining([2, 6]));
    expect(choices({ board: "XX..O....", level: "medium" })).toEqual([2]);
  });

  test("medium may walk into a fork that hard avoids", () => {
    expect(choices({ board: "X...O...X", level: "medium" })).toContain(2);
    expect(choices({ board: "X...O...X", level: "hard" })).toEqual([1, 3, 5, 7]);
  });

  test("hard answers a corner with the centre, as perfect does", () => {
    expect(choices({ board: "X........", level: "hard" })).toEqual([4]);
    expect(choices({ board: "X........" })).toEqual([4]);
  });
});

test("levels below the top ignore the effort, even one that is not allowed", () => {
  const key = (request) => movePuzzle.key(movePuzzle.read(request, { maxEffort: "quick" }));
  expect(key({ level: 9, effort: "deep" })).toBe(key({ level: 9 }));
  expect(() => key({ level: 10, effort: "deep" })).toThrow(
    expect.objectContaining({ code: "effort_not_allowed" }),
  );
});

test.each([
  ["XX.OO....", "win"],
  ["XX..O....", "block"],
  ["XO..X...O", "fork"],
  ["X...O...X", "threat"],
  ["X........", null],
  ["XXXOO....", null],
])("the best move on %s is the tactic %s", (board, tactic) => {
  expect(chooseMove({ board }).tactic).toBe(tactic);
});

describe("with a time limit", () => {
  const gomoku = { rows: 15, cols: 15, k: 5 };

  test("no time at all still gives a move that answers an open three", () => {
    const { move } = chooseMove({ ...gomoku, moves: cellsOf("7-6 0-0 7-7 0-14 7-8") }, { timeMs: 0 });
    expect(["7,5", "7,9"]).toContain(String(move));
  });

  test("a small board is still solved", () => {
    expect(chooseMove({ board: "X........" }, { timeMs: 60_000 }).move).toEqual([1, 1]);
  });

  test.each([null, "60000"])("%j is read as it is in a request's field", (timeMs) => {
    expect(chooseMove({ board: "X........" }, { timeMs }).move).toEqual([1, 1]);
  });

  test.each([-1, Number.NaN, Number.POSITIVE_INFINITY, "soon"])("%s is no time limit", (timeMs) => {
    expect(() => chooseMove({}, { timeMs })).toThrow(
      expect.objectContaining({ code: "invalid_input", field: "timeMs" }),
    );
  });
});

describe("the seed", () => {
  test("reaches every equally good move, and gives the same one each time", () => {
    const moves = Array.from({ length: 80 }, (_, seed) => chooseMove({ seed }).move);
    expect(new Set(moves.map(String)).size).toBe(9);
    expect(chooseMove({ seed: 7 }).move).toEqual(moves[7]);
  });

  test("is not in the key, though the level and the effort are", () => {
    const key = (request) => movePuzzle.key(movePuzzle.read(request));
    expect(key({ seed: 2 ** 40 })).toBe(key({}));
    expect(new Set([key({}), key({ level: "hard" }), key({ effort: "quick" })]).size).toBe(3);
  });
});

test("the answer referees the position after the move", () => {
  fc.assert(
    fc.property(games, ({ request }) => {
      const answer = chooseMove(request);
      expect(answer).toMatchObject(referee({ ...request, moves: [...request.moves, answer.move] }));
    }),
  );
});

test("the answer says what the move makes, stops and is worth, at any level", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, fc.constantFrom(1, 3, 5, 7, 10), fc.nat(), (game, level, seed) => {
      const { move, makes, stops, outcome, estimate } = chooseMove({ ...game.request, level, seed });
      const cell = move[0] * game.cols + move[1];
      expect(outcome).toBe(minimax(game)(game.cells, game.turn).moves.get(cell).outcome);
      expect(estimate).toBe({ win: 1, draw: 0.5, loss: 0 }[outcome]);
      expect([makes, stops]).toEqual(
        [game.turn, other(game.turn)].map((mark) => formations(game, cell, mark)),
      );
      seen.add(outcome);
    }),
    { numRuns: 60 },
  );
  expect(seen.size).toBe(3);
});

test.each([1, 6, 10])("on a large board, level %i guesses at its move for the one who makes it", (level) => {
  const request = { rows: 15, cols: 15, k: 5, level, effort: "quick" };
  const ahead = chooseMove({ ...request, moves: "h8 a1" });
  const behind = chooseMove({ ...request, moves: "h8 a1 i9" });
  expect(ahead.estimate).toBeGreaterThan(0.7);
  expect(behind.estimate).toBeLessThan(0.3);
});

test("a finished game gets no move, and its verdict as text", () => {
  const answer = chooseMove({ board: "XXXOO...." });
  expect(answer).toMatchObject({
    move: null,
    makes: [],
    stops: [],
    outcome: null,
    estimate: null,
    verdict: "A",
  });
  expect(movePuzzle.text(answer, movePuzzle.read({}))).toBe("A");
});

describe("on a large board", () => {
  const gomoku = { rows: 32, cols: 32, k: 5 };
  const four = cellsOf("9-5 9-4 9-6 0-0 9-7 0-9 9-8");

  test("a win in one, or a forced block, starts no search", () => {
    const solve = (moves) => {
      const question = movePuzzle.read({ ...gomoku, effort: "deep", moves });
      return movePuzzle.answer(
        question,
        movePuzzle.solve(question, () => true),
      );
    };
    expect(solve(four)).toMatchObject({ move: [9, 9], verdict: "Pending" });
    expect(solve([...four, [31, 31]])).toMatchObject({ move: [9, 9], verdict: "A" });
    expect(() => solve([[9, 9]])).toThrow(expect.objectContaining({ code: "not_reached" }));
  });

  test.each(["easy", "medium", "hard", "perfect"])("%s stays near the marks", (level) => {
    for (const cell of choices({ ...gomoku, effort: "quick", level, moves: [[3, 28]] })) {
      expect(Math.max(Math.abs(Math.floor(cell / 32) - 3), Math.abs((cell % 32) - 28))).toBeLessThanOrEqual(
        3,
      );
    }
  });

  test("where nothing is proven, perfect may play the analysis's best move", () => {
    const request = {
      ...gomoku,
      effort: "quick",
      moves: cellsOf("9-9 10-10 9-11"),
    };
    const [row, col] = analyze(request).bestMove;
    expect(choices(request)).toContain(32 * row + col);
  });
});

test.each([
  ["level", "x"],
  ["level", "Expert"],
  ["effort", "Huge"],
  ["overline", "No"],
  ["first", "c"],
])("a refusal of %s quotes %j as it was written", (field, word) => {
  expect(() => chooseMove({ [field]: word })).toThrow(`not "${word}".`);
});
