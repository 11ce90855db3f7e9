import { expect, test } from "vitest";
import { shiftsOf } from "../../../bin/prove/shifts.ts";
import { Tree } from "../../../bin/prove/tree.ts";
import { EMPTY, gridOf, OWN, THEIRS } from "../../../lib/game/certificate/grid.ts";

const SIDE = 8;
const WON = { outcome: "win", strategy: { piece: "", reference: 2, moves: 9 } };
const UNKNOWN = { outcome: "unknown" };

/** The cell so many times as far from the player's mark as the opponent's is, on the line through both. */
const along = (board, times) => board.indexOf(OWN) + times * (board.indexOf(THEIRS) - board.indexOf(OWN));

test("of two openings that differ by a shift, the second waits for the first, and then tries its move", () => {
  const tree = new Tree(gridOf(SIDE, SIDE, 5, 0, 0), new Uint8Array(SIDE ** 2).fill(EMPTY), 0, true, 0);
  const answer = (resultOf) => {
    const [{ task, line }] = tree.steps();
    const results = (task.cells.length > 0 ? task.cells : [undefined]).map((cell) =>
      resultOf(task.board, cell),
    );
    tree.learn({ task, results, work: 1 });
    return line;
  };
  const guess = (times, score) => (board) => ({ ...UNKNOWN, guesses: [[along(board, times), score]] });
  answer(() => ({ ...UNKNOWN, guesses: [[27, 500]] }));
  // But for mirror images, two replies touch the first mark's side.
  answer((_, cell) => ([19, 28].includes(cell) ? UNKNOWN : WON));
  expect([answer(guess(-1, 600)), answer(guess(2, 500))]).toEqual([
    [27, 19],
    [27, 28],
  ]);
  // The second looks dearer, and the player would play beyond the opponent's mark there.
  expect([answer(() => WON), answer(() => WON)]).toEqual([
    [27, 19, 35],
    [27, 28, 26],
  ]);
  expect(tree.cost).toBe(0);
});

test("a shift never carries a mark over an edge", () => {
  const shifts = shiftsOf({ rows: 2, cols: 3 }, Uint8Array.of(EMPTY, OWN, THEIRS, EMPTY, EMPTY, EMPTY));
  expect(shifts.map(({ board }) => [board.indexOf(OWN), board.indexOf(THEIRS)])).toEqual([
    [0, 1],
    [3, 4],
    [4, 5],
  ]);
  expect(shifts[1].cells).toEqual([undefined, 3, 4, undefined, undefined, undefined]);
});
