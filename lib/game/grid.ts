/** What every game has, whatever its rule set: marks on a grid, and a length to reach. */

export const EMPTY = 0;
export const X = 1;
export const O = 2;

export type Mark = typeof X | typeof O;

export function opponent(mark: Mark): Mark {
  return mark === X ? O : X;
}

export interface Dimensions {
  readonly rows: number;
  readonly cols: number;
  readonly k: number;
}

export interface Grid extends Dimensions {
  /** `EMPTY`, `X` or `O` for each cell, in reading order. */
  readonly cells: Uint8Array;
}
