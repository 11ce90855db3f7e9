import type { Side } from "../board/line-board.ts";
import { CELL_BITS, enlarged, removeBest } from "../board/rated-moves.ts";
import type { Candidates } from "./candidates.ts";
import type { MoveOrder } from "./order.ts";

const HISTORY_BITS = 10;

/** The untried moves of every node on the search path. */
export class MoveList {
  /** Where the next node's moves start. A node sets it back when it is done. */
  top = 0;
  private moves = new Int32Array(0);
  /** For each spot, how well it has done lately, from -1 to 1 in `HISTORY_BITS` of fraction. */
  private readonly history: Int32Array;
  private readonly candidates: Candidates;
  private readonly order: MoveOrder;
  private readonly historyWeight: number;

  constructor(candidates: Candidates, order: MoveOrder, historyWeight: number) {
    this.candidates = candidates;
    this.order = order;
    this.historyWeight = historyWeight;
    this.history = new Int32Array(2 * candidates.cells.length);
  }

  /** Adds the candidates that are rated within `spread` of the best, and returns the best rating. */
  push(side: Side, isDefence: boolean, spread: number): number {
    const { order, history, historyWeight, top } = this;
    const { cells, count } = this.candidates;
    if (top + count > this.moves.length) this.moves = enlarged(this.moves, top + count);
    const { moves } = this;
    order.face(side, isDefence);
    let best = -(1 << 20);
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      const rating = order.rate(cell) + ((history[2 * cell + side] * historyWeight) >> HISTORY_BITS);
      moves[top + index] = (rating << CELL_BITS) | cell;
      if (rating > best) best = rating;
    }
    const floor = (best - spread) << CELL_BITS;
    let kept = top;
    for (let at = top; at < top + count; at++) {
      const move = moves[at];
      moves[kept] = move;
      kept += (floor - 1 - move) >>> 31;
    }
    this.top = kept;
    return best;
  }

  /** Removes and returns the best move of the node that starts at `start`. */
  takeBest(start: number): number {
    return removeBest(this.moves, start, this.top--);
  }

  /** Notes that a move did well or badly in a search of this depth. */
  record(cell: number, side: Side, depth: number, didWell: boolean): void {
    const weight = Math.min(256, 16 + (Math.max(0, depth) >> 2));
    const old = this.history[2 * cell + side];
    this.history[2 * cell + side] = old + (didWell ? weight : -weight) - ((old * weight) >> HISTORY_BITS);
  }
}
