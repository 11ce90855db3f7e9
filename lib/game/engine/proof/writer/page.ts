import type { Reference, Step } from "../../../certificate/format.ts";
import { imagesOf } from "../../../certificate/grid.ts";
import type { Dimensions } from "../../../position.ts";

/** A rotation or reflection that keeps a board's shape, by its number in a certificate. */
export interface Symmetry {
  readonly id: number;
  readonly images: readonly number[];
}

/** Is thrown when a proof outgrows its page. */
export const PAGE_IS_FULL = new Error("The certificate is too long.");

/** The steps of a certificate, as they are written. Line 1 is kept for the claim. */
export class Page {
  readonly texts: string[] = [];
  /** By its line, the most moves that the winner needs from a step of a win. */
  readonly moves: number[] = [];
  /** All but the identity. */
  readonly symmetries: readonly Symmetry[];
  private room: number;

  /** `room` is in characters. */
  constructor(dimensions: Dimensions, room: number) {
    this.symmetries = symmetriesOf(dimensions).slice(1);
    this.room = room;
  }

  get nextLine(): number {
    return this.texts.length + 2;
  }

  /** Returns the step's line. */
  write(step: Step | string, moves?: number): number {
    const text = typeof step === "string" ? step : JSON.stringify(step);
    this.room -= text.length + 1;
    if (this.room < 0) throw PAGE_IS_FULL;
    if (moves !== undefined) this.moves[this.nextLine] = moves;
    return this.texts.push(text) + 1;
  }
}

export function symmetriesOf({ rows, cols }: Dimensions): Symmetry[] {
  return Array.from({ length: rows === cols ? 8 : 4 }, (_, id) => ({ id, images: imagesOf(rows, cols, id) }));
}

/** Those of the symmetries that leave a board as it is. */
export function mirrorsOf(board: Uint8Array, symmetries: readonly Symmetry[]): Symmetry[] {
  return symmetries.filter(({ images }) => board.every((holds, cell) => board[images[cell]] === holds));
}

/** The bound for a win of so many moves, by the mover (0) or the other (1). No game outlasts its empty cells. */
export function pliesOfWin(moves: number, winner: number, emptyCount: number): number {
  return 2 * Math.min(moves, (emptyCount + 1 - winner) >> 1) - 1 + winner;
}

/** The reference that turns a position by `symmetry`, and then goes on as `reference` does. */
export function afterTurning(symmetry: number, reference: Reference): Reference {
  const [line, then] = typeof reference === "number" ? [reference, 0] : reference;
  // Once rows and columns are swapped, a flip of either is one of the other.
  const flips = symmetry & 4 ? ((then & 1) << 1) | ((then & 2) >> 1) : then & 3;
  const both = symmetry ^ flips ^ (then & 4);
  return both === 0 ? line : [line, both];
}
