import { cellOf } from "../../board/rated-moves.ts";
import { NONE } from "../../board/tactics.ts";
import { ATTACKER, DEFENDER } from "./bit-board.ts";
import { type Model, modelAfter } from "./model.ts";
import { type DefenceNode, HOPELESS, PASS } from "./nodes.ts";
import type { Positions } from "./positions.ts";
import type { ThreatState } from "./state.ts";
import { NOTHING, type Strategy } from "./strategy.ts";

const ONLY_PASS = [PASS];

/**
 * Decides which defences an attack has to beat. They are listed in stages, each once the last is beaten:
 *
 *     unopened ─┬─ pass ── zone ─┬─ fours, until no more of them matter
 *               └──── block ─────┘
 */
export class Defences {
  private readonly state: ThreatState;
  private readonly positions: Positions;

  constructor(state: ThreatState, positions: Positions) {
    this.state = state;
    this.positions = positions;
  }

  /** For a node whose known defences are all beaten: lists more, or proves it, or gives it up. */
  advance(node: DefenceNode): void {
    switch (node.stage) {
      case "unopened":
        this.open(node);
        break;
      case "pass":
        this.listZone(node);
        break;
      case "zone":
      case "block":
        this.takeFoursAsIdle(node);
        this.listFoursOrProve(node);
        break;
      case "fours":
        this.listFoursOrProve(node);
    }
  }

  /** Looks at the next known defence. */
  addChild(node: DefenceNode): void {
    const { board, advice } = this.state;
    const cell = node.defences[node.children.length];
    if (cell !== PASS) board.play(cell, DEFENDER);
    const child = this.positions.reach(this.modelFor(node, cell));
    if (cell !== PASS) board.undo();
    else if (child.strategy === undefined) node.quietCost = advice.cost(DEFENDER);
    // A spread leaves spare room in its array, and most nodes have one child.
    node.children = node.children.length === 0 ? [child] : [...node.children, child];
  }

  /** An attack is given up if the defender can fill a line or, unless it has to block, wins by fours. */
  private open(node: DefenceNode): void {
    const { board, fours, meter } = this.state;
    meter.charge(150);
    if (board.threat(DEFENDER) !== NONE) node.cost = HOPELESS;
    else if (board.threat(ATTACKER) !== NONE) node.enter("block", distinct(board.gaps(ATTACKER, 1)));
    else if (fours.find(DEFENDER, NONE) !== undefined) node.cost = HOPELESS;
    else node.enter("pass", ONLY_PASS);
  }

  /** What beats a pass beats every move outside its zone. The defender's fours are left for the next stage. */
  private listZone(node: DefenceNode): void {
    const fours = this.state.board.gaps(DEFENDER, 2);
    node.otherwise = node.children[0].strategy;
    node.children = NOTHING;
    const defences = this.zoneOf(node).filter((cell) => !fours.includes(cell));
    node.enter("zone", defences);
  }

  /** A four's block is one more mark for the attacker, so no four is idle where that may spoil a line. */
  private takeFoursAsIdle(node: DefenceNode): void {
    const { board } = this.state;
    node.stage = "fours";
    if (board.marksNeverHurt) node.idleLines = board.linesLacking(DEFENDER, 2);
  }

  /** Joining the replies may show that some fours are not idle. The next call then lists them. */
  private listFoursOrProve(node: DefenceNode): void {
    const { board, assembly } = this.state;
    const { defences, otherwise, idleLines } = node;
    const idle = board.gapPairs(idleLines);
    const more = this.zoneOf(node).filter((cell) => !defences.includes(cell) && !idle.includes(cell));
    if (more.length > 0) {
      node.defences = [...defences, ...more];
      return;
    }
    const replies = node.children.map((child) => child.strategy as Strategy);
    const { strategy, stillIdle } = assembly.join({ defences, replies, otherwise }, idleLines);
    node.strategy = strategy;
    node.idleLines = stillIdle;
  }

  /** After a four there is no pass to beat, and so no zone. */
  private zoneOf({ otherwise }: DefenceNode): number[] {
    const cells = otherwise === undefined ? [] : this.state.assembly.defencesOf(otherwise);
    this.state.meter.charge(100 + cells.length * (10 + (cells.length >> 3)));
    return distinct(cells);
  }

  /** What may beat the defence that has just been played. */
  private modelFor(node: DefenceNode, cell: number): Model | undefined {
    const { model, defences, otherwise } = node;
    const block = this.state.board.threat(DEFENDER);
    if (block >= 0) {
      // Once the four is blocked, the same defences are likely to lose in the same ways.
      return { move: block, defences, replies: node.children.map((child) => child.strategy), otherwise };
    }
    const fallback = node.quietCost > 0 ? otherwise : undefined;
    return (model?.move === cellOf(node.attack) ? modelAfter(model, cell) : model) ?? fallback;
  }
}

function distinct(cells: readonly number[]): number[] {
  return cells.filter((cell, at) => cells.indexOf(cell) === at);
}
