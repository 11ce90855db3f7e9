import type { Schemas } from "../infra/build/parameter-schemas.ts";

/** The text given for each flag, by its name without the dashes. */
export type Flags = Readonly<Record<string, string>>;

export interface Command {
  readonly summary: string;
  /** The last paragraph of the command's help. */
  readonly details: string;
  readonly takesFile: boolean;
  /** These name the flags and describe them. `run` checks their values. */
  readonly flags: Schemas;
  run(flags: Flags, file?: string): Promise<void>;
}
