import { createRequire } from "node:module";

/** The library as it ships. Heavy tests use it, since the test runner's module wrappers slow a search fourfold. */
export const { analyze, chooseMove, prove, referee, review, verify, PuzzleError } = createRequire(
  import.meta.url,
)("../../dist/lib/index.js");
