import fc from "fast-check";
import { expect, test } from "vitest";
import { deploy } from "./support/lambda.ts";
import {
  ANALYSIS,
  CASES,
  MOVE,
  PROOF,
  REFEREE,
  REVIEW,
  SHEET,
  SHEETS,
  SHEETS_TEXT,
  WON_GAME,
} from "./support/samples.ts";

const GAMES = [
  JSON.stringify(WON_GAME),
  '{"rows":2,"cols":4,"k":3,"first":"B","overline":true,"moves":[{"row":1,"col":3}]}',
  '{"board":[["X",null,""],"O _",[".","x","-"]]}',
  "Input: moves = [[0,0],[1,1]]",
  "X O .\r\n. X .\r\n. . O\r\n",
  " X |   | O\n---+---+---\n   | X |  \n---+---+---\n   |   |  \n",
];
const SAMPLES = [
  ...[REFEREE, ANALYSIS, MOVE, PROOF, REVIEW].flatMap((url) => GAMES.map((body) => [url, body])),
  ...[JSON.stringify(SHEETS), SHEETS_TEXT, SHEETS_TEXT.replaceAll("\n", "")].map((body) => [SHEET, body]),
];
const NAMES =
  "moves board rows cols k overline first marks echo effort level seed a b x method items format count size row col"
    .split(" ")
    .concat("__proto__", "toString");

const url = fc.constantFrom(REFEREE, ANALYSIS, MOVE, PROOF, REVIEW, SHEET);
const format = fc.constantFrom("", "?format=text", "?format=svg");
const word = fc.constantFrom(
  "",
  "X",
  "O",
  ".",
  "#",
  "#.",
  "X..",
  "XO.......",
  "B",
  "quick",
  "easy",
  "0-0,1-1",
  "true",
);
const scalar = fc.oneof(fc.integer({ min: -1, max: 4 }), word, fc.constantFrom(null, true, 0.5, 1e21, -1e21));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...NAMES), tie("value"), { maxKeys: 2 }),
  ),
}));

const edit = fc.tuple(
  fc.nat(),
  fc.nat(2),
  fc.oneof(fc.constantFrom(...'[]{}",:|-+#.XO01\\ \t\r\n', ""), fc.string({ unit: "binary", maxLength: 2 })),
);
const mutated = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { minLength: 1, maxLength: 3 }), format)
  .map(([[path, sample], edits, query]) => [
    path + query,
    edits.reduce(
      (text, [at, cut, added]) =>
        text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
      sample,
    ),
  ]);

const withStrangeField = fc
  .tuple(
    fc.constantFrom(...SAMPLES.filter(([, body]) => body[0] === "{")),
    fc.constantFrom(...NAMES),
    value,
    format,
  )
  .map(([[path, sample], name, strange, query]) => [
    path + query,
    { ...JSON.parse(sample), [name]: strange },
  ]);

const query = fc
  .array(fc.tuple(fc.constantFrom(...NAMES), fc.oneof(scalar, fc.string({ maxLength: 4 }))), { maxLength: 3 })
  .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));

const REQUESTS = {
  "any bytes": fc.tuple(url, fc.uint8Array()),
  "any text": fc.tuple(url, fc.string({ unit: "grapheme" })),
  "a mutated request": mutated,
  "a request with a strange field": withStrangeField,
  "any batch": fc
    .tuple(url, fc.array(value, { maxLength: 4 }))
    .map(([path, items]) => [`${path}/batch`, { items }]),
  "any query": fc.tuple(fc.constantFrom(REFEREE, MOVE, CASES), query).map((parts) => [parts.join("?")]),
};

test.for(Object.keys(REQUESTS))("%s gets an answer or a short 4xx problem", async (kind) => {
  const { api, table } = await deploy({ env: { MAX_EFFORT: "quick" } });
  // The table is not under test, and one failure rests it for good while the clock stands still.
  table.fault = ({ reply }) => reply(500, {});
  const property = fc.asyncProperty(REQUESTS[kind], async ([path, body]) => {
    const reply = await (body === undefined ? api.get(path) : api.post(path, body));
    if (reply.status === 200) return;
    expect([400, 413, 422], api.log.at(-1)).toContain(reply.status);
    expect(reply.json).toMatchObject({ status: reply.status, detail: expect.stringMatching(/^.{10,500}$/) });
  });
  await fc.assert(property, { numRuns: 600 });
});
