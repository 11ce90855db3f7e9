import { type Grid, OWN, THEIRS, turned, withMark } from "../../lib/game/certificate/grid.ts";
import { type Symmetry, symmetriesOf } from "../../lib/game/engine/index.ts";
import { Costs, isOpen } from "./costs.ts";
import { type Lemma, lemmasIn } from "./lemmas.ts";
import { type Option, Replies, Turn, type Turned, type Twin } from "./nodes.ts";
import type { Player, Result, Strategy, Task } from "./piece.ts";
import { shiftsOf } from "./shifts.ts";
import type { Done } from "./worker.ts";

/**
 * Once a turn has sunk so many billion units, and at each tripling, the player searches its other moves. It first
 * does so at once where its choice looks this dear.
 */
const SECOND_OPINION = { sunk: 6, growth: 3, cost: 20 };

/** A task, and the moves that lead to it from the claim's position. */
export interface Step {
  readonly task: Task;
  readonly line: readonly number[];
}

/**
 * The split positions of one player's proof, of a win or else of at least a draw: a job-level proof-number search.
 * Work goes to the cheapest move, and there first to the dearest reply, which is the likeliest to show that it is wrong.
 */
export class Tree {
  readonly player: Player;
  readonly mustWin: boolean;
  readonly root: Turned<Turn> | Replies;
  /** What the root is taken to be worth before anything is known of it. */
  rootScore = 0;
  private readonly costs: Costs;
  private readonly grid: Grid;
  private readonly symmetries: readonly Symmetry[];
  private readonly turns = new Map<string, Turn>();
  private readonly replies = new Map<string, Replies>();
  /** Every win with a zone. */
  private readonly lemmas: Lemma[] = [];

  /** `bonus` is added to each score, which is the odds of a win. */
  constructor(grid: Grid, board: Uint8Array, player: Player, mustWin: boolean, bonus: number) {
    this.costs = new Costs(mustWin, bonus, {
      refresh: (replies) => replies.tryLemmas(this.lemmas, this.symmetries),
      onProven: (turn, cell) => this.advise(turn, cell),
    });
    this.grid = grid;
    this.player = player;
    this.mustWin = mustWin;
    this.symmetries = symmetriesOf(grid);
    this.root = player === 0 ? this.turnAt(board) : this.repliesAt(board);
  }

  get cost(): number {
    const { root, rootScore, costs } = this;
    return (root instanceof Replies ? costs.ofReplies(root, rootScore) : costs.ofTurn(root.to, rootScore))
      .cost;
  }

  /** The player's score for the claim's position, if it is to move there. */
  get firstScore(): number {
    return this.root instanceof Replies ? 0 : (this.root.to.options[0]?.score ?? 0);
  }

  learn({ task: { board, cells, isHold }, results, work }: Done): void {
    // Such a piece did not look for a win, so what it left is not known to be hard.
    if (isHold && this.mustWin) return;
    this.costs.forget();
    this.lemmas.push(...lemmasIn(results));
    if (cells.length === 0) {
      this.learnTurn(board, results[0], true);
      return;
    }
    const replies = this.repliesAt(board);
    replies.isSwept = true;
    replies.work += work;
    for (const [at, result] of results.entries()) {
      const { strategy } = result;
      if (this.serves(strategy)) replies.answer(cells[at], { symmetry: this.symmetries[0], to: strategy });
      else if (replies.unswept.delete(cells[at])) {
        replies.hard.set(cells[at], this.learnTurn(withMark(board, cells[at], THEIRS), result, false));
      }
    }
  }

