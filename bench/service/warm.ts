import { type Finding, formatNumber, formatTime, median, timeSideBySide } from "../measure.ts";
import { opening, sheets } from "./requests.ts";
import { library, post, type Rig, timeAnswer } from "./rig.ts";

const MEMORY_HIT_TARGET_MS = 0.05;
const CALLS_A_ROUND = 2000;
const ROUNDS = 9;

export async function memoryHit({ newInstance }: Rig): Promise<Finding> {
  const instance = newInstance();
  const event = post("/v1/tic-tac-toe", opening(0, 3, 3, 5));
  const answer = JSON.parse((await instance(event)).body);
  const samples: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    let total = 0;
    for (let call = 0; call < CALLS_A_ROUND; call++) total += await timeAnswer(instance, event, "memory");
    samples.push(total / CALLS_A_ROUND);
  }
  const [jsonOnly] = timeSideBySide([() => JSON.parse(event.body ?? "") && JSON.stringify(answer)]);
  return {
    work: "A warm memory hit in the handler, log line included",
    measured: `${formatTime(median(samples))}; parsing and serialising alone take ${formatTime(jsonOnly)}`,
    target: `under ${formatTime(MEMORY_HIT_TARGET_MS)}`,
    met: median(samples) < MEMORY_HIT_TARGET_MS,
  };
}

interface Work {
  readonly name: string;
  readonly path: string;
  readonly request: object;
  readonly solve: (request: never) => unknown;
  readonly target?: number;
}

const VERDICT = { path: "/v1/tic-tac-toe", solve: library.referee };
const ANALYSIS = { path: "/v1/tic-tac-toe/analysis", solve: library.analyze };
const SHEET = { path: "/v1/ideal-sheet", solve: library.solveSheet };

/** Each is timed as the handler's whole answer from the table, beside the library's whole answer. */
export async function* tableBesideSolving({ newInstance }: Rig): AsyncIterable<Finding> {
  const works: Work[] = [
    { ...ANALYSIS, name: "7×7 k5 analysis", request: { rows: 7, cols: 7, k: 5 }, target: 100 },
    { ...ANALYSIS, name: "4×4 k4 analysis", request: { rows: 4, cols: 4, k: 4 } },
    { ...ANALYSIS, name: "3×3 analysis", request: {} },
    { ...VERDICT, name: "3×3 verdict", request: opening(1, 3, 3, 4) },
    { ...SHEET, name: "10×10 sheet", request: sheets(0, 10) },
    { ...SHEET, name: "random 1,024×1,024 sheet", request: sheets(0, 1024) },
  ];
  const writer = newInstance();
  const warmUps = Array.from({ length: 100 }, (_, seed) => [
    post(VERDICT.path, opening(seed, 9, 5, 6)),
    post(ANALYSIS.path, opening(seed, 7, 2, 2)),
    post(SHEET.path, sheets(seed + 1, 10)),
  ]).flat();
  const events = works.map(({ path, request }) => post(path, request));
  for (const event of [...warmUps, ...events]) await writer(event);

  // An instance reads an entry from the table only once, so each round takes a new one and warms it up.
  const samples: number[][] = works.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    const reader = newInstance();
    for (const event of warmUps) await reader(event);
    for (const [index, event] of events.entries()) {
      samples[index].push(await timeAnswer(reader, event, "dynamodb"));
    }
  }

  for (const [index, { name, request, solve, target }] of works.entries()) {
    const hit = median(samples[index]);
    const [solving] = timeSideBySide([() => solve(request as never)], 3);
    const ratio =
      hit < solving
        ? `${formatNumber(solving / hit)}× as fast as`
        : `${formatNumber(hit / solving)}× as slow as`;
    yield {
      work: `A repeated ${name}, from the table`,
      measured: `${formatTime(hit)}, ${ratio} solving it (${formatTime(solving)})`,
      ...(target && { target: `${target}× as fast`, met: solving / hit >= target }),
    };
  }
}
