import { describe, expect, test } from "vitest";
import {
  cell,
  choose,
  detail,
  fieldValue,
  follow,
  GOMOKU,
  headline,
  listed,
  marksOn,
  play,
  press,
  problem,
  retype,
  rowsOf,
  type,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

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

  test("undo goes back to no move, and redo returns, by button or by key", async () => {
    const page = await open("#game?moves=0-0&hints=none");
    await play(page, [1, 1]);
    await press(page, "Undo");
    expect(await rowsOf(page)).toEqual(["X..", "...", "..."]);
    await type(page, "Control+z");
    expect(await marksOn(page)).toBe(0);
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await press(page, "Redo");
    await type(page, "Control+Shift+Z");
    expect(await rowsOf(page)).toEqual(["X..", ".O.", "..."]);
  });
});

describe("the rules", () => {
  test("k can be typed before the size, and a size acts on Enter or on leaving its field", async () => {
    const page = await open("#game?hints=none");
    await retype(page, "In a row (k)", "5");
    expect(await page.locator("#rules-note").textContent()).toBe(
      "5 in a row needs a side of 5 or more. The game is still 3×3 tic-tac-toe.",
    );
    await retype(page, "Rows", "12", ["Tab"]);
    await retype(page, "Columns", "10");
    await play(page, [11, 9]);
    expect(page.url()).toContain("rows=12&cols=10&k=5&moves=11-9");
  });

  test("a size that is half typed, past the limit or under the wheel leaves the game alone", async () => {
    const page = await open("#game?moves=0-0&hints=none");
    const entries = await page.evaluate(() => history.length);
    await page.getByLabel("In a row (k)").click();
    await page.mouse.wheel(0, 100);
    await retype(page, "Columns", "4", []);
    expect(await rowsOf(page)).toEqual(["X..", "...", "..."]);
    await type(page, "0", "Enter");
    expect(await page.locator("#rules-note").textContent()).toContain("from 1 to 32");
    expect(await rowsOf(page)).toEqual(["X..", "...", "..."]);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    await press(page, "Classic");
    expect(await fieldValue(page, "cols")).toBe("3");
  });

  test("with exactly five, a line of six wins nothing, for the page or for the API", async () => {
    const page = await open(`${GOMOKU}&moves=7-2,0-0,7-3,0-2,7-4,0-4,7-6,0-6,7-7,0-8`);
    expect(await cell(page, 7, 5).getAttribute("aria-label")).toContain("win in 1");
    const exactly = await open(`${new URL(page.url()).hash}&overline=false`);
    await play(exactly, [7, 5]);
    expect([await headline(exactly), await problem(exactly)]).toEqual(["White to move", ""]);
    await choose(page, "Rule", "standard");
    expect(page.url()).toContain("rule=standard");
    await press(page, "Classic");
    expect(page.url()).not.toContain("rule=");
  });
});

describe("gomoku", () => {
  test("has stones, named by letter and number, which carry their moves' numbers on request", async () => {
    const page = await open(`${GOMOKU}&hints=none`);
    await play(page, [7, 7], [6, 8]);
    expect([await headline(page), await detail(page)]).toEqual(["Black to move", "White played i9."]);
    expect(await cell(page, 6, 8).getAttribute("aria-label")).toBe("i9: White, the last move");
    expect(await page.locator("#board .col-labels").textContent()).toBe("abcdefghijklmno");
    expect(await page.locator("#board .row-labels").textContent()).toMatch(/^1514.*321$/);
    expect(await cell(page, 6, 8).textContent()).toBe("");
    await page.getByLabel("Number the moves").check();
    expect(await page.locator("#board .mark").allTextContents()).toEqual(["2", "1"]);
  });

  test("shows only the best few moves, and a guess never looks like a proof", async () => {
    const lookOfBest = (page) =>
      page.evaluate(() => [
        getComputedStyle(document.querySelector("#board .best"), "::before").borderTopStyle,
        getComputedStyle(document.querySelector("#bar")).backgroundImage.includes("repeating"),
        document.querySelector("#balance-words").textContent,
      ]);
    const guess = await open(`${GOMOKU}&moves=7-7,6-8`);
    const asked = new URL("v1/tic-tac-toe/analysis?rows=15&cols=15&k=5&effort=quick&moves=h8i9", guess.url());
    const { values } = await (await fetch(asked)).json();
    const percents = values.slice(0, 5).map(({ estimate }) => `${Math.round(100 * estimate)}%`);
    expect(await guess.locator("#best-moves .tag").allTextContents()).toEqual(percents);
    expect(await guess.locator("#board .hint").count()).toBe(5);
    expect(await lookOfBest(guess)).toEqual(["dashed", true, expect.stringMatching(/^A guess: \w+ \d+%$/)]);

    const proof = await open(`${GOMOKU}&moves=0-0,7-6,0-14,7-7,14-0,7-8,14-14`);
    expect((await listed(proof, "Best moves"))[0]).toMatch(/^[fj]8W3proven win in 3$/);
    expect(await lookOfBest(proof)).toEqual(["none", false, "Proven: White wins"]);
  });
});

