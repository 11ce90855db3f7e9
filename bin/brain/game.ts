import { quote } from "../../lib/errors.ts";
import { type Stone, type Thought, TimedPlayer } from "../../lib/game/engine/index.ts";
import { FREESTYLE, type RuleSet } from "../../lib/game/rules/index.ts";
import { LIMITS } from "../../lib/limits.ts";

/** A command that cannot be obeyed. The manager is told why, and the brain keeps running. */
export class Refusal extends Error {}

const K = 5;

/** The board as the manager has described it. The protocol's cells are `X,Y`: the column, then the row. */
export class BrainGame {
  private readonly rows: number;
  private readonly cols: number;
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
    const taken = this.cellAt(x, y);
    const index = this.stones.findIndex(([cell]) => cell === taken);
    if (index < 0) throw new Refusal(`There is no stone on ${x},${y}.`);
    this.stones.splice(index, 1);
  }

  think(rule: RuleSet): Thought {
    if (this.stones.length === this.rows * this.cols) throw new Refusal("The board is full.");
    if (rule !== this.rule) {
      this.rule = rule;
      this.player = this.newPlayer();
    }
    return this.player.think(this.stones);
  }

  private newPlayer(): TimedPlayer {
    return new TimedPlayer({ rows: this.rows, cols: this.cols, k: K, rule: this.rule });
  }

  private cellAt(x: number, y: number): number {
    if (x >= this.cols || y >= this.rows) throw new Refusal(`${x},${y} is off the board.`);
    return y * this.cols + x;
  }

  private emptyCell(x: number, y: number, stones: readonly Stone[]): number {
    const wanted = this.cellAt(x, y);
    if (stones.some(([cell]) => cell === wanted)) throw new Refusal(`${x},${y} is taken.`);
    return wanted;
  }
}

function numbersIn(text: string, count: number): number[] {
  const words = text.split(/\s*,\s*|\s+/);
  if (words.length === count && words.every((word) => /^\d+$/.test(word))) return words.map(Number);
  throw new Refusal(`${quote(text)} should be ${count} whole numbers, with commas between them.`);
}
