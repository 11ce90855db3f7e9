/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Spreads every bit of a 32-bit number over all 32, one to one (the MurmurHash3 finaliser's constants). */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const GOLDEN_STEP = 0x9e3779b9;

/** A generator that gives the same sequence on every machine for the same whole numbers. */
export function seededRandom(seeds: Iterable<number>): Random {
  let state = 0;
  for (const seed of seeds) {
    state = scramble((scramble(state ^ seed) + GOLDEN_STEP) ^ Math.floor(seed / 2 ** 32));
  }
  return (bound) => {
    state = (state + GOLDEN_STEP) | 0;
    return Math.floor(((scramble(state) >>> 0) / 2 ** 32) * bound);
  };
}
