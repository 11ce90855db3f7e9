import fc from "fast-check";
import { expect, test } from "vitest";
import { ShapeBoard } from "../../../../lib/game/engine/board/shape-board.ts";
import * as threats from "../../../../lib/game/engine/board/shape-combinations.ts";
import { FREESTYLE, STANDARD } from "../../../../lib/game/rules/index.ts";
import { ruleSet } from "../../../../lib/game/rules/rule-set.ts";
import { plainShape } from "../../../oracles/shapes.ts";
import { boardOf } from "../../../support/engine.ts";

const NAMES = "less,less,less,two,two,two,two,three,open three,wide three,four,open four,five".split(",");
const SIZES = [
  [3, 3, 3],
  [2, 3, 1],
  [1, 32, 5],
  [5, 6, 4],
  [7, 7, 5],
  [2, 32, 6],
  [32, 1, 8],
  [1, 32, 31],
];

const LOPSIDED = ruleSet("lopsided", (_, second) => ({ overlineWinners: [second] }));

/** A board after marks, mostly one side's, are played and some are taken back. */
const boards = fc
  .tuple(
    fc.constantFrom(...SIZES),
    fc.constantFrom(FREESTYLE, STANDARD, LOPSIDED, LOPSIDED.swapped),
    fc.array(fc.tuple(fc.nat(), fc.nat(9)), { maxLength: 45, size: "max" }),
  )
  .map(([[rows, cols, k], rule, steps]) => {
    const board = new ShapeBoard(boardOf({ rows, cols, k, rule, cells: ".".repeat(rows * cols) }));
    for (const [pick, action] of steps) {
      const cell = pick % board.cellCount;
      if (action === 0 && board.depth > 0) board.undo();
      else if (board.owners[cell] === 0) board.play(cell, action < 3 ? 1 : 0);
    }
    return board;
  });

function plainThreat(shapes) {
  const count = (pattern) => shapes.filter((shape) => pattern.test(shape)).length;
  if (count(/five/) > 0) return "winning";
  if (count(/open four/) > 0 || count(/four/) > 1) return "fork";
  if (count(/four/) > 0) return count(/ three/) > 0 ? "four and three" : "four";
  return count(/ three/) > 1 ? "two threes" : "none";
}

test("every shape and list of threats is as the definitions have it", () => {
  fc.assert(
    fc.property(boards, fc.nat(1), (board, side) => {
      const cells = [...board.owners];
      const listed = new Map();
      ["two threes", "four", "four", "four and three", "fork", "winning"].forEach((name, index) => {
        for (let at = 0; at < board.count(side, index + 1); at++)
          listed.set(board.cellWith(side, index + 1, at), name);
      });
      cells.forEach((owner, cell) => {
        const directions = [0, 1, 2, 3];
        const shapes = directions.map((way) =>
          owner
            ? "less"
            : plainShape(
                { ...board.rules, overline: board.rules.rule.overlineWinners.includes(side + 1) },
                cells,
                cell,
                way,
                side + 1,
              ),
        );
        expect(directions.map((way) => NAMES[threats.shapeIn(board.outlooks[2 * cell + side], way)])).toEqual(
          shapes,
        );
        expect(listed.get(cell) ?? "none").toBe(plainThreat(shapes));
      });
    }),
    { numRuns: 120 },
  );
});

test("each combination has its own number, in whatever order its shapes come", () => {
  const all = threats.combinations();
  expect(all).toHaveLength(threats.COMBINATION_COUNT);
  const numbers = all.map(([a, b, c, d]) =>
    threats.combinationIn(threats.outlookOf(c | (a << 4) | (d << 8) | (b << 12))),
  );
  expect(numbers).toEqual([...all.keys()]);
});