describe("hints", () => {
  test("each empty cell shows its value, in text and to a screen reader", async () => {
    const page = await open("#game?moves=0-0,0-1");
    expect(await page.locator("#board .hint > span").allTextContents()).toEqual([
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
    expect(await cell(page, 2, 2).textContent()).toMatch(/^L4/);
    expect(await detail(page)).toContain("X can force a win in 4 moves");
  });

  test.each([
    ["#game?moves=1-1", "A draw has no continuation"],
    [GOMOKU, "No win is proven here"],
  ])("%s says why it has no continuation", async (address, words) => {
    const page = await open(`${address}&hints=continuation`);
    expect(await page.locator("#hint-note").textContent()).toContain(words);
  });

  test("the continuation is listed and numbered on the board, and playing it wins", async () => {
    const page = await open("#game?moves=0-0,0-1");
    await choose(page, "Hints", "continuation");
    const steps = await listed(page, "Continuation");
    expect(steps.map((step) => step[0])).toEqual([..."XOXOX"]);
    const moves = steps.map((step) => JSON.parse(step.slice(2)));
    for (const [index, move] of moves.entries()) {
      expect(await cell(page, ...move).textContent()).toBe(`${index + 1}`);
    }
    await play(page, ...moves);
    expect(await headline(page)).toBe("X has won");
  });

  test("the best move can be played with a button, or from the list", async () => {
    const page = await open("#game?moves=0-0,1-0,0-1");
    await page.getByRole("list", { name: "Best moves" }).getByRole("button").first().click();
    expect(await rowsOf(page)).toEqual(["XXO", "O..", "..."]);
    await follow(page, "#game?moves=0-0,1-0,0-1,1-1");
    await press(page, "Play best move");
    expect(await rowsOf(page)).toEqual(["XXX", "OO.", "..."]);
  });

  test("with none, nothing gives the game away", async () => {
    const page = await open("#game?moves=0-0,0-1");
    await choose(page, "Hints", "none");
    expect(await page.locator("#board").getByRole("grid").textContent()).toBe("");
    expect(await listed(page, "Best moves")).toEqual([]);
    expect(await page.locator("#balance").isVisible()).toBe(false);
    expect(await detail(page)).toBe("O played [0,1].");
  });
});

describe("against an opponent", () => {
  test("each of ten levels replies, and takes a win in one", async () => {
    const page = await open();
    for (let level = 1; level <= 10; level++) {
      await follow(page, "#game?moves=0-0,1-0,0-1,1-1&hints=none");
      await choose(page, "Opponent", String(level));
      const asked = page.waitForRequest(`**/move?*level=${level}&*`);
      await play(page, [2, 2]);
      await asked;
      expect(await rowsOf(page)).toEqual(["XX.", "OOO", "..X"]);
    }
  });

  test("it opens when the person plays O, and undo and redo stop at the person's turns", async () => {
    const page = await open("#game?level=10");
    await choose(page, "You play", "B");
    const opening = await rowsOf(page);
    expect(await marksOn(page)).toBe(1);
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await press(page, "Play best move");
    const later = await rowsOf(page);
    expect(await marksOn(page)).toBe(3);
    await press(page, "Undo");
    expect(await rowsOf(page)).toEqual(opening);
    await press(page, "Redo");
    expect(await rowsOf(page)).toEqual(later);
  });
});
