/*
 * Both searches keep the untried moves of every node on their path in one array. A move is one word,
 * `rating << CELL_BITS | cell`, so that comparing moves compares ratings.
 */

/** Enough for every cell of the largest board that is searched. */
export const CELL_BITS = 10;

export function cellOf(move: number): number {
  return move & ((1 << CELL_BITS) - 1);
}

export function ratingOf(move: number): number {
  return move >> CELL_BITS;
}

/** A copy of `moves` with room for `needed` of them, and plenty more. */
export function enlarged(moves: Int32Array, needed: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(4 * needed);
  larger.set(moves);
  return larger;
}

/** Returns the best move from `start` to `end - 1`, and puts the last of them in its place. */
export function removeBest(moves: Int32Array, start: number, end: number): number {
  let best = start;
  for (let at = start + 1; at < end; at++) if (moves[at] > moves[best]) best = at;
  const move = moves[best];
  moves[best] = moves[end - 1];
  return move;
}
