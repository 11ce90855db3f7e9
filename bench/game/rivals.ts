import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Cell } from "../../lib/index.ts";
import { type Finding, formatNumber, formatTime, timeOnce } from "../measure.ts";
import { firstAnalysis, firstCall, nameOf } from "./first-call.ts";
import { textbookValue } from "./textbook.ts";

function beside(work: string, ours: number, theirs: number, factor: number): Finding {
  const measured = `${formatNumber(theirs / ours)}× (${formatTime(ours)} against ${formatTime(theirs)})`;
  return { work, measured, target: `${factor}×`, met: theirs / ours >= factor };
}

export function besideNpmEngine(): Finding {
  const theirs = firstCall("tic-tac-toe-ai-engine", "computeMove", Array(9).fill(""), 9);
  return beside(
    "Every move of 3×3, beside one move by tic-tac-toe-ai-engine",
    firstAnalysis({}, 9).ms,
    theirs.ms,
    20,
  );
}

export function besideTextbook(): Finding {
  const ours = firstAnalysis({ rows: 5, cols: 4, k: 4 }, 9);
  const theirs = timeOnce(() => {
    if (textbookValue(5, 4, 4) !== 0 || ours.answer.outcome !== "draw") throw new Error("5×4 k4 is a draw.");
  });
  return beside("Every move of 5×4 k4, beside its outcome by textbook alpha-beta", ours.ms, theirs, 500);
}

const OPEN_POSITIONS: { rows: number; cols: number; k: number; moves: Cell[] }[] = [
  { rows: 5, cols: 4, k: 4, moves: [] },
  { rows: 5, cols: 5, k: 4, moves: [] },
  {
    rows: 5,
    cols: 5,
    k: 4,
    moves: [
      [2, 2],
      [1, 1],
    ],
  },
  {
    rows: 6,
    cols: 5,
    k: 4,
    moves: [
      [1, 1],
      [2, 2],
    ],
  },
  {
    rows: 6,
    cols: 5,
    k: 4,
    moves: [
      [2, 2],
      [3, 2],
      [3, 1],
      [1, 3],
    ],
  },
];

/** The C++ program finds outcomes only; ours finds their distances too. Each checks the other. */
export function* besideCpp(): Iterable<Finding> {
  const folder = mkdtempSync(join(tmpdir(), "gridjudge-"));
  const program = join(folder, "bitboard");
  try {
    if (
      spawnSync("c++", ["-std=c++17", "-O2", "-march=native", "-o", program, "bench/game/bitboard.cpp"])
        .status !== 0
    ) {
      yield { work: "Beside a C++ bitboard search", measured: "skipped: no C++ compiler" };
      return;
    }
    for (const position of OPEN_POSITIONS) {
      const { rows, cols, k, moves } = position;
      const numbers = [rows, cols, k, ...moves.map(([row, col]) => row * cols + col)];
      const [theirs, ...outcomes] = execFileSync(program, numbers.map(String), { encoding: "utf8" })
        .split(" ")
        .map(Number);
      const { ms, answer } = firstAnalysis({ ...position, effort: "deep" }, 3);
      const ours = answer.values.toSorted((a, b) => a.move[0] - b.move[0] || a.move[1] - b.move[1]);
      if (ours.some(({ outcome }, index) => outcome !== ["loss", "draw", "win"][outcomes[index] + 1])) {
        throw new Error(`The two programs disagree on ${nameOf(position)}.`);
      }
      yield beside(`Every move of ${nameOf(position)}, beside a C++ bitboard search`, ms, theirs, 1);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
