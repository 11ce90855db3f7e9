// Adding a rule set and nothing else must give a right engine. These are added to the list, and to nothing else.

import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { analysisPuzzle } from "../../../lib/game/analysis.ts";
import { analyzeBoard } from "../../../lib/game/engine/index.ts";
import { ALL_MOVES } from "../../../lib/game/engine/proof/horizon.ts";
import { reviewPuzzle } from "../../../lib/game/review/index.ts";
import { RULE_SETS } from "../../../lib/game/rules/index.ts";
import { analyze, chooseMove, referee, review } from "../../../lib/index.ts";
import { other, withMark } from "../../oracles/game.ts";
import { VARIANTS, variantGame } from "../../oracles/variants.ts";
import { proverOf, runs } from "../../support/engine.ts";
import { expectSound, rulesOf } from "../../support/games.ts";

vi.mock("../../../lib/game/rules/index.ts", async (original) => {
  const rules = await original();
  const { ruleSet } = await import("../../../lib/game/rules/rule-set.ts");
  const { VARIANTS } = await import("../../oracles/variants.ts");
  for (const [name, { overline, isFoul, states }] of Object.entries(VARIANTS)) {
    rules.RULE_NAMES.push(name);
    rules.RULE_SETS[name] = ruleSet(name, (black, white) => ({
      overlineWinners: [black, white].filter((mark) => overline(mark === black)),
      foul(board, cell, mark) {
        const cells = Array.from(board.cells, (held) => ".XO"[held]);
        return isFoul(mark === black, board, cells, cell, ".XO"[mark]) ? name : null;
      },
      assumes: states(black, white),
    }));
  }
  return rules;
});

const SIZES = "3×3 k3, 2×4 k2, 1×12 k3, 2×6 k3, 4×3 k3, 4×4 k3, 3×6 k3, 4×5 k4, 5×5 k4";

/** Random legal games that stop with at most `most` empty cells, before any move that would end them. */
function unfinished(rule, most, shapes = SIZES) {
  const picks = fc.array(fc.nat(999), { minLength: 25, maxLength: 25 });
  const sizes = fc.constantFrom(...shapes.split(",").map(rulesOf));
  return fc
    .noShrink(fc.noBias(fc.tuple(sizes, fc.constantFrom("X", "O"), fc.integer({ min: 4, max: most }), picks)))
    .map(([{ rows, cols, k }, first, empty, chosen]) => {
      const plain = variantGame(VARIANTS[rule], { rows, cols, k }, first);
      const request = { rows, cols, k, rule, first, moves: [] };
      let cells = ".".repeat(rows * cols);
      let turn = first;
      for (const pick of chosen.slice(0, Math.max(0, rows * cols - empty))) {
        const quiet = plain.legal(cells, turn).filter((cell) => !plain.wins(cells, cell, turn));
        const blocks = quiet.filter((cell) => plain.wins(cells, cell, other(turn)));
        const cell = blocks[0] ?? quiet[pick % quiet.length];
        if (cell === undefined) return undefined;
        request.moves.push([Math.floor(cell / cols), cell % cols]);
        cells = withMark(cells, cell, turn);
        turn = other(turn);
      }
      return plain.legal(cells, turn).length > 0 ? { plain, request, cells, turn, chosen } : undefined;
    })
    .filter((game) => game !== undefined);
}

/** What random games seldom meet. X began. */
const SELDOM_MET = {
  // The defender's fork is a foul.
  fenced: [["3×3 k3", "..O..X..X"]],
  // Every defence allows a win in two, and a pass would not.
  shy: [["2×6 k3", "O.X.XX...O.."]],
  // The defence that held in the last line is a foul in this one.
  falling: [["3×3 k3", "........."]],
};

function exampleOf(rule, [shape, cells]) {
  const size = rulesOf(shape);
  const turn = cells.split("X").length > cells.split("O").length ? "O" : "X";
  return { plain: variantGame(VARIANTS[rule], size, "X"), request: { ...size, first: "X" }, cells, turn };
}

function expectTrueAnalysis({ plain, request, cells, turn }, answer) {
  const indexOf = ([row, col]) => row * request.cols + col;
  expectSound(answer, plain.valueOfPosition(cells, turn));
  expect(answer.legalMoves.map(indexOf)).toEqual(plain.legal(cells, turn));
  expect(answer.values.map(({ move }) => move).sort()).toEqual(answer.legalMoves.toSorted());
  for (const value of answer.values) expectSound(value, plain.valueOfMove(cells, indexOf(value.move), turn));
  expectPlaysOut(plain, cells, turn, answer);
}

/** It ends with the winning move, or one ply sooner with a block that is a foul. */
function expectPlaysOut(plain, cells, turn, { continuation, cols, exact, plies }) {
  let [board, mark, isFoul] = [cells, turn, false];
  for (const [ply, cell] of continuation.map(([row, col]) => row * cols + col).entries()) {
    isFoul = !plain.legal(board, mark).includes(cell);
    expect(board[cell]).toBe(".");
    expect(isFoul || plain.wins(board, cell, mark)).toBe(ply === continuation.length - 1);
    if (isFoul) expect(plain.wins(board, cell, other(mark))).toBe(true);
    [board, mark] = [withMark(board, cell, mark), other(mark)];
  }
  if (exact) expect(continuation.length + isFoul).toBe(plies ?? 0);
}

