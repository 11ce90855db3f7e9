import { getSystemErrorMap } from "node:util";
import { PuzzleError } from "#solvers";

/** A mistake in how the command was called. */
export class UsageError extends Error {}

/** Words a failed file operation without Node's error code and system call. */
export function fileError(action: string, path: string, error: NodeJS.ErrnoException): UsageError {
  const reason = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
  return new UsageError(`Cannot ${action} ${JSON.stringify(path)}: ${reason}.`);
}

/** Prints one line, and sets the exit status: 2 for the caller's mistake, and 1 for anything else. */
export function reportFailure(error: Error): void {
  console.error(`gridjudge: ${error.message.replace(/\s*\n\s*/g, " ")}`);
  process.exitCode = error instanceof UsageError || error instanceof PuzzleError ? 2 : 1;
}
