import { knowledgeOf } from "../lib/game/engine/play/knowledge.ts";
import type { Weights } from "../lib/game/engine/play/weights.ts";
import type { RuleSet } from "../lib/game/rules/index.ts";
import { seededRandom } from "../lib/random.ts";
import { byColour, descend } from "./descent.ts";
import { EvaluationModel } from "./fit-evaluation.ts";
import { OrderModel } from "./fit-order.ts";
import type { Journal, Pair } from "./journal.ts";
import { moveLessons, scoreLessons } from "./lessons.ts";
import { balancedOpening, newPlayer, playGame } from "./self-play.ts";
import { rounded, Trial } from "./tuner.ts";

/** A round plays games with the last round's weights, and then fits new ones. */
export interface Round {
  readonly pairs: number;
  /** For each move. */
  readonly work: number;
  /** How far a pair that one side sweeps moves the search's constants. */
  readonly tuningRate: number;
  /** How many rounds' games the fit learns from, this one's included. */
  readonly recall: number;
}

/** How the weights for one rule set are made. */
export interface Course {
  readonly rule: RuleSet;
  readonly rounds: readonly Round[];
  /** What plays the first round: one set for both colours, or one for each. The course makes as many. */
  readonly start: readonly Weights[];
  /** Whether each fit only adjusts `start`, which takes far fewer games than to learn from nothing. */
  readonly adjusts: boolean;
}

export interface Run {
  readonly seed: number;
  readonly journal: Journal;
  report(round: number, progress: string, isFinal: boolean): void;
}

/** A fit's settings, each for the evaluation and then for the order. */
const LEARNING = { passes: [10, 4], rates: [0.012, 0.1], decays: [0.2, 0.03] };
const ADJUSTING = { passes: [5, 2], rates: [0.004, 0.05], decays: [1, 0.1] };

/** The order needs fewer games than the evaluation, and each takes far more memory. */
const ORDER_GAMES = 5000;

/** Does whatever the journal lacks of a course. A resumed run makes the same weights as an unbroken one. */
export function train(course: Course, run: Run): readonly Weights[] {
  let weights = course.start;
  for (const number of course.rounds.keys()) {
    const known = run.journal.weights(number);
    weights = known ?? fit(course, number, play(course, number, weights, run), run);
    if (!known) run.journal.setWeights(number, weights);
  }
  return weights;
}

/** Returns the weights with the constants that its games have tuned. */
function play({ rule, rounds }: Course, number: number, last: readonly Weights[], run: Run): Weights[] {
  const { pairs, work, tuningRate } = rounds[number];
  const knowledge = knowledgeOf(last[0], last[1]);
  const earlier = run.journal.pairs(number);
  let { tuning } = earlier.at(-1) ?? last[0];
  for (let played = earlier.length; played < pairs; played++) {
    const random = seededRandom([run.seed, number, played]);
    const opening = balancedOpening(rule, knowledge, random);
    const trial = new Trial(tuning, random);
    const rivals = trial.rivals().map((rival) => ({
      ...knowledge,
      weights: knowledge.weights.map((weights) => ({ ...weights, tuning: rival })),
    }));
    const games = [rivals, rivals.toReversed()].map((sides) => playGame(rule, sides, opening, work, random));
    tuning = trial.moved(tuningRate * (games[0].result - games[1].result));
    run.journal.addPair(number, { games, tuning } satisfies Pair);
    run.report(number, `${2 * played + 2} of ${2 * pairs} games`, false);
  }
  return last.map((weights) => ({ ...weights, tuning: rounded(tuning) }));
}

function fit(
  course: Course,
  number: number,
  last: readonly Weights[],
  { seed, journal, report }: Run,
): Weights[] {
  const { recall } = course.rounds[number];
  const random = seededRandom([seed, number]);
  const player = newPlayer(course.rule, knowledgeOf(last[0], last[1]));
  const pairs = Array.from({ length: recall }, (_, index) => journal.pairs(number + 1 - recall + index));
  const games = pairs.flat().flatMap((pair) => pair.games);
  report(number, `learning from ${games.length} games`, false);
  const { passes, rates, decays } = course.adjusts ? ADJUSTING : LEARNING;
  const earlier = course.start.map((weights) => (course.adjusts ? weights : undefined));
  const evaluations = earlier.map((weights) => new EvaluationModel(random, decays[0], weights));
  for (const [side, model] of evaluations.entries()) model.rival = evaluations[side ^ 1] ?? model;
  const orders = earlier.map((weights) => new OrderModel(decays[1], weights));
  const losses = [
    descend(byColour(evaluations), scoreLessons(games, player), passes[0], rates[0], random),
    descend(byColour(orders), moveLessons(games.slice(-ORDER_GAMES), player), passes[1], rates[1], random),
  ].map((loss) => loss.toFixed(3));
  report(number, `${games.length} games; loss in bits: evaluation ${losses[0]}, order ${losses[1]}`, true);
  return last.map((weights, side) => ({
    ...weights,
    ...evaluations[side].weights(),
    ...orders[side].weights(),
  }));
}
