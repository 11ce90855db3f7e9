import { PROVEN } from "./costs.ts";
import type { Goal, Goals } from "./goals.ts";
import type { Task } from "./piece.ts";
import type { Progress } from "./progress.ts";

/** Each part of a sweep proves the pass again, so none has fewer cells than this. */
const LEAST_CELLS = 8;

/** Keeps every job busy with the most urgent tasks, until a goal is proven. `solve` tells `goals` what it finds. */
export async function settle(
  goals: Goals,
  jobs: number,
  solve: (task: Task) => Promise<void>,
  progress: Pick<Progress, "show">,
): Promise<Goal> {
  const inHand = new Map<Task, Promise<unknown>>();
  goals.reconnect();
  for (;;) {
    const goal = goals.best();
    if (goal.cost === PROVEN) return goal;
    const steps = goal.trees.flatMap((tree) => [...tree.steps()]);
    const waiting = steps.flatMap(({ task }) => without(task, [...inHand.keys()]));
    const idle = jobs - inHand.size;
    for (const task of waiting.flatMap((whole) => inParts(whole, idle / waiting.length)).slice(0, idle)) {
      const solving = solve(task).then(() => inHand.delete(task));
      // Only the first failure is reported, and it ends the rest.
      solving.catch(() => {});
      inHand.set(task, solving);
    }
    progress.show(goal, steps);
    // A move that has just been chosen may be proven or lost already, with nothing to wait for.
    if (steps.length > 0) await Promise.race(inHand.values());
  }
}

/** What is left of a task beside those in hand, if anything. */
function without(task: Task, inHand: readonly Task[]): Task[] {
  const isSweep = task.cells.length > 0;
  const same = inHand.filter(
    ({ player, board, cells }) =>
      player === task.player && cells.length > 0 === isSweep && Buffer.compare(board, task.board) === 0,
  );
  const cells = task.cells.filter((cell) => !same.some((other) => other.cells.includes(cell)));
  return (isSweep ? cells.length > 0 : same.length === 0) ? [{ ...task, cells }] : [];
}

/** With jobs to spare, a sweep is dealt out among them, so that each gets some near cells and some far. */
function inParts(task: Task, most: number): Task[] {
  const count = Math.max(1, Math.floor(Math.min(most, task.cells.length / LEAST_CELLS)));
  return Array.from({ length: count }, (_, part) => ({
    ...task,
    cells: task.cells.filter((_, at) => at % count === part),
  }));
}
