import { expect, test } from "vitest";
import { readCases } from "../support/cases.ts";
import { analyze, prove, verify } from "../support/library.ts";

test("every solved position has a certificate of its outcome", () => {
  for (const { rows, cols, k, overline, moves, outcome, plies } of readCases("game-values.jsonl")) {
    const claim = verify(prove({ rows, cols, k, overline, moves }).certificate);
    expect([claim.outcome, claim.plies >= plies]).toEqual([outcome, true]);
  }
});

/** They are sampled. `npm run bench -- certificates` counts them all. */
test.each(["freestyle", "standard"])(
  "under %s, 97 in 100 proven puzzles have one, as have the losses a move later",
  (rule) => {
    const puzzles = [...readCases("public/vcf.jsonl"), ...readCases("public/threats.jsonl")];
    const answers = puzzles
      .filter(({ hard }, index) => !hard && index % 6 === 0)
      .flatMap(({ board, k }) => {
        const request = { board, k, rule, effort: "quick" };
        const { outcome, bestMove, plies } = analyze(request);
        return outcome === "win" && plies > 1
          ? [prove(request), prove({ ...request, moves: [bestMove] })]
          : [];
      })
      .filter(({ outcome }) => outcome !== "unknown");
    const certified = answers.filter(
      ({ certificate, outcome }) => certificate && verify(certificate).outcome === outcome,
    );
    expect(answers.length).toBeGreaterThan(150);
    expect(100 * certified.length).toBeGreaterThanOrEqual(97 * answers.length);
  },
);
