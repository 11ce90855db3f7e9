import type { CommandLine } from "../run.ts";

export type Problem = "referee" | "sheet" | "bot";

/** How to make a program of a solution. Every command runs in the folder that holds `source`. */
export interface Recipe {
  /** The name that the solution's copy gets. */
  readonly source: string;
  /** Goes into the copy at an offset, on a line that is there already, so that line numbers stay true. */
  readonly insertion?: { readonly at: number; readonly text: string };
  /** Programs of ours that must lie beside the copy. */
  readonly beside?: readonly string[];
  readonly build?: CommandLine;
  readonly start: CommandLine;
}

export interface Language {
  /** Completes "Install …", for when its program is missing. */
  readonly needs: string;
  /** Each makes its recipe from the solution's text. */
  readonly recipes: Readonly<Partial<Record<Problem, (code: string) => Recipe>>>;
}
