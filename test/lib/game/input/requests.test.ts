import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { referee } from "../../../../lib/index.ts";
import { judge, refusal } from "./judge.ts";

const BOARD = ["X..", ".O.", "..X"];

describe("every spelling gives the same board", () => {
  test.for([
    '{"moves": [[0,0],[1,1],[2,2]]}',
    '{"moves": [{"row":0,"col":0}, [1,1], {"col":2,"row":2}]}',
    '\uFEFF\r\n\t{"board": ["X..", ".O.", "..X"], "rows": 3, "cols": 3}\u00a0\r\n',
    '{"board": ["x-_", " o\\t", "  x"]}',
    '{"board": [["X",null,""], ".O.", ["-"," ","x"]]}',
    '{"board": "X...O...X"}',
    '{"board": ["X","",null,"","O","","","","X"]}',
    "[[0,0],[1,1],[2,2]]",
    "moves = [[0,0],[1,1],[2,2]]",
    "\uFEFFInput: moves = [[0, 0],\r\n [1, 1],\r\n [2, 2]]\r\n",
    "Input:\u00a0moves\u00a0=\u00a0[[0,0],[1,1],[2,2]]",
    "X...O...X",
    "X.. .O. ..X",
    "X..\n.O.\n..X",
    "X..\r.O.\r..X",
    "\uFEFF\r\n  x - -  \r\n\r\n\t_\to\t_\r\n  . . x\r\n",
    "X--\n-O-\n--X",
    "X| | \n |O| \n | |X",
    "X||\n|O|\n||X",
    "X|-|-\n-|O|-\n-|-|X",
    "| X |   |   |\n|   | O |   |\n|   |   | X |",
    " X |   |\n---+---+---\n   | O |\n-----------\n   |   | X",
    "+-+-+-+\n|X| | |\n+-+-+-+\n| |O| |\n+-+-+-+\n| | |X|\n+-+-+-+",
    "X| | | |O| | | |X",
  ])("%j", (text) => {
    expect(referee(text).board).toEqual(BOARD);
  });

  test.for([
    "moves=0-0,1-1,2-2",
    "moves=0-0,+1-1,+2-2",
    "board=X..,.O.,..X",
    "board=X...O...X",
    "board=X,,,,O,,,,X",
  ])("?%s", (query) => {
    expect(judge({}, query).board).toEqual(BOARD);
  });
});

test.for([
  [{}, "", ["...", "...", "..."]],
  [{}, "moves=", ["...", "...", "..."]],
  [{ board: ["X..."], k: 2 }, "", ["X..."]],
  [{ board: [["X"], ["."]], k: 2 }, "", ["X", "."]],
  [{ board: ["X", ".", "."] }, "rows=3&cols=1&k=2", ["X", ".", "."]],
  ["X....O", "rows=2&cols=3&k=3", ["X..", "..O"]],
  ["---\n-X-\n---", "", ["...", ".X.", "..."]],
  [" | | \n |X| \n | | ", "", ["...", ".X.", "..."]],
  [" | | | |X| | | | ", "", ["...", ".X.", "..."]],
  [" |X| | \n | | | ", "rows=2&cols=4&k=2", [".X..", "...."]],
  ["|X| |\n| | |\n| | |\n| | |", "rows=4&cols=2&k=2", ["X.", "..", "..", ".."]],
  ["|X|.|\n|.|.|\n|.|.|\n|.|.|", "k=2", ["X.", "..", "..", ".."]],
  ["[[0,0]]", "first=B", ["O..", "...", "..."]],
  [{ moves: [[0, 0]], first: "A" }, "first=B&board=....X....", ["X..", "...", "..."]],
  ["X........", "moves=1-1", ["X..", "...", "..."]],
])("%j with ?%s is %j", ([input, query, board]) => {
  expect(judge(input, query).board).toEqual(board);
});

test("a drawing of any size reads the same in every style", () => {
  const styles = [
    (cells) => cells.join(""),
    (cells) => `\t${cells.join(" ").toLowerCase().replaceAll(".", "_")} \r`,
    (cells) => cells.join(" | ").replaceAll(".", " "),
    (cells) => `|${cells.join("|").replaceAll(".", " ")}|\n${"+-".repeat(cells.length)}+`,
  ];
  const side = fc.integer({ min: 2, max: 9 });
  const property = fc.property(
    side,
    side,
    fc.nat(),
    fc.constantFrom(...styles),
    (rows, cols, cell, style) => {
      const answer = referee({ rows, cols, k: 2, moves: [[cell % rows, cell % cols]] });
      const drawing = answer.board.map((row) => style([...row])).join("\n");
      expect(judge(drawing, `rows=${rows}&cols=${cols}&k=2`)).toEqual({ ...answer, moves: null });
    },
  );
  fc.assert(property);
});

