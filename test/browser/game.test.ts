import { describe, expect, test } from "vitest";
import {
  cell,
  choose,
  clipboard,
  detail,
  eventually,
  headline,
  paste,
  play,
  press,
  problem,
  rowsOf,
  settled,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const marksOn = async (page) => (await rowsOf(page)).join("").replaceAll(".", "").length;

describe("playing", () => {
  test("both sides play to a win, whose line is struck through, and the game then takes no move", async () => {
    const page = await open();
    await play(page, [0, 2], [0, 0], [0, 0], [1, 2], [1, 1], [2, 2], [2, 0]);
    expect(await rowsOf(page)).toEqual(["O.X", ".OX", "..X"]);
    expect(await headline(page)).toBe("X has won");
    expect(await page.getByRole("gridcell", { name: "in the winning line" }).count()).toBe(3);
    expect(await page.locator("#winning-lines").getAttribute("d")).toBe("M2,0L2,2");
    expect(await problem(page)).toBe("");
  });

  test("a full board is a draw", async () => {
    const page = await open("#game?moves=0-0,1-1,2-0,1-0,1-2,2-1,0-1,0-2");
    await play(page, [2, 2]);
    expect(await headline(page)).toBe("A draw");
  });

  test("undo takes back one move at a time, down to none", async () => {
    const page = await open("#game?moves=0-0,1-1");
    await press(page, "Undo");
    expect(await rowsOf(page)).toEqual(["X..", "...", "..."]);
    await press(page, "Undo");
    expect(await marksOn(page)).toBe(0);
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  });

  test("a new size starts a new game, with k cut to fit, and a size past the limit changes nothing", async () => {
    const page = await open("#game?rows=2&cols=6&k=5&moves=0-0&hints=none");
    const columns = page.getByLabel("Columns", { exact: true });
    for (const value of ["4", "33"]) {
      await columns.fill(value);
      await columns.press("Enter");
      await settled(page);
      expect(await rowsOf(page)).toEqual(["....", "...."]);
      expect(page.url()).toContain("rows=2&cols=4&k=4");
    }
    await press(page, "Gomoku");
    expect(page.url()).toContain("rows=15&cols=15&k=5");
  });
});

describe("hints", () => {
  test("each empty cell shows its value, in text and to a screen reader", async () => {
    const page = await open("#game?moves=0-0,0-1");
    expect(await page.getByRole("gridcell").allTextContents()).toEqual([
      "",
      "",
      "D",
      "W5",
      "W5",
      "D",
      "W5",
      "D",
      "D",
    ]);
    expect(await cell(page, 1, 1).getAttribute("aria-label")).toContain("empty, win in 5");
    expect(await detail(page)).toContain("X can force a win in 5 moves");
    await play(page, [1, 1]);
    expect(await cell(page, 2, 2).textContent()).toBe("L4");
    expect(await detail(page)).toContain("X can force a win in 4 moves");
  });

  test("what is not proven says so", async () => {
    const page = await open("#game?rows=15&cols=15&k=5&effort=quick");
    expect(await cell(page, 7, 7).textContent()).toBe("?");
    expect(await detail(page)).toContain("Nothing is proven");
  });

  test("the continuation is listed and numbered on the board, and playing it wins", async () => {
    const page = await open("#game?moves=0-0,0-1");
    await choose(page, "Hints", "continuation");
    const steps = await page
      .getByRole("list", { name: "Continuation" })
      .getByRole("listitem")
      .allTextContents();
    expect(steps.map((step) => step[0])).toEqual([..."XOXOX"]);
    const moves = steps.map((step) => JSON.parse(step.slice(2)));
    for (const [index, move] of moves.entries()) {
      expect(await cell(page, ...move).textContent()).toBe(`${index + 1}`);
    }
    await play(page, ...moves);
    expect(await headline(page)).toBe("X has won");
  });

  test("the best move can be played with a button", async () => {
    const page = await open("#game?moves=0-0,1-0,0-1,1-1");
    await press(page, "Play best move");
    expect(await rowsOf(page)).toEqual(["XXX", "OO.", "..."]);
  });

  test("with no hints only the referee is asked", async () => {
    const page = await open("#game?moves=0-0");
    await choose(page, "Hints", "none");
    expect((await page.getByRole("gridcell").allTextContents()).join("")).toBe("");
    expect(await page.locator(".curl").allTextContents()).toEqual([
      expect.stringContaining("/v1/tic-tac-toe' "),
    ]);
  });
});

describe("against a level", () => {
  test.each(["easy", "medium", "hard", "perfect"])("%s replies, and takes a win in one", async (level) => {
    const page = await open("#game?moves=0-0,1-0,0-1,1-1");
    await choose(page, "Opponent", level);
    await play(page, [2, 2]);
    expect(await rowsOf(page)).toEqual(["XX.", "OOO", "..X"]);
    expect(await headline(page)).toBe("O has won");
    expect(await page.locator(".curl").textContent()).toContain(`"level":"${level}"`);
  });

  test("the level opens when the person plays O, and undo goes back to the person's turn", async () => {
    const page = await open("#game?level=perfect");
    await choose(page, "You play", "B");
    const opening = await rowsOf(page);
    expect(await marksOn(page)).toBe(1);
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await press(page, "Play best move");
    expect(await marksOn(page)).toBe(3);
    await press(page, "Undo");
    expect(await rowsOf(page)).toEqual(opening);
  });
});

describe("pasting", () => {
  test.each([
    "[[0,0],[1,1],[0,2]]",
    "\uFEFF Input: moves = [[0,0],\r\n[1,1],[0,2]]\r\n",
    '{"moves": [{"col": 0, "row": 0}, [1, 1], {"col": 2, "row": 0}]}',
  ])("the move list %j keeps its order", async (text) => {
    const page = await open();
    await paste(page, text);
    expect(await rowsOf(page)).toEqual(["X.X", ".O.", "..."]);
    await press(page, "Undo");
    expect(await rowsOf(page)).toEqual(["X..", ".O.", "..."]);
  });

  test.each([
    "x . x\n. o .\n. . .",
    "X.X.O....",
    "X| |X\n-+-+-\n |O| \n-+-+-\n | | ",
    '{"board": "X.X.O...."}',
  ])("play goes on from the board %j", async (text) => {
    const page = await open();
    await paste(page, text);
    await play(page, [2, 2], [0, 1]);
    expect(await rowsOf(page)).toEqual(["XXX", ".O.", "..O"]);
    expect(await headline(page)).toBe("X has won");
  });

  test("a board brings its own size, and the fields give its k and who began", async () => {
    const page = await open("#game?hints=none");
    await page.getByRole("form", { name: "Paste a game" }).getByLabel("In a row").fill("4");
    await choose(page, "Who began", "B");
    await paste(page, "OOO.\nXXX.");
    expect(await page.getByLabel("Columns", { exact: true }).inputValue()).toBe("4");
    await play(page, [0, 3]);
    expect(await headline(page)).toBe("O has won");
  });

  test("a board of one column is not taken for a flat one", async () => {
    const page = await open();
    await paste(page, "X\n.\n.\nO");
    expect(await problem(page)).toBe("");
    expect(await rowsOf(page)).toEqual(["X", ".", ".", "O"]);
  });

  test.each([
    ["[[0,0],[0,0]]", "is on a cell that A has taken"],
    ["XX.\n...\n...", "The board has 2 X and 0 O"],
    ['{"rows": 33, "cols": 33, "k": 5}', "up to 32 cells a side"],
    ['{"rows": 5, "cols": 5, "k": 3, "overline": false}', "overline"],
  ])("%j is refused in words, and the game is kept", async (text, words) => {
    const page = await open("#game?moves=1-1");
    await paste(page, text);
    expect(await problem(page)).toContain(words);
    expect(await rowsOf(page)).toEqual(["...", ".X.", "..."]);
  });
});

describe("links", () => {
  test("a copied link opens the same position and settings", async () => {
    const page = await open();
    await choose(page, "Who began", "B");
    await paste(page, "O...\n.X..\n...O");
    await play(page, [0, 3]);
    await choose(page, "Effort", "quick");
    await press(page, "Copy link");
    await eventually(() => clipboard(page)).toBe(page.url());
    const shared = await open(new URL(page.url()).hash);
    expect(await rowsOf(shared)).toEqual(["O..X", ".X..", "...O"]);
    expect(await headline(shared)).toBe("O to move");
    expect(await shared.getByRole("combobox", { name: "Effort" }).inputValue()).toBe("quick");
  });

  test("a game survives a visit to the other puzzle", async () => {
    const page = await open();
    await play(page, [1, 1]);
    await page.getByRole("link", { name: "Ideal Sheet" }).click();
    await page.getByRole("grid", { name: "Sheet A" }).waitFor();
    await page.getByRole("link", { name: "Tic-tac-toe" }).click();
    expect(await rowsOf(page)).toEqual(["...", ".X.", "..."]);
  });

  test("a link to an illegal game gets the API's reason, and undo mends it", async () => {
    const page = await open("#game?moves=0-0,1-0,0-1,1-1,0-2,2-2");
    expect(await problem(page)).toContain("comes after A has won");
    await press(page, "Undo");
    expect(await headline(page)).toBe("X has won");
  });

  test.each([
    ["#game?moves=0-0,1-", "move 2 is not an empty cell"],
    ["#game?moves=0-0,0-0", "move 2 is not an empty cell"],
    ["#game?moves=3-0", "move 1 is not an empty cell"],
    ["#game?rows=99999&cols=99999", '"rows" must be a whole number from 1 to 32'],
    ["#game?k=%E0%A4", '"k" must be a whole number from 1 to 3'],
    ["#game?board=X..,.O", "its board cannot be read"],
    ["#game?board=X..,.O.", "its board is not 3×3"],
    ["#game?first=X", '"first" must be A or B'],
    ["#game?level=grand", '"level" must be one of'],
    ["#constructor", "it names no puzzle"],
  ])("%s is called damaged, and leaves a board to play on", async (address, words) => {
    const page = await open(address);
    expect(await problem(page)).toContain(`This link is damaged, so it was not opened: ${words}`);
    await play(page, [1, 1]);
    expect(await rowsOf(page)).toEqual(["...", ".X.", "..."]);
    expect(await problem(page)).toBe("");
  });
});
