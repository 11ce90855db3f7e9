import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readCases } from "../support/cases.ts";
import { startServer } from "../support/server.ts";

const server = await startServer();
afterAll(() => server.stop());

async function send(route, body) {
  const response = await fetch(server.url + route, body === null ? {} : { method: "POST", body });
  return response.json();
}

test.each([...readCases("inputs.jsonl"), ...readCases("reports.jsonl")])(
  "as people write it: $name",
  async ({ route, request, expected, orRefused, mentions, avoids }) => {
    const answer = await send(
      route,
      request === null || typeof request === "string" ? request : JSON.stringify(request),
    );
    expect(answer).toMatchObject(orRefused && answer.code ? { code: "invalid_input" } : expected);
    if (mentions) expect(answer.detail).toContain(mentions);
    if (avoids) expect(answer.detail ?? "").not.toContain(avoids);
  },
);

test.each(readCases("public/records.jsonl"))("$file", async ({ file, query, expected }) => {
  const bytes = readFileSync(join(process.env.GRIDJUDGE_CASES, "public", file));
  expect(await send(`/v1/tic-tac-toe?${query}`, bytes)).toMatchObject(expected);
});
