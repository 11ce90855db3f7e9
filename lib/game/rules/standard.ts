import { ruleSet } from "./rule-set.ts";

/** Exactly k in a row wins. A mark can hurt its owner, by making a run too long. */
export const STANDARD = ruleSet("standard", (...both) => ({
  overlineWinners: [],
  assumes: { unrestricted: both, sidesAreAlike: true, isSymmetric: true },
}));
