import { describe, expect, test } from "vitest";
import {
  cell,
  choose,
  copied,
  curls,
  detail,
  headline,
  listed,
  marksOn,
  moveList,
  paste,
  play,
  press,
  settled,
  type,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const WON = "#game?moves=0-0,0-1,1-1,2-2,2-0,1-0";

describe("a review", () => {
  test("opens when a game ends, and arrow keys, the list and the graph step through it", async () => {
    const page = await open(WON);
    await play(page, [0, 2]);
    expect(await page.locator("#summary").textContent()).toBe("It turned at move 2, O’s [0,1].");
    expect((await moveList(page)).slice(0, 3)).toEqual(["1. [0,0]", "2. [0,1]??", "3. [1,1]"]);
    expect(await page.locator("#proven").getAttribute("d")).toMatch(/^M0,0.5L1,0.5M1,0.5L2,0M.*L7,0$/);
    expect(await page.locator("#blunders").getAttribute("d")).toBe("M2,0h0");
    await type(page, "ArrowLeft", "ArrowLeft", "ArrowRight");
    expect(await marksOn(page)).toBe(6);

    expect(await page.locator("#moves [aria-current]").textContent()).toBe("6. [1,0]");

    await page.getByRole("link", { name: "move 2" }).click();
    await settled(page);
    expect(await detail(page)).toMatch(/^O played \[0,1\], a blunder\. It .* X .*\[1,1\]/);
    expect(await cell(page, 1, 1).getAttribute("aria-label")).toContain("the better move");
    await page.getByRole("slider").click({ position: { x: 2, y: 20 } });
    expect(await marksOn(page)).toBe(0);
    expect(page.url()).toContain("review=true&at=0");
  });

  test("gives the better move's value, and lines that can be walked through", async () => {
    const page = await open("#game?moves=0-0,0-1,1-1,2-2,0-2,2-0,1-2,2-1&review=true&at=2&hints=none");
    const { review } = await (await fetch(/'(.*)'/.exec((await curls(page))[0])[1])).json();
    const movesOf = (name) => page.getByRole("group", { name }).getByRole("button");
    const named = (line) => line.map((move) => `[${move}]`);
    expect(await page.locator("#advice").textContent()).toBe("BetterTry [1,1]Dproven draw");
    expect(await movesOf("Punished by").allTextContents()).toEqual(named(review[1].line));
    await movesOf("Punished by").first().click();
    await type(page, ...Array(4).fill("ArrowRight"));
    expect(await headline(page)).toBe("X has won");
    await press(page, "5. [0,2], a blunder");
    expect(await movesOf("The win").allTextContents()).toEqual(named(review[4].betterLine));
    await movesOf("The win").last().click();
    expect(await headline(page)).toBe("X has won");
    await press(page, "Back to the game");
    expect(await marksOn(page)).toBe(5);
  });

  test("of a drawn game does not call it decided", async () => {
    const page = await open("#game?moves=0-0,0-1,0-2,1-1,2-1,1-0,1-2,2-2,2-0&review=true");
    expect(await page.locator("#summary").textContent()).toMatch(/^A draw\. The last blunder was move 3/);
  });

  test("says so if the loser never had a chance", async () => {
    const page = await open("#game?rows=4&cols=4&k=3&moves=1-1,0-0,1-2,0-1,1-3&review=true");
    expect(await page.locator("#summary").textContent()).toMatch(/^O never had a fair chance/);
  });

  test("gives hints at any move", async () => {
    const page = await open(`${WON},0-2&review=true&at=4`);
    expect((await listed(page, "Best moves"))[0]).toContain("proven win in 3");
    await choose(page, "Hints", "continuation");
    expect(await page.locator("#board .foreseen").count()).toBe(3);
  });

  test("of a long game keeps the move on the board in view in its list", async () => {
    const moves = Array.from({ length: 56 }, (_, index) => `${Math.floor(index / 8)}-${index % 8}`);
    const page = await open(
      `#game?rows=8&cols=8&k=8&effort=quick&hints=none&moves=${moves}&review=true&at=0`,
    );
    const isListed = () =>
      page.locator("#moves [aria-current]").evaluate((move) => {
        const [inner, outer] = [move, move.closest("#moves")].map((each) => each.getBoundingClientRect());
        return inner.top >= outer.top && inner.bottom <= outer.bottom;
      });
    await type(page, ...Array(50).fill("ArrowRight"));
    expect(await isListed()).toBe(true);
  });

  test("of gomoku draws its guesses apart from its proofs, and copies out", async () => {
    const page = await open("#game?effort=quick");
    const letters = "h8 i9 i8 j10 g8 k11 f8 e8 j8";
    await paste(page, letters);
    expect(await headline(page)).toBe("Black has won");
    expect(await page.locator("#guessed").getAttribute("d")).toMatch(/^M0,/);
    expect(await page.locator("#proven").getAttribute("d")).toMatch(/L9,0$/);
    const reasons = await page.locator("#moves [title]").evaluateAll((all) => all.map(({ title }) => title));
    expect(reasons.join(" ")).toMatch(/Black|White/);
    expect(reasons.join(" ")).toMatch(/ [a-o]\d+/);
    expect(reasons.join(" ")).not.toMatch(/\b[AB]\b|\d \d/);
    await type(page, "ArrowLeft");
    expect(await copied(page, "Copy as letters")).toBe(letters);
    expect(await copied(page, "Copy as LeetCode")).toMatch(/^\[\[7,7\],\[6,8\],.*\[7,9\]\]$/);
  });
});

test.each([
  ["mistake", { outcome: "unknown", estimate: 0.2 }, "probably a mistake", ""],
  ["blunder", {}, "a blunder", "M2,0h0"],
])(
  "after a %s, a better move that is a guess is not drawn as a proof",
  async (judgement, value, words, dots) => {
    const before = (page) =>
      page.route("**/review?*", async (route) => {
        const json = await (await route.fetch()).json();
        const betterValue = { outcome: "unknown", plies: null, exact: false, estimate: 0.62 };
        Object.assign(json.review[1], { judgement, betterValue, ...value });
        await route.fulfill({ json });
      });
    const page = await open(`${WON}&review=true&at=2`, { before });
    expect(await detail(page)).toContain(`O played [0,1], ${words}.`);
    expect(await page.locator("#advice").textContent()).toBe("Looks betterTry [1,1]62%a guess");
    const ring = await cell(page, 1, 1).evaluate((tile) => getComputedStyle(tile, "::before").borderTopStyle);
    expect([ring, await page.locator("#blunders").getAttribute("d")]).toEqual(["dashed", dots]);
  },
);
