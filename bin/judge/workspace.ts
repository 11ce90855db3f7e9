import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ourProgram } from "./programs.ts";

/** A temporary folder, and the signal on which whatever runs in it must end. */
export interface Workspace {
  readonly folder: string;
  readonly interrupted: AbortSignal;
  /** Names what to end should this command be killed outright, as `process.kill` takes it; or else nothing. */
  watch(target?: number): void;
}

const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Lends a workspace. An interruption is held back until `work` has ended its processes and the folder is gone. */
export async function inWorkspace<Result>(work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of INTERRUPTIONS) process.on(name, interrupt);
  const folder = await mkdtemp(join(tmpdir(), "gridjudge-"));
  // Detached, so that it outlasts a kill of this command's whole group.
  const guard = spawn(process.execPath, [ourProgram("guard.js"), folder], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  });
  const guardEnded = once(guard, "exit");
  // The work goes on if someone has ended the guard.
  guard.stdin.on("error", () => {});
  const watch = (target?: number): void => void guard.stdin.write(`${target ?? ""}\n`);
  try {
    return await work({ folder, interrupted: controller.signal, watch });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    guard.kill("SIGKILL");
    await guardEnded;
    for (const name of INTERRUPTIONS) process.off(name, interrupt);
    // Dying of the signal, rather than exiting, is what stops a shell's loop round this command.
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason);
  }
}
