import type { WorkMeter } from "../work.ts";
import type { LineBoard, Side } from "./line-board.ts";

export const NONE = -1;
export const SEVERAL = -2;

/** What a move does at a glance. It is the first of these that holds. */
export const TACTICS = ["win", "block", "fork", "threat"] as const;

export type Tactic = (typeof TACTICS)[number];

/** What can be read off the lines that lack one or two marks, with no search. */
export class Tactics {
  private readonly board: LineBoard;
  private readonly meter: WorkMeter;
  /** For each cell, the current scan's number and the other empty cell of a line through it. */
  private readonly partners: Float64Array;
  private scan = 0;

  constructor(board: LineBoard, meter: WorkMeter) {
    this.board = board;
    this.meter = meter;
    this.partners = new Float64Array(board.cellCount);
  }

  /** A cell on which `side` would win at once. There must be one. */
  winningCell(side: Side): number {
    return this.board.firstEmpty(this.board.lists[this.board.listStart(side, 1)]);
  }

  /** The one cell on which `side` would win at once, or `NONE`, or `SEVERAL`. */
  threat(side: Side): number {
    const { board } = this;
    const count = board.count(side, 1);
    if (count === 0) return NONE;
    const cell = this.winningCell(side);
    for (let index = 1; index < count; index++) {
      if (board.firstEmpty(board.lists[board.listStart(side, 1) + index]) !== cell) return SEVERAL;
    }
    return cell;
  }

  /** Whether `side` can stop a `threat` of its opponent's, which is a cell or `SEVERAL`. */
  canBlock(threat: number, side: Side): boolean {
    return threat !== SEVERAL && this.board.legal.allows(threat, side);
  }

  /** Every cell on which `side` would win at once, in reading order. */
  winningCells(side: Side): number[] {
    const { board } = this;
    const start = board.listStart(side, 1);
    const lines = board.lists.subarray(start, start + board.count(side, 1));
    return [...new Set(lines.map((line) => board.firstEmpty(line)))].sort((a, b) => a - b);
  }

  /** What a side's move on an empty cell would do. */
  nameOf(cell: number, side: Side): Tactic | null {
    if (this.winsOn(cell, side)) return "win";
    if (this.winsOn(cell, side ^ 1)) return "block";
    this.board.play(cell, side);
    const threat = this.threat(side);
    this.board.undo();
    if (threat === NONE) return null;
    return threat === SEVERAL ? "fork" : "threat";
  }

  /** A cell that would give `side` two threats on different cells, or `NONE`. */
  fork(side: Side): number {
    const { board, partners } = this;
    const count = board.count(side, 2);
    if (count < 2) return NONE;
    this.meter.charge(count * 4 * board.k);
    this.scan += board.cellCount;
    const { scan } = this;
    for (let place = board.listStart(side, 2), end = place + count; place < end; place++) {
      const first = board.firstEmpty(board.lists[place]);
      const last = board.lastEmpty(board.lists[place]);
      if (partners[first] >= scan && partners[first] !== scan + last) return first;
      if (partners[last] >= scan && partners[last] !== scan + first) return last;
      partners[first] = scan + last;
      partners[last] = scan + first;
    }
    return NONE;
  }

  private winsOn(cell: number, side: Side): boolean {
    const { board } = this;
    const start = board.listStart(side, 1);
    const lines = board.lists.subarray(start, start + board.count(side, 1));
    return lines.some((line) => board.firstEmpty(line) === cell);
  }
}
