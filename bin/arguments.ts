import { parseArgs } from "node:util";
import { quote } from "#solvers";
import type { Command, Flags } from "./command.ts";
import { UsageError } from "./errors.ts";

/** Reads what follows the command's name. */
export function readArguments(command: Command, args: string[]): { flags: Flags; file?: string } {
  const names = Object.keys(command.flags);
  const options = Object.fromEntries(names.map((name) => [name, { type: "string" } as const]));
  // Strict mode refuses a value that starts with a dash, as in `--seed -1` and `--board -X-,---,---`.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });

  const flags: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!names.includes(name)) {
      throw new UsageError(`Unknown flag ${quote(rawName)}. Use: --${names.join(", --")}.`);
    }
    const tookNextFlag = !inlineValue && names.some((next) => value?.split("=")[0] === `--${next}`);
    if (value === undefined || tookNextFlag) throw new UsageError(`--${name} needs a value.`);
    if (name in flags) throw new UsageError(`--${name} is given twice.`);
    flags[name] = value;
  }

  const extra = positionals[command.takesFile ? 1 : 0];
  if (extra !== undefined) {
    const takes = command.takesFile ? "one file at most" : "only flags";
    throw new UsageError(`Unexpected argument ${quote(extra)}. This command takes ${takes}.`);
  }
  return { flags, file: positionals[0] };
}
