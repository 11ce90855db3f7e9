import type { WorkMeter } from "../../work.ts";
import { ATTACKER, type BitBoard, DEFENDER } from "./bit-board.ts";
import { RelevanceZone } from "./relevance-zone.ts";
import { NO_ZONE, NOTHING, type Strategy } from "./strategy.ts";
import type { ZoneStore } from "./zone-store.ts";

/** What beats each defence to the attacker's last move. */
export type Branches = Pick<Strategy, "defences" | "replies" | "otherwise">;

/** There is a strategy only if all the fours that were taken to be idle are. */
export interface Joined {
  readonly strategy: Strategy | undefined;
  readonly stillIdle: readonly number[];
}

/** Puts strategies together from their parts, and works out their zones. */
export class Assembly {
  /** The zones of the strategy that is being built, and of one branch. Each call starts them afresh. */
  private readonly whole: RelevanceZone;
  private readonly branch: RelevanceZone;
  private readonly board: BitBoard;
  private readonly zones: ZoneStore;
  private readonly meter: WorkMeter;

  constructor(board: BitBoard, zones: ZoneStore, meter: WorkMeter) {
    this.board = board;
    this.zones = zones;
    this.meter = meter;
    this.whole = new RelevanceZone(board, meter);
    this.branch = new RelevanceZone(board, meter);
  }

  /** The strategy of filling a line at once. */
  winAtOnce(move: number): Strategy {
    const zone = this.emptyZone();
    zone.addPlayed(move);
    return step(move, undefined, 1, this.zones.keep(zone));
  }

  /** The strategy of playing `chain`, whose first four is last. */
  winByFours(chain: readonly number[]): Strategy {
    const { board } = this;
    const { depth } = board;
    const zone = this.emptyZone();
    for (let at = chain.length - 1; at >= 0; at--) {
      board.play(chain[at], ATTACKER);
      zone.addPlayed(chain[at]);
      zone.forbidFours();
      const gaps = board.gaps(ATTACKER, 1);
      zone.addPlayed(gaps[0]);
      if (at > 0) board.play(gaps[0], DEFENDER);
      else zone.addPlayed(gaps.find((gap) => gap !== gaps[0]) as number);
    }
    board.undoTo(depth);
    const first = chain.length - 1;
    let rest: Strategy | undefined;
    for (let at = 0; at < first; at++) rest = step(chain[at], rest, at + 2, NO_ZONE);
    return step(chain[first], rest, first + 2, this.zones.keep(zone));
  }

  /** The defender's moves after which `strategy` may not win, some of them more than once. */
  defencesOf(strategy: Strategy): number[] {
    this.zones.load(strategy, this.branch);
    return this.branch.defences();
  }

  /**
   * The strategy of the attacker's last move. Its zone asks all that any branch asks. The defender's fours on
   * the `idleLines` have no branch of their own, so every branch must have room for them.
   */
  join({ defences, replies, otherwise }: Branches, idleLines: readonly number[]): Joined {
    const { board, zones, branch } = this;
    const zone = this.emptyZone();
    const stillIdle = idleLines.slice();

    // The move itself: the defender must have no four to fill, and after the attacker's four, no block yet.
    branch.clear();
    branch.forbidFours();
    if (otherwise === undefined) for (const cell of defences) branch.addPlayed(cell);
    let slowest = 1 + allowForIdle(branch, stillIdle);
    zone.add(branch);

    if (otherwise !== undefined) {
      zones.load(otherwise, branch);
      branch.allowAnyOther();
      slowest = Math.max(slowest, otherwise.winsIn + allowForIdle(branch, stillIdle));
      zone.add(branch);
    }
    for (let at = 0; at < defences.length; at++) {
      board.play(defences[at], DEFENDER);
      zones.load(replies[at], branch);
      board.undo();
      slowest = Math.max(slowest, replies[at].winsIn + allowForIdle(branch, stillIdle));
      zone.add(branch);
    }
    if (stillIdle.length < idleLines.length) return { strategy: undefined, stillIdle };

    for (const line of idleLines) zone.addIdle(line);
    const idle = board.gapPairs(idleLines);
    const move = board.history[board.depth - 1];
    zone.addPlayed(move);
    board.undo();
    const strategy = {
      move,
      defences,
      replies,
      otherwise,
      idle,
      winsIn: slowest + 1,
      zone: zones.keep(zone),
    };
    board.play(move, ATTACKER);
    return { strategy, stillIdle };
  }

  private emptyZone(): RelevanceZone {
    this.whole.clear();
    this.meter.charge(20 + (this.whole.storedSize >> 3));
    return this.whole;
  }
}

/**
 * Takes from `branch` the room for the fours on `lines`, and drops from `lines` those that it has none for.
 * Returns the moves that blocking them adds to the branch.
 */
function allowForIdle(branch: RelevanceZone, lines: number[]): number {
  let blocks = 0;
  for (let at = lines.length - 1; at >= 0; at--) {
    if (branch.isIdle(lines[at])) continue;
    if (branch.takeRoomForFour(lines[at])) blocks++;
    else lines.splice(at, 1);
  }
  return blocks;
}

function step(move: number, otherwise: Strategy | undefined, winsIn: number, zone: number): Strategy {
  return { move, defences: NOTHING, replies: NOTHING, otherwise, idle: NOTHING, winsIn, zone };
}
