import { expect, test } from "vitest";
import { deploy } from "../functions/support/lambda.ts";
import {
  ANALYSIS,
  cell,
  choose,
  eventually,
  fieldValue,
  headline,
  MOVE,
  marksOn,
  paste,
  play,
  press,
  problem,
  rowsOf,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const gateway = (status, message) => (route) => route.fulfill({ status, json: { message } });

/** Runs the page's clock ahead, past its pauses and its patience, until it has something to say. */
async function hurry(page, step) {
  await eventually(async () => {
    await page.clock.fastForward(step);
    return problem(page);
  }).not.toBe("");
}

test.each([
  [429, "Too Many Requests"],
  [503, "Service Unavailable"],
])("a passing %i is sent again by itself", async (status, message) => {
  const page = await open();
  await page.route(ANALYSIS, gateway(status, message), { times: 1 });
  await play(page, [1, 1]);
  expect(await problem(page)).toBe("");
  expect(await page.locator("summary").textContent()).toMatch(/^HTTP 200/);
});

const FAILURES = [
  ["a lost connection", "could not be reached", (route) => route.abort()],
  ["a server that hangs", "did not answer in half a minute", () => {}],
  ["throttling", "too many requests", gateway(429, "Too Many Requests")],
  ["an authorizer's 401", "sign in first (HTTP 401)", gateway(401, "Unauthorized")],
  ["an authorizer's 403", "does not let you in (HTTP 403)", gateway(403, "Forbidden")],
  ["a closed budget", "spent its daily budget", gateway(404, "Not Found")],
  ["a closed budget on a custom domain", "spent its daily budget", gateway(503, "Service Unavailable")],
  [
    "a proxy's error page",
    "failed to answer (HTTP 502)",
    (route) => route.fulfill({ status: 502, body: "<h1>Oops" }),
  ],
  ["a captive portal", "Something other than the API", (route) => route.fulfill({ body: "<h1>Sign in" })],
  ["a stranger's JSON", "Something other than the API", (route) => route.fulfill({ json: { ok: true } })],
];

test("every failure is put in plain words, keeps the game, and lets it go on", async () => {
  const page = await open("#game?level=1&hints=none", { before: (page) => page.clock.install() });
  for (const [failure, words, fail] of FAILURES) {
    await page.route(MOVE, fail);
    await cell(page, 1, 1).click();
    await hurry(page, words.includes("minute") ? 20_000 : 2000);
    expect(await problem(page), failure).toContain(words);
    expect(await rowsOf(page), failure).toEqual(["...", ".X.", "..."]);
    await page.unroute(MOVE);
    await press(page, "Try again");
    expect([await problem(page), await marksOn(page)], failure).toEqual(["", 2]);
    await press(page, "New game");
  }
});

test("a dismissed refusal leaves a way on, and is not repeated until then", async () => {
  const page = await open("#game?level=1&hints=none");
  await page.route(MOVE, gateway(403, "Forbidden"), { times: 1 });
  await play(page, [1, 1]);
  await press(page, "Dismiss");
  expect([await problem(page), await marksOn(page)]).toEqual(["", 1]);
  await press(page, "Ask again");
  expect(await marksOn(page)).toBe(2);
  expect(await page.locator("#stalled").isVisible()).toBe(false);
});

test("a paste that fails on the way can be tried again", async () => {
  const page = await open("#game?hints=none");
  await page.route("**/tic-tac-toe", (route) => route.abort(), { times: 1 });
  await paste(page, "[[0,0]]");
  await press(page, "Try again");
  expect(await marksOn(page)).toBe(1);
});

test("offline, a game still ends at its win, and the page catches up when the network returns", async () => {
  const page = await open("#game?moves=0-0,1-0,0-1", {});
  await page.context().setOffline(true);
  await play(page, [1, 1], [0, 2], [1, 2]);
  expect([await headline(page), await rowsOf(page)]).toEqual(["X has won", ["XXX", "OO.", "..."]]);
  expect(await problem(page)).toContain("could not be reached");
  await page.context().setOffline(false);
  await page.locator("#summary a").waitFor();
  expect(await problem(page)).toBe("");
  expect(await headline(await open(new URL(page.url()).hash))).toBe("X has won");
});

test("an effort that the deployment refuses is lowered, and the analysis goes on", async () => {
  const page = await open();
  const { api } = await deploy({ env: { MAX_EFFORT: "quick" } });
  await page.route(ANALYSIS, async (route) => {
    const { pathname, search } = new URL(route.request().url());
    const { status, body } = await api.get(pathname + search);
    await route.fulfill({ status, body });
  });
  await play(page, [1, 1]);
  await choose(page, "Effort", "deep");
  expect(await problem(page)).toContain("This deployment does not allow deep effort");
  expect(await fieldValue(page, "effort")).toBe("normal");
  expect(await cell(page, 0, 0).textContent()).toMatch(/^D/);
});
