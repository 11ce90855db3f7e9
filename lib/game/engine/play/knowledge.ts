import { type Rules, X } from "../../position.ts";
import { Network } from "./evaluation.ts";
import { LEARNED } from "./learned.ts";
import { LEARNED_RENJU } from "./learned-renju.ts";
import { untaughtWeights, type Weights } from "./weights.ts";

/** Each has an entry for each side. Only in renju do the two differ. */
export interface Knowledge {
  readonly weights: readonly Weights[];
  readonly networks: readonly Network[];
}

export function knowledgeOf(first: Weights, second: Weights = first): Knowledge {
  const network = new Network(first);
  return { weights: [first, second], networks: [network, second === first ? network : new Network(second)] };
}

/** Each is made on first use, and never changes. */
let learned: Knowledge | undefined;
let ofRenju: Knowledge | undefined;
let untaught: Knowledge | undefined;

export function untaughtKnowledge(): Knowledge {
  untaught ??= knowledgeOf(untaughtWeights());
  return untaught;
}

/**
 * Shapes are named by what they lack, so what was learned on five in a row holds for longer rows too. With
 * shorter ones the empty board is already full of twos, which no game of gomoku is like.
 */
export function knowledgeFor({ k, rule }: Rules): Knowledge {
  if (k < 5) return untaughtKnowledge();
  if (rule.black === undefined) {
    learned ??= knowledgeOf(JSON.parse(LEARNED));
    return learned;
  }
  ofRenju ??= knowledgeOf(...(JSON.parse(LEARNED_RENJU) as [black: Weights, white: Weights]));
  const { weights, networks } = ofRenju;
  return rule.black === X ? ofRenju : { weights: weights.toReversed(), networks: networks.toReversed() };
}