describe.each(Object.keys(VARIANTS))("%s", (rule) => {
  test("what any work proves is minimax's, and enough proves it all", () => {
    fc.assert(
      fc.property(unfinished(rule, 9), (game) => {
        const question = analysisPuzzle.read(game.request);
        const answers = [0, 20e3, 100e6].map((work) =>
          analysisPuzzle.answer(question, analyzeBoard(question.canonical, work)),
        );
        for (const answer of answers) expectTrueAnalysis(game, answer);
        expect(answers[2].values.every(({ exact }) => exact)).toBe(true);
      }),
      runs(40),
    );
  });

  // The analysis asks few of these questions, and often has their answers from a cheaper search.
  test("the prover sees a win within each horizon just when there is one", () => {
    fc.assert(
      fc.property(unfinished(rule, 8), ({ plain, request, cells, turn }) => {
        const begun = request.first === "X" ? RULE_SETS[rule] : RULE_SETS[rule].swapped;
        const prover = proverOf({ ...request, rule: begun, cells, turn });
        for (const cell of plain.legal(cells, turn).filter((free) => !plain.wins(cells, free, turn))) {
          const { outcome, plies } = plain.valueOfMove(cells, cell, turn);
          prover.state.board.play(cell, 0);
          for (const horizon of [1, 2, 3, 4]) {
            expect(prover.defend(0, horizon, ALL_MOVES) > 0).toBe(
              outcome === "win" && plies <= 2 * horizon + 1,
            );
            expect(prover.attack(1, horizon, ALL_MOVES) > 0).toBe(outcome === "loss" && plies <= 2 * horizon);
          }
          prover.state.board.undo();
        }
      }),
      { ...runs(30), examples: SELDOM_MET[rule]?.map((game) => [exampleOf(rule, game)]) ?? [] },
    );
  });

  test("a game that is played on to its end is refereed and reviewed as minimax has it", () => {
    fc.assert(
      fc.property(
        unfinished(rule, 8, "3×3 k3, 1×9 k3, 2×5 k3, 4×3 k3"),
        ({ plain, request, cells, turn, chosen }) => {
          const moves = [...request.moves];
          const truths = [];
          let verdict = "Draw";
          for (let [board, mark] = [cells, turn]; plain.legal(board, mark).length > 0; mark = other(mark)) {
            const legal = plain.legal(board, mark);
            const cell = legal[chosen.at(-truths.length) % legal.length];
            moves.push([Math.floor(cell / request.cols), cell % request.cols]);
            truths.push({ ...plain.valueOfMove(board, cell, mark), exact: true });
            if (plain.wins(board, cell, mark)) {
              verdict = mark === "X" ? "A" : "B";
              break;
            }
            board = withMark(board, cell, mark);
          }
          const answer = review({ ...request, moves, effort: "quick" });
          expect(answer).toMatchObject({ verdict, rule });
          expect(answer.review.slice(request.moves.length)).toMatchObject(truths);
        },
      ),
      runs(25),
    );
  });

  test("every level plays a legal move", () => {
    fc.assert(
      fc.property(unfinished(rule, 12), fc.integer({ min: 1, max: 10 }), ({ request }, level) => {
        const { move } = chooseMove({ ...request, level, effort: "quick" });
        expect(referee(request).legalMoves).toContainEqual(move);
      }),
      runs(20),
    );
  });
});

test("on a board that is too large for minimax, a claimed win is played with legal moves", () => {
  const size = { rows: 9, cols: 9, k: 4 };
  for (const rule of ["fenced", "falling"]) {
    const plain = variantGame(VARIANTS[rule], size, "X");
    expectPlaysOut(plain, ".".repeat(81), "X", analyze({ ...size, rule, effort: "quick" }));
  }
});

test("every key tells the rule sets apart, and which side is to move under them", () => {
  const game = { rows: 4, cols: 4, k: 3 };
  const requests = ["freestyle", "standard", ...Object.keys(VARIANTS)].map((rule) => ({ ...game, rule }));
  for (const { key, read } of [analysisPuzzle, reviewPuzzle]) {
    expect(new Set(requests.map((request) => key(read(request)))).size).toBe(requests.length);
  }
  const keyOf = (rule, first) => analysisPuzzle.key(analysisPuzzle.read({ ...game, rule, first }));
  expect(keyOf("lopsided", "A")).toBe(keyOf("lopsided", "B"));
  const { canonical } = analysisPuzzle.read({ ...game, rule: "lopsided" });
  const asWhite = { effort: "normal", canonical: { ...canonical, rule: canonical.rule.swapped } };
  expect(analysisPuzzle.key(asWhite)).not.toBe(keyOf("lopsided", "A"));
});
