import { lowestBit } from "../../../../bits.ts";
import type { WorkMeter } from "../../work.ts";
import { UNLIMITED } from "../horizon.ts";
import { BitSet, firstOf, highBit, listInto, lowBit, MOST_CELLS, sizeOf } from "./bit-set.ts";
import { HIGH, LINE, type LineSets, NEED } from "./line-sets.ts";
import { Pairing } from "./pairing.ts";
import type { Reductions } from "./reductions.ts";

/** Within this horizon, a move is searched in less time than it takes to rule it out. */
const NEAR_HORIZON = 4;
/** Looking for reversible moves costs the square of the lines, and finds few among more than this. */
export const MOST_LINES_TO_REVERSE = 32;

/**
 * The attacker's moves in the blocking game. If it can win within the horizon, it can by one of these.
 *
 * A move is *reversible* if some block takes from it every line that it shortened. What is left is then part
 * of what there was, and a move has been lost, so the fastest win never starts with it.
 */
export class AttackCells {
  readonly cells = new BitSet();

  /** For each cell, the cells that all its lines share: low word, then high. */
  private readonly shared = new Int32Array(2 * MOST_CELLS);
  private readonly list = new Uint8Array(MOST_CELLS);
  private readonly sets: LineSets;
  private readonly reductions: Reductions;
  private readonly pairing: Pairing;
  private readonly meter: WorkMeter;

  constructor(sets: LineSets, reductions: Reductions, meter: WorkMeter) {
    this.sets = sets;
    this.reductions = reductions;
    this.pairing = new Pairing(sets.words, meter);
    this.meter = meter;
  }

  /** Every line of the set must lack two marks or more. */
  find(start: number, end: number, horizon: number): void {
    const { cells, pairing } = this;
    this.meter.charge(100 + 6 * (end - start));
    this.gather(start, end);
    if (horizon === UNLIMITED && this.findFreeMove(start, end)) return;
    const cellCount = sizeOf(cells.low, cells.high);
    this.dropDominated();
    if (horizon <= NEAR_HORIZON) return;
    if (pairing.load(start, end, cellCount)) pairing.dropAnswered(cells);
    else if (end - start <= MOST_LINES_TO_REVERSE * LINE) this.dropReversible(start, end);
  }

  private gather(start: number, end: number): void {
    const { words } = this.sets;
    this.shared.fill(-1);
    this.cells.assign(0, 0);
    for (let line = start; line < end; line += LINE) {
      const low = words[line];
      const high = words[line + HIGH];
      this.cells.add(low, high);
      for (let bits = low; bits !== 0; bits &= bits - 1) this.narrow(lowestBit(bits), low, high);
      for (let bits = high; bits !== 0; bits &= bits - 1) this.narrow(32 + lowestBit(bits), low, high);
    }
  }

  private narrow(cell: number, low: number, high: number): void {
    this.shared[2 * cell] &= low;
    this.shared[2 * cell + 1] &= high;
  }

  /**
   * A line that lacks two cells, one of them on no other line, gives the attacker the other for nothing: the
   * forced block is worthless. It costs a move, so it is the only candidate just when there is no horizon.
   */
  private findFreeMove(start: number, end: number): boolean {
    const { shared, cells } = this;
    const { words } = this.sets;
    for (let line = start; line < end; line += LINE) {
      if (words[line + NEED] !== 2) continue;
      const low = words[line];
      const high = words[line + HIGH];
      const first = firstOf(low, high);
      const last = firstOf(low ^ lowBit(first), high ^ highBit(first));
      // No line of a set holds another, so a cell whose lines all hold this one has no other.
      const isFirstLone = shared[2 * first] === low && shared[2 * first + 1] === high;
      if (!isFirstLone && (shared[2 * last] !== low || shared[2 * last + 1] !== high)) continue;
      const cell = isFirstLone ? last : first;
      cells.assign(lowBit(cell), highBit(cell));
      return true;
    }
    return false;
  }

  /** The plainest reversible move: another cell lies on all its lines. */
  private dropDominated(): void {
    const { shared, cells, list } = this;
    for (let index = listInto(list, cells.low, cells.high) - 1; index >= 0; index--) {
      const cell = list[index];
      if (shared[2 * cell] !== lowBit(cell) || shared[2 * cell + 1] !== highBit(cell)) cells.remove(cell);
    }
  }

  /** A block also reverses each move whose other lines it leaves self-paired without that move's cell. */
  private dropReversible(start: number, end: number): void {
    const { sets, reductions, cells, list } = this;
    const count = listInto(list, cells.low, cells.high);
    this.meter.charge(count * (20 + 3 * (end - start)));
    for (let index = 0; index < count; index++) {
      const low = lowBit(list[index]);
      const high = highBit(list[index]);
      reductions.dropSelfPaired(end, sets.afterBlock(start, end, low, high));
      cells.keep(reductions.needed.low | low, reductions.needed.high | high);
    }
  }
}
