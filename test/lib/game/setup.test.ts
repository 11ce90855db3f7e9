import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analysisPuzzle } from "../../../lib/game/analysis.ts";
import { movePuzzle } from "../../../lib/game/move.ts";
import { refereePuzzle } from "../../../lib/game/referee.ts";
import { analyze, chooseMove, referee } from "../../../lib/index.ts";
import { render } from "../../../lib/puzzle.ts";
import { minimax, winningLines } from "../../oracles/game.ts";
import { judge, refusal } from "./input/judge.ts";
import { games, MOVE_WRITERS, RECORD_WRITERS } from "./input/writers.ts";

const cutGames = games(5).chain((game) => fc.tuple(fc.constant(game), fc.nat(game.moves.length)));
const rulesOf = ({ rows, cols, k }) => ({ rows, cols, k });
const printed = (puzzle, request, format) => {
  const question = puzzle.read(request);
  return render(puzzle, question, puzzle.solve(question), format);
};

test("at gives the game of the first moves, in every form", () => {
  const writers = fc.constantFrom(...Object.values({ ...MOVE_WRITERS, ...RECORD_WRITERS }));
  const property = fc.property(cutGames, writers, ([game, at], write) => {
    const expected = referee({ ...rulesOf(game), moves: game.moves.slice(0, at) });
    expect(referee({ ...rulesOf(game), moves: write(game), at })).toEqual(expected);
  });
  fc.assert(property);
});

test("moves on a board end where the whole game does", () => {
  const property = fc.property(cutGames, ([game, at]) => {
    const { board } = referee({ ...rulesOf(game), moves: game.moves.slice(0, at) });
    const moves = game.moves.slice(at);
    expect(referee({ k: game.k, board, moves })).toEqual({ ...game, moves });
  });
  fc.assert(property);
});

test("with next, any board is valued as plain minimax values it", () => {
  const diagrams = fc.tuple(
    fc.constantFrom([3, 3, 3], [3, 4, 3], [2, 5, 3], [3, 4, 4]),
    fc.array(fc.constantFrom(..."XXO..."), { minLength: 12, maxLength: 12 }),
    fc.constantFrom("X", "O"),
    fc.boolean(),
  );
  const property = fc.property(diagrams, ([[rows, cols, k], all, next, overline]) => {
    const [rules, cells] = [{ rows, cols, k, overline }, all.slice(0, rows * cols).join("")];
    const request = { ...rules, board: cells, next };
    const winners = new Set(winningLines({ ...rules, cells }).map(({ mark }) => mark));
    if (winners.size > 0 || !cells.includes(".")) {
      const verdict = { X: "A", O: "B" }[[...winners][0]] ?? "Draw";
      expect(refusal(request)).toMatchObject(
        winners.size > 1 ? { code: "two_winners" } : { verdict, next: null },
      );
      return;
    }
    const { outcome, plies, moves } = minimax(rules)(cells, next);
    expect(analyze(request)).toMatchObject({ outcome, plies, next: next === "X" ? "A" : "B" });
    const { move, board } = chooseMove(request);
    expect(moves.get(move[0] * cols + move[1])).toEqual({ outcome, plies });
    expect(board[move[0]][move[1]]).toBe(next);
  });
  fc.assert(property, { numRuns: 150, unbiased: true });
});

test.for([
  ['[[0,0],[0,0],"?"]', "at=1", { moves: [[0, 0]] }],
  ["b2", "AT=9", { moves: [[1, 1]] }],
  [
    {},
    "board=XX.,...,...&next=o&moves=c3+b2&at=1",
    { board: ["XXO", "...", "..."], next: "A", moves: [[0, 2]] },
  ],
  [{ board: "XX.......", next: "B", moves: "(;W[ca])", k: 3 }, "", { board: ["XXO", "...", "..."] }],
  ["(;SZ[3]AB[aa];W[bb];B[cc])", "k=3&at=1", { board: ["X..", ".O.", "..."], next: "A" }],
  ["(;SZ[3]AB[aa]AW[ba];W[bb])", "k=3&at=0", { board: ["XO.", "...", "..."], next: "B" }],
  ["(;SZ[3]AB[aa:ba]PL[B])", "k=3&next=A", { first: "A", next: "A" }],
  [
    "h1 j1 aa1",
    "rows=1&cols=26&k=3&skipi=true",
    {
      moves: [
        [0, 7],
        [0, 8],
        [0, 25],
      ],
    },
  ],
  ["h8", "rule=renju", { rows: 15, cols: 15, k: 5, moves: [[7, 7]] }],
  ["XXXXXX\n......", "rule=renju&next=A", { verdict: "B", foul: "overline" }],
  ["(;RU[Renju]AB[aa]AW[bb]PL[W])", "next=B", { first: "A", next: "B", rule: "renju" }],
])("%j with ?%s", ([input, query, fields]) => {
  expect(judge(input, query)).toMatchObject(fields);
});

test.for([
  [{ moves: [[0, 0]], next: "A" }, "invalid_input", /"next" goes with a "board"/],
  [{ board: "X........", at: 1 }, "invalid_input", /a board has none/],
  [{ at: -1 }, "invalid_input", /at least 0/],
  [{ board: "XX......." }, "wrong_turn_order", /give "next"/],
  [{ board: "X........", moves: "a3" }, "cell_taken", /^Move 1, a3/],
  [{ board: "XXX......", next: "A", moves: "a1" }, "move_after_end", /A has won/],
  [{ board: "XOXXOOOX.", moves: "c1 c1" }, "move_after_end", /the board is full/],
  [{ board: "X........", moves: "(;B[bb])", k: 3 }, "wrong_turn_order", /start with A, but B is to move/],
  [{ board: "X........", moves: "(;AW[bb])", k: 3 }, "invalid_input", /sets up stones/],
  [{ board: "(;B[bb])", moves: [] }, "invalid_input", /holds moves/],
  [{ moves: "h1 i1", rows: 9, cols: 9, k: 5, skipI: true }, "invalid_input", /no column i/],
  [{ moves: "k1", rows: 9, cols: 9, k: 5, skipI: true }, "off_board", /^Move 1, k1, .*a to j/],
  [{ rule: "renju", k: 4 }, "invalid_input", /renju is played with 5/],
  ["(;RU[Renju];W[hh])", "wrong_turn_order", /Black begins/],
])("%j is %s", ([input, code, message]) => {
  expect(refusal(input)).toMatchObject({ code, message: expect.stringMatching(message) });
});

describe("skipI names the columns of an answer", () => {
  const request = { rows: 1, cols: 9, k: 3, moves: "g1 f1 h1 a1", skipI: true };
  test("in text", () => {
    expect(printed(movePuzzle, request, "text").trim()).toBe("j1");
    expect(printed(analysisPuzzle, request, "text")).toMatch(/Best move: j1\n.*g +h +j\n/);
  });
  test("in a picture", () => {
    const labels = printed(refereePuzzle, request, "svg").match(/(?<=>)[a-z](?=<)/g);
    expect(labels.join("")).toBe("abcdefghj");
  });
});
