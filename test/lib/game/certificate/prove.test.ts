import { parse } from "@sabaki/sgf";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../../lib/random.ts";
import { gridjudge } from "../../../bin/run.ts";
import { boardFault, emptyCells, minimax, other, winningLines, withMark } from "../../../oracles/game.ts";
import { counterexample, rulesOfClaim } from "../../../oracles/strategy.ts";
import { runs } from "../../../support/engine.ts";
import { quietGames } from "../../../support/games.ts";
import { analyze, prove, verify } from "../../../support/library.ts";
import { SEED } from "./support.ts";

/** Proves a request, and expects the certificate to pass and to claim what the answer does. */
function certified(request) {
  const answer = prove(request);
  const claim = verify(answer.certificate);
  const { rows, cols, k, rule, board, first, next, outcome, plies } = answer;
  expect(claim).toMatchObject({ certificate: 1, rows, cols, k, rule, board, first, next, outcome, plies });
  return { answer, claim };
}

/** Plays a certificate's side against seeded random defences, on boards where not all of them can be played. */
function expectHoldsUp(claim, games) {
  const { wins, legal } = rulesOfClaim(claim);
  const random = seededRandom([SEED]);
  for (let game = 0; game < games; game++) {
    const player = claim.outcome === "draw" ? game % 2 : Number(claim.outcome === "loss");
    let [cells, turn, winner] = [claim.board.join(""), claim.next === "A" ? "X" : "O", undefined];
    const moves = [];
    for (; winner === undefined && legal(cells, turn).length > 0; turn = other(turn)) {
      // A defence near the last move is likelier to matter.
      const [lastRow, lastCol] = moves.at(-1) ?? [0, 0];
      const distance = (cell) =>
        Math.hypot(Math.floor(cell / claim.cols) - lastRow, (cell % claim.cols) - lastCol);
      const near = legal(cells, turn)
        .sort((a, b) => distance(a) - distance(b))
        .slice(0, 12);
      const forced = legal(cells, turn).find(
        (cell) => wins(cells, cell, turn) || wins(cells, cell, other(turn)),
      );
      const own = moves.length % 2 === player ? claim.move(moves) : undefined;
      const cell = own === undefined ? (forced ?? near[random(near.length)]) : own[0] * claim.cols + own[1];
      expect(legal(cells, turn)).toContain(cell);
      if (wins(cells, cell, turn)) winner = moves.length % 2;
      cells = withMark(cells, cell, turn);
      moves.push([Math.floor(cell / claim.cols), cell % claim.cols]);
    }
    expect(winner ?? (claim.outcome === "draw" ? player : "nobody")).toBe(player);
    expect(moves.length).toBeLessThanOrEqual(claim.plies ?? cells.length);
    expect(claim.move(moves)).toBeNull();
  }
}

test("every position of 3×3 has a certificate, at its true distance", () => {
  const rules = { rows: 3, cols: 3, k: 3 };
  const solve = minimax(rules);
  let count = 0;
  for (let number = 0; number < 3 ** 9; number++) {
    const cells = [...number.toString(3).padStart(9, "0")].map((digit) => ".XO"[digit]).join("");
    const game = { ...rules, cells };
    if (boardFault(game, "X") || winningLines(game).length > 0 || !cells.includes(".")) continue;
    const { outcome, plies } = solve(cells, emptyCells(cells).length % 2 === 1 ? "X" : "O");
    const claim = verify(prove({ board: cells }).certificate);
    expect([claim.outcome, claim.plies]).toEqual([outcome, plies]);
    if (count++ % 40 === 0) expect(counterexample(claim)).toBeNull();
  }
  expect(count).toBe(4520);
});

test("on small boards, under both rules and in any orientation, the certificate beats every defence", () => {
  const shapes =
    "4×3 k3, 4×4 k3, 5×4 k4, 6×3 k4, 5×5 k4, 4×4 exactly 3, 6×2 exactly 3, 5×6 exactly 4, 1×9 exactly 2, 2×2 k1";
  fc.assert(
    fc.property(quietGames(shapes, 1, 7), ({ request }) => {
      expect(counterexample(certified(request).claim)).toBeNull();
    }),
    runs(150),
  );
});

test.each([
  ["6×6 k4, 5×7 k4, 6×6 k5, 4×8 k4, 9×9 k7, 6×6 exactly 4, 7×7 exactly 5, 12×4 k5", 12, 26],
  ["11×11 k5, 9×12 k5, 11×11 k6, 12×12 k4, 10×10 exactly 5", 70, 100],
])("where no oracle reaches, what the engine proves on %s has a certificate", (shapes, fewest, most) => {
  let proven = 0;
  for (const { request } of fc.sample(quietGames(shapes, fewest, most), { ...runs(30), seed: SEED })) {
    if (prove({ ...request, effort: "quick" }).outcome === "unknown") continue;
    expectHoldsUp(certified(request).claim, 2);
    proven++;
  }
  expect(proven).toBeGreaterThan(15);
});

