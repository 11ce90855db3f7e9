import { execFileSync } from "node:child_process";
import type { AnalysisAnswer, AnalysisRequest } from "../../lib/index.ts";
import { median } from "../measure.ts";

export interface FirstCall<Answer> {
  readonly ms: number;
  readonly peakMegabytes: number;
  readonly answer: Answer;
}

/** Times one call in a new process, once its module has loaded. Of several runs, it returns the median one. */
export function firstCall<Answer>(
  module: string,
  name: string,
  argument: unknown,
  runs: number,
): FirstCall<Answer> {
  const script = `
    const call = require(${JSON.stringify(module)}).${name}, argument = ${JSON.stringify(argument)};
    const start = performance.now(), answer = call(argument), ms = performance.now() - start;
    console.log(JSON.stringify({ ms, peakMegabytes: process.resourceUsage().maxRSS / 1024, answer }));`;
  const calls: FirstCall<Answer>[] = Array.from({ length: runs }, () =>
    JSON.parse(
      execFileSync(process.execPath, ["--input-type=commonjs", "--eval", script], { encoding: "utf8" }),
    ),
  );
  return { ...calls[0], ms: median(calls.map(({ ms }) => ms)) };
}

export function firstAnalysis(request: AnalysisRequest, runs = 1): FirstCall<AnalysisAnswer> {
  return firstCall("./dist/lib/index.js", "analyze", request, runs);
}

export function nameOf({ rows, cols, k, moves = [] }: AnalysisRequest): string {
  return `${rows}×${cols} k${k}${moves.length === 0 ? "" : ` after ${moves.length} moves`}`;
}
