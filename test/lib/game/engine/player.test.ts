import fc from "fast-check";
import { expect, test } from "vitest";
import { ShapeBoard } from "../../../../lib/game/engine/board/shape-board.ts";
import { combinationIn } from "../../../../lib/game/engine/board/shape-combinations.ts";
import { Corrections } from "../../../../lib/game/engine/play/corrections.ts";
import { NO_CELL } from "../../../../lib/game/engine/play/fours.ts";
import { knowledgeFor } from "../../../../lib/game/engine/play/knowledge.ts";
import { ABSENT } from "../../../../lib/game/engine/play/memory.ts";
import { Player } from "../../../../lib/game/engine/play/player.ts";
import { estimateOf, MOST_LIKELY, twoToThe } from "../../../../lib/game/engine/play/score.ts";
import { WorkMeter } from "../../../../lib/game/engine/work.ts";
import { winningCells, winsByFours } from "../../../oracles/forcing.ts";
import { emptyCells, minimax, other, withMark } from "../../../oracles/game.ts";
import { boardOf, runs } from "../../../support/engine.ts";
import { quietGames, unfinishedGames } from "../../../support/games.ts";

const playerOf = (game, meter = new WorkMeter()) => new Player(boardOf(game, game.turn), meter, 1e6);

const hasNoWinInOne = (game) => ["X", "O"].every((mark) => winningCells(game, game.cells, mark).length === 0);

/** The network as it is defined, summed afresh over a new board. */
function plainScore(rules, owners, side) {
  const { embedding, hidden, hiddenBias, output, direct, threats } = knowledgeFor(rules).weights[0];
  const board = new ShapeBoard({ ...rules, cells: owners });
  const inputs = [side, side ^ 1].flatMap((owner) =>
    Array.from({ length: 12 }, (_, lane) =>
      owners.reduce(
        (sum, __, cell) => sum + embedding[12 * combinationIn(board.outlooks[2 * cell + owner]) + lane] / 512,
        0,
      ),
    ),
  );
  const dot = (weights, first) =>
    inputs.reduce((sum, input, at) => sum + (input * weights[first + at]) / 512, 0);
  const units = output.map(
    (weight, unit) => (weight / 512) * Math.max(0, hiddenBias[unit] / 512 + dot(hidden, 24 * unit)),
  );
  const bias = (threats[7 * board.topThreat(side) + board.topThreat(side ^ 1)] ?? 0) / 512;
  return Math.max(
    -2000,
    Math.min(2000, 128 * units.reduce((sum, unit) => sum + unit, bias + dot(direct, 0))),
  );
}

test("the evaluation keeps up with moves that are played and taken back", () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.nat(3)), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(unfinishedGames("9×9 k5, 7×12 exactly 5, 9×9 k6, 9×9 k4", 70, 80), steps, (game, picks) => {
      const player = playerOf(game);
      const { board } = player;
      for (const [pick, action] of picks) {
        if (action === 0 && board.depth > 0) player.undo();
        else if (board.owners[pick % board.cellCount] === 0) player.play(pick % board.cellCount);
        if (action === 3) {
          const plain = plainScore(board.rules, board.owners, player.side);
          expect(Math.abs(player.search.evaluation.score(player.side) - plain)).toBeLessThan(1);
        }
      }
    }),
    runs(25),
  );
});

test("what the probe takes for a win by fours is one", () => {
  let found = 0;
  fc.assert(
    fc.property(quietGames("7×7 k4, 8×8 k5, 8×8 exactly 5", 25, 42).filter(hasNoWinInOne), (game) => {
      const length = playerOf(game).search.probe.find(0);
      if (length > 1) found++;
      if (length > 0) expect(winsByFours(game, game.cells, game.turn, (length + 3) / 2)).toBe(true);
    }),
    runs(150),
  );
  expect(found).toBeGreaterThan(5);
});

test("the probe leaves out fours that lead nowhere, yet finds nearly every win by up to three", () => {
  const games = fc.sample(quietGames("9×9 k5, 9×9 exactly 5", 45, 60).filter(hasNoWinInOne), {
    numRuns: 200,
    seed: 1,
  });
  const winsIn = (game, moves) => winsByFours(game, game.cells, game.turn, moves);
  const won = games.filter((game) => !winsIn(game, 2) && winsIn(game, 4));
  const found = won.filter((game) => playerOf(game).search.probe.find(0) > 0);
  expect(won.length).toBeGreaterThan(10);
  expect(found.length / won.length).toBeGreaterThan(0.9);
});

