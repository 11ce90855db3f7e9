import type { Cell } from "../../cell.ts";
import { PuzzleError, quote } from "../../errors.ts";
import type { Reference, Steps } from "./format.ts";
import { EMPTY, type Grid, imagesOf, isLegal, isOver, NONE, OWN, THEIRS, wins } from "./grid.ts";
import { type Partners, paired, withPartners } from "./holds.ts";

/* Plays a strategy that has been checked. Nothing here has a say in whether a certificate passes. */

/** Hears the opponent's move. Returns the player's, or a cell that is not empty if any will do, and how to go on. */
export type Play = (heard: number) => readonly [move: number, rest: Play];

const anyMove: Play = () => [NONE, anyMove];

/** Plays `moves` on `board`, after which the player is to move. Returns its move, if it has kept to `start`. */
export function moveAfter(
  start: Play,
  grid: Grid,
  board: Uint8Array,
  moves: readonly Readonly<Cell>[],
): Cell | null {
  let play = start;
  let last = NONE;
  const choose = (): number => {
    const [wanted, rest] = play(last);
    play = rest;
    return board[wanted] === EMPTY ? wanted : board.indexOf(EMPTY);
  };
  for (const [ply, move] of moves.entries()) {
    const side = (moves.length - ply) % 2 === 0 ? OWN : THEIRS;
    const cell = cellOf(move, ply, grid, board);
    if (!isLegal(grid, board, cell, side) || (side === OWN && cell !== choose())) return null;
    board[cell] = side;
    if (wins(grid, board, cell)) return null;
    last = cell;
  }
  if (isOver(grid, board, OWN)) return null;
  const cell = choose();
  return [Math.floor(cell / grid.cols), cell % grid.cols];
}

function cellOf(move: Readonly<Cell>, moveIndex: number, { rows, cols }: Grid, board: Uint8Array): number {
  const [row, col] = Array.isArray(move) ? move : [NONE, NONE];
  const isOn = (at: number, size: number): boolean => Number.isInteger(at) && at >= 0 && at < size;
  const name = `Move ${moveIndex + 1}, [${quote(row)}, ${quote(col)}],`;
  if (!isOn(row, rows) || !isOn(col, cols))
    throw new PuzzleError("off_board", `${name} is off the board.`, { moveIndex });
  if (board[row * cols + col] !== EMPTY)
    throw new PuzzleError("cell_taken", `${name} is on a taken cell.`, { moveIndex });
  return row * cols + col;
}

export function playOf(steps: Steps, rows: number, cols: number, reference: Reference | null): Play {
  if (reference === null) return anyMove;
  const of = (next: Reference | null): Play => playOf(steps, rows, cols, next);
  if (typeof reference !== "number") return through(imagesOf(rows, cols, reference[1]), of(reference[0]));
  return (heard) => {
    const step = steps.step(reference);
    if (step[0] === "line") return [step[1], anyMove];
    if (step[0] === "move") return [step[1], of(step[2])];
    if (step[0] === "replies") return of(new Map(step[2]).get(heard) ?? step[1])(heard);
    if (step[0] === "pairs") return withPairs(paired([], step[1]), of(step[2]))(heard);
    if (step[0] === "split") return inParts(step[1], of(step[2]), of(step[3]))(heard);
    if (step[0] === "attack") {
      const [, move, otherwise, idle, defences] = step;
      const partners = paired([], idle);
      const reply: Play = (cell) =>
        partners[cell] === undefined
          ? of(new Map(defences).get(cell) ?? otherwise)(cell)
          : [partners[cell], reply];
      return [move, reply];
    }
    for (const [[cells, block, , next], partners] of withPartners(step[0] === "blocks" ? step[1] : [])) {
      if (cells.includes(heard)) return [block, withPairs(partners, of(next))];
    }
    return [NONE, of(reference)];
  };
}

/** For a strategy that is about the position with each cell moved to its image. */
export function through(images: readonly number[], play: Play): Play {
  return (heard) => {
    const [move, rest] = play(images[heard]);
    return [images.indexOf(move), through(images, rest)];
  };
}

function withPairs(partners: Partners, play: Play): Play {
  return (heard) => {
    const [move, rest] = partners[heard] === undefined ? play(heard) : [partners[heard], play];
    return [move, withPairs(partners, rest)];
  };
}

function inParts(cells: readonly number[], inside: Play, outside: Play): Play {
  return (heard) => {
    const isInside = cells.includes(heard);
    const [move, rest] = (isInside ? inside : outside)(heard);
    return [move, isInside ? inParts(cells, rest, outside) : inParts(cells, inside, rest)];
  };
}
