import type { Reference } from "../../certificate/format.ts";
import type { Board } from "../../position.ts";
import { MOVER, WAITER } from "../board/line-board.ts";
import type { WorkMeter } from "../work.ts";
import { Retracer } from "./blocking/retracer.ts";
import { UNLIMITED } from "./horizon.ts";
import { Prover } from "./prover.ts";
import { searchState } from "./state.ts";
import { DrawWriter } from "./writer/draws.ts";
import { PAGE_IS_FULL, type Page } from "./writer/page.ts";
import { View } from "./writer/view.ts";

/** The work that a hold may take to find, and then to write. */
export interface HoldLimits {
  readonly search: number;
  readonly writing: number;
}

/** X's strategy; or, where the work ran out with no sign that blocking fails, its blocks, the best first. */
export type Blocked = { readonly strategy: Reference | null } | { readonly blocks: number[] };

/**
 * Proves and writes that X holds by blocking alone, in one position or in those with one more mark of O's. They
 * soon lead to the same sets of lines, which are searched and written once for all of them.
 */
export class HoldSweep {
  /** Once a hold has been left half written, no other can follow. */
  isFull = false;
  private readonly prover: Prover;
  private readonly view: View;
  private readonly writer: DrawWriter;

  constructor(board: Board, meter: WorkMeter, page: Page) {
    this.prover = new Prover(searchState(board, meter));
    this.view = new View(board, this.prover.state.board, MOVER);
    this.writer = new DrawWriter(
      this.prover,
      this.view,
      page,
      new Retracer(this.prover.blocking, page, meter),
    );
  }

  /** Gives nothing where the best block does not hold, or the blocking game does not apply. */
  holdHere(limits: HoldLimits): Blocked | undefined {
    const { prover } = this;
    const blocks = prover.blocking.blocksAgainst(WAITER);
    if (blocks.length === 0) return undefined;
    let isHeld: boolean | undefined;
    prover.within(limits.search, () => {
      prover.state.board.play(blocks[0], MOVER);
      isHeld = prover.blocking.holds(WAITER, UNLIMITED, true);
      prover.state.board.undo();
    });
    if (isHeld === false) return undefined;
    const strategy = isHeld && this.write(blocks[0], limits.writing);
    return strategy === undefined ? { blocks } : { strategy };
  }

  holdAfter(cell: number, limits: HoldLimits): Blocked | undefined {
    return this.view.after(cell, WAITER, () => this.holdHere(limits));
  }

  private write(block: number, work: number): Reference | null | undefined {
    let strategy: Reference | null | undefined;
    try {
      this.prover.within(work, () => {
        strategy = this.writer.save(block);
      });
    } catch (error) {
      if (error !== PAGE_IS_FULL) throw error;
    }
    this.isFull = strategy === undefined;
    return strategy;
  }
}
