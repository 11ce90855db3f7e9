import type { Board } from "../../../position.ts";
import type { Side } from "../../board/line-board.ts";
import { cellOf } from "../../board/rated-moves.ts";
import { NONE } from "../../board/tactics.ts";
import type { WorkMeter } from "../../work.ts";
import { ATTACKER, type BitBoard, DEFENDER } from "./bit-board.ts";
import {
  cheapestTried,
  costOfRest,
  dearestDefence,
  limitFor,
  priceOf,
  priceOfNext,
  weightOfDearest,
} from "./costs.ts";
import { Defences } from "./defences.ts";
import type { Guide } from "./guide.ts";
import { type AttackNode, type Attacks, attackOf, DefenceNode, HOPELESS, PASS } from "./nodes.ts";
import { Positions } from "./positions.ts";
import { type ThreatState, threatState } from "./state.ts";
import type { Strategy } from "./strategy.ts";

/** The toll on a move that won in a like position. */
const MODEL_TOLL = 0.25;

/**
 * A depth-first proof-number search for one side's win, by threats (VCT) and quiet moves. It works on the attack
 * that seems cheapest to prove, and against that on the defence that seems dearest to beat.
 */
export class ThreatSearch {
  readonly board: BitBoard;
  readonly positions: Positions;
  private readonly state: ThreatState;
  private readonly defences: Defences;

  /** In `position`, X is side 0. */
  constructor(position: Board, attacker: Side, meter: WorkMeter, guide: Guide) {
    this.state = threatState(position, attacker, meter, guide);
    this.board = this.state.board;
    this.positions = new Positions(this.state);
    this.defences = new Defences(this.state, this.positions);
  }

  /** Takes back every move, on the guide's board too. */
  rewind(): void {
    this.board.undoTo(0);
    this.state.advice.guide.rewind();
  }

  /** Searches until the node is proven or costs more than `limit`. `sibling` won against another defence. */
  attack(node: AttackNode, limit: number, sibling?: Strategy): void {
    const { board, meter, advice } = this.state;
    if (node.strategy !== undefined || node.cost === HOPELESS) return;
    if (this.positions.fits(sibling)) {
      node.prove(sibling);
      return;
    }
    node.attacks ??= this.listAttacks(node, sibling);
    const { attacks } = node;
    while (node.strategy === undefined) {
      meter.spend(30 + 5 * attacks.tried.length);
      const cheapest = cheapestTried(node, attacks);
      node.cost = (cheapest === undefined ? priceOfNext(node, attacks) : priceOf(cheapest)) | 0;
      if (node.cost > limit || node.cost === HOPELESS) return;

      const child = cheapest ?? tryNext(node, attacks);
      board.play(cellOf(child.attack), ATTACKER);
      this.defend(child, limitFor(child, node, attacks, limit));
      board.undo();
      if (child.strategy === undefined) continue;
      advice.guide.noteWin(child.strategy.move);
      this.positions.prove(node, child.strategy);
    }
  }

  /** The same for a node whose attack has just been played. */
  defend(node: DefenceNode, limit: number): void {
    const { board, meter } = this.state;
    while (node.strategy === undefined && node.cost < HOPELESS) {
      meter.spend(20 + 3 * node.children.length);
      const isAllSeen = node.children.length === node.defences.length;
      const dearest = dearestDefence(node);
      if (dearest < 0) {
        if (isAllSeen) this.defences.advance(node);
        else this.defences.addChild(node);
        continue;
      }
      const { cost } = node.children[dearest];
      const weight = weightOfDearest(node, board.k);
      const rest = costOfRest(node, dearest, board.k);
      node.cost = Math.min(HOPELESS, weight * cost + rest) | 0;
      if (node.cost > limit || node.cost === HOPELESS) return;

      if (isAllSeen) this.beat(node, dearest, Math.max(cost, Math.ceil((limit - rest) / weight)));
      else this.defences.addChild(node);
    }
  }

  /** Searches for the win against one of a node's defences. */
  private beat(node: DefenceNode, at: number, limit: number): void {
    const cell = node.defences[at];
    const child = node.children[at];
    if (cell !== PASS) this.board.play(cell, DEFENDER);
    this.attack(child, limit, node.latest);
    if (cell !== PASS) this.board.undo();
    node.latest = child.strategy ?? node.latest;
  }

  /** A four must be blocked. Otherwise the moves that won in like positions come first. */
  private listAttacks(node: AttackNode, sibling: Strategy | undefined): Attacks {
    const { board, advice } = this.state;
    const block = board.threat(DEFENDER);
    if (block !== NONE) {
      return { tried: [new DefenceNode(attackOf(block, 0), node.firstCost, node.model)], untried: [] };
    }
    const tried: DefenceNode[] = [];
    let untried = advice.attacks();
    for (const model of [node.model, sibling]) {
      if (model === undefined || board.owners[model.move] !== 0) continue;
      if (tried.some(({ attack }) => cellOf(attack) === model.move)) continue;
      tried.push(new DefenceNode(attackOf(model.move, MODEL_TOLL), node.firstCost, model));
      untried = untried.filter((attack) => cellOf(attack) !== model.move);
    }
    return { tried, untried };
  }
}

/** Gives the best untried attack a node. */
function tryNext({ firstCost, model }: AttackNode, { tried, untried }: Attacks): DefenceNode {
  const child = new DefenceNode(untried.pop() as number, firstCost, model);
  tried.push(child);
  return child;
}
