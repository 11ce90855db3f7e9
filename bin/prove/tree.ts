import { type Grid, isLegal, OWN, THEIRS, turned, withMark } from "../../lib/game/certificate/grid.ts";
import { type Symmetry, symmetriesOf } from "../../lib/game/engine/index.ts";
import { type Option, Replies, Turn, type Turned } from "./nodes.ts";
import type { Player, Result, Strategy, Task } from "./piece.ts";

/** A node's cost stands in for a proof number: it is a guess at the work that is left, in billions of units. */
export const PROVEN = 0;
export const HOPELESS = Number.POSITIVE_INFINITY;

/** What a move of gomoku costs to prove, by the player's score. Roughly fitted to the proofs of 13×13 and 15×15. */
function costOf(score: number): number {
  return 0.5 + 25 * 2 ** ((450 - score) / 65);
}

/** A reply that a sweep has still to look at, and how much better than the best reply one that it left is taken to score. */
const UNSWEPT_COST = 0.01;
const HARD_BONUS = 200;
/** A guess is mostly too low, and work that has been begun has shown that. So what is untried counts this many times. */
const UNTRIED_FACTOR = 2.5;
/** A move that the player did not think about counts as this much worse than the worst that it did. */
const UNLIKELY = 200;

/** What a look at a node finds. */
interface Outlook {
  readonly cost: number;
  /** At a turn, the move to work on. */
  readonly option?: Option;
}

/** A task, and the moves that lead to it from the claim's position. */
export interface Step {
  readonly task: Task;
  readonly line: readonly number[];
}

/**
 * The split positions of one player's proof, of a win or else of at least a draw: a job-level proof-number search. A
 * turn costs what its cheapest move does, and a position with the opponent to move what all its replies do. Work
 * goes to the cheapest move, and there first to the dearest reply, which is the likeliest to show that it is wrong.
 */
export class Tree {
  readonly player: Player;
  readonly mustWin: boolean;
  readonly root: Turned<Turn> | Replies;
  /** What the root is taken to be worth before anything is known of it. */
  rootScore = 0;
  private readonly bonus: number;
  private readonly grid: Grid;
  private readonly symmetries: readonly Symmetry[];
  private readonly turns = new Map<string, Turn>();
  private readonly replies = new Map<string, Replies>();
  /** Every win with a zone. */
  private readonly lemmas: Strategy[] = [];
  private readonly outlooks = new Map<Turn, Outlook>();

  /** `bonus` is added to each score, which is the odds of a win. */
  constructor(grid: Grid, board: Uint8Array, player: Player, mustWin: boolean, bonus: number) {
    this.bonus = bonus;
    this.grid = grid;
    this.player = player;
    this.mustWin = mustWin;
    this.symmetries = symmetriesOf(grid);
    this.root = player === 0 ? this.turnAt(board) : this.repliesAt(board);
  }

  get cost(): number {
    const { root, rootScore } = this;
    return root instanceof Replies
      ? this.costOfReplies(root, rootScore)
      : this.lookAtTurn(root.to, rootScore).cost;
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
      replies.isSwept = true;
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

  /** `score` is what it is taken to be worth until the player has thought about it. */
  private lookAtTurn(turn: Turn, score: number): Outlook {
    if (turn.strategy || turn.isHopeless) return { cost: turn.strategy ? PROVEN : HOPELESS };
    if (turn.options === undefined) return { cost: costOf(score + this.bonus) };
    let best = this.outlooks.get(turn);
    if (best) return best;
    best = { cost: HOPELESS };
    for (const [rank, option] of turn.options.entries()) {
      // After a restart, the moves that had been tried are found again by their positions.
      if (rank < 10) option.replies ??= this.replies.get(keyOf(withMark(turn.board, option.cell, OWN)));
      const own = option.replies
        ? this.costOfReplies(option.replies, option.score)
        : costOf(option.score + this.bonus);
      const cost = rank > 0 && !option.replies?.isSwept ? UNTRIED_FACTOR * own : own;
      if (cost < best.cost) best = { cost, option };
    }
    this.outlooks.set(turn, best);
    return best;
  }

  private costOfReplies(replies: Replies, score: number): number {
    if (replies.canWin || (replies.canDraw && this.mustWin)) return HOPELESS;
    replies.tryLemmas(this.lemmas, this.symmetries);
    const { unswept, hard, isSwept } = replies;
    let cost =
      unswept.size === 0 ? PROVEN : isSwept ? UNSWEPT_COST * unswept.size : costOf(score + this.bonus);
    for (const { to } of hard.values()) cost += this.lookAtTurn(to, score + HARD_BONUS).cost;
    return cost;
  }

  /** `cells` has the claim's cell for each of those of the position before the symmetry. */
  private *stepsAt(
    { symmetry, to: turn }: Turned<Turn>,
    score: number,
    cells: readonly number[],
    line: readonly number[],
    seen: Set<Turn>,
  ): Generator<Step> {
    const { cost, option } = this.lookAtTurn(turn, score);
    if (!isOpen(cost) || seen.has(turn)) return;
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
    if (!isOpen(this.costOfReplies(replies, score))) return;
    const hard = [...replies.hard].map(([cell, turn]) => ({
      cell,
      turn,
      ...this.lookAtTurn(turn.to, score),
    }));
    // What a position is worth is known only once the player has thought about it.
    hard.sort((a, b) => Number(Boolean(a.option)) - Number(Boolean(b.option)) || b.cost - a.cost);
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

function isOpen(cost: number): boolean {
  return cost !== PROVEN && cost !== HOPELESS;
}

function keyOf(board: Uint8Array): string {
  return String.fromCharCode(...board);
}
