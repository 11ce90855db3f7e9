import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CLASSIC, newGame } from "../../site/game/game.ts";
import { linkedPlay, playFields } from "../../site/game/link.ts";
import * as plays from "../../site/game/play.ts";
import { LinkReader, queryOf } from "../../site/link.ts";
import {
  choose,
  fieldValue,
  headline,
  marksOn,
  moveList,
  paste,
  play,
  press,
  rowsOf,
  travel,
  type,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const WON = "moves=0-0,0-1,1-1,2-2,2-0,1-0,0-2";

describe("in a review", () => {
  test("the better move replaces the blunder in a side line, and the game stays one click away", async () => {
    const page = await open(`#game?${WON}&review=true&at=2`);
    await play(page, [1, 1]);
    expect(await rowsOf(page)).toEqual(["X..", ".O.", "..."]);
    await play(page, [2, 2], [0, 1]);
    await travel(page, "reload");
    expect(page.url()).toContain(`${WON}&`);
    expect(await page.locator(".side-line button").allTextContents()).toEqual([
      "2. [1,1]",
      "3. [2,2]",
      "4. [0,1]",
    ]);
    await press(page, "Back to the game");
    await type(page, ...Array(6).fill("ArrowRight"));
    expect(await headline(page)).toBe("X has won");
    await press(page, "3. [2,2]");
    expect(await rowsOf(page)).toEqual(["X..", ".O.", "..X"]);
  });

  test("the opponent takes the side that the person does not play", async () => {
    const page = await open(`#game?${WON}&review=true&at=2&level=10`);
    await play(page, [1, 1]);
    expect([await marksOn(page), await headline(page)]).toEqual([3, "O (you) to move"]);
    await press(page, "Back to the game");
    expect(await rowsOf(page)).toEqual(["XO.", "...", "..."]);
  });

  test("Undo after a lost game returns to the person's turn, and the opponent plays on", async () => {
    const page = await open("#game?moves=0-0,1-0,0-1,1-1&level=3&hints=none");
    await play(page, [2, 2]);
    await press(page, "Undo");
    expect([await marksOn(page), await headline(page)]).toEqual([4, "X (you) to move"]);
    await play(page, [1, 2]);
    expect([await rowsOf(page), await fieldValue(page, "side")]).toEqual([["XXO", "OOX", "..."], "A"]);
    expect(page.url()).toContain("moves=0-0,1-0,0-1,1-1,2-2,1-2&");
  });
});

test("neither a click nor an opponent changes a loaded game, with its review open or not", async () => {
  const page = await open("#game?hints=none");
  await paste(page, "[[0,0],[1,1],[2,2]]");
  await press(page, "Review");
  await travel(page, "reload");
  await choose(page, "Opponent", "1");
  await choose(page, "You play", "A");
  expect(await marksOn(page)).toBe(4);
  await press(page, "Back to the game");
  expect(await headline(page)).toBe("O (level 1, paused) to move");
  await play(page, [0, 1]);
  expect(page.url()).toContain("moves=0-0,1-1,2-2&");
  await press(page, "Make it the game");
  expect(page.url()).toContain("moves=0-0,1-1,2-2,0-1,");
  await travel(page, "goBack");
  expect(page.url()).toContain("moves=0-0,1-1,2-2&");
});

test("in a game that is still being played, moves that are taken back stay as a side line", async () => {
  const page = await open("#game?moves=0-0,1-1&hints=none");
  await press(page, "Undo");
  await play(page, [2, 2]);
  expect(page.url()).toContain("moves=0-0,2-2&");
  expect(await moveList(page)).toEqual(["1. [0,0]", "2. [2,2]", "2. [1,1]"]);
});

test("an opponent that is chosen after Undo moves at once", async () => {
  const page = await open("#game?moves=0-0,0-1,2-2&hints=none");
  await type(page, "ArrowLeft", "ArrowLeft");
  await choose(page, "Opponent", "10");
  expect([await rowsOf(page), await headline(page)]).toEqual([["X..", ".O.", "..."], "X (you) to move"]);
});

test("where the opponent is paused the page says so, and it can be asked to move", async () => {
  const page = await open("#game?moves=0-0,0-1&at=1&level=10&hints=none");
  expect(await page.locator("#paused").innerText()).toContain("Play O to change sides");
  await press(page, "Let it move");
  expect(await rowsOf(page)).toEqual(["X..", ".O.", "..."]);
});

test("whatever is done, no move is lost, a kept game stays as it is, and a link holds it all", () => {
  const step = fc.oneof(fc.nat(8), fc.constantFrom("back", "on", "game", "review"));
  const prefixes = (lines) =>
    new Set(lines.flatMap((line) => line.map((_, at) => `${line.slice(0, at + 1)}`)));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
      let now = plays.begun(plays.DEFAULTS, newGame(CLASSIC));
      const paths = [];
      for (const step of steps) {
        const before = now;
        const { board, over } = plays.shownStanding(now);
        if (step === "back" || step === "on") now = plays.stepped(now, step === "on" ? 1 : -1);
        else if (step === "game") now = plays.backToGame(now);
        else if (step === "review") now = plays.withReview(now, !now.review && now.game.moves.length > 0);
        else if (!over && board.join("")[step] === ".") {
          paths.push(plays.after(now, [Math.floor(step / 3), step % 3]));
          now = plays.played(now, paths.at(-1));
          expect(plays.pathOf(now)).toEqual(paths.at(-1));
        }
        if (before.kept) expect(now.game).toBe(before.game);
        expect([now.game.moves, ...now.sideLines]).toContain(now.line);
      }
      expect(prefixes([now.game.moves, ...now.sideLines])).toEqual(prefixes(paths));
      const { seed, leftAt, ...linked } = linkedPlay(new LinkReader(queryOf(playFields(now))));
      expect(now).toMatchObject({ ...linked, game: { moves: linked.game.moves } });
    }),
  );
});
