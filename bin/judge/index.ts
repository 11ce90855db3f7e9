import { Argument } from "commander";
import * as z from "zod/mini";
import { LIMITS, quote, readParameters } from "#solvers";
import { checkFields } from "../../lib/request/fields.ts";
import { scalarParameters } from "../../lib/request/parameters.ts";
import { countUpTo, described } from "../../lib/schema.ts";
import type { Subcommand } from "../command.ts";
import { UsageError } from "../errors.ts";
import { Game } from "./bot/game.ts";
import { judgeBot, MOST_POSITIONS } from "./bot/index.ts";
import type { Problem } from "./languages/recipe.ts";
import { showStatus, withProgress } from "./progress.ts";
import { judgeReferee } from "./referee/index.ts";
import { type Report, reportOf } from "./result.ts";
import { judgeSheet } from "./sheet/index.ts";
import { type Solution, solutionByCommand, solutionInFile } from "./solution.ts";
import { inWorkspace } from "./workspace.ts";

const DEFAULT_SECONDS: Readonly<Record<Problem, string>> = { referee: "2", sheet: "2", bot: "60" };
const MOST_SECONDS = 3600;
const MOST_REPEATS = 1000;

const boardSide = z.optional(countUpTo(LIMITS.searchedBoardSide));

const OWN_FLAGS = {
  sheet: {
    count: described(z._default(countUpTo(LIMITS.caseCount), 200), "For the sheet: how many cases to try."),
    seed: described(z._default(z.int(), 0), "For the sheet: picks the cases."),
  },
  bot: {
    side: described(z.optional(z.enum(["X", "O"])), "For a bot: the one side to test it on. X begins."),
    all: described(z.optional(z.literal(true)), "For a bot: ask every legal position."),
    repeat: described(z._default(countUpTo(MOST_REPEATS), 1), "For a bot: how often to ask each position."),
    rows: described(boardSide, "For a bot: the board's height, 3 by default."),
    cols: described(boardSide, "For a bot: the board's width, 3 by default."),
    k: described(z.optional(z.int().check(z.minimum(1))), "For a bot: how many marks in a line win."),
  },
};

const settings = z.strictObject({
  ...OWN_FLAGS.sheet,
  ...OWN_FLAGS.bot,
  format: described(z._default(z.enum(["text", "json"]), "text"), "What to print."),
});

/** One problem's test, with its flags read. */
interface Judge {
  /** What the program that calls a file's function must be told. */
  readonly args?: readonly string[];
  judge(solution: Solution, seconds: number, interrupted: AbortSignal): Promise<Report>;
}

const JUDGES: Readonly<Record<Problem, (given: z.output<typeof settings>) => Judge>> = {
  referee: () => ({ judge: (solution, seconds) => judgeReferee(solution, seconds).then(reportOf) }),
  sheet: (given) => ({ judge: (solution, seconds) => judgeSheet(solution, seconds, given).then(reportOf) }),
  bot({ rows, cols, k, side, all = false, repeat }) {
    const game = new Game({ rows, cols, k });
    // Refuses a board that is not solved before anything is built.
    game.values(game.start);
    const scope = { sides: side ? [side] : (["X", "O"] as const), all, repeat, limit: MOST_POSITIONS };
    return {
      args: [String(game.cols)],
      judge: (solution, seconds, interrupted) => judgeBot(solution, seconds, { game, scope, interrupted }),
    };
  },
};

export const test: Subcommand = {
  summary: "Find the smallest input that breaks a solution or a bot.",
  details: `The referee is tried on every legal game, the sheet on generated cases, and a
bot against every opponent.

  gridjudge test referee solution.py
  gridjudge test sheet main.cpp
  gridjudge test bot tictactoe.py
  gridjudge test sheet -- ruby main.rb

A bot's file defines move(board) or minimax(board). The board is a list of rows
of "X", "O" and None or null; in C++ and Java, of strings with . for a blank.
It returns a row and a column, or one index.

For the referee, a command reads one move list a line until its input ends, and
prints one verdict a line. For the sheet it reads a puzzle and prints Yes or No.
As a bot it reads one position a line, as in X...O.... X, and prints its move.

This runs the solution on your machine, with your rights and in no sandbox, so
test only code that you trust. Nothing is sent anywhere.

The status is 0 for a pass, 1 for a wrong answer, a crash or a timeout, and 2 if
the solution cannot be built or started.`,
  operands: [
    new Argument("<problem>", "LeetCode 1275, AtCoder ABC307 C, or playing tic-tac-toe.").choices(
      Object.keys(JUDGES),
    ),
    new Argument(
      "<solution...>",
      "A .py, .js, .ts, .cpp or .java file, or -- and a command. The referee and the sheet also take .c and .rs.",
    ),
  ],
  flags: {
    timeout: described(
      z.number(),
      `The seconds that one case may take. Default: ${DEFAULT_SECONDS.sheet}, and ${DEFAULT_SECONDS.bot} for a bot's move.`,
    ),
    ...settings.shape,
  },
  async run({ timeout, ...flags }, operands) {
    const [problem, first, ...rest] = operands as [Problem, string, ...string[]];
    const seconds = readSeconds(timeout ?? DEFAULT_SECONDS[problem]);
    refuseOthersFlags(problem, Object.keys(flags));
    const fields = readParameters(scalarParameters(Object.keys(settings.shape)), Object.entries(flags));
    const given = checkFields(settings, fields);
    // Commander drops the `--`, which is all that tells a command from a file.
    const isCommand = process.argv.includes("--");
    if (!isCommand && rest.length > 0) {
      throw new UsageError(`Give one file, or put -- before a command, as in: -- ${first} ${rest.join(" ")}`);
    }

    const { args, judge } = JUDGES[problem](given);
    const { json, text } = await inWorkspace((workspace) =>
      withProgress(async () => {
        showStatus("Building…");
        const solution = isCommand
          ? solutionByCommand(workspace, [first, ...rest])
          : await solutionInFile(workspace, { problem, file: first, seconds, args });
        return judge(solution, seconds, workspace.interrupted);
      }),
    );
    console.log(given.format === "json" ? JSON.stringify(json) : text);
    if (!json.passed) process.exitCode = 1;
  },
};

function refuseOthersFlags(problem: Problem, given: readonly string[]): void {
  for (const [owner, own] of Object.entries(OWN_FLAGS)) {
    if (owner === problem || !given.some((name) => name in own)) continue;
    const names = new Intl.ListFormat("en-GB").format(Object.keys(own).map((name) => `--${name}`));
    throw new UsageError(`${names} are for the ${owner}, not the ${problem}.`);
  }
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new UsageError(`--timeout must be a number of seconds up to ${MOST_SECONDS}, not ${quote(text)}.`);
}
