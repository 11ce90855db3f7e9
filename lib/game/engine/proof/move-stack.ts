import { OFF_BOARD } from "../board/geometry.ts";
import { type LineBoard, ON_LINE, type Side } from "../board/line-board.ts";
import type { Mirrors } from "../board/mirrors.ts";
import { CELL_BITS, cellOf, enlarged, removeBest } from "../board/rated-moves.ts";
import type { WorkMeter } from "../work.ts";
import { canSkipPasses, isDominated } from "./harmless-marks.ts";

/** What a live line adds to the score of a cell on it, by the marks that it holds. */
export interface LineWeights {
  readonly attacker: Int32Array;
  readonly defender: Int32Array;
}

/** `top` for a line that lacks two marks or fewer, and `ratio` times less for each further need. */
export function lineWeights(k: number, top: number, ratio: number): Int32Array {
  const weights = new Int32Array(k + 1).fill(top);
  for (let marks = k - 3; marks >= 0; marks--) weights[marks] = Math.ceil(weights[marks + 1] / ratio);
  return weights;
}

/**
 * The untried moves of every node on the search path. A node opens a range, adds cells to it, scores them
 * by the potential of their live lines, and takes them best first. It is for the taker to pass over a foul.
 */
export class MoveStack {
  /** Where the next node's moves start. A node sets it back when it is done. */
  top = 0;
  private entries = new Int32Array(0);
  /** Which cells the node being built has. */
  private readonly added: Uint8Array;
  private readonly board: LineBoard;
  private readonly mirrors: Mirrors;
  private readonly meter: WorkMeter;

  constructor(board: LineBoard, mirrors: Mirrors, meter: WorkMeter) {
    this.mirrors = mirrors;
    this.board = board;
    this.meter = meter;
    this.added = new Uint8Array(board.cellCount);
  }

  /** Starts a node, and returns where its moves start. No search may run until it is scored. */
  open(): number {
    const needed = this.top + this.board.cellCount;
    if (needed > this.entries.length) this.entries = enlarged(this.entries, needed);
    return this.top;
  }

  add(cell: number): void {
    if (this.added[cell] !== 0) return;
    this.added[cell] = 1;
    this.entries[this.top++] = cell;
  }

  /** Adds the empty cells of a side's live lines that lack up to `mostNeed` marks. */
  addLines(side: Side, mostNeed: number): void {
    const { board } = this;
    const { k, lists, lineCells, owners } = board;
    for (let need = Math.min(k, mostNeed); need > 0; need--) {
      const count = board.count(side, need);
      this.meter.charge(count * 3 * k);
      for (let place = board.listStart(side, need), end = place + count; place < end; place++) {
        for (let at = lists[place] * k, last = at + k; at < last; at++) {
          if (owners[lineCells[at]] === 0) this.add(lineCells[at]);
        }
      }
    }
  }

  /** Adds every move that matters, if only lines that lack up to so many marks can be filled in time. */
  addAll(attacker: Side, attackerNeed: number, defenderNeed: number): void {
    if (!this.board.legal.isEveryCell) {
      this.addEmptyCells();
      return;
    }
    this.addLines(attacker, attackerNeed);
    this.addLines(attacker ^ 1, defenderNeed);
    if (canSkipPasses(this.board)) return;
    this.addFlanks(attacker, attackerNeed);
    this.addFlanks(attacker ^ 1, defenderNeed);
    // The other cells touch none of those lines, so any one of them stands for all.
    const { owners, cellCount } = this.board;
    let pass = 0;
    while (pass < cellCount && (owners[pass] | this.added[pass]) !== 0) pass++;
    this.meter.charge(pass);
    if (pass < cellCount) this.add(pass);
  }

  /** Scores the open node's moves, and drops each that another of them dominates or mirrors. */
  score(start: number, attacker: Side, weights: LineWeights): void {
    const { board, entries, added, mirrors } = this;
    mirrors.find();
    const { marks, crossings, firstCrossing } = board;
    const { attacker: attackerWeights, defender: defenderWeights } = weights;
    let kept = start;
    let work = 40;
    for (let index = start; index < this.top; index++) {
      const cell = entries[index];
      const end = firstCrossing[cell + 1];
      work += 20 + 5 * (end - firstCrossing[cell]);
      if (isDominated(board, cell, added) || mirrors.repeats(cell, added)) {
        added[cell] = 0;
        continue;
      }
      let score = 0;
      for (let crossing = firstCrossing[cell]; crossing < end; crossing++) {
        const attacks = marks[2 * crossings[crossing] + attacker];
        const defences = marks[2 * crossings[crossing] + (attacker ^ 1)];
        if (defences === 0) score += attackerWeights[attacks & ON_LINE];
        if (attacks === 0) score += defenderWeights[defences & ON_LINE];
      }
      entries[kept++] = (score << CELL_BITS) | cell;
    }
    for (let index = start; index < kept; index++) added[cellOf(entries[index])] = 0;
    this.top = kept;
    this.meter.charge(work);
  }

  /** Removes and returns the best move of the node that starts at `start`. */
  takeBest(start: number): number {
    this.meter.charge(this.top - start);
    return cellOf(removeBest(this.entries, start, this.top--));
  }

  /** Where there are fouls, a mark on any cell may change what is legal. */
  private addEmptyCells(): void {
    const { owners, cellCount } = this.board;
    for (let cell = 0; cell < cellCount; cell++) if (owners[cell] === 0) this.add(cell);
    this.meter.charge(2 * cellCount);
  }

  private addFlanks(side: Side, mostNeed: number): void {
    const { board } = this;
    const { lists, owners, geometry } = board;
    if (!geometry.exactlyK) return;
    for (let need = Math.min(board.k, mostNeed); need > 0; need--) {
      const count = board.count(side, need);
      this.meter.charge(count * 6);
      for (let place = board.listStart(side, need), end = place + count; place < end; place++) {
        for (let at = 2 * lists[place], last = at + 2; at < last; at++) {
          const cell = geometry.flanks[at];
          if (cell !== OFF_BOARD && owners[cell] === 0) this.add(cell);
        }
      }
    }
  }
}
