import { EMPTY, type Grid, gridOf, OWN, THEIRS } from "../../../certificate/grid.ts";
import { DEAD, type Tally } from "../../../certificate/zones.ts";
import { O, type Rules, X } from "../../../position.ts";
import { overlineWins } from "../../../rules/index.ts";
import type { LineBoard, Side } from "../../board/line-board.ts";

/** The checker's grid for the player of one side, of which X is side 0. */
export function gridFor({ rows, cols, k, rule }: Rules, player: Side): Grid {
  let exact = 0;
  let black = 0;
  for (const [side, mark] of ([X, O] as const).entries()) {
    if (!overlineWins(rule, mark)) exact |= side === player ? OWN : THEIRS;
    if (!rule.assumes.unrestricted.includes(mark)) black |= side === player ? OWN : THEIRS;
  }
  return gridOf(rows, cols, k, exact, black);
}

/** The search's board as the checker will see it for one player. Moves are made on both at once. */
export class View implements Tally {
  readonly grid: Grid;
  readonly board: Uint8Array;
  readonly marks: Int16Array;
  readonly player: Side;
  private readonly lines: LineBoard;
  /** For each cell, the lines that a mark of the opponent's there makes too long. */
  private readonly flanked: number[][];

  constructor(rules: Rules, lines: LineBoard, player: Side) {
    this.grid = gridFor(rules, player);
    this.lines = lines;
    this.player = player;
    this.board = new Uint8Array(lines.cellCount).fill(EMPTY);
    this.marks = new Int16Array(this.grid.lines.length);
    this.flanked = this.grid.through.map(() => []);
    this.grid.lines.forEach(({ flanks }, line) => {
      if (this.grid.exact & THEIRS) for (const cell of flanks) this.flanked[cell].push(line);
    });
    lines.owners.forEach((owner, cell) => {
      if (owner !== 0) this.count(cell, owner - 1, 1);
    });
  }

  /** Looks at the position after a move. */
  after<Result>(cell: number, side: Side, look: () => Result): Result {
    this.lines.play(cell, side);
    this.count(cell, side, 1);
    const result = look();
    this.count(cell, side, -1);
    this.lines.undo();
    return result;
  }

  /** A spelling of the position, with each cell moved to its image if those are given. */
  key(images?: readonly number[]): string {
    const codes = Array.from(this.board);
    if (images) for (let cell = 0; cell < images.length; cell++) codes[images[cell]] = this.board[cell];
    return String.fromCharCode(...codes);
  }

  private count(cell: number, side: Side, change: number): void {
    const isOwn = side === this.player;
    this.board[cell] = change < 0 ? EMPTY : isOwn ? OWN : THEIRS;
    for (const line of this.grid.through[cell]) this.marks[line] += isOwn ? change * DEAD : change;
    if (!isOwn) for (const line of this.flanked[cell]) this.marks[line] += change * DEAD;
  }
}
