import type { Side } from "../../board/line-board.ts";
import type { SearchState } from "../state.ts";
import { replyTo, type Strategy } from "./strategy.ts";

/** Follows a strategy along one line of play, which the caller makes on the state's board. */
export class Script {
  private strategy: Strategy;
  private readonly winner: Side;
  private readonly state: SearchState;
  /** The board's cell for each of the strategy's, which may have been proven for a mirror image. */
  private readonly images: Uint16Array;

  /** The strategy was proven for the first move `proven`, of which `first` is a mirror image. */
  constructor(strategy: Strategy, winner: Side, state: SearchState, proven: number, first: number) {
    const { mirrors, board } = state;
    mirrors.find();
    this.strategy = strategy;
    this.winner = winner;
    this.state = state;
    this.images =
      mirrors.found.find((images) => images[proven] === first) ?? Uint16Array.from(board.owners.keys());
  }

  attack(): number {
    return this.choose(this.strategy.move);
  }

  /** The defence that the strategy takes longest to beat. */
  defence(): number {
    const { defences, replies, otherwise } = this.strategy;
    let slowest = 0;
    let best = otherwise?.move ?? 0;
    defences.forEach((cell, at) => {
      const winsIn = this.isEmpty(cell) ? replies[at].winsIn : 0;
      if (winsIn > slowest) [slowest, best] = [winsIn, cell];
    });
    return this.choose(best);
  }

  /** Takes note of the loser's move. */
  hear(cell: number): void {
    this.strategy = replyTo(this.strategy, this.images.indexOf(cell), this.isEmpty) ?? this.strategy;
  }

  private readonly isEmpty = (cell: number): boolean => this.state.board.owners[this.images[cell]] === 0;

  /** A cell that wins at once comes first. If the winner has the strategy's cell already, any other will do. */
  private choose(cell: number): number {
    const { board, tactics } = this.state;
    if (board.count(this.winner, 1) > 0) return tactics.winningCell(this.winner);
    return this.isEmpty(cell) ? this.images[cell] : board.owners.indexOf(0);
  }
}
