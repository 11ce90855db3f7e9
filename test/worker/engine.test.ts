import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { outcomeOf } from "../bin/run.ts";

const require = createRequire(import.meta.url);
const library = require("gridjudge");
const { createEngine } = require("gridjudge/worker");

const gomoku = (moves, effort) => ({ rows: 15, cols: 15, k: 5, moves, effort });
const EVEN_GAME = gomoku("h8 i9 j10 i8 i7 g9", "quick");
const ENDLESS = { ...EVEN_GAME, effort: "deep" };
const SMALL = { moves: "a3 b3" };
const CALLS = ["analyze", "chooseMove", "review", "prove"];

const engine = createEngine();
afterAll(() => engine.close());

const reasonOf = (promise) =>
  promise.then(
    () => "answered",
    (reason) => reason,
  );

/** What a call has settled to before any timer or message could have run. */
const atOnce = (promise) =>
  Promise.race([reasonOf(promise), new Promise((resolve) => setImmediate(resolve, "still waiting"))]);

/** Starts a long search, and resolves once it has reported. */
function searching(on, options = {}) {
  return new Promise((resolve) => {
    const onProgress = vi.fn(() => resolve({ call, onProgress }));
    const call = on.analyze(ENDLESS, { ...options, onProgress });
  });
}

async function withProgress(name, request, options = {}) {
  const reports = [];
  const answer = await engine[name](request, { ...options, onProgress: (report) => reports.push(report) });
  return { answer, reports };
}

describe.each(CALLS)("%s", (name) => {
  test("gives the library's answer", async () => {
    expect(await engine[name](SMALL)).toStrictEqual(library[name](SMALL));
  });

  test("gives it with progress too, whose share rises to 1", async () => {
    const { answer, reports } = await withProgress(name, EVEN_GAME);
    expect(answer).toStrictEqual(library[name](EVEN_GAME));
    const shares = reports.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares[0]).toBeGreaterThanOrEqual(0);
    expect(shares[0]).toBeLessThan(0.5);
    expect(shares.indexOf(1)).toBe(shares.length - 1);
  });

  test("takes a time limit in place of the effort", async () => {
    const { answer, reports } = await withProgress(name, ENDLESS, { timeMs: 20 });
    expect(answer.verdict).toBe("Pending");
    // A deep search would report some hundreds of times.
    expect(reports.length).toBeLessThan(60);
    await expect(engine[name](SMALL, { timeMs: -1 })).rejects.toMatchObject({ field: "timeMs" });
  });
});

describe("the move so far", () => {
  test.for(["analyze", "chooseMove"])("of %s is in the caller's orientation", async (name) => {
    // O must stop an open three at one of its ends.
    const { answer, reports } = await withProgress(name, gomoku("k3 a8 k4 a12 k5", "quick"));
    const stops = library.referee({ rows: 15, cols: 15, k: 5, moves: "k2 k6" }).moves.map(String);
    expect(reports.length).toBeGreaterThan(1);
    for (const { bestMove, estimate } of reports) {
      expect(stops).toContain(String(bestMove));
      expect(estimate).toBeLessThan(0.5);
    }
    expect(reports.at(-1)).toEqual({
      share: 1,
      bestMove: answer.bestMove ?? answer.move,
      estimate: answer.estimate,
    });
  });

  test("has an estimate of 1 once it is proven to win, while the other moves are still open", async () => {
    const controller = new AbortController();
    const onProgress = (report) => report.estimate === 1 && controller.abort(report);
    const call = engine.analyze(
      { rows: 9, cols: 9, k: 4, effort: "deep" },
      { signal: controller.signal, onProgress },
    );
    expect((await reasonOf(call)).share).toBeLessThan(1);
  });

  test("is null in a finished game", async () => {
    const { reports } = await withProgress("analyze", { board: "XXXOO...." });
    expect(reports).toEqual([{ share: 1, bestMove: null, estimate: null }]);
  });
});