test.each([
  [4, 4, 4, "quick", "draw"],
  [3, 32, 4, "quick", "draw"],
  [32, 3, 4, "quick", "draw"],
  [5, 5, 4, "normal", "draw"],
  [6, 5, 4, "normal", "win"],
  [7, 7, 5, "normal", "draw"],
  [32, 32, 9, "normal", "draw"],
  [32, 32, 16, "quick", "draw"],
  [14, 15, 12, "quick", "draw"],
])("the empty %i×%i k%i at %s is a certified %s", (rows, cols, k, effort, outcome) => {
  const { claim } = certified({ rows, cols, k, effort });
  expect(claim.outcome).toBe(outcome);
  if (rows * cols < 50) expectHoldsUp(claim, 10);
});

test("with no proof, or after the end, there is no certificate", () => {
  const none = { plies: null, certificate: null, variations: null };
  expect(prove({ rows: 15, cols: 15, k: 5, effort: "quick" })).toMatchObject({ ...none, outcome: "unknown" });
  expect(prove({ board: "XXXOO...." })).toMatchObject({ ...none, outcome: null, verdict: "A" });
});

test("move plays only its own side, and only inside the proof", () => {
  const { move } = verify(prove({ board: ["XO.", "...", "..."] }).certificate);
  const first = move();
  expect(move([])).toEqual(first);
  expect(move([first])).toBeNull();
  expect(
    move([
      [0, 2],
      [2, 1],
    ]),
  ).toBeNull();
  expect(() => move([first, [0, 0]])).toThrow(expect.objectContaining({ code: "cell_taken", moveIndex: 1 }));
  expect(() => move([first, [0, 3]])).toThrow(expect.objectContaining({ code: "off_board", moveIndex: 1 }));
});

describe("variations", () => {
  const sizeOf = (node) =>
    node ? 1 + sizeOf(node.others) + node.defences.reduce((sum, { reply }) => sum + sizeOf(reply), 0) : 0;

  /** Every branch is legal and wins in time, as does every threat. `left` counts plies. */
  function expectTrue(node, game, cells, winner, left) {
    const { wins } = rulesOfClaim(game);
    const play = (before, [row, col], mark) => {
      expect(before[row * game.cols + col]).toBe(".");
      return [withMark(before, row * game.cols + col, mark), wins(before, row * game.cols + col, mark)];
    };
    const [after, isWon] = node.move ? play(cells, node.move, winner) : [cells, false];
    expect(left).toBeGreaterThan(0);
    if (isWon) return;
    expect(node.defences.length > 0 || node.others !== null || node.threat.length > 0).toBe(true);
    node.threat.reduce((before, move, ply) => {
      const [next, ends] = play(before, move, ply % 2 === 0 ? winner : other(winner));
      expect(ends).toBe(ply === node.threat.length - 1);
      return next;
    }, after);
    const rest = node.move ? left - 1 : left;
    const lengths = node.defences.map(({ plies }) => plies);
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    const named = node.defences.map(({ move }) => move[0] * game.cols + move[1]);
    const another = emptyCells(after).find((cell) => !named.includes(cell));
    const others =
      another === undefined
        ? []
        : [{ move: [Math.floor(another / game.cols), another % game.cols], plies: rest, reply: node.others }];
    for (const { move, plies, reply } of [...node.defences, ...others]) {
      const [next, isLost] = play(after, move, other(winner));
      expect([isLost, plies <= rest]).toEqual([false, true]);
      if (reply) expectTrue(reply, game, next, winner, plies - 1);
    }
  }

  test("are true of the board, and have at most 200 nodes", () => {
    const games = fc.sample(quietGames("4×4 k3, 5×4 exactly 3, 7×7 k4, 9×9 k5, 9×9 exactly 5", 8, 70), {
      ...runs(60),
      seed: SEED,
    });
    const requests = [
      ...games.map(({ request }) => ({ ...request, effort: "quick" })),
      { rows: 15, cols: 15, k: 5, moves: "h8 a1 i9 a3" },
    ];
    const sizes = requests.map(prove).flatMap((answer) => {
      if (answer.variations === null) return [];
      const winner = (answer.next === "A") === (answer.outcome === "win") ? "X" : "O";
      expect(answer.variations.move === null).toBe(answer.outcome === "loss");
      expectTrue(answer.variations, answer, answer.board.join(""), winner, answer.plies);
      return sizeOf(answer.variations);
    });
    expect([sizes.length > 30, Math.max(...sizes)]).toEqual([true, 200]);
    expect(prove({ moves: [] }).variations).toBeNull();
  });

  test("as SGF, another program reads them, and the main line is a win", async () => {
    const { stdout } = await gridjudge([
      "prove",
      "--rows=15",
      "--cols=15",
      "--k=5",
      "--moves=h8 a1 i9 a3",
      "--format=sgf",
    ]);
    const [root] = parse(stdout);
    expect([root.data.AB, root.data.AW, root.children[0].children.length > 1]).toEqual([
      ["ig", "hh"],
      ["am", "ao"],
      true,
    ]);
    expect(analyze(stdout).verdict).toBe("A");
  });
});
