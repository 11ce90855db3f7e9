import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type * as Library from "../../lib/index.ts";
import { type Finding, formatNumber, formatTime, type Suite, timeOnce } from "../measure.ts";

const { analyze, prove, verify }: typeof Library = createRequire(import.meta.url)("../../dist/lib/index.js");

type Request = Library.AnalysisRequest;

const EMPTY_BOARDS = [
  [4, 4, 4, "quick"],
  [3, 32, 4, "quick"],
  [5, 5, 4, "normal"],
  [6, 5, 4, "normal"],
  [7, 7, 5, "normal"],
  [32, 32, 9, "normal"],
  [7, 8, 5, "deep"],
] as const;

export const suite: Suite = function* () {
  // The first call of each kind would pay for compiling.
  for (const k of [3, 4]) verify(prove({ rows: 5, cols: 5, k }).certificate ?? "");
  for (const [rows, cols, k, effort] of EMPTY_BOARDS)
    yield measure(`Empty ${rows}×${cols} k${k}, at ${effort}`, [{ rows, cols, k, effort }], 100);
  const folder = process.env.GRIDJUDGE_CASES;
  if (!folder) return;
  const casesIn = (name: string): (Request & { hard?: boolean })[] =>
    readFileSync(join(folder, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const solved = casesIn("game-values.jsonl").map(({ rows, cols, k, overline, moves }) => ({
    rows,
    cols,
    k,
    overline,
    moves,
  }));
  yield measure("Solved positions, at normal", solved, 95);
  const puzzles = [...casesIn("public/vcf.jsonl"), ...casesIn("public/threats.jsonl")];
  for (const overline of [true, false]) {
    const wins = puzzles.map(
      ({ board, k, hard }): Request => ({ board, k, overline, effort: hard ? "normal" : "quick" }),
    );
    const losses = wins.flatMap((request) => {
      const { variations, outcome, plies } = prove(request);
      return outcome === "win" && plies !== 1 && variations?.move
        ? [{ ...request, moves: [variations.move] }]
        : [];
    });
    yield measure(
      `Puzzles and the losses a move later, with ${overline ? "five or more" : "exactly five"}`,
      [...wins, ...losses],
      97,
    );
  }
};

/** An analysis is timed only for a single position, since it uses up its effort on most puzzles. */
function measure(work: string, requests: readonly Request[], percent: number): Finding {
  let answers: Library.ProofAnswer[] = [];
  const finding = timeOnce(() => {
    answers = requests.map((request) => prove(request)).filter(({ outcome }) => outcome !== "unknown");
  });
  const texts = answers.flatMap(({ certificate }) => certificate ?? []);
  const checking = timeOnce(() => texts.map((text) => verify(text)));
  const kilobytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000;
  const analysis =
    requests.length === 1 ? `, an analysis in ${formatTime(timeOnce(() => analyze(requests[0])))}` : "";
  return {
    work,
    measured:
      `${texts.length} of ${answers.length} proven have a certificate, of ${formatNumber(kilobytes)} KB gzipped in all; ` +
      `found in ${formatTime(finding)}, checked in ${formatTime(checking)}${analysis}`,
    target: `${percent}%, checked in no longer`,
    met: 100 * texts.length >= percent * answers.length && checking <= finding,
  };
}
