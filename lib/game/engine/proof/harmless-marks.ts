import type { LineBoard } from "../board/line-board.ts";

/*
 * Every rule of the proofs that needs `marksAreHarmless`: a mark never hurts its owner, and any empty cell may
 * be played. With exactly k a mark can spoil its owner's line, and there is no passing, so each of them is off.
 * The key needs the same when it ignores dead cells (`board/key.ts`), and so do two rules of `threats/`.
 *
 * The other prunings need less, and say what where they are used. All of them assume that a mark never helps
 * its owner's opponent to fill a line, which holds under any rule set.
 */

/** Whether a move on no line that matters can go untried. It is a pass, and any mark is as good or better. */
export function canSkipPasses(board: LineBoard): boolean {
  return board.marksAreHarmless;
}

/**
 * Whether the waiter cannot win, because the board is empty: the mover would play anywhere and then use the
 * waiter's own strategy, with a mark to spare.
 */
export function canStealStrategy(board: LineBoard): boolean {
  return board.marksAreHarmless && board.rule.assumes.sidesAreAlike && board.depth === 0;
}

/**
 * Whether another of the `candidates` lies on every live line through `cell`, of either side. That cell is
 * then at least as good a move: swap the two, and each of the mover's lines lacks no more than before, and
 * each line that the move killed is still dead.
 */
export function isDominated(board: LineBoard, cell: number, candidates: Uint8Array): boolean {
  if (!board.marksAreHarmless) return false;
  const { k, marks, crossings, lineCells } = board;
  let first = board.firstCrossing[cell];
  let last = board.firstCrossing[cell + 1] - 1;
  while (first <= last && isDead(marks, crossings[first])) first++;
  if (first > last) return false;
  while (isDead(marks, crossings[last])) last--;
  // A cell's lines are listed by direction, last first. So these two bound all the others, if they run one way.
  const latest = crossings[first] * k;
  const earliest = crossings[last] * k;
  const step = lineCells[latest + 1] - lineCells[latest];
  if (lineCells[earliest + 1] - lineCells[earliest] !== step) return false;
  for (let other = lineCells[latest]; other <= lineCells[earliest + k - 1]; other += step) {
    if (other !== cell && candidates[other] !== 0) return true;
  }
  return false;
}

function isDead(marks: Uint8Array, line: number): boolean {
  return marks[2 * line] !== 0 && marks[2 * line + 1] !== 0;
}
