import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "recheck";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";

/** Everything that a caller's text reaches before it is a question. */
const FOLDERS = ["lib/request", "lib/game/input", "lib/sheet"];

const files = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name)),
);

function patternsIn(file) {
  const found = [];
  const visitor = new Visitor({
    Literal: (node) => "regex" in node && found.push({ file, ...node.regex }),
  });
  visitor.visit(parseSync(file, readFileSync(file, "utf8")).program);
  return found;
}

const patterns = files.flatMap(patternsIn);
const verdictOn = ({ pattern, flags }) => check(pattern, flags, { timeout: 100_000, randomSeed: 1 });

test("the check finds a pattern that takes quadratic time", async () => {
  expect(await verdictOn({ pattern: "^a(?:,[^,]*)? *$", flags: "" })).toMatchObject({ status: "vulnerable" });
});

test("every pattern is a literal, so that none escapes the check", () => {
  expect(files.filter((file) => /\bRegExp\(/.test(readFileSync(file, "utf8")))).toEqual([]);
  expect(patterns.length).toBeGreaterThan(40);
});

test.for(patterns)("$file: $pattern takes linear time", async (pattern) => {
  expect(await verdictOn(pattern)).toMatchObject({ status: "safe" });
});
