import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { EFFORT_WORK } from "../../lib/game/engine/index.ts";
import type { SearchQuestion } from "../../lib/game/question.ts";
import type { RuleName } from "../../lib/game/rules/index.ts";
import { fileError } from "../errors.ts";
import { certificateOf } from "./assemble.ts";
import type { Deployment } from "./deployment.ts";
import { type Goal, Goals } from "./goals.ts";
import type { Task } from "./piece.ts";
import type { Progress } from "./progress.ts";
import { nameOf } from "./state.ts";
import { keyOf, PROVEN } from "./tree.ts";
import type { Done, Game } from "./worker.ts";

export interface Settings {
  readonly folder: string;
  /** The names of the pieces that are in it. */
  readonly saved: readonly string[];
  readonly jobs: number;
  /** Where the pieces are solved, if not here. */
  readonly deployment?: Deployment;
  readonly progress: Progress;
  /** Stops the work. All but the pieces in hand is kept. */
  readonly signal: AbortSignal;
}

/** Splits a position until it is settled, and returns the lines of its certificate. */
export async function proveInPieces(question: SearchQuestion, settings: Settings): Promise<string[]> {
  const { canonical, position } = question;
  const { folder, saved, deployment, progress, signal } = settings;
  const { rows, cols, k, rule } = canonical;
  const game: Game = {
    rows,
    cols,
    k,
    rule: rule.name as RuleName,
    hasBegun: position.turn === position.first,
  };
  const goals = new Goals(canonical);
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: join(__dirname, "prove", "worker.js"),
    minThreads: 1,
    // With a deployment, the threads only check.
    maxThreads: deployment ? Math.min(settings.jobs, availableParallelism()) : settings.jobs,
  });
  const learn = (done: Done | undefined): void => {
    if (done === undefined) return;
    goals.learn(done.task, done.results);
    progress.count(done);
  };
  const solve = async (task: Task): Promise<void> => {
    const order = { game, folder, name: nameOf(task), task };
    const run = (answer: unknown): Promise<Done> => pool.run({ ...order, answer }, { name: "work" });
    const done = deployment ? deployment.solve(game, task, run, signal) : run(EFFORT_WORK.deep);
    learn(
      await done.catch((error) => Promise.reject(error.errno ? fileError("write", folder, error) : error)),
    );
  };

  try {
    const restoring = Promise.all(
      saved.map(async (name) => learn(await pool.run({ game, folder, name }, { name: "restore" }))),
    );
    const stopped = once(signal, "abort").then(() => signal.throwIfAborted());
    signal.throwIfAborted();
    const goal = await Promise.race([restoring.then(() => settle(goals, solve, settings)), stopped]);
    return await certificateOf(question, goal as Goal, folder);
  } finally {
    await pool.destroy();
  }
}

/** Keeps every job busy with the most urgent tasks, until a goal is proven. */
async function settle(
  goals: Goals,
  solve: (task: Task) => Promise<void>,
  { jobs, progress }: Settings,
): Promise<Goal> {
  const inHand = new Map<string, Promise<unknown>>();
  for (;;) {
    const goal = goals.best();
    if (goal.appeal === PROVEN) return goal;
    const steps = goal.trees.flatMap((tree) => [...tree.steps()]);
    for (const { task } of steps) {
      const key = `${task.player} ${task.cells.length > 0} ${keyOf(task.board)}`;
      if (inHand.size >= jobs || inHand.has(key)) continue;
      const solving = solve(task).then(() => inHand.delete(key));
      // Only the first failure is reported, and it ends the rest.
      solving.catch(() => {});
      inHand.set(key, solving);
    }
    progress.show(goal, steps);
    // A move that has just been chosen may be proven or lost already, with nothing to wait for.
    if (steps.length > 0) await Promise.race(inHand.values());
  }
}
