import { NONE, SEVERAL } from "../../board/tactics.ts";
import { ABSENT, Table } from "../table.ts";
import { ATTACKER, DEFENDER } from "./bit-board.ts";
import { isStrategy, type Model } from "./model.ts";
import { AttackNode, HOPELESS } from "./nodes.ts";
import { Precedents } from "./precedents.ts";
import type { ThreatState } from "./state.ts";
import type { Strategy } from "./strategy.ts";

/** A model this short is taken without a look for fours, which could hardly be shorter. */
const SHORT_WIN = 3;

/** Having to block is not as bad as the position after the block looks, since the four is then spent. */
const FORCED_FACTOR = 0.7;

/** What a node takes, with all that hangs on it. The work is mostly that of the garbage collector. */
const NODE_WORK = 700;
const NODE_BYTES = 550;
/** A search that has filled this much gives every new position up. */
const MOST_BYTES = 150e6;

/** The transposition table: each position that a search has reached has one node, however many ways lead to it. */
export class Positions {
  private readonly state: ThreatState;
  private table = new Table();
  private nodes: AttackNode[] = [];
  private precedents?: Precedents;

  constructor(state: ThreatState) {
    this.state = state;
  }

  get isHalfFull(): boolean {
    return 2 * this.bytes > MOST_BYTES;
  }

  /** For a search that is asked about many like positions. */
  keepPrecedents(): void {
    this.precedents = new Precedents(this.state);
  }

  /** Lets go of every node. Strategies and precedents stay. */
  forget(): void {
    this.table = new Table();
    this.nodes = [];
  }

  /** The node is that of the board as it stands. */
  prove(node: AttackNode, strategy: Strategy): void {
    node.prove(strategy);
    this.precedents?.add(strategy);
  }

  /** Whether a strategy from another position wins on the board as it stands. */
  fits(strategy: Strategy | undefined): strategy is Strategy {
    return strategy !== undefined && this.state.zones.fits(strategy);
  }

  /** The node of the board as it stands, with the attacker to move. A new one may be proven at once. */
  reach(model: Model | undefined): AttackNode {
    const { table, nodes } = this;
    const { board, meter } = this.state;
    const { key } = board;
    meter.spend(100);
    const known = table.find(key[0], key[1], key[2]);
    if (known !== ABSENT) {
      const node = nodes[table.note(known, 0)];
      node.model ??= model;
      return node;
    }
    if (this.bytes > MOST_BYTES) return new AttackNode(HOPELESS, undefined);
    const forced = board.threat(DEFENDER);
    const strategy =
      this.findQuickWin(forced, isStrategy(model) ? model : undefined) ?? this.precedents?.find();
    const node = new AttackNode(strategy ? 0 : this.firstCost(forced), model);
    if (strategy) node.prove(strategy);
    table.setNote(table.claim(key[0], key[1], key[2]), 0, nodes.push(node) - 1);
    meter.charge(NODE_WORK);
    return node;
  }

  private get bytes(): number {
    return NODE_BYTES * this.nodes.length + this.state.zones.bytes;
  }

  private firstCost(forced: number): number {
    const { board, advice } = this.state;
    if (forced === NONE) return advice.cost(ATTACKER);
    if (forced === SEVERAL) return HOPELESS;
    board.play(forced, ATTACKER);
    const cost = advice.cost(DEFENDER);
    board.undo();
    return Math.ceil(FORCED_FACTOR * cost);
  }

  /** A win that takes no search: at once, by fours, or just as in a like position. */
  private findQuickWin(forced: number, model: Strategy | undefined): Strategy | undefined {
    const { board, assembly, fours } = this.state;
    if (board.threat(ATTACKER) !== NONE) return assembly.winAtOnce(board.gaps(ATTACKER, 1)[0]);
    const isShort = model !== undefined && model.winsIn <= SHORT_WIN;
    if (isShort && this.fits(model)) return model;
    const chain = fours.find(ATTACKER, forced);
    if (chain !== undefined) return assembly.winByFours(chain);
    return !isShort && this.fits(model) ? model : undefined;
  }
}