test("the largest board can be given cell by cell, or move by move", () => {
  const rules = { rows: 100, cols: 100, k: 100 };
  // Pairs of rows alternate, so that no column or diagonal is all one player's.
  const moves = Array.from({ length: 10_000 }, (_, index) => {
    const row = Math.floor(index / 100);
    return [row, (index % 100) ^ ((row >> 1) & 1)];
  });
  const answer = referee(JSON.stringify({ ...rules, moves }));
  expect(answer.verdict).toBe("Draw");
  expect(referee(JSON.stringify({ ...rules, board: [...answer.board.join("")] }))).toEqual({
    ...answer,
    moves: null,
  });
  expect(refusal(JSON.stringify({ ...rules, moves: [...moves, ...moves] }))).toMatchObject({
    code: "move_after_end",
    moveIndex: 10_000,
  });
});

test.for([
  ["", {}, /empty/],
  ["\uFEFF \r\n", {}, /empty/],
  [7, {}, /object or text/],
  ["[4, 0, 8]", { moveIndex: 0 }, /two whole numbers/],
  ['[[0,0],"b2"]', { moveIndex: 1 }, /"b2"/],
  ['[[0,0],["1","b"]]', { moveIndex: 1 }, /\["1","b"\]/],
  ["[[0,0.5]]", { moveIndex: 0 }, /0\.5/],
  ["[[0,0,0]]", { moveIndex: 0 }, /\[0,0,0\]/],
  ['[{"row":0,"col":0,"player":"A"}]', { moveIndex: 0 }, /"row"/],
  [{ moves: 0 }, { field: "moves" }, /a list/],
  [{ board: 5 }, { field: "board" }, /list of rows/],
  [{ board: ["X..", null, "..."] }, { field: "board" }, /board\[1\] is null/],
  [{ board: ["X..", "..", "..."] }, { field: "board" }, /board\[1\] is 2 wide/],
  [{ board: [1, 0, 0, 0, 2, 0, 0, 0, 0] }, { field: "board" }, /has 1 as a cell/],
  [{ board: ".".repeat(16), k: 3 }, { field: "board" }, /16 cells/],
  [{ board: ["X", "O", "."], k: 2 }, { field: "board" }, /single column, needs "rows" and "cols"/],
  [{ moves: [{ row: 0, col: 0, player: 1 }] }, { moveIndex: 0 }, /unknown field "player"/],
  [{ moves: [{ row: "a", col: 0 }] }, { moveIndex: 0 }, /row is "a"/],
  [{ moves: [], k: [] }, { field: "k" }, /not an empty list/],
  [{ board: [[]] }, { field: "board" }, /no cells/],
  [{ board: BOARD, rows: 3, cols: 4 }, { field: "board" }, /3×3, but .* 3×4/],
  ["X..\r\n\r\n.0.\r\n...", { line: 3 }, /"0" as a cell/],
  ["X O\n O\nX", { line: 2 }, /Write \. for each blank/],
  [" | | | \n |X| | \n | | | \n | | | ", { field: "board" }, /4×4, or 4×2/],
  [{ rows: 3 }, { field: "cols" }, /both/],
  [{ rows: 0, cols: 3 }, { field: "rows" }, /at least 1/],
  [{ rows: 4, cols: 4 }, { field: "k" }, /needs "k"/],
  [{ k: 4 }, { field: "k" }, /at most 3/],
  [{ k: "three" }, { field: "k" }, /whole number, not "three"/],
  [{ overline: 1 }, { field: "overline" }, /true or false/],
  [{ first: "C" }, { field: "first" }, /one of "A", "B"/],
  [{ Move: [] }, { field: "Move" }, /Use: moves, board/],
  ['{"__proto__": {"k": 1}}', { field: "__proto__" }, /Unknown field/],
  ['\n{"k": 3\n "first": "A"}', { line: 3 }, /at "\\"first/],
  ["moves =\n[[0,0]\n\n", { line: 2 }, /at its end/],
  ['{"moves": [[0,0],,]}', { line: 1 }, /at ",\]}"/],
])("%j is refused, with the cause", ([input, place, cause]) => {
  expect(refusal(input)).toMatchObject({
    code: "invalid_input",
    ...place,
    message: expect.stringMatching(cause),
  });
});

test("the first bad move is reported, whether it is illegal or unreadable", () => {
  expect(refusal('[[0,0],[-1,0],"?"]')).toMatchObject({ code: "off_board", moveIndex: 1 });
  expect(refusal({}, "moves=0-0,4,0-0")).toMatchObject({ code: "invalid_input", moveIndex: 1 });
});
