import type { Side } from "../board/line-board.ts";
import { NONE, SEVERAL } from "../board/tactics.ts";
import { BlockingGame } from "./blocking/game.ts";
import { FoursSearch } from "./fours.ts";
import {
  ALL_MOVES,
  FOURS,
  GUIDED,
  ONE_QUIET,
  oneFewer,
  oneMore,
  type Scope,
  THREATS,
  UNLIMITED,
} from "./horizon.ts";
import type { Mentor } from "./mentor.ts";
import { type LineWeights, lineWeights } from "./move-stack.ts";
import type { SearchState } from "./state.ts";
import { ABSENT } from "./table.ts";
import { FoursZone } from "./zone.ts";

/**
 * The depth-first search of the real game. Both halves return a number of the attacker's moves, at most
 * `horizon`, within which it wins against every defence, or 0 if there is no such win in the scope.
 */
export class Prover {
  /** The first move of the win that `attack` last found, or the defence that last held. */
  move = NONE;
  /** The scope `GUIDED` needs one. */
  mentor?: Mentor;
  readonly state: SearchState;
  readonly fours: FoursSearch;
  readonly zone: FoursZone;
  readonly blocking: BlockingGame;
  private readonly attackWeights: LineWeights;
  private readonly defenceWeights: LineWeights;
  /** For each depth and attacker, the move that last succeeded there. It often does again, and needs no list. */
  private readonly killers: Int16Array;

  constructor(state: SearchState) {
    const full = lineWeights(state.board.k, 4096, 2);
    this.state = state;
    this.fours = new FoursSearch(state);
    this.zone = new FoursZone(state, this.fours);
    this.blocking = new BlockingGame(state);
    this.attackWeights = { attacker: full, defender: lineWeights(state.board.k, 2048, 2) };
    this.defenceWeights = { attacker: full, defender: full };
    this.killers = new Int16Array(2 * state.board.cellCount).fill(NONE);
  }

  /** The attacker is to move. */
  attack(attacker: Side, asked: number, scope: Scope): number {
    const { board, tactics } = this.state;
    const movesLeft = (board.cellCount - board.depth + 1) >> 1;
    const horizon = asked >= movesLeft ? UNLIMITED : asked;
    const byFours = this.winByFours(attacker, horizon, scope);
    this.move = this.fours.move;
    // A win in two moves starts with a four.
    if (byFours !== 0 || horizon <= 2 || scope === FOURS) return byFours;
    const block = tactics.threat(attacker ^ 1);
    if (block === SEVERAL) return 0;
    // In renju no other search knows that the defender's fours are the same in any order, so a block has an entry too.
    if (block !== NONE && !board.rule.black) return this.tryAttack(attacker, block, horizon, scope);
    // The table's bound may come from a position with more dead cells left to play.
    return Math.min(movesLeft, this.tryEveryAttack(attacker, horizon, scope));
  }

  /** The defender is to move. */
  defend(attacker: Side, horizon: number, scope: Scope): number {
    const { board, tactics, meter } = this.state;
    meter.spend(40);
    if (horizon < 1 || board.count(attacker ^ 1, 1) > 0) return 0;
    const block = tactics.threat(attacker);
    const { legal } = board;
    if (block !== NONE) {
      if (tactics.canBlock(block, attacker ^ 1)) return this.tryDefence(attacker, block, horizon, scope);
      return legal.hasAny(attacker ^ 1) ? 1 : 0;
    }
    if (scope === FOURS || horizon < 2) return 0;
    if (legal.isEveryCell && tactics.fork(attacker ^ 1) !== NONE) return 0;
    // Unless it can change what is legal, no defence gives the attacker a win in two that a pass would not.
    const needsThreat = scope === THREATS || (horizon === 2 && legal.isEveryCell);
    if (!needsThreat && scope !== GUIDED) {
      // A defender with a win of its own, or with a hold by blocking alone, needs no search.
      if (this.fours.attack(attacker ^ 1, horizon) !== 0) return 0;
      if (scope === ALL_MOVES && this.blocking.holds(attacker, horizon, false)) return 0;
    }
    const afterPass = this.winByFours(attacker, horizon, scope);
    if (needsThreat && afterPass === 0) return 0;

    if (afterPass === 0)
      return this.tryEveryDefence(attacker, horizon, scope === ONE_QUIET ? THREATS : scope);
    if (!this.zone.applies || !this.zone.trace(attacker, afterPass))
      return this.tryEveryDefence(attacker, horizon, scope);
    // A pass leaves the attacker one more cell than a real move does.
    const elsewhere = Math.min(afterPass, (board.cellCount - board.depth) >> 1);
    return this.tryDefences(attacker, this.listZone(attacker), horizon, scope, elsewhere);
  }

  /** Runs `search` on at most `allowance` work, and takes back whatever it was in the middle of. */
  within(allowance: number, search: () => void): void {
    const { board, moves, meter } = this.state;
    const { depth } = board;
    const { top } = moves;
    if (meter.remaining <= 0 || allowance <= 0 || meter.within(allowance, search)) return;
    board.undoTo(depth);
    moves.top = top;
  }

  tryDefence(attacker: Side, cell: number, horizon: number, scope: Scope): number {
    const { board } = this.state;
    board.play(cell, attacker ^ 1);
    const winsIn = this.attack(attacker, horizon, scope);
    board.undo();
    return winsIn;
  }

