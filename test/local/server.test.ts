import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import dynalite from "dynalite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { gateway } from "../../infra/local/gateway.ts";
import { MEMORY_HIT, MISS, TABLE_HIT } from "../functions/support/lambda.ts";
import {
  ANALYSIS,
  distinctGame,
  distinctGames,
  REFEREE,
  SHEET,
  SHEETS_TEXT,
  WON_ANSWER,
  WON_GAME,
} from "../functions/support/samples.ts";
import { listen } from "../functions/support/table.ts";
import { startServer } from "../support/server.ts";

const PATIENTLY = { timeout: 60_000, interval: 200 };

async function post(server, path, body) {
  const response = await fetch(server.url + path, { method: "POST", body: JSON.stringify(body) });
  return { cache: response.headers.get("cache-status"), body: await response.text() };
}

/** A busy machine can make a healthy table time out, so this asks new questions until one is stored. */
async function storeOne(server) {
  let index = 0;
  await expect
    .poll(async () => (await post(server, REFEREE, distinctGame(++index))).cache, PATIENTLY)
    .toBe(MISS);
  return distinctGame(index);
}

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "gridjudge-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** The URL of a port that was free a moment ago. */
async function unusedUrl() {
  const server = createServer();
  const url = await listen(server);
  await once(server.close(), "close");
  return new URL(url);
}

describe("a running server", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  test("answers both puzzles as curl sends them, to any origin", async () => {
    const headers = { "content-type": "application/x-www-form-urlencoded", origin: "http://page.test" };
    const url = `${server.url.replace("127.0.0.1", "localhost")}${SHEET}?format=text`;
    const response = await fetch(url, { method: "POST", headers, body: SHEETS_TEXT.replaceAll("\n", "") });
    expect(await response.text()).toBe("Yes\n");
    expect(response.headers.get("access-control-allow-origin")).toBe("*");
    expect(response.headers.get("access-control-expose-headers")).toContain("cache-status");
    expect((await post(server, REFEREE, WON_GAME)).body).toBe(WON_ANSWER);
  });

  test("answers for CORS only what a browser asks, and allows only what is listed", async () => {
    const origin = { origin: "http://page.test" };
    const post = { "access-control-request-method": "POST" };
    const asking = (names) => ({ ...origin, ...post, "access-control-request-headers": names });
    const requests = [
      ["OPTIONS", asking("Content-Type, if-none-match"), 204, "*"],
      ["OPTIONS", asking("content-type,x-api-key"), 204, null],
      ["OPTIONS", { ...origin, "access-control-request-method": "LINK" }, 204, null],
      ["OPTIONS", post, 404, null],
      ["OPTIONS", origin, 404, "*"],
      ["GET", {}, 200, null],
    ];
    for (const [method, headers, ...expected] of requests) {
      const response = await fetch(server.url + REFEREE, { method, headers });
      expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual(expected);
    }
  });

  test("passes on a compressed body, a HEAD and a 304", async () => {
    const url = `${server.url}${REFEREE}?rows=15&cols=15&k=5`;
    const headers = { "accept-encoding": "br" };
    const got = await fetch(url, { headers });
    expect([got.headers.get("content-encoding"), (await got.json()).verdict]).toEqual(["br", "Pending"]);
    const head = await fetch(url, { method: "HEAD", headers });
    expect(head.headers.get("content-length")).toBe(got.headers.get("content-length"));
    expect((await fetch(url, { headers: { "if-none-match": got.headers.get("etag") } })).status).toBe(304);
  });

  test("solves a question once, in however many orientations it is asked at once", async () => {
    const corners = ["0-0", "0-8", "8-0", "8-8"];
    const ask = (corner) => fetch(`${server.url}${ANALYSIS}?rows=9&cols=9&k=5&effort=quick&moves=${corner}`);
    const statuses = (await Promise.all(corners.map(ask))).map(({ headers }) => headers.get("cache-status"));
    expect(statuses.filter((status) => status.includes("miss"))).toHaveLength(1);
  });

  test("leaves 404 and 405 to the function, and refuses over 10 MB as the gateway does", async () => {
    expect(await (await fetch(`${server.url}/nowhere`)).json()).toMatchObject({ code: "not_found" });
    expect(await (await fetch(server.url + SHEET)).json()).toMatchObject({ code: "method_not_allowed" });
    const huge = await fetch(server.url + SHEET, { method: "POST", body: Buffer.alloc(11_000_000) });
    expect([huge.status, await huge.json()]).toEqual([413, { message: "Request Entity Too Large" }]);
  });

  test("sends a repeat to the worker that remembers it, however many have started", async () => {
    await Promise.all([0, 1, 2].map((index) => post(server, REFEREE, distinctGame(index))));
    await post(server, REFEREE, distinctGame(3));
    for (const _ of [1, 2, 3]) expect((await post(server, REFEREE, distinctGame(3))).cache).toBe(MEMORY_HIT);
  });
});

