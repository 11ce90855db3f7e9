import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { EFFORT_WORK, type Piece } from "../../lib/game/engine/index.ts";
import type { SearchQuestion } from "../../lib/game/question.ts";
import type { RuleName } from "../../lib/game/rules/index.ts";
import { certificateOf } from "./assemble.ts";
import type { Deployment } from "./deployment.ts";
import { type Goal, Goals } from "./goals.ts";
import type { Task } from "./piece.ts";
import type { Progress } from "./progress.ts";
import { settle } from "./schedule.ts";
import { savePiece } from "./state.ts";
import type { Done, Game, work } from "./worker.ts";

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
  signal.throwIfAborted();
  const pool = new Tinypool({
    filename: join(__dirname, "prove", "worker.js"),
    minThreads: 1,
    // By default a thread ends once it is idle, and its successor has to compile the engine again.
    idleTimeout: 60_000,
    // With a deployment, the threads only check.
    maxThreads: deployment ? Math.min(settings.jobs, availableParallelism()) : settings.jobs,
  });
  const learn = (done: Done | undefined): void => {
    if (done === undefined) return;
    goals.learn(done);
    progress.count(done);
  };
  const solve = async (task: Task): Promise<void> => {
    const run = (answer: Piece | number): Promise<ReturnType<typeof work>> =>
      pool.run({ game, task, answer }, { name: "work" });
    const done = await (deployment ? deployment.solve(game, task, run, signal) : run(EFFORT_WORK.deep));
    if (done.file) await savePiece(folder, task, done.file);
    learn(done);
  };

  try {
    const restoring = Promise.all(
      saved.map(async (name) => learn(await pool.run({ game, folder, name }, { name: "restore" }))),
    );
    const stopped = once(signal, "abort").then(() => signal.throwIfAborted());
    const goal = await Promise.race([
      restoring.then(() => settle(goals, settings.jobs, solve, progress)),
      stopped,
    ]);
    return await certificateOf(question, goal as Goal, folder);
  } finally {
    await pool.destroy();
  }
}
