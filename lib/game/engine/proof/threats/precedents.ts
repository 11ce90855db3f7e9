import { scramble } from "../../../../random.ts";
import { ATTACKER } from "./bit-board.ts";
import type { ThreatState } from "./state.ts";
import type { Strategy } from "./strategy.ts";

/** So many of the latest are tried on a new position. */
const MOST_TRIED = 12;

/**
 * The strategies that have been proven, by the attacker's marks. Where only the defender's differ, one of them often
 * fits as it is. That halves the work of beating many defences in one position.
 */
export class Precedents {
  private readonly state: ThreatState;
  private readonly byMarks = new Map<number, Strategy[]>();

  constructor(state: ThreatState) {
    this.state = state;
  }

  /** `strategy` wins on the board as it stands. */
  add(strategy: Strategy): void {
    const key = this.key();
    const known = this.byMarks.get(key) ?? [];
    if (known.push(strategy) > MOST_TRIED) known.shift();
    this.byMarks.set(key, known);
  }

  find(): Strategy | undefined {
    return this.byMarks.get(this.key())?.findLast((strategy) => this.state.zones.fits(strategy));
  }

  /** Two sets of marks may share a key. A strategy is still used only where it fits. */
  private key(): number {
    const { board, meter } = this.state;
    let key = 0;
    for (let at = ATTACKER; at < board.marks.length; at += 2) key = scramble((key + board.marks[at] + 1) | 0);
    meter.charge(60);
    return key >> 2;
  }
}
