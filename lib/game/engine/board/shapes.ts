/*
 * What a mark on an empty cell would make along one direction. The names are gomoku's, and stand for what a
 * line would still lack, whatever `k` is: a four lacks one mark, a three two, and so on.
 */
export const DEAD = 0;
export const ONE = 1;
export const OPEN_ONE = 2;
/** A two on one line. The next three shapes are a two on two, three, and four or more lines. */
export const TWO = 3;
export const OPEN_TWO = 4;
export const WIDEST_TWO = 6;
export const THREE = 7;
/** One more mark can make an open four: on one cell, or for a wide three on a choice of cells. */
export const OPEN_THREE = 8;
export const WIDE_THREE = 9;
export const FOUR = 10;
/** A four that either of two cells completes. */
export const OPEN_FOUR = 11;
export const FIVE = 12;
export const SHAPE_COUNT = 13;
/** Only for renju's Black: an overline, or two fours on the one line. It is in no combination. */
export const FOUL = 13;

/** What wins for one side: `k` in a row, and whether more does too. */
export interface WinningRun {
  readonly k: number;
  readonly overline: boolean;
  /** Whether the side has the fouls of renju's Black. */
  readonly isBlack?: boolean;
}

/**
 * The shape that a mark at `place` makes in a stretch of `length` cells that are empty or its owner's.
 * Bit `n` of `marks` stands for cell `n` of the stretch.
 */
export function shapeAt(
  { k, overline, isBlack }: WinningRun,
  marks: number,
  length: number,
  place: number,
): number {
  const filled = marks | (1 << place);
  if (isBlack && runThrough(filled, place) > k) return FOUL;
  let least = k;
  let lines = 0;
  let previous = 0;
  let once = 0;
  let twice = 0;
  for (let start = Math.max(0, place - k + 1); start <= place && start + k <= length; start++) {
    const line = (-1 >>> (32 - k)) << start;
    if (!overline && (((line << 1) | (line >>> 1)) & ~line & filled) !== 0) continue;
    const gaps = line & ~filled;
    const need = countUpToFive(gaps);
    if (need === 0) return FIVE;
    if (need > least || gaps === previous) continue;
    if (need < least) lines = once = twice = 0;
    least = need;
    lines++;
    twice |= once & gaps;
    once |= gaps;
    previous = gaps;
  }
  if (lines === 0) return DEAD;
  if (least === 1 && lines > 1 && isBlack && runThrough(filled, place) < k - 1) return FOUL;
  if (least === 1) return lines > 1 ? OPEN_FOUR : FOUR;
  if (least === 2) return THREE + Math.min(2, countUpToFive(twice));
  if (least === 3) return Math.min(WIDEST_TWO, TWO + lines - 1);
  return least === 4 && lines > 2 ? OPEN_ONE : ONE;
}

/** The length of the unbroken run of bits that holds bit `place`. */
function runThrough(bits: number, place: number): number {
  const stops = ~(bits >>> place);
  return Math.clz32(~(bits << (31 - place))) + (stops === 0 ? 31 : 30 - Math.clz32(stops & -stops));
}

function countUpToFive(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0 && count < 5; rest &= rest - 1) count++;
  return count;
}
