import { describe, expect, test } from "vitest";
import {
  cell,
  choose,
  copied,
  detail,
  headline,
  listed,
  marksOn,
  moveList,
  paste,
  play,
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
    expect(await page.locator("#summary").textContent()).toBe("Decided by move 2, O’s [0,1].");
    expect((await moveList(page)).slice(0, 3)).toEqual(["1. [0,0]", "2. [0,1]??", "3. [1,1]"]);
    expect(await page.locator("#proven").getAttribute("d")).toMatch(/^M0,0.5L1,0.5M1,0.5L2,0M.*L7,0$/);
    expect(await page.locator("#blunders").getAttribute("d")).toBe("M2,0h0");
    await type(page, "ArrowLeft", "ArrowLeft", "ArrowRight");
    expect(await marksOn(page)).toBe(6);

    expect(await page.locator("#moves [aria-current]").textContent()).toBe("6. [1,0]");

    await page.getByRole("link", { name: "move 2" }).click();
    await settled(page);
    expect(await detail(page)).toBe("O played [0,1], a blunder. Better was [1,1].");
    expect(await cell(page, 1, 1).getAttribute("aria-label")).toContain("the better move");
    await page.getByRole("slider").click({ position: { x: 2, y: 20 } });
    expect(await marksOn(page)).toBe(0);
    expect(page.url()).toContain("review=true&at=0");
  });

  test("of a drawn game does not call it decided", async () => {
    const page = await open("#game?moves=0-0,0-1,0-2,1-1,2-1,1-0,1-2,2-2,2-0&review=true");
    expect(await page.locator("#summary").textContent()).toMatch(/^A draw\. The last blunder was move 3/);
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
    await type(page, "ArrowLeft");
    expect(await copied(page, "Copy as letters")).toBe(letters);
    expect(await copied(page, "Copy as LeetCode")).toMatch(/^\[\[7,7\],\[6,8\],.*\[7,9\]\]$/);
  });
});

test("a mistake, which is a guess, is not shown as a blunder is", async () => {
  const before = (page) =>
    page.route("**/review?*", async (route) => {
      const json = await (await route.fetch()).json();
      Object.assign(json.review[1], { judgement: "mistake", outcome: "unknown", estimate: 0.2 });
      await route.fulfill({ json });
    });
  const page = await open(`${WON}&review=true&at=2`, { before });
  expect(await detail(page)).toBe("O played [0,1], probably a mistake. More promising was [1,1].");
  expect(await cell(page, 1, 1).getAttribute("class")).toContain("unknown");
  expect(await page.locator("#blunders").getAttribute("d")).not.toContain("M2,");
});
