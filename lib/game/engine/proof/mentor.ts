import type { LineBoard, Side } from "../board/line-board.ts";
import type { Guide } from "./threats/guide.ts";

/** A guide that can search. Like any guide it only says where to look, and cannot make a proof false. */
export interface SearchingGuide extends Guide {
  /** The fours with which `side` seems to win, or none. Neither side has a cell that wins. */
  foursFor(side: Side): number[];
  /** The move with which `side` seems to win, or -1 if a search of at most `work` sees none. */
  winningMove(side: Side, work: number): number;
}

export function canSearch(guide: Guide): guide is SearchingGuide {
  return "winningMove" in guide;
}

/** Asks a guide about the prover's position. Between questions it leaves the guide's board where it is. */
export class Mentor {
  /** The most work for one question. */
  private readonly patience: number;
  private readonly guide: SearchingGuide;
  private readonly board: LineBoard;
  private readonly startDepth: number;

  /** The two boards hold the same position. */
  constructor(guide: SearchingGuide, board: LineBoard, patience: number) {
    this.patience = patience;
    this.guide = guide;
    this.board = board;
    this.startDepth = board.depth;
  }

  foursFor(side: Side): number[] {
    const { board } = this;
    if (board.count(0, 1) + board.count(1, 1) > 0) return [];
    this.catchUp();
    return this.guide.foursFor(side);
  }

  winningMove(side: Side): number {
    this.catchUp();
    return this.guide.winningMove(side, this.patience);
  }

  /** Leaves the guide's board as it was found. */
  rewind(): void {
    this.guide.board.undoTo(this.startDepth);
  }

  private catchUp(): void {
    const { history, owners, depth } = this.board;
    const copy = this.guide.board;
    const isSame = (at: number): boolean =>
      copy.history[at] === history[at] && copy.owners[history[at]] === owners[history[at]];
    let same = this.startDepth;
    while (same < Math.min(depth, copy.depth) && isSame(same)) same++;
    copy.undoTo(same);
    for (let at = same; at < depth; at++) copy.play(history[at], owners[history[at]] - 1);
  }
}
