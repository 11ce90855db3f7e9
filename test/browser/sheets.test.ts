import { expect, test } from "vitest";
import {
  cell,
  copied,
  detail,
  eventually,
  headline,
  PHONE,
  paste,
  press,
  problem,
  retype,
  rowsOf,
  settled,
  sheetsOf,
  travel,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

async function centreOf(page, row, col) {
  const { x, y, width } = await cell(page, row, col, "Sheet A").boundingBox();
  return { x: x + width / 2, y: y + width / 2 };
}

test("drawing turns a No with its reason into a Yes with its overlay, which a link shares", async () => {
  const page = await open("#sheet?a=10&b=01&x=111");
  expect(await headline(page)).toMatch(/^No/);
  expect(await detail(page)).toBe("A and B have 2 black cells together, but X has 3.");
  await cell(page, 0, 1, "Sheet A").click();
  await cell(page, 0, 0, "Sheet B").click();
  await settled(page);
  expect(await headline(page)).toMatch(/^Yes/);
  expect((await rowsOf(page, "Overlay"))[0]).toMatch(/^(A\*B|B\*A)$/);
  expect(await cell(page, 0, 1, "Overlay").textContent()).toBe("AB");
  expect(await page.locator("#overlay .col-labels").textContent()).toBe("012");
  expect(await page.locator("#overlay-key").textContent()).toContain("AB both");
  expect(await sheetsOf(await open(new URL(page.url()).hash))).toEqual([["##"], ["##"], ["###"]]);
});

test("a drag paints every cell that it crosses alike, even if it ends where it began", async () => {
  const page = await open("#sheet?a=0100&b=1&x=1");
  await cell(page, 0, 0, "Sheet A").hover();
  await page.mouse.down();
  for (const col of [1, 2, 1, 0]) await cell(page, 0, col, "Sheet A").hover();
  await page.mouse.up();
  expect(await rowsOf(page, "Sheet A")).toEqual(["###."]);
  await cell(page, 0, 1, "Sheet A").click();
  expect(await rowsOf(page, "Sheet A")).toEqual(["#.#."]);
});

test("a quick drag leaves no holes, holds the grid still, and is one step to undo", async () => {
  const blank = Array(8).fill("00000000").join(",");
  const page = await open(`#sheet?a=${blank}&b=1&x=1`);
  const [from, to] = [await centreOf(page, 0, 0), await centreOf(page, 7, 7)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await settled(page);
  expect(await headline(page)).toMatch(/^Yes/);
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  const diagonal = Array.from({ length: 8 }, (_, row) => `${".".repeat(row)}#`.padEnd(8, "."));
  expect(await rowsOf(page, "Sheet A")).toEqual(diagonal);
  await press(page, "Undo");
  expect((await rowsOf(page, "Sheet A")).join("")).not.toContain("#");
  await press(page, "Redo");
  expect(await rowsOf(page, "Sheet A")).toEqual(diagonal);
});

test("a finger draws by dragging or by tapping, and no verdict moves the grid", async () => {
  const page = await open("#sheet?a=00000,00000&b=1&x=11111", PHONE);
  const [from, to] = [await centreOf(page, 0, 0), await centreOf(page, 0, 4)];
  const screen = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await settled(page);
  expect([await headline(page), await centreOf(page, 0, 0)]).toEqual([expect.stringMatching(/^Yes/), from]);
  await cell(page, 1, 1, "Sheet A").tap();
  await settled(page);
  expect([await headline(page), await centreOf(page, 0, 0)]).toEqual([expect.stringMatching(/^No/), from]);
  expect(await rowsOf(page, "Sheet A")).toEqual(["#####", ".#..."]);
});

test("a swipe up or down scrolls, and never draws", async () => {
  const page = await open(`#sheet?a=${Array(8).fill("00010000")}&b=1&x=1`, PHONE);
  await cell(page, 7, 0, "Sheet A").scrollIntoViewIfNeeded();
  const [before, from] = [await rowsOf(page, "Sheet A"), await centreOf(page, 6, 2)];
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  expect(await rowsOf(page, "Sheet A")).toEqual(before);
  for (const step of [1, 2, 3, 4]) {
    const touchPoints = [{ x: from.x + 10 * step, y: from.y - 30 * step }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await eventually(async () => (await centreOf(page, 6, 2)).y).toBeLessThan(from.y - 50);
  expect([await rowsOf(page, "Sheet A"), asked]).toEqual([before, []]);
});

test("a size cuts nothing while it is typed, and one past the limit is refused", async () => {
  const page = await open(`#sheet?a=${Array(6).fill("1")}&b=1&x=1`);
  await retype(page, "Sheet A rows", "40");
  expect(await problem(page)).toContain("1 to 32 rows and columns");
  expect(await page.getByLabel("Sheet A rows").inputValue()).toBe("6");
  expect(await rowsOf(page, "Sheet A")).toHaveLength(6);
});

test("with the largest sheets loaded, a key neither builds their link nor stores it", async () => {
  const page = await open("#sheet");
  const buffer = Buffer.from(`1024 1024\n${`${"#".repeat(1024)}\n`.repeat(1024)}`.repeat(3));
  await page
    .locator("#paste-sheets [type=file]")
    .setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await page.getByRole("img", { name: "The overlay" }).waitFor();
  await page.evaluate(() => {
    window.calls = 0;
    const count = () => ++window.calls;
    Object.defineProperty(history, "state", { get: count });
    history.replaceState = count;
    const { replaceAll } = String.prototype;
    String.prototype.replaceAll = function (...parts) {
      if (this.length > 2 ** 20) count();
      return replaceAll.apply(this, parts);
    };
  });
  await retype(page, "Next seed", "123", []);
  expect(await page.evaluate(() => window.calls)).toBe(0);
});

test("typing a size keeps the drawing and the focus, and an empty sheet is no error", async () => {
  const page = await open("#sheet?a=111,001&b=1&x=1");
  await retype(page, "Sheet A columns", "12", ["Tab"]);
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Row 0, column 0: black");
  await retype(page, "Sheet A rows", "1");
  expect(await rowsOf(page, "Sheet A")).toEqual(["###........."]);
  await press(page, "Clear");
  expect(await sheetsOf(page)).toEqual([["............"], ["."], ["."]]);
  expect([await detail(page), await problem(page)]).toEqual(["Sheet A is still empty.", ""]);
});

test.each([
  "\uFEFF2\t2\r\n #. \r\n##\r\n\r\n1 2\r\n.#\r\n2 2\r\n##\r\n##",
  "```\n２ ２\n＃．\n##\n1 2\n.#\n2 2\n##\n##\n```",
  "{'a': ['#.', '##'], 'b': ['.#'], 'x': ['##', '##'],}",
])("pasting %j fills the grids", async (text) => {
  const page = await open("#sheet");
  await paste(page, text);
  expect(await sheetsOf(page)).toEqual([["#.", "##"], [".#"], ["##", "##"]]);
  expect(await rowsOf(page, "Overlay")).toEqual(["AB", "AA"]);
});

test("bad input names its line, the sheets are kept, and their verdict stands aside", async () => {
  const page = await open("#sheet?a=1&b=1&x=11");
  await paste(page, "1 1\n#\n1 2\n###\n1 1\n#");
  expect(await problem(page)).toMatch(/^Line 4/);
  expect(await sheetsOf(page)).toEqual([["#"], ["#"], ["##"]]);
  expect(await headline(page)).toBe("Not loaded");
  await press(page, "Dismiss");
  expect(await headline(page)).toMatch(/^Yes/);
});

test("sheets too large to draw on are shown as the API's picture", async () => {
  const page = await open("#sheet");
  const sheet = `100 100\n${`${"#.".repeat(50)}\n`.repeat(100)}`;
  await paste(page, sheet.repeat(3));
  expect(await headline(page)).toMatch(/^Yes/);
  expect(await page.getByRole("grid").count()).toBe(0);
  await page.getByRole("img", { name: "The overlay" }).evaluate((image) => image.decode());
  expect(await page.locator("#picture-words").textContent()).toMatch(/^A is 100×100, B is 100×100 and X is/);
  expect(await page.locator("#overlay-key").isVisible()).toBe(true);
  await press(page, "Clear");
  expect(await rowsOf(page, "Sheet X")).toHaveLength(32);
});

test("each press loads the next generated case, with its mistake and seed, and it copies out", async () => {
  const page = await open("#sheet");
  for (const seed of [0, 1]) {
    await press(page, "Next case");
    if (seed === 1) await travel(page, "reload");
    const response = await fetch(new URL(`v1/ideal-sheet/cases?seed=${seed}&count=1&size=6`, page.url()));
    const [{ mistake, input, answer }] = (await response.json()).cases;
    expect((await sheetsOf(page)).flat()).toEqual(input.match(/[#.]+/g));
    expect(await headline(page)).toMatch(new RegExp(`^${answer}`));
    expect(await page.locator("#trap").innerText()).toMatch(new RegExp(`^Seed ${seed}, largest side 6`));
    expect(await page.locator("#mistake").textContent()).toBe(mistake);
  }
  expect((await copied(page, "Copy as contest text")).match(/[#.]+/g)).toEqual((await sheetsOf(page)).flat());
  await cell(page, 0, 0, "Sheet A").click();
  expect(await page.locator("#trap").isVisible()).toBe(false);
});
