import { readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { DIST } from "./layout.ts";
import { tsc } from "./tsc.ts";

tsc("--project", "tsconfig.types.json");

// tsc declares every module behind the entry points, but a user needs only those that their types mention.
const entryPoints = Object.values(manifest.exports).flatMap((entry) =>
  typeof entry === "string" ? [] : entry.types,
);
const listing = tsc("--ignoreConfig", "--listFilesOnly", "--module", "nodenext", ...entryPoints);
const needed = new Set(listing.split(/\r?\n/).map((file) => resolve(file)));
for (const name of readdirSync(DIST, { recursive: true, encoding: "utf8" })) {
  const file = resolve(DIST, name);
  if (file.endsWith(".d.ts") && !needed.has(file)) rmSync(file);
}
