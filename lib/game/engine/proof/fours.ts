import type { Side } from "../board/line-board.ts";
import { NONE, SEVERAL } from "../board/tactics.ts";
import { oneFewer, oneMore } from "./horizon.ts";
import { type LineWeights, lineWeights } from "./move-stack.ts";
import type { SearchState } from "./state.ts";
import { ABSENT } from "./table.ts";

/** Keeps this search's table entries apart from the prover's. */
const KEY_SALT = 2;

/**
 * Wins by continuous fours: every move threatens to win at once, so every reply is forced. A block that
 * makes a threat of its own must be answered, and by another four.
 */
export class FoursSearch {
  /** The first move of the win that `attack` last found. */
  move = NONE;
  private readonly state: SearchState;
  /** By depth, a four to try before the others. */
  private readonly hints: Int16Array;
  private readonly weights: LineWeights;

  constructor(state: SearchState) {
    const { k } = state.board;
    this.state = state;
    this.hints = new Int16Array(state.board.cellCount).fill(NONE);
    this.weights = { attacker: lineWeights(k, 64, 4), defender: lineWeights(k, 0, 1) };
  }

  /** The attacker is to move. Returns the moves of a win by fours within `horizon`, or 0 if it has none. */
  attack(attacker: Side, horizon: number): number {
    const { board, tactics, meter } = this.state;
    meter.spend(40);
    if (board.count(attacker, 1) > 0) {
      this.move = tactics.winningCell(attacker);
      return 1;
    }
    if (horizon < 2 || board.count(attacker, 2) === 0) return 0;
    const block = tactics.threat(attacker ^ 1);
    if (block !== NONE) return block === SEVERAL ? 0 : this.tryFour(attacker, block, horizon);
    // Where there are fouls, a fork may be one, and a single four wins if its block is one.
    if (!board.legal.isEveryCell) return this.tryEveryFour(attacker, horizon);
    this.move = tactics.fork(attacker);
    if (this.move !== NONE) return 2;
    return horizon < 3 ? 0 : this.tryEveryFour(attacker, horizon);
  }

  /** Looks only for a win that is as short as `fours` and its last move, and tries those first. */
  attackWith(attacker: Side, horizon: number, fours: readonly number[]): number {
    for (const [index, cell] of fours.entries()) this.hints[this.state.board.depth + 2 * index] = cell;
    return this.attack(attacker, Math.min(horizon, fours.length + 1));
  }

  private tryEveryFour(attacker: Side, horizon: number): number {
    const { board, table, moves, meter } = this.state;
    const { key } = board;
    meter.charge(60);
    const known = table.find(key[0], key[1] ^ (KEY_SALT + attacker), key[2]);
    if (known !== ABSENT) {
      this.move = table.winningMove(known);
      const winsIn = table.winWithin(known, horizon);
      if (winsIn !== 0 || table.failsWithin(known) >= horizon) return winsIn;
    }
    const hint = this.hints[board.depth];
    let winsIn = hint !== NONE && board.owners[hint] === 0 ? this.tryFour(attacker, hint, horizon) : 0;
    const start = moves.open();
    if (winsIn === 0) {
      moves.addLines(attacker, 2);
      moves.score(start, attacker, this.weights);
    }
    while (winsIn === 0 && moves.top > start) winsIn = this.tryFour(attacker, moves.takeBest(start), horizon);
    moves.top = start;

    const entry = table.claim(key[0], key[1] ^ (KEY_SALT + attacker), key[2]);
    if (winsIn === 0) table.setFailure(entry, horizon);
    else table.setWin(entry, winsIn, this.move);
    return winsIn;
  }

  private tryFour(attacker: Side, cell: number, horizon: number): number {
    const { board, tactics } = this.state;
    if (!board.legal.allows(cell, attacker)) return 0;
    board.play(cell, attacker);
    const reply = tactics.threat(attacker);
    let rest = 0;
    if (reply !== NONE && !tactics.canBlock(reply, attacker ^ 1))
      rest = board.legal.hasAny(attacker ^ 1) ? 1 : 0;
    else if (reply !== NONE) {
      board.play(reply, attacker ^ 1);
      rest = this.attack(attacker, oneFewer(horizon));
      board.undo();
    }
    board.undo();
    this.move = cell;
    return oneMore(rest);
  }
}
