import fc from "fast-check";
import { expect, test } from "vitest";
import { reviewGame } from "../../../lib/game/engine/index.ts";
import { reviewPuzzle } from "../../../lib/game/review/index.ts";
import { answerTo, render } from "../../../lib/puzzle.ts";
import { scoreOf, solve, winningCells } from "../../oracles/forcing.ts";
import { emptyCells, other, withMark, wouldWin } from "../../oracles/game.ts";
import { cellsOf, expectSound, rulesOf } from "../../support/games.ts";
import { expectCoherentReview } from "../../support/reviews.ts";

const review = (request) => answerTo(reviewPuzzle, request);

function reviewOn(work, request) {
  const question = reviewPuzzle.read(request);
  return reviewPuzzle.answer(question, reviewGame(question.canonical, work));
}

const SHAPES = "3×3 k3, 3×3 k2, 1×9 k3, 4×3 k3, 2×5 k3, 1×10 exactly 3, 2×4 exactly 2, 2×5 exactly 3, 1×1 k1";

/** Random games, finished or not, with the position before each move. */
const games = fc
  .noBias(
    fc.tuple(
      fc.constantFrom(...SHAPES.split(",").map(rulesOf)),
      fc.constantFrom("A", "B"),
      fc.array(fc.nat(999), { maxLength: 16, size: "max" }),
    ),
  )
  .map(([rules, first, picks]) => {
    const turns = [];
    let cells = ".".repeat(rules.rows * rules.cols);
    let turn = first === "A" ? "X" : "O";
    for (const pick of picks.slice(0, cells.length)) {
      const cell = emptyCells(cells).at(pick % emptyCells(cells).length);
      turns.push({ ...rules, cells, turn, cell });
      if (wouldWin(rules, cells, cell, turn)) break;
      cells = withMark(cells, cell, turn);
      turn = other(turn);
    }
    const moves = turns.map(({ cell }) => [Math.floor(cell / rules.cols), cell % rules.cols]);
    return { turns, request: { ...rules, first, moves } };
  });

const truths = new Map();

function truthOf(game) {
  const key = JSON.stringify({ ...game, cell: undefined });
  if (!truths.has(key)) truths.set(key, solve(game).values(game.turn));
  return truths.get(key);
}

function plainJudgement(played, best) {
  if (played.outcome !== best.outcome) return "blunder";
  return played.outcome === "win" && played.plies > best.plies ? "slow" : "fine";
}

function plainTactic({ cells, turn, cell, ...rules }) {
  if (wouldWin(rules, cells, cell, turn)) return "win";
  if (wouldWin(rules, cells, cell, other(turn))) return "block";
  return [null, "threat", "fork"][Math.min(2, winningCells(rules, withMark(cells, cell, turn), turn).length)];
}

test("where the effort solves the board, every value and judgement is minimax's", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, ({ turns, request }) => {
      const answer = review(request);
      expect(answer.review.map(({ move }) => move)).toEqual(request.moves);
      const judgements = turns.map((game, ply) => {
        const truth = truthOf(game);
        const played = truth.moves.get(game.cell);
        const judgement = plainJudgement(played, truth);
        const { better, betterValue, ...entry } = answer.review[ply];
        expect(entry).toMatchObject({
          ...played,
          exact: true,
          player: game.turn === "X" ? "A" : "B",
          estimate: { win: 1, draw: 0.5, loss: 0 }[played.outcome],
          tactic: plainTactic(game),
          judgement,
        });
        if (judgement === "fine") expect(better).toBeNull();
        else expect(scoreOf(truth.moves.get(better[0] * game.cols + better[1]))).toBe(scoreOf(truth));
        if (better)
          expect(betterValue).toMatchObject({ outcome: truth.outcome, plies: truth.plies, exact: true });
        seen.add(judgement).add(entry.tactic);
        return judgement;
      });
      expect(answer.decisiveMove ?? -1).toBe(judgements.lastIndexOf("blunder"));
      const last = answer.review.at(-1);
      const isLosers = ({ player }) =>
        last.outcome !== "draw" && (player === last.player) === (last.outcome === "loss");
      expect(answer.turningMove ?? -1).toBe(
        answer.review.findLastIndex(
          (entry, ply) => isLosers(entry) && truthOf(turns[ply]).outcome !== "loss",
        ),
      );
      expectCoherentReview(request, answer);
    }),
    { numRuns: 120 },
  );
  expect(seen).toEqual(new Set(["blunder", "slow", "fine", "win", "block", "fork", "threat", null]));
});

test("on a small budget, what a review claims is still true", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, fc.constantFrom(0, 20e3, 60e3, 150e3), ({ turns, request }, work) => {
      const answer = reviewOn(work, request);
      expectCoherentReview(request, answer);
      for (const [ply, entry] of answer.review.entries()) {
        const { moves } = truthOf(turns[ply]);
        const played = moves.get(turns[ply].cell);
        expectSound(entry, played);
        seen.add(entry.outcome);
        expect(entry.better === null).toBe(entry.judgement === "fine");
        if (entry.better === null) continue;
        expect(entry.better).not.toEqual(entry.move);
        const better = moves.get(entry.better[0] * request.cols + entry.better[1]);
        expectSound(entry.betterValue, better);
        // A move that is proven to lose is a blunder beside one that only looks sound.
        if (entry.judgement === "mistake" || entry.outcome === "loss") expect(better).toBeDefined();
        else expect(plainJudgement(played, better)).toBe(entry.judgement);
      }
    }),
    { numRuns: 120 },
  );
  expect(seen).toEqual(new Set(["win", "draw", "loss", "unknown"]));
});

