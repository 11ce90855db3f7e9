#!/usr/bin/env node
import { quote } from "#solvers";
import manifest from "../package.json" with { type: "json" };
import { readArguments } from "./arguments.ts";
import { cases } from "./cases.ts";
import type { Command } from "./command.ts";
import { reportFailure, UsageError } from "./errors.ts";
import { commandHelp, overview } from "./help.ts";
import { serve } from "./serve.ts";
import { analyze, move, referee, sheet } from "./solve.ts";

const COMMANDS: Readonly<Record<string, Command>> = { referee, analyze, move, sheet, cases, serve };

async function main(args: string[]): Promise<void> {
  const [name = "", ...rest] = args;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (args.includes("--version")) return console.log(manifest.version);
  if (args.includes("--help") || args.includes("-h")) {
    return console.log(command ? commandHelp(name, command) : overview(COMMANDS));
  }
  if (command === undefined) {
    const complaint = name === "" ? "Name a command" : `Unknown command ${quote(name)}`;
    throw new UsageError(`${complaint}. Use: ${Object.keys(COMMANDS).join(", ")}, or --help.`);
  }
  const { flags, file } = readArguments(command, rest);
  await command.run(flags, file);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") reportFailure(error);
});
main(process.argv.slice(2)).catch(reportFailure);
