/* Every search asks one thing: does the attacker win within a horizon, by the moves of a scope? */

/**
 * A horizon counts the attacker's own moves. No game is this long, so a search with this horizon has none.
 * It is also the ten-bit mask that the table stores moves under.
 */
export const UNLIMITED = 1023;

export function oneFewer(horizon: number): number {
  return horizon === UNLIMITED ? horizon : horizon - 1;
}

/** A win takes one move more than its rest. 0 stands for no win, and stays 0. */
export function oneMore(winsIn: number): number {
  return winsIn === 0 ? 0 : winsIn + 1;
}

/** Which moves the attacker may try. A win in any scope is a proof; a failure is one only in `ALL_MOVES`. */
export type Scope = typeof FOURS | typeof THREATS | typeof ONE_QUIET | typeof ALL_MOVES | typeof GUIDED;

/** Only moves that threaten to win at once. */
export const FOURS = 0;
/** Also moves that threaten a win by fours. */
export const THREATS = 1;
/** Also one move that threatens nothing yet. */
export const ONE_QUIET = 2;
export const ALL_MOVES = 3;
/** Just the move with which the player sees a win. Its failures are not worth keeping. */
export const GUIDED = 4;