  /** After a restart, the moves that had been tried are found again by their positions. */
  reconnect(): void {
    this.costs.forget();
    for (const { board, options } of this.turns.values()) {
      for (const option of options)
        option.replies ??= this.replies.get(keyOf(withMark(board, option.cell, OWN)));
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
    return this.costs.ofTurn(turn, 0).option as Option & { replies: Replies };
  }

  private advise(turn: Turn, cell: number): void {
    for (const { turn: twin, cells } of this.twinsOf(turn)) {
      const advice = cells[cell];
      if (advice !== undefined) twin.advice ??= twin.firstImage(advice);
    }
  }

  /** An even board has no centre, so its openings come in fours that differ only by a shift. They are mostly won alike. */
  private twinsOf(turn: Turn): readonly Twin[] {
    turn.twins ??= (this.mustWin ? shiftsOf(this.grid, turn.board) : []).map(({ board, cells }) => {
      const { symmetry, to } = this.turnAt(board);
      return { turn: to, cells: cells.map((cell) => (cell === undefined ? cell : symmetry.images[cell])) };
    });
    return turn.twins;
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
    else if (isAlone) turn.hear(guesses.map(([cell, score]) => [symmetry.images[cell], score]));
    return found;
  }

  /** `cells` has the claim's cell for each of those of the position before the symmetry. */
  private *stepsAt(
    { symmetry, to: turn }: Turned<Turn>,
    score: number,
    cells: readonly number[],
    line: readonly number[],
    seen: Set<Turn>,
  ): Generator<Step> {
    const { cost, sunk, option } = this.costs.ofTurn(turn, score);
    if (!isOpen(cost) || seen.has(turn)) return;
    seen.add(turn);
    if (option === undefined) {
      yield { task: this.taskOf(turn), line };
      return;
    }
    const opinionAt = SECOND_OPINION.sunk * SECOND_OPINION.growth ** (turn.opinions - 1);
    const isDear = turn.opinions === 1 && cost > SECOND_OPINION.cost;
    if (turn.hasChoice && (sunk > opinionAt || isDear))
      yield { task: { ...this.taskOf(turn), skipped: turn.weighed() }, line };
    const images = [...cells];
    for (const [cell, image] of symmetry.images.entries()) images[image] = cells[cell];
    if (option.replies === undefined) {
      option.replies = this.repliesAt(withMark(turn.board, option.cell, OWN));
      this.costs.forget();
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
    if (!isOpen(this.costs.ofReplies(replies, score).cost)) return;
    const earlier = new Set<Turn>();
    const hard = [...replies.hard].map(([cell, turn]) => {
      const { cost, option } = this.costs.ofTurn(turn.to, score);
      // A position is worth a guess only once the player has thought about it. One with an open twin waits for advice.
      const stage = !option ? 0 : this.twinsOf(turn.to).some((twin) => earlier.has(twin.turn)) ? 2 : 1;
      if (isOpen(cost)) earlier.add(turn.to);
      return { cell, turn, cost, stage };
    });
    hard.sort((a, b) => a.stage - b.stage || b.cost - a.cost);
    if (replies.unswept.size > 0) yield { task: this.taskOf(replies, [...replies.unswept]), line };
    for (const { cell, turn } of hard) yield* this.stepsAt(turn, score, cells, [...line, cells[cell]], seen);
  }

  private taskOf({ board }: Turn | Replies, cells: readonly number[] = []): Task {
    return { player: this.player, board, cells, isHold: !this.mustWin };
  }

  private turnAt(board: Uint8Array): Turned<Turn> {
    const [{ symmetry, image, key }] = this.symmetries
      .map((symmetry) => ({ symmetry, image: turned(board, symmetry.images) }))
      .map((each) => ({ ...each, key: keyOf(each.image) }))
      .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
    const turn = this.turns.get(key) ?? new Turn(this.grid, this.symmetries, image);
    this.turns.set(key, turn);
    return { symmetry, to: turn };
  }

  private repliesAt(board: Uint8Array): Replies {
    const replies = this.replies.get(keyOf(board)) ?? new Replies(this.grid, this.symmetries, board);
    this.replies.set(keyOf(board), replies);
    return replies;
  }
}

function keyOf(board: Uint8Array): string {
  return String.fromCharCode(...board);
}
