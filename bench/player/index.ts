import { createRequire } from "node:module";
import { knowledgeFor } from "../../lib/game/engine/play/knowledge.ts";
import { cellAt } from "../../lib/game/position.ts";
import type { Cell } from "../../lib/index.ts";
import { seededRandom } from "../../lib/random.ts";
import { balancedOpening, GOMOKU } from "../../train/self-play.ts";
import { type Opening, ourselves } from "../match/contestants.ts";
import { type Played, playMatch, summary } from "../match/games.ts";
import type { Finding, Suite } from "../measure.ts";

const { analyze }: typeof import("../../lib/index.ts") = createRequire(import.meta.url)("gridjudge");

const LADDER_GAMES = 60;
const CALIBRATION_GAMES = 80;

/** An opening that one side is sure to win would pull every score towards a half. */
function fairOpenings(count: number): Opening[] {
  const { rows, cols, k } = GOMOKU;
  const random = seededRandom([count]);
  return Array.from({ length: count }, () => {
    const moves = balancedOpening(GOMOKU.rule, knowledgeFor(GOMOKU), random).map((cell) =>
      cellAt(cell, cols),
    );
    return { rows, cols, k, moves };
  });
}

async function matchOf(level: number, other: number): Promise<Played[]> {
  const contestants = [level, other].map((each) => ourselves(`level=${each}&effort=quick`));
  const games: Played[] = [];
  for await (const game of playMatch(contestants, fairOpenings(LADDER_GAMES / 2), LADDER_GAMES))
    games.push(game);
  return games;
}

async function* ladder(): AsyncIterable<Finding> {
  for (let level = 2; level <= 10; level++) {
    yield { work: `Level ${level} against ${level - 1}`, measured: summary(await matchOf(level, level - 1)) };
    if (level === 2) continue;
    const games = await matchOf(level, level - 2);
    const met = games.reduce((sum, { score }) => sum + score, 0) >= 0.7 * games.length;
    yield { work: `Level ${level} against ${level - 2}`, measured: summary(games), target: "70%", met };
  }
}

/** Each guessed estimate of games in which both sides play the analysis's best move, and the points that followed. */
function* estimatesAndPoints(): Iterable<readonly [estimate: number, points: number]> {
  for (const opening of fairOpenings(CALIBRATION_GAMES)) {
    const moves = [...opening.moves];
    const estimates: number[] = [];
    // A proof settles the game, so it need not be played out.
    for (let outcome: unknown = "unknown"; outcome === "unknown"; ) {
      const analysis = analyze({ ...opening, moves, effort: "quick" });
      outcome = analysis.outcome;
      estimates.unshift(analysis.estimate ?? 0.5);
      moves.push(analysis.bestMove as Cell);
    }
    const [result, ...guesses] = estimates;
    yield* guesses.map((estimate, before) => [estimate, before % 2 === 0 ? 1 - result : result] as const);
  }
}

function* calibration(): Iterable<Finding> {
  const samples = [...estimatesAndPoints()];
  for (const centre of [0.1, 0.3, 0.5, 0.7, 0.9]) {
    const band = samples.filter(([estimate]) => Math.floor(5 * estimate) === Math.floor(5 * centre));
    const mean = (part: number): string =>
      (band.reduce((sum, sample) => sum + sample[part], 0) / band.length).toFixed(2);
    yield {
      work: `${band.length} moves rated near ${centre}`,
      measured: `rated ${mean(0)}, and won ${mean(1)}`,
    };
  }
}

export const suite: Suite = async function* () {
  yield* ladder();
  yield* calibration();
};
