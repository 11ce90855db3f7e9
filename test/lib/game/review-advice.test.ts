import fc from "fast-check";
import { expect, test } from "vitest";
import { EFFORTS } from "../../../lib/effort.ts";
import { EFFORT_WORK, reviewGame } from "../../../lib/game/engine/index.ts";
import { reviewPuzzle } from "../../../lib/game/review/index.ts";
import { rulesOf } from "../../support/games.ts";
import { analyze, review } from "../../support/library.ts";
import { carelessGames, expectCoherentReview } from "../../support/reviews.ts";

const gomoku = (moves, more) => review({ rows: 15, cols: 15, k: 5, effort: "quick", moves, ...more });

test.each([0, 3e6, 20e6])(
  "on %i units of work, a review of careless games does not contradict itself",
  (work) => {
    const seen = new Set();
    const games = fc.oneof(
      ...["9×9 k5", "9×10 exactly 5", "6×7 k4"].map((shape) => carelessGames(rulesOf(shape), 40)),
    );
    fc.assert(
      fc.property(games, (request) => {
        const question = reviewPuzzle.read(request);
        const answer = reviewPuzzle.answer(question, reviewGame(question.canonical, work));
        for (const kind of expectCoherentReview(request, answer)) seen.add(kind);
      }),
      { numRuns: 15 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["missed win", "missed fork", "forced loss", "turn"]));
  },
);

// The test data's suite does the same on 15×15, where the higher efforts take seconds.
test.each(EFFORTS)("nor does it at %s", (effort) => {
  fc.assert(
    fc.property(carelessGames(rulesOf("4×5 k4"), 20), (request) => {
      expectCoherentReview(request, review({ ...request, effort }));
    }),
    { numRuns: 8 },
  );
});

test("a review takes no more than twice the work of an analysis", () => {
  const workOf = (request) => {
    let meter = { spent: Number.NaN };
    reviewPuzzle.solve(reviewPuzzle.read({ ...request, effort: "quick" }), (search) => {
      meter = search;
      return false;
    });
    return meter.spent;
  };
  // An analysis adds 16 million to its effort.
  const allowed = 2 * (EFFORT_WORK.quick + 16e6);
  for (const request of fc.sample(carelessGames(rulesOf("32×32 k6"), 200), { numRuns: 2, seed: 1 })) {
    expect(workOf(request)).toBeLessThan(allowed);
  }
});

test("a four whose block loses is a win, even where the work affords no search of that position", () => {
  // After k8 and the block, Black needs a second four, k11, before the open one.
  const moves = "h8 g8 i8 k7 j8 a15 k9 o1 k10 a1 i11 a3 j11 a5 k8 l8";
  const question = reviewPuzzle.read({ rows: 32, cols: 32, k: 5, moves });
  const entries = reviewGame(question.canonical, 3e6).moves;
  expect(entries.slice(-2)).toMatchObject([
    { outcome: "win", plies: 7 },
    { outcome: "loss", plies: 6 },
  ]);
});

test("a missed win in one is named", () => {
  expect(gomoku("h8 g8 i8 a1 j8 a15 k8 o1 o15 l8").review[8]).toMatchObject({
    better: [7, 11],
    betterLine: [[7, 11]],
    reason: expect.stringMatching(/ l8 wins at once\.$/),
  });
});

test("a game that was lost before its last careless move turned earlier, where the better move holds", () => {
  const { turningMove, review: entries } = gomoku("h8 h9 i9 g7 g9 a1 i7 a15 j6 o1 f10");
  expect(entries.slice(6).map(({ judgement }) => judgement)).not.toContain("blunder");
  expect(turningMove).toBe(5);
  const moves = [...entries.slice(0, 5).map(({ move }) => move), entries[5].better];
  expect(analyze({ rows: 15, cols: 15, k: 5, effort: "quick", moves }).outcome).toBe("unknown");
});

test("a move that loses a position which only looked lost is fine", () => {
  const { review: entries } = gomoku("h8 a1 i9 a15 i7 o1");
  expect(entries[5]).toMatchObject({ outcome: "loss", judgement: "fine" });
});

test.each([
  ["h8 h9 i8 i9 j8 a1", {}, "It loses by letting Black make an open four at"],
  ["h8 g8 i8 h9 j8 i9 k8 a1", {}, "It lets Black win at l8; l8 blocks that, and looks better."],
  ["h8 g8 j8 h9 k8 j9 l8 a1", { skipI: true }, "It lets Black win at m8; m8 blocks that, and looks better."],
  ["h8 a1 i8 a3 j8 a5 k9 a7", { at: 7 }, "starting with an open four."],
])("the last move of %s, with %j, has a reason in the game's notation", (moves, more, reason) => {
  expect(gomoku(moves, more).review.at(-1).reason).toContain(reason);
});

test("in renju, a foul loses on the spot, and is a blunder unless it was forced", () => {
  const careless = gomoku("h8 h9 i8 a1 j9 a15 j10 o1 j8", { rule: "renju" });
  expect(careless).toMatchObject({ verdict: "B", decisiveMove: 8, turningMove: 8 });
  expect(careless.review[8]).toMatchObject({
    outcome: "loss",
    plies: 1,
    makes: ["open_three", "open_three"],
    line: [],
    reason: expect.stringMatching(/^It loses by a foul, a double three; /),
  });

  // White's four on the diagonal can be blocked only on that cell.
  const forced = gomoku("h8 n4 i8 l6 j9 m5 o3 a1 j10 k7 j8", { rule: "renju" });
  expect(forced.review.slice(-2)).toMatchObject([
    { outcome: "win", makes: ["four"] },
    { outcome: "loss", judgement: "fine" },
  ]);
  expect(forced.review[8]).toMatchObject({
    judgement: "blunder",
    reason: expect.stringContaining("make a four at k7, whose block at j8 is forbidden;"),
    line: [
      [8, 10],
      [7, 9],
    ],
  });
});
