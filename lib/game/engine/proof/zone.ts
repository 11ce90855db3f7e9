import type { Side } from "../board/line-board.ts";
import { SEVERAL } from "../board/tactics.ts";
import type { FoursSearch } from "./fours.ts";
import { RenjuZone } from "./renju-zone.ts";
import type { SearchState } from "./state.ts";

/**
 * If the attacker would win by fours after a pass, a defence must disturb that win: it takes one of its
 * cells, or it gives the defender a threat somewhere along the way, which takes a line that lacked two.
 * After any other move the same fours win as fast.
 */
export class FoursZone {
  /** The cells of the last zone, some of them more than once. */
  readonly cells: number[] = [];
  /** With fouls that it does not know, a move anywhere may make a four a foul, or allow its block. */
  readonly applies: boolean;
  private readonly state: SearchState;
  private readonly fours: FoursSearch;
  private readonly renju?: RenjuZone;

  constructor(state: SearchState, fours: FoursSearch) {
    this.state = state;
    this.fours = fours;
    if (state.board.rule.black) this.renju = new RenjuZone(state);
    this.applies = state.board.legal.isEveryCell || this.renju !== undefined;
  }

  /**
   * Finds the zone of a win by fours in `winsIn` moves, two or more, which the search has just proven. Returns
   * whether it has one, and then the defender has a legal move.
   */
  trace(attacker: Side, winsIn: number): boolean {
    const { fours, cells, renju } = this;
    const { board, tactics } = this.state;
    const { depth } = board;
    cells.length = 0;
    for (let left = winsIn; ; left--) {
      this.addEnds(attacker ^ 1, 2);
      left = fours.attack(attacker, left);
      cells.push(fours.move);
      if (renju) cells.push(...renju.groundsOfFour(fours.move, attacker));
      board.play(fours.move, attacker);
      this.addEnds(attacker, 1);
      const reply = tactics.threat(attacker);
      if (reply === SEVERAL) break;
      if (renju && !tactics.canBlock(reply, attacker ^ 1)) {
        cells.push(...renju.groundsOfFoul(reply));
        break;
      }
      board.play(reply, attacker ^ 1);
    }
    const hasZone = renju?.keepsAMove(attacker ^ 1) ?? true;
    board.undoTo(depth);
    return hasZone;
  }

  /** Adds the empty cells of lines that have one or two. */
  private addEnds(side: Side, need: number): void {
    const { board, meter } = this.state;
    const count = board.count(side, need);
    meter.charge(count * 6 * board.k);
    for (let place = board.listStart(side, need), end = place + count; place < end; place++) {
      this.cells.push(board.firstEmpty(board.lists[place]), board.lastEmpty(board.lists[place]));
    }
  }
}
