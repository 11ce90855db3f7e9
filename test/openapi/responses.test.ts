import { afterAll, describe, expect, test } from "vitest";
import * as z from "zod";
import { LIMITS } from "#solvers";
import { ROUTES } from "../../functions/routes.ts";
import { startServer } from "../support/server.ts";

const server = await startServer();
afterAll(() => server.stop());
const document = await (await fetch(`${server.url}/openapi.json`)).json();

/** Closes every object, so that a field which the document leaves out is a failure too. */
function validatorFor(schema) {
  const json = JSON.stringify({ ...schema, $defs: document.components.schemas });
  const close = (_, value) => (value?.properties ? { ...value, additionalProperties: false } : value);
  return z.fromJSONSchema(JSON.parse(json.replaceAll("#/components/schemas/", "#/$defs/"), close));
}

/** Sends a request, and checks the status, type, headers and body of its response against the document. */
async function call(method, target, body?) {
  const response = await fetch(server.url + target, { method, body });
  const listed = document.paths[target.split("?")[0]][method.toLowerCase()].responses[response.status];
  const described = document.components.responses[listed.$ref?.split("/").at(-1)] ?? listed;
  const { headers = {} } = described;
  const content = { ...described.content, ...described["x-other-formats"] };
  const type = response.headers.get("content-type").split(";")[0];
  const answer = await (type.endsWith("json") ? response.json() : response.text());
  validatorFor(content[type].schema).parse(answer);
  expect(Object.keys(headers).filter((name) => !response.headers.has(name))).toEqual([]);
  return { status: response.status, type, answer, example: content[type].example };
}

const QUERY_VALUES = {
  moves: "0-0,1-1",
  // A review refuses a board alone.
  board: "X..,.O.,...&moves=2-2",
  rows: "3&cols=3",
  cols: "3&rows=3",
  k: 3,
  piece: "whole",
  overline: true,
  marks: ".,X,O",
  at: 1,
  skipI: true,
};

describe.each(ROUTES)("$path", ({ path, methods, kind }) => {
  const { parameters = [], post } = document.paths[path];
  const bodies = Object.values(post?.requestBody.content ?? {}).map(({ example }) =>
    typeof example === "string" ? example : JSON.stringify(example),
  );

  test.each(methods)("%s answers with every parameter and value that is listed", async (method) => {
    // Renju's board is 15×15, which would use up the default effort.
    const searches = parameters.some(({ name }) => name === "effort");
    const queries = parameters.flatMap(({ name, schema }) =>
      (schema.enum ?? [schema.default ?? QUERY_VALUES[name]]).map(
        (value) => `?${name}=${value}${value === "renju" && searches ? "&effort=quick" : ""}`,
      ),
    );
    for (const query of ["", ...queries]) {
      // `next` needs a board, which the game in an example would replace.
      const [board, body] = query.startsWith("?next")
        ? ["&board=XX.,...,...&moves=1-1", path.endsWith("batch") ? '{"items": [{}]}' : "{}"]
        : ["", bodies[0]];
      const { status } = await call(method, path + query + board, method === "POST" ? body : undefined);
      expect(status, query).toBe(200);
    }
  });

  if (kind === "document" || kind === "health") return;

  test("the example requests get the example answers", async () => {
    const examples = parameters.filter((parameter) => "example" in parameter);
    const query = new URLSearchParams(examples.map(({ name, example }) => [name, example]));
    for (const body of post ? bodies : [undefined]) {
      for (const format of ["json", "text"]) {
        const { answer, example } = await call(methods[0], `${path}?${query}&format=${format}`, body);
        expect(answer).toEqual(example);
      }
    }
  });

  test("an unknown parameter gets a documented problem", async () => {
    expect((await call(methods[0], `${path}?colour=red`, bodies[0])).status).toBe(400);
  });
});

const NO = { a: ["#"], b: ["#"], x: ["###"] };

test.each([
  ["GET", "/v1/tic-tac-toe/analysis?board=XXX,OO.,...", undefined, 200, { outcome: null }],
  ["GET", "/v1/tic-tac-toe/move?board=XXX,OO.,...", undefined, 200, { move: null }],
  ["POST", "/v1/ideal-sheet", JSON.stringify(NO), 200, { answer: "No" }],
  ["POST", "/v1/tic-tac-toe/batch", '{"items":[[[0,0]],[[9,9]]]}', 200, { results: [{}, { error: {} }] }],
  ["POST", "/v1/tic-tac-toe", "X..\n.?.\n...", 400, { line: 2 }],
  ["GET", "/v1/tic-tac-toe?moves=0-0,0-0", undefined, 422, { moveIndex: 1 }],
  ["GET", `/v1/ideal-sheet/cases?count=${LIMITS.caseCount + 1}`, undefined, 413, { code: "too_large" }],
])("%s %s has a documented shape", async (method, target, body, status, answer) => {
  expect(await call(method, target, body)).toMatchObject({ status, answer });
});

test("the gateway's own refusal has a documented shape", async () => {
  const refusal = await call("POST", "/v1/ideal-sheet", "#".repeat(3 * LIMITS.bodyBytes));
  expect(refusal).toMatchObject({ status: 413, type: "application/json" });
});

test("the request schemas take every spelling of a game, and refuse what the API refuses", async () => {
  const request = validatorFor(document.components.schemas.RefereeRequest);
  const games = [
    [{ moves: [[0, 0], { row: 1, col: 1 }] }, true],
    [{ board: "X...O...." }, true],
    [{ board: ["X..", [null, "O", ""], "..."] }, true],
    [{ moves: [[0, 0, 0]] }, false],
    [{ rows: LIMITS.boardSide + 1, cols: 3, k: 3 }, false],
    [{ colour: "red" }, false],
  ];
  for (const [game, isValid] of games) {
    const { status } = await call("POST", "/v1/tic-tac-toe", JSON.stringify(game));
    expect([request.safeParse(game).success, status === 200]).toEqual([isValid, isValid]);
  }
});
