import type { Board } from "../../../position.ts";
import { MOVER, type Side, WAITER } from "../../board/line-board.ts";
import type { WorkMeter } from "../../work.ts";
import { UNLIMITED } from "../horizon.ts";
import type { RootMove } from "../value.ts";
import { ATTACKER, DEFENDER } from "./bit-board.ts";
import type { Guide } from "./guide.ts";
import { hunchOf, type Model } from "./model.ts";
import { type AttackNode, attackOf, DefenceNode, HOPELESS } from "./nodes.ts";
import { ThreatSearch } from "./search.ts";
import type { Strategy } from "./strategy.ts";

/** Is told that `side` wins once the mover has played `move`: the strategy's own cell of it, or else its first. */
type Listener = (side: Side, move: RootMove, strategy: Strategy) => void;

/** What beats a pass beats most moves, so it is worth a search up to this many times their cost. */
const PASS_WORTH = 4;

/** A search for each side's win, and the questions about the first moves that they can be asked. */
export class FirstMoves {
  /** For each side, the node that was searched last. */
  private readonly sought: (AttackNode | undefined)[] = [];
  /** And the win that was proven last, which is the model for the next. */
  private readonly latest: (Strategy | undefined)[] = [];
  private readonly searches: readonly ThreatSearch[];
  private readonly attacks = new Map<RootMove, DefenceNode>();
  private readonly meter: WorkMeter;
  private readonly listener: Listener;

  constructor(position: Board, meter: WorkMeter, guide: Guide, listener: Listener) {
    this.searches = [MOVER, WAITER].map((side) => new ThreatSearch(position, side, meter, guide));
    this.meter = meter;
    this.listener = listener;
  }

  /** What each side's win still seems to cost. */
  get costs(): number[] {
    return [MOVER, WAITER].map((side) => this.sought[side]?.cost ?? HOPELESS);
  }

  /** Must follow every question, since work may run out in the middle of a line. */
  rewind(): void {
    for (const search of this.searches) search.rewind();
  }

  /** The first of the moves is tried first, since a guide may rate them all alike. */
  winWithAny(moves: readonly RootMove[]): void {
    const strategy = this.prove(MOVER, HOPELESS, hunchOf(moves[0].cells[0]));
    const move = strategy && moves.find(({ cells }) => cells.includes(strategy.move));
    if (move) this.record(MOVER, move, strategy);
  }

  /** Stops at the first move that it cannot beat. */
  beatAll(moves: readonly RootMove[]): void {
    const pass = this.prove(WAITER, HOPELESS);
    if (pass) moves.every((move) => this.beat(move, pass, HOPELESS));
  }

  /** Searches for the win and the loss of each move, as far as they cost no more than `limit`. */
  settleEach(moves: readonly RootMove[], limit: number): void {
    const pass = this.prove(WAITER, Math.min(HOPELESS, PASS_WORTH * limit));
    for (const move of moves) if (!this.beat(move, pass, limit)) this.winWith(move, limit);
  }

  /** Searches for the loss of a move, and returns whether it is proven. */
  beat(move: RootMove, pass: Strategy | undefined, limit: number): boolean {
    this.meter.spend(20);
    if (isOpen(move, WAITER)) {
      const { board } = this.searches[WAITER];
      board.play(move.cells[0], DEFENDER);
      const strategy = this.prove(WAITER, limit, pass);
      board.undo();
      if (strategy) this.record(WAITER, move, strategy);
    }
    return Number.isFinite(move.prospects[WAITER].winsIn);
  }

  private winWith(move: RootMove, limit: number): void {
    const [cell] = move.cells;
    const node = this.attacks.get(move) ?? new DefenceNode(attackOf(cell, 0), 0, this.latest[MOVER]);
    this.attacks.set(move, node);
    if (!isOpen(move, MOVER) || node.cost > limit) return;
    const search = this.searches[MOVER];
    search.board.play(cell, ATTACKER);
    search.defend(node, limit);
    search.board.undo();
    if (node.strategy) this.record(MOVER, move, node.strategy);
  }

  /** `side` is to move on its search's board. */
  private prove(side: Side, limit: number, model?: Model): Strategy | undefined {
    const search = this.searches[side];
    const node = search.positions.reach(model);
    this.sought[side] = node;
    if (node.cost <= limit) search.attack(node, limit, this.latest[side]);
    return node.strategy;
  }

  private record(side: Side, move: RootMove, strategy: Strategy): void {
    this.latest[side] = strategy;
    this.listener(side, move, strategy);
  }
}

/** Whether it is still unknown if `side` wins after the move. */
function isOpen({ prospects }: RootMove, side: Side): boolean {
  return !Number.isFinite(prospects[side].winsIn) && prospects[side].failsWithin < UNLIMITED;
}
