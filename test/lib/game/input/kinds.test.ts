import { describe, expect, test, vi } from "vitest";
import { analysisPuzzle } from "../../../../lib/game/analysis.ts";
import { refereePuzzle } from "../../../../lib/game/referee.ts";
import { render } from "../../../../lib/puzzle.ts";
import { decodeInput } from "../../../../lib/request/bytes.ts";
import { judge, refusal } from "./judge.ts";

test.for([
  ["X\tO\t\n\tX\tO\nO\t\tX\n", "k=3&first=B", "XO./.XO/O.X"],
  ["\tX\tO\n\tO\tX\n\tX\tO\n", "k=3", ".XO/.OX/.XO"],
  ["X\tO\tX\n\t\t\nO\tX\tO\n", "k=3", "XOX/.../OXO"],
  ["X\t.\t\n\tO\t.\n.\t\tX", "k=3", "X../.O./..X"],
  ["\tX\t.\t.\n\t.\tO\t.\n\t.\t.\t.", "k=3", "X../.O./..."],
  ["XOX\nOXO\n   \n", "k=3", "XOX/OXO/..."],
  ["   \nXO \n   ", "", ".../XO./..."],
  [" XO\n OX\n XO", "", ".XO/.OX/.XO"],
  ["X O\nO X\nX O", "", "X.O/O.X/X.O"],
  ["  X O X\n  O X O\n  O X O\n  ", "k=3&first=B", "XOX/OXO/OXO"],
  ["XOX\nOXO\nOXO\n ", "k=3&first=B", "XOX/OXO/OXO"],
  ["XOX\nOXO\nOXO\n    ", "k=3&first=B", "XOX/OXO/OXO"],
  ["  X . O\n  O X .\n     ", "k=3", "X.O/OX."],
  ["X.O\nOX.\n    ", "k=3", "X.O/OX."],
  ["```cpp\n[[0,0]]\n```", "", "X../.../..."],
  ["```python3\n[(0,0)]\n```", "", "X../.../..."],
  [
    'Input\r\nmoves =\r\n[[0,0]]\r\nStdout\r\n[1]\r\nOutput\r\n"A"\r\nExpected\r\n"Pending"',
    "",
    "X../.../...",
  ],
  ["X X O O\nO O X X\nX X O O\n", "k=3", "XXOO/OOXX/XXOO"],
  ["---------\n| X     |\n|       |\n|     O |\n---------", "", "X../.../..O"],
  ["  | X |   | O | \n  |   |   |   | ", "k=3", "X.O/..."],
  ["|X--|\n|---|\n|--O|", "k=3", "X../.../..O"],
  ["┌─┬─┐\n│×│○│\n├─┼─┤\n│ │ │\n└─┴─┘", "k=2", "XO/.."],
  ["```XO.\n…\n...```", "k=3", "XO./.../..."],
  ["1 2 3\nX O X\nO X O", "k=3", ".../XOX/OXO"],
  ["1 2 3\nX . .\n. O .\n. . .", "k=3", "X../.O./..."],
  ["  1 2 3\nA X . .\nB . O .\nC . . .", "", "X../.O./..."],
  ["abc\nX--\n---\n--O", "k=3", "X../.../..O"],
  ["sep=;\nX;;\n;O;\n;;", "", "X../.O./..."],
  ["X23\n4O6\n789", "", "X../.O./..."],
  ['[0,"O","X",3,4,"X","O",7,8]', "", ".OX/..X/O.."],
  ["0 1 2\n0 0 0\n1 0 0", "marks=0,1,2", ".XO/.../X.."],
  ["  0 1 2\n0 0 1 2\n1 0 0 0\n2 1 0 0", "marks=0,1,2", ".XO/.../X.."],
  ["O........", "marks=.,O,X", "X../.../..."],
  [{ board: [null, true, false], marks: [null, true, false] }, "rows=1&cols=3&k=2", ".XO"],
  [{}, "board=X+O,+++,...", "X.O/.../..."],
  [{ Board: "O........", MOVES: null, K: "3", first: "o", overline: "False" }, "", "O../.../..."],
  ["// a game\n{moves: [[0,0],], /* it's (so) */ overline: False, board: None}", "", "X../.../..."],
  ['**Input:** moves = [[0,0]]**Output:** "Pending"', "", "X../.../..."],
])("%j with ?%s is %s", ([input, query, board]) => {
  expect(judge(input, query).board.join("/")).toBe(board);
});

