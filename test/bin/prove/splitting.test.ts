import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { certificateOf } from "../../../bin/prove/assemble.ts";
import { Goals } from "../../../bin/prove/goals.ts";
import { settle } from "../../../bin/prove/schedule.ts";
import { savePiece } from "../../../bin/prove/state.ts";
import { work } from "../../../bin/prove/worker.ts";
import { proofPuzzle } from "../../../lib/game/proof/index.ts";
import { minimax } from "../../oracles/game.ts";
import { counterexample } from "../../oracles/strategy.ts";
import { runs } from "../../support/engine.ts";
import { quietGames } from "../../support/games.ts";
import { verify } from "../../support/library.ts";
import { temporaryFolder } from "../run.ts";

const home = await temporaryFolder();

/** So little work that a piece settles only what takes next to no search. */
const CRUMB = 3000;

test("split into crumbs, every outcome is still proven, by a certificate that beats every defence", async () => {
  const splitOutcomes = new Set();
  const shapes = "3×3 k3, 4×3 k3, 4×4 k3, 3×4 exactly 3, 5×4 k4, 2×5 exactly 3";
  await fc.assert(
    fc.asyncProperty(quietGames(shapes, 6, 8), async ({ request, cells, turn, ...rules }) => {
      const question = proofPuzzle.read(request);
      const game = { ...rules, ...question.canonical, rule: question.canonical.rule.name, hasBegun: true };
      const folder = await mkdtemp(join(home, "state"));
      const goals = new Goals(question.canonical);
      let pieces = 0;
      const solve = async (task) => {
        const done = work({ game, task, answer: CRUMB });
        await savePiece(folder, task, done.file);
        goals.learn(done);
        pieces++;
      };
      const goal = await settle(goals, 2, solve, { show() {} });
      const claim = verify(await certificateOf(question, goal, folder));
      expect(claim.outcome).toBe(minimax(rules)(cells, turn).outcome);
      expect(counterexample(claim)).toBeNull();
      if (pieces > 3) splitOutcomes.add(claim.outcome);
    }),
    runs(40),
  );
  expect([...splitOutcomes].sort()).toEqual(["draw", "loss", "win"]);
});
