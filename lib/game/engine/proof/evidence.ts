import type { Side } from "../board/line-board.ts";
import { ALL_MOVES, ONE_QUIET, THREATS } from "./horizon.ts";
import type { Prover } from "./prover.ts";
import { replyTo, type Strategy } from "./threats/strategy.ts";

/**
 * What a win rests on, with the winner to move: a strategy that is written out or, where there is none, the
 * prover's table, from which its moves are retraced. The continuation and the certificate both read this.
 */
export type Win = Strategy | TableWin;

export interface TableWin {
  /** The most moves that the winner needs. */
  readonly winsIn: number;
  /** The first of them, once it is known. */
  readonly move?: number;
}

/** What it rests on that a side cannot win, where the prover did not find it. */
export type Hold =
  | { readonly by: "pairing"; readonly pairs: readonly (readonly [number, number])[] }
  | { readonly by: "stealing" };

export function isStrategy(win: Win): win is Strategy {
  return "defences" in win;
}

/** The same win, with its first move. The table may hold only a mirror image of it, proven in any scope. */
export function retrace(prover: Prover, winner: Side, win: Win): Win & { readonly move: number } {
  if (win.move !== undefined) return win as Win & { move: number };
  let winsIn = 0;
  prover.state.meter.inSlices(
    () => winsIn !== 0,
    (slice) => {
      for (const scope of [THREATS, ONE_QUIET, ALL_MOVES] as const) {
        prover.within(slice, () => {
          winsIn ||= prover.attack(winner, win.winsIn, scope);
        });
      }
    },
  );
  return { winsIn, move: prover.move };
}

/** What is left of a win once its move has been answered with `cell`. */
export function afterDefence(win: Win, cell: number, isEmpty: (cell: number) => boolean): Win {
  return (isStrategy(win) ? replyTo(win, cell, isEmpty) : undefined) ?? { winsIn: win.winsIn - 1 };
}
