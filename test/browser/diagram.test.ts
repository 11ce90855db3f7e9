import { expect, test } from "vitest";
import {
  choose,
  detail,
  headline,
  marksOn,
  moveList,
  paste,
  play,
  press,
  problem,
  rowsOf,
  travel,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

test("a position is set up with any counts and either player to move, then played and reviewed", async () => {
  const page = await open("#game?moves=1-1,2-2&level=10");
  await press(page, "Set up a position");
  await play(page, [0, 0], [0, 1], [1, 1]);
  await press(page, "Erase");
  await play(page, [2, 2]);
  await choose(page, "To move", "B");
  expect(await rowsOf(page)).toEqual(["XX.", "...", "..."]);
  await press(page, "Done");
  await travel(page, "reload");
  expect([await headline(page), await detail(page)]).toEqual([
    "O (you) to move",
    expect.stringContaining("[0,2]"),
  ]);
  await play(page, [2, 2]);
  expect([await headline(page), await problem(page)]).toEqual(["X has won", ""]);
  expect(await moveList(page)).toEqual([expect.stringContaining("1. [2,2]"), "2. [0,2]"]);
  expect(await page.locator("#proven").getAttribute("d")).toMatch(/L2,0$/);
  await travel(page, "goBack");
  expect(await rowsOf(page)).toEqual(["...", ".X.", "..O"]);
});

test("a second winning line is refused", async () => {
  const page = await open("#game?board=XXX,OO.,...&hints=none");
  await press(page, "Set up a position");
  await press(page, "O");
  await play(page, [1, 2]);
  expect([await problem(page), await marksOn(page)]).toEqual([expect.stringContaining("Both players"), 5]);
  await press(page, "Clear");
  await press(page, "Done");
  expect(await marksOn(page)).toBe(0);
});

test("a pasted board that no game reaches is a diagram, whose turn is one click to change", async () => {
  const page = await open("#game?hints=none");
  await paste(page, "XX.\nX..\n...");
  await press(page, "O to move");
  expect([await headline(page), await marksOn(page)]).toEqual(["O to move", 3]);
});

test("a certificate of a diagram opens", async () => {
  const page = await open("#game?hints=none");
  const asked = new URL("v1/tic-tac-toe/proof?board=XX.,X..,...&next=B", page.url());
  await paste(page, (await (await fetch(asked)).json()).certificate);
  expect([await headline(page), await rowsOf(page)]).toEqual(["O (you) to move", ["XX.", "X..", "..."]]);
});
