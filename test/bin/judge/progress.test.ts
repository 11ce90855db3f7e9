import { expect, onTestFinished, test, vi } from "vitest";
import { showProgress, withProgress } from "../../../bin/judge/progress.ts";

test.skipIf(process.stderr.isTTY)(
  "without a terminal, a line comes every ten seconds while work lasts",
  async () => {
    vi.useFakeTimers();
    const lines = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => {
      vi.useRealTimers();
      lines.mockRestore();
    });
    await withProgress(async () => {
      for (let done = 0; done < 25; done++) {
        showProgress(done, 1000, "cases");
        vi.advanceTimersByTime(1000);
      }
    });
    vi.advanceTimersByTime(60_000);
    expect(lines.mock.calls.flat()).toEqual([
      "After 10 s: 9 of 1,000 cases",
      "After 20 s: 19 of 1,000 cases",
    ]);
  },
);
