import { quote } from "../../lib/errors.ts";
import type { Verified } from "../../lib/game/certificate/index.ts";
import { type Stone, type Thought, TimedPlayer } from "../../lib/game/engine/index.ts";
import { boardWith, cellAt, O, X } from "../../lib/game/position.ts";
import { canMove } from "../../lib/game/rules/fouls.ts";
import { FREESTYLE, type RuleSet } from "../../lib/game/rules/index.ts";
import { LIMITS } from "../../lib/limits.ts";

/** A command that cannot be obeyed. The manager is told why, and the brain keeps running. */
export class Refusal extends Error {}

export const K = 5;

/** The board as the manager has described it. The protocol's cells are `X,Y`: the column, then the row. */
export class BrainGame {
  readonly rows: number;
  readonly cols: number;
  private stones: Stone[] = [];
  private player: TimedPlayer;
  private rule = FREESTYLE;

  /** `size` is the width and the height. */
  constructor(size: string) {
    [this.cols, this.rows] = numbersIn(size, 2);
    const sides = [this.rows, this.cols];
    if (Math.min(...sides) < 1 || Math.max(...sides) < K || Math.max(...sides) > LIMITS.searchedBoardSide) {
      throw new Refusal(
        `A board needs room for five in a row, and has at most ${LIMITS.searchedBoardSide} cells a side.`,
      );
    }
    this.player = this.newPlayer();
  }

  /** Replaces the board. Each line is `X,Y,1` for the brain's stone, or `X,Y,2` for its opponent's. */
  setStones(lines: readonly string[]): void {
    const stones: Stone[] = [];
    for (const line of lines) {
      const [x, y, owner] = numbersIn(line, 3);
      if (owner !== 1 && owner !== 2) throw new Refusal(`The stone ${quote(line)} must end in 1 or 2.`);
      stones.push([this.emptyCell(x, y, stones), owner === 1]);
    }
    this.stones = stones;
  }

  /** Replaces the board with stones of `X,Y`, which are Black's and White's in turn. */
  setOpening(lines: readonly string[], own: "Black" | "White"): void {
    const first = own === "Black" ? 0 : 1;
    this.setStones(lines.map((line, ply) => `${numbersIn(line, 2)},${1 + ((first + ply) % 2)}`));
  }

  addOpponents(text: string): void {
    const [x, y] = numbersIn(text, 2);
    this.stones.push([this.emptyCell(x, y, this.stones), false]);
  }

  /** Returns the cell as the protocol writes it. */
  addOwn(cell: number): string {
    this.stones.push([cell, true]);
    return `${cell % this.cols},${Math.floor(cell / this.cols)}`;
  }

  takeBack(text: string): void {
    const [x, y] = numbersIn(text, 2);
    const taken = this.cellOf(x, y);
    const index = this.stones.findIndex(([cell]) => cell === taken);
    if (index < 0) throw new Refusal(`There is no stone on ${x},${y}.`);
    this.stones.splice(index, 1);
  }

  /** `named` is the rule set in which X begins. */
  think(named: RuleSet): Thought {
    const { rows, cols, stones } = this;
    if (stones.length === rows * cols) throw new Refusal("The board is full.");
    const rule = this.hasBegun() ? named : named.swapped;
    const board = boardWith({ rows, cols, k: K, rule });
    for (const [cell, isOwn] of stones) board.cells[cell] = isOwn ? X : O;
    if (!canMove(board, X)) throw new Refusal("Every empty cell is forbidden, so the game is drawn.");
    if (rule !== this.rule) {
      this.rule = rule;
      this.player = this.newPlayer();
    }
    return this.player.think(stones);
  }

  /** The certificate's move, if the first stones make up its position and the rest have kept to its proof. */
  moveFrom({ rows, cols, rule, board, first, next, move }: Verified, played: RuleSet): number | undefined {
    const marks = board.join("");
    const setUp = marks.replaceAll(".", "").length;
    const later = this.stones.slice(setUp);
    const own = (later.length % 2 === 0) === (next === "A") ? "A" : "B";
    const isInside =
      rows === this.rows &&
      cols === this.cols &&
      rule === played.name &&
      (played.assumes.sidesAreAlike || this.hasBegun() === (own === first)) &&
      this.stones.length >= setUp &&
      this.stones
        .slice(0, setUp)
        .every(([cell, isOwn]) => marks[cell] === (isOwn === (own === "A") ? "X" : "O")) &&
      later.every(([, isOwn], ply) => isOwn === ((later.length - ply) % 2 === 0));
    const proven = isInside ? move(later.map(([cell]) => cellAt(cell, cols))) : null;
    return proven ? proven[0] * cols + proven[1] : undefined;
  }

  /** Whether the brain, which is to move, is Black. The counts tell, or else the order of the stones. */
  private hasBegun(): boolean {
    const behind = this.stones.reduce((sum, [, isOwn]) => sum + (isOwn ? -1 : 1), 0);
    return behind === 0 || (behind !== 1 && this.stones[0][1]);
  }

  private newPlayer(): TimedPlayer {
    return new TimedPlayer({ rows: this.rows, cols: this.cols, k: K, rule: this.rule });
  }

  private cellOf(x: number, y: number): number {
    if (x >= this.cols || y >= this.rows) throw new Refusal(`${x},${y} is off the board.`);
    return y * this.cols + x;
  }

  private emptyCell(x: number, y: number, stones: readonly Stone[]): number {
    const wanted = this.cellOf(x, y);
    if (stones.some(([cell]) => cell === wanted)) throw new Refusal(`${x},${y} is taken.`);
    return wanted;
  }
}

function numbersIn(text: string, count: number): number[] {
  const words = text.split(/\s*,\s*|\s+/);
  if (words.length === count && words.every((word) => /^\d+$/.test(word))) return words.map(Number);
  throw new Refusal(`${quote(text)} should be ${count} whole numbers, with commas between them.`);
}
