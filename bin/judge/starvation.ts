import { readdirSync, readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

/** The fields of a `stat` file from the state on. The name before it may hold anything. */
function statOf(folder: string): string[] {
  const text = readFileSync(`${folder}/stat`, "utf8");
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}

/**
 * How much of `seconds` of processor a process has yet to get, if it wants the processor now. One that sleeps
 * is owed nothing. Only Linux tells.
 */
export function secondsOwed(pid: number | undefined, seconds: number): number {
  const folder = `/proc/${pid}`;
  try {
    const isRunnable = readdirSync(`${folder}/task`).some((id) => statOf(`${folder}/task/${id}`)[0] === "R");
    const [user, system] = statOf(folder).slice(11).map(Number);
    return isRunnable ? seconds - (user + system) / TICKS_A_SECOND : 0;
  } catch {
    return 0;
  }
}
