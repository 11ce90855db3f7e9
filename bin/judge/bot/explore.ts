import { setImmediate } from "node:timers/promises";
import type { Cell, MoveValue } from "../../../lib/index.ts";
import { showProgress } from "../progress.ts";
import type { Answer, Asker, Breakdown } from "./ask.ts";
import type { Game, Position, Side } from "./game.ts";

export interface Scope {
  readonly sides: readonly Side[];
  /** Every legal position, and not only those that the bot's own moves allow. */
  readonly all: boolean;
  readonly repeat: number;
  /** The most positions to ask. */
  readonly limit: number;
}

/** An answer that is no legal move, or that gives away some of the position's value. */
export interface Slip {
  readonly cause: "illegal" | "loses" | "misses_win";
  readonly position: Position;
  readonly answer: Answer;
}

const LARGEST_BATCH = 8192;
/** Once the bot is beaten, the search for something graver is not worth minutes. This covers all of 3×3. */
const LIMIT_ONCE_BEATEN = 10_000;

/**
 * Plays the bot against every opponent at once, a ply at a time, so that the first fault of a kind is in a
 * shortest game. A position is asked once, however many games lead to it.
 */
export class Exploration {
  /** The legal moves that the bot made in each position that it was asked, by its cells. */
  readonly played = new Map<string, Cell[]>();
  /** The positions in which it kept a win, but not the fastest. */
  readonly slow = { count: 0, first: undefined as Position | undefined };
  /** The gravest so far. */
  finding?: Slip | Breakdown;
  tried = 0;
  /** How long the games were when the limit stopped the search, if it did. */
  stoppedAtPly?: number;

  constructor(
    private readonly game: Game,
    private readonly asker: Asker,
    private readonly scope: Scope,
    private readonly interrupted?: AbortSignal,
  ) {}

  async run(): Promise<void> {
    const { game, scope } = this;
    // The games in which the bot is X are kept apart from those in which it is O.
    const frontiers = new Map(scope.sides.map((side) => [side, [game.start]]));
    for (let ply = 0; ply < game.start.cells.length; ply++) {
      const turn = ply % 2 === 0 ? "X" : "O";
      if (!(await this.askAll(frontiers.get(turn) ?? [], ply))) return;
      for (const [side, frontier] of frontiers) {
        const next = await this.advance(frontier, side === turn && !scope.all);
        if (next === undefined) {
          this.stoppedAtPly = ply + 1;
          return;
        }
        frontiers.set(side, next);
      }
    }
  }

  /** The open positions one move on, or undefined if they are more than may still be asked. */
  private async advance(frontier: readonly Position[], byBot: boolean): Promise<Position[] | undefined> {
    const { game } = this;
    const limit = this.isBeaten ? Math.min(this.scope.limit, LIMIT_ONCE_BEATEN) : this.scope.limit;
    const seen = new Set<string>();
    const open: Position[] = [];
    for (const position of frontier) {
      await this.breathe();
      for (const move of (byBot && this.played.get(position.cells)) || game.legalMoves(position)) {
        const next = game.after(position, move);
        if (!seen.has(next.cells) && game.legalMoves(next).length > 0) open.push(next);
        seen.add(next.cells);
      }
      if (this.tried + open.length > limit) return undefined;
    }
    return open;
  }

  /** Says whether it is worth going on: nothing is graver than a breakdown or an illegal move. */
  private async askAll(positions: readonly Position[], ply: number): Promise<boolean> {
    const { repeat } = this.scope;
    const size = Math.ceil(LARGEST_BATCH / repeat);
    for (let from = 0; from < positions.length; from += size) {
      const batch = positions.slice(from, from + size);
      let answered = from * repeat;
      const show = (): void =>
        showProgress(Math.floor(answered++ / repeat), positions.length, `positions asked at move ${ply + 1}`);
      show();
      const answers = await this.asker.ask(
        batch.flatMap((position) => Array(repeat).fill(position)),
        show,
      );
      if (!Array.isArray(answers)) {
        this.tried += batch.indexOf(answers.position) + 1;
        this.finding = answers;
        return false;
      }
      for (const [index, position] of batch.entries()) {
        await this.breathe();
        this.tried++;
        if (index % 16 === 0)
          showProgress(from + index, positions.length, `answers checked at move ${ply + 1}`);
        if (!this.judge(position, answers.slice(index * repeat, (index + 1) * repeat))) return false;
      }
    }
    return true;
  }

  /** Says whether the answers are all legal. */
  private judge(position: Position, answers: readonly Answer[]): boolean {
    const moves: Cell[] = [];
    for (const answer of new Map(answers.map((answer) => [JSON.stringify(answer), answer])).values()) {
      if (typeof answer === "string" || this.game.markAt(position, answer) !== ".") {
        this.finding = { cause: "illegal", position, answer };
        return false;
      }
      moves.push(answer);
    }
    this.played.set(position.cells, moves);
    if (this.isBeaten) return true;

    const values = this.game.values(position);
    const [best] = values;
    const chosen = moves.map((move) => valueOfMove(values, move));
    for (const { move, outcome } of chosen.filter(({ outcome }) => outcome !== best.outcome)) {
      if (outcome !== "loss") this.finding ??= { cause: "misses_win", position, answer: move };
      else if (!this.isBeaten) this.finding = { cause: "loses", position, answer: move };
    }
    if (chosen.some((value) => isSlower(value, best))) {
      this.slow.count++;
      this.slow.first ??= position;
    }
    return true;
  }

  private get isBeaten(): boolean {
    return this.finding !== undefined && "cause" in this.finding && this.finding.cause === "loses";
  }

  /** Lets a signal and the progress line through, which a long run of analyses would hold back. */
  private async breathe(): Promise<void> {
    await setImmediate();
    this.interrupted?.throwIfAborted();
  }
}

export function valueOfMove(values: readonly MoveValue[], [row, col]: Cell): MoveValue {
  return values.find(({ move }) => move[0] === row && move[1] === col) as MoveValue;
}

/** A distance that is not exact is only a bound, and shows no win to be slow. */
function isSlower({ outcome, exact, plies }: MoveValue, best: MoveValue): boolean {
  return outcome === "win" && exact && Number(plies) > Number(best.plies);
}
