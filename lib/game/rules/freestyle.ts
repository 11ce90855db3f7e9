import { ruleSet } from "./rule-set.ts";

/** k or more in a row wins. */
export const FREESTYLE = ruleSet("freestyle", (...both) => ({
  overlineWinners: both,
  assumes: { unrestricted: both, marksNeverHurt: true, sidesAreAlike: true, isSymmetric: true },
}));
