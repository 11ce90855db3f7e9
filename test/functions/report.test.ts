import { expect, test } from "vitest";
import { deploy, MISS } from "./support/lambda.ts";
import { distinctGames, REFEREE, WON_GAME } from "./support/samples.ts";

test("each request logs one line, which holds nothing that the caller wrote", async () => {
  const { api } = await deploy();
  await api.post(REFEREE, WON_GAME);
  await api.post(REFEREE, { private: "private\n" });
  await api.get("/private?private=1");
  expect(api.log.join("")).toMatch(/^({.*}\n){3}$/);
  expect(api.log.join("")).not.toMatch(/private|moves|\[0,0\]/);
  expect(api.log.map((line) => JSON.parse(line))).toMatchObject([
    { requestId: "request-0", method: "POST", route: "referee", status: 200, cache: MISS },
    { requestId: "request-1", route: "referee", status: 400, code: "invalid_input" },
    { requestId: "request-2", route: "none", status: 404, code: "not_found" },
  ]);
});

test("the line is in CloudWatch's embedded metric format, and counts distinct questions", async () => {
  const { api } = await deploy();
  await api.post(`${REFEREE}/batch`, { items: distinctGames(2) });
  await api.post(`${REFEREE}/batch`, { items: [...distinctGames(5), ...distinctGames(5)] });
  expect(JSON.parse(api.log[1])).toMatchObject({
    CacheHits: 2,
    CacheMisses: 3,
    CacheErrors: 0,
    SolveTime: expect.any(Number),
    FunctionName: "game",
    _aws: {
      Timestamp: Date.now(),
      CloudWatchMetrics: [
        {
          Namespace: "gridjudge",
          Dimensions: [["FunctionName"]],
          Metrics: [
            { Name: "CacheHits", Unit: "Count" },
            { Name: "CacheMisses", Unit: "Count" },
            { Name: "CacheErrors", Unit: "Count" },
            { Name: "SolveTime", Unit: "Milliseconds" },
            { Name: "RequestBytes", Unit: "Bytes" },
            { Name: "ResponseBytes", Unit: "Bytes" },
          ],
        },
      ],
    },
  });
});

test("it counts a request's body in bytes as it was sent, whether or not the gateway encoded it", async () => {
  const { api } = await deploy();
  for (const type of ["text/plain", "application/x-www-form-urlencoded"]) {
    await api.post(REFEREE, "é".repeat(500), { type });
  }
  await api.get(REFEREE);
  expect(api.log.map((line) => JSON.parse(line).RequestBytes)).toEqual([1000, 1000, 0]);
});

test("timings go in Server-Timing", async () => {
  const { api } = await deploy();
  const { headers } = await api.post(REFEREE, WON_GAME);
  expect(headers["server-timing"]).toMatch(/^cache;dur=[\d.]+, solve;dur=[\d.]+, total;dur=[\d.]+$/);
});
