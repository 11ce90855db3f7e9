import fc from "fast-check";
import { expect, test } from "vitest";
import { freshGuide } from "../../../../../lib/game/engine/play/guide.ts";
import { continuationOf } from "../../../../../lib/game/engine/proof/continuation.ts";
import { Root } from "../../../../../lib/game/engine/proof/root.ts";
import { provenValue } from "../../../../../lib/game/engine/proof/value.ts";
import { WorkMeter } from "../../../../../lib/game/engine/work.ts";
import { solve } from "../../../../oracles/forcing.ts";
import { withMark } from "../../../../oracles/game.ts";
import { boardOf, expectPlaysOut, runs } from "../../../../support/engine.ts";
import { expectSound, quietGames, rulesOf } from "../../../../support/games.ts";
import { threatSearchOf, verifyStrategy } from "../../../../support/threats.ts";

const rootOf = (game, meter = new WorkMeter()) =>
  new Root(boardOf(game, game.turn), meter, () => 0, freshGuide);

/** Plays a move's win or loss out from each of its mirror images. */
function expectEachPlaysOut(game, root, move) {
  const value = provenValue([move]);
  for (const cell of move.cells) {
    const continuation = () => continuationOf(root, cell, value);
    expectPlaysOut(game, { value, groups: () => [{ cells: [cell] }], continuation });
  }
}

test("what the threat search alone claims of each move is true, however often it is cut short", () => {
  let proven = 0;
  const shapes = "4×4 k3, 5×5 k4, 4×6 k4, 6×6 k5, 1×16 k3, 2×9 exactly 3, 5×6 exactly 4";
  fc.assert(
    fc.property(quietGames(shapes, 8, 12), fc.integer({ min: 50, max: 3000 }), (game, slice) => {
      const root = rootOf(game);
      const open = root.moves.filter((move) => provenValue([move]).outcome === "unknown");
      for (let round = 0; round < 4; round++) {
        root.threats.seekOutcome(root.moves, 10 * slice);
        root.threats.valueEach(root.moves, slice << round);
      }
      const truth = solve(game).values(game.turn).moves;
      for (const move of open) {
        expectSound(provenValue([move]), truth.get(move.cells[0]));
        expectEachPlaysOut(game, root, move);
        if (provenValue([move]).plies !== null) proven++;
      }
    }),
    runs(60),
  );
  expect(proven).toBeGreaterThan(15);
});

/** An empty board with marks given as "row-col". */
function gameWith(shape, turn, marks) {
  const rules = rulesOf(shape);
  let cells = ".".repeat(rules.rows * rules.cols);
  for (const [mark, places] of Object.entries(marks)) {
    for (const [row, col] of places.split(" ").map((place) => place.split("-"))) {
      cells = withMark(cells, row * rules.cols + Number(col), mark);
    }
  }
  return { ...rules, cells, turn };
}

test.each([
  ["11×11 k5", { X: "5-4 5-6 4-5 6-5", O: "0-0 0-10 10-0 10-10" }],
  ["11×11 exactly 5", { X: "4-4 4-6 6-4 6-6 5-5", O: "3-3 3-7 7-3 7-7" }],
  ["9×9 k4", { X: "4-4 3-5", O: "0-0" }],
])("on %s, a position in which every move loses to threats is proven a loss", (shape, marks) => {
  const game = gameWith(shape, "O", marks);
  const root = rootOf(game);
  root.threats.seekOutcome(root.moves, 30e6);
  expect(provenValue(root.moves)).toMatchObject({ outcome: "loss", exact: false });
  for (const move of root.moves.slice(0, 6)) expectEachPlaysOut(game, root, move);
});

test.each([
  ["9×9 k4", { X: "4-4", O: "3-3" }],
  ["9×9 k5", { X: "4-4 4-5 3-3", O: "0-1 8-0" }],
  ["9×9 exactly 5", { X: "4-4 4-5 3-3", O: "0-1 8-0" }],
  ["13×13 k6", { X: "6-5 6-6 6-7 3-8 4-8 5-8", O: "0-0 0-12" }],
])("on %s, a win that takes threes or a quiet move beats every defence", (shape, marks) => {
  const game = gameWith(shape, "X", marks);
  const strategy = threatSearchOf(game).solve(20e6);
  expect(strategy.defences.length).toBeGreaterThan(1);
  expect(verifyStrategy(game, strategy)).toBe("wins");
});

test("the small proof in docs/threats.md lists the zone of a pass, and then the fours that matter", () => {
  const game = gameWith("7×7 k5", "X", { X: "2-3 3-2 3-4 4-3", O: "0-0 0-1 0-2 6-6" });
  const strategy = threatSearchOf(game).solve(1e6);
  const named = (cell) => `${Math.floor(cell / 7)} ${cell % 7}`;
  const replies = strategy.defences.map((cell, at) => `${named(cell)}: ${named(strategy.replies[at].move)}`);
  expect([named(strategy.move), named(strategy.otherwise.move), strategy.winsIn]).toEqual(["3 3", "3 1", 4]);
  expect(replies).toEqual(["3 0: 3 5", "3 1: 1 3", "3 5: 1 3", "0 3: 0 4", "0 4: 0 3"]);
  expect(verifyStrategy(game, strategy)).toBe("wins");
});
