import { showProgress, showStatus, withCommas } from "../progress.ts";
import type { Result } from "../result.ts";
import { linesIn } from "../run.ts";
import type { Solution } from "../solution.ts";
import { Games } from "./games.ts";
import { mistakeBehind } from "./mistakes.ts";
import { Search } from "./search.ts";

const ONLY_IN_COMPANY = `It passes this game alone,
but not among others in one run. Either it keeps something from one game to the
next, in a global or static variable, or it reads an array or a variable that it
never initialised. A command must also answer each game that it is given:`;

export async function judgeReferee(solution: Solution, seconds: number): Promise<Result> {
  const games = new Games();
  const count = games.positions.length;
  const finding = await new Search(games, solution, seconds).firstFailure((done) =>
    showProgress(done, count, "games"),
  );
  if (finding === undefined) {
    const outcome = `Passed all ${withCommas(count)} legal games. There are no others, so the solution is right.`;
    return { tried: count, outcome };
  }

  const { game, miss, onlyInCompany } = finding;
  const about = onlyInCompany ? ONLY_IN_COMPANY : "This is a shortest game that it fails:";
  const drawing = games.positions[game].cells.replace(/(.)(.)(.)/g, "$1 $2 $3\n");
  const mistake =
    miss.cause === "wrong" && !onlyInCompany ? await diagnose(games, solution, seconds) : undefined;
  return { tried: game + 1, outcome: { ...miss, about, drawing, mistake } };
}

/** Asks for the verdict on one game of each of the 5,477 positions. */
async function diagnose(games: Games, solution: Solution, seconds: number): Promise<string | undefined> {
  showStatus("Looking for a known mistake…");
  const positions = [...new Set(games.positions)];
  const input = positions.map(({ moves }) => `${JSON.stringify(moves)}\n`).join("");
  const { fault, stdout } = await solution({ input, seconds, quiet: true });
  const verdicts = linesIn(stdout);
  if (fault !== undefined || verdicts.length !== positions.length) return undefined;
  return mistakeBehind(positions.map((position, index) => [position, verdicts[index]]));
}
