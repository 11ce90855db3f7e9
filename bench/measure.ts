/** One line of the report: our figure, what it stands beside, and whether the target holds. */
export interface Finding {
  readonly work: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** A group of benchmarks. It yields each finding as soon as it has it. */
export type Suite = () => AsyncIterable<Finding> | Iterable<Finding>;

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/** Milliseconds that one call takes. */
export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Median milliseconds a call, for each rival. They take turns, round by round, so that a busy machine
 * slows them alike; the first round is a warm-up, and sizes the later ones to about 30 ms.
 */
export function timeSideBySide(rivals: readonly (() => unknown)[], rounds = 9): number[] {
  const repeats = rivals.map((work) => {
    let calls = 0;
    for (const start = performance.now(); performance.now() - start < 150; calls++) work();
    return Math.ceil(calls / 5);
  });
  const samples: number[][] = rivals.map(() => []);
  for (let round = 0; round < rounds; round++) {
    rivals.forEach((work, rival) => {
      const total = timeOnce(() => {
        for (let call = 0; call < repeats[rival]; call++) work();
      });
      samples[rival].push(total / repeats[rival]);
    });
  }
  return samples.map(median);
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 1) return `${formatNumber(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${formatNumber(milliseconds)} ms` : `${formatNumber(milliseconds / 1000)} s`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
