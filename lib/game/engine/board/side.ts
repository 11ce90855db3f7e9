/** 0 is the player to move in the analyzed position, and 1 the other. `side ^ 1` is a side's opponent. */
export type Side = number;
export const MOVER: Side = 0;
export const WAITER: Side = 1;
