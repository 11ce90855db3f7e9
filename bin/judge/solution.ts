import { copyFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { delimiter, extname, join, resolve, sep } from "node:path";
import { quote } from "#solvers";
import { UsageError } from "../errors.ts";
import { readText } from "../input.ts";
import { adviceOn } from "./languages/advice.ts";
import { LANGUAGES } from "./languages/index.ts";
import type { Problem } from "./languages/recipe.ts";
import { ourProgram, PROGRAMS } from "./programs.ts";
import { type CommandLine, type Run, type RunOptions, run } from "./run.ts";
import type { Workspace } from "./workspace.ts";

type Options = Omit<RunOptions, "cwd" | "env">;

/** Runs the user's solution once, in a process of its own. */
export type Solution = (options: Options) => Promise<Run>;

export interface Submission {
  readonly problem: Problem;
  readonly file: string;
  /** The time that loading it may take. */
  readonly seconds: number;
  /** For the program of ours that calls it. */
  readonly args?: readonly string[];
}

const BUILD_SECONDS = 120;

/** Blames no timeout on a solution before it has happened twice: the machine may only have been busy. */
export async function runPatiently(solution: Solution, options: Options): Promise<Run> {
  const first = await solution(options);
  return first.fault?.cause === "timeout" ? solution({ ...options, patient: true }) : first;
}

export function solutionByCommand(workspace: Workspace, command: CommandLine): Solution {
  return (options) => run(workspace, command, options);
}

/** Builds a copy of the file in the workspace, so that its name does not matter and nothing is left beside it. */
export async function solutionInFile(
  workspace: Workspace,
  { problem, file, seconds, args = [] }: Submission,
): Promise<Solution> {
  const { needs, recipes } = LANGUAGES[extname(file).toLowerCase()] ?? {};
  const recipeFor = recipes?.[problem];
  if (recipeFor === undefined) {
    const endings = Object.keys(LANGUAGES).filter((ending) => problem in LANGUAGES[ending].recipes);
    throw new UsageError(
      `${quote(file)} ends in none of ${endings.join(", ")}. To run any other program, put -- before it.`,
    );
  }
  const code = await readText(file);
  const {
    source,
    insertion: { at, text } = { at: 0, text: "" },
    beside = [],
    build,
    start,
  } = recipeFor(code);
  const { folder } = workspace;
  await writeFile(join(folder, source), code.slice(0, at) + text + code.slice(at));
  for (const name of beside) await copyFile(ourProgram(name), join(folder, name));
  // Stops Node from finding a module type further up.
  await writeFile(join(folder, "package.json"), "{}");
  const env = {
    NODE_PATH: createRequire(resolve(file)).resolve.paths("any")?.join(delimiter),
    GRIDJUDGE_ORIGINAL: resolve(file),
  };

  const inUsersTerms = (stderr: string): string =>
    withoutOurFrames(stderr)
      .replaceAll(folder + sep, "")
      .replaceAll(source, () => file)
      .replaceAll(text, "")
      // A caret that points into the line of the insertion is indented by that too.
      .replaceAll(" ".repeat(text.length), "");

  const runner =
    (command: CommandLine): Solution =>
    async (options) => {
      const done = await run(workspace, command, { ...options, cwd: folder, env }).catch((error) => {
        throw error instanceof UsageError ? new UsageError(`${error.message} Install ${needs}.`) : error;
      });
      return { ...done, stderr: inUsersTerms(done.stderr) };
    };
  const refusal = (complaint: string, { stderr }: Run): UsageError =>
    new UsageError(
      `${JSON.stringify(file)} ${complaint}. ${adviceOn(stderr) ?? ""}`.trim(),
      stderr.trimEnd(),
    );

  const built = build && (await runner(build)({ input: "", seconds: BUILD_SECONDS }));
  if (built?.fault) throw refusal("does not compile", built);

  const solution = runner([...start, ...args]);
  // With nothing to ask, a program of ours only loads the solution.
  const loaded = problem === "sheet" ? undefined : await solution({ input: "", seconds });
  if (loaded?.fault?.cause === "crash") throw refusal("cannot be loaded", loaded);
  return solution;
}

function withoutOurFrames(stderr: string): string {
  return stderr.replace(/^\s+at .*\n/gm, (frame) =>
    [PROGRAMS, "node:", "at Gridjudge", ".reflect."].some((ours) => frame.includes(ours)) ? "" : frame,
  );
}
