import type { Reference } from "../../../certificate/format.ts";
import type { Rules } from "../../../position.ts";
import { MOVER, type Side, WAITER } from "../../board/line-board.ts";
import { Retracer } from "../blocking/retracer.ts";
import type { Hold, Win } from "../evidence.ts";
import type { Root } from "../root.ts";
import { cannotLose, provenValue, type RootMove, rank } from "../value.ts";
import { DrawWriter } from "./draws.ts";
import { PAGE_IS_FULL, Page, pliesOfWin } from "./page.ts";
import { View } from "./view.ts";
import { WinWriter, type Written } from "./wins.ts";

/** A certificate but for its claim and its last line, which say how the board lies and who is who. */
export interface Body {
  /** Lines 2 and on. */
  readonly steps: string[];
  /** By its line, the most moves that the winner needs from a step of a win. */
  readonly moves: readonly number[];
  /** The strategy of the player to move, and that of the other, as far as the outcome needs them. */
  readonly strategies: readonly [Reference | null, Reference | null];
  /** The bound that a win or a loss keeps to. */
  readonly plies: number | null;
}

/** Writes out the proven outcome of `root`, unless that takes more than `work` or more than `room` characters. */
export function writeBody(rules: Rules, root: Root, work: number, room: number): Body | null {
  const page = new Page(rules, room);
  const writer = new Writer(rules, root, page);
  const { outcome } = provenValue(root.moves);
  let body: Body | null = null;
  try {
    root.prover.within(work, () => {
      const written = { steps: page.texts, moves: page.moves };
      if (outcome === "draw") {
        const other = writer.hold(WAITER);
        body = { ...written, strategies: [writer.hold(MOVER), other], plies: null };
        return;
      }
      const winner = outcome === "win" ? MOVER : WAITER;
      const { reference, moves } = writer.win(winner);
      const plies = pliesOfWin(moves, winner, root.emptyCount);
      body = { ...written, strategies: winner === MOVER ? [reference, null] : [null, reference], plies };
    });
  } catch (error) {
    if (error !== PAGE_IS_FULL) throw error;
  }
  return body;
}

/** Writes just the mover's strategy, if that is proven not to lose and `work` is enough. */
export function writeOwn(rules: Rules, root: Root, page: Page, work: number): Reference | null | undefined {
  const writer = new Writer(rules, root, page);
  let reference: Reference | null | undefined;
  root.prover.within(root.moves.some(cannotLose) ? work : 0, () => {
    reference = provenValue(root.moves).outcome === "win" ? writer.win(MOVER).reference : writer.hold(MOVER);
  });
  return reference;
}

/** Reads the evidence of the first moves, and hands it to the writer of its kind. */
class Writer {
  private readonly rules: Rules;
  private readonly root: Root;
  private readonly page: Page;
  private readonly blocks: Retracer;

  constructor(rules: Rules, root: Root, page: Page) {
    this.rules = rules;
    this.root = root;
    this.page = page;
    this.blocks = new Retracer(root.prover.blocking, page, root.prover.state.meter);
  }

  win(winner: Side): Written {
    const { prover, moves } = this.root;
    const wins = new WinWriter(prover, this.viewOf(winner), this.page);
    const evidence = new Map(
      rank(moves).flatMap((group) =>
        group.map(({ cells, prospects }) => [cells[0], prospects[winner].evidence] as const),
      ),
    );
    const cells = [...evidence.keys()];
    const winAfter = (cell: number): Win => evidence.get(cell) as Win;
    // The move that loses fastest is the nearest to a pass.
    return winner === MOVER ? wins.win(winAfter(cells[0])) : wins.loss(cells[cells.length - 1], winAfter);
  }

  hold(player: Side): Reference | null {
    const { page, root } = this;
    const draws = (): DrawWriter => new DrawWriter(root.prover, this.viewOf(player), page, this.blocks);
    const pairsOf = (hold: Hold | undefined): number | undefined =>
      hold?.by === "pairing" ? page.write(["pairs", [...hold.pairs], null]) : undefined;
    const againstMover = root.moves[0].prospects[MOVER].hold;
    if (player === WAITER) return pairsOf(againstMover) ?? draws().hold();
    const { cells, prospects } = root.moves.find(cannotLose) as RootMove;
    const isStolen = prospects[WAITER].hold?.by === "stealing";
    // Pairs that stop the mover on an empty board stop the other just as well.
    const pairs = pairsOf(isStolen ? againstMover : prospects[WAITER].hold);
    return pairs ? page.write(["move", cells[0], pairs]) : draws().save(isStolen ? undefined : cells[0]);
  }

  private viewOf(player: Side): View {
    return new View(this.rules, this.root.prover.state.board, player);
  }
}
