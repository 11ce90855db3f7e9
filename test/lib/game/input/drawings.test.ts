import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGame } from "../../../../lib/game/input/form.ts";
import { USUAL_MARKS } from "../../../../lib/game/input/marks.ts";
import { PuzzleError } from "../../../../lib/index.ts";
import { draw, isTwin, sparseBoards, styles } from "./drawings.ts";
import { judge, refusal } from "./judge.ts";

/** The rows as they are read, before any rule of the game is applied; or `null` for a refusal. */
function read(text, size?) {
  try {
    const game = readGame(text, undefined, {
      size,
      usualSize: { rows: 3, cols: 3 },
      k: 2,
      marks: USUAL_MARKS,
      sideLimit: 100,
    });
    const cells = Array.from(game.cells, (cell) => ".XO"[cell]).join("");
    return cells.match(new RegExp(`.{${game.size.cols}}`, "g"));
  } catch (error) {
    if (error instanceof PuzzleError) return null;
    throw error;
  }
}

describe("a board with every decoration at once", () => {
  const samples = fc
    .sample(fc.tuple(sparseBoards, styles), { numRuns: 1500, seed: 1, unbiased: true })
    .filter(([board, style]) => !isTwin(board, style))
    .map(([board, style]) => ({ board, style, text: draw(board, style) }));

  test("comes back whole or is refused, and most come back", () => {
    const answered = samples.map((each) => ({ ...each, got: read(each.text) })).filter(({ got }) => got);
    expect(answered.filter(({ got, board }) => `${got}` !== `${board}`)).toEqual([]);
    expect(answered.length / samples.length).toBeGreaterThan(0.85);
  });

  test("comes back whole if its size is given and its blanks are dots", () => {
    for (const { board, text } of samples.filter(({ style }) => style.blank === "."))
      expect(read(text, { rows: board.length, cols: board[0].length }), text).toEqual(board);
  });
});

const TALL =
  "   |   |   \n X | O |   \n___|___|___\n   |   |   \n   |   |   \n___|___|___\n   |   |   \n X |   |   \n   |   |   ";
const SPACED = "X|O| \n | | \nX|O| \n | | \nX| | ";

test.for([
  ["a\tb\tc\td\nX\t\tO\t\nX\t\t\tO\n\t\t\t\nX\t\t\t\n", "k=3", "X.O./X..O/..../X..."],
  [TALL, "", "XO./.../X.."],
  [SPACED, "", "XO./XO./X.."],
  [SPACED, "rows=5&cols=3&k=3", "XO./.../XO./.../X.."],
  [SPACED, "k=4", "XO./.../XO./.../X.."],
  ["| X | O | X |\n|---|---|---|\n|   |   |   |\n| O |   |   |", "k=3", "XOX/.../O.."],
  ["1 | 2 | 3\n---------\nX | O | X\n---------\nO | X | O", "k=3", ".../XOX/OXO"],
  ["0 1 2\n0 0 0\n0 0 0\n0 0 0", "k=3&marks=0,1,2", ".XO/.../.../..."],
  [`X..\n...\n...${"\n ".repeat(500)}`, "", "X../.../..."],
  ["XO.\n---\nXO.\n---\nX..", "k=3", "XO./XO./X.."],
  ["X . .\n-----\n. O .\n-----\n. . .", "k=3", "X../.O./..."],
  ["-----\n-----\n--X--\n-----\n-----", "k=4", "...../...../..X../...../....."],
  ["+---+---+\n| - | - |\n+---+---+\n| - | - |\n+---+---+", "k=2", "../.."],
  ["X|O|.|\n.|.|.|\n.|.|X|", "k=3", "XO./.../..X"],
  ["  a b c\n1 |X    |\n2 |    O|\n3 |     |", "", "X../..O/..."],
])("%j with ?%s is %s", ([input, query, board]) => {
  expect(judge(input, query).board.join("/")).toBe(board);
});

test.for([
  [TALL, /^The board is 7×3, or 3×3 if its rules or spacers are not rows\./],
  [SPACED, /^The board is 5×3, or 3×3 if/],
  ["X--\n---\n-O-\n---\n--X", /^The board is 5×3, or 3×3 if/],
  ["X|O| |\n | | |\n | |X|", /^The board is 3×4, or 3×3 if each row has a spare separator\./],
  ["1 2 3 4\nX O X O\nO X O X", /^The board is 2×4, or 3×4 if it has no labels\./],
  ["X--\n--\n--O\n-X-", /^Line 2 is 2 wide/],
  ["X|O|.\n |\n.|.|.\n.|.|X", /^Line 2 is 2 wide/],
  ["X..\n.O.\n...\nYour move", /^Line 4 is "Your move", which is in no known form/],
])("%j is refused, with both readings or its line", ([input, message]) => {
  expect(refusal(input, "k=3").message).toMatch(message);
});
