import { type Board, emptyCells } from "../position.ts";
import { appealOf } from "./play/appeal.ts";
import type { Guess } from "./play/deepening.ts";
import { PlayersGuide } from "./play/guide.ts";
import { Player } from "./play/player.ts";
import { type Adviser, type Guide, isOpenGame, type RootOrder } from "./proof/index.ts";
import type { WorkMeter } from "./work.ts";

/** What it costs to set a player up, and for it to start a search, for each cell of the board. */
const SETUP_WORK = 400;
const START_WORK = 60;

const BEYOND_RATINGS = 1e6;

/** What each search of the player's costs before it has begun. */
export function startWork({ cells }: Board): number {
  return START_WORK * cells.length;
}

/** The player's choice, on about `work`, among the legal moves that are not ruled out. */
export function guessAmong(
  player: Player,
  meter: WorkMeter,
  work: number,
  isOpen: (cell: number) => boolean,
): Guess | undefined {
  const { owners } = player.board;
  meter.charge(START_WORK * owners.length);
  const allowed = player.playable(emptyCells(owners)).filter(isOpen);
  if (allowed.length === 0) return undefined;
  let guess: Guess | undefined;
  player.search.within(Math.max(0, work - START_WORK * owners.length), () => {
    guess = player.best(work, allowed);
  });
  return guess;
}

/** The player at one position of a review, where what it has searched guides the proof. It is set up on first use. */
export class PlayersAdviser implements Adviser {
  readonly order: RootOrder;
  private readonly board: Board;
  private readonly meter: WorkMeter;
  private readonly mostWork: number;
  private loadedPlayer?: Player;

  constructor(board: Board, meter: WorkMeter, mostWork: number) {
    this.order = appealOf(board);
    this.board = board;
    this.meter = meter;
    this.mostWork = mostWork;
  }

  readonly guideOf = (): Guide => new PlayersGuide(this.player);

  /** The player's choice, then its other candidates, then the rest. Elsewhere than in an open game it knows too little. */
  reconsider(work: number): RootOrder | undefined {
    const { board } = this;
    if (!isOpenGame(board) || work < SETUP_WORK * board.cells.length) return undefined;
    const guess = this.guess(work, () => true);
    const ratings = new Map(this.player.shortlist().map(({ cell, rating }) => [cell, rating]));
    return (cell) => (cell === guess?.cell ? BEYOND_RATINGS : (ratings.get(cell) ?? -BEYOND_RATINGS));
  }

  guess(work: number, isOpen: (cell: number) => boolean): Guess | undefined {
    return guessAmong(this.player, this.meter, work, isOpen);
  }

  private get player(): Player {
    if (!this.loadedPlayer) this.meter.charge(SETUP_WORK * this.board.cells.length);
    this.loadedPlayer ??= new Player(this.board, this.meter, this.mostWork);
    return this.loadedPlayer;
  }
}
