const BAR_WIDTH = 30;
const SECONDS_BETWEEN_LINES = 10;

let status = "";

export const withCommas = (count: number): string => count.toLocaleString("en-US");

export const counted = (count: number, thing: string): string =>
  `${withCommas(count)} ${thing}${count === 1 ? "" : "s"}`;

/** Shows how `work` is getting on: over a terminal's last line, or else in a line of stderr now and then. */
export async function withProgress<Result>(work: () => Promise<Result>): Promise<Result> {
  let seconds = 0;
  const timer = setInterval(() => {
    seconds += SECONDS_BETWEEN_LINES;
    if (!process.stderr.isTTY) console.error(`After ${seconds} s: ${status}`);
  }, 1000 * SECONDS_BETWEEN_LINES);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    showStatus("");
  }
}

export function showStatus(text: string, bar = ""): void {
  status = text;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${bar}${text}`);
}

export function showProgress(done: number, total: number, things: string): void {
  const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  showStatus(`${withCommas(done)} of ${withCommas(total)} ${things}`, `${bar} `);
}
