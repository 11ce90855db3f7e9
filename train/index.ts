import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { LEARNED } from "../lib/game/engine/play/learned.ts";
import type { Weights } from "../lib/game/engine/play/weights.ts";
import { Journal } from "./journal.ts";
import { type Course, train } from "./rounds.ts";
import { gomokuCourse, renjuCourse } from "./schedule.ts";

const { seed, rounds, renju, folder, out } = new Command("npm run train --")
  .description(
    "Makes the player's weights from nothing, by self-play. Stop it at any time, and run it again to go on.",
  )
  .option("--seed <number>", "decides every game", "1")
  .option("--rounds <count>", "stop each course after so many rounds")
  .option("--renju", "keep gomoku's weights, and make only renju's from them")
  .option("--folder <path>", "where the games are kept", ".gridjudge/train")
  .option("--out <path>", "the folder of the modules to write", "lib/game/engine/play")
  .parse()
  .opts();

const started = Date.now();

function follow(whole: Course): readonly Weights[] {
  const course = { ...whole, rounds: whole.rounds.slice(0, rounds && Number(rounds)) };
  // Games that other weights began must not be taken for this run's.
  const origin = createHash("sha256").update(JSON.stringify(course.start)).digest("hex").slice(0, 8);
  return train(course, {
    seed: Number(seed),
    journal: new Journal(join(folder, `${course.rule.name}-${origin}-seed-${seed}`)),
    report(round, progress, isFinal) {
      const minutes = ((Date.now() - started) / 60_000).toFixed(1);
      const line = `${minutes} min, ${course.rule.name}, round ${round + 1} of ${course.rounds.length}: ${progress}`;
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${isFinal ? "" : line}`);
      if (isFinal) console.log(line);
    },
  });
}

function write(file: string, name: string, what: string, weights: unknown): void {
  const flags = `${renju ? "--renju " : ""}--seed ${seed}${rounds ? ` --rounds ${rounds}` : ""}`;
  writeFileSync(
    join(out, file),
    `// ${what}, as \`npm run train -- ${flags}\` makes them.
// They are JSON in a string, which costs nothing until it is parsed.
export const ${name}: string =
  '${JSON.stringify(weights)}';
`,
  );
  console.log(`Wrote ${join(out, file)}`);
}

const gomoku: Weights = renju ? JSON.parse(LEARNED) : follow(gomokuCourse())[0];
if (!renju) write("learned.ts", "LEARNED", "Gomoku's `Weights`", gomoku);
write(
  "learned-renju.ts",
  "LEARNED_RENJU",
  "Black's and White's `Weights`, from those of learned.ts",
  follow(renjuCourse(gomoku)),
);
