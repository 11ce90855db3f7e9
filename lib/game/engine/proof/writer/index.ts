import type { Reference } from "../../../certificate/format.ts";
import type { Rules } from "../../../position.ts";
import { MOVER, type Side, WAITER } from "../../board/line-board.ts";
import { Retracer } from "../blocking/retracer.ts";
import type { Hold } from "../evidence.ts";
import type { Root } from "../root.ts";
import { cannotLose, provenValue, type RootMove, rank } from "../value.ts";
import { DrawWriter } from "./draws.ts";
import { PAGE_IS_FULL, Page } from "./page.ts";
import { View } from "./view.ts";
import { WinWriter } from "./wins.ts";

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
  let body: Body | null = null;
  try {
    root.prover.within(work, () => {
      body = bodyOf(rules, root, page);
    });
  } catch (error) {
    if (error !== PAGE_IS_FULL) throw error;
  }
  return body;
}

function bodyOf(rules: Rules, root: Root, page: Page): Body {
  const { prover, moves, emptyCount } = root;
  const { board, meter } = prover.state;
  const { outcome } = provenValue(moves);
  const viewOf = (player: Side): View => new View(rules, board, player);
  const written = { steps: page.texts, moves: page.moves };
  if (outcome === "draw") {
    const blocks = new Retracer(prover.blocking, page, meter);
    const drawOf = (player: Side): DrawWriter => new DrawWriter(prover, viewOf(player), page, blocks);
    const pairs = (hold: Hold | undefined): number | undefined =>
      hold?.by === "pairing" ? page.write(["pairs", [...hold.pairs], null]) : undefined;
    const { cells, prospects } = moves.find(cannotLose) as RootMove;
    const againstMover = moves
      .map((move) => move.prospects[MOVER].hold)
      .find((hold) => hold?.by === "pairing");
    const isStolen = prospects[WAITER].hold?.by === "stealing";
    const other = pairs(againstMover) ?? drawOf(WAITER).hold();
    // Pairs that stop the mover on an empty board stop the other just as well.
    const paired = pairs(isStolen ? againstMover : prospects[WAITER].hold);
    const own = paired
      ? page.write(["move", cells[0], paired])
      : drawOf(MOVER).save(isStolen ? undefined : cells[0]);
    return { ...written, strategies: [own, other], plies: null };
  }
  const winner = outcome === "win" ? MOVER : WAITER;
  const wins = new WinWriter(prover, viewOf(winner), page);
  const ranked = rank(moves).flat();
  const winAfter = (cell: number) =>
    (moves.find(({ cells }) => cells[0] === cell) as RootMove).prospects[winner].evidence;
  // The move that loses fastest is the nearest to a pass.
  const { reference, moves: most } =
    winner === MOVER
      ? wins.win(winAfter(ranked[0].cells[0]))
      : wins.loss((ranked.at(-1) as RootMove).cells[0], winAfter);
  const plies = 2 * Math.min(most, (emptyCount + 1 - winner) >> 1) - 1 + winner;
  return { ...written, strategies: winner === MOVER ? [reference, null] : [null, reference], plies };
}
