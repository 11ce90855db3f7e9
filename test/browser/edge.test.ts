import { beforeEach, expect, test } from "vitest";
import { edgeError, gatewayError, startEdge } from "./edge.ts";
import {
  copied,
  headline,
  marksOn,
  paste,
  play,
  press,
  problem,
  travel,
  usePlayground,
} from "./playground.ts";

let edge: Awaited<ReturnType<typeof startEdge>>;
const open = usePlayground(async () => {
  edge = await startEdge();
  return edge;
});
beforeEach(() => edge.reset());

test.each(["base", "base/"])("under /%s, calls stay inside and a repeat stays at the edge", async (path) => {
  const page = await open(`${path}#game?moves=0-0`);
  expect(await page.locator(".cache").textContent()).not.toContain("CDN");
  await travel(page, "reload");
  expect(edge.reached).toEqual(["/base/v1/tic-tac-toe/analysis"]);
  expect(await page.locator(".cache").textContent()).toBe("Cache hit: CDN");
  expect(await page.locator(".curl").textContent()).toContain("/base/v1/tic-tac-toe/analysis");
  const openApi = await page.getByRole("link", { name: "OpenAPI" }).getAttribute("href");
  expect(await (await fetch(openApi)).json()).toHaveProperty("openapi");
  expect(await copied(page, "Copy link")).toContain(`/${path}#game?`);
});

test("sheets and pastes, which are posted, pass through and are never kept", async () => {
  const page = await open("base#sheet?a=1&b=1&x=11");
  await travel(page, "reload");
  expect(edge.reached).toEqual(["/base/v1/ideal-sheet", "/base/v1/ideal-sheet"]);
  await paste(page, "1 1 # 1 1 # 1 3 ###");
  expect(await headline(page)).toMatch(/^No/);
});

test("the longest game's review fits in a URL", async () => {
  const cells = Array.from({ length: 1024 }, (_, index) => [index >> 5, index & 31]);
  // Stripes that shift by two cells each row hold no long line.
  const isBlack = ([row, col]) => (col + 2 * row) % 4 < 2;
  const [black, white] = [cells.filter(isBlack), cells.filter((cell) => !isBlack(cell))];
  const moves = black.flatMap((cell, index) => [cell.join("-"), white[index].join("-")]);
  const page = await open(
    `base#game?rows=32&cols=32&k=32&rule=standard&effort=quick&moves=${moves}&review=true`,
  );
  expect([await headline(page), await problem(page)]).toEqual(["A draw", ""]);
  expect(await page.locator("summary").first().textContent()).toMatch(/^HTTP 200/);
});

test("what the edge or the gateway says for itself is put in plain words, and is not kept", async () => {
  const page = await open("base#game?level=1&hints=none");
  for (const [reply, words] of [
    [edgeError(403), "does not let you in (HTTP 403)"],
    [edgeError(502), "failed to answer (HTTP 502)"],
    [edgeError(504), "took too long to answer (HTTP 504)"],
    [gatewayError(401, "Unauthorized"), "sign in first (HTTP 401)"],
    [gatewayError(404, "Not Found"), "spent its daily budget (HTTP 404)"],
    [gatewayError(413, "Request Entity Too Large"), "more than the API takes in one request (HTTP 413)"],
    [gatewayError(500, "Internal Server Error"), "failed to answer (HTTP 500)"],
  ]) {
    edge.replies.push(reply);
    await play(page, [1, 1]);
    expect([await problem(page), await marksOn(page)]).toEqual([expect.stringContaining(words), 1]);
    await press(page, "Try again");
    expect([await problem(page), await marksOn(page)]).toEqual(["", 2]);
    await press(page, "New game");
  }
});

test("a throttle and then a busy gateway are waited out", async () => {
  const page = await open("base#game?level=1&hints=none");
  edge.replies.push(gatewayError(429, "Too Many Requests"), gatewayError(503, "Service Unavailable"));
  await play(page, [1, 1]);
  expect([await problem(page), await marksOn(page), edge.reached.length]).toEqual(["", 2, 3]);
});

test("the functions' own refusal of a call without the edge's secret is told as a refusal", async () => {
  const page = await open("base#game?level=1&hints=none");
  edge.secret = "stale";
  await play(page, [1, 1]);
  expect(await problem(page)).toBe("The API does not let you in (HTTP 403).");
});
