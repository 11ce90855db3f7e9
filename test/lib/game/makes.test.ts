import fc from "fast-check";
import { expect, test } from "vitest";
import { effectsOf } from "../../../lib/game/makes.ts";
import { RULE_SETS } from "../../../lib/game/rules/index.ts";
import { formations } from "../../oracles/formations.ts";
import { emptyCells } from "../../oracles/game.ts";
import { judgeBlack } from "../../oracles/renju.ts";

const marks = (length) =>
  fc.noBias(fc.array(fc.constantFrom(..."XXXO....."), { minLength: length, maxLength: length }));

const boardOf = (size, rule, cells) => ({
  ...size,
  rule: RULE_SETS[rule],
  cells: Uint8Array.from(cells, (mark) => ".XO".indexOf(mark)),
});

test("what a move makes and stops is as defined, for any k, with or without overlines", () => {
  const seen = new Set();
  const sizes = fc.noBias(fc.tuple(...[9, 9, 6].map((max) => fc.integer({ min: 1, max }))));
  fc.assert(
    fc.property(sizes, fc.boolean(), marks(81), ([rows, cols, k], overline, all) => {
      const game = { rows, cols, k, overline, cells: all.slice(0, rows * cols).join("") };
      const board = boardOf({ rows, cols, k }, overline ? "freestyle" : "standard", game.cells);
      for (const cell of emptyCells(game.cells)) {
        const effects = effectsOf(board, cell, 1);
        expect(effects).toEqual({ makes: formations(game, cell, "X"), stops: formations(game, cell, "O") });
        for (const word of effects.makes) seen.add(word);
      }
    }),
    { numRuns: 100 },
  );
  expect(seen.size).toBe(4);
});

test("in renju, Black's three needs a legal way to four, and White stops nothing on a forbidden cell", () => {
  const size = { rows: 9, cols: 9, k: 5 };
  const mayPlay = (cells, cell) => [null, "five"].includes(judgeBlack(size, cells, cell));
  let falseThrees = 0;
  fc.assert(
    fc.property(marks(81), (all) => {
      const black = { ...size, overline: false, cells: all.join("") };
      const board = boardOf(size, "renju", black.cells);
      for (const cell of emptyCells(black.cells)) {
        const made = formations(black, cell, "X", mayPlay);
        expect(effectsOf(board, cell, 1).makes).toEqual(made);
        expect(effectsOf(board, cell, 2)).toEqual({
          makes: formations({ ...black, overline: true }, cell, "O"),
          stops: mayPlay(black.cells, cell) ? made : [],
        });
        falseThrees += formations(black, cell, "X").length - made.length;
      }
    }),
    { numRuns: 15 },
  );
  expect(falseThrees).toBeGreaterThan(0);
});
