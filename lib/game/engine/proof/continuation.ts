import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import { NONE } from "../board/tactics.ts";
import { isStrategy, retrace } from "./evidence.ts";
import { ALL_MOVES } from "./horizon.ts";
import type { Prover } from "./prover.ts";
import type { Root } from "./root.ts";
import { Script } from "./threats/script.ts";
import { type RootMove, type Value, winOf } from "./value.ts";

/** The least work that a continuation is allowed, however little the proof took. */
const LEAST_WORK = 10e6;

/**
 * Plays a proven win or loss out, from `first` to the winner's last move, or to a block that is a foul. It reads the
 * evidence of that move. Should retracing the table take half as much work as has been spent, it stops short.
 */
export function continuationOf({ prover, moves }: Root, first: number, value: Value): number[] {
  if (value.plies === null) return [];
  const { board, meter } = prover.state;
  const { winner, winsIn } = winOf(value);
  const { depth } = board;
  const { cells, prospects } = moves.find((move) => move.cells.includes(first)) as RootMove;
  const { evidence } = prospects[winner];
  const proven = winner === MOVER ? (evidence.move as number) : cells[0];
  const script = isStrategy(evidence) ? new Script(evidence, winner, prover.state, proven, first) : undefined;
  const played = [first];
  board.play(first, MOVER);
  prover.within(Math.max(LEAST_WORK, meter.spent / 2), () => {
    let left = winner === MOVER ? winsIn - 1 : winsIn;
    for (let side = WAITER; board.count(winner, 0) === 0; side ^= 1) {
      let cell: number;
      if (side === winner) {
        const win = script
          ? { winsIn: left, move: script.attack() }
          : retrace(prover, winner, { winsIn: left });
        [cell, left] = [win.move, win.winsIn - 1];
      } else {
        cell = script && !value.exact ? script.defence() : defence(prover, winner, left, value.exact);
        script?.hear(cell);
      }
      played.push(cell);
      if (side !== winner && !board.legal.allows(cell, side)) break;
      board.play(cell, side);
    }
  });
  board.undoTo(depth);
  return played;
}

/** The loser's move: a block if one is forced, foul or not, else its best guess or, if `longest`, one that loses slowest. */
function defence(prover: Prover, winner: Side, left: number, longest: boolean): number {
  const { board, moves, tactics } = prover.state;
  const loser = winner ^ 1;
  if (board.count(winner, 1) > 0) {
    const blocks = [tactics.winningCell(winner), ...tactics.winningCells(winner)];
    return blocks.find((block) => board.legal.allows(block, loser)) ?? blocks[0];
  }
  const start = prover.listDefences(winner, left);
  let cell = NONE;
  while (moves.top > start) {
    const next = moves.takeBest(start);
    if (!board.legal.allows(next, loser)) continue;
    cell = next;
    if (!longest || moves.top === start) break;
    if (prover.tryDefence(winner, cell, left - 1, ALL_MOVES) === 0) break;
  }
  moves.top = start;
  return cell;
}
