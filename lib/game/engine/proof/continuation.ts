import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import { NONE } from "../board/tactics.ts";
import { ALL_MOVES, ONE_QUIET, THREATS } from "./horizon.ts";
import type { Prover } from "./prover.ts";
import type { Root } from "./root.ts";
import { type Value, winOf } from "./value.ts";

/** The least work that a continuation is allowed, however little the proof took. */
const LEAST_WORK = 10e6;

/**
 * Plays a proven win or loss out, from `first` to the winner's last move. It retraces proofs that are nearly
 * all in the table. Should that still take half as much work as has been spent, it stops short.
 */
export function continuationOf({ prover, threats }: Root, first: number, value: Value): number[] {
  if (value.plies === null) return [];
  const { board, meter } = prover.state;
  const { winner, winsIn } = winOf(value);
  const { depth } = board;
  const script = threats?.script(first, winner, winsIn);
  const played = [first];
  board.play(first, MOVER);
  prover.within(Math.max(LEAST_WORK, meter.spent / 2), () => {
    let left = winner === MOVER ? winsIn - 1 : winsIn;
    for (let side = WAITER; board.count(winner, 0) === 0; side ^= 1) {
      let cell: number;
      if (side === winner) {
        left = (script ? left : retrace(prover, winner, left)) - 1;
        cell = script ? script.attack() : prover.move;
      } else {
        cell = script && !value.exact ? script.defence() : defence(prover, winner, left, value.exact);
        script?.hear(cell);
      }
      board.play(cell, side);
      played.push(cell);
    }
  });
  board.undoTo(depth);
  return played;
}

/** The table may hold only a mirror image of the win, proven in any scope. */
function retrace(prover: Prover, winner: Side, left: number): number {
  let winsIn = 0;
  prover.state.meter.inSlices(
    () => winsIn !== 0,
    (slice) => {
      for (const scope of [THREATS, ONE_QUIET, ALL_MOVES] as const) {
        prover.within(slice, () => {
          winsIn ||= prover.attack(winner, left, scope);
        });
      }
    },
  );
  return winsIn;
}

/** The loser's move: a block if one is forced, else its best guess or, if `longest`, one that loses slowest. */
function defence(prover: Prover, winner: Side, left: number, longest: boolean): number {
  const { board, moves, tactics } = prover.state;
  const loser = winner ^ 1;
  const hasThreat = board.count(winner, 1) > 0;
  if (hasThreat && board.legal.allows(tactics.winningCell(winner), loser)) return tactics.winningCell(winner);
  const start = prover.listDefences(winner, left);
  let cell = NONE;
  while (moves.top > start) {
    const next = moves.takeBest(start);
    if (!board.legal.allows(next, loser)) continue;
    cell = next;
    if (!longest || hasThreat || moves.top === start) break;
    if (prover.tryDefence(winner, cell, left - 1, ALL_MOVES) === 0) break;
  }
  moves.top = start;
  return cell;
}
