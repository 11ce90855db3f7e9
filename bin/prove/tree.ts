import { type Grid, isLegal, OWN, THEIRS, turned, withMark } from "../../lib/game/certificate/grid.ts";
import { type Symmetry, symmetriesOf } from "../../lib/game/engine/index.ts";
import { type Option, Replies, Turn, type Turned } from "./nodes.ts";
import type { Player, Result, Strategy, Task } from "./piece.ts";

/** A node's prospect is a score of the player's, with 128 to a doubling of the odds, or else one of these. */
export const PROVEN = Number.POSITIVE_INFINITY;
export const HOPELESS = Number.NEGATIVE_INFINITY;

/** Each split takes this from a prospect, so that a line which is always nearly won is left in the end. */
const SPLIT_COST = 12;
/** A move that has been worked on is kept until another looks this much better, and more for each doubling of its pieces. */
const LOYALTY = { least: 60, eachDoubling: 30 };
/** A move that the player did not think about counts as this much worse than the worst that it did. */
const UNLIKELY = 200;

/** What a look at a node finds. */
interface Outlook {
  readonly prospect: number;
  /** How many positions have been split below it. */
  readonly size: number;
  /** At a turn, the move to work on. */
  readonly option?: Option;
}

/** A task, and the moves that lead to it from the claim's position. */
export interface Step {
  readonly task: Task;
  readonly line: readonly number[];
}

/**
 * The split positions of one player's proof, of a win or else of at least a draw. A turn is as good as its best
 * move, and a position with the opponent to move as its worst reply. Work always goes to the best move, and there
 * first to the worst reply, which is the likeliest to show that the move is wrong.
 */
export class Tree {
  readonly player: Player;
  readonly mustWin: boolean;
  readonly root: Turned<Turn> | Replies;
  /** What the root is taken to be worth before anything is known of it. */
  rootScore = 0;
  private readonly grid: Grid;
  private readonly symmetries: readonly Symmetry[];
  private readonly turns = new Map<string, Turn>();
  private readonly replies = new Map<string, Replies>();
  /** Every win with a zone. */
  private readonly lemmas: Strategy[] = [];
  private readonly outlooks = new Map<Turn | Replies, Outlook>();

  constructor(grid: Grid, board: Uint8Array, player: Player, mustWin: boolean) {
    this.grid = grid;
    this.player = player;
    this.mustWin = mustWin;
    this.symmetries = symmetriesOf(grid);
    this.root = player === 0 ? this.turnAt(board) : this.repliesAt(board);
  }

  /** The prospect, with the loyalty that its size has earned. */
  get appeal(): number {
    const { root, rootScore } = this;
    return withLoyalty(
      root instanceof Replies ? this.lookAtReplies(root, rootScore) : this.lookAtTurn(root.to, rootScore),
    );
  }

  /** The player's score for the claim's position, if it is to move there. */
  get firstScore(): number {
    return this.root instanceof Replies ? 0 : (this.root.to.options?.[0].score ?? 0);
  }

  learn({ board, cells }: Task, results: readonly Result[]): void {
    this.outlooks.clear();
    for (const [at, result] of results.entries()) {
      const { strategy } = result;
      if (strategy?.zone) this.lemmas.push(strategy);
      if (cells.length === 0) {
        this.learnTurn(board, result, true);
        continue;
      }
      const replies = this.repliesAt(board);
      if (this.serves(strategy)) replies.answer(cells[at], { symmetry: this.symmetries[0], to: strategy });
      else if (replies.unswept.delete(cells[at])) {
        replies.hard.set(cells[at], this.learnTurn(withMark(board, cells[at], THEIRS), result, false));
      }
    }
  }

  /** Every task that would help, the most urgent first. */
  *steps(): Generator<Step> {
    const { root, rootScore } = this;
    const cells = this.symmetries[0].images;
    const seen = new Set<Turn>();
    yield* root instanceof Replies
      ? this.stepsAfter(root, rootScore, cells, [], seen)
      : this.stepsAt(root, rootScore, cells, [], seen);
  }

  /** The move of a turn that is proven by one of its moves. */
  provenOption(turn: Turn): Option & { replies: Replies } {
    return this.lookAtTurn(turn, 0).option as Option & { replies: Replies };
  }

  private serves(strategy: Strategy | undefined): strategy is Strategy {
    return strategy !== undefined && (!this.mustWin || Number.isFinite(strategy.moves));
  }

