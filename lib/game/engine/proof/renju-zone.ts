import { X } from "../../position.ts";
import type { Side } from "../board/line-board.ts";
import type { SearchState } from "./state.ts";

/** Every foul takes four of Black's stones that share a line of five with it. A defence may be one of them. */
const MOST_STONES_AROUND = 2;

/** What renju adds to the zone of a win by fours: the cells on which a foul, or the lack of one, depends. */
export class RenjuZone {
  private readonly state: SearchState;
  private readonly black: Side;

  constructor(state: SearchState) {
    this.state = state;
    this.black = state.board.rule.black === X ? 0 : 1;
  }

  /** For a four that is about to be played. A stone of White's can make it a foul, by making a false three real. */
  groundsOfFour(cell: number, attacker: Side): readonly number[] {
    return attacker === this.black ? this.state.board.legal.groundsOf(cell) : [];
  }

  /** For a block that is a foul. Another stone of Black's can make it legal. */
  groundsOfFoul(cell: number): readonly number[] {
    return this.state.board.legal.groundsOf(cell);
  }

  /**
   * Whether the defender is sure of a legal move all along the win that has been played out, whatever one stone it
   * had first. If not, that stone might leave it with none, which is a draw.
   */
  keepsAMove(defender: Side): boolean {
    if (defender !== this.black) return true;
    const { board, meter } = this.state;
    const { owners, crossings, firstCrossing, lineCells, k } = board;
    let safe = 0;
    for (let cell = 0; cell < owners.length && safe < 2; cell++) {
      if (owners[cell] !== 0) continue;
      const stones = new Set<number>();
      for (let crossing = firstCrossing[cell]; crossing < firstCrossing[cell + 1]; crossing++) {
        for (let at = k * crossings[crossing], end = at + k; at < end; at++) {
          if (owners[lineCells[at]] === defender + 1) stones.add(lineCells[at]);
        }
      }
      meter.charge(50 + 3 * k * (firstCrossing[cell + 1] - firstCrossing[cell]));
      if (stones.size <= MOST_STONES_AROUND) safe++;
    }
    return safe === 2;
  }
}