test.for([
  ["XOX\n\nOXO", "k=3", /2×3, or larger if its spaces are blanks/],
  ["X O\nO X\nX O", "k=3", /3×2, or 3×3 if its spaces are blanks/],
  [" XO\n OX\n XO", "k=3", /3×2, or 3×3/],
  ["\tX  \n\tO  ", "k=2", /2×2, or 2×1/],
  ["XO X\n OXO\nXX O", "k=3", /3×3, or 3×4/],
  ["XOX\nOXO\nOXO\n   \n", "k=3", /3×3, or 4×3/],
  ["X.O\nOX.\n   \n", "k=3", /2×3, or 3×3/],
  ["X\tO\tX\t\nO\tX\tO\t\nO\tX\tO\t\n", "k=3", /3×4, or 3×3 if its white space is layout/],
  [" |X|O| \n | | | \n |O|X| ", "k=3", /3×4, or 3×2 if its outer bars/],
  ["  a b c\n3 X . .\n2\n1 . . .", "", /Line 3 has 0 cells under 3 labels/],
  ["0..\n.X.\n...", "", /"0" as a cell.*"marks"/],
  ["1 2 3\n4 5 6\n7 8 9", "", /"1" as a cell/],
  ['[0,"X",3,4,5,6,7,8,9]', "", /0 as a cell/],
  ["B..\n.W.\n...", "", /"B" as a cell.*"marks"/],
  ["B..\n.X.\n...", "marks=.,B,W", /not one of "marks"/],
  ["X........", "marks=.,X,X", /three different values/],
  ["[[1,0,0],[0,2,0],[0,0,0]]", "", /give "marks"/],
  ["4 0 8", "", /number their cells in different ways.*\[row, col\]/],
  ["[{x: 0, y: 1}]", "", /whether x is the row.*\[row, col\]/],
  ["h8 i9", "k=5", /at most 3 long.*give "rows" and "cols"/],
  ["b2 a1 1-0", "", /"1-0".*as in h8/],
  ["Input: moves = []\nOutput: A\nInput: moves = []", "", /more than one example/],
  [{ k: 3, K: 3 }, "", /given twice/],
  ["```\n{k: 3,\n first: 'A\n}\n```", "", /on line 3, at its end/],
  [`[${"[0,0],".repeat(10)}${" ".repeat(300_000)}]`, "", /must be strict/],
])("%j with ?%s is refused, with the cause", ([input, query, cause]) => {
  expect(refusal(input, query)).toMatchObject({
    code: "invalid_input",
    message: expect.stringMatching(cause),
  });
});

test.for([
  ["h8 i9", "", "off_board", /^Move 1, h8, .*a to c.*"rows", "cols" and "k"/],
  ["a1 b16", "rows=15&cols=15&k=5", "off_board", /^Move 2, b16, .*a to o, and rows from 1 to 15\.$/],
  ["b2 B2", "", "cell_taken", /^Move 2, b2, /],
  ["O..\n...\n...", "", "wrong_turn_order", /If B began, say so with "first"/],
  ["Piskvorky 15x15, 1:1, 0\n0,7,5", "", "off_board", /^Move 1, 0,7, .*x from 1 to 15/],
  ["Piskvorky 15x15, 1:1, 0\n8,8,5\n9;9,5\n7,7,5", "", "invalid_input", /^Line 3 is "9;9,5"/],
  ["Piskvorky 15x15, 1:1, 0\n8,8,5\n9,x,5\n", "", "invalid_input", /^Line 3/],
  ["Piskvorky 15x15, 1:1, 08,8,59,9,5", "", "invalid_input", /--data-binary/],
  ["Piskvorky 15x15, 1:1, 0", "rows=20&cols=20", "invalid_input", /15×15, but .* 20×20/],
  ["Piskvorky 101x15, 1:1, 0", "", "too_large", /100 cells a side/],
  ["(;B[hh];B[ii])", "", "wrong_turn_order", /^Move 2, B\[ii\], /],
  ["(;B[hh];W[])", "", "invalid_input", /is a pass/],
  ["(;B[hh];W[ss])", "", "off_board", /W\[ss\].*SZ/],
  ["(;B[hh]\n;W[ii]", "", "invalid_input", /line 2, at its end/],
  ["(;AB[hh];W[hh])", "", "cell_taken", /^W\[hh\]/],
  [`(;SZ[52]AE${"[aa:ZZ]".repeat(37)})`, "", "too_large", /100000 cells/],
  ["(;AB[hh]PL[B])", "", "wrong_turn_order", /1 X and 0 O/],
])("%j with ?%s is %s, in its own terms", ([input, query, code, words]) => {
  expect(refusal(input, query)).toMatchObject({ code, message: expect.stringMatching(words) });
});

