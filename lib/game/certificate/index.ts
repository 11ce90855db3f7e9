import type { Cell } from "../../cell.ts";
import { PuzzleError, quote } from "../../errors.ts";
import { type Claim, refuse, type StepOf, Steps } from "./format.ts";
import { EMPTY, type Grid, gridOf, imagesOf, isOver, OWN, THEIRS, turned } from "./grid.ts";
import { Holds } from "./holds.ts";
import { moveAfter, playOf, through } from "./play.ts";
import { Positions } from "./positions.ts";

export { type Claim, PuzzleError };

/** A claim that has been proven, and the strategy that proves it. */
export interface Verified extends Claim {
  /**
   * The certificate's move after `moves`, which are played from the claim's position. It plays the winner or, in a
   * draw, either side. It is `null` on the loser's turn, after the end, and once its own side has left the proof.
   * @throws {PuzzleError} if a move is off the board or on a taken cell.
   */
  move(moves?: readonly Readonly<Cell>[]): Cell | null;
}

/**
 * Checks a certificate, given as its text or as its lines, by nothing but the rules of the game.
 * @throws {PuzzleError} `false_certificate` with the `line` at fault, `invalid_input` or `too_large`.
 */
export function verify(text: string | Iterable<string>): Verified {
  if (!(Symbol.iterator in Object(text)))
    throw new PuzzleError("invalid_input", `A certificate is text, not ${quote(text)}.`);
  const steps = new Steps(typeof text === "string" ? linesOf(text) : text);
  const { claim } = steps;
  const [, symmetry, ...strategies] = steps.step(steps.last) as StepOf<"proof">;
  const [rows, cols] = symmetry & 4 ? [claim.cols, claim.rows] : [claim.rows, claim.cols];
  const images = imagesOf(claim.rows, claim.cols, symmetry);
  const holds = new Holds(steps, rows, cols);
  // Player 0 is `next`. A win needs the winner's strategy, and a draw one for each.
  const players = { win: [0], draw: [0, 1], loss: [1] }[claim.outcome];
  for (const player of players) {
    const [grid, start] = viewOf(claim, player, rows, cols);
    const board = turned(start, images);
    const side = player === 0 ? OWN : THEIRS;
    if (isOver(grid, board, side)) refuse(1, "the game is over");
    const moves = new Positions(steps, grid, holds).check(strategies[player], board, side, steps.last);
    if (claim.plies === null) continue;
    if (!Number.isFinite(moves)) refuse(1, "its steps allow a draw");
    // The winner makes the last move, and no game outlasts its empty cells.
    const empty = board.filter((cell) => cell === EMPTY).length;
    const plies = 2 * Math.min(moves, Math.floor((empty + 1 - player) / 2)) - 1 + player;
    if (plies > claim.plies) refuse(1, `its steps take up to ${plies} plies`);
  }

  function move(moves: readonly Readonly<Cell>[] = []): Cell | null {
    const player = moves.length % 2;
    if (!players.includes(player)) return null;
    const play = through(images, playOf(steps, rows, cols, strategies[player]));
    return moveAfter(play, ...viewOf(claim, player, claim.rows, claim.cols), moves);
  }
  return { ...claim, move };
}

function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/[^\n]*\n|[^\n]+/g)) yield line;
}

/** The rules and the claim's marks, as one player sees them. */
function viewOf(
  { k, rule, board, first, next }: Claim,
  player: number,
  rows: number,
  cols: number,
): [Grid, Uint8Array] {
  const sideOf = (name: string): number => ((name === next) === (player === 0) ? OWN : THEIRS);
  const black = rule === "renju" ? sideOf(first) : 0;
  const marks = Uint8Array.from(board.join(""), (mark) =>
    mark === "." ? EMPTY : sideOf(mark === "X" ? "A" : "B"),
  );
  return [gridOf(rows, cols, k, rule === "standard" ? OWN | THEIRS : black, black), marks];
}
