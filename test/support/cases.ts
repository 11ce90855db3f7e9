import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Reads one JSON Lines file of the published cases, which are kept outside the repository. */
export function readCases(file) {
  const folder = process.env.GRIDJUDGE_CASES;
  if (!folder) throw new Error("Set GRIDJUDGE_CASES to the folder that holds the published cases.");
  return readFileSync(join(folder, file), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
