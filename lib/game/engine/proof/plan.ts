import { MOVER, type Side, WAITER } from "../board/line-board.ts";
import { ALL_MOVES, FOURS, ONE_QUIET, type Scope, THREATS, UNLIMITED } from "./horizon.ts";
import { type Root, SEEN_AT_ONCE } from "./root.ts";
import { provenValue, type RootMove, winOf } from "./value.ts";

/** The search stops once its goal is final. Up to then it is the same search, whatever the goal. */
export type Goal = "outcome" | "distance" | "best moves" | "every move";

/** One aim of an analysis, and how to spend a slice of work on it. */
interface Stage {
  isDone(): boolean;
  advance(slice: number): void;
}

/** Spends `work`: on the position's outcome, its distance, the moves that tie for best, then the rest. */
export function search(root: Root, work: number, goal: Goal): void {
  const { moves, prover } = root;
  const { meter } = prover.state;
  const methods = new Methods(root);
  const pursue = (share: number, stage: Stage): void =>
    prover.within(meter.remaining * share, () => meter.inSlices(stage.isDone, stage.advance));

  prover.within(work, () => {
    prover.within(meter.remaining / 8, () => root.refuteIdleMoves());
    pursue(1, {
      isDone: () => provenValue(moves).outcome !== "unknown",
      advance(slice) {
        methods.seekOutcome(moves, slice);
        if (goal !== "outcome") methods.testFavourite(slice);
      },
    });
    if (goal === "outcome") return;
    pursue(goal === "distance" ? 1 : 1 / 2, {
      isDone: () => provenValue(moves).exact,
      advance: (slice) => methods.seekDistance(moves, slice),
    });
    if (goal === "distance") return;
    if (provenValue(moves).exact) {
      const ties = findingTies(root);
      pursue(1 / 2, ties);
      if (goal === "best moves" && ties.isDone()) return;
    }
    prover.within(meter.remaining / 4, () => methods.seekEachShortWin());
    pursue(1, valuingEachMove(root, methods));
  });
}

function findingTies(root: Root): Stage {
  const { moves, prover } = root;
  const { side, horizon } = tieQuestion(moves);
  return {
    isDone: () => moves.every(({ prospects }) => prospects[side].decides(horizon, ALL_MOVES)),
    advance(slice) {
      for (const move of moves) prover.within(slice, () => root.ask(move, side, horizon, ALL_MOVES));
    },
  };
}

function valuingEachMove({ moves }: Root, methods: Methods): Stage {
  return {
    isDone: () => moves.every((move) => provenValue([move]).exact),
    advance(slice) {
      methods.seekEachByThreats(slice);
      for (const move of moves) {
        const { outcome, exact } = provenValue([move]);
        if (outcome === "unknown") methods.seekOutcome([move], slice);
        else if (!exact) methods.seekDistance([move], slice);
      }
    },
  };
}

/** The question that tells whether a move is as good as the position's exact value. */
function tieQuestion(moves: readonly RootMove[]): { side: Side; horizon: number } {
  const value = provenValue(moves);
  if (value.outcome === "draw") return { side: WAITER, horizon: UNLIMITED };
  const { winner, winsIn } = winOf(value);
  return { side: winner, horizon: winner === MOVER ? winsIn : winsIn - 1 };
}

/** The moves that the mover may choose among: all of them for the position, or one for that move's value. */
type Options = readonly RootMove[];

type Method = "fours" | "threats" | "deepening" | "exhaustive" | "pairing";

/** The ways to look for a win, in the order that they are tried, and each one's share of a slice. */
type Shares = Readonly<Record<Method, number>>;

/** Where the blocking game fits, searching to the end is what settles things; elsewhere it rarely can. */
const SMALL_GAME: Shares = {
  exhaustive: 0.88,
  pairing: 0.1,
  fours: 0.03,
  threats: 0.03,
  deepening: 0.04,
};
const LARGE_GAME: Shares = {
  pairing: 0.5,
  fours: 0.1,
  threats: 0.25,
  deepening: 0.04,
  exhaustive: 0.04,
};

/** The rest of a large game's slice goes to the search in `threats/`, for both sides together. */
const THREAT_SEARCH_SHARE = 1.5;
const FAVOURITE_SHARE = 0.2;
/** A small game with this many empty cells has long wins too, so that search gets a little when each move is valued. */
const ROOMY_GAME = { cells: 31, share: 0.2 };

