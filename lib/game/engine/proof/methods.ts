import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import { ALL_MOVES, FOURS, ONE_QUIET, type Scope, THREATS, UNLIMITED } from "./horizon.ts";
import { gameSize, type Size } from "./kinds.ts";
import { type Root, SEEN_AT_ONCE } from "./root.ts";
import { provenValue, type RootMove, winOf } from "./value.ts";

/** The moves that the mover may choose among: all of them for the position, or one for that move's value. */
type Options = readonly RootMove[];

/** A method's share of a slice, in each size of game where it applies. */
type Shares = Readonly<Partial<Record<Size, number>>>;

/** One way to settle whether `side` wins. It records each bound with what that rests on. */
interface Method {
  readonly shares: Shares;
  seek(root: Root, side: Side, options: Options): unknown;
}

const FOURS_SHARES = { small: 0.03, roomy: 0.03, large: 0.1 };
const THREATS_SHARES = { small: 0.03, roomy: 0.03, large: 0.25 };

const toTheEnd: Method["seek"] = (root, side, options) => root.wins(side, options, UNLIMITED, ALL_MOVES);

/** The ways to find the outcome, in the order that they are tried. */
const FOR_THE_OUTCOME: readonly Method[] = [
  { shares: { small: 0.88, roomy: 0.88 }, seek: toTheEnd },
  {
    shares: { small: 0.1, roomy: 0.1, large: 0.5 },
    seek: (root, side, options) => root.pairings.seek(side, root.moves, options),
  },
  { shares: FOURS_SHARES, seek: (root, side, options) => root.wins(side, options, UNLIMITED, FOURS) },
  { shares: THREATS_SHARES, seek: (root, side, options) => deepen(root, side, options, THREATS) },
  { shares: { large: 3 }, seek: (root, side, options) => root.followPlayer(side, options) },
  {
    shares: { small: 0.04, roomy: 0.04, large: 0.04 },
    seek: (root, side, options) => deepen(root, side, options, ALL_MOVES),
  },
  { shares: { large: 0.04 }, seek: toTheEnd },
];

/** A faster win may start quietly. Every defence must then be tried, so only the first few moves are. */
const QUIET_MOVES = 6;

/** The ways to find a faster win. What they leave of a slice goes to the proof that there is none. */
const FOR_THE_DISTANCE: readonly (Method & { readonly only?: Side })[] = [
  {
    shares: FOURS_SHARES,
    seek(root, side, options) {
      while (faster(options) > SEEN_AT_ONCE && root.wins(side, options, faster(options), FOURS));
    },
  },
  {
    shares: THREATS_SHARES,
    seek: (root, side, options) => deepen(root, side, options, THREATS, faster(options)),
  },
  {
    shares: { large: 0.3 },
    only: MOVER,
    seek: (root, side, options) =>
      deepen(root, side, options.slice(0, QUIET_MOVES), ONE_QUIET, faster(options)),
  },
];

/** The search in `threats/` works for both sides together, and on top of the others' shares. */
const THREAT_SEARCH: Readonly<Record<"outcome" | "favourite" | "eachMove", Shares>> = {
  outcome: { large: 1.5 },
  favourite: { large: 0.2 },
  eachMove: { roomy: 0.2, large: 1.5 },
};

/** Wins of up to so many moves are looked for after every first move, before any gets a slice. */
const SHORT_WIN = 4;

/** Spends one slice of work on a question. What a slice proves stays in the table for the next. */
export class Methods {
  private readonly root: Root;
  private readonly size: Size;

  constructor(root: Root) {
    this.root = root;
    this.size = gameSize(root.prover, root.emptyCount);
  }

  seekOutcome(options: Options, slice: number): void {
    const { root } = this;
    const isWhole = options === root.moves;
    for (const { shares, seek } of FOR_THE_OUTCOME) {
      for (const side of root.canStealStrategy && isWhole ? [MOVER] : [MOVER, WAITER]) {
        if (provenValue(options).outcome !== "unknown") return;
        root.prover.within(slice * this.shareOf(shares), () => seek(root, side, options));
        root.stealStrategy();
      }
    }
    const share = this.shareOf(THREAT_SEARCH.outcome);
    if (isWhole && share > 0) root.threats?.seekOutcome(options, slice * share);
  }

  /** These are cheap, and the work may run out before the last moves in the order get a slice. */
  seekEachShortWin(): void {
    const { root } = this;
    for (let horizon = SEEN_AT_ONCE + 1; horizon <= SHORT_WIN; horizon++) {
      for (const move of root.moves) {
        if (provenValue([move]).outcome !== "unknown") continue;
        if (!root.wins(WAITER, [move], horizon, THREATS)) root.wins(MOVER, [move], horizon, THREATS);
      }
    }
  }

  /** For all the moves at once, since most are won or lost alike. It leaves half the work to the others. */
  seekEachByThreats(slice: number): void {
    const { moves, prover, threats } = this.root;
    const share = this.shareOf(THREAT_SEARCH.eachMove);
    if (share > 0)
      prover.within(prover.state.meter.remaining / 2, () => threats?.valueEach(moves, slice * share));
  }

  /** A large game's outcome often stays open. What matters then is whether the move to be played loses. */
  testFavourite(slice: number): void {
    const { moves, threats } = this.root;
    if (provenValue(moves).outcome !== "unknown") return;
    const favourite = moves.find((move) => provenValue([move]).outcome === "unknown");
    if (favourite) threats?.seekLoss(favourite, slice * this.shareOf(THREAT_SEARCH.favourite));
  }

  /** For a proven win or loss: looks for a faster one, and for the proof that there is none. */
  seekDistance(options: Options, slice: number): void {
    const { root } = this;
    const { winner } = winOf(provenValue(options));
    let left = 1;
    for (const { shares, only = winner, seek } of FOR_THE_DISTANCE) {
      const share = only === winner ? this.shareOf(shares) : 0;
      root.prover.within(slice * share, () => seek(root, winner, options));
      left -= share;
    }
    root.prover.within(slice * left, () => deepen(root, winner, options, ALL_MOVES, faster(options)));
  }

  private shareOf(shares: Shares): number {
    return shares[this.size] ?? 0;
  }
}

/** The horizon within which a win would be faster than the one that is known. */
function faster(options: Options): number {
  return winOf(provenValue(options)).winsIn - 1;
}

/** Iterative deepening. Only the full scope proves distances, so only it must stop at every horizon. */
function deepen(
  root: Root,
  side: Side,
  options: Options,
  scope: Scope,
  longest: number = Math.ceil(root.emptyCount / 2),
): void {
  const stride = (horizon: number): number => (scope === ALL_MOVES ? 1 : 1 + (horizon >> 3));
  for (let horizon = SEEN_AT_ONCE + 1; horizon <= longest; horizon += stride(horizon)) {
    if (root.wins(side, options, horizon, scope)) return;
  }
}
