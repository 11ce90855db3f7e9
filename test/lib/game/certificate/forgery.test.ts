import fc from "fast-check";
import { expect, test } from "vitest";
import { counterexample } from "../../../oracles/strategy.ts";
import { runs } from "../../../support/engine.ts";
import { quietGames } from "../../../support/games.ts";
import { prove } from "../../../support/library.ts";
import { attempt, forger, parsed, SEED, textOf } from "./support.ts";

const FORGERIES = 60;

test.each([
  ["3×3 k3, 3×4 k3, 4×3 k3, 2×5 k3, 1×7 k2", 5, 7],
  ["4×4 k3, 5×4 k4, 5×5 k4, 4×4 k4, 3×6 k4", 5, 7],
  ["4×4 exactly 3, 3×5 exactly 3, 2×6 exactly 3, 5×5 exactly 4, 1×8 exactly 2", 4, 7],
])("on %s, a changed certificate that still passes wins against every defence", (shapes, fewest, most) => {
  const counts = { passed: 0, refused: 0 };
  const forge = forger(fewest);
  for (const { request } of fc.sample(quietGames(shapes, fewest, most), { ...runs(60), seed: SEED })) {
    const { certificate } = prove(request);
    if (certificate === null) continue;
    const texts = new Set(Array.from({ length: FORGERIES }, () => textOf(forge(parsed(certificate)))));
    for (const text of texts) {
      const claim = attempt(text);
      counts[claim.move ? "passed" : "refused"]++;
      if (claim.move) expect(counterexample(claim), text).toBeNull();
    }
  }
  expect(counts.passed).toBeGreaterThan(200);
  expect(counts.refused).toBeGreaterThan(1000);
});
