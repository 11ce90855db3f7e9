import type { Browser, BrowserContext } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { startServer } from "../support/server.ts";

const PATIENCE_MS = 60_000;

export const GOMOKU = "#game?rows=15&cols=15&k=5&effort=quick";
export const ANALYSIS = "**/analysis?*";
export const MOVE = "**/move?*";
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Starts Chromium and the real server, or what `start` puts before it, and returns the function that opens a page.
 * Any test fails whose page throws, breaks its Content-Security-Policy or asks another origin for anything.
 */
export function usePlayground(start = startServer) {
  let server: Awaited<ReturnType<typeof startServer>>;
  let browser: Browser;
  let shared: BrowserContext;

  async function newContext(options = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ permissions, reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    return context;
  }

  beforeAll(async () => {
    server = await start();
    browser = await launchChromium();
    shared = await newContext();
    // A window costs more than most tests, so this tab keeps one open for them all.
    await shared.newPage();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  /** A page with any `setup`, even an empty one, has a context of its own, which the test may change. */
  return async function open(address = "", setup?) {
    const { before, ...options } = setup ?? {};
    const context = setup ? await newContext(options) : shared;
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(`${server.url}/`) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await (setup ? context : page).close();
      expect(faults).toEqual([]);
    });
    await before?.(page);
    await page.goto(`${server.url}/${address}`);
    await settled(page);
    return page;
  };
}

export function eventually(read) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** Waits until the page has every answer that it asked for. */
export function settled(page) {
  return page.locator("#stage:not(.waiting)").waitFor();
}

export function cell(page, row, col, grid = "Board") {
  return page.locator(`[role=grid][aria-label="${grid}"]`).locator(`[data-row="${row}"][data-col="${col}"]`);
}

export async function play(page, ...moves) {
  for (const [row, col] of moves) {
    await cell(page, row, col).click();
    await settled(page);
  }
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function choose(page, label, value) {
  await page.getByRole("combobox", { name: label }).selectOption(value);
  await settled(page);
}

export async function paste(page, text) {
  await page.getByRole("textbox", { name: "Paste" }).fill(text);
  await press(page, "Load");
}

export async function openFile(page, buffer) {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a file" }).click();
  await (await choosing).setFiles({ name: "game", mimeType: "text/plain", buffer });
  await settled(page);
}

export async function type(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

/** Types over a field's value a key at a time, as a person does, and then presses `last`. */
export async function retype(page, label, value, last = ["Enter"]) {
  await page.getByLabel(label, { exact: true }).selectText();
  await type(page, ...value, ...last);
}

export async function openTab(page, name) {
  await page.getByRole("link", { name }).click();
  await page.locator("[aria-current]", { hasText: name }).waitFor();
  await settled(page);
}

/** Opens a link in the same tab. */
export async function follow(page, hash) {
  await page.goto(new URL(hash, page.url()).href);
  await settled(page);
}

export async function travel(page, how: "goBack" | "goForward" | "reload") {
  await page[how]();
  await settled(page);
}

export async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name: button }).first().click();
  await eventually(() => clipboard(page)).not.toBe("");
  return clipboard(page);
}

const CHARACTERS = {
  ...{ X: "X", Black: "X", O: "O", White: "O", empty: "." },
  ...{ black: "#", transparent: ".", A: "A", B: "B", both: "*" },
};

/** A grid's rows, as a screen reader is told them. */
export async function rowsOf(page, grid = "Board") {
  const labels = await page
    .getByRole("grid", { name: grid })
    .evaluate((root) => [...root.children].map((row) => [...row.children].map((cell) => cell.ariaLabel)));
  return labels.map((row) => row.map((label) => CHARACTERS[/: (\w+)/.exec(label)[1]]).join(""));
}

export const sheetsOf = (page) => Promise.all(["A", "B", "X"].map((name) => rowsOf(page, `Sheet ${name}`)));
export const marksOn = async (page) => (await rowsOf(page)).join("").replaceAll(".", "").length;
export const fieldValue = (page, name) => page.locator(`[name=${name}]:visible`).inputValue();
export const listed = (page, name) =>
  page.getByRole("list", { name }).getByRole("listitem").allTextContents();
export const moveList = (page) => page.locator("#moves button").allTextContents();
export const curls = (page) => page.locator(".curl").allTextContents();
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const headline = (page) => page.locator("#headline").textContent();
export const detail = (page) => page.locator("#detail").textContent();
export const problem = (page) => page.getByRole("alert").textContent();

/** Holds back the next request that matches, until `release` is called. */
export async function holdNext(page, pattern) {
  const held = [];
  await page.route(pattern, (route) => held.push(route), { times: 1 });
  return {
    arrived: () => eventually(() => held.length).toBe(1),
    release: async () => held[0].fulfill({ response: await held[0].fetch() }),
  };
}
