#!/usr/bin/env node
import { Command } from "commander";
import { quote } from "#solvers";
import manifest from "../package.json" with { type: "json" };
import { brain } from "./brain/index.ts";
import { cases } from "./cases.ts";
import { addSubcommand } from "./command.ts";
import { reportFailure, UsageError } from "./errors.ts";
import { test } from "./judge/index.ts";
import { prove } from "./prove/index.ts";
import { serve } from "./serve.ts";
import { analyze, move, referee, review, sheet } from "./solve.ts";
import { verify } from "./verify.ts";

const SUBCOMMANDS = { referee, analyze, move, review, prove, verify, sheet, test, cases, brain, serve };

const program = new Command("gridjudge")
  .description("Proven answers for tic-tac-toe on any board, and for Ideal Sheet.")
  .version(manifest.version, "--version", "Print the version.")
  .helpOption("-h, --help", "Print this help.")
  .configureHelp({ subcommandTerm: (command) => command.name(), minWidthToWrap: 30 })
  // Commander's complaints are thrown, to be worded and given a status like every other failure.
  .configureOutput({ outputError() {} })
  .exitOverride();

for (const [name, subcommand] of Object.entries(SUBCOMMANDS)) addSubcommand(program, name, subcommand);

program
  .usage("<command> [options]")
  .addHelpText("after", "\ngridjudge <command> --help describes a command.")
  .allowExcessArguments()
  .action((_, { args: [name] }: Command) => {
    const complaint = name === undefined ? "Name a command" : `Unknown command ${quote(name)}`;
    throw new UsageError(`${complaint}. Use: ${Object.keys(SUBCOMMANDS).join(", ")}, or --help.`);
  });

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") reportFailure(error);
});
program.parseAsync().catch(reportFailure);
