import type { Effort } from "../../effort.ts";
import { PuzzleError } from "../../errors.ts";
import type { SearchSoFar, ShouldStop } from "../../puzzle.ts";

/** The work of each effort. `docs/performance.md` has the time that each is sized for. */
export const EFFORT_WORK: Readonly<Record<Effort, number>> = { quick: 20e6, normal: 560e6, deep: 4800e6 };

/** Nearly, on the machine that the charges were fitted on. */
export const WORK_PER_MILLISECOND = 500_000;

/** Nobody knows beforehand which search will pay, so all take turns, on slices that grow from small. */
const FIRST_SLICE = 50_000;
const SLICE_GROWTH = 3;
const ROUND_WORK = 100;

const POLL_EVERY = 1_000_000;
/** A clock is read far more often, since code that is not yet compiled runs many times slower. */
const CLOCK_EVERY = 10_000;
const UNWINDING_WORK = 3000;

/** Unwinds a search whose allowance is used up. It is made once, since a stack trace costs more than a node. */
const OUT_OF_WORK = new Error("Out of work");

/**
 * Counts work in place of time, so that an effort proves the same on every machine. Each step is charged
 * in proportion to the time that it takes.
 *
 * Every search ends because of one rule: each recursion, and each loop that the board's size does not bound,
 * calls `spend` on every round. `spend` throws once the allowance is used up or the caller says to stop.
 */
export class WorkMeter implements SearchSoFar {
  outlook: SearchSoFar["outlook"] = undefined;
  private spentAtCheckpoint = 0;
  /** Work until the next checkpoint, as planned and as it now stands. */
  private stretch = 0;
  private left = 0;
  private nextPoll = 0;
  private limit = Number.POSITIVE_INFINITY;
  private clock?: { readonly deadline: number; readonly work: number };
  private readonly shouldStop?: ShouldStop;

  constructor(shouldStop?: ShouldStop) {
    this.shouldStop = shouldStop;
  }

  get spent(): number {
    return this.spentAtCheckpoint + this.stretch - this.left;
  }

  /** What is left of the innermost allowance. */
  get remaining(): number {
    return this.limit - this.spent;
  }

  /** Counts work. Safe in the middle of any change, since it never unwinds. */
  charge(work: number): void {
    this.left -= work;
  }

  /** Counts work, and unwinds to the enclosing `within` if the allowance is used up. */
  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) this.checkpoint();
  }

  /** Runs `search` on at most `allowance` more work, and returns whether it finished. */
  within(allowance: number, search: () => void): boolean {
    const outer = this.limit;
    this.setLimit(Math.min(outer, this.spent + Math.floor(allowance)));
    try {
      search();
      return true;
    } catch (error) {
      if (error !== OUT_OF_WORK) throw error;
      this.charge(UNWINDING_WORK);
      return false;
    } finally {
      this.setLimit(outer);
    }
  }

  /**
   * Runs `search` until `deadline`, as `performance.now` counts it. It is given more work than it can do by then,
   * and at the deadline all of that counts as spent. Nothing that depends on this is repeatable.
   */
  before(deadline: number, search: (work: number) => void): void {
    const work = Math.max(0, 2 * (deadline - performance.now()) * WORK_PER_MILLISECOND);
    this.clock = { deadline, work };
    this.nextPoll = this.spent;
    this.within(work, () => search(work));
    this.clock = undefined;
  }

  /** Hands `advance` ever larger slices of work until it is done. Unwinds as `spend` does. */
  inSlices(isDone: () => boolean, advance: (slice: number) => void): void {
    for (let slice = FIRST_SLICE; !isDone(); slice *= SLICE_GROWTH) {
      this.spend(ROUND_WORK);
      advance(Math.min(slice, this.remaining));
    }
  }

  private checkpoint(): void {
    if (this.shouldStop?.(this)) {
      throw new PuzzleError(
        "not_reached",
        "Time ran out during the search. Send it again, or lower the effort.",
      );
    }
    const { clock } = this;
    if (clock && performance.now() >= clock.deadline) this.spentAtCheckpoint += clock.work + 1;
    this.nextPoll = this.spent + (clock ? CLOCK_EVERY : POLL_EVERY);
    if (this.remaining < 0) throw OUT_OF_WORK;
    this.setLimit(this.limit);
  }

  private setLimit(limit: number): void {
    this.spentAtCheckpoint = this.spent;
    this.limit = limit;
    this.stretch = this.left = Math.max(-1, Math.min(this.nextPoll, limit) - this.spentAtCheckpoint) | 0;
  }
}
