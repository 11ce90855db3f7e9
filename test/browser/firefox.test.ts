import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Builder, By, Key } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { programPath } from "../support/chromium.ts";
import { startServer } from "../support/server.ts";
import { eventually } from "./playground.ts";

let server: Awaited<ReturnType<typeof startServer>>;
let driver: Awaited<ReturnType<Builder["build"]>>;
const faults = [];

beforeAll(async () => {
  server = await startServer();
  const options = new Options()
    .setBinary(programPath("FIREFOX", "firefox-esr", "firefox"))
    .addArguments("-headless", "--width=1280", "--height=1000")
    .enableBidi();
  // With no path, Selenium would download a driver.
  const service = new ServiceBuilder(programPath("GECKODRIVER", "geckodriver")).setHostname("127.0.0.1");
  driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  await driver.script().addJavaScriptErrorHandler(({ text }) => faults.push(text));
});
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(() => Promise.all([driver?.quit(), server?.stop()]));

const find = (selector) => driver.findElement(By.css(selector));
const textOf = (selector) => find(selector).getText();
const cell = (row, col, frame = "#board") => find(`${frame} [data-row="${row}"][data-col="${col}"]`);
const settled = () => eventually(() => find("#stage").getAttribute("class")).not.toContain("waiting");
const marks = () =>
  driver.executeScript(() =>
    [...document.querySelectorAll("#board [role=gridcell]")]
      .map((each) => /^[XO](?= )/.exec(each.className)?.[0] ?? ".")
      .join(""),
  );

async function open(hash) {
  await driver.get(`${server.url}/${hash}`);
  await settled();
}

async function click(element) {
  await element.click();
  await settled();
}

const press = (name) =>
  click(driver.findElement(By.xpath(`//button[normalize-space()="${name}"][not(ancestor::*[@hidden])]`)));

async function paste(text) {
  await find("#paste-game textarea").clear();
  await find("#paste-game textarea").sendKeys(text);
  await click(find("#paste-game [type=submit]"));
}

test("a game is played against an opponent, replaced, and brought back", async () => {
  await open("#game?level=10&moves=0-0,1-1");
  await click(cell(0, 1));
  expect(await marks()).toBe("XXO.O....");
  await press("Gomoku");
  expect(await marks()).toHaveLength(225);
  await driver.navigate().back();
  await eventually(marks).toBe("XXO.O....");
  await driver.navigate().refresh();
  await press("Undo");
  expect([await marks(), await textOf("#headline")]).toEqual(["X...O....", "X (you) to move"]);
});

test("a pasted game is reviewed, and its better move is tried and returned from", async () => {
  await open("#game?rows=15&cols=15&k=5&effort=quick&hints=none");
  await paste("[[0,0],[0,1],[1,1],[2,2],[2,0],[1,0],[0,2]]");
  expect(await textOf("#problem")).toContain("Read as 7 moves of 3×3 tic-tac-toe");
  await click(find("#summary a"));
  await click(find("#board .better"));
  expect(await marks()).toBe("X...O....");
  await press("Back to the game");
  await driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
  expect(await marks()).toBe("XO..X....");
});

test("a proof is checked in a worker, and answers a defence", async () => {
  await open("#game?moves=0-0,0-1,1-1");
  await press("Show the proof");
  expect(await textOf("#claim")).toContain("X wins within 4 moves");
  await click(cell(0, 2));
  expect(await textOf("#headline")).toBe("X has won");
});

test("a gzipped certificate opens", async () => {
  const { certificate } = await (await fetch(`${server.url}/v1/tic-tac-toe/proof?moves=1-1`)).json();
  const folder = await mkdtemp(join(tmpdir(), "gridjudge-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "draw.gz"), gzipSync(certificate));
  await open("#game?moves=0-0&hints=none");
  await find("#paste-game [type=file]").sendKeys(join(folder, "draw.gz"));
  await eventually(() => textOf("#claim")).toContain("neither side can force a win");
  expect(await marks()).toBe("....X....");
});

test("a size acts on Enter, and never under the wheel", async () => {
  await open("#game?moves=1-1&hints=none");
  const k = find("#rules [name=k]");
  await k.click();
  await driver.actions().scroll(0, 0, 0, 120, k).perform();
  await find("#rules [name=rows]").click();
  await driver.actions().sendKeys(Key.END, Key.BACK_SPACE, "1").perform();
  expect(await marks()).toBe("....X....");
  await driver.actions().sendKeys("2", Key.ENTER).perform();
  expect(await marks()).toBe(".".repeat(36));
});

test("a drag draws on a sheet, and the verdict follows", async () => {
  await open("#sheet?a=1000&b=1&x=11111");
  expect(await textOf("#headline")).toMatch(/^No/);
  const [from, to] = await Promise.all([cell(0, 1, "#sheet-a"), cell(0, 3, "#sheet-a")]);
  await driver.actions().dragAndDrop(from, to).perform();
  await eventually(() => textOf("#headline")).toMatch(/^Yes/);
  expect(await driver.getCurrentUrl()).toContain("a=1111&");
  const { width, height } = await from.getRect();
  expect([width, height]).toEqual([44, 44]);
});
