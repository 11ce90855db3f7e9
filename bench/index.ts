import { cpus } from "node:os";
import type { Suite } from "./measure.ts";

const SUITES = ["game", "threats", "input", "sheet", "service"];
/** Suites that take minutes, and run only when they are named. */
const LONG_SUITES = ["certificates", "player", "review"];

async function report(names: readonly string[]): Promise<void> {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
  for (const name of names) {
    const known = [...SUITES, ...LONG_SUITES];
    if (!known.includes(name))
      throw new Error(`Unknown suite "${name}". Use: ${known.join(", ")}, or match.`);
    const { suite }: { suite: Suite } = await import(`./${name}/index.ts`);
    console.log(`\n## ${name}\n\n| Work | Measured | Target |\n| --- | --- | --- |`);
    for await (const { work, measured, target, met } of suite()) {
      console.log(`| ${work} | ${measured} | ${target ?? ""}${met === false ? " (missed)" : ""} |`);
    }
  }
}

const args = process.argv.slice(2);
if (args[0] === "match") await (await import("./match/index.ts")).match(args.slice(1));
else await report(args.length > 0 ? args : SUITES);
