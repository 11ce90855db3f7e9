import { describe, expect, test } from "vitest";
import {
  copied,
  fieldValue,
  follow,
  GOMOKU,
  headline,
  marksOn,
  moveList,
  openFile,
  paste,
  play,
  press,
  problem,
  rowsOf,
  settled,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const rulesOf = (page) => /rows=.*?(?=&(moves|board))/.exec(page.url())[0];

describe("pasting", () => {
  test.each([
    '\uFEFF Input: moves = [[0,0],\r\n[1,1],[0,2]]\r\nOutput: "Pending"',
    "{moves: [{col: 0, row: 0}, [1, 1], {col: 2, row: 0},]}",
    "a3 b2 c3",
  ])("the moves %j keep their order, and no opponent adds to them", async (text) => {
    const page = await open("#game?level=3");
    await paste(page, text);
    expect(await rowsOf(page)).toEqual(["X.X", ".O.", "..."]);
    expect(await fieldValue(page, "side")).toBe("B");
    expect(await moveList(page)).toEqual(["1. [0,0]", "2. [1,1]", expect.stringContaining("3. [0,2]")]);
  });

  test("a text is read the same whatever was on the page, and the page says how", async () => {
    const page = await open("#game?hints=none&effort=quick");
    for (const [text, rules, words] of [
      ["[[0,0],[1,1]]", "rows=3&cols=3&k=3", "2 moves of 3×3 tic-tac-toe, X first"],
      ["[[0,0],[3,1]]", "rows=15&cols=15&k=5", "2 moves of 15×15 gomoku, Black first"],
      ["h8s19", "rows=19&cols=19&k=5", "19×19 gomoku"],
      ["XO.\n...\n...\n...", "rows=4&cols=3&k=4", "a board of 4×3 with 4 in a row"],
      ["X...O....", "rows=3&cols=3&k=3", "a board of 3×3 tic-tac-toe"],
      ["OO.\nO..\n...", "rows=3&cols=3&k=3", "a board of 3×3 tic-tac-toe, X to move"],
      ["O...X...O", "rows=3&cols=3&k=3&first=B", "O first"],
      [`X${Array(9).fill(".........").join("\n").slice(1)}`, "rows=9&cols=9&k=5", "9×9 gomoku"],
      ["(;GM[4]SZ[9]RU[1];B[ee];W[ff])", "rows=9&cols=9&k=5&rule=standard", "9×9 standard gomoku"],
      ['{"moves": [[0,0]], "rows": 2, "cols": 6, "k": 3, "first": "B"}', "rows=2&cols=6&k=3&first=B", "2×6"],
    ]) {
      await follow(page, "#game?rows=4&cols=5&k=2&rule=standard&first=B&hints=none&effort=quick");
      await paste(page, text);
      expect([text, rulesOf(page), await problem(page)]).toEqual([
        text,
        rules,
        expect.stringContaining(words),
      ]);
    }
  });

  test("LeetCode's example is won after a game of gomoku, and one click reads it otherwise", async () => {
    const page = await open(`${GOMOKU}&rule=standard&moves=7-7&hints=none`);
    await paste(page, "Input: moves = [[0,0],[2,0],[1,1],[2,1],[2,2]]");
    expect(await headline(page)).toBe("X has won");
    await press(page, "O first");
    expect(await headline(page)).toBe("O has won");
    await press(page, "15×15 standard gomoku, Black first");
    expect([rulesOf(page), await marksOn(page)]).toEqual(["rows=15&cols=15&k=5&rule=standard", 5]);
  });

  test("moves that go on after a win on 3×3 are refused, with the page's rules one click away", async () => {
    const page = await open("#game?rows=4&cols=4&k=4&hints=none");
    await paste(page, "[[0,0],[1,0],[0,1],[1,1],[0,2],[1,2]]");
    expect(await headline(page)).toBe("Not loaded");
    await press(page, "Read as 4×4 with 4 in a row");
    expect(await rowsOf(page)).toEqual(["XXX.", "OOO.", "....", "...."]);
  });

  test("whatever is copied out pastes back as the same game on a fresh page", async () => {
    const page = await open();
    const gameOf = () => new URL(page.url()).hash.replace(/&(side|hints|effort|review|kept)=\w+/g, "");
    for (const query of [
      "rows=3&cols=3&k=3&moves=0-0,1-1",
      "rows=3&cols=3&k=3&first=B&moves=0-0,1-1",
      "rows=5&cols=4&k=3&moves=0-0,1-1",
      "rows=15&cols=15&k=5&moves=7-7,0-0",
      "rows=15&cols=15&k=5&moves=0-0,1-1",
      "rows=15&cols=15&k=5&moves=14-0,13-1",
      "rows=9&cols=9&k=5&rule=standard&moves=4-4",
      "rows=3&cols=3&k=3&board=XX.,...,...&next=B&moves=0-2",
    ]) {
      for (const button of ["Copy as letters", "Copy as LeetCode", "Copy the board"]) {
        await follow(page, `#game?${query}&hints=none&effort=quick`);
        const before = [rulesOf(page), await rowsOf(page), await headline(page)];
        const text = await copied(page, button);
        await follow(page, "#game?hints=none&effort=quick");
        await paste(page, text);
        expect([rulesOf(page), await rowsOf(page), await headline(page)], text).toEqual(before);
        if (button !== "Copy the board") expect(gameOf(), text).toBe(`#game?${query}`);
      }
    }
  });

  test("play goes on from a board with marks of its own", async () => {
    const page = await open("#game?hints=none");
    await page.getByLabel("Marks").fill("0,1,2");
    await paste(page, "2 2 0\n1 1 0\n0 0 0");
    await press(page, "O first");
    await play(page, [0, 2]);
    expect([await headline(page), await fieldValue(page, "marks")]).toEqual(["O has won", ""]);
  });

  test("a record opens from a file, in UTF-16 too, and a huge file is refused", async () => {
    const page = await open(`${GOMOKU}&hints=none`);
    const record = "\uFEFFPiskvorky 20x20, 11:11, 0\r\n10,9,1\r\n8,9,0\r\n-1\r\n";
    await openFile(page, Buffer.from(record, "utf16le"));
    await page.waitForURL(/rows=20&cols=20&k=5&moves=8-9,8-7&.*review=true/);
    await settled(page);
    await openFile(page, Buffer.alloc(5 * 2 ** 20));
    await page.getByText("more than the 4 MB").waitFor();
  });

  test("a refusal is in the page's words, hides the old verdict, and keeps the game", async () => {
    const page = await open("#game?moves=1-1");
    for (const [text, words] of [
      ["[[0,0],[0,0]]", "Move 2 is on a cell that is already taken"],
      ["[[0,0],[33,1]]", "Move 2 is off the board"],
      ["a1 b1 a2 b2 a3 b3", "Move 6 comes after the game has ended"],
      ["(;SZ[15];B[hh];W[ii];B[hh])", "Move 3 is on a cell"],
      ["XXX\nOOO\n...", "Both players have a winning line"],
      ["B..\n.W.\n...", "“Marks”"],
      ['{"rows": 33, "cols": 33, "k": 5}', "up to 32 cells a side"],
    ]) {
      await paste(page, text);
      expect(await problem(page)).toContain(words);
      expect(await problem(page)).not.toMatch(/\b[AB]('s| has)|"(rows|k|first|marks)"|moves\[/);
      expect([await headline(page), await rowsOf(page)]).toEqual(["Not loaded", ["...", ".X.", "..."]]);
    }
  });
});
