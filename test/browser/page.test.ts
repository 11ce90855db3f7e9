import { describe, expect, test } from "vitest";
import {
  ANALYSIS,
  cell,
  detail,
  headline,
  PHONE,
  paste,
  press,
  problem,
  rowsOf,
  type,
  usePlayground,
} from "./playground.ts";

const open = usePlayground();

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Whether each is wholly on the screen, with none over another. */
async function areInView(page, ...selectors) {
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const spans = boxes.map(({ y, height }) => [y, y + height]).sort(([one], [other]) => one - other);
  const edges = [0, ...spans.flat(), page.viewportSize().height];
  return edges.every((edge, index) => index === 0 || edge >= edges[index - 1] - 1);
}

describe("by keyboard alone", () => {
  test("the board is one tab stop, which arrows move and which is kept through play and undo", async () => {
    const page = await open();
    await page.getByRole("combobox", { name: "Opponent" }).focus();
    await type(page, "Tab");
    expect(await focused(page)).toMatch(/^Row 0, column 0/);
    await type(
      page,
      "ArrowUp",
      "ArrowLeft",
      "Enter",
      "ArrowDown",
      "ArrowRight",
      "Space",
      "Control+End",
      "Enter",
    );
    await type(page, "Home", "Enter", "PageUp", "End", "ArrowRight", "Enter");
    expect(await rowsOf(page)).toEqual(["X.X", ".O.", "O.X"]);
    expect(await page.getByRole("status").first().textContent()).toContain("X played [0,2]");
    await type(page, "Tab", "Tab");
    expect(await focused(page)).toBe("Undo");
    await type(page, "Enter", "Shift+Tab", "Shift+Tab");
    expect(await focused(page)).toMatch(/^Row 0, column 2: empty/);
  });

  test("sheets can be drawn", async () => {
    const page = await open("#sheet?a=10&b=1&x=111");
    await page.getByLabel("Sheet A columns").focus();
    await type(page, "Tab", "ArrowRight", "Space");
    expect(await focused(page)).toBe("Row 0, column 1: black");
    expect(await headline(page)).toMatch(/^Yes/);
  });

  test.each(["#game", "#sheet"])("every control of %s has a name", async (address) => {
    const page = await open(address);
    const controls = (await page.locator("body").ariaSnapshot()).match(
      /- (button|textbox|spinbutton|combobox|link|grid)\b.*/g,
    );
    expect(controls.length).toBeGreaterThan(10);
    expect(controls.filter((control) => !/^- \w+ "/.test(control))).toEqual([]);
  });
});

describe("on a phone", () => {
  const wide = "1".repeat(32);
  test.each([
    "#game?moves=0-0,0-1,1-1&review=true",
    "#game?rows=32&cols=32&k=5&effort=quick",
    "#game?moves=0-0,0-1&lines=1:1-1&line=1&level=10&at=1",
    "#game?moves=nonsense",
    `#sheet?a=${wide}&b=${wide}&x=${wide}`,
  ])("%s does not scroll sideways", async (address) => {
    const page = await open(address, PHONE);
    await page
      .locator("summary")
      .first()
      .evaluate((summary) => summary.click());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test.each([320, 360])(
    "at %i px the gomoku preset brings its whole board into view, legibly",
    async (width) => {
      const page = await open("#game?effort=quick&numbers=true", {
        ...PHONE,
        viewport: { width, height: 640 },
      });
      await press(page, "Gomoku");
      const board = await page.locator("#board").boundingBox();
      expect(
        Math.min(board.x, board.y, width - board.x - board.width, 640 - board.y - board.height),
      ).toBeGreaterThan(0);
      const sizes = await page
        .locator("#board span:visible")
        .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10);
    },
  );

  test("the far corner of the largest board is big enough to tap", async () => {
    const page = await open("#game?rows=32&cols=32&k=5&hints=none", PHONE);
    await cell(page, 31, 31).tap();
    expect(await detail(page)).toBe("Black played af1.");
    expect((await cell(page, 31, 31).boundingBox()).width).toBeGreaterThanOrEqual(20);
  });

  test("a wide board is scrolled to its last move", async () => {
    const page = await open("#game?rows=3&cols=32&k=5&moves=0-25&hints=none", PHONE);
    expect((await cell(page, 0, 25).boundingBox()).x).toBeLessThan(PHONE.viewport.width - 22);
  });

  test("a paste brings the sheets back into view", async () => {
    const page = await open("#sheet", PHONE);
    await paste(page, "1 1 # 1 1 # 1 1 #");
    expect(await areInView(page, "#headline", "#sheet-a")).toBe(true);
  });

  test("a newcomer sees the presets, the opponent and the whole board at once", async () => {
    const page = await open("", PHONE);
    expect(await areInView(page, "#presets", "[name=level]", "#board")).toBe(true);
  });

  test("the board stays in view with each part of its review", async () => {
    const page = await open("#game?effort=quick", PHONE);
    await paste(page, "h8 i9 i8 j10 g8 k11 f8 e8 j8");
    expect(await areInView(page, "#board", "#notice", "#summary")).toBe(true);
    for (const part of ["#graph", "#reasons", "#moves"]) {
      await page.locator(part).evaluate((element) => element.scrollIntoView({ block: "end" }));
      expect(await areInView(page, "#board", "#headline", part), part).toBe(true);
    }
  });

  test("a notice covers no cell and no button", async () => {
    const page = await open("#game?moves=1-1", PHONE);
    await paste(page, "B..\n.W.\n...");
    expect(await areInView(page, "#notice", "#board", "#controls")).toBe(true);
  });

  test("Next case shows the case's trap with its verdict, and the sheets hold still as it goes", async () => {
    const page = await open("#sheet", PHONE);
    await press(page, "Next case");
    expect(await areInView(page, "#trap", "#headline", "#cases button")).toBe(true);
    const place = await page.locator("#sheet-a").boundingBox();
    await cell(page, 0, 0, "Sheet A").tap();
    expect(await page.locator("#sheet-a").boundingBox()).toEqual(place);
  });
});

test.each([320, 1280])("at %i px, sheets of 15 and 32 columns are shown whole", async (width) => {
  const page = await open(`#sheet?a=${"1".repeat(15)}&b=${"1".repeat(16)}&x=${"1".repeat(32)}`, {
    viewport: { width, height: 720 },
  });
  const overhangs = await page
    .locator(".sheet")
    .evaluateAll((frames) => frames.map((frame) => frame.offsetWidth - frame.parentElement.offsetWidth));
  expect(overhangs).toHaveLength(4);
  expect(Math.max(...overhangs)).toBeLessThanOrEqual(0);
});

test.each(["light", "dark"])("in %s, all text stands out from its background", async (colorScheme) => {
  const page = await open("#game?moves=0-0,0-1,1-1", { colorScheme });
  const pairs = await page.locator("body *:visible:not(#bar, svg *)").evaluateAll((elements) => {
    const backdrop = (element) => {
      const { backgroundColor } = getComputedStyle(element);
      return backgroundColor.startsWith("rgba") ? backdrop(element.parentElement) : backgroundColor;
    };
    return elements.map((element) => [getComputedStyle(element).color, backdrop(element)]);
  });
  const luminance = (colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((level) => (level / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const contrasts = pairs.map(([text, back]) => luminance(text) / luminance(back));
  expect(contrasts.filter((ratio) => Math.max(ratio, 1 / ratio) < 4.5)).toEqual([]);
  expect(contrasts[0] > 1).toBe(colorScheme === "dark");
});

test("in the dark, a sheet's black cells are darker than its transparent ones", async () => {
  const page = await open("#sheet?a=1&b=1&x=10", { colorScheme: "dark" });
  const red = (locator) =>
    locator.evaluate((element) => Number(/\d+/.exec(getComputedStyle(element).backgroundColor)));
  expect(await red(cell(page, 0, 0, "Sheet X"))).toBeLessThan(50);
  expect(await red(page.getByRole("grid", { name: "Sheet X" }))).toBeGreaterThan(200);
});

test.each([15, 12, 8])("a long value stays inside its tile, on a board of side %i", async (side) => {
  const before = (page) =>
    page.route(ANALYSIS, async (route) => {
      const json = await (await route.fetch()).json();
      Object.assign(json.values[0], { outcome: "win", plies: 13, exact: false });
      await route.fulfill({ json });
    });
  const viewport = { width: 1200, height: 800 };
  const page = await open(`#game?rows=${side}&cols=${side}&k=5&effort=quick`, { before, viewport });
  const [tile, label] = [page.locator("#board .best"), page.locator("#board .best > span")];
  expect(await label.innerText()).toBe("W≤13");
  expect((await label.boundingBox()).width).toBeLessThan(0.92 * (await tile.boundingBox()).width);
});

test("the policy allows only the page's own script and style, and they need nothing else", async () => {
  const asked = [];
  const page = await open("", {
    before: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  expect(asked.map((url) => new URL(url).pathname)).toEqual(["/", "/v1/tic-tac-toe/analysis"]);
  expect(await page.locator("link[rel=icon]").getAttribute("href")).toMatch(/^data:/);
  const policy = (await fetch(page.url())).headers.get("content-security-policy");
  expect(policy.replace(/'sha256-[^']+'/g, "HASH").split("; ")).toEqual([
    "default-src 'none'",
    "script-src HASH",
    "style-src HASH",
    "connect-src 'self'",
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ]);
});

test.each(["#game", "#sheet"])("markup pasted into %s stays text", async (address) => {
  const page = await open(address);
  const markup = "<marquee>hello</marquee>";
  await paste(page, `{"${markup}": 1}`);
  expect(await problem(page)).toContain(markup);
  expect(await page.locator(".curl").first().textContent()).toContain(markup);
  expect(await page.locator("marquee").count()).toBe(0);
});
