import { expect, test } from "vitest";
import {
  cell,
  detail,
  headline,
  paste,
  press,
  problem,
  rowsOf,
  settled,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const sheetsOf = (page) => Promise.all(["A", "B", "X"].map((name) => rowsOf(page, `Sheet ${name}`)));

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

test("a sheet keeps its drawing when resized, and an empty one is no error", async () => {
  const page = await open("#sheet?a=11,01&b=1&x=1");
  for (const [label, side] of [
    ["Sheet A columns", "3"],
    ["Sheet A rows", "1"],
  ]) {
    await page.getByLabel(label).fill(side);
    await page.getByLabel(label).press("Enter");
  }
  expect(await rowsOf(page, "Sheet A")).toEqual(["##."]);
  await press(page, "Clear");
  expect(await sheetsOf(page)).toEqual([["..."], ["."], ["."]]);
  expect(await detail(page)).toContain("Sheet A has no black cell");
  expect(await problem(page)).toBe("");
});

test.each([
  "2 2\n#.\n##\n1 2\n.#\n2 2\n##\n##\n",
  "\uFEFF2\t2\r\n #. \r\n##\r\n\r\n1 2\r\n.#\r\n2 2\r\n##\r\n##",
  "2 2#.##1 2.#2 2####",
  '{"a": ["#.", "##"], "b": [".#"], "x": ["##", "##"]}',
])("pasting %j fills the grids", async (text) => {
  const page = await open("#sheet");
  await paste(page, text);
  expect(await sheetsOf(page)).toEqual([["#.", "##"], [".#"], ["##", "##"]]);
  expect(await rowsOf(page, "Overlay")).toEqual(["AB", "AA"]);
});

test("bad input names its line, and the sheets are kept", async () => {
  const page = await open("#sheet?a=1&b=1&x=11");
  await paste(page, "1 1\n#\n1 2\n###\n1 1\n#");
  expect(await problem(page)).toMatch(/^Line 4/);
  expect(await sheetsOf(page)).toEqual([["#"], ["#"], ["##"]]);
  expect(await headline(page)).toMatch(/^Yes/);
});

test("sheets too large to draw on are shown as the API's picture", async () => {
  const page = await open("#sheet");
  const sheet = `100 100\n${`${"#.".repeat(50)}\n`.repeat(100)}`;
  await paste(page, sheet.repeat(3));
  expect(await headline(page)).toMatch(/^Yes/);
  expect(await page.getByRole("grid").count()).toBe(0);
  await page.getByRole("img", { name: "The overlay" }).evaluate((image) => image.decode());
  expect(new URL(page.url()).hash).toBe("#sheet");
  await press(page, "Clear");
  expect(await rowsOf(page, "Sheet X")).toHaveLength(32);
});

test("each press loads the next generated case, with its trap and its answer", async () => {
  const page = await open("#sheet");
  for (const seed of [0, 1, 2]) {
    await press(page, "Next case");
    const response = await fetch(new URL(`v1/ideal-sheet/cases?seed=${seed}&count=1&size=6`, page.url()));
    const [{ kind, input, answer }] = (await response.json()).cases;
    expect((await sheetsOf(page)).flat()).toEqual(input.match(/[#.]+/g));
    expect(await headline(page)).toMatch(new RegExp(`^${answer}`));
    expect(await detail(page)).toContain(kind.replaceAll("-", " "));
  }
});

test.each([
  ["#sheet?a=1&b=1", "sheet X cannot be read"],
  ["#sheet?a=11,1&b=1&x=1", "sheet A cannot be read"],
  [`#sheet?a=1&b=1&x=${"1".repeat(33)}`, "a sheet has a side over 32"],
])("%s is called damaged, and the example is shown", async (address, words) => {
  const page = await open(address);
  expect(await problem(page)).toContain(words);
  expect(await headline(page)).toMatch(/^Yes/);
});
