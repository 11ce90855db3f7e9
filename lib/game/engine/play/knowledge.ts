import type { Dimensions } from "../../position.ts";
import { Network } from "./evaluation.ts";
import { LEARNED } from "./learned.ts";
import { untaughtWeights, type Weights } from "./weights.ts";

export interface Knowledge {
  readonly weights: Weights;
  readonly network: Network;
}

export function knowledgeOf(weights: Weights): Knowledge {
  return { weights, network: new Network(weights) };
}

/** Each is made on first use, and never changes. */
let learned: Knowledge | undefined;
let untaught: Knowledge | undefined;

export function untaughtKnowledge(): Knowledge {
  untaught ??= knowledgeOf(untaughtWeights());
  return untaught;
}

/**
 * Shapes are named by what they lack, so what was learned on five in a row holds for longer rows too. With
 * shorter ones the empty board is already full of twos, which no game of gomoku is like.
 */
export function knowledgeFor({ k }: Dimensions): Knowledge {
  if (k < 5) return untaughtKnowledge();
  learned ??= knowledgeOf(JSON.parse(LEARNED));
  return learned;
}