test("a long solve holds up nobody else, nor the end of the server", async () => {
  const server = await serve();
  const long = post(server, ANALYSIS, { rows: 9, cols: 9, k: 5, effort: "deep" }).then(
    () => "answered",
    () => "cut off",
  );
  for (const _ of [1, 2]) expect((await post(server, REFEREE, WON_GAME)).body).toBe(WON_ANSWER);
  expect(await server.stop()).toBe("");
  expect(await long).toBe("cut off");
});

test("a function that crashes or times out gets API Gateway's 500, and its cause is logged", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const cause = new Error("The function timed out.");
  const response = await fetch(await listen(createServer(gateway(() => Promise.reject(cause)))));
  expect([response.status, await response.json()]).toEqual([500, { message: "Internal Server Error" }]);
  expect(logged).toHaveBeenCalledWith(cause);
});

test("a search stops when its caller hangs up", async () => {
  const server = await serve();
  await post(server, ANALYSIS, {});
  const url = `${server.url}${ANALYSIS}?rows=9&cols=9&k=5&effort=deep`;
  await expect(fetch(url, { signal: AbortSignal.timeout(500) })).rejects.toThrow();
  await expect.poll(() => server.log.at(-1), PATIENTLY).toContain('"code":"not_reached"');
  expect(await server.stop()).toBe("");
});

test("the data folder serves one server at a time, and keeps the cache over a restart", async () => {
  const dataFolder = await temporaryFolder();
  // Settings that would make the SDK look elsewhere, or warn, if it saw them.
  const env = {
    AWS_PROFILE: "absent",
    AWS_USE_FIPS_ENDPOINT: "true",
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "",
  };
  const first = await serve({ dataFolder, env });
  const game = await storeOne(first);
  await expect(startServer({ dataFolder })).rejects.toThrow(
    /^gridjudge: .*another gridjudge is using it.*\n$/,
  );
  expect(await first.stop()).toBe("");

  const askAfterRestart = async () => {
    const server = await serve({ dataFolder });
    return post(server, REFEREE, game).finally(server.stop);
  };
  await expect.poll(askAfterRestart, PATIENTLY).toMatchObject({ cache: TABLE_HIT });
});

describe("a damaged data folder is named once on stderr, and answers stay right", () => {
  const DAMAGED = /^The data folder .*gridjudge-\w+ is damaged, .*\n$/;
  const askAll = (server) => post(server, `${REFEREE}/batch`, { items: distinctGames(100) });

  /** A folder with answers in it. Each start moves what the last one wrote from a `.log` into an `.ldb`. */
  async function filledFolder(starts) {
    const dataFolder = await temporaryFolder();
    const first = await serve({ dataFolder });
    await storeOne(first);
    const { body: answers } = await askAll(first);
    await first.stop();
    if (starts === 2) await (await serve({ dataFolder })).stop();
    return { dataFolder, answers };
  }

  async function damage(folder, extension) {
    const file = join(
      folder,
      (await readdir(folder)).find((name) => name.endsWith(extension)),
    );
    const bytes = await readFile(file);
    await writeFile(file, bytes.fill(0xff, bytes.length >> 2, bytes.length >> 1));
  }

  test.each([
    ["its recent writes", 1, ".log"],
    ["its older answers", 2, ".ldb"],
  ])("in %s", async (_, starts, extension) => {
    const { dataFolder, answers } = await filledFolder(starts);
    await damage(dataFolder, extension);
    const server = await serve({ dataFolder });
    for (const _ of [1, 2]) expect((await askAll(server)).body).toBe(answers);
    expect(await server.stop()).toMatch(DAMAGED);
  });
});

test("a taken port is reported before the data folder, and each in one line", async () => {
  const { port } = new URL(await listen(createServer()));
  const dataFolder = join(await temporaryFolder(), "file");
  await writeFile(dataFolder, "");
  await expect(startServer({ dataFolder, env: { PORT: port } })).rejects.toThrow(
    new RegExp(`^gridjudge: Port ${port} is already in use.*\\n$`),
  );
  await expect(startServer({ dataFolder })).rejects.toThrow(/^gridjudge: Cannot make the data folder .*\n$/);
});

test("with its own DynamoDB down, it warns, starts, and makes the table once it can", async () => {
  const endpoint = await unusedUrl();
  const server = await serve({ env: { AWS_ENDPOINT_URL_DYNAMODB: endpoint.origin } });
  await listen(dynalite({ createTableMs: 0 }), endpoint.port);
  await storeOne(server);
  expect(await server.stop()).toMatch(/^Cannot use DynamoDB at .*ECONNREFUSED.*\n$/);
});

test("a request that arrives during the start is answered after it", async () => {
  const { origin, port } = await unusedUrl();
  const slowDatabase = createServer();
  const starting = serve({ env: { PORT: port, AWS_ENDPOINT_URL_DYNAMODB: await listen(slowDatabase) } });
  const [createTable] = await once(slowDatabase, "request");
  const early = post({ url: origin }, REFEREE, WON_GAME);
  await fetch(origin, { method: "OPTIONS" });
  createTable.destroy();
  expect((await early).body).toBe(WON_ANSWER);
  await starting;
});
