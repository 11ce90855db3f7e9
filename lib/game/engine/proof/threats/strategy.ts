/** For a strategy that is only the rest of another: it is known to fit no position by itself. */
export const NO_ZONE = 0;

/** One empty list for all, since most nodes and strategies have several. */
export const NOTHING: readonly never[] = [];

/** A proven win, written out. The attacker is to move, and always fills a line at once if it can. */
export interface Strategy {
  readonly move: number;
  /** The defences that need a reply of their own, and the reply to each. */
  readonly defences: readonly number[];
  readonly replies: readonly Strategy[];
  /** The reply to any other move. After a four there may be none, since the line is then filled. */
  readonly otherwise: Strategy | undefined;
  /** The defender's fours that are blocked and change nothing, as pairs of cells. */
  readonly idle: readonly number[];
  /** The most moves that the attacker needs. */
  readonly winsIn: number;
  /** Its relevance zone, in the `ZoneStore` of the search that proved it. */
  readonly zone: number;
}

/** How to go on when the defender has answered the strategy's move with `cell`. */
export function replyTo(
  strategy: Strategy,
  cell: number,
  isEmpty: (cell: number) => boolean,
): Strategy | undefined {
  const { defences, replies, idle, otherwise } = strategy;
  const tried = defences.indexOf(cell);
  if (tried >= 0) return replies[tried];
  const block = idle.find((other, at) => idle[at ^ 1] === cell && isEmpty(other));
  return block === undefined ? otherwise : { ...strategy, move: block, zone: NO_ZONE };
}
