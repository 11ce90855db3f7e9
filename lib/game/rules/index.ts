import { PuzzleError } from "../../errors.ts";
import type { Rules } from "../position.ts";
import { FREESTYLE } from "./freestyle.ts";
import { RENJU } from "./renju.ts";
import { isEveryCellLegal, type RuleSet } from "./rule-set.ts";
import { STANDARD } from "./standard.ts";

export { isEveryCellLegal, overlineWins, type RuleSet, recoloured } from "./rule-set.ts";
export { FREESTYLE, RENJU, STANDARD };

/** The rule sets that a request can name, each with X to begin. */
export const RULE_SETS = { freestyle: FREESTYLE, standard: STANDARD, renju: RENJU } as const;

export type RuleName = keyof typeof RULE_SETS;

export const RULE_NAMES = Object.keys(RULE_SETS) as [RuleName, ...RuleName[]];

/** The field `overline` of requests and answers: whether a run longer than k wins for anyone. */
export function overlineField(rule: RuleSet): boolean {
  return rule.overlineWinners.length > 0;
}

/** The rule set that a request's `rule` and `overline` ask for, if it gives either. */
export function askedRule(name?: RuleName, overline?: boolean): RuleName | undefined {
  if (overline === undefined) return name;
  if (name === undefined) return overline ? "freestyle" : "standard";
  if (overlineField(RULE_SETS[name]) === overline) return name;
  const message = `"rule" is "${name}", which goes with "overline": ${!overline}. Leave "overline" out.`;
  throw new PuzzleError("invalid_input", message, { field: "rule" });
}

/** Where no run can be longer than k and every cell is legal, the game is freestyle, whatever it is called. */
export function simplestRule({ rows, cols, k, rule }: Rules): RuleSet {
  return Math.max(rows, cols) <= k && isEveryCellLegal(rule) ? FREESTYLE : rule;
}
