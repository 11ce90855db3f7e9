/** What every game has, whatever its rule set: marks on a grid, and a length to reach. */

export const EMPTY = 0;
export const X = 1;
export const O = 2;

export type Mark = typeof X | typeof O;

export function opponent(mark: Mark): Mark {
  return mark === X ? O : X;
}

/** The four directions of a line, each pointing forward in reading order. */
export const DIRECTIONS = [
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
] as const;

export interface Dimensions {
  readonly rows: number;
  readonly cols: number;
  readonly k: number;
}

export interface Grid extends Dimensions {
  /** `EMPTY`, `X` or `O` for each cell, in reading order. */
  readonly cells: Uint8Array;
}
