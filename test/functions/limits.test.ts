import { expect, test, vi } from "vitest";
import { deploy } from "./support/lambda.ts";
import { ANALYSIS, CASES, MOVE, REFEREE, SHEET, SHEETS } from "./support/samples.ts";

const MIB = 1024 * 1024;

const numbered = (count, spell) =>
  Array.from({ length: count }, (_, index) => spell(`_${index.toString(36)}`));
const strip = (width) => ({ a: ["#"], b: ["#"], x: ["#".repeat(width)] });

test("each limit lets its largest value in, and names itself for the next", async () => {
  const { api } = await deploy();
  const limits = [
    [4 * MIB, (size) => api.post(REFEREE, "[]".padEnd(size))],
    [4 * MIB, (size) => api.post(REFEREE, "[]".padEnd(size), { type: "application/octet-stream" })],
    [100, (cols) => api.post(REFEREE, { rows: 1, cols, k: 1 })],
    [100, (rows) => api.post(`${REFEREE}?k=1`, ".\n".repeat(rows))],
    [32, (rows) => api.post(ANALYSIS, { rows, cols: 1, k: 1 })],
    [32, (cols) => api.post(MOVE, { board: [".".repeat(cols)], k: 1 })],
    [1024, (width) => api.post(SHEET, strip(width))],
    [16, (width) => api.post(`${SHEET}?method=exhaustive`, strip(width))],
    [1000, (count) => api.post(`${REFEREE}/batch`, { items: Array(count).fill([]) })],
    [1000, (count) => api.get(`${CASES}?count=${count}&size=3`)],
    [32, (size) => api.get(`${CASES}?count=1&size=${size}`)],
  ];
  for (const [limit, ask] of limits) {
    expect((await ask(limit)).status, String(ask)).toBe(200);
    const { status, code, detail } = (await ask(limit + 1)).json;
    expect({ status, code }, String(ask)).toEqual({ status: 413, code: "too_large" });
    expect(detail.replace(",", "")).toContain(String(limit));
  }
});

test("absurd input gets a short problem, with little of it built, and no call to the table", async () => {
  const { api, table } = await deploy();
  const fields = `{${numbered(400_000, (name) => `"${name}":0`)}}`;
  const refusals = [
    [REFEREE, { rows: 1e9, cols: 1e9, k: 3 }, { code: "too_large", field: "rows" }],
    [REFEREE, { rows: 3, cols: 1e30, k: 3 }, { code: "too_large", field: "cols" }],
    [SHEET, "1000000000 1000000000\n#", { code: "too_large", line: 1 }],
    [REFEREE, `[${"0,".repeat(1e6)}0]`, { code: "invalid_input", moveIndex: 0 }],
    [REFEREE, `[${"[0,0],".repeat(600_000)}0]`, { code: "cell_taken", moveIndex: 1 }],
    [REFEREE, fields, { code: "invalid_input", field: "_0" }],
    [REFEREE, `[${fields}]`, { code: "invalid_input", moveIndex: 0 }],
    [REFEREE, `{"${"k".repeat(MIB)}":0}`, { code: "invalid_input" }],
    [`${REFEREE}?${numbered(100_000, (name) => `${name}=`).join("&")}`, "[]", { field: "_0" }],
    [REFEREE, "X\n".repeat(1e6), { code: "too_large" }],
    [REFEREE, "|".repeat(MIB), { code: "too_large" }],
    [REFEREE, { board: Array(800_000).fill("..") }, { code: "too_large" }],
    [SHEET, { ...SHEETS, x: Array(1e6).fill("#") }, { code: "too_large", field: "x" }],
    [`${REFEREE}/batch`, { items: Array(1e6).fill([]) }, { code: "too_large" }],
    [REFEREE, "[".repeat(MIB) + "]".repeat(MIB), { code: "invalid_input", moveIndex: 0 }],
    [SHEET, '{"a":'.repeat(500_000), { code: "invalid_input" }],
    ...[REFEREE, SHEET].flatMap((url) =>
      ["", "input", "moves", "X|", "{", "1 1"].map((start) => [
        url,
        `${start}${" ".repeat(MIB)}?`,
        { status: 400 },
      ]),
    ),
  ];
  const parse = vi.spyOn(JSON, "parse");
  for (const [index, [url, body, problem]] of refusals.entries()) {
    parse.mockClear();
    const reply = await api.post(url, body);
    const built = parse.mock.calls.map(([text]) => text.match(/[[{,]/g)?.length ?? 0);
    expect(Math.max(0, ...built), `request ${index}`).toBeLessThan(50_000);
    expect(reply.json, `request ${index}`).toMatchObject(problem);
    expect(reply.body.length, `request ${index}`).toBeLessThan(400);
  }
  expect(table.calls).toEqual([]);
});

test("a picture too large for a response is refused, counting its escaping", async () => {
  const { api } = await deploy();
  vi.spyOn(api.layer.sheetPuzzle, "picture").mockReturnValue('"'.repeat(3 * MIB));
  expect((await api.post(`${SHEET}?format=svg`, SHEETS)).json).toMatchObject({
    status: 413,
    field: "format",
  });
});
