import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, gridjudge, outcomeOf, temporaryFolder } from "../bin/run.ts";

const cwd = await temporaryFolder();
const state = join(cwd, "proof.gz.work");
const argumentsFor = (moves) => [
  "prove",
  "--rows=15",
  "--cols=15",
  "--k=5",
  `--moves=${moves}`,
  "--out=proof.gz",
];
/** The route does not settle it, and a long proof takes a few seconds. */
const PROVE = argumentsFor("h8 a1");
const pieces = () =>
  existsSync(state) ? readdirSync(state).filter((name) => name.endsWith(".json.gz")) : [];

test("a long proof goes on after a full disk, kill -9 and its minutes, and ends in a checked certificate", async () => {
  // A limit on the size of files stands in for a full disk.
  const limited = spawn("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, COMMAND, ...PROVE], {
    cwd,
  });
  expect(await outcomeOf(limited)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write "proof.gz.work"'),
  });

  const stopped = await gridjudge([...PROVE, "--minutes=0.005"], { cwd });
  expect(stopped).toMatchObject({ status: 3, stdout: expect.stringContaining("The same command goes on") });

  const before = pieces().length;
  const killed = spawn(process.execPath, [COMMAND, ...PROVE, "--jobs=1"], { cwd });
  await vi.waitUntil(() => pieces().length > before, { timeout: 100_000, interval: 10 });
  killed.kill("SIGKILL");
  await outcomeOf(killed);
  expect(existsSync(join(cwd, "proof.gz"))).toBe(false);

  const other = await gridjudge(argumentsFor("h8 a2"), { cwd });
  expect(other).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("does not hold work on this position"),
  });
  const header = join(state, "position.json");
  const saved = readFileSync(header, "utf8");
  writeFileSync(header, saved.replace('"format":1', '"format":2'));
  expect((await gridjudge(PROVE, { cwd })).status).toBe(2);
  writeFileSync(header, saved);

  // No piece is solved twice, and a damaged one is passed over.
  const kept = pieces().map((name) => join(state, name));
  const inodes = () => kept.map((file) => statSync(file).ino);
  const first = inodes();
  writeFileSync(join(state, `${"0".repeat(32)}.json.gz`), "damaged");
  await gridjudge([...PROVE, "--minutes=0.02"], { cwd });
  if (existsSync(state)) expect(inodes()).toEqual(first);

  const proven = await gridjudge(PROVE, { cwd });
  expect(proven).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("A is to move, and wins within"),
  });
  expect(readdirSync(cwd)).toEqual(["proof.gz"]);
  expect(await gridjudge(["verify", "proof.gz"], { cwd })).toMatchObject({
    status: 0,
    stdout: proven.stdout,
  });
}, 400_000);
