import { analyze, type Cell, type GameRequest, type MoveValue, referee } from "../../../lib/index.ts";
import { UsageError } from "../../errors.ts";

export type Side = "X" | "O";

export interface Dimensions {
  readonly rows?: number;
  readonly cols?: number;
  readonly k?: number;
}

/** A position, and one game that leads to it. */
export interface Position {
  /** X, O and . in reading order. */
  readonly cells: string;
  readonly turn: Side;
  readonly last?: { readonly from: Position; readonly move: Cell };
}

export function movesTo({ last }: Position): Cell[] {
  return last ? [...movesTo(last.from), last.move] : [];
}

/** The game on one board. All that it knows of the rules and of values comes from the library's own calls. */
export class Game {
  readonly rows: number;
  readonly cols: number;
  readonly k: number;
  readonly start: Position;

  constructor(dimensions: Dimensions) {
    ({ rows: this.rows, cols: this.cols, k: this.k } = referee(dimensions));
    this.start = { cells: ".".repeat(this.rows * this.cols), turn: "X" };
  }

  rowsOf({ cells }: Position): string[] {
    return Array.from({ length: this.rows }, (_, row) => cells.slice(row * this.cols, (row + 1) * this.cols));
  }

  /** None once the game is over. */
  legalMoves(position: Position): Cell[] {
    return referee(this.requestFor(position)).legalMoves;
  }

  /** Undefined off the board. */
  markAt({ cells }: Position, [row, col]: Cell): string | undefined {
    return col >= 0 && col < this.cols ? cells[row * this.cols + col] : undefined;
  }

  after(from: Position, move: Cell): Position {
    const index = move[0] * this.cols + move[1];
    const cells = [from.cells.slice(0, index), from.turn, from.cells.slice(index + 1)].join("");
    return { cells, turn: from.turn === "X" ? "O" : "X", last: { from, move } };
  }

  /** Every legal move with its proven outcome, best first. */
  values(position: Position): MoveValue[] {
    const { values } = analyze(this.requestFor(position));
    if (values.every(({ outcome }) => outcome !== "unknown")) return values;
    throw new UsageError(
      `The engine does not solve every move on ${this.rows}×${this.cols} with ${this.k} in a line, so it cannot judge a bot there. Try a smaller board.`,
    );
  }

  private requestFor(position: Position): GameRequest {
    return { board: this.rowsOf(position), rows: this.rows, cols: this.cols, k: this.k };
  }
}