/** Wins of up to so many moves are looked for after every first move, before any gets a slice. */
const SHORT_WIN = 4;

/** A faster win may start quietly. Every defence must then be tried, so only the first few moves are. */
const QUIET = { share: 0.3, moves: 6 };

/** Spends one slice of work on a question. What a slice proves stays in the table for the next. */
class Methods {
  private readonly root: Root;
  private readonly shares: Shares;

  constructor(root: Root) {
    const { blocking } = root.prover;
    this.root = root;
    this.shares = blocking.fits(MOVER) && blocking.fits(WAITER) ? SMALL_GAME : LARGE_GAME;
  }

  seekOutcome(options: Options, slice: number): void {
    for (const [method, share] of Object.entries(this.shares) as [Method, number][]) {
      for (const side of this.possibleWinners(options)) {
        if (provenValue(options).outcome !== "unknown") return;
        this.root.prover.within(slice * share, () => this.seekWin(method, side, options));
        this.stealStrategy();
      }
    }
    if (this.shares === LARGE_GAME && options === this.root.moves) {
      this.root.threats?.seekOutcome(options, slice * THREAT_SEARCH_SHARE);
    }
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
    const { moves, prover, threats, emptyCount } = this.root;
    if (this.shares === SMALL_GAME && emptyCount < ROOMY_GAME.cells) return;
    const share = this.shares === LARGE_GAME ? THREAT_SEARCH_SHARE : ROOMY_GAME.share;
    prover.within(prover.state.meter.remaining / 2, () => threats?.valueEach(moves, slice * share));
  }

  /** A large game's outcome often stays open. What matters then is whether the move to be played loses. */
  testFavourite(slice: number): void {
    const { moves, threats } = this.root;
    if (this.shares !== LARGE_GAME || provenValue(moves).outcome !== "unknown") return;
    const favourite = moves.find((move) => provenValue([move]).outcome === "unknown");
    if (favourite) threats?.seekLoss(favourite, slice * FAVOURITE_SHARE);
  }

  /** For a proven win or loss: looks for a faster one, and for the proof that there is none. */
  seekDistance(options: Options, slice: number): void {
    const { root, shares } = this;
    const { winner } = winOf(provenValue(options));
    const faster = (): number => winOf(provenValue(options)).winsIn - 1;
    root.prover.within(slice * shares.fours, () => {
      while (faster() > SEEN_AT_ONCE && root.wins(winner, options, faster(), FOURS));
    });
    root.prover.within(slice * shares.threats, () => this.deepen(winner, options, THREATS, faster()));
    const quietShare = shares === LARGE_GAME && winner === MOVER ? QUIET.share : 0;
    root.prover.within(slice * quietShare, () =>
      this.deepen(winner, options.slice(0, QUIET.moves), ONE_QUIET, faster()),
    );
    root.prover.within(slice * (1 - shares.fours - shares.threats - quietShare), () =>
      this.deepen(winner, options, ALL_MOVES, faster()),
    );
  }

  private seekWin(method: Method, side: Side, options: Options): void {
    const { root } = this;
    const longest = Math.ceil(root.emptyCount / 2);
    if (method === "fours") root.wins(side, options, UNLIMITED, FOURS);
    else if (method === "exhaustive") root.wins(side, options, UNLIMITED, ALL_MOVES);
    else if (method === "pairing") root.pairings.seek(side, root.moves, options);
    else if (method === "threats") this.deepen(side, options, THREATS, longest);
    else this.deepen(side, options, ALL_MOVES, longest);
  }

  /** Only the full scope proves distances, so only it must stop at every horizon. */
  private deepen(side: Side, options: Options, scope: Scope, longest: number): void {
    const stride = (horizon: number): number => (scope === ALL_MOVES ? 1 : 1 + (horizon >> 3));
    for (let horizon = SEEN_AT_ONCE + 1; horizon <= longest; horizon += stride(horizon)) {
      if (this.root.wins(side, options, horizon, scope)) return;
    }
  }

  private possibleWinners(options: Options): Side[] {
    return this.root.canStealStrategy && options === this.root.moves ? [MOVER] : [MOVER, WAITER];
  }

  /** If moving first on the empty board does not win, moving first against a mark does not either. */
  private stealStrategy(): void {
    const { canStealStrategy, moves } = this.root;
    if (!canStealStrategy || moves.some(({ prospects }) => prospects[MOVER].failsWithin < UNLIMITED)) return;
    for (const { prospects } of moves) prospects[WAITER].recordFailure();
  }
}
