import { type Argument, type Command, Option } from "commander";
import * as z from "zod/mini";
import { UsageError } from "./errors.ts";

/** The text given for each flag, by its name without the dashes. */
export type Flags = Readonly<Record<string, string>>;

export interface Subcommand {
  readonly summary: string;
  /** The last paragraphs of its help. */
  readonly details: string;
  readonly operands?: readonly Argument[];
  /** These name the flags and describe them. `run` checks their values, as the API checks a query's. */
  readonly flags: Readonly<Record<string, z.core.$ZodType>>;
  run(flags: Flags, operands: readonly string[]): Promise<void>;
}

export function addSubcommand(program: Command, name: string, subcommand: Subcommand): void {
  const { summary, details, operands = [], flags, run } = subcommand;
  const command = program.command(name).description(summary).addHelpText("after", `\n${details}`);
  for (const operand of operands) command.addArgument(operand);
  // Describing a flag takes its JSON Schema, which is too slow to make for every command on every start.
  program.hook("preSubcommand", (_, chosen) => {
    if (chosen !== command) return;
    for (const [flag, schema] of Object.entries(flags)) {
      command.addOption(optionFor(flag, schema).argParser(strictValue(command, flag)));
    }
  });
  command.action(() => run(command.opts(), command.args));
}

function optionFor(name: string, schema: z.core.$ZodType): Option {
  const {
    type,
    const: only,
    enum: choices,
    description = "",
    default: preset,
  } = z.toJSONSchema(schema, { io: "input" });
  // A flag that can only be true is a switch.
  if (only === true) return new Option(`--${name}`, description).preset("true");
  const placeholder = type === "integer" ? "n" : name;
  const value = type === "boolean" ? "true|false" : (choices?.join("|") ?? placeholder);
  // Only described: a default that commander filled in would win over what a record implies.
  const help = preset === undefined ? description : `${description} Default: ${preset}.`;
  // A field such as skipI is a flag as it is spelled, and as flags usually are.
  const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return new Option(`${dashed === name ? "" : `--${name}, `}--${dashed} <${value}>`, help);
}

/** Commander would keep the last of two values, and take the next flag for a value that was left out. */
function strictValue(command: Command, name: string): (value: string, earlier?: string) => string {
  return (value, earlier) => {
    if (value === "--help" || value === "-h") command.help();
    if (earlier !== undefined) throw new UsageError(`--${name} is given twice.`);
    if (command.options.some(({ long }) => value.split("=")[0] === long)) {
      throw new UsageError(`--${name} needs a value.`);
    }
    return value;
  };
}