  listDefences(attacker: Side, horizon: number): number {
    const { moves } = this.state;
    const start = moves.open();
    moves.addAll(attacker, horizon, horizon);
    moves.score(start, attacker, this.defenceWeights);
    return start;
  }

  listAttacks(attacker: Side, horizon: number, scope: Scope): number {
    const { moves } = this.state;
    const start = moves.open();
    if (scope === ALL_MOVES) moves.addAll(attacker, horizon, horizon - 1);
    else moves.addLines(attacker, 3);
    moves.score(start, attacker, this.attackWeights);
    return start;
  }

  /** The player's quick look misses a few of these wins, but takes far less work than a search of every four. */
  private winByFours(attacker: Side, horizon: number, scope: Scope): number {
    if (scope !== GUIDED) return this.fours.attack(attacker, horizon);
    return this.fours.attackWith(attacker, horizon, (this.mentor as Mentor).foursFor(attacker));
  }

  private listZone(attacker: Side): number {
    const { moves } = this.state;
    const start = moves.open();
    for (const cell of this.zone.cells) moves.add(cell);
    moves.score(start, attacker, this.defenceWeights);
    return start;
  }

  private tryEveryDefence(attacker: Side, horizon: number, scope: Scope): number {
    const killer = this.killer(attacker, horizon);
    const isLegal = killer !== NONE && this.state.board.legal.allows(killer, attacker ^ 1);
    if (isLegal && this.tryDefence(attacker, killer, horizon, scope) === 0) return 0;
    const winsIn = this.tryDefences(attacker, this.listDefences(attacker, horizon), horizon, scope);
    if (winsIn === 0) this.noteKiller(attacker);
    return winsIn;
  }

  /**
   * Tries the moves listed from `start` on, until one holds. `elsewhere` is the win after those that are not listed,
   * if there are any. A defender with no legal move has a draw.
   */
  private tryDefences(attacker: Side, start: number, horizon: number, scope: Scope, elsewhere = 0): number {
    const { board, moves } = this.state;
    let slowest = elsewhere;
    while (moves.top > start) {
      const cell = moves.takeBest(start);
      if (!board.legal.allows(cell, attacker ^ 1)) continue;
      const winsIn = this.tryDefence(attacker, cell, horizon, scope);
      if (winsIn === 0) {
        moves.top = start;
        this.move = cell;
        return 0;
      }
      slowest = Math.max(slowest, winsIn);
    }
    return slowest;
  }

  private tryEveryAttack(attacker: Side, horizon: number, scope: Scope): number {
    const { board, table, meter } = this.state;
    const { key } = board;
    // An entry's two notes hold the horizons that the two narrow scopes failed within.
    const note = scope - THREATS;
    meter.charge(60);
    const known = table.find(key[0], key[1] ^ attacker, key[2]);
    if (known !== ABSENT) {
      this.move = table.winningMove(known);
      const winsIn = table.winWithin(known, horizon);
      if (winsIn !== 0 || table.failsWithin(known) >= horizon) return winsIn;
      if (scope < ALL_MOVES && table.note(known, note) >= horizon) return 0;
    }
    let winsIn = scope === ONE_QUIET ? this.tryEveryAttack(attacker, horizon, THREATS) : 0;
    if (winsIn === 0 && (scope !== ALL_MOVES || !this.blocking.holds(attacker, horizon, true))) {
      winsIn = this.tryAttacks(attacker, horizon, scope);
    }

    const entry = table.claim(key[0], key[1] ^ attacker, key[2]);
    if (winsIn !== 0) table.setWin(entry, winsIn, this.move);
    else if (scope === ALL_MOVES) table.setFailure(entry, horizon);
    else if (scope !== GUIDED) table.setNote(entry, note, horizon);
    return winsIn;
  }

  private tryAttacks(attacker: Side, horizon: number, scope: Scope): number {
    const { moves, tactics } = this.state;
    const block = tactics.threat(attacker ^ 1);
    if (block !== NONE) return this.tryAttack(attacker, block, horizon, scope);
    if (scope === GUIDED) {
      const cell = (this.mentor as Mentor).winningMove(attacker);
      return cell === NONE ? 0 : this.tryAttack(attacker, cell, horizon, scope);
    }
    const killer = this.killer(attacker, horizon);
    let winsIn = killer === NONE ? 0 : this.tryAttack(attacker, killer, horizon, scope);
    if (winsIn !== 0) return winsIn;
    const start = this.listAttacks(attacker, horizon, scope);
    while (winsIn === 0 && moves.top > start) {
      winsIn = this.tryAttack(attacker, moves.takeBest(start), horizon, scope);
    }
    moves.top = start;
    if (winsIn !== 0) this.noteKiller(attacker);
    return winsIn;
  }

  private tryAttack(attacker: Side, cell: number, horizon: number, scope: Scope): number {
    const { board } = this.state;
    if (!board.legal.allows(cell, attacker)) return 0;
    board.play(cell, attacker);
    const rest = this.defend(attacker, oneFewer(horizon), scope);
    board.undo();
    this.move = cell;
    return oneMore(rest);
  }

  /** With no horizon there is none, since a poor first try would then cost a whole search. */
  private killer(attacker: Side, horizon: number): number {
    const { depth, owners } = this.state.board;
    const cell = horizon === UNLIMITED ? NONE : this.killers[2 * depth + attacker];
    return cell === NONE || owners[cell] !== 0 ? NONE : cell;
  }

  private noteKiller(attacker: Side): void {
    this.killers[2 * this.state.board.depth + attacker] = this.move;
  }
}
