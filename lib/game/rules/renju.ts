import { renjuFoul } from "./renju-fouls.ts";
import { ruleSet } from "./rule-set.ts";

/** Black, who begins, wins with exactly five and loses by a foul. White wins with five or more. */
export const RENJU = ruleSet("renju", (black, white) => ({
  overlineWinners: [white],
  black,
  foul: renjuFoul,
  k: 5,
  side: 15,
  assumes: { unrestricted: [white], isSymmetric: true },
}));
