import {
  EMPTY,
  type Grid,
  isLegal,
  OWN,
  THEIRS,
  turned,
  wins,
  withMark,
} from "../../lib/game/certificate/grid.ts";
import { defencesOf, fits, type Tally, tallyOf } from "../../lib/game/certificate/zones.ts";
import { mirrorsOf, NO_RIVAL, type Symmetry } from "../../lib/game/engine/index.ts";
import type { Lemma } from "./lemmas.ts";
import type { Strategy } from "./piece.ts";

/** Something that is about a position once a symmetry has turned it. */
export interface Turned<Target> {
  readonly symmetry: Symmetry;
  readonly to: Target;
}

/** A move that the player did not think about counts as this much worse than the worst that it did. */
const UNLIKELY = 200;

/** A position with the player to move, in its smallest orientation: one good move settles it. */
export class Turn {
  readonly board: Uint8Array;
  strategy?: Turned<Strategy>;
  isHopeless = false;
  /** Once the player has thought about it: every legal move but for mirror images, the first choice first. */
  options: Option[] = [];
  /** How often the player has, and whether it last named a rival to its choice. */
  opinions = 0;
  hasChoice = false;
  /** The positions in which the same marks stand one cell aside, and a move that is proven in one of them. */
  twins?: readonly Twin[];
  advice?: number;
  private readonly grid: Grid;
  private readonly mirrors: readonly Symmetry[];

  constructor(grid: Grid, symmetries: readonly Symmetry[], board: Uint8Array) {
    this.grid = grid;
    this.board = board;
    this.mirrors = mirrorsOf(board, symmetries);
  }

  /** The first guess comes from a search, and the others from a glance. */
  hear(guesses: readonly (readonly [cell: number, score: number])[]): void {
    const { grid, board } = this;
    const legal = (cells: number[]): number[] =>
      cells.filter((cell) => isLegal(grid, board, cell, OWN)).map((cell) => this.firstImage(cell));
    const score = Math.min(0, ...guesses.map(([, score]) => score)) - UNLIKELY;
    if (this.opinions++ === 0) {
      this.options = [...new Set(legal([...guesses.map(([cell]) => cell), ...board.keys()]))].map((cell) => ({
        cell,
        score,
        isSearched: false,
      }));
    }
    this.hasChoice = guesses.slice(1).some(([, score]) => score > NO_RIVAL);
    for (const [rank, [cell, score]] of [...guesses.entries()].reverse()) {
      const option = this.options.find((each) => each.cell === this.firstImage(cell));
      if (option && !option.isSearched) Object.assign(option, { score, isSearched: rank === 0 });
    }
  }

  /** Of the cells that mirror this one, that which has an option. */
  firstImage(cell: number): number {
    return Math.min(...this.mirrors.map(({ images }) => images[cell]));
  }

  /** The cells of which more is known than a glance tells. */
  weighed(): number[] {
    const options = this.options.filter(({ isSearched, replies }) => isSearched || replies?.isSwept);
    return [...new Set(options.flatMap(({ cell }) => this.mirrors.map(({ images }) => images[cell])))];
  }
}

export interface Twin {
  readonly turn: Turn;
  /** For each cell, the twin's that matches it, if that is on the board. */
  readonly cells: readonly (number | undefined)[];
}

export interface Option {
  readonly cell: number;
  score: number;
  /** Whether the player has searched it as its best move. */
  isSearched: boolean;
  /** Once it has been tried. */
  replies?: Replies;
}

/** A position with the opponent to move: every reply has to be answered. */
export class Replies {
  readonly board: Uint8Array;
  /** Those that leave the position as it is. Of replies that these map onto each other, only the first is listed. */
  readonly mirrors: readonly Symmetry[];
  /** Each reply is in one of these three: not looked at, too hard for a sweep, or answered. */
  readonly unswept = new Set<number>();
  readonly hard = new Map<number, Turned<Turn>>();
  readonly answered = new Map<number, Turned<Strategy>>();
  /** Whether any piece has been about it, and their work. */
  isSwept = false;
  work = 0;
  /** Whether the opponent can win at once, or end the game in a draw. */
  readonly canWin: boolean;
  readonly canDraw: boolean;
  private readonly grid: Grid;
  private tallies?: Tally[];
  private lemmasTried = 0;

  constructor(grid: Grid, symmetries: readonly Symmetry[], board: Uint8Array) {
    this.grid = grid;
    this.board = board;
    this.mirrors = mirrorsOf(board, symmetries);
    const legal = [...board.keys()].filter((cell) => isLegal(grid, board, cell, THEIRS));
    const after = legal.map((cell) => withMark(board, cell, THEIRS));
    const ends = after.map((next) => !next.some((_, cell) => isLegal(grid, next, cell, OWN)));
    this.canWin = legal.some((cell, at) => wins(grid, after[at], cell));
    this.canDraw = legal.length === 0 || ends.includes(true);
    // The farthest come first: they lose most alike, and so give the models for the rest.
    const marks = [...board.keys()].filter((cell) => board[cell] !== EMPTY);
    const nearness = (cell: number): number =>
      marks.reduce((sum, mark) => sum + 1 / squaredDistance(grid, cell, mark), 0);
    const listed = legal.filter(
      (cell, at) => !ends[at] && this.mirrors.every(({ images }) => images[cell] >= cell),
    );
    for (const [cell] of listed.map((cell) => [cell, nearness(cell)]).sort((a, b) => a[1] - b[1]))
      this.unswept.add(cell);
  }

  answer(cell: number, strategy: Turned<Strategy>): void {
    if (this.unswept.delete(cell) || this.hard.delete(cell)) this.answered.set(cell, strategy);
  }

  /** Answers each reply that one of these wins, from any other position, already beats in some orientation. */
  tryLemmas(lemmas: readonly Lemma[], symmetries: readonly Symmetry[]): void {
    const { grid, board } = this;
    for (; this.lemmasTried < lemmas.length && this.unswept.size + this.hard.size > 0; this.lemmasTried++) {
      const { strategy, zone, ownCells } = lemmas[this.lemmasTried];
      this.tallies ??= symmetries.map(({ images }) => tallyOf(grid, turned(board, images)));
      for (const symmetry of symmetries) {
        const tally = this.tallies[symmetry.id];
        if (ownCells.some((cell) => tally.board[cell] !== OWN) || !fits(zone, tally)) continue;
        const defences = new Set(defencesOf(grid, zone, tally));
        for (const cell of [...this.unswept, ...this.hard.keys()]) {
          if (!defences.has(symmetry.images[cell])) this.answer(cell, { symmetry, to: strategy });
        }
      }
    }
    if (this.unswept.size + this.hard.size === 0) this.tallies = undefined;
  }
}

function squaredDistance({ cols }: Grid, a: number, b: number): number {
  return (Math.floor(a / cols) - Math.floor(b / cols)) ** 2 + ((a % cols) - (b % cols)) ** 2;
}
