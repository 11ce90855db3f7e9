import { UsageError } from "../../errors.ts";
import { showStatus, withCommas } from "../progress.ts";
import type { Report } from "../result.ts";
import type { Solution } from "../solution.ts";
import { Asker } from "./ask.ts";
import { Exploration, type Scope } from "./explore.ts";
import { failureOf } from "./failure.ts";
import type { Game } from "./game.ts";
import { failureAsText, passAsText } from "./text.ts";

/** A few minutes of analysis, and a few hundred megabytes. */
export const MOST_POSITIONS = 1_000_000;

export async function judgeBot(
  solution: Solution,
  seconds: number,
  { game, scope, interrupted }: { game: Game; scope: Scope; interrupted?: AbortSignal },
): Promise<Report> {
  const asker = new Asker(game, solution, seconds);
  const exploration = new Exploration(game, asker, scope, interrupted);
  await exploration.run();
  const { finding, tried, stoppedAtPly, played } = exploration;
  const slow = exploration.slow.count;

  if (finding !== undefined) {
    showStatus("Replaying the game…");
    const failure = await failureOf(finding, { game, asker, played });
    const { cause, input, expected, got, stderr, mistake } = failure;
    return {
      json: { passed: false, tried, slow, failure: { cause, input, expected, got, stderr, mistake } },
      text: failureAsText(game, scope, failure),
    };
  }
  if (stoppedAtPly !== undefined) {
    throw new UsageError(
      `The bot made no mistake in the first ${stoppedAtPly} moves of any game, but going on would pass the limit of ${withCommas(scope.limit)} positions. Try a smaller board.`,
    );
  }
  return { json: { passed: true, tried, slow, failure: null }, text: passAsText(game, scope, exploration) };
}
