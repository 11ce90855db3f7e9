import fc from "fast-check";
import { expect, test } from "vitest";
import { readCases } from "../support/cases.ts";
import { expectCoherent, expectSound, rulesOf } from "../support/games.ts";
import { analyze, referee, review } from "../support/library.ts";
import { carelessGames, expectCoherentReview } from "../support/reviews.ts";

test("UCI: X has won exactly the final boards that are labelled so", () => {
  for (const { board, xWins } of readCases("public/uci-endgames.jsonl")) {
    expect(referee({ board })).toMatchObject({
      next: null,
      verdict: xWins ? "A" : expect.stringMatching(/B|Draw/),
    });
  }
});

test.each(readCases("public/exercism.jsonl"))("Exercism: $name", ({ board, expected, error }) => {
  const verdicts = { win: ["A", "B"], draw: ["Draw"], ongoing: ["Pending"] };
  const codes = {
    wrong_turn_order: /^wrong_turn_order$/,
    played_after_win: /^(move_after_end|two_winners)$/,
  };
  if (expected !== "error") expect(verdicts[expected]).toContain(referee({ board }).verdict);
  else
    expect(() => referee({ board })).toThrow(
      expect.objectContaining({ code: expect.stringMatching(codes[error]) }),
    );
});

test.each(readCases("public/gomocup.jsonl"))(
  "Gomocup: $name",
  ({ rows, cols, k, overline, moves, verdict }) => {
    const answer = referee({ rows, cols, k, overline, moves });
    expect(answer.verdict).toBe(verdict);
    expect(referee({ k, overline, board: answer.board })).toEqual({ ...answer, moves: null });
  },
);

test("a review values every move of the Gomocup games, and finds where their losers went wrong", () => {
  const turns = readCases("public/gomocup.jsonl").flatMap(({ rows, cols, k, overline, moves }, index) => {
    // Every game at normal would take over a minute.
    const request = { rows, cols, k, overline, moves, effort: index % 8 === 1 ? "normal" : "quick" };
    const answer = review(request);
    expect(answer.review.map(({ move }) => move)).toEqual(moves);
    expectConsistent(answer);
    if (answer.turningMove === null) return [];
    const instead = [...moves.slice(0, answer.turningMove), answer.review[answer.turningMove].better];
    return [analyze({ ...request, moves: instead }).outcome];
  });
  expect(turns.length).toBeGreaterThanOrEqual(19);
  expect(turns.filter((outcome) => outcome === "win").length).toBeLessThan(turns.length / 5);
});

test("a review finds where renju games turned, and a foul is the last move of a loss", () => {
  const games = readCases("public/renju-games.jsonl").filter(
    ({ verdict }, index) => /^[AB]$/.test(verdict) && index % 3 === 0,
  );
  const turned = games.filter(({ moves, foul }) => {
    const { review: entries, turningMove } = review({ rule: "renju", moves, effort: "quick" });
    expect(entries.at(-1)).toMatchObject({ outcome: foul ? "loss" : "win", plies: 1 });
    return turningMove !== null;
  });
  expect(turned.length).toBeGreaterThanOrEqual(0.9 * games.length);
});

test.each([
  ["quick", 15],
  ["normal", 2],
  ["deep", 1],
])("at %s, a review of careless gomoku does not contradict itself", (effort, numRuns) => {
  fc.assert(
    fc.property(carelessGames(rulesOf("15×15 k5"), 60), (request) => {
      expectCoherentReview(request, review({ ...request, effort }));
    }),
    { numRuns },
  );
});

test.each(readCases("public/standard-games.jsonl"))("exactly five: $name", (game) => {
  const { rows, cols, k, overline, moves, overlineAt } = game;
  const request = { rows, cols, k, overline, effort: "quick" };
  const answer = review({ ...request, moves });
  expect(answer.verdict).toBe(game.verdict);
  expectConsistent(answer);
  // The move that makes six wins at once only where six count, or if it makes five as well.
  const before = { ...request, moves: moves.slice(0, overlineAt) };
  const [exactly, orMore] = [analyze(before), analyze({ ...before, overline: true })];
  const winsAtOnce = ({ values }) => values.filter(({ plies }) => plies === 1).map(({ move }) => move);
  expectCoherent(exactly);
  expect(winsAtOnce(orMore)).toContainEqual(moves[overlineAt]);
  const alsoMakesFive = overlineAt === moves.length - 1 && /^[AB]$/.test(game.verdict);
  expect(winsAtOnce(exactly).map(String).includes(String(moves[overlineAt]))).toBe(alsoMakesFive);
});

/** No proof of a review contradicts the next, or the way that the game ended. */
function expectConsistent({ review: entries, verdict }) {
  const cannotFollow = { win: ["win", "draw"], draw: ["win"] };
  for (const [ply, { outcome, estimate }] of entries.entries()) {
    expect(cannotFollow[outcome] ?? []).not.toContain(entries[ply + 1]?.outcome);
    if (outcome === "unknown") expect(Math.abs(estimate - 0.5)).toBeLessThan(0.5);
  }
  if (verdict !== "Pending") expect(entries.at(-1).outcome).toBe(verdict === "Draw" ? "draw" : "win");
}

test("the public table of 3×3 agrees on every move", () => {
  for (const { board, moves } of readCases("public/perfect-3x3.jsonl")) {
    const { values } = analyze({ board, effort: "quick" });
    expect(values.map(({ move, outcome }) => [...move, outcome]).sort()).toEqual(moves.toSorted());
  }
});

test("every move of the exhaustively solved positions is exact at normal effort", () => {
  for (const { rows, cols, k, moves, outcome, plies, values } of readCases("game-values.jsonl")) {
    const answer = analyze({ rows, cols, k, moves });
    expectCoherent(answer);
    expect(answer).toMatchObject({ outcome, plies, exact: true });
    expect(
      answer.values.map((value) => [...value.move, value.outcome, value.plies, value.exact]).sort(),
    ).toEqual(values.map((value) => [...value, true]).sort());
  }
});

test("whatever quick effort claims of them is true", () => {
  for (const { rows, cols, k, moves, values, ...truth } of readCases("game-values.jsonl")) {
    const answer = analyze({ rows, cols, k, moves, effort: "quick" });
    expectSound(answer, truth);
    for (const [row, col, outcome, plies] of values) {
      expectSound(
        answer.values.find(({ move }) => move[0] === row && move[1] === col),
        { outcome, plies },
      );
    }
  }
});

test("99% of the wins by continuous fours are proven at quick effort", () => {
  const puzzles = readCases("public/vcf.jsonl");
  const proven = puzzles.filter(({ board, k, plies }) => {
    const answer = analyze({ board, k, effort: "quick" });
    expectCoherent(answer);
    expect(["win", "unknown"]).toContain(answer.outcome);
    if (answer.exact) expect(answer.plies).toBeLessThanOrEqual(plies);
    return answer.outcome === "win";
  });
  expect(proven.length).toBeGreaterThanOrEqual(0.99 * puzzles.length);
});
