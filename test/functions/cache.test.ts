import { expect, test, vi } from "vitest";
import { advanceClock, deploy, MEMORY_HIT, MISS, TABLE_HIT } from "./support/lambda.ts";
import { ANALYSIS, MOVE, PROOF, REFEREE, SHEET, SHEETS, WON_ANSWER, WON_GAME } from "./support/samples.ts";
import { READ, WRITE } from "./support/table.ts";

test.for([
  [REFEREE, "game", "refereePuzzle", WON_GAME],
  [ANALYSIS, "game", "analysisPuzzle", { moves: [[0, 1]] }],
  [MOVE, "game", "movePuzzle", { moves: [[0, 1]] }],
  [PROOF, "game", "proofPuzzle", { moves: [[0, 1]] }],
  [SHEET, "sheet", "sheetPuzzle", SHEETS],
])(
  "%s is solved once, then found in memory, then in the table after a restart",
  async ([url, name, puzzle, body]) => {
    const { api, table, restart } = await deploy({ name });
    const restarted = restart();
    const solves = [api, restarted].map(({ layer }) => vi.spyOn(layer[puzzle], "solve"));
    const replies = [];
    for (const instance of [api, api, restarted, restarted]) replies.push(await instance.post(url, body));

    expect(replies.map(({ cache }) => cache)).toEqual([MISS, MEMORY_HIT, TABLE_HIT, MEMORY_HIT]);
    expect(new Set(replies.map(({ body }) => body)).size).toBe(1);
    expect(solves.map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
    expect(table.calls.map(({ action }) => action)).toEqual([READ, WRITE, READ]);
  },
);

/** Asks each on a shared table and on a function whose table is down, which must solve it afresh. */
async function expectOneEntry(name, url, requests) {
  const { api, table, restart } = await deploy({ name });
  for (const request of requests) {
    const shared = await api.post(url, request);
    const alone = await restart({ env: { AWS_ENDPOINT_URL_DYNAMODB: "http://127.0.0.1:1" } }).post(
      url,
      request,
    );
    expect(shared.status).toBe(200);
    expect(shared.body).toBe(alone.body);
  }
  expect(await table.items()).toHaveLength(1);
}

test("rotations, reflections and move orders of a position share an analysis", () =>
  expectOneEntry("game", ANALYSIS, [
    "[[0,0],[0,1],[1,2]]",
    "[[1,2],[0,1],[0,0]]",
    "..X\n..O\n.X.",
    ".OX\nX..\n...",
    { board: ["OX.", "..O", "..."], first: "B" },
  ]));

test("seeds share an entry", () => expectOneEntry("game", MOVE, [{ seed: 0 }, { seed: 1 }, { seed: -77 }]));

test("sheets that differ in their margins share an entry", () =>
  expectOneEntry("sheet", SHEET, [
    SHEETS,
    { ...SHEETS, a: ["...", ".#.", ".##"], b: ["#"] },
    { ...SHEETS, x: ["....", "..##", "..##"] },
  ]));

test("the route, the rules, the effort, the level and the method are all in the key", async () => {
  const { api } = await deploy();
  const queries = [
    ...["", "?k=2", "?overline=false"].map((query) => REFEREE + query),
    ...["", "?effort=quick"].map((query) => ANALYSIS + query),
    ...["", "?effort=quick", "?level=easy"].map((query) => MOVE + query),
  ];
  for (const url of queries) expect((await api.get(url)).cache, url).toBe(MISS);
  for (const method of ["anchored", "exhaustive"]) {
    expect((await api.post(`${SHEET}?method=${method}`, SHEETS)).cache).toBe(MISS);
  }
});

test("an item expires after the time to live, though DynamoDB still holds it", async () => {
  const { api, table, restart } = await deploy({ env: { CACHE_TTL_SECONDS: "60" } });
  await api.post(REFEREE, WON_GAME);
  const [item] = await table.items();
  expect(item.id.S).toMatch(/^[0-9a-f]{64}$/);
  expect(Number(item.expiresAt.N)).toBe(Math.floor(Date.now() / 1000) + 60);
  advanceClock(59_000);
  expect((await restart().post(REFEREE, WON_GAME)).cache).toBe(TABLE_HIT);
  advanceClock(1000);
  expect(await restart().post(REFEREE, WON_GAME)).toMatchObject({ cache: MISS, body: WON_ANSWER });
});

test("two versions of the solver keep their entries apart", async () => {
  const { api, table, restart } = await deploy();
  expect(api.layer.SOLVER_VERSION).toMatch(/^[0-9a-f]{16}$/);
  const older = restart({ layerChanges: { SOLVER_VERSION: "older" } });
  vi.spyOn(older.layer.refereePuzzle, "solve").mockReturnValue([]);
  await older.post(REFEREE, WON_GAME);
  expect(await api.post(REFEREE, WON_GAME)).toMatchObject({ cache: MISS, body: WON_ANSWER });
  expect(await table.items()).toHaveLength(2);
});

test.for(
  Object.entries({
    "another solution": (item, other) => ({ ...item, solution: other.solution }),
    "another question's whole entry": (item, other) => ({ ...other, id: item.id }),
    "bytes that do not inflate": (item) => ({ ...item, solution: { B: "////" } }),
    "a solution of the wrong type": (item) => ({ ...item, solution: { S: "[]" } }),
    "no checksum": (item) => ({ ...item, checksum: undefined }),
    "no expiry": (item) => ({ ...item, expiresAt: undefined }),
    "nothing but its id": ({ id }) => ({ id }),
  }),
)("an item with %s is solved again and mended", async ([, damage]) => {
  const { api, table, restart } = await deploy();
  await api.post(REFEREE, WON_GAME);
  const [item] = await table.items();
  await api.get(REFEREE);
  const other = (await table.items()).find(({ id }) => id.S !== item.id.S);
  await table.put(damage(item, other));
  expect(await restart().post(REFEREE, WON_GAME)).toMatchObject({ cache: MISS, body: WON_ANSWER });
  expect(await table.items()).toContainEqual(item);
});
