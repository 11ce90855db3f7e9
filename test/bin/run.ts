import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

export const COMMAND = resolve("dist/bin/gridjudge.js");

/** Resolves to a child's exit status and all that it printed. */
export async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, stdout, stderr };
}

/** Runs the built command. Without `input` its stdin stays open, so a command that waits on it never ends. */
export function gridjudge(args, { input, ...options } = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], options);
  if (input !== undefined) child.stdin.end(input);
  return outcomeOf(child);
}

/** A folder that is removed after the file's tests. */
export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "gridjudge-"));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
