import { LegalMoves } from "../board/legal-moves.ts";
import type { Side } from "../board/line-board.ts";
import type { ShapeBoard } from "../board/shape-board.ts";
import { SUSPECT, threatIn } from "../board/shape-combinations.ts";
import type { WorkMeter } from "../work.ts";

/** Renju's fouls, for the player's search. It asks the rule set only where a cell's shapes say that one is possible. */
export class Fouls {
  private readonly board: ShapeBoard;
  private readonly legal: LegalMoves;

  constructor(board: ShapeBoard, meter: WorkMeter) {
    this.board = board;
    this.legal = new LegalMoves(board.rules, board.owners, meter);
  }

  forbid(cell: number, side: Side): boolean {
    const { black, outlooks } = this.board;
    return (
      side === black && threatIn(outlooks[2 * cell + side]) === SUSPECT && !this.legal.allows(cell, side)
    );
  }

  /** On how many cells a mark of `side` may be a foul. */
  suspects(side: Side): number {
    return side === this.board.black ? this.board.count(side, SUSPECT) : 0;
  }
}
