import type { Dimensions } from "../../../position.ts";
import { MOVER, type Side, WAITER } from "../../board/line-board.ts";
import type { Hold } from "../evidence.ts";
import { ALL_MOVES, UNLIMITED } from "../horizon.ts";
import type { SearchState } from "../state.ts";
import type { RootMove } from "../value.ts";
import { PairingSearch } from "./search.ts";

/** The steps that a search may take, for each live line. */
export const STEPS_FOR_POSITION = 32;
const STEPS_AFTER_MOVE = 4;

/**
 * Proves that a side cannot win, by a pairing of the whole board. Its opponent answers each cell with its
 * partner, so no line that holds a pair is filled. A mark of the opponent's only ever kills that side's lines,
 * so this holds whoever is to move, and under exactly k too. It needs that no answer is a foul.
 */
export class Pairings {
  private readonly searches: PairingSearch[] = [];
  private readonly triedMoves = new Set<RootMove>();
  private readonly cols: number;
  private readonly state: SearchState;

  constructor({ cols }: Dimensions, state: SearchState) {
    this.cols = cols;
    this.state = state;
  }

  /**
   * Records that `side` cannot win after any of `moves`, or else after one of `options`, if a pairing shows it.
   * Each call goes on where the last ran out of work.
   */
  seek(side: Side, moves: readonly RootMove[], options: readonly RootMove[]): void {
    const isOpen = ({ prospects }: RootMove): boolean => !prospects[side].decides(UNLIMITED, ALL_MOVES);
    const { board, meter } = this.state;
    if (!board.legal.isUnrestricted(side ^ 1) || !options.some(isOpen) || !this.hasRoom(side)) return;
    this.searches[side] ??= new PairingSearch(board, this.cols, side, meter);
    const search = this.searches[side];
    if (search.run(STEPS_FOR_POSITION)) {
      const hold = holdOf(search);
      for (const { prospects } of moves) prospects[side].recordHold(hold);
    } else if (side === WAITER && search.fewestOpen <= board.k) {
      // The mover's own mark may kill the few lines that stayed open.
      options.some((move) => isOpen(move) && this.pairsAfter(move, search));
    }
  }

  /** A pair is on fewer than k lines, which rules most boards out at no cost. */
  private hasRoom(side: Side): boolean {
    const { board } = this.state;
    let lines = 0;
    for (let need = 1; need <= board.k; need++) lines += board.count(side, need);
    return lines <= (board.k - 1) * ((board.cellCount - board.depth) >> 1);
  }

  private pairsAfter(move: RootMove, { cover }: PairingSearch): boolean {
    if (this.triedMoves.has(move)) return false;
    const { board, meter } = this.state;
    board.play(move.cells[0], MOVER);
    const search = new PairingSearch(board, this.cols, WAITER, meter, cover.pairs());
    const isPaired = search.run(STEPS_AFTER_MOVE);
    board.undo();
    this.triedMoves.add(move);
    if (isPaired) move.prospects[WAITER].recordHold(holdOf(search));
    return isPaired;
  }
}

function holdOf({ cover }: PairingSearch): Hold {
  return { by: "pairing", pairs: cover.pairs().map(([first, second]) => [first, second]) };
}
