import type { Side } from "../board/line-board.ts";
import { NONE } from "../board/tactics.ts";
import { ALL_MOVES, UNLIMITED } from "./horizon.ts";
import type { Prover } from "./prover.ts";
import { SEEN_AT_ONCE } from "./root.ts";
import { DRAWN, type Line, lossIn, NOTHING_KNOWN, type Turn, winIn } from "./turn.ts";

interface FoursWin {
  readonly winsIn: number;
  readonly line: Line;
}

/**
 * Follows a game on one board, which is all that a long game may afford. Every turn learns what needs no search,
 * and whatever wins by fours `workEach` finds.
 */
export function glance(prover: Prover, turns: readonly Turn[], workEach: number): void {
  const { board } = prover.state;
  for (const [ply, turn] of turns.entries()) {
    const side = ply & 1;
    const win = winByFours(prover, side, workEach);
    if (win) turn.learnBest([win.line[0]], winIn(win.winsIn), win.line);
    turn.learnPosition({
      ...NOTHING_KNOWN,
      noWinWithin: win ? Math.min(SEEN_AT_ONCE, win.winsIn - 1) : SEEN_AT_ONCE,
    });
    if (!win) learnOfDefence(prover, turn, side, workEach);
    if (turn.cell === NONE) return;

    turn.isFoul = !board.legal.allows(turn.cell, side);
    board.play(turn.cell, side);
    if (turn.isFoul) turn.learnPlayed(lossIn(1), [turn.cell]);
    else if (board.count(side, 0) > 0) turn.learnPlayed(winIn(1), [turn.cell]);
    else turn.learnPlayed(ply === turns.length - 1 ? DRAWN : { ...NOTHING_KNOWN, noWinWithin: 1 });
  }
}

/** Whether `side`, which is to move, is lost within a few moves, and what becomes of it after a forced block. */
function learnOfDefence(prover: Prover, turn: Turn, side: Side, work: number): void {
  const { board, tactics } = prover.state;
  const other = side ^ 1;
  const losesIn = prover.defend(other, 1, ALL_MOVES) || prover.defend(other, SEEN_AT_ONCE, ALL_MOVES);
  turn.learnPosition(
    losesIn === 0
      ? { ...NOTHING_KNOWN, noLossWithin: SEEN_AT_ONCE }
      : { ...lossIn(losesIn), noLossWithin: losesIn - 1 },
  );

  const block = tactics.threat(other);
  if (block === NONE || !tactics.canBlock(block, side)) return;
  turn.isForced = block === turn.cell;
  if (turn.isForced) return;
  board.play(block, side);
  const win = winByFours(prover, other, work);
  board.undo();
  if (!win) return;
  turn.learnBest([block], lossIn(win.winsIn), [block, ...win.line]);
  turn.learnPosition(lossIn(win.winsIn));
}

function winByFours(prover: Prover, side: Side, work: number): FoursWin | undefined {
  let winsIn = prover.fours.attack(side, SEEN_AT_ONCE);
  prover.within(winsIn === 0 ? work : 0, () => {
    winsIn = prover.fours.attack(side, UNLIMITED);
  });
  return winsIn === 0 ? undefined : { winsIn, line: foursLine(prover, side, winsIn) };
}

/** Plays out a win by fours that has just been proven. A block that is a foul ends it too. */
function foursLine({ fours, state: { board, tactics } }: Prover, winner: Side, winsIn: number): Line {
  const { depth } = board;
  const loser = winner ^ 1;
  for (let left = winsIn; ; left--) {
    left = fours.attack(winner, left);
    board.play(fours.move, winner);
    if (left === 1) break;
    const threats = tactics.winningCells(winner);
    const block = threats.find((cell) => board.legal.allows(cell, loser));
    board.play(block ?? threats[0], loser);
    if (block === undefined) break;
  }
  const line = [...board.history.subarray(depth, board.depth)];
  board.undoTo(depth);
  return line;
}
