import { sheetCases, sheetPuzzle } from "#solvers";
import { answerTo } from "../../../lib/puzzle.ts";
import { TRAPS } from "../../../lib/sheet/cases/traps.ts";
import type { SheetRows } from "../../../lib/sheet/sheet.ts";
import { writeSheetText } from "../../../lib/sheet/text.ts";
import { showProgress, showStatus, withCommas } from "../progress.ts";
import { type Miss, missOf, type Result } from "../result.ts";
import { runPatiently, type Solution } from "../solution.ts";
import { mistakeBehind } from "./mistakes.ts";
import { smallerPuzzles } from "./shrink.ts";

/** A cut often changes the answer and hides the fault, so a fresh small case gets further than cuts alone. */
const SMALL_SIZES = [1, 2, 3, 4];
/** Enough cases to set every trap. */
const ROUND = TRAPS.length;
/** Each try can cost the whole timeout when a solution is merely slow, so then shrinking has a budget. */
const TIMEOUTS_FOR_SHRINKING = 20;

/** Runs a solution on a puzzle, or recalls how that went. */
type Trial = (input: string) => Promise<Miss | undefined>;

export async function judgeSheet(
  solution: Solution,
  seconds: number,
  { count, seed }: { count: number; seed: number },
): Promise<Result> {
  const seen = new Map<string, Miss | undefined>();
  const trial: Trial = async (input) => {
    if (!seen.has(input)) {
      const run = await runPatiently(solution, { input, seconds });
      seen.set(input, missOf(run, input, answerTo(sheetPuzzle, input).answer));
    }
    return seen.get(input);
  };

  for (const [done, input] of inputsFor({ count, seed }).entries()) {
    showProgress(done, count, "cases");
    const found = await trial(input);
    if (found === undefined) continue;

    showStatus("Shrinking the case…");
    const { miss, isSmallest } = await shrink(found, trial, seconds);
    const about = `This is case ${done + 1}, ${isSmallest ? "shrunk" : "shrunk as far as time allowed"}:`;
    showStatus("Looking for a known mistake…");
    const mistake = miss.cause === "wrong" ? await diagnose([miss.input, ...seen.keys()], trial) : undefined;
    return { tried: done + 1, outcome: { ...miss, about, drawing: drawingOf(miss.input), mistake } };
  }
  const cases = count === 1 ? "1 case" : `all ${withCommas(count)} cases`;
  return {
    tried: count,
    outcome: `Passed ${cases} from seed ${seed}. That is no proof: --seed picks others.`,
  };
}

function inputsFor(fields: { count: number; seed?: number; size?: number }): string[] {
  return sheetCases.generate(fields).cases.map(({ input }) => input);
}

/** Shrinks until no row, column or black cell can go. */
async function shrink(
  found: Miss,
  trial: Trial,
  seconds: number,
): Promise<{ miss: Miss; isSmallest: boolean }> {
  const deadline = performance.now() + 1000 * seconds * TIMEOUTS_FOR_SHRINKING;
  const fresh = SMALL_SIZES.flatMap((size) => inputsFor({ count: ROUND, size }));
  let candidates = [...fresh.filter(({ length }) => length < found.input.length), ...cutsOf(found.input)];
  let miss = found;
  for (let next = 0; next < candidates.length; ) {
    if (miss.cause === "timeout" && performance.now() > deadline) return { miss, isSmallest: false };
    const smaller = await trial(candidates[next++]);
    if (smaller) [miss, candidates, next] = [smaller, cutsOf(smaller.input), 0];
  }
  return { miss, isSmallest: true };
}

function cutsOf(input: string): string[] {
  return Array.from(smallerPuzzles(rowsOf(input), answerTo(sheetPuzzle, input).placement), writeSheetText);
}

/** Only for text that `writeSheetText` wrote. */
function rowsOf(input: string): SheetRows {
  const [, a, b, x] = input.split(/\d+ \d+\n/).map((sheet) => sheet.trimEnd().split("\n"));
  return { a, b, x };
}

function diagnose(tried: readonly string[], trial: Trial): Promise<string | undefined> {
  const inputs = new Set([...tried, ...inputsFor({ count: ROUND }), ...inputsFor({ count: ROUND, size: 4 })]);
  return mistakeBehind([...inputs].map(rowsOf), async (puzzle) => {
    const input = writeSheetText(puzzle);
    const miss = await trial(input);
    if (miss === undefined) return answerTo(sheetPuzzle, input).answer;
    return miss.cause === "wrong" ? miss.got : null;
  });
}

function drawingOf(input: string): string {
  const { overlay, reason } = answerTo(sheetPuzzle, input);
  return reason?.message ?? `The sheets make X like this, with * where they overlap:\n${overlay?.join("\n")}`;
}
