/** Which moves the attacker may try. A win in any scope is a proof; a failure is one only in `ALL_MOVES`. */
export type Scope = typeof FOURS | typeof THREATS | typeof ALL_MOVES;

/** Only moves that threaten to win at once. */
export const FOURS = 0;
/** Also moves that threaten a win by fours. */
export const THREATS = 1;
export const ALL_MOVES = 2;
