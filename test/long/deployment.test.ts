import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { gridjudge, temporaryFolder } from "../bin/run.ts";
import { prove } from "../support/library.ts";
import { startServer } from "../support/server.ts";

const cwd = await temporaryFolder();
const server = await startServer();
afterAll(() => server.stop());

/** Too hard for `quick`, so that it has to be split. */
const POSITION = ["--rows=15", "--cols=15", "--k=5", "--moves=h8 e7 i9 c3"];

/** The local server allows every effort. This is what a deployment whose `maxEffort` is `quick` says. */
const TOO_MUCH = { status: 422, json: { code: "effort_not_allowed" } };

/** Proves it through a proxy, which lets `fault` change each of the server's replies, or drop the connection. */
async function proveThrough(out, fault) {
  const seen = { requests: [], mostAtOnce: 0 };
  let atOnce = 0;
  const proxy = createServer(async (request, response) => {
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++atOnce);
    const body = await text(request);
    const number = seen.requests.push({
      url: request.url,
      authorization: request.headers.authorization,
      ...JSON.parse(body),
    });
    const answer =
      seen.requests[number - 1].effort === "quick" &&
      (await fetch(server.url + request.url, { method: "POST", body }));
    const honest = answer ? { status: answer.status, json: await answer.json() } : TOO_MUCH;
    const reply = fault(honest, number);
    atOnce--;
    if (reply === "drop") response.destroy();
    else response.writeHead((reply ?? honest).status).end(JSON.stringify((reply ?? honest).json));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const flags = [`--api=http://127.0.0.1:${proxy.address().port}/`, "--jobs=3", `--out=${out}`];
  const env = { ...process.env, GRIDJUDGE_AUTHORIZATION: "Bearer token" };
  return {
    ...seen,
    ...(await gridjudge(["prove", ...POSITION, ...flags], { cwd, env })),
    mostAtOnce: seen.mostAtOnce,
  };
}

/** A piece whose wins have lost their defences. */
function forged({ json }) {
  const piece = JSON.parse(json.piece);
  const steps = piece.steps.replace(/,\[\[\d+,\d+\](,\[\d+,\d+\])*\]\]$/gm, ",[]]");
  return { status: 200, json: { ...json, piece: JSON.stringify({ ...piece, steps }) } };
}

const hasWin = ({ json }) => json.piece?.includes('"strategy"');

test("the pieces go to the proof route at its maxEffort, through throttles, drops and lies", async () => {
  const elsewhere = { status: 200, json: prove({ moves: "0-0,0-1" }) };
  const faults = {
    2: elsewhere,
    4: { status: 429, json: {} },
    5: { status: 503, json: {} },
    7: "drop",
    9: { status: 502 },
  };
  let lies = 0;
  const run = await proveThrough(
    "through.gz",
    (honest, number) => faults[number] ?? (hasWin(honest) && lies++ < 2 ? forged(honest) : undefined),
  );
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("A is to move, and wins within") });
  expect([lies > 2, run.mostAtOnce > 1, run.mostAtOnce <= 3]).toEqual([true, true, true]);
  expect(run.requests.map(({ effort }) => effort).join(" ")).toMatch(/^normal( quick)+$/);
  for (const request of run.requests)
    expect(request).toMatchObject({ url: "/v1/tic-tac-toe/proof", authorization: "Bearer token" });
  expect((await gridjudge(["verify", "through.gz"], { cwd })).status).toBe(0);
}, 400_000);

test("a deployment that always lies gets no certificate written", async () => {
  const run = await proveThrough("lied.gz", (honest) => (hasWin(honest) ? forged(honest) : undefined));
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("does not pass the checker") });
  expect(existsSync(join(cwd, "lied.gz"))).toBe(false);
});

test("a false word that all is lost ends the run, and does not spoil the next", async () => {
  const piece = JSON.stringify({ steps: "", findings: [{ outcome: "loss" }], work: 1 });
  const lied = await proveThrough("hearsay.gz", ({ json }) =>
    json.piece ? { status: 200, json: { piece } } : undefined,
  );
  expect(lied).toMatchObject({ status: 1, stderr: expect.stringContaining("a false answer") });
  expect((await proveThrough("hearsay.gz", () => undefined)).status).toBe(0);
}, 400_000);

test.for([404, 503])(
  "when the budget has closed the API with %i, it says so and keeps its work",
  async (status) => {
    const run = await proveThrough(`${status}.gz`, (_, number) =>
      number > 3 ? { status, json: { message: "Closed" } } : undefined,
    );
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/The daily budget has closed the API.* The work so far is kept\.\n$/),
    });
    expect(existsSync(join(cwd, `${status}.gz.work`))).toBe(true);
  },
);
