import { afterAll, describe, expect, test } from "vitest";
import { readCases } from "../support/cases.ts";
import { startServer } from "../support/server.ts";

const server = await startServer();
afterAll(() => server.stop());

const post = (path, body) => fetch(server.url + path, { method: "POST", body });

describe.each(["anchored", "exhaustive"])("AtCoder's tests by the %s method", (method) => {
  test.each(readCases("public/abc307c.jsonl"))("$name", async ({ input, answer }) => {
    for (const body of [input, input.replaceAll("\n", " "), input.replaceAll("\n", "")]) {
      const response = await post(`/v1/ideal-sheet?format=text&method=${method}`, body);
      expect(await response.text()).toBe(`${answer}\n`);
    }
  });
});

test.each(readCases("common-faults.jsonl"))("common fault: $name", async ({ route, request, expected }) => {
  const response = await post(route, typeof request === "string" ? request : JSON.stringify(request));
  expect(await response.json()).toMatchObject(expected);
});
