import { expect, test } from "vitest";
import {
  cell,
  choose,
  copied,
  detail,
  follow,
  headline,
  paste,
  play,
  press,
  problem,
  retype,
  rowsOf,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const RENJU = "#game?rule=renju&effort=quick&hints=none";
/** Black's h8 would make two open threes. */
const TWO_THREES = "7-5,0-0,7-6,0-2,5-7,0-4,6-7,0-6";
const TWO_FOURS = "7-4,7-3,7-5,0-2,7-6,0-4,4-7,3-7,5-7,0-8,6-7,0-10";
const FIVE_AND_A_GAP = "7-4,0-0,7-5,0-2,7-6,0-4,7-8,0-6,7-9,0-8";

const forbidden = (page) =>
  page
    .locator("#board .forbidden")
    .evaluateAll((all) => all.map(({ dataset }) => [+dataset.row, +dataset.col]));

test("choosing renju brings its board, and it takes no other k", async () => {
  const page = await open("#game?hints=none");
  await choose(page, "Rule", "renju");
  expect(page.url()).toContain("rows=15&cols=15&k=5&rule=renju");
  await retype(page, "In a row (k)", "4");
  expect(await page.locator("#rules-note").textContent()).toBe(
    "Renju is played with 5 in a row. The game is still 15×15 renju.",
  );
});

test.each([
  [TWO_THREES, "a double three"],
  [TWO_FOURS, "a double four"],
  [FIVE_AND_A_GAP, "an overline"],
])("after %s the referee's forbidden cells are marked, and %s loses", async (moves, foul) => {
  const page = await open(`${RENJU}&moves=${moves}`);
  const asked = new URL(`v1/tic-tac-toe?rows=15&cols=15&k=5&rule=renju&moves=${moves}`, page.url());
  expect(await forbidden(page)).toEqual(
    (await (await fetch(asked)).json()).forbidden.map(({ move }) => move),
  );
  expect(await cell(page, 7, 7).getAttribute("aria-label")).toContain(`forbidden: ${foul}`);
  await play(page, [7, 7]);
  expect([await headline(page), await problem(page)]).toEqual(["White has won", ""]);
  expect(await detail(page)).toMatch(new RegExp(`^Black played h8: ${foul}.*a foul for Black, and loses`));
});

test("White has no fouls, and wins with six", async () => {
  const page = await open(`${RENJU}&moves=14-14,${FIVE_AND_A_GAP}`);
  expect(await forbidden(page)).toEqual([]);
  await play(page, [7, 7]);
  expect(await headline(page)).toBe("White has won");
  expect(await detail(page)).toContain("from e8 to j8");
});

test("under the standard rule the page says why six does not win", async () => {
  const page = await open(`#game?rows=15&cols=15&k=5&rule=standard&hints=none&moves=${FIVE_AND_A_GAP}`);
  await play(page, [7, 7]);
  expect(await detail(page)).toContain("6 in a row does not win: the standard rule takes exactly 5.");
});

test("pasted moves are renju in one click, and copy out as renju, foul and all", async () => {
  const page = await open("#game?effort=quick&hints=none");
  await paste(page, `${TWO_THREES},7-7`);
  expect(await headline(page)).toBe("White to move");
  await press(page, "15×15 renju");
  for (const button of ["Copy as letters", "Copy the board"]) {
    const text = await copied(page, button);
    await press(page, "Classic");
    await paste(page, text);
    expect(await detail(page)).toContain("a double three");
  }
});

test("whoever began is Black", async () => {
  const page = await open();
  await follow(page, `${RENJU}&first=B&moves=${TWO_THREES}`);
  expect([await headline(page), (await rowsOf(page))[7][5]]).toEqual(["Black to move", "X"]);
  expect(await forbidden(page)).toContainEqual([7, 7]);
});
