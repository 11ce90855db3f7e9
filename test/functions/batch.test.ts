import { expect, test, vi } from "vitest";
import { LAMBDA_PAYLOAD_BYTES } from "../../functions/shared/http.ts";
import { advanceClock, deploy, MEMORY_HIT, MISS, TABLE_HIT } from "./support/lambda.ts";
import {
  ANALYSIS,
  distinctGame,
  distinctGames,
  MOVE,
  REFEREE,
  REVIEW,
  SHEET,
  SHEETS,
  SHEETS_TEXT,
  WON_GAME,
} from "./support/samples.ts";
import { READ, WRITE } from "./support/table.ts";

const BATCH = `${REFEREE}/batch`;

const outcomes = ({ json }) => json.results.map(({ verdict, error }) => verdict ?? error.code);
const payloadBytes = ({ response }) => Buffer.byteLength(JSON.stringify(response));

test.for([
  [REFEREE, [WON_GAME, [[1, 1]], "X..\n.O.\n...", "[[0,0],[0,0]]", { colour: "red" }]],
  [ANALYSIS, [WON_GAME, [[1, 1]], "moves = []", { effort: "deep" }]],
  [MOVE, [WON_GAME, [[1, 1]], { level: "easy", seed: 3 }, { level: "best" }]],
  [REVIEW, [WON_GAME, [[1, 1]], "b2 a1", { board: "X........" }]],
  [SHEET, [SHEETS, SHEETS_TEXT, { ...SHEETS, x: ["#"] }, { ...SHEETS, b: ["."] }]],
])("a batch on %s gives each item what it would get alone", async ([url, items]) => {
  const { api, restart } = await deploy({ name: url === SHEET ? "sheet" : "game" });
  const { status, json } = await api.post(`${url}/batch`, { items });
  const single = restart();
  const expected = [];
  for (const item of items) {
    const alone = await single.post(url, item);
    expected.push(alone.status === 200 ? alone.json : { error: alone.json });
  }
  expect(status).toBe(200);
  expect(json).toEqual({ results: expected });
});

test("no bad item fails its neighbours", async () => {
  const { api } = await deploy();
  const deep = "[".repeat(50_000) + "]".repeat(50_000);
  const bad = ["null", "7", "true", '""', '"{"', '{"__proto__":{}}', deep, `[${"0,".repeat(50_000)}0]`];
  const reply = await api.post(BATCH, `{"items":[[],${bad},${JSON.stringify(WON_GAME)}]}`);
  expect(outcomes(reply)).toEqual(["Pending", ...bad.map(() => "invalid_input"), "A"]);
});

test.for(["[[[0,0]]]", "{}", '{"items":"X"}', '{"items":[],"k":3}', ""])(
  "%j is not a batch",
  async (body) => {
    const { api } = await deploy();
    expect((await api.post(BATCH, body)).json.code).toBe("invalid_input");
  },
);

test("a misspelt list is refused by name", async () => {
  const { api } = await deploy();
  expect((await api.post(BATCH, { item: [] })).json).toMatchObject({ code: "invalid_input", field: "item" });
});

test("the query gives every item its defaults", async () => {
  const { api } = await deploy();
  const { json } = await api.post(`${BATCH}?rows=1&cols=4&k=2&moves=0-3`, {
    items: [{}, [[0, 0]], "XO..", { k: 1 }],
  });
  expect(json.results.map(({ board, k }) => `${board} ${k}`)).toEqual([
    "...X 2",
    "X... 2",
    "XO.. 2",
    "...X 1",
  ]);
});

test("duplicates are solved once, and reads and writes go in DynamoDB's largest chunks", async () => {
  const { api, table, restart } = await deploy();
  const solve = vi.spyOn(api.layer.refereePuzzle, "solve");
  const items = Array.from({ length: 1000 }, (_, index) => distinctGame(index % 260));
  const first = await api.post(BATCH, { items });
  expect(first.cache).toBe(MISS);
  expect(solve).toHaveBeenCalledTimes(260);
  expect(table.sizes(READ).sort((a, b) => b - a)).toEqual([100, 100, 60]);
  expect(table.sizes(WRITE).sort((a, b) => b - a)).toEqual([...Array(10).fill(25), 10]);

  const restarted = restart();
  await restarted.post(REFEREE, items[0]);
  expect(await restarted.post(BATCH, { items })).toMatchObject({ cache: TABLE_HIT, body: first.body });
  expect((await restarted.post(BATCH, { items })).cache).toBe(MEMORY_HIT);
  expect((await restarted.post(BATCH, { items: [items[0], []] })).cache).toBe(MISS);
});

