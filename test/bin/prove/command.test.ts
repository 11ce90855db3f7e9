import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { prove } from "../../support/library.ts";
import { gridjudge, temporaryFolder } from "../run.ts";

const cwd = await temporaryFolder();
const run = (line) => gridjudge(line.split(" "), { cwd });
const { certificate } = prove({ moves: "0-0,0-1" });
const CLAIM =
  "Proven: on this 3×3 board, with 3 or more in a row, A is to move, and wins within 5 plies.\nXO.\n...\n...\n";

test("prove writes the route's certificate, gzipped or not, and verify says the same of it", async () => {
  expect(await run("prove --moves 0-0,0-1 --out a.gz")).toEqual({ status: 0, stdout: CLAIM, stderr: "" });
  expect(await run("prove --moves 0-0,0-1 --effort normal --out a")).toMatchObject({
    status: 0,
    stdout: CLAIM,
  });
  expect(gunzipSync(readFileSync(join(cwd, "a.gz"))).toString()).toBe(certificate);
  expect(readFileSync(join(cwd, "a"), "utf8")).toBe(certificate);
  expect(existsSync(join(cwd, "a.gz.work"))).toBe(false);
  expect(await run("verify a.gz")).toEqual({ status: 0, stdout: CLAIM, stderr: "" });
});

test("a link stays a link, and its target gets the certificate", async () => {
  writeFileSync(join(cwd, "target"), "old");
  symlinkSync("target", join(cwd, "link"));
  await run("prove --moves 0-0,0-1 --out link");
  expect(readFileSync(join(cwd, "target"), "utf8")).toBe(certificate);
});

test("with nothing proven the status is 3, and there is no file", async () => {
  const { status, stdout } = await run("prove --rows 15 --cols 15 --k 5 --moves= --effort quick --out none");
  expect([status, existsSync(join(cwd, "none"))]).toEqual([3, false]);
  expect(stdout).toContain("Nothing is proven at effort quick. Try effort normal");
});

test.for([
  [
    1,
    "false",
    certificate.replace('"plies":5', '"plies":3'),
    "Not proven. Line 1 proves nothing: its steps take up to 5 plies.",
  ],
  [2, "cut", gzipSync(certificate).subarray(0, 60), "is a damaged gzip file"],
  [2, "bomb", gzipSync(Buffer.alloc(3e7, "\n"), { level: 1 }), "at most 100 times its size"],
  [2, "prose", "Dear checker,", "Line 1 of the certificate is not JSON."],
  [2, "missing", undefined, "Cannot read"],
])("verify has status %i for a file that is %s", async ([status, name, content, message]) => {
  if (content) writeFileSync(join(cwd, name), content);
  const outcome = await run(`verify ${name}`);
  expect([outcome.status, outcome.stdout + outcome.stderr]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
});

test.for([
  ["--jobs 0 --out x", "--jobs must be a whole number above 0"],
  ["--minutes soon --out x", "--minutes must be a number above 0"],
  ["--api example.com --out x", "--api must be a URL"],
  ["--jobs 2 --effort quick --out x", "are for a long proof"],
  ["--out .", "--out must name a file"],
  ["--out x --format text", "give --effort too"],
  ["--out no/such/folder", "Cannot write"],
])("prove %s is refused", async ([flags, message]) => {
  expect(await run(`prove --moves 0-0 ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
