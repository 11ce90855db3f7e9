import type { Board } from "../../position.ts";
import { MOVER, WAITER } from "../board/line-board.ts";
import type { WorkMeter } from "../work.ts";
import { Prover } from "./prover.ts";
import { searchState } from "./state.ts";
import { DEFENDER } from "./threats/bit-board.ts";
import type { Guide } from "./threats/guide.ts";
import { hunchOf, type Model } from "./threats/model.ts";
import { ThreatSearch } from "./threats/search.ts";
import type { Strategy } from "./threats/strategy.ts";
import type { Page } from "./writer/page.ts";
import { View } from "./writer/view.ts";
import { WinWriter, type Written } from "./writer/wins.ts";

/** How far one search by threats may go: in work, and in what its proof is guessed to cost. */
export interface Limits {
  readonly work: number;
  readonly cost: number;
}

/**
 * Proves and writes X's wins in one position and in those with one more mark of O's. They are much alike, so the
 * first win is the model for the rest, and parts of each serve again in the next.
 */
export class Sweep {
  private readonly search: ThreatSearch;
  private readonly view: View;
  private readonly writer: WinWriter;
  private readonly meter: WorkMeter;
  private readonly written: Written[] = [];
  private model?: Strategy;
  private latest?: Strategy;

  constructor(board: Board, meter: WorkMeter, guide: Guide, page: Page) {
    const prover = new Prover(searchState(board, meter));
    this.search = new ThreatSearch(board, MOVER, meter, guide);
    this.search.positions.keepPrecedents();
    this.view = new View(board, prover.state.board, MOVER);
    this.writer = new WinWriter(prover, this.view, page);
    this.meter = meter;
  }

  /** Whether what it keeps leaves too little memory for another search. */
  get isFull(): boolean {
    return this.search.positions.isHalfFull;
  }

  /** The win in the position itself, for which `move` is tried first. */
  winHere(limits: Limits, move: number): Written | undefined {
    return this.win(limits, hunchOf(move));
  }

  winAfter(cell: number, limits: Limits): Written | undefined {
    this.search.board.play(cell, DEFENDER);
    const written = this.view.after(
      cell,
      WAITER,
      () => this.writer.fitting(this.written) ?? this.win(limits, this.model),
    );
    this.search.rewind();
    return written;
  }

  private win({ work, cost }: Limits, model: Model | undefined): Written | undefined {
    const { search } = this;
    const node = search.positions.reach(model);
    this.meter.within(work, () => search.attack(node, cost, this.latest));
    search.rewind();
    search.positions.forget();
    if (node.strategy === undefined) return undefined;
    this.latest = node.strategy;
    this.model ??= node.strategy;
    const written = this.writer.win(node.strategy);
    this.written.push(written);
    return written;
  }
}