test("no solve starts after 5 s, but what is known is still answered", async () => {
  const { api, table } = await deploy();
  await api.post(REFEREE, WON_GAME);
  vi.spyOn(api.layer.refereePuzzle, "solve").mockImplementation(() => {
    advanceClock(2600);
    return [];
  });
  const reply = await api.post(BATCH, { items: [...distinctGames(3), WON_GAME, distinctGame(0), [[9, 9]]] });
  expect(outcomes(reply)).toEqual(["Pending", "Pending", "not_reached", "A", "Pending", "off_board"]);
  expect(await table.items()).toHaveLength(3);
});

test("no item is read after 2 s, and those that were are answered", async () => {
  const { api } = await deploy();
  const { read } = api.layer.refereePuzzle;
  const slowRead = vi.spyOn(api.layer.refereePuzzle, "read").mockImplementation((...item) => {
    advanceClock(1100);
    return read(...item);
  });
  const reply = await api.post(BATCH, { items: Array(4).fill(WON_GAME) });
  expect(outcomes(reply)).toEqual(["A", "A", "not_reached", "not_reached"]);
  expect(slowRead).toHaveBeenCalledTimes(2);
});

test("the first item is attempted however late it is", async () => {
  const { api, table } = await deploy();
  table.fault = ({ forward }) => {
    advanceClock(6000);
    forward();
  };
  expect(outcomes(await api.post(BATCH, { items: [WON_GAME, []] }))).toEqual(["A", "not_reached"]);
});

test("a search that meets Lambda's deadline is not reached, and is never stored", async () => {
  const { api, table } = await deploy();
  const hard = { rows: 9, cols: 9, k: 5 };
  const late = { remainingMs: () => 1999 };
  for (const url of [ANALYSIS, MOVE, ANALYSIS]) {
    expect((await api.post(url, hard, late)).json).toMatchObject({ status: 503, code: "not_reached" });
  }
  const batch = await api.post(`${ANALYSIS}/batch`, { items: [hard, []] }, late);
  expect(outcomes(batch)).toEqual(["not_reached", "not_reached"]);
  expect(await table.items()).toEqual([]);
});

test("a deep search that is still running after 27 s ends in a 503 that says what to do", async () => {
  const { api, table } = await deploy({ env: { MAX_EFFORT: "deep" } });
  // A core so slow that a second passes between two looks at the clock.
  let elapsedMs = 0;
  const remainingMs = () => {
    elapsedMs += 1000;
    return 29_000 - elapsedMs;
  };
  const reply = await api.send("GET", `${ANALYSIS}?rows=9&cols=9&k=5&effort=deep`, "", { remainingMs });
  expect(reply.json).toMatchObject({
    status: 503,
    code: "not_reached",
    detail: expect.stringContaining("lower the effort"),
  });
  expect([elapsedMs, reply.headers["cache-control"]]).toEqual([28_000, "no-store, stale-if-error=0"]);
  expect(await table.items()).toEqual([]);
});

const LARGEST_BOARD = { rows: 100, cols: 100, k: 5 };
/** Each character grows at each of three escapings: in the message, in the body and in Lambda's envelope. */
const LONGEST_PROBLEM = { moves: [Array(3).fill("\u200b".repeat(50))] };

test.for([
  ["answers", Array(1000).fill(LARGEST_BOARD)],
  [
    "answers and the longest problems",
    [...Array(60).fill(LARGEST_BOARD), ...Array(940).fill(LONGEST_PROBLEM)],
  ],
])("a response of %s fills Lambda's limit, but does not pass it", async ([, items]) => {
  const { api } = await deploy();
  const reply = await api.post(BATCH, { items });
  expect(payloadBytes(reply)).toBeLessThanOrEqual(LAMBDA_PAYLOAD_BYTES);
  expect(payloadBytes(reply)).toBeGreaterThan(LAMBDA_PAYLOAD_BYTES - 100_000);
  const codes = outcomes(reply);
  expect(codes).toHaveLength(1000);
  expect(new Set(codes.slice(codes.indexOf("not_reached")))).toEqual(new Set(["not_reached"]));
});
