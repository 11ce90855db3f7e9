import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { solveSheet } from "../../lib/index.ts";
import { packFields } from "../../lib/sheet/pack.ts";
import { type Finding, formatNumber, formatTime, timeSideBySide } from "../measure.ts";
import { FAMILIES, randomPuzzle } from "./families.ts";

/** Two pairs with ten times the cells, and sides just past a power of two and a multiple of 32. */
const SIDES = [256, 324, 513, 810, 993, 1024];
const TENFOLD = [
  [324, 1024],
  [256, 810],
];

export function* fullSize(): Iterable<Finding> {
  yield peakMemory();
  yield randomAgainstPacking(false);
  yield randomAgainstPacking(true);

  const slowest = new Map<number, number>();
  for (const [family, make] of Object.entries(FAMILIES)) {
    const times = timeSideBySide(
      SIDES.map(make).map((puzzle) => () => solveSheet(puzzle)),
      7,
    );
    for (const [index, side] of SIDES.entries()) {
      slowest.set(side, Math.max(slowest.get(side) ?? 0, times[index]));
    }
    yield { work: `${family}, at ${SIDES.join(" / ")}`, measured: times.map(formatTime).join(" / ") };
  }
  for (const [from, to] of TENFOLD) {
    const growth = Number(slowest.get(to)) / Number(slowest.get(from));
    yield {
      work: `Growth of the slowest family, ${from} to ${to}`,
      measured: `${formatNumber(growth)}×`,
      target: "15×",
      met: growth <= 15,
    };
  }
  const worst = Math.max(...slowest.values());
  yield { work: "The slowest of all", measured: formatTime(worst), target: "500 ms", met: worst <= 500 };
}

function randomAgainstPacking(flipped: boolean): Finding {
  const puzzles = [1, 2, 3].map((seed) => randomPuzzle(1024, seed, flipped));
  const [whole, packing] = timeSideBySide([
    // A row of the overlay may be left in pieces until it is read, and that cost belongs to the call.
    () => puzzles.map((puzzle) => solveSheet(puzzle).overlay?.map((row) => row.charCodeAt(0))),
    () => puzzles.map(packFields),
  ]).map((time) => time / puzzles.length);
  return {
    work: `1,024×1,024, a random ${flipped ? "No" : "Yes"}`,
    measured: `${formatTime(whole)}, ${formatNumber(whole / packing)}× packing its sheets (${formatTime(packing)})`,
    target: "2×",
    met: whole / packing <= 2,
  };
}

function peakMemory(): Finding {
  const script = fileURLToPath(new URL("peak-memory.ts", import.meta.url));
  const megabytes = Number(
    execFileSync(process.execPath, [...process.execArgv, script], { encoding: "utf8" }),
  );
  return {
    work: "Peak memory of a process that solves every family at 1,024",
    measured: `${formatNumber(megabytes)} MB`,
    target: "512 MB",
    met: megabytes < 512,
  };
}
