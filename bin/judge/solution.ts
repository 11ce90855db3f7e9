import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { delimiter, extname, join, resolve, sep } from "node:path";
import { quote } from "#solvers";
import { UsageError } from "../errors.ts";
import { readText } from "../input.ts";
import { LANGUAGES, type Problem } from "./languages.ts";
import { PROGRAMS } from "./programs.ts";
import { type CommandLine, type Run, type RunOptions, run } from "./run.ts";
import type { Workspace } from "./workspace.ts";

/** Runs the user's solution once, in a process of its own. */
export type Solution = (options: Pick<RunOptions, "input" | "seconds" | "quiet">) => Promise<Run>;

const BUILD_SECONDS = 120;

export function solutionByCommand(workspace: Workspace, command: CommandLine): Solution {
  return (options) => run(workspace, command, options);
}

/** Builds a copy of the file in the workspace, so that neither its name nor its neighbours matter. */
export async function solutionInFile(
  workspace: Workspace,
  problem: Problem,
  file: string,
  seconds: number,
): Promise<Solution> {
  const language = LANGUAGES[extname(file).toLowerCase()];
  if (language === undefined) {
    const endings = Object.keys(LANGUAGES).join(", ");
    throw new UsageError(
      `${quote(file)} ends in none of ${endings}. To run any other program, put -- before it.`,
    );
  }
  const { source, prelude = "", build, start } = language.recipes[problem];
  const { folder } = workspace;
  await writeFile(join(folder, source), prelude + (await readText(file)));
  // Stops Node from finding a module type further up.
  await writeFile(join(folder, "package.json"), "{}");
  const env = { NODE_PATH: createRequire(resolve(file)).resolve.paths("any")?.join(delimiter) };

  const inUsersTerms = (stderr: string): string =>
    withoutOurFrames(stderr)
      .replaceAll(folder + sep, "")
      .replaceAll(source, () => file)
      .replaceAll(prelude, "")
      // A caret that points into the first line is indented by the prelude too.
      .replaceAll(" ".repeat(prelude.length), "");

  const runner =
    (command: CommandLine): Solution =>
    async (options) => {
      const done = await run(workspace, command, { ...options, cwd: folder, env }).catch((error) => {
        throw error instanceof UsageError
          ? new UsageError(`${error.message} Install ${language.needs}.`)
          : error;
      });
      return { ...done, stderr: inUsersTerms(done.stderr) };
    };

  const built = build && (await runner(build)({ input: "", seconds: BUILD_SECONDS }));
  if (built?.fault) throw new UsageError(`${JSON.stringify(file)} does not compile.`, built.stderr.trimEnd());

  const solution = runner(start);
  // With no games to judge, the referee's program only loads the solution.
  const loaded = problem === "referee" ? await solution({ input: "", seconds }) : undefined;
  if (loaded?.fault?.cause === "crash") {
    throw new UsageError(`${JSON.stringify(file)} cannot be loaded.`, loaded.stderr.trimEnd());
  }
  return solution;
}

function withoutOurFrames(stderr: string): string {
  return stderr.replace(/^\s+at .*\n/gm, (frame) =>
    [PROGRAMS, "node:", "GridjudgeReferee"].some((ours) => frame.includes(ours)) ? "" : frame,
  );
}
