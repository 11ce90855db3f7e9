import { DEAD, FIVE, FOUL, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, SHAPE_COUNT } from "./shapes.ts";

/* What a cell's four shapes threaten together, from least to most. */
export const NO_THREAT = 0;
export const TWO_THREES = 1;
/** For renju's Black that list holds every cell that may be a foul, and the lists above it hold none. */
export const SUSPECT = TWO_THREES;
export const LONE_FOUR = 2;
/** A four, and in another direction something that more fours could build on. */
export const FOUR_AND_MORE = 3;
export const FOUR_AND_THREE = 4;
/** An open four or two fours, which no one block stops. */
export const FORK = 5;
export const WINNING = 6;
export const THREAT_COUNT = 7;

/** A combination is a cell's four shapes, in no order. */
export const COMBINATION_COUNT = 1820;

/*
 * An outlook is all that one side's mark on one cell would make, in one word:
 *
 *   | threat: 3 bits | combination: 11 bits | a shape for each direction: 4 bits each |
 *
 * It is 0 on a taken cell.
 */
export const SHAPES_MASK = 0xffff;

export function shapeIn(outlook: number, direction: number): number {
  return (outlook >> (4 * direction)) & 15;
}

export function combinationIn(outlook: number): number {
  return (outlook >> 16) & 0x7ff;
}

export function threatIn(outlook: number): number {
  return outlook >> 27;
}

/** Whether it makes an open three or more. Just those shapes have their top bit set. */
export function isForcing(outlook: number): boolean {
  return (outlook & 0x8888) !== 0;
}

/** Added to the shapes of renju's Black, to which they mean other threats. */
export const AS_BLACK = 0x10000;

/** Filled in as they come up, since a game meets few of them. */
const OUTLOOKS = /* @__PURE__ */ new Int32Array(2 * AS_BLACK);

/** The whole outlook that goes with the four shapes in its low bits. */
export function outlookOf(shapes: number): number {
  const known = OUTLOOKS[shapes];
  return known !== 0 || (shapes & SHAPES_MASK) === 0 ? known : workOutOutlook(shapes);
}

function workOutOutlook(shapes: number): number {
  let sorted = [0, 1, 2, 3].map((direction) => shapeIn(shapes, direction)).sort((a, b) => a - b);
  // A foul on one line counts as two fours on two, unless there is a five.
  if (sorted[3] === FOUL) sorted = [DEAD, DEAD, FOUR, sorted.includes(FIVE) ? FIVE : FOUR];
  const threat = shapes & AS_BLACK && mayBeFoul(sorted) ? SUSPECT : threatOf(sorted[3], sorted[2]);
  OUTLOOKS[shapes] = (threat << 27) | (combinationNumber(sorted) << 16) | (shapes & SHAPES_MASK);
  return OUTLOOKS[shapes];
}

/** Whether a combination has two fours or two open threes, and no five. */
export function mayBeFoul(sorted: readonly number[]): boolean {
  const threes = sorted.filter((shape) => shape >= OPEN_THREE && shape < FOUR);
  return sorted[3] !== FIVE && (sorted[2] >= FOUR || threes.length >= 2);
}

/** The shapes of each combination, least first, in the order of the combinations' numbers. */
export function combinations(): number[][] {
  const all: number[][] = [];
  for (let d = 0; d < SHAPE_COUNT; d++) {
    for (let c = 0; c <= d; c++) {
      for (let b = 0; b <= c; b++) for (let a = 0; a <= b; a++) all.push([a, b, c, d]);
    }
  }
  return all;
}

/** How many combinations come before this one in `combinations`. */
function combinationNumber([a, b, c, d]: number[]): number {
  return a + (b * (b + 1)) / 2 + (c * (c + 1) * (c + 2)) / 6 + (d * (d + 1) * (d + 2) * (d + 3)) / 24;
}

function threatOf(best: number, second: number): number {
  if (best === FIVE) return WINNING;
  if (best === OPEN_FOUR || second === FOUR) return FORK;
  if (best < FOUR) return second >= OPEN_THREE ? TWO_THREES : NO_THREAT;
  if (second >= OPEN_THREE) return FOUR_AND_THREE;
  return second >= OPEN_TWO ? FOUR_AND_MORE : LONE_FOUR;
}