describe("a request", () => {
  test.for([
    { moves: "a1 a1" },
    { colour: "red" },
    "",
    null,
    { moves: [[0, Number.NaN]] },
    { board: [[{}]] },
  ])("such as %j is refused as the library refuses it", async (request) => {
    const expected = await reasonOf((async () => library.analyze(request))());
    const error = await reasonOf(engine.analyze(request));
    expect(error).toBeInstanceOf(library.PuzzleError);
    expect({ ...error, message: error.message }).toStrictEqual({ ...expected, message: expected.message });
  });

  test("that is not data is invalid input", async () => {
    await expect(engine.analyze({ moves: () => [] })).rejects.toMatchObject({ code: "invalid_input" });
  });

  test("is read as it was at the call, even from behind proxies", async () => {
    const moves = [new Proxy([0, 0], {})];
    const request = new Proxy({ moves: new Proxy(moves, {}) }, {});
    const calls = [engine.analyze(request), engine.analyze(request)];
    moves.push([1, 1]);
    for (const call of calls) expect((await call).moves).toEqual([[0, 0]]);
  });
});

describe("aborting", () => {
  const reason = new Error("The player moved.");

  test("a running call rejects it at once, ends its reports, and lets the next one run", async () => {
    const controller = new AbortController();
    const { call, onProgress } = await searching(engine, { signal: controller.signal });
    const next = engine.analyze(SMALL);
    controller.abort(reason);
    const reports = onProgress.mock.calls.length;
    expect(await atOnce(call)).toBe(reason);
    expect((await next).outcome).toBe("win");
    expect(onProgress).toHaveBeenCalledTimes(reports);
  });

  test("a waiting call rejects it at once, and leaves the running one alone", async () => {
    const controller = new AbortController();
    const running = engine.analyze(SMALL);
    const waiting = engine.analyze(ENDLESS, { signal: controller.signal });
    controller.abort(reason);
    expect(await atOnce(waiting)).toBe(reason);
    expect((await running).outcome).toBe("win");
  });

  test("before the call rejects it, and after its answer does nothing", async () => {
    expect(await atOnce(engine.analyze(SMALL, { signal: AbortSignal.abort(reason) }))).toBe(reason);
    const controller = new AbortController();
    await engine.analyze(SMALL, { signal: controller.signal });
    const next = engine.analyze(SMALL);
    controller.abort();
    expect((await next).outcome).toBe("win");
  });

  test("is what an error in onProgress does", async () => {
    const onProgress = () => {
      throw reason;
    };
    expect(await reasonOf(engine.analyze(ENDLESS, { onProgress }))).toBe(reason);
    expect((await engine.analyze(SMALL)).outcome).toBe("win");
  });
});

test("closing rejects the running call, a waiting one and a later one", async () => {
  const own = createEngine();
  const { call } = await searching(own);
  const reasons = [call, own.review(SMALL)].map(reasonOf);
  await own.close();
  await own.close();
  for (const reason of await Promise.all([...reasons, reasonOf(own.prove(SMALL))])) {
    expect(reason).toMatchObject({ name: "AbortError", message: "The engine is closed." });
  }
});

test("Node waits for a call, and ends when its engines are idle", async () => {
  const program = `
    import { createEngine } from "gridjudge/worker";
    createEngine();
    const [engine, closing] = [createEngine(), createEngine()];
    const controller = new AbortController();
    const onProgress = () => {};
    engine.analyze(${JSON.stringify(ENDLESS)}, { signal: controller.signal, onProgress }).catch(() => {});
    controller.abort();
    await engine.analyze({ k: 0 }, { onProgress }).catch(() => {});
    await closing.analyze({});
    await closing.close();
    engine.analyze({}, { onProgress }).then(({ outcome }) => console.log(outcome));`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", program]);
  onTestFinished(() => child.kill());
  expect(await outcomeOf(child)).toMatchObject({ status: 0, stdout: "draw\n", stderr: "" });
});
