import { execFile } from "node:child_process";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

/** Runs a program in a folder, and resolves to its stdout. A failure holds all that it printed. */
export async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

export function npm(cwd, ...args) {
  return run(cwd, "npm", ...args, "--no-audit", "--no-fund", "--prefer-offline");
}

/** Makes a git repository of the checkout as it is now, uncommitted changes included. */
export async function copyCheckout(folder) {
  const list = async (...flags) => (await run(".", "git", "ls-files", "-z", ...flags)).split("\0");
  const deleted = await list("--deleted");
  for (const file of await list("--cached", "--others", "--exclude-standard")) {
    if (file !== "" && !deleted.includes(file)) await cp(file, join(folder, file));
  }
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  await run(folder, "git", ...identity, "commit", "--message", "Copy");
}

/** Makes a user's project from the files in `consumer`, with gridjudge installed from `source`. */
export async function createProject(folder, source, ...flags) {
  await mkdir(folder);
  await cp(join(import.meta.dirname, "consumer"), folder, { recursive: true });
  await writeFile(join(folder, "package.json"), '{ "private": true }');
  await npm(folder, "install", source, ...flags);
}
