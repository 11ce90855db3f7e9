import type { Dimensions } from "../../position.ts";
import type { Side } from "../board/line-board.ts";
import type { ShapeBoard } from "../board/shape-board.ts";
import { COMBINATION_COUNT, combinationIn } from "../board/shape-combinations.ts";
import { FARTHEST, type Weights } from "./weights.ts";

/** Cells are placed on a grid this wide, so that the difference of two places tells their offset. */
const SPAN = 64;
const NO_OFFSET = 32 * SPAN + 32;

/** An offset's number in `lastMove` and `moveBefore`. Turning or mirroring it changes nothing. */
export function offsetNumber(down: number, right: number): number {
  const far = Math.min(FARTHEST, Math.max(Math.abs(down), Math.abs(right)));
  return (far * (far + 1)) / 2 + (far === FARTHEST ? 0 : Math.min(Math.abs(down), Math.abs(right)));
}

/** A cell's number in `edge`. */
export function edgeNumber(rows: number, cols: number, cell: number): number {
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  return Math.min(FARTHEST, row, col, rows - 1 - row, cols - 1 - col);
}

/** One side's weights, laid out for speed. */
class Ratings {
  readonly ownMove: Int16Array;
  readonly otherMove: Int16Array;
  /** By offset. The second half is zero, and stands in for a move that is not known. */
  readonly lastMove = new Int16Array(2 * SPAN * SPAN);
  readonly moveBefore = new Int16Array(2 * SPAN * SPAN);
  readonly edges: Int16Array;

  constructor({ rows, cols }: Dimensions, weights: Weights) {
    this.ownMove = new Int16Array(weights.ownMove);
    this.otherMove = new Int16Array(weights.otherMove);
    this.edges = new Int16Array(rows * cols).map((_, cell) => weights.edge[edgeNumber(rows, cols, cell)]);
    for (let down = 1 - FARTHEST; down < FARTHEST; down++) {
      for (let right = 1 - FARTHEST; right < FARTHEST; right++) {
        this.lastMove[NO_OFFSET + down * SPAN + right] = weights.lastMove[offsetNumber(down, right)];
        this.moveBefore[NO_OFFSET + down * SPAN + right] = weights.moveBefore[offsetNumber(down, right)];
      }
    }
  }
}

/** Rates how likely a search is to choose each move. Only the differences between ratings mean anything. */
export class MoveOrder {
  /** The board's marks before this depth were set up in no known order. */
  firstOrdered: number;
  private readonly board: ShapeBoard;
  private readonly bySide: readonly Ratings[];
  private readonly places: Int16Array;
  private ratings: Ratings;
  private side: Side = 0;
  private firstWeight = 0;
  private lastOrigin = 0;
  private beforeOrigin = 0;

  constructor(board: ShapeBoard, [first, second]: readonly Weights[]) {
    const { rules } = board;
    const { cols } = rules;
    this.board = board;
    this.firstOrdered = board.depth;
    this.ratings = new Ratings(rules, first);
    this.bySide = [this.ratings, second === first ? this.ratings : new Ratings(rules, second)];
    this.places = new Int16Array(board.cellCount).map(
      (_, cell) => Math.floor(cell / cols) * SPAN + (cell % cols),
    );
  }

  /** Gets ready to rate the moves of `side` on the board as it now stands. */
  face(side: Side, isDefence: boolean): void {
    this.side = side;
    this.ratings = this.bySide[side];
    this.firstWeight = isDefence ? COMBINATION_COUNT : 0;
    this.lastOrigin = this.origin(this.board.depth - 1);
    this.beforeOrigin = this.origin(this.board.depth - 2);
  }

  rate(cell: number): number {
    const { outlooks } = this.board;
    const { ownMove, otherMove, lastMove, moveBefore, edges } = this.ratings;
    const place = this.places[cell];
    return (
      ownMove[this.firstWeight + combinationIn(outlooks[2 * cell + this.side])] +
      otherMove[this.firstWeight + combinationIn(outlooks[2 * cell + (this.side ^ 1)])] +
      lastMove[this.lastOrigin + place] +
      moveBefore[this.beforeOrigin + place] +
      edges[cell]
    );
  }

  private origin(depth: number): number {
    return depth < this.firstOrdered ? SPAN * SPAN : NO_OFFSET - this.places[this.board.history[depth]];
  }
}
