import { cpus } from "node:os";
import type { Suite } from "./measure.ts";

const SUITES = ["game", "sheet", "service"];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of chosen) {
  if (!SUITES.includes(name)) throw new Error(`Unknown suite "${name}". Use: ${SUITES.join(", ")}.`);
  const { suite }: { suite: Suite } = await import(`./${name}/index.ts`);
  console.log(`\n## ${name}\n\n| Work | Measured | Target |\n| --- | --- | --- |`);
  for await (const { work, measured, target, met } of suite()) {
    console.log(`| ${work} | ${measured} | ${target ?? ""}${met === false ? " (missed)" : ""} |`);
  }
}
