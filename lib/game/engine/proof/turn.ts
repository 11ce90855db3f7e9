import { WAITER } from "../board/line-board.ts";
import { continuationOf } from "./continuation.ts";
import { UNLIMITED } from "./horizon.ts";
import { gameSize } from "./kinds.ts";
import { Methods } from "./methods.ts";
import { type Goal, search } from "./plan.ts";
import { adopt, type Root } from "./root.ts";
import { type Bounds, boundsOf, provenValue, rank, type Value, valueWithin } from "./value.ts";

const NEVER = Number.POSITIVE_INFINITY;

export const NOTHING_KNOWN: Bounds = { winsIn: NEVER, noWinWithin: 0, losesIn: NEVER, noLossWithin: 0 };
export const DRAWN: Bounds = { ...NOTHING_KNOWN, noWinWithin: UNLIMITED, noLossWithin: UNLIMITED };

export function winIn(moves: number): Bounds {
  return { ...NOTHING_KNOWN, winsIn: moves, noLossWithin: UNLIMITED };
}

export function lossIn(moves: number): Bounds {
  return { ...NOTHING_KNOWN, losesIn: moves, noWinWithin: UNLIMITED };
}

/** Play to the end of a won or lost game, or nothing where none is known. */
export type Line = readonly number[];

/** Reading a line from a proof may take as much work as the proof was allowed, or else this much. */
const LEAST_LINE_WORK = 2e6;

/** Of an attempt to refute a move on a large board, the share that goes to wins by threats. */
const THREATS_SHARE = 0.75;

/** What is proven about one turn of a played game: of its position, of the move played, and of the best. */
export class Turn {
  readonly cell: number;
  position = NOTHING_KNOWN;
  played = NOTHING_KNOWN;
  /** It starts with the move played. */
  playedLine: Line = [];
  /** Moves that stand alike and that none is known to beat, once a search has found any. */
  best?: { readonly cells: readonly number[]; readonly bounds: Bounds; readonly line: Line };
  /** Whether the move blocks a threat, so that any other would have lost at once. */
  isForced = false;
  /** Whether the rules forbid the move, which then loses on the spot. */
  isFoul = false;
  /** Cells that cannot be a better move: the one played, its mirror images, and those that are proven to lose. */
  readonly ruledOut: Set<number>;

  constructor(cell: number) {
    this.cell = cell;
    this.ruledOut = new Set([cell]);
  }

  get value(): Value {
    return valueWithin(this.position);
  }

  get playedValue(): Value {
    return this.isFoul ? { outcome: "loss", plies: 1, exact: true } : valueWithin(this.played);
  }

  get bestValue(): Value {
    return valueWithin(this.best ? both(this.best.bounds, atMost(this.position)) : NOTHING_KNOWN);
  }

  /** Of the move played. Either may be proven while its outcome is not. */
  get cannotLose(): boolean {
    return this.played.noLossWithin === UNLIMITED;
  }

  get cannotWin(): boolean {
    return this.played.noWinWithin === UNLIMITED;
  }

  get bestCannotLose(): boolean {
    return this.best?.bounds.noLossWithin === UNLIMITED;
  }

  /** How the move played is proven to fall short of the best. A move that is `late` wins less soon, if at all. */
  get fault(): "worse" | "late" | undefined {
    const { played, best } = this;
    if (!best || best.cells.includes(this.cell)) return undefined;
    if (played.losesIn < NEVER) return this.bestCannotLose ? "worse" : undefined;
    if (best.bounds.winsIn > played.noWinWithin) return undefined;
    return this.cannotWin ? "worse" : "late";
  }

  /** Play from the position, if that is won or lost. */
  get line(): Line {
    const { position, played, best } = this;
    const { plies } = this.value;
    if (plies === null) return [];
    const isAsGood = ({ winsIn }: Bounds): boolean => winsIn === position.winsIn;
    return fittest(
      plies,
      isAsGood(played) ? this.playedLine : [],
      best && isAsGood(best.bounds) ? best.line : [],
    );
  }

  learnPlayed(bounds: Bounds, line: Line = []): void {
    this.played = both(this.played, bounds);
    this.position = both(this.position, this.isForced ? this.played : atLeast(bounds));
    this.playedLine = fittest(this.playedValue.plies ?? 0, this.playedLine, line);
  }

  learnBest(cells: readonly number[], bounds: Bounds, line: Line = []): void {
    this.best = { cells, bounds, line };
    this.position = both(this.position, atLeast(bounds));
  }

  learnPosition(bounds: Bounds): void {
    this.position = both(this.position, bounds);
    this.played = both(this.played, atMost(bounds));
  }

  /** The move played is worth to its player the opposite of the position that it leads to. */
  learnFromNext({ position: next, line }: Turn): void {
    this.learnPlayed(
      {
        winsIn: next.losesIn + 1,
        noWinWithin: Math.min(UNLIMITED, next.noLossWithin + 1),
        losesIn: next.winsIn,
        noLossWithin: next.noWinWithin,
      },
      line.length > 0 ? [this.cell, ...line] : [],
    );
  }

