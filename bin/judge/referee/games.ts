import { SmallPosition } from "../../../lib/game/cases/positions.ts";

/** The games from `from` up to, but not including, `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

/** More than all the games' text. Pages that are never written cost nothing. */
const TEXT_BYTES = 32 * 1024 * 1024;
const ENDING = "]\n";

/**
 * Every legal game of LeetCode 1275, shortest first, so that the first failure is a shortest one.
 * Their text is one buffer: half a million strings would take longer to make than a solution takes to judge.
 */
export class Games {
  /** Where each game ends up. */
  readonly positions: SmallPosition[] = [];
  private readonly text = Buffer.alloc(TEXT_BYTES);
  /** Where each game's line starts in the text, and then where the last one ends. */
  private readonly starts = [0];

  constructor() {
    this.addSequels(new SmallPosition(), 0, 0);
    for (let game = 0; game < this.positions.length; game++) {
      this.addSequels(this.positions[game], this.starts[game], this.starts[game + 1] - ENDING.length);
    }
  }

  /** A move list a line. */
  input({ from, to }: Batch): Buffer {
    return this.text.subarray(this.starts[from], this.starts[to]);
  }

  /** Adds the games that are one move longer than the one whose moves stand from `start` to `end`. */
  private addSequels(position: SmallPosition, start: number, end: number): void {
    for (const move of position.legalMoves) {
      let at = this.starts[this.positions.length];
      this.text.copyWithin(at, start, end);
      at += end - start;
      const rest = RESTS[3 * move[0] + move[1]];
      for (let index = 0; index < rest.length; index++) this.text[at + index] = rest.charCodeAt(index);
      if (start === end) this.text.write("[", at);
      this.starts.push(at + rest.length);
      this.positions.push(position.after(move));
    }
  }
}

/** For each cell, how a line goes on if that is its last move. A first move's comma becomes the opening bracket. */
const RESTS = Array.from({ length: 9 }, (_, cell) => `,[${Math.floor(cell / 3)},${cell % 3}]${ENDING}`);

export const alone = (game: number): Batch => ({ from: game, to: game + 1 });
