import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { verify } from "../../lib/game/certificate/index.ts";
import {
  curls,
  eventually,
  GOMOKU,
  headline,
  listed,
  marksOn,
  openFile,
  paste,
  play,
  press,
  problem,
  rowsOf,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const PROOF = "**/proof?*";
/** Black makes an open three that cannot be held. */
const ATTACK = "moves=7-7,0-0,7-8,0-14,8-7,14-0,9-7,14-14";

const claim = (page) => page.locator("#claim").textContent();
const proofFor = async (page, query) =>
  (await fetch(new URL(`v1/tic-tac-toe/proof?${query}`, page.url()))).json();
const firstEmpty = (rows) => {
  const index = rows.join("").indexOf(".");
  return [Math.floor(index / rows[0].length), index % rows[0].length];
};

test("a win is fetched and checked, beats any defence with no more requests, and leaves the game alone", async () => {
  const page = await open(`${GOMOKU}&${ATTACK}`);
  await press(page, "Show the proof");
  expect(await claim(page)).toMatch(/^Checked in this page.*after move 8, Black wins within \d+ moves/);
  expect([await headline(page), await marksOn(page)]).toEqual(["White (you) to move", 9]);
  expect(await curls(page)).toEqual([expect.stringContaining("/proof?")]);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await play(page, [3, 3]);
  expect(await headline(page)).toBe("Black has won");
  await press(page, "Undo");
  await page.getByRole("list", { name: "Defences" }).getByRole("button").first().click();
  await eventually(() => headline(page)).toBe("Black has won");
  expect(asked).toEqual([]);
  await press(page, "Close the proof");
  expect([await marksOn(page), page.url()]).toEqual([8, expect.stringContaining(`${ATTACK}&`)]);
});

test("the defences that matter are the API's, and the download is its certificate", async () => {
  const page = await open("#game?moves=0-0,0-1,1-1");
  await press(page, "Show the proof");
  const { certificate, variations } = await proofFor(page, "moves=0-0,0-1,1-1");
  expect(variations.defences).not.toEqual([]);
  expect(await listed(page, "Defences")).toEqual(
    variations.defences.map(({ move, plies }) => `[${move}]loses within ${plies}`),
  );
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  const downloading = page.waitForEvent("download");
  await press(page, "Download");
  expect(String(await buffer(await (await downloading).createReadStream()))).toBe(certificate);
});

test("a draw is held against either side", async () => {
  const page = await open();
  await press(page, "Show the proof");
  for (const side of ["X", "O"]) {
    expect(await headline(page)).toBe(`${side} (you) to move`);
    while ((await headline(page)).endsWith("to move")) await play(page, firstEmpty(await rowsOf(page)));
    expect(await headline(page)).not.toBe(`${side} has won`);
    await press(page, "Swap sides");
  }
});

test("a guess offers no proof", async () => {
  const page = await open(`${GOMOKU}&moves=7-7`);
  expect(await page.locator("#show-proof").isVisible()).toBe(false);
});

test("the page believes neither a false certificate, nor a true one of another position, nor none", async () => {
  const page = await open("#game?moves=0-0,0-1");
  const [own, another] = await Promise.all([
    proofFor(page, "moves=0-0,0-1"),
    proofFor(page, "moves=0-0,1-0"),
  ]);
  for (const [certificate, words] of [
    [own.certificate.replace('"plies":5', '"plies":3'), "Line 1 proves nothing"],
    [another.certificate, "for another position"],
    [null, "does not fit this effort"],
  ]) {
    await page.route(PROOF, (route) => route.fulfill({ json: { ...own, certificate } }), { times: 1 });
    await press(page, "Show the proof");
    expect(await problem(page)).toContain(words);
    expect([await page.locator("#proof").isVisible(), await marksOn(page)]).toEqual([false, 2]);
  }
});

test("a file is checked in a worker and explored, plain, gzipped or pasted", async () => {
  const page = await open(`${GOMOKU}&hints=none`);
  const { certificate } = await proofFor(page, "moves=0-0,0-1,1-1");
  const windows = `\uFEFF${certificate.replaceAll("\n", "\r\n")}`;
  for (const load of [
    () => openFile(page, Buffer.from(windows)),
    () => openFile(page, gzipSync(certificate)),
    () => paste(page, certificate),
  ]) {
    await press(page, "Gomoku");
    await eventually(() => page.workers().length).toBe(0);
    await load();
    await eventually(() => rowsOf(page)).toEqual(["XO.", ".X.", "..."]);
    expect([await claim(page), page.workers().length]).toEqual([
      expect.stringContaining("X wins within 4"),
      1,
    ]);
    await eventually(() => listed(page, "Defences")).toEqual(["[2,2]has a reply of its own"]);
    await play(page, [2, 2]);
    const [row, col] = verify(certificate).move([[2, 2]]);
    expect((await rowsOf(page))[row][col]).toBe("X");
  }
});

test("a file that proves nothing says why, and the game is kept", async () => {
  const page = await open("#game?moves=2-2&hints=none");
  const { certificate } = await proofFor(page, "moves=0-0,0-1");
  for (const [content, words] of [
    [
      Buffer.from(certificate.replace('"XO."', '"X.O"').replace('"...","..."', '"XO.","O.X"')),
      "proves nothing",
    ],
    [Buffer.from(certificate.split("\n").slice(0, 2).join("\n")), "the end is missing"],
    [gzipSync(certificate).subarray(0, 60), "damaged"],
    [gzipSync(Buffer.alloc(20e6, "\n")), "too large for a page"],
  ]) {
    await openFile(page, content);
    await eventually(() => problem(page)).toContain(words);
    expect([await headline(page), await marksOn(page)]).toEqual(["Not proven", 1]);
  }
});
