// Work is counted exactly, so a change that should alter nothing can be seen to. One that is meant to alter the
// search renews the signature with `npm run signature`, and the difference shows in its commit.
import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { analyze, chooseMove, review } from "../../../../lib/index.ts";

const meters = vi.hoisted(() => []);

vi.mock("../../../../lib/game/engine/work.ts", async (original) => {
  const work = await original();
  class WorkMeter extends work.WorkMeter {
    constructor(...given) {
      super(...given);
      meters.push(this);
    }
  }
  return { ...work, WorkMeter };
});

const on = (rows, cols, k, moves = [], more = {}) => ({ rows, cols, k, moves, effort: "quick", ...more });
const gomoku = (moves, more) => on(15, 15, 5, moves, more);
const EXACTLY = { overline: false };
const RENJU = { rule: "renju" };
const WON_GAME = "h8 h9 i9 g7 i8 g8 i7 i10 i6 i5 j8 g9 k8 l8 j7 g10 g6 g11";

const analysis = (request) => {
  const { outcome, plies, exact, estimate, continuation, values } = analyze(request);
  return [outcome, plies, exact, estimate, continuation, values];
};
const move = (request) => chooseMove(request).move;
const judged = (request) =>
  review(request).review.map(({ outcome, plies, estimate, judgement, better }) => [
    outcome,
    plies,
    estimate,
    judgement,
    better,
  ]);

const POSITIONS = {
  "prover: 3×3": [analysis, on(3, 3, 3)],
  "prover: 5×4 k4": [analysis, on(5, 4, 4, "c3 b2")],
  "prover: 6×5 k4": [analysis, on(6, 5, 4)],
  "prover: 5×5 exactly 3": [analysis, on(5, 5, 3, "a1 c3", EXACTLY)],
  "prover: 6×6 exactly 4": [analysis, on(6, 6, 4, "a1 c3 f6 d4 a6 b2", EXACTLY)],
  "blocking game: 5×5 k4": [analysis, on(5, 5, 4)],
  "blocking game: 7×7 k5": [analysis, on(7, 7, 5)],
  "blocking game: 9×9 k7": [analysis, on(9, 9, 7, "e5 d4 e4 e6 f5 d5")],
  "pairing: 3×32 k4": [analysis, on(3, 32, 4)],
  "pairing: 20×20 k9": [analysis, on(20, 20, 9, "j10 k11")],
  "fours: a win": [analysis, gomoku("h8 g8 i8 a1 j8 a15 k9 o1 k10 o15 l7 m6")],
  "threats: a win": [analysis, gomoku("h8 a1 i9 a15")],
  "threats: a loss": [analysis, gomoku("h8 a1 i9 a15 i7")],
  "threats: idle fours": [analysis, gomoku("h8 a1 i9 a2 a5 a3 i7 o1 o5 o2 c15 o3")],
  "threats: exactly five": [analysis, gomoku("h8 a1 i9 a15", EXACTLY)],
  "threats: 9×9 k4": [analysis, on(9, 9, 4)],
  "player: an even game": [analysis, gomoku("h8 i9 j10 i8 i7 g9")],
  "player: 12×12 k6": [move, on(12, 12, 6, "f6 g7 g6")],
  "player: exactly five": [move, gomoku("h8 i9 j10 i8 i7", EXACTLY)],
  "player: level 3": [move, gomoku("h8 i9 j10", { level: 3 })],
  "player: level 8": [move, gomoku("h8 i9 j10", { level: 8 })],
  "renju: a forced foul": [analysis, gomoku("f8 k11 g8 l12 h6 j10 h7 a1 m13", RENJU)],
  "renju: a win by threes": [analysis, gomoku("h8 a1 i9 a15 i7 o1", RENJU)],
  "renju: White's move": [move, gomoku("h8 i9 j10 i8 i7", RENJU)],
  "review: 4×4 k3": [judged, on(4, 4, 3, "a1 b2 d4 c2 d2 a2")],
  "review: gomoku": [judged, gomoku(WON_GAME)],
};

test("the work and the answers of a fixed set of positions are as pinned", async () => {
  const lines = Object.entries(POSITIONS).map(([name, [answerTo, request]]) => {
    meters.length = 0;
    const digest = createHash("sha256")
      .update(JSON.stringify(answerTo(request)))
      .digest("hex");
    const work = meters.reduce((sum, { spent }) => sum + spent, 0);
    return `${name.padEnd(28)}${String(work).padStart(10)}  ${digest.slice(0, 12)}\n`;
  });
  await expect(lines.join("")).toMatchFileSnapshot("signature.txt");
});
