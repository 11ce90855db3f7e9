import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { type Finding, formatNumber, formatTime, median } from "../measure.ts";
import { post, type Rig } from "./rig.ts";

const ROUNDS = 21;
const TARGET = 1.4;

/** Node's own start is left out, since it would flatter the ratio. */
const FIRST_ANSWER = `
const start = performance.now();
const context = { awsRequestId: "bench", functionName: "game", getRemainingTimeInMillis: () => 29000 };
require(process.argv[2]).handler(JSON.parse(process.argv[3]), context).then((response) => {
  if (response && !response.headers["cache-status"].endsWith("stored")) throw new Error("Not a stored miss");
  console.error(performance.now() - start);
});`;

export async function coldStart({ folder, bundle }: Rig): Promise<Finding> {
  const runner = join(folder, "first-answer.js");
  const minimal = join(folder, "minimal.js");
  await writeFile(runner, FIRST_ANSWER);
  await build({
    entryPoints: ["bench/service/minimal.ts"],
    outfile: minimal,
    bundle: true,
    minify: true,
    platform: "node",
    mainFields: ["module", "main"],
  });
  const samples: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const event = JSON.stringify(
      post("/v1/tic-tac-toe", { rows: 2, cols: round + 3, k: 3, moves: [[0, 0]] }),
    );
    for (const [rival, file] of [bundle, minimal].entries()) {
      const { stderr } = await promisify(execFile)(process.execPath, [runner, file, event]);
      samples[rival].push(Number(stderr));
    }
  }
  const [ours, least] = samples.map(median);
  return {
    work: "A new process's first answer, a miss",
    measured: `${formatTime(ours)}, ${formatNumber(ours / least)}× a bare get and put (${formatTime(least)})`,
    target: `at most ${TARGET}×`,
    met: ours / least <= TARGET,
  };
}
