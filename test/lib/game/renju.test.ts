import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gridOf, isLegal } from "../../../lib/game/certificate/grid.ts";
import { refereePuzzle } from "../../../lib/game/referee.ts";
import { Findings } from "../../../lib/game/rules/findings.ts";
import { foulOf, legalCells } from "../../../lib/game/rules/fouls.ts";
import { RENJU } from "../../../lib/game/rules/index.ts";
import { referee } from "../../../lib/index.ts";
import { LIMITS } from "../../../lib/limits.ts";
import { emptyCells } from "../../oracles/game.ts";
import { forbiddenCells, judgeBlack } from "../../oracles/renju.ts";
import { boardOf, runs } from "../../support/engine.ts";

const GAME = { rule: "renju", rows: 15, cols: 15, k: 5 };

/** Black's moves, in letters, between White's along the top edge. */
function withIdleWhite(black, lastIsWhite = false) {
  const idle = ["a15", "c15", "e15", "g15", "i15", "k15", "m15", "o15", "a13", "o13", "a11", "o11"];
  const moves = black.split(" ").flatMap((move, index) => [move, idle[index]]);
  return { ...GAME, moves: lastIsWhite ? moves : moves.slice(0, -1) };
}

describe("Black's last move", () => {
  test.each([
    ["b8 c8 d8 f8 g8 e8", "B", "overline"],
    ["e8 f8 g8 h5 h6 h7 h8", "B", "double_four"],
    ["e8 g8 i8 k8 h8", "B", "double_four"],
    ["d8 e8 h8 j8 k8 g8", "B", "double_four"],
    ["d8 e8 f8 j8 k8 l8 h8", "B", "double_four"],
    ["f8 g8 h6 h7 h8", "B", "double_three"],
    ["e8 g8 h5 h6 h8", "B", "double_three"],
    ["e8 f8 g8 h6 h7 h8", "Pending", null],
    ["c8 k8 f8 g8 h6 h7 h8", "Pending", null],
    ["a8 b8 c6 c7 c8", "Pending", null],
    ["h5 h6 h7 h9 h10 d8 e8 f8 g8 h8", "A", null],
  ])("%s: %s, %s", (black, verdict, foul) => {
    const request = withIdleWhite(black);
    const answer = referee(request);
    expect(answer).toMatchObject({ verdict, foul, rule: "renju", overline: true, forbidden: [] });
    const before = referee({ ...request, moves: request.moves.slice(0, -1) });
    const move = answer.moves.at(-1);
    expect(before.forbidden.find((entry) => `${entry.move}` === `${move}`)?.foul ?? null).toBe(foul);
    expect(before.legalMoves.some((cell) => `${cell}` === `${move}`)).toBe(foul === null);
    expect(referee({ ...request, first: "B" })).toMatchObject({
      verdict: { A: "B", B: "A" }[verdict] ?? verdict,
      foul,
    });
  });
});

test("White has no fouls, and wins with an overline", () => {
  const { moves } = withIdleWhite("b8 c8 d8 f8 g8 e8");
  const before = referee({ ...GAME, moves: ["a1", ...moves.slice(0, -1)] });
  expect(before).toMatchObject({ next: "B", forbidden: [] });
  expect(referee({ ...GAME, moves: ["a1", ...moves] })).toMatchObject({ verdict: "B", foul: null });
});

test("no move follows a foul", () => {
  expect(() => referee(withIdleWhite("f8 g8 h6 h7 h8", true))).toThrow(
    /comes after A has lost by a foul, a double three/,
  );
});

test("a board shows an overline, and no other foul", () => {
  const boardAfter = (black) => ({ ...GAME, board: referee(withIdleWhite(black)).board });
  const overline = boardAfter("b8 c8 d8 f8 g8 e8");
  expect(referee(overline)).toMatchObject({ verdict: "B", foul: "overline", lines: [] });
  expect(referee(boardAfter("f8 g8 h6 h7 h8"))).toMatchObject({ verdict: "Pending", foul: null });
  expect(referee(boardAfter("h5 h6 h7 h9 h10 d8 e8 f8 g8 h8"))).toMatchObject({ verdict: "A", foul: null });
  const playedOn = { ...overline, board: overline.board.with(14, "O".padEnd(15, ".")) };
  expect(() => referee(playedOn)).toThrow(expect.objectContaining({ code: "move_after_end" }));
});

