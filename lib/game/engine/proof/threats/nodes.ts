import { CELL_BITS, ratingOf } from "../../board/rated-moves.ts";
import type { Model } from "./model.ts";
import { NOTHING, type Strategy } from "./strategy.ts";

/**
 * A node's cost is a guess at the work that its proof still takes, and stands in for a proof number. This is
 * that of a node which has been given up. It proves nothing, since only some attacks are ever tried.
 */
export const HOPELESS = 2 ** 30 - 1;

/** In place of a cell: the defender does nothing. */
export const PASS = -1;

/** An attack is packed as a rated move is. Its rating is its toll, which says how unlikely it looks, in sixteenths. */
const TOLL_BITS = 4;

export function attackOf(cell: number, toll: number): number {
  return ((toll * (1 << TOLL_BITS)) << CELL_BITS) | cell;
}

export function tollIn(attack: number): number {
  return ratingOf(attack) / (1 << TOLL_BITS);
}

/** The attacks of a position: those that have a node, and the others, with the best last. */
export interface Attacks {
  readonly tried: DefenceNode[];
  readonly untried: number[];
}

/** A position with the attacker to move: an OR node. */
export class AttackNode {
  cost: number;
  /** What it cost before any search. */
  readonly firstCost: number;
  strategy: Strategy | undefined = undefined;
  model: Model | undefined;
  /** Listed when it is first searched. */
  attacks: Attacks | undefined = undefined;

  constructor(cost: number, model: Model | undefined) {
    this.cost = this.firstCost = cost;
    this.model = model;
  }

  /** Lets go of the search below it, too. */
  prove(strategy: Strategy): void {
    this.strategy = strategy;
    this.cost = 0;
    this.model = this.attacks = undefined;
  }
}

/** Which defences a node is working on. `Defences` takes it from one stage to the next. */
export type DefenceStage =
  | "unopened"
  /** The attack is a four, which must be blocked. */
  | "block"
  /** It is not, so first it has to beat a pass. */
  | "pass"
  /** The moves in the zone of the win against a pass, but for the defender's fours. */
  | "zone"
  /** Those of its fours that disturb any of these wins. */
  | "fours";

/** The position after one attack, with the defender to move: an AND node. */
export class DefenceNode {
  cost: number;
  strategy: Strategy | undefined = undefined;
  readonly attack: number;
  readonly model: Model | undefined;
  stage: DefenceStage = "unopened";
  /** For an attack that threatens no win by fours, how hard it looked to prove. For any other, 0. */
  quietCost = 0;
  /** The defences that are known to need beating, and the positions after as many as have been looked at. */
  defences: readonly number[] = NOTHING;
  children: readonly AttackNode[] = NOTHING;
  /** What beats a pass, and what beat the last defence that was searched. */
  otherwise: Strategy | undefined = undefined;
  latest: Strategy | undefined = undefined;
  /** The lines of the defender's fours that have not been seen to matter. */
  idleLines: readonly number[] = NOTHING;

  constructor(attack: number, cost: number, model: Model | undefined) {
    this.attack = attack;
    this.cost = cost;
    this.model = model;
  }

  enter(stage: DefenceStage, defences: readonly number[]): void {
    this.stage = stage;
    this.defences = defences;
  }
}