test("the memory finds a position as well before its last move as after it", () => {
  fc.assert(
    fc.property(unfinishedGames("9×9 k5", 20, 80), fc.nat(), fc.nat(1), (game, pick, side) => {
      const { board, search } = playerOf(game);
      const [cell, ...others] = emptyCells(game.cells).slice(pick % 10);
      board.play(cell, side);
      const entry = search.memory.store(side ^ 1, 0, 0, 0, 0, cell);
      expect(search.memory.move(entry)).toBe(NO_CELL);
      board.undo();
      expect(search.memory.findAfter(cell, side)).toBe(entry);
      expect(search.memory.findAfter(cell, side ^ 1)).toBe(ABSENT);
      for (const other of others) expect(search.memory.findAfter(other, side)).toBe(ABSENT);
    }),
    runs(20),
  );
});

test("a correction closes in on the error that follows two moves, for either side, and stays within its limit", () => {
  const board = new ShapeBoard(boardOf({ rows: 9, cols: 9, k: 5, cells: ".".repeat(81) }));
  board.play(40, 0);
  board.play(41, 1);
  const learned = (error) => {
    const corrections = new Corrections(board, { correctionRate: 24, correctionLimit: 100 });
    for (let round = 0; round < 500; round++) corrections.learn(0, error - corrections.after(41, 2, 0), 300);
    return corrections;
  };
  expect(learned(60).after(41, 2, 0)).toBeCloseTo(60, -1);
  expect(learned(-60).after(41, 2, 0)).toBeCloseTo(-60, -1);
  expect(learned(60).after(40, 1, 1)).toBeCloseTo(-30, -1);
  expect(learned(5000).after(41, 2, 0)).toBeCloseTo(200, -1);
});

test("against an open three, every move that does not lose at once is a candidate", () => {
  let threatened = 0;
  fc.assert(
    fc.property(quietGames("6×6 k4, 8×8 k5, 8×8 exactly 5", 20, 40).filter(hasNoWinInOne), (game) => {
      const losesAfter = (cells) => winsByFours(game, cells, other(game.turn), 2);
      if (!losesAfter(game.cells)) return;
      threatened++;
      const defences = emptyCells(game.cells).filter(
        (cell) => !losesAfter(withMark(game.cells, cell, game.turn)),
      );
      expect(playerOf(game).candidates()).toEqual({
        cells: expect.arrayContaining(defences),
        isDefence: true,
      });
    }),
    runs(80),
  );
  expect(threatened).toBeGreaterThan(5);
});

test("on an ending that it can search out, its move keeps minimax's outcome", () => {
  fc.assert(
    fc.property(quietGames("3×3 k3, 3×4 k3, 4×4 k3, 4×5 k4, 2×7 exactly 3, 5×6 k5", 4, 9), (game) => {
      const { outcome, moves } = minimax(game)(game.cells, game.turn);
      const { cell, score } = playerOf(game).best(10e6);
      expect(moves.get(cell).outcome).toBe(outcome);
      expect(score > MOST_LIKELY).toBe(outcome === "win");
    }),
    runs(100),
  );
});

test("on any board and any work, it gives an empty cell, keeps to its work and leaves the board as it was", () => {
  const games = unfinishedGames("1×1 k1, 1×32 k2, 6×32 k3, 15×15 k5, 12×12 exactly 6, 32×2 k32", 1, 200);
  fc.assert(
    fc.property(games, fc.nat(200_000), (game, work) => {
      const meter = new WorkMeter();
      const player = playerOf(game, meter);
      expect(game.cells[player.best(work).cell]).toBe(".");
      expect(meter.spent).toBeLessThan(work + 220_000);
      expect(player.board.outlooks).toEqual(playerOf(game).board.outlooks);
    }),
    runs(40),
  );
});

test("a score's estimate follows the odds, and is never a certainty", () => {
  for (const exponent of [-15, -1.5, 0, 0.25, 15])
    expect(twoToThe(exponent) / 2 ** exponent).toBeCloseTo(1, 3);
  expect([-30_000, 0, 30_000].map(estimateOf)).toEqual([0.01, 0.5, 0.99]);
});