test("the widest board can be labelled, and played in letters", () => {
  const labels = Array.from({ length: 100 }, (_, col) => col).join(" ");
  const board = [`${".".repeat(99)}X`, ".".repeat(100)];
  expect(judge(`${labels}\n0 ${board[0]}\n1 ${board[1]}`, "k=5").board).toEqual(board);
  expect(judge("cv2", "rows=2&cols=100&k=5").board).toEqual(board);
});

test("JSON with more values than any request has is refused before it is built", () => {
  expect(refusal(JSON.stringify(Array(11).fill(Array(10_000).fill(0))))).toMatchObject({ code: "too_large" });
});

describe("a record brings its rule, and fields overrule it", () => {
  test.for([
    [
      "Piskvorky 20x15, 1:1, 0\n2,1\n-1\n2,Standard2\n",
      "",
      { rows: 15, cols: 20, k: 5, overline: false, moves: [[0, 1]] },
    ],
    ["Piskvorky 15x15, 1:1, 0\n1,1\n-1\n2,Standard\n", "overline=true&k=6", { k: 6, overline: true }],
    ["(;RU[1];W[ba])", "", { rows: 15, cols: 15, k: 5, overline: false, first: "B", moves: [[0, 1]] }],
    ["(;RU[0];Black[ss])", "rows=19&cols=19", { rows: 19, overline: true, moves: [[18, 18]] }],
    [
      "(;SZ[3]AB[aa:ba]AW[bb][cc]AE[cc];W[ac])",
      "k=3",
      { board: ["XX.", ".O.", "O.."], next: "A", moves: null },
    ],
    ["(;SZ[3]AB[aa]AW[bb]PL[W])", "k=3", { first: "B", next: "B" }],
  ])("%j with ?%s", ([input, query, fields]) => {
    expect(judge(input, query)).toMatchObject(fields);
  });
});

test("bytes are UTF-8, or UTF-16 with its mark, up to the limit", () => {
  const little = Buffer.from("\ufeffX❌", "utf16le");
  for (const bytes of [Buffer.from("\ufeffX❌"), little, Buffer.from(little).swap16()]) {
    expect(decodeInput(bytes)).toBe("X❌");
  }
  expect(judge(decodeInput(Buffer.from("(;C[\xcc\xec];B[hh])", "latin1"))).moves).toEqual([[7, 7]]);
  expect(() => decodeInput(new Uint8Array(4 * 2 ** 20 + 1))).toThrow(/4 MiB/);
});

test("a game in letters is answered in letters, on a labelled grid", () => {
  const question = analysisPuzzle.read("a3 a2 b3 b2");
  expect(render(analysisPuzzle, question, analysisPuzzle.solve(question), "text").split("\n")).toEqual([
    "A to move: win in 1 ply. Best move: c3",
    "   a  b  c",
    "3  X  X W1",
    "2  O  O  D",
    "1 L2 L2 L2",
    "",
  ]);
});

test("text ranks the best five moves if any is unproven, and tells a proof from a guess", () => {
  const values = [
    { move: [0, 2], outcome: "win", plies: 7, exact: false, estimate: 1 },
    ...[0.8, 0.65, 0.5, 0.4, 0.3].map((estimate, col) => ({ move: [10, col], outcome: "unknown", estimate })),
  ];
  const answer = {
    ...judge({ rows: 11, cols: 5, k: 5 }),
    ...values[0],
    bestMove: [0, 2],
    continuation: [],
    values,
  };
  const below = (lettered) =>
    analysisPuzzle
      .text(answer, { position: { rows: 11, lettered } })
      .split("\n")
      .slice(lettered ? 13 : 12);
  expect(below(true)).toEqual([
    "Best moves, with their expected scores:",
    "c11  1.00  W≤7",
    "a1   0.80  estimate",
    "b1   0.65  estimate",
    "c1   0.50  estimate",
    "d1   0.40  estimate",
  ]);
  expect(below(false).slice(1, 3)).toEqual(["0 2   1.00  W≤7", "10 0  0.80  estimate"]);
});

test("the items of a batch share one reading of the query's game for each rule", () => {
  const board = ["X..", ".O.", "..."];
  const walks = vi.spyOn(board, "some");
  const options = { defaults: { board } };
  const ks = [{}, { k: 2 }, {}, { k: 2 }, "{}"].map((item) => refereePuzzle.read(item, options).k);
  expect(ks).toEqual([3, 2, 3, 2, 3]);
  for (const item of [{ k: 9 }, { k: 9 }])
    expect(() => refereePuzzle.read(item, options)).toThrow(/at most 3/);
  expect(walks).toHaveBeenCalledTimes(3);
});
