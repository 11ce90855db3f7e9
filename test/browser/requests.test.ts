import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { curlCommand } from "../../site/api/curl.ts";
import {
  ANALYSIS,
  cell,
  choose,
  copied,
  curls,
  eventually,
  headline,
  holdNext,
  MOVE,
  paste,
  play,
  press,
  problem,
  rowsOf,
  travel,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

async function runInShell(command) {
  const running = promisify(execFile)("sh", { env: { PATH: process.env.PATH } });
  running.child.stdin.end(command);
  return (await running).stdout;
}

describe("the curl command", () => {
  test.each([
    ["an analysis", "#game?moves=0-0,0-1", () => {}],
    ["a move", "#game?level=easy&hints=none", (page) => play(page, [0, 0])],
    ["sheets", "#sheet", () => {}],
    ["a refused paste", "#game", (page) => paste(page, '@it\'s $(echo X) `echo O`\n\\ "!!"')],
  ])("for %s gets the reply that the page got", async (_, address, act) => {
    const page = await open(address);
    await act(page);
    const command = await copied(page, "Copy curl");
    expect(command).toBe(await page.locator(".curl").first().textContent());
    expect(await runInShell(command)).toBe(await page.locator(".reply").first().textContent());
  });

  test("sends any text unchanged, at any length, and holds no control character", async () => {
    const echo = createServer(async (request, reply) => reply.end(JSON.stringify(await readText(request))));
    await once(echo.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => echo.close());
    const url = new URL(`http://127.0.0.1:${echo.address().port}/it's?a=1&b=2`);
    const unit = fc.constantFrom(..."'\"\\$`!@%&-c07 \n\r\t\0\x1b\x7f\x85é×😀");
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (body) => {
        const command = curlCommand(url, body);
        expect(command).not.toMatch(/[^\P{Cc}\n]/u);
        expect(JSON.parse(await runInShell(command))).toBe(body);
      }),
      { numRuns: 60, examples: [["@name"], ["\t\\c"], ["\x001"], ["#.'\n".repeat(50_000)]] },
    );
  });
});

test("the curl lines are for what is on screen, after Undo, New game and Back", async () => {
  const page = await open();
  await play(page, [1, 1], [0, 0]);
  await press(page, "Undo");
  expect(await curls(page)).toEqual([expect.stringMatching(/analysis\?moves=1-1'$/)]);
  await press(page, "New game");
  expect(await curls(page)).toEqual([expect.stringMatching(/analysis\?moves='$/)]);
  await travel(page, "goBack");
  expect(await curls(page)).toEqual([expect.stringMatching(/analysis\?moves=1-1'$/)]);
  await choose(page, "Hints", "none");
  const [referee] = await curls(page);
  expect(JSON.parse(await runInShell(referee)).board).toEqual(await rowsOf(page));
});

test("a request that was cancelled is not listed as a failure", async () => {
  const page = await open("#game?moves=0-0");
  const slow = await holdNext(page, ANALYSIS);
  await cell(page, 1, 1).click();
  await slow.arrived();
  await press(page, "Undo");
  expect(await page.locator(".cache").allTextContents()).toEqual([expect.stringMatching(/^Cache/)]);
});

test("the cache's part in each answer is shown", async () => {
  const page = await open("#game?rows=2&cols=7&k=6");
  expect(await page.locator(".cache").textContent()).toMatch(/^Cache miss: solved/);
  // On a busy machine the first write can be too slow to land.
  await eventually(async () => {
    await travel(page, "reload");
    return page.locator(".cache").textContent();
  }).toMatch(/^Cache hit/);
});

test("a position that was seen before is not asked about again, nor one whose look changes", async () => {
  const page = await open();
  await play(page, [1, 1]);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await press(page, "Undo");
  await press(page, "Redo");
  await page.getByLabel("Number the moves").check();
  await play(page, [0, 0]);
  expect(asked).toEqual([expect.stringContaining("moves=1-1,0-0")]);
});

describe("a slow reply", () => {
  test("leaves the move and the progress in view, and never overwrites a newer one", async () => {
    const page = await open("#game?moves=0-0,1-0,0-1");
    const slow = await holdNext(page, ANALYSIS);
    await cell(page, 1, 1).click();
    await slow.arrived();
    expect(await rowsOf(page)).toEqual(["XX.", "OO.", "..."]);
    expect(await page.locator("#activity").textContent()).toMatch(/^Analyzing/);
    await eventually(() => page.locator("#elapsed").textContent()).not.toBe("0.0 s");
    await play(page, [0, 2]);
    await slow.release();
    await page.evaluate(() => fetch("openapi.json").then((response) => response.text()));
    expect(await headline(page)).toBe("X has won");
    expect(await problem(page)).toBe("");
  });

  test("from a level blocks play, and is dropped by a new game", async () => {
    const page = await open("#game?level=easy");
    const slow = await holdNext(page, MOVE);
    await cell(page, 1, 1).click();
    await slow.arrived();
    await cell(page, 0, 0).click();
    expect(await rowsOf(page)).toEqual(["...", ".X.", "..."]);
    await press(page, "New game");
    await slow.release();
    await page.evaluate(() => fetch("openapi.json").then((response) => response.text()));
    expect(await rowsOf(page)).toEqual(["...", "...", "..."]);
  });

  test("from a level is still played after a refused paste", async () => {
    const page = await open("#game?level=easy");
    const slow = await holdNext(page, MOVE);
    await cell(page, 1, 1).click();
    await slow.arrived();
    await page.getByRole("textbox", { name: "Paste" }).fill("nonsense");
    await page.getByRole("button", { name: "Load" }).click();
    await eventually(() => problem(page)).not.toBe("");
    await slow.release();
    await eventually(async () => (await rowsOf(page)).join("")).toContain("O");
  });

  test("to a paste is dropped by a new game", async () => {
    const page = await open("#game?moves=1-1&hints=none");
    const slow = await holdNext(page, "**/tic-tac-toe");
    await page.getByRole("textbox", { name: "Paste" }).fill("[[0,0]]");
    await page.getByRole("button", { name: "Load" }).click();
    await slow.arrived();
    await press(page, "New game");
    await slow.release();
    await page.evaluate(() => fetch("health").then((response) => response.text()));
    expect(await rowsOf(page)).toEqual(["...", "...", "..."]);
  });
});
