import fc from "fast-check";
import { expect, test } from "vitest";
import { Goals } from "../../../bin/prove/goals.ts";
import { work } from "../../../bin/prove/worker.ts";
import { EMPTY, OWN, THEIRS } from "../../../lib/game/certificate/grid.ts";
import { solvePiece } from "../../../lib/game/engine/index.ts";
import { proofPuzzle } from "../../../lib/game/proof/index.ts";
import { pieceName } from "../../../lib/game/proof/piece.ts";
import { emptyCells, minimax, other, withMark, wouldWin } from "../../oracles/game.ts";
import { runs } from "../../support/engine.ts";
import { quietGames } from "../../support/games.ts";

const SEVEN = { rows: 7, cols: 7, k: 5 };
const CENTRE = 24;

const pieceOf = (piece, effort, room = 1e9) =>
  solvePiece(proofPuzzle.read({ ...SEVEN, moves: [], piece }).piece, effort, room);

test("a sweep for a hold has a checked strategy after just those replies that do not beat the player", () => {
  const ways = new Set();
  fc.assert(
    fc.property(
      quietGames("4×3 k3, 4×4 k3, 5×4 k4, 3×4 exactly 3", 7, 9),
      ({ request, cells, turn, ...rules }) => {
        const replies = emptyCells(cells).filter((cell) => !wouldWin(rules, cells, cell, turn));
        fc.pre(replies.length > 0);
        const game = { ...rules, rule: rules.overline ? "freestyle" : "standard", hasBegun: true };
        const board = Uint8Array.from(cells, (mark) => (mark === "." ? EMPTY : mark === turn ? THEIRS : OWN));
        const { results } = work({
          game,
          task: { player: 1, board, cells: replies, isHold: true },
          answer: 1e8,
        });
        const solve = minimax(rules);
        expect(results.map(({ strategy }) => strategy !== undefined)).toEqual(
          replies.map((cell) => solve(withMark(cells, cell, turn), other(turn)).outcome !== "loss"),
        );
        for (const { outcome } of results) ways.add(outcome);
      },
    ),
    runs(40),
  );
  // Blocking alone leaves the outcome unknown.
  expect([...ways].sort()).toEqual(["draw", "loss", "unknown", "win"]);
});

test("replies that mirror each other share one hold", () => {
  const [one, both] = ["hold,after,0", "hold,after,0,48"].map((name) => pieceOf(name, 1e9));
  expect(both.findings.map(({ strategy }) => typeof strategy)).toEqual(["number", "number"]);
  expect(both.steps.length).toBeLessThan(one.steps.length + 100);
});

test.for([
  ["work", 1e4, 1e9],
  ["room", 1e9, 100],
])("without the %s for a hold, a piece names its best block", ([, effort, room]) => {
  const [{ strategy, guesses }] = pieceOf("hold,whole", effort, room).findings;
  expect([strategy, guesses[0]]).toEqual([undefined, [CENTRE, 0]]);
});

test("a hold tells nothing of how hard a win is", () => {
  const goals = new Goals(proofPuzzle.read({ ...SEVEN, moves: [] }).canonical);
  const [, , draw] = goals.goals;
  const [{ task }] = draw.trees[1].steps();
  const costs = () => goals.goals.map(({ trees }) => trees.at(-1).cost);
  const before = costs();
  goals.learn(work({ game: { ...SEVEN, rule: "freestyle", hasBegun: true }, task, answer: 1e9 }));
  expect(costs()).toEqual([before[0], before[1], 0]);
});

test.for(["hold,whole", "hold,whole,3", "hold,after,1,2", "after,1,2"])(
  "the route reads %s as it is written",
  (piece) => {
    expect(pieceName(proofPuzzle.read({ ...SEVEN, moves: [], piece }).piece)).toBe(piece);
  },
);
