import type { TimeLimit } from "../../puzzle.ts";
import type { Board } from "../position.ts";
import { appealOf } from "./play/appeal.ts";
import type { Deepening, Guess } from "./play/deepening.ts";
import { PlayersGuide } from "./play/guide.ts";
import { Player } from "./play/player.ts";
import { estimateOf } from "./play/score.ts";
import { SCORE_PER_DOUBLING } from "./play/weights.ts";
import { type Goal, isOpenGame, Proof } from "./proof/index.ts";
import { EFFORT_WORK, WORK_PER_MILLISECOND, type WorkMeter } from "./work.ts";

/** An effort has this share more for a guess, up to a limit. What the player leaves of it goes to the proof. */
const GUESS_SHARE = 0.8;
const MOST_GUESS_WORK = 16e6;

/** The share of a time limit at which each stage ends. An analysis proves for longer, and then compares the moves. */
const MOVE_TIMES = { firstGuess: 0.65, evenGame: 0.82, proof: 0.9, lastGuess: 1 };
const ANALYSIS_TIMES = { ...MOVE_TIMES, firstGuess: 0.35, proof: 0.85, lastGuess: 0.9 };
/** A move that the comparison does not reach is rated as lost, so it gets this long however late it starts. */
const LEAST_COMPARING_MILLISECONDS = 15;

/** Odds of under eight to one. */
const EVEN_SCORE = 3 * SCORE_PER_DOUBLING;

/** The share of the point that each proven outcome is worth. */
export const POINTS = { win: 1, draw: 0.5, loss: 0 } as const;

/** An amount of work, or else a time limit. */
export type Allowance = number | TimeLimit;

/** Shares one position's allowance between the proof and the player. The proof learns only where to look. */
export class Inquiry {
  readonly proof: Proof;
  private readonly board: Board;
  private readonly meter: WorkMeter;
  private readonly allowance: Allowance;
  private readonly goal: Goal;
  private loadedPlayer?: Player;
  /** The player's latest search. */
  private thought?: Deepening;
  private guess?: Guess;

  /** The board has X to move, and is unfinished. */
  constructor(board: Board, meter: WorkMeter, allowance: Allowance, goal: Goal) {
    this.board = board;
    this.meter = meter;
    this.allowance = allowance;
    this.goal = goal;
    meter.outlook = { work: this.work + this.guessWork, leader: () => this.leader() };
    if (isOpenGame(board)) this.guess = this.firstGuess();
    const order = this.guess ? this.playersOrder() : appealOf(board);
    this.proof = new Proof(board, meter, order, () => new PlayersGuide(this.player));
    this.upTo("proof", this.left, (share) => this.proof.advance(share, goal));
  }

  get player(): Player {
    this.loadedPlayer ??= new Player(
      this.board,
      this.meter,
      isOpenGame(this.board) ? this.work / 2 : this.spareWork,
    );
    return this.loadedPlayer;
  }

  /** The player's choice among these cells. If it went first and its choice is not one of them, it looks again. */
  bestOf(cells: readonly number[]): Guess {
    if (this.guess && cells.includes(this.guess.cell)) return this.guess;
    const thought = this.player.think(cells);
    this.thought = thought;
    this.upTo("lastGuess", this.spareWork, (share) => thought.advance(share));
    return thought.best;
  }

  /** Scores these cells, best first. They are one of `lists` that share the work, of which `later` are still to come. */
  compare(cells: readonly number[], lists: number, later: number): Guess[] {
    const { allowance, player } = this;
    const guesses = player.ordered(cells);
    if (typeof allowance === "number") return player.compare(guesses, this.spareWork / lists);
    const now = performance.now();
    const time = (allowance.start + allowance.milliseconds - now) / (later + 1);
    this.meter.before(now + Math.max(time, LEAST_COMPARING_MILLISECONDS), (work) =>
      player.compare(guesses, work),
    );
    return guesses;
  }

  /** The best move so far. It is asked in the middle of a search, even before there is a proof, and only reads. */
  private leader(): { cell: number; estimate: number } | undefined {
    const guess = this.thought?.best;
    const guessed = guess && { cell: guess.cell, estimate: estimateOf(guess.score) };
    if (this.proof === undefined) return guessed;
    const [{ value, cannotLose, cells }] = this.proof.groups();
    if (value.outcome !== "unknown") return { cell: cells[0], estimate: POINTS[value.outcome] };
    const cell = guess && cells.includes(guess.cell) ? guess.cell : cells[0];
    return { cell, estimate: Math.max(guessed?.estimate ?? POINTS.draw, cannotLose ? POINTS.draw : 0) };
  }

  /** What the player is allowed for each task, once the proof is done. */
  private get spareWork(): number {
    return this.guessWork / 4 + this.work / 32;
  }

  /** In a game of gomoku that stays even, a proof is rare, so the choice of a move gets most of its work too. */
  private firstGuess(): Guess {
    const thought = this.player.think();
    this.thought = thought;
    const advance = (work: number): void => thought.advance(work);
    this.upTo("firstGuess", Math.max(this.guessWork, this.work / 2), advance);
    const more = this.left - Math.max(this.left / 4, EFFORT_WORK.quick);
    const isEven = this.board.k === 5 && Math.abs(thought.best.score) < EVEN_SCORE;
    if (this.goal === "best moves" && isEven && more > 0) this.upTo("evenGame", more, advance);
    return thought.best;
  }

  private get left(): number {
    return this.work + this.guessWork - this.meter.spent;
  }

  private get guessWork(): number {
    return Math.min(MOST_GUESS_WORK, GUESS_SHARE * this.work);
  }

  private get work(): number {
    const { allowance } = this;
    return typeof allowance === "number" ? allowance : allowance.milliseconds * WORK_PER_MILLISECOND;
  }

  /** Gives a search its `work` or, under a time limit, what is left until its `stage` ends. */
  private upTo(stage: keyof typeof MOVE_TIMES, work: number, search: (work: number) => void): void {
    const { allowance } = this;
    const share = (this.goal === "every move" ? ANALYSIS_TIMES : MOVE_TIMES)[stage];
    if (typeof allowance === "number") search(work);
    else this.meter.before(allowance.start + share * allowance.milliseconds, search);
  }

  /** The guess, then the player's other candidates, then the rest. */
  private playersOrder(): (cell: number) => number {
    const { player, guess } = this;
    const shortlist = new Set(player.shortlist().map(({ cell }) => cell));
    const ratings = Array.from(this.board.cells, (_, cell) => player.search.order.rate(cell));
    return (cell) =>
      cell === guess?.cell ? Number.MAX_SAFE_INTEGER : ratings[cell] + (shortlist.has(cell) ? 1e4 : 0);
  }
}
