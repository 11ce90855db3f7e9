import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { secondsOwed } from "../../../bin/judge/starvation.ts";

async function started(...command) {
  const child = spawn(command[0], command.slice(1));
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child, "spawn");
  return child.pid;
}

test.runIf(process.platform === "linux")(
  "a process is owed the processor that it wants and has not had",
  async () => {
    const [busy, asleep] = [await started("sh", "-c", "while :; do :; done"), await started("sleep", "60")];
    expect(secondsOwed(busy, 100)).toBeGreaterThan(90);
    await vi.waitFor(() => expect(secondsOwed(busy, 0.1)).toBeLessThan(0), 20_000);
    await vi.waitFor(() => expect(secondsOwed(asleep, 100)).toBe(0), 20_000);
  },
);
