import type { Cell, ReviewAnswer } from "../../lib/index.ts";
import { seededRandom } from "../../lib/random.ts";
import { type Finding, formatNumber, formatTime } from "../measure.ts";
import { firstCall } from "./first-call.ts";

/** The first moves of a drawn game, in a random order: no run of its pattern is longer than two. */
function longGame(side: number, count: number): Cell[] {
  const random = seededRandom([side]);
  const cells: Cell[][] = [[], []];
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) cells[((col >> 1) + row) & 1].push([row, col]);
  }
  return Array.from(
    { length: count },
    (_, ply) => cells[ply & 1].splice(random(cells[ply & 1].length), 1)[0],
  );
}

const PROMISED_MS = { quick: 250, normal: 3500 };

const GAMES = [
  { rows: 16, cols: 16, k: 5, moves: longGame(16, 30) },
  { rows: 20, cols: 20, k: 5, moves: longGame(20, 400) },
  { rows: 32, cols: 32, k: 5, moves: longGame(32, 1024) },
  { rows: 32, cols: 32, k: 8, moves: longGame(32, 500) },
];

export function* longReviews(): Iterable<Finding> {
  for (const effort of ["quick", "normal"] as const) {
    const calls = GAMES.map((game) =>
      firstCall<ReviewAnswer>("./dist/lib/index.js", "review", { ...game, effort }, 1),
    );
    const slowest = calls.reduce((a, b) => (b.ms > a.ms ? b : a));
    const megabytes = Math.max(...calls.map(({ peakMegabytes }) => peakMegabytes));
    yield {
      work: `The slowest of ${calls.length} reviews at ${effort}`,
      measured: `${formatTime(slowest.ms)} (${slowest.answer.review.length} moves); at most ${formatNumber(megabytes)} MB`,
      target: `about ${formatTime(PROMISED_MS[effort])}, 512 MB`,
      met: slowest.ms <= 1.1 * PROMISED_MS[effort] && megabytes <= 512,
    };
  }
}
