import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { deploy } from "./support/lambda.ts";
import { CASES, REFEREE, SHEET, WON_GAME } from "./support/samples.ts";

const SMALL = `${REFEREE}?moves=0-0`;
const LARGE = `${REFEREE}?rows=15&cols=15&k=5`;
const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };

describe("caching", () => {
  test.for([
    [SMALL, "public, max-age=86400"],
    [`${SMALL}&format=svg`, "public, max-age=86400"],
    [`${CASES}?count=1`, "public, max-age=86400"],
    ["/", "public, no-cache"],
    ["/openapi.json", "public, no-cache"],
  ])("%s is %s, and revalidates", async ([url, cacheControl]) => {
    const { api } = await deploy();
    const { etag, vary, "cache-control": given } = (await api.get(url)).headers;
    expect([given, vary]).toEqual([cacheControl, "accept-encoding, origin"]);
    for (const held of [etag, etag.slice(2), `"other", ${etag}`, "*"]) {
      const { status, body, headers } = await api.get(url, { "if-none-match": held });
      expect([status, body]).toEqual([304, ""]);
      expect(headers).toMatchObject({ etag, vary, "cache-control": cacheControl });
    }
    expect((await api.get(url, { "if-none-match": `${etag.slice(0, -2)}"` })).status).toBe(200);
  });

  test("a tag follows the body, and not the instance or the encoding", async () => {
    const { api, restart } = await deploy();
    const { etag } = (await api.get(LARGE)).headers;
    expect((await restart().get(LARGE, { "accept-encoding": "br" })).headers.etag).toBe(etag);
    for (const url of [SMALL, `${LARGE}&format=text`]) {
      expect((await api.get(url, { "if-none-match": etag })).status).toBe(200);
    }
  });

  test("errors, health and whatever had a body are never kept, nor replayed in an outage", async () => {
    const { api } = await deploy();
    const options = { headers: { "if-none-match": "*" } };
    const requests = [
      ["GET", `${REFEREE}?moves=0-0,0-0`, "", 422],
      ["GET", "/nowhere", "", 404],
      ["GET", SHEET, "", 405],
      ["GET", "/health", "", 200],
      ["POST", REFEREE, WON_GAME, 200],
      ["GET", REFEREE, WON_GAME, 200],
    ];
    for (const [method, url, body, expected] of requests) {
      const { status, headers } = await api.send(method, url, body, options);
      expect([status, headers["cache-control"], headers.etag], url).toEqual([
        expected,
        "no-store, stale-if-error=0",
        undefined,
      ]);
    }
  });

  test("behind an authorizer, nothing passes from one caller to another", async () => {
    const { api } = await deploy({ env: { AUTHORIZED: "true" } });
    for (const url of [SMALL, "/"]) {
      const { headers } = await api.get(url);
      expect(headers["cache-control"]).toMatch(/^private, .*, stale-if-error=0$/);
      expect(headers.vary).toContain("authorization");
    }
  });
});

describe("compression", () => {
  test.for([
    ["gzip, deflate, br, zstd", "br"],
    ["GZIP", "gzip"],
    ["br;q=0.5, gzip", "gzip"],
    ["br;q=0, *", "gzip"],
    ["gzip;q=0.5, identity", undefined],
    ["deflate", undefined],
    ["*;q=0", undefined],
    ["", undefined],
  ])("%j gets %s", async ([accepted, encoding]) => {
    const { api } = await deploy();
    const plain = await api.get(LARGE);
    const { headers, response, body } = await api.get(LARGE, { "accept-encoding": accepted });
    expect(headers["content-encoding"]).toBe(encoding);
    expect(response.isBase64Encoded ?? false).toBe(encoding !== undefined);
    const sent = Buffer.from(body, encoding ? "base64" : "utf8");
    expect(String(encoding ? DECODERS[encoding](sent) : sent)).toBe(plain.body);
    expect(JSON.parse(api.log[1]).ResponseBytes).toBe(sent.length);
  });

  test("starts at 1 KB, on POST too", async () => {
    const { api } = await deploy();
    const options = { headers: { "accept-encoding": "gzip" } };
    for (const [bytes, encoding] of [
      [1023, undefined],
      [1024, "gzip"],
    ]) {
      api.layer.refereePuzzle.picture = () => "é".repeat(500).padEnd(bytes - 500);
      const { headers } = await api.post(`${REFEREE}?format=svg`, WON_GAME, options);
      expect(headers["content-encoding"]).toBe(encoding);
    }
  });
});

test.for([SMALL, LARGE, "/", "/health", "/nowhere"])("HEAD %s is GET without the body", async (url) => {
  const { api } = await deploy();
  const headers = { "accept-encoding": "br" };
  await api.get(url);
  const got = await api.get(url, headers);
  const length = Buffer.byteLength(got.body, got.response.isBase64Encoded ? "base64" : "utf8");
  expect((await api.send("HEAD", url, "", { headers })).response).toEqual({
    statusCode: got.status,
    headers: { ...got.headers, "content-length": String(length), "server-timing": expect.any(String) },
    body: "",
  });
});

test("health names the version, and leaves the table alone", async () => {
  const { api, table } = await deploy();
  expect((await api.get("/health")).json).toEqual({ status: "ok", version: manifest.version });
  expect(table.calls).toEqual([]);
});

test("behind a CDN, only a request with its secret is served", async () => {
  const { api, table } = await deploy({ env: { CDN_SECRET: "sesame" } });
  for (const url of [SMALL, "/health", "/nowhere"]) {
    for (const headers of [
      {},
      ...["", "sesamE", "sesamé", "sesame2"].map((given) => ({ "x-gridjudge-cdn": given })),
    ]) {
      expect(await api.get(url, headers)).toMatchObject({
        status: 403,
        headers: { "cache-control": "no-store, stale-if-error=0" },
      });
    }
  }
  expect(table.calls).toEqual([]);
  expect((await api.get(SMALL, { "x-gridjudge-cdn": "sesame" })).status).toBe(200);
  expect(api.log.join("")).not.toContain("sesam");
});