test("the game is drawn when every empty cell is forbidden", () => {
  const moves = "0-0 0-6 0-1 0-7 0-2 0-8 0-4 0-9 0-5 0-11 0-10 0-12";
  const drawn = { rule: "renju", k: 5, rows: 1, cols: 13, moves };
  expect(referee(drawn)).toMatchObject({ verdict: "Draw", next: null, foul: null });
  expect(() => referee({ ...drawn, moves: `${drawn.moves} 0-3` })).toThrow(/comes after a draw/);
});

test("renju goes with overline: true", () => {
  expect(referee({ ...GAME, overline: true }).rule).toBe("renju");
  expect(() => referee({ ...GAME, overline: false })).toThrow(/"rule" is "renju"/);
});

test("a picture marks the forbidden cells, and the move that fouled", () => {
  const pictureOf = (request) => refereePuzzle.picture(referee(request), refereePuzzle.read(request));
  expect(pictureOf(withIdleWhite("f8 g8 h6 h7", true))).toMatch(
    /Forbidden: h8\..*class="forbidden"[^>]* d="M140 140/,
  );
  expect(pictureOf(withIdleWhite("f8 g8 h6 h7 h8"))).toMatch(
    /by a foul, a double three.*class="foul"[^>]* d="M140 140/,
  );
  expect(pictureOf({ ...withIdleWhite("f8 g8 h6 h7", true), rule: "standard" })).not.toMatch(/forbidden/i);
});

test("on crowded boards the referee, the checker of certificates and the definitions agree", () => {
  const size = { rows: 10, cols: 11, k: 5 };
  const grid = gridOf(size.rows, size.cols, 5, 2, 2);
  const rolls = fc.array(fc.nat(99), { minLength: 110, maxLength: 110 });
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.noShrink(fc.noBias(fc.tuple(rolls, fc.integer({ min: 18, max: 45 })))),
      ([rolled, share]) => {
        const cells = rolled.map((roll) => (roll < share ? "X" : roll < 97 ? "." : "O")).join("");
        const board = boardOf({ ...size, rule: RENJU, cells });
        const checkers = board.cells.map((mark) => 1 << mark);
        for (const cell of emptyCells(cells)) {
          const truth = judgeBlack(size, cells, cell);
          const foul = truth === "five" ? null : truth;
          expect([cells, cell, foulOf(board, cell, 1)]).toEqual([cells, cell, foul]);
          expect(isLegal(grid, checkers, cell, 2)).toBe(foul === null);
          seen.add(truth);
        }
      },
    ),
    runs(25),
  );
  expect(seen.size).toBe(5);
});

/** A lattice, on which nearly every three leads to further ones. */
function lattice(side, period, shift, places) {
  const isBlack = (cell) => places.includes((Math.floor(cell / side) * shift + (cell % side)) % period);
  const cells = Array.from({ length: side * side }, (_, cell) => (isBlack(cell) ? "X" : ".")).join("");
  return { rows: side, cols: side, k: 5, rule: RENJU, cells };
}

test.each([
  [9, 7, [2, 6, 7]],
  [9, 5, [2, 4, 6]],
  [37, 19, [1, 3, 5, 17, 19, 22, 26]],
])("on the lattice %i, %i, rulings that are used again are those of the definitions", (...pattern) => {
  const game = lattice(12, ...pattern);
  const forbidden = forbiddenCells(game, game.cells).map(({ move }) => move[0] * 12 + move[1]);
  expect(legalCells(boardOf(game), 1)).toEqual(
    emptyCells(game.cells).filter((cell) => !forbidden.includes(cell)),
  );
});

test("a lattice that the plain recursion never finishes takes few steps, and past the limit it is refused", () => {
  const game = lattice(60, 31, 15, [0, 2, 13, 15, 26]);
  const board = boardOf(game);
  const judgeAll = (findings) => emptyCells(game.cells).map((cell) => foulOf(board, cell, 1, findings));
  const findings = new Findings();
  expect(judgeAll(findings)).toContain("double_three");
  expect(findings.steps).toBeLessThan(2e6);
  const spent = Object.assign(new Findings(), { steps: LIMITS.foulSteps - 5000 });
  expect(() => judgeAll(spent)).toThrow(expect.objectContaining({ code: "too_large" }));
  expect(board).toEqual(boardOf(game));
});