  private learnTurn(
    board: Uint8Array,
    { outcome, strategy, guesses = [] }: Result,
    isAlone: boolean,
  ): Turned<Turn> {
    const found = this.turnAt(board);
    const { symmetry, to: turn } = found;
    const back = this.symmetries.find(({ images }) =>
      symmetry.images.every((image, cell) => images[image] === cell),
    ) as Symmetry;
    if (this.serves(strategy)) turn.strategy ??= { symmetry: back, to: strategy };
    else if (outcome === "loss" || (outcome === "draw" && this.mustWin)) turn.isHopeless = true;
    else if (isAlone) {
      const scores = new Map(guesses.map(([cell, score]) => [symmetry.images[cell], score]));
      const unlikely = Math.min(0, ...scores.values()) - UNLIKELY;
      turn.options ??= [...new Set([...scores.keys(), ...turn.board.keys()])]
        .filter((cell) => isLegal(this.grid, turn.board, cell, OWN))
        .map((cell) => ({ cell, score: scores.get(cell) ?? unlikely }));
    }
    return found;
  }

  private lookAtTurn(turn: Turn, score: number): Outlook {
    if (turn.strategy || turn.isHopeless) return { prospect: turn.strategy ? PROVEN : HOPELESS, size: 0 };
    if (turn.options === undefined) return { prospect: score, size: 0 };
    let best = this.outlooks.get(turn);
    if (best) return best;
    best = { prospect: HOPELESS, size: 0 };
    for (const [rank, option] of turn.options.entries()) {
      // After a restart, the moves that had been tried are found again by their positions.
      if (rank < 10) option.replies ??= this.replies.get(keyOf(withMark(turn.board, option.cell, OWN)));
      const outlook = option.replies
        ? this.lookAtReplies(option.replies, option.score)
        : { prospect: option.score, size: 0 };
      if (withLoyalty(outlook) > withLoyalty(best)) best = { ...outlook, option };
    }
    best = { ...best, prospect: best.prospect - SPLIT_COST };
    this.outlooks.set(turn, best);
    return best;
  }

  private lookAtReplies(replies: Replies, score: number): Outlook {
    if (replies.canWin || (replies.canDraw && this.mustWin)) return { prospect: HOPELESS, size: 0 };
    replies.tryLemmas(this.lemmas, this.symmetries);
    let prospect = replies.unswept.size > 0 ? score : PROVEN;
    let size = replies.hard.size + replies.answered.size > 0 ? 1 : 0;
    for (const { to } of replies.hard.values()) {
      const outlook = this.lookAtTurn(to, score);
      prospect = Math.min(prospect, outlook.prospect);
      size += outlook.size;
    }
    return { prospect, size };
  }

  /** `cells` has the claim's cell for each of those of the position before the symmetry. */
  private *stepsAt(
    { symmetry, to: turn }: Turned<Turn>,
    score: number,
    cells: readonly number[],
    line: readonly number[],
    seen: Set<Turn>,
  ): Generator<Step> {
    const { prospect, option } = this.lookAtTurn(turn, score);
    if (!Number.isFinite(prospect) || seen.has(turn)) return;
    seen.add(turn);
    if (option === undefined) {
      yield { task: { player: this.player, board: turn.board, cells: [] }, line };
      return;
    }
    const images = [...cells];
    for (const [cell, image] of symmetry.images.entries()) images[image] = cells[cell];
    if (option.replies === undefined) {
      option.replies = this.repliesAt(withMark(turn.board, option.cell, OWN));
      this.outlooks.clear();
    }
    yield* this.stepsAfter(option.replies, option.score, images, [...line, images[option.cell]], seen);
  }

  private *stepsAfter(
    replies: Replies,
    score: number,
    cells: readonly number[],
    line: readonly number[],
    seen: Set<Turn>,
  ): Generator<Step> {
    if (!Number.isFinite(this.lookAtReplies(replies, score).prospect)) return;
    const hard = [...replies.hard].map(([cell, turn]) => ({
      cell,
      turn,
      ...this.lookAtTurn(turn.to, score),
    }));
    // What a position is worth is known only once the player has thought about it.
    hard.sort((a, b) => Number(Boolean(a.option)) - Number(Boolean(b.option)) || a.prospect - b.prospect);
    if (replies.unswept.size > 0)
      yield { task: { player: this.player, board: replies.board, cells: [...replies.unswept] }, line };
    for (const { cell, turn } of hard) yield* this.stepsAt(turn, score, cells, [...line, cells[cell]], seen);
  }

  private turnAt(board: Uint8Array): Turned<Turn> {
    const [{ symmetry, image, key }] = this.symmetries
      .map((symmetry) => ({ symmetry, image: turned(board, symmetry.images) }))
      .map((each) => ({ ...each, key: keyOf(each.image) }))
      .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
    const turn = this.turns.get(key) ?? new Turn(image);
    this.turns.set(key, turn);
    return { symmetry, to: turn };
  }

  private repliesAt(board: Uint8Array): Replies {
    const replies = this.replies.get(keyOf(board)) ?? new Replies(this.grid, this.symmetries, board);
    this.replies.set(keyOf(board), replies);
    return replies;
  }
}

function withLoyalty({ prospect, size }: Outlook): number {
  return size === 0 ? prospect : prospect + LOYALTY.least + LOYALTY.eachDoubling * Math.log2(size);
}

function keyOf(board: Uint8Array): string {
  return String.fromCharCode(...board);
}
