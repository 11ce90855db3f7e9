import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { analyze, chooseMove, review } from "../../lib/index.ts";
import { launchChromium } from "../support/chromium.ts";
import { run } from "./project.ts";

const PATIENCE_MS = 60_000;
const LOOPBACK = { host: "127.0.0.1", port: 0 };
const GOMOKU = { rows: 15, cols: 15, k: 5, moves: "h8 i9 j10 i8 i7 g9", effort: "quick" };

const guide = await readFile("docs/guides/opponent.md", "utf8");
const [html, script] = Array.from(guide.matchAll(/title=".*?"\n(.*?)```/gs), ([, code]) => code);

/** What webpack's own command does when it finds no configuration. */
const WEBPACK = `require(${JSON.stringify(createRequire(import.meta.url).resolve("webpack"))})({}, (error, stats) => {
  if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
});`;

const serveBuilt = (root) => preview({ root, logLevel: "error", appType: "mpa", preview: LOOPBACK });

const TOOLS = {
  async "vite build"(root) {
    await run(root, resolve("node_modules/.bin/vite"), "build");
    return serveBuilt(root);
  },
  "Vite's development server": async (root) =>
    (await createServer({ root, logLevel: "error", server: LOOPBACK })).listen(),
  async webpack(root) {
    await run(root, process.execPath, "-e", WEBPACK);
    await writeFile(join(root, "dist/index.html"), html.replace(/<script.*?>/, '<script src="main.js">'));
    return serveBuilt(root);
  },
};

/** Builds the guide's page in a project that has the package, with each tool, and uses it in Chromium. */
export function testPages(project) {
  const answers = [];
  beforeAll(() => {
    answers.push(analyze(GOMOKU), chooseMove(GOMOKU), review(GOMOKU));
  });

  describe.each(Object.keys(TOOLS))("in a page from %s", (tool) => {
    let server: Awaited<ReturnType<typeof preview | typeof createServer>>;
    let browser: Awaited<ReturnType<typeof launchChromium>>;

    beforeAll(async () => {
      const root = join(project, tool.replace(/\W+/g, "-"));
      await mkdir(join(root, "src"), { recursive: true });
      await writeFile(join(root, "index.html"), html);
      await writeFile(join(root, "src/index.js"), `import "../../page.js";\n${script}`);
      server = await TOOLS[tool](root);
      browser = await launchChromium();
    }, 300_000);
    afterAll(() => Promise.all([browser?.close(), server?.close()]));

    /** Any error in the page fails the test. */
    async function open() {
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      onTestFinished(async () => {
        await page.close();
        expect(errors).toEqual([]);
      });
      await page.goto(server.resolvedUrls.local[0]);
      await page.locator("#board button").first().waitFor();
      return page;
    }

    test("the guide's opponent wins against careless play, and its hint and bar follow the game", async () => {
      const page = await open();
      const free = page.locator("#board button:enabled");
      await page.click("#hint");
      await page.keyboard.press("Enter");
      await page.locator("#board button", { hasText: "O" }).waitFor();
      const marks = await page.locator("#board button").allTextContents();
      expect(marks.filter(Boolean).sort()).toEqual(["O", "X"]);
      expect(Math.abs(Math.floor(marks.indexOf("X") / 9) - 4)).toBeLessThan(3);

      const over = page.getByText("You lost");
      for (let turn = 0; ; turn++) {
        await free.or(over).first().waitFor();
        if (await over.isVisible()) break;
        await (turn % 2 ? free.first() : free.last()).click();
      }
      expect(await page.locator("meter").evaluate(({ value }) => value)).toBe(0);
      await page.click("#again");
      expect(await free.count()).toBe(81);
    });

    test("the engine answers as the library does, and its certificate and errors are the page's", async () => {
      const page = await open();
      const seen = await page.evaluate(async (game) => {
        const engine = createEngine();
        const answers = await Promise.all(
          ["analyze", "chooseMove", "review"].map((name) => engine[name](game)),
        );
        const { certificate } = await engine.prove("a3 b3");
        const errors = await Promise.all([
          engine.analyze("a1 a1").catch((error) => error),
          Promise.resolve(certificate.replace('"plies":5', '"plies":3'))
            .then(verify)
            .catch((error) => error),
        ]);
        await engine.close();
        const codes = errors.map((error) => error instanceof PuzzleError && error.code);
        return { answers, outcome: verify(certificate).outcome, codes };
      }, GOMOKU);
      expect(seen).toEqual({
        answers,
        outcome: "win",
        codes: ["cell_taken", "false_certificate"],
      });
    });

    test("a search is aborted at once with no special headers, and the engine goes on", async () => {
      const page = await open();
      const seen = await page.evaluate(async (game) => {
        const engine = createEngine();
        const controller = new AbortController();
        const { promise: reported, resolve: onProgress } = Promise.withResolvers();
        const call = engine.analyze({ ...game, effort: "deep" }, { signal: controller.signal, onProgress });
        const report = await reported;
        controller.abort("moved on");
        const nextTask = new Promise((resolve) => setTimeout(resolve, 0, "still waiting"));
        const reason = await Promise.race([call.catch((error) => error), nextTask]);
        return { crossOriginIsolated, report, reason, next: (await engine.analyze("a3 b3")).outcome };
      }, GOMOKU);
      expect(seen).toMatchObject({ crossOriginIsolated: false, reason: "moved on", next: "win" });
      expect(seen.report).toEqual({
        share: expect.any(Number),
        bestMove: expect.any(Array),
        estimate: expect.any(Number),
      });
    });

    test("a page that forbids the worker gets a rejection that names the mend", async () => {
      const page = await open();
      const message = await page.evaluate(() => {
        const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'self'" };
        document.head.append(Object.assign(document.createElement("meta"), policy));
        return createEngine()
          .analyze({})
          .catch((error) => error.message);
      });
      expect(message).toContain("worker-src blob:");
    });
  });
}
