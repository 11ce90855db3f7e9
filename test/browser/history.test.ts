import { describe, expect, test } from "vitest";
import {
  cell,
  choose,
  copied,
  fieldValue,
  follow,
  headline,
  openTab,
  paste,
  play,
  press,
  problem,
  retype,
  rowsOf,
  sheetsOf,
  travel,
  type,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const openLink = (link) => open(new URL(link).hash);

describe("Back returns", () => {
  test("from everything that replaces a game, and Forward goes on again", async () => {
    const page = await open("#game?hints=none&effort=quick");
    await play(page, [0, 0], [1, 1]);
    const link = page.url();
    for (const replace of [
      () => press(page, "New game"),
      () => press(page, "Gomoku"),
      () => retype(page, "Rows", "12"),
      () => choose(page, "Rule", "standard"),
      () => paste(page, "[[2,2]]"),
    ]) {
      await replace();
      const replacement = page.url();
      await travel(page, "goBack");
      expect([page.url(), await fieldValue(page, "rows")]).toEqual([link, "3"]);
      expect(await rowsOf(page)).toEqual(["X..", ".O.", "..."]);
      await travel(page, "goForward");
      expect(page.url()).toBe(replacement);
      await travel(page, "goBack");
    }
  });

  test("across the two tabs with the later moves and drawing, after a reload too", async () => {
    const page = await open("#game?moves=0-0&hints=none");
    await openTab(page, "Ideal Sheet");
    await openTab(page, "Tic-tac-toe");
    await play(page, [1, 1]);
    await openTab(page, "Ideal Sheet");
    await cell(page, 0, 3, "Sheet A").click();
    await travel(page, "reload");
    await travel(page, "goBack");
    await press(page, "New game");
    await travel(page, "goBack");
    await travel(page, "goBack");
    expect((await rowsOf(page, "Sheet A"))[0]).toBe("#..#");
    await travel(page, "goBack");
    expect(await rowsOf(page)).toEqual(["X..", ".O.", "..."]);
  });

  test.each([
    ["Back", (page) => travel(page, "goBack")],
    ["Undo", (page) => press(page, "Undo")],
  ])("as %s, from everything that replaces a drawing", async (_, goBack) => {
    const page = await open("#sheet?a=10,01&b=1&x=111");
    await cell(page, 0, 1, "Sheet A").click();
    for (const replace of [
      () => press(page, "Clear"),
      () => press(page, "Next case"),
      () => retype(page, "Sheet A rows", "1"),
      () => paste(page, "1 1 # 1 1 # 1 1 #"),
    ]) {
      await replace();
      expect(await rowsOf(page, "Sheet A")).not.toEqual(["##", ".#"]);
      await goBack(page);
      expect(await sheetsOf(page)).toEqual([["##", ".#"], ["#"], ["###"]]);
    }
  });
});

test("the last edit survives a change of tab and a reload, on both sides", async () => {
  const page = await open("#sheet?a=10&b=1&x=111");
  await cell(page, 0, 1, "Sheet A").click();
  await openTab(page, "Tic-tac-toe");
  await play(page, [1, 1]);
  await travel(page, "reload");
  await openTab(page, "Ideal Sheet");
  expect(await rowsOf(page, "Sheet A")).toEqual(["##"]);
  await travel(page, "reload");
  await openTab(page, "Tic-tac-toe");
  expect(await rowsOf(page)).toEqual(["...", ".X.", "..."]);
});

test("a held key writes the address once, and not for every step", async () => {
  const page = await open("#game?moves=0-0,1-1,2-0,1-0,1-2&hints=none");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("ArrowLeft");
  expect(page.url()).toContain("at=4");
  await page.keyboard.up("ArrowLeft");
  await page.waitForURL(/at=1$/);
});

describe("a copied link", () => {
  test("opens the same position and settings", async () => {
    const page = await open();
    await paste(page, "O...\n.X..\n...O");
    await play(page, [0, 3], [1, 0]);
    await type(page, "ArrowLeft");
    await choose(page, "Effort", "quick");
    const shared = await openLink(await copied(page, "Copy link"));
    expect(await rowsOf(shared)).toEqual(["O..X", ".X..", "...O"]);
    expect([await headline(shared), await fieldValue(shared, "effort")]).toEqual(["O to move", "quick"]);
    await press(shared, "Redo");
    expect((await rowsOf(shared))[1]).toBe("OX..");
  });

  test("holds an edit that was made an instant before", async () => {
    const page = await open("#sheet?a=10&b=1&x=111");
    await page.route("**/ideal-sheet", () => {});
    await cell(page, 0, 1, "Sheet A").click();
    expect(await copied(page, "Copy link")).toContain("a=11&");
  });

  test("holds sheets of 100×100, and for larger ones says that it cannot, though a reload keeps them", async () => {
    const sheets = (side) => `${side} ${side}\n${`${"#.".repeat(side / 2)}\n`.repeat(side)}`.repeat(3);
    const page = await open("#sheet");
    await paste(page, sheets(100));
    expect(await copied(await openLink(await copied(page, "Copy link")), "contest text")).toBe(sheets(100));
    await paste(page, sheets(120));
    await travel(page, "reload");
    await press(page, "Copy link");
    expect(await problem(page)).toContain("too large for a link");
    expect(await copied(page, "contest text")).toBe(sheets(120));
    expect(await problem(await openLink(page.url()))).toContain("too large to fit");
  });
});

describe("links of format 1", () => {
  test.each([
    ["#game?rows=3&cols=3&k=3", "X to move", ".........", "0 A values normal"],
    [
      "#game?rows=3&cols=3&k=3&moves=1-1,0-0&level=hard&hints=continuation",
      "X to move",
      "O...X....",
      "6 A continuation normal",
    ],
    [
      "#game?rows=3&cols=3&k=3&moves=1-0&level=perfect&side=B&effort=deep",
      "O to move",
      "...X.....",
      "10 B values deep",
    ],
    [
      "#game?rows=15&cols=15&k=5&moves=7-7,0-14&level=medium&hints=none&effort=quick",
      "Black to move",
      /^\.{14}O\.{97}X\.{112}$/,
      "3 A none quick",
    ],
    [
      "#game?rows=3&cols=4&k=3&first=B&board=O...,.X..,...O&moves=0-3",
      "O to move",
      "O..X.X.....O",
      "0 A values normal",
    ],
    // Played offline, where that page took moves after a win.
    [
      "#game?rows=3&cols=3&k=3&moves=0-0,1-0,0-1,1-1,0-2,2-2,2-1",
      "X has won",
      "XXXOO....",
      "0 A values normal",
    ],
  ])("%s opens", async (hash, verdict, board, settings) => {
    const page = await open(hash);
    expect((await headline(page)).replace(" (you)", "")).toBe(verdict);
    expect((await rowsOf(page)).join("")).toMatch(board);
    const menus = ["level", "side", "hints", "effort"].map((name) => fieldValue(page, name));
    expect((await Promise.all(menus)).join(" ")).toBe(settings);
    expect(await problem(page)).toMatch(verdict === "X has won" ? /ended with move 5/ : /^$/);
  });

  test("with sheets open, drawn or blank", async () => {
    const page = await open(
      "#sheet?a=111100,110000,011100,011000,111000,110100&b=000000,100000,001000,100000,010000&x=111100,110000,111100,011000,111000,110100",
    );
    expect(await rowsOf(page, "Sheet B")).toEqual(["......", "#.....", "..#...", "#.....", ".#...."]);
    expect(await headline(page)).toMatch(/^Yes/);
    await follow(page, "#sheet?a=0000,0000,0000,0000&b=0000,0000,0000,0000&x=0000,0000,0000,0000");
    expect([await headline(page), await problem(page)]).toEqual(["Keep drawing", ""]);
  });
});

test("a link of format 2 opens whole, and so does an entry or a session that held one", async () => {
  const link =
    "#game?rows=7&cols=8&k=5&overline=false&first=B&moves=3-3,2-2,3-4&level=4&side=B&hints=continuation&effort=quick&numbers=true&review=true&at=2";
  const expected = link.replace("overline=false", "rule=standard");
  expect(new URL((await open(link)).url()).hash).toBe(expected);
  const before = (page) =>
    page.addInitScript((link) => {
      history.replaceState(link, "");
      sessionStorage.setItem("sheet", "#sheet?a=1&b=1&x=11");
    }, link);
  const page = await open("", { before });
  expect([new URL(page.url()).hash, await problem(page)]).toEqual([expected, ""]);
  await openTab(page, "Ideal Sheet");
  expect(await sheetsOf(page)).toEqual([["#"], ["#"], ["##"]]);
});

test("a bad value costs a link only that value, and the page says which", async () => {
  const page = await open();
  for (const [query, kept, words] of [
    ["moves=0-0&numbers=1&side=b&effort=QUICK", "moves=0-0&side=B&effort=quick&numbers=true", ""],
    ["moves=0-1&numbers=many&hints=none", "moves=0-1&hints=none", '"numbers" must be true or false'],
    ["moves=0-2&level=grand", "moves=0-2", '"level" must be a whole number from 0 to 10'],
    ["moves=1-0&at=2", "moves=1-0", '"at" must be a whole number from 0 to 1'],
    ["moves=0-0,1-", "moves=0-0", "move 2 is not an empty cell"],
    ["moves=1-1,1-1,2-2", "moves=1-1", "move 2 is not an empty cell"],
    ["moves=2-2,3-0", "moves=2-2", "move 2 is not an empty cell"],
    ["moves=0-0&lines=5:1-1;0:2-2&line=1", "moves=0-0&lines=0:2-2&line=1", "a side line cannot be read"],
  ]) {
    await follow(page, `#game?${query}`);
    expect(new URL(page.url()).hash).toBe(`#game?rows=3&cols=3&k=3&${kept}`);
    expect(await problem(page)).toMatch(words ? `Part of this link was left out: ${words}` : /^$/);
  }
  await follow(page, "#sheet?a=1&b=1&x=1&seed=1&size=big");
  expect([await sheetsOf(page), await problem(page)]).toEqual([
    [["#"], ["#"], ["#"]],
    expect.stringContaining('"size"'),
  ]);
});

test("a link with no sound game or sheets says what is wrong, and costs nothing that was there", async () => {
  const page = await open("#game?moves=1-1&hints=none");
  for (const [hash, words] of [
    ["#sheet?a=1&b=1", "sheet X cannot be read"],
    ["#sheet?a=11,1&b=1&x=1", "sheet A cannot be read"],
    ["#game?rows=99999&cols=99999", '"rows" must be a whole number from 1 to 32'],
    ["#game?k=%E0%A4", '"k" must be a whole number from 1 to 3'],
    ["#game?board=X..,.O", "its board cannot be read"],
    ["#game?board=X..,.O.", "its board is not 3×3"],
    ["#game?board=XX.,...,...", "no game leads to its board"],
    ["#game?first=C", '"first" must be one of A, B'],
    ["#constructor", "it names no puzzle"],
  ]) {
    await follow(page, hash);
    expect(await problem(page)).toContain(`This link cannot be opened: ${words}`);
  }
  expect(await rowsOf(page)).toEqual(["...", ".X.", "..."]);
});
