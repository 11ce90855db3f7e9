import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { knowledgeFor, knowledgeOf, untaughtKnowledge } from "../../lib/game/engine/play/knowledge.ts";
import { FREESTYLE, RENJU } from "../../lib/game/rules/index.ts";
import { seededRandom } from "../../lib/random.ts";
import { EvaluationModel } from "../../train/fit-evaluation.ts";
import { OrderModel } from "../../train/fit-order.ts";
import { Journal } from "../../train/journal.ts";
import { moveLessons, scoreLessons } from "../../train/lessons.ts";
import { train } from "../../train/rounds.ts";
import { gomokuCourse, renjuCourse } from "../../train/schedule.ts";
import { GOMOKU, newPlayer, playGame } from "../../train/self-play.ts";
import { temporaryFolder } from "../bin/run.ts";

const folder = await temporaryFolder();
const untaught = untaughtKnowledge();
const game = playGame(FREESTYLE, [untaught, untaught], [112, 113, 97], 20_000);
const follower = newPlayer(FREESTYLE, untaught);

test("a run that is stopped in the middle of a line, and resumed, makes the same weights", () => {
  const course = { ...gomokuCourse(), rounds: [{ pairs: 3, work: 10_000, tuningRate: 0.5, recall: 1 }] };
  const run = (name, seed, report = () => {}) =>
    train(course, { seed, journal: new Journal(join(folder, name)), report });
  const stop = () => {
    throw new Error("Stopped");
  };
  expect(() => run("broken", 1, stop)).toThrow("Stopped");
  appendFileSync(join(folder, "broken", "round-1.jsonl"), '{"games":[{"mo');
  const weights = JSON.stringify(run("broken", 1));
  expect(JSON.stringify(run("whole", 1))).toBe(weights);
  expect(JSON.stringify(run("whole", 1, stop))).toBe(weights);
  expect(JSON.stringify(run("other", 2))).not.toBe(weights);
});

const runIn = (name) => ({ seed: 1, journal: new Journal(join(folder, name)), report() {} });

test("gomoku's last round tunes the search's constants", () => {
  const course = gomokuCourse();
  const [tuned] = train(
    { ...course, rounds: [{ ...course.rounds.at(-1), pairs: 8, work: 10_000, tuningRate: 0.5, recall: 1 }] },
    runIn("tuned"),
  );
  const [start] = course.start;
  expect(tuned.tuning).not.toEqual(start.tuning);
});

test("renju's course makes weights for each colour, near gomoku's", () => {
  const [gomoku] = knowledgeFor(GOMOKU).weights;
  const course = renjuCourse(gomoku);
  const [black, white] = train(
    { ...course, rounds: [{ ...course.rounds[0], pairs: 6, work: 10_000 }] },
    runIn("renju"),
  );
  expect(black.ownMove).not.toEqual(white.ownMove);
  for (const { hidden } of [black, white]) {
    expect(Math.max(...hidden.map((weight, at) => Math.abs(weight - gomoku.hidden[at])))).toBeLessThan(10);
  }
});

test("in renju the player scores a position as the two colours' models do together", () => {
  const random = seededRandom([3]);
  const models = [0, 1].map(() => new EvaluationModel(random, 0));
  for (const [side, model] of models.entries()) {
    model.rival = models[side ^ 1];
    for (const { values } of model.parts) values.set(values.map(() => (random(9) - 4) / 16));
  }
  const [black, white] = models.map((model) => ({ ...untaught.weights[0], ...model.weights() }));
  const player = newPlayer(RENJU, knowledgeOf(black, white));
  const played = playGame(RENJU, [untaught, untaught], [112, 113, 97], 20_000);
  const lessons = scoreLessons([played], player).toReversed();
  for (const cell of played.moves.slice(0, 3)) player.play(cell);
  for (const [index, lesson] of lessons.slice(0, 2).entries()) {
    expect(player.search.evaluation.score(player.side)).toBe(
      Math.trunc(128 * models[lesson.side].predict(lesson)),
    );
    player.play(played.moves[3 + index]);
  }
});

test.each([
  ["evaluation", () => new EvaluationModel(seededRandom([1]), 0), scoreLessons],
  ["order", () => new OrderModel(0), moveLessons],
])("the %s's slopes are those of its loss", (_, newModel, lessonsOf) => {
  const model = newModel();
  const lesson = lessonsOf([game], follower).at(-6);
  const loss = model.study(lesson);
  const steepest = model.parts.map(
    ({ slopes }) => [...slopes.entries()].sort(([, a], [, b]) => b * b - a * a)[0],
  );
  model.parts.forEach(({ values }, part) => {
    const [at, slope] = steepest[part];
    values[at] += 1e-7;
    expect((model.study(lesson) - loss) / 1e-7).toBeCloseTo(slope, 3);
    values[at] -= 1e-7;
  });
});

test("the player scores and rates a position as the models that made its weights do", () => {
  const random = seededRandom([2]);
  const [evaluation, order] = [new EvaluationModel(random, 0), new OrderModel(0)];
  for (const { values } of [...evaluation.parts, ...order.parts])
    values.set(values.map(() => (random(9) - 4) / 16));
  const weights = { ...untaught.weights[0], ...evaluation.weights(), ...order.weights() };
  const player = newPlayer(FREESTYLE, knowledgeOf(weights));
  for (const cell of game.moves.slice(0, 3)) player.play(cell);

  const odds = evaluation.predict(scoreLessons([game], follower).at(-1));
  expect(player.search.evaluation.score(player.side)).toBe(Math.trunc(128 * odds));
  const likelihoods = new Map(player.shortlist().map(({ cell, rating }) => [cell, 2 ** (rating / 16)]));
  const total = [...likelihoods.values()].reduce((sum, likelihood) => sum + likelihood);
  const surprise = order.study(moveLessons([game], follower).at(-1));
  expect(Math.log2(total / likelihoods.get(game.moves[3]))).toBeCloseTo(surprise, 6);
});