  /** After a move that wins, every reply loses. After one that loses, its line shows how. */
  learnFromPrevious({ played, playedLine }: Turn): void {
    if (played.winsIn < NEVER) this.learnPosition(lossIn(played.winsIn - 1));
    else if (played.losesIn < this.position.winsIn && playedLine.length > 1) {
      const line = playedLine.slice(1);
      this.learnBest([line[0]], winIn(played.losesIn), line);
      if (line[0] === this.cell) this.learnPlayed(winIn(played.losesIn), line);
    }
  }

  /** Searches on from all that is known. `root` is of this turn's position. */
  search(root: Root, work: number, goal: Goal): void {
    this.tell(root);
    search(root, work, goal);
    this.learnFromRoot(root, work);
  }

  /** Tries to prove that a move on `cell` would have lost. */
  challenge(root: Root, cell: number, work: number): void {
    const { prover, threats } = root;
    const options = root.moves.filter(({ cells }) => cells.includes(cell));
    const isProven = (): boolean => provenValue(options).outcome !== "unknown";
    const byThreats = gameSize(prover, root.emptyCount) === "large" ? work * THREATS_SHARE : 0;
    const methods = new Methods(root);
    this.tell(root);
    prover.within(work - byThreats, () => {
      prover.within(prover.state.meter.remaining / 4, () => root.refuteIdleMoves());
      prover.state.meter.inSlices(isProven, (slice) => methods.seekOutcome(options, slice));
    });
    prover.within(isProven() ? 0 : byThreats, () =>
      threats ? threats.seekLoss(options[0], byThreats) : root.followPlayer(WAITER, options),
    );
    this.learnFromRoot(root, work);
  }

  private tell({ moves }: Root): void {
    const bestCells = new Set(this.best?.cells);
    for (const move of moves) {
      adopt(move, atMost(this.position));
      if (this.best && move.cells.some((cell) => bestCells.has(cell))) adopt(move, this.best.bounds);
      if (move.cells.includes(this.cell)) adopt(move, this.played);
    }
  }

  /** Lines are read at once, since the root and its evidence may be dropped. What it was only told has none. */
  private learnFromRoot(root: Root, work: number): void {
    const lineOf = (cell: number, bounds: Bounds, before: Value, known: Line): Line => {
      const value = valueWithin(bounds);
      if (value.plies === null) return [];
      if (known.length > 0 && value.plies === before.plies && value.exact === before.exact) return known;
      return fittest(value.plies, known, readLine(root, cell, value, Math.max(LEAST_LINE_WORK, work)));
    };
    const { bestValue } = this;
    for (const move of root.moves) {
      const bounds = boundsOf([move]);
      const isPlayed = move.cells.includes(this.cell);
      if (isPlayed) this.learnPlayed(bounds, lineOf(this.cell, bounds, this.playedValue, this.playedLine));
      if (isPlayed || bounds.losesIn < NEVER) for (const cell of move.cells) this.ruledOut.add(cell);
    }
    this.learnPosition(boundsOf(root.moves));

    const [best] = rank(root.moves);
    const cells = best.flatMap(({ cells }) => cells);
    const bounds = best.map((move) => boundsOf([move])).reduce(either);
    const known = this.best && cells.includes(this.best.line[0]) ? this.best.line : [];
    const line = cells.includes(this.cell)
      ? this.playedLine
      : lineOf(known[0] ?? cells[0], bounds, bestValue, known);
    this.learnBest(cells, bounds, line);
  }
}

/** The whole line, or none. The slowest defence takes a search to find, so any other will do instead. */
function readLine(root: Root, first: number, value: Value, work: number): Line {
  const { meter } = root.prover.state;
  let line: Line = [];
  for (const exact of new Set([value.exact, false])) {
    root.prover.within(line.length > 0 ? 0 : work / 2, () => {
      const read = continuationOf(root, first, { ...value, exact });
      if (meter.remaining >= 0) line = read;
    });
  }
  return line;
}

/** Of two lines, the one in which the loser lasts longer, but no longer than is proven. */
function fittest(plies: number, a: Line, b: Line): Line {
  const fit = ({ length }: Line): number => (length === 0 ? -NEVER : length <= plies ? length : -length);
  return fit(b) > fit(a) ? b : a;
}

/** What a move's bounds say of its position. */
function atLeast({ winsIn, noLossWithin }: Bounds): Bounds {
  return { ...NOTHING_KNOWN, winsIn, noLossWithin };
}

/** What a position's bounds say of each of its moves. */
function atMost({ noWinWithin, losesIn }: Bounds): Bounds {
  return { ...NOTHING_KNOWN, noWinWithin, losesIn };
}

/** What is known when both hold. */
function both(a: Bounds, b: Bounds): Bounds {
  return combined(a, b, Math.min, Math.max);
}

/** What is known when one of them holds. */
function either(a: Bounds, b: Bounds): Bounds {
  return combined(a, b, Math.max, Math.min);
}

function combined(a: Bounds, b: Bounds, ofWins: typeof Math.min, ofFailures: typeof Math.min): Bounds {
  return {
    winsIn: ofWins(a.winsIn, b.winsIn),
    noWinWithin: ofFailures(a.noWinWithin, b.noWinWithin),
    losesIn: ofWins(a.losesIn, b.losesIn),
    noLossWithin: ofFailures(a.noLossWithin, b.noLossWithin),
  };
}
