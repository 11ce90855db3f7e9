// Each method by itself. In an analysis another often gets there first, and hides what this one would claim.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reviewGame } from "../../../../lib/game/engine/index.ts";
import { freshGuide } from "../../../../lib/game/engine/play/guide.ts";
import { UNLIMITED } from "../../../../lib/game/engine/proof/horizon.ts";
import { Root } from "../../../../lib/game/engine/proof/root.ts";
import { FirstMoves } from "../../../../lib/game/engine/proof/threats/first-moves.ts";
import { Turn } from "../../../../lib/game/engine/proof/turn.ts";
import { boundsOf, recordWin } from "../../../../lib/game/engine/proof/value.ts";
import { WorkMeter } from "../../../../lib/game/engine/work.ts";
import { FREESTYLE } from "../../../../lib/game/rules/index.ts";
import { solve } from "../../../oracles/forcing.ts";
import { withMark, wouldWin } from "../../../oracles/game.ts";
import { boardOf, runs } from "../../../support/engine.ts";
import { quietGames, rulesOf } from "../../../support/games.ts";
import { verifyStrategy } from "../../../support/threats.ts";

const gameOn = (shape, cells) => ({ ...rulesOf(shape), cells, turn: "X" });

const rootOf = (game) => new Root(boardOf(game, game.turn), new WorkMeter(), () => 0, freshGuide);

/** Every bound on a move must be true. A side that is said not to win is searched for up to `deepest` moves. */
function expectTrueBounds(game, cell, bounds, deepest = UNLIMITED) {
  const { turn: mover } = game;
  if (wouldWin(game, game.cells, cell, mover)) return;
  const waiter = mover === "X" ? "O" : "X";
  const after = solve({ ...game, cells: withMark(game.cells, cell, mover) });
  const wins = (mark, moves) => after.wins(mark, waiter, moves);
  const { winsIn, noWinWithin, losesIn, noLossWithin } = bounds;
  if (Number.isFinite(winsIn)) expect(wins(mover, winsIn - 1), `${cell} wins`).toBe(true);
  if (Number.isFinite(losesIn)) expect(wins(waiter, losesIn), `${cell} loses`).toBe(true);
  expect(wins(mover, Math.min(deepest, noWinWithin) - 1), `${cell} does not win`).toBe(false);
  expect(wins(waiter, Math.min(deepest, noLossWithin)), `${cell} does not lose`).toBe(false);
}

function expectTrueRoot(game, { moves }, deepest) {
  for (const move of moves) expectTrueBounds(game, move.cells[0], boundsOf([move]), deepest);
}

/** Pins a position that once showed a slip, and tries others of its kind. */
function forEach(games, example, count, check) {
  fc.assert(fc.property(games, check), { ...runs(count), examples: [[example]] });
}

describe("the search by threats", () => {
  test("leaves no defence out of a zone, however many quiet moves came before", () => {
    const game = gameOn(
      "11×11 k6",
      "OO...O.O.O.O.O.......OO..X.XX.....O....X..O.....X........O...........XX.X......OX.......X.X.XX..X........O..O............",
    );
    // Each move's win starts from the last one's, so zones are stretched as far as they go.
    const { moves } = rootOf(game);
    const [board, meter] = [boardOf(game), new WorkMeter()];
    const verdicts = [];
    const searches = new FirstMoves(board, meter, freshGuide(board), (side, move, strategy) => {
      recordWin(move, side, strategy);
      if (side === 0) verdicts.push(verifyStrategy(game, strategy, 20e3));
    });
    meter.within(8e6, () => {
      for (let limit = 100; limit < 1e6; limit *= 2) searches.settleEach(moves, limit);
    });
    expect(verdicts.filter((verdict) => verdict !== "wins" && verdict !== "too large")).toEqual([]);
    expect(verdicts.filter((verdict) => verdict === "wins").length).toBeGreaterThan(8);
  });

  test("claims no win sooner than it comes, even one that takes the board's last cell", () => {
    const example = gameOn("7×7 k5", "OOXOXXXX.OXX.XXO..OXOO...O.OX.OOXXXO.OOX.OXOXOO.X");
    forEach(quietGames("5×5 k4, 6×6 k4, 7×7 k5, 6×6 exactly 4", 5, 9), example, 25, (game) => {
      const root = rootOf(game);
      root.threats.valueEach(root.moves, 100e3);
      expectTrueRoot(game, root);
    });
  });
});

test("a pairing is recorded only for the moves after which it holds", () => {
  const example = gameOn("6×8 exactly 5", ".X.O..XX.O.O.X.X.XXXO..XOX...X..O.OX.XO...X.OOOO");
  forEach(quietGames("4×4 k3, 5×5 k4, 4×7 k4, 6×8 exactly 5", 7, 12), example, 60, (game) => {
    const root = rootOf(game);
    for (const side of [0, 1])
      root.prover.within(1e6, () => root.pairings.seek(side, root.moves, root.moves));
    expectTrueRoot(game, root, 3);
  });
});

describe("a review on little work", () => {
  test("says of its best moves only what is proven of each", () => {
    forEach(quietGames("4×4 k3, 5×5 k4, 4×7 k4", 9, 14), gameOn("4×4 k4", "X..O............"), 40, (game) => {
      for (const work of [2e3, 10e3, 50e3]) {
        const [root, turn] = [rootOf(game), new Turn(-1)];
        turn.search(root, work, "outcome");
        for (const move of root.moves.filter(({ cells }) => turn.best.cells.includes(cells[0]))) {
          const [proven, said] = [boundsOf([move]), turn.best.bounds];
          expect(said.winsIn).toBeGreaterThanOrEqual(proven.winsIn);
          expect(said.losesIn).toBeGreaterThanOrEqual(proven.losesIn);
          expect(said.noWinWithin).toBeLessThanOrEqual(proven.noWinWithin);
          expect(said.noLossWithin).toBeLessThanOrEqual(proven.noLossWithin);
        }
      }
    });
  });

  test("does not take a move that loses for a draw", () => {
    const cells = [1, 11, 4, 23, 16, 6, 9, 20, 2, 3, 5, 0, 12, 8, 15, 18, 13, 21, 19, 22];
    const start = { rows: 5, cols: 5, k: 4, rule: FREESTYLE, cells: new Uint8Array(25) };
    const game = { start, cells, isOver: true };
    const before = cells
      .slice(0, 6)
      .reduce((board, cell, ply) => withMark(board, cell, "XO"[ply % 2]), ".".repeat(25));
    expect(solve(gameOn("5×5 k4", before)).wins("X", "X", 5)).toBe(true);
    const outcomes = [0.25e6, 0.5e6, 1e6, 2e6].map((work) => reviewGame(game, work).moves[5].outcome);
    expect(new Set(outcomes)).toEqual(new Set(["unknown", "loss"]));
  });
});
