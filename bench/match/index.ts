import { appendFileSync, readFileSync } from "node:fs";
import { Command } from "commander";
import { formatTime } from "../measure.ts";
import { type Contestant, type Opening, ourselves, program, withRandomStart } from "./contestants.ts";
import { type Played, playMatch, randomOpenings, summary } from "./games.ts";

const command = new Command("npm run bench -- match")
  .description("Plays a match, and prints the first contestant's score.")
  .argument(
    "[first]",
    "a Gomocup program's command, or settings of chooseMove such as effort=quick",
    "level=9",
  )
  .argument("[second]", "the same", "level=7")
  .option("--games <count>", "each opening is played twice, with colours swapped", "40")
  .option(
    "--openings <file>",
    "a line of JSON for each: moves, and any of rows, cols, k, rule and overline. Else they are random",
  )
  .option("--side <cells>", "the board of openings that name none", "15")
  .option("--k <marks>", "and their k", "5")
  .option("--rule <name>", "and their rule: freestyle, standard or renju")
  .option(
    "--as-black",
    "the first contestant is always Black and, without --openings, starts on the empty board",
  )
  .option("--random <count>", "the second contestant's first moves of each game are seeded and random", "0")
  .option("--ms <time>", "a program's time for a move", "100")
  .option("--nodes <count>", "a limit on nodes instead, for a program that knows INFO max_node")
  .option("--record <file>", "add each game to this file, as a line of JSON");

export async function match(args: string[]): Promise<void> {
  const options = command.parse(args, { from: "user" }).opts();
  const { games, openings: file, rule, asBlack, random, ms, nodes, record } = options;
  const [side, k] = [Number(options.side), Number(options.k)];
  const names: string[] = command.processedArgs;
  const info = [
    "timeout_match 0",
    ...(nodes ? ["timeout_turn 60000", `max_node ${nodes}`] : [`timeout_turn ${ms}`]),
  ];
  const enter = (name: string): Contestant | Promise<Contestant> =>
    /^\w+=\S*$/.test(name) ? ourselves(name) : program(name, info);
  const contestants = await Promise.all(names.map(enter));
  contestants[1] = withRandomStart(contestants[1], Number(random));
  const unnamed = asBlack ? [{ moves: [] }] : randomOpenings(side, k, Number(games));
  const openings = (file ? readOpenings(file) : unnamed).map((opening) => ({
    rows: side,
    cols: side,
    k,
    rule,
    ...opening,
  }));

  const played: Played[] = [];
  for await (const game of playMatch(contestants, openings, Number(games), !asBlack)) {
    played.push(game);
    if (record) appendFileSync(record, `${JSON.stringify(game)}\n`);
    if (process.stderr.isTTY) process.stderr.write(`${summary(played)}\x1b[K\r`);
  }
  for (const contestant of contestants) contestant.leave();

  console.log(`${names[0]} against ${names[1]}: ${summary(played)}`);
  names.forEach((name, index) => {
    const times = played.flatMap(({ milliseconds }) => milliseconds[index]);
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    console.log(
      `${name}: ${formatTime(mean)} a move, and ${formatTime(times.reduce((a, b) => Math.max(a, b)))} at most`,
    );
  });
}

function readOpenings(file: string): Opening[] {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
