import { afterEach, describe, expect, test, vi } from "vitest";
import { reviewPuzzle } from "../../../lib/game/review/index.ts";
import { answerInTime } from "../../../lib/game/time-limit.ts";
import { analyze, review } from "../../../lib/index.ts";

const gomoku = (moves) => ({ rows: 15, cols: 15, k: 5, moves, effort: "deep" });
const EVEN_GAME = gomoku("h8 i9 j10 i8 i7 g9");

/** A clock that moves only when it is read, so that no test depends on the machine. */
function clockThatTicks(milliseconds) {
  const clock = { now: 0 };
  vi.stubGlobal("performance", { now: () => (clock.now += milliseconds) });
  return clock;
}
afterEach(() => vi.unstubAllGlobals());

describe("an analysis with a time limit", () => {
  test.for([
    ["gomoku", EVEN_GAME],
    ["a board where the proof goes first", { rows: 8, cols: 8, k: 5, effort: "deep" }],
  ])("of %s uses the time and no more, whatever its effort", ([, request]) => {
    const clock = clockThatTicks(0.2);
    const { outcome, values, legalMoves } = analyze(request, { timeMs: 300 });
    expect(clock.now).toBeGreaterThan(280);
    expect(clock.now).toBeLessThan(335);
    expect([outcome, values.length]).toEqual(["unknown", legalMoves.length]);
    expect(values[1].estimate).toBeGreaterThan(0.1);
  });

  test("of none at all still answers an open three, and rates the other moves", () => {
    clockThatTicks(0.2);
    expect(["7,5", "7,9"]).toContain(String(analyze(gomoku("g8 a1 h8 o1 i8"), { timeMs: 0 }).bestMove));
    expect(analyze(EVEN_GAME, { timeMs: 0 }).values[1].estimate).toBeGreaterThan(0.1);
  });

  test.for(["X........", "XO.......", "XXXOO...."])("of %s is the analysis without one", (board) => {
    expect(analyze({ board }, { timeMs: 60_000 })).toEqual(analyze({ board }));
  });

  test("is refused if the limit is no time", () => {
    expect(() => analyze({}, { timeMs: -1 })).toThrow(
      expect.objectContaining({ code: "invalid_input", field: "timeMs" }),
    );
  });
});

describe("a search that shows nothing until it ends", () => {
  test("gives the answer of the lowest effort if no other ends in time", () => {
    expect(answerInTime(reviewPuzzle, EVEN_GAME, 0)).toEqual(review({ ...EVEN_GAME, effort: "quick" }));
  });

  test("gives the answer of the highest effort if there is time", () => {
    const puzzle = { read: () => ({}), solve: ({ effort }) => effort, answer: (_, solution) => solution };
    expect(answerInTime(puzzle, {}, 60_000)).toBe("deep");
  });
});