test("as text, it is a line a move and where the game was decided", () => {
  const question = reviewPuzzle.read({ moves: cellsOf("0-0 0-1 1-1 2-2") });
  const answer = reviewPuzzle.answer(question, reviewPuzzle.solve(question));
  expect(reviewPuzzle.text(answer, question).split("\n")).toEqual([
    "1.  A  0 0  draw",
    "2.  B  0 1  loss in 6          blunder: It loses by letting A make a threat at 1 1; 1 1 blocks that, and holds the draw.",
    "3.  A  1 1  win in 5   threat",
    "4.  B  2 2  loss in 4  block",
    "The game was decided at move 2: B's 0 1 loses; 1 1 was better.",
  ]);
});

test("on a large board, it guesses, finds the blunder, and marks it in the picture", () => {
  const question = reviewPuzzle.read({
    rows: 15,
    cols: 15,
    k: 5,
    effort: "normal",
    moves: "h8 h9 i9 g7 g9 a1 i7 a15",
  });
  const answer = reviewPuzzle.answer(question, reviewPuzzle.solve(question));
  const corner = answer.review[5];
  expect(answer.review[0]).toMatchObject({ outcome: "unknown", judgement: "fine" });
  expect(corner.estimate).toBeLessThan(0.2);
  expect(["mistake", "blunder"]).toContain(corner.judgement);
  expect(Math.max(...corner.better.map((place) => Math.abs(place - 7)))).toBeLessThan(4);
  expect(answer.review[answer.decisiveMove]).toMatchObject({ player: "B", outcome: "loss" });
  expect(reviewPuzzle.text(answer, question)).toMatch(
    /decided at move [68]: White's a15? loses; \w+ looks better\.$/,
  );
  expect(reviewPuzzle.picture(answer, question)).toContain('class="blunder');
});

test("moves on a board are judged as they are in the game that led to it", () => {
  fc.assert(
    fc.property(games, fc.nat(), ({ turns, request }, pick) => {
      fc.pre(turns.length > 0);
      const from = pick % turns.length;
      const { cells, turn } = turns[from];
      const board = cells.match(new RegExp(`.{${request.cols}}`, "g"));
      const rest = { ...request, board, next: turn, moves: request.moves.slice(from) };
      const gist = ({ move, player, outcome, plies, judgement, makes, stops, betterValue }) => [
        move,
        player,
        outcome,
        plies,
        judgement,
        makes,
        stops,
        betterValue,
      ];
      expect(review(rest).review.map(gist)).toEqual(review(request).review.slice(from).map(gist));
    }),
    { numRuns: 60 },
  );
});

test("as SGF, it is the game, with reasons as comments and lines as variations", () => {
  const record = (request) => {
    const question = reviewPuzzle.read(request);
    return render(reviewPuzzle, question, reviewPuzzle.solve(question), "sgf");
  };
  expect(record({ board: ["X..", "...", "..."], moves: "b3 b2" }).split("\n")).toEqual([
    "(;FF[4]GM[4]CA[UTF-8]SZ[3]RU[Freestyle]AB[aa]C[3 in a row wins. The game was decided at move 1: B's b3 loses; b2 was better.]",
    "(;W[ba]C[Blunder: It loses by letting A make a threat at b2; b2 blocks that, and holds the draw.]",
    "(;B[bb])",
    "(;B[bb]C[The play that punishes it.];W[cc];B[ac];W[ca];B[ab]))",
    "(;W[bb]C[Instead: draw.]))",
    "",
  ]);
  fc.assert(
    fc.property(games, ({ request }) => {
      const { rows, cols, k, moves } = request;
      fc.pre(moves.length > 0);
      const { position } = reviewPuzzle.read(record(request), { defaults: { k } });
      expect(position).toMatchObject({ rows, cols, moves: moves.map(([row, col]) => row * cols + col) });
    }),
    { numRuns: 40 },
  );
});

test("a board alone is refused, since it has no order", () => {
  for (const request of [{ board: "XO......." }, "XO.\n...\n..."]) {
    expect(() => review(request)).toThrow(
      expect.objectContaining({ code: "invalid_input", message: expect.stringContaining("order") }),
    );
  }
});

test("turned games and swapped colours share a key, and another order of moves does not", () => {
  const key = (moves, fields = {}) =>
    reviewPuzzle.key(reviewPuzzle.read({ rows: 3, cols: 4, k: 3, moves: cellsOf(moves), ...fields }));
  const original = key("0-0 1-1 2-1");
  expect(key("2-3 1-2 0-2")).toBe(original);
  expect(key("0-0 1-1 1-2", { rows: 4, cols: 3, first: "B" })).toBe(original);
  expect(key("2-1 1-1 0-0")).not.toBe(original);
  const onBoard = (...board) => key("1-1", { board, next: "A" });
  expect(onBoard("....", "....", "X...")).toBe(onBoard("X...", "....", "...."));
  expect(onBoard("O...", "....", "....")).not.toBe(onBoard("X...", "....", "...."));
  expect(key("0-0 1-1 2-1", { effort: "quick" })).not.toBe(original);
  expect(key("0-0 1-1 2-1", { overline: false })).not.toBe(original);
});

test("a review that is told to stop gives no result", () => {
  const question = reviewPuzzle.read({ rows: 15, cols: 15, k: 5, effort: "deep", moves: cellsOf("7-7 7-8") });
  let polls = 0;
  expect(() => reviewPuzzle.solve(question, () => ++polls > 3)).toThrow(
    expect.objectContaining({ code: "not_reached" }),
  );
  expect(polls).toBe(4);
});
