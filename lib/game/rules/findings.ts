import { PuzzleError } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";

/** Whether a stone may be played, and what that rests on. */
export interface Ruling {
  readonly isAllowed: boolean;
  /** The board's empty cells that it looked at. A mark on any other empty cell leaves it as it is. */
  readonly grounds: Iterable<number>;
}

/** A ruling that took a search, on a board with further stones supposed. */
export interface Precedent extends Ruling {
  readonly grounds: ReadonlySet<number>;
  /** Those of its grounds that held such a stone. */
  readonly supposed: readonly number[];
}

/** What the questions about one board's fouls share: their rulings, and one limit on their work. */
export class Findings {
  /** By cell. */
  readonly precedents = new Map<number, Precedent[]>();
  steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= LIMITS.foulSteps) return;
    const limit = LIMITS.foulSteps.toLocaleString("en");
    const message = `The board's threes depend on each other too deeply: to tell which are real takes over ${limit} steps.`;
    throw new PuzzleError("too_large", message, { field: "board" });
  }

  /** For when the board has changed. */
  forget(): void {
    if (this.precedents.size > 0) this.precedents.clear();
  }
}
