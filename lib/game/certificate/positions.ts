import { type Reference, refuse, type Step, type StepOf, type Steps } from "./format.ts";
import { EMPTY, type Grid, imagesOf, isLegal, isLive, OWN, THEIRS, turned, wins, withMark } from "./grid.ts";
import type { Holds } from "./holds.ts";
import { Memory } from "./memory.ts";
import { attackZone, defencesOf, fits, lineZone, tallyOf, type Zone } from "./zones.ts";

/** In place of the moves that a win takes: the player is only shown not to lose. */
export const NO_WIN = Number.POSITIVE_INFINITY;

/** Follows one player's strategy from a position. Each check returns the most moves that it needs to win. */
export class Positions {
  private readonly steps: Steps;
  private readonly grid: Grid;
  private readonly holds: Holds;
  private readonly zones: Memory<Zone>;
  private readonly seen: Memory<{ board: Uint8Array; moves: number }>;

  constructor(steps: Steps, grid: Grid, holds: Holds) {
    this.steps = steps;
    this.grid = grid;
    this.holds = holds;
    this.zones = new Memory(steps, ({ cells, limits }) => 400 + cells.length + limits.length);
    this.seen = new Memory(steps, ({ board }) => 200 + board.length);
  }

  /** Nobody has won on `board`, and `side` is to move. `from` is the line that refers to the step. */
  check(reference: Reference | null, board: Uint8Array, side: number, from: number): number {
    const { grid, steps } = this;
    if (!board.some((_, cell) => isLegal(grid, board, cell, side))) return NO_WIN;
    if (reference === null) return refuse(from, "the game goes on, and the proof does not");
    if (typeof reference !== "number") {
      return this.check(
        reference[0],
        turned(board, imagesOf(grid.rows, grid.cols, reference[1])),
        side,
        from,
      );
    }
    const step = steps.step(reference);
    if (side === OWN && step[0] === "move") return this.move(reference, step[1], step[2], board);
    if (side === OWN) return this.winByZone(reference, board, from).moves;
    if (step[0] === "replies") return this.replies(reference, step, board);
    if (grid.black === OWN) refuse(reference, "Black's blocks may be forbidden, so it cannot just block");
    const live = grid.lines.filter((line) => isLive(grid, board, line, THEIRS));
    this.holds.check(
      reference,
      live.map(({ cells }) => cells.filter((cell) => board[cell] === EMPTY)),
      from,
    );
    return NO_WIN;
  }

  private move(line: number, cell: number, next: Reference | null, board: Uint8Array): number {
    if (!isLegal(this.grid, board, cell, OWN)) refuse(line, `cell ${cell} cannot be played`);
    const after = withMark(board, cell, OWN);
    return wins(this.grid, after, cell) ? 1 : 1 + this.check(next, after, THEIRS, line);
  }

  /** A foul loses at once, so only legal moves need a reply. */
  private replies(line: number, [, otherwise, replies]: StepOf<"replies">, board: Uint8Array): number {
    const { grid } = this;
    const seen = this.seen.get(line);
    if (seen?.board.some((holds, cell) => holds !== board[cell]))
      refuse(line, "it is used for two positions");
    if (seen) return seen.moves;
    const zone = otherwise === null ? undefined : this.winByZone(otherwise, board, line);
    const listed = new Map(replies);
    if (listed.size < replies.length) refuse(line, "it names a cell twice");
    let moves = zone?.moves ?? 0;
    const open = new Set(zone ? defencesOf(grid, zone, tallyOf(grid, board)) : board.keys());
    for (const cell of board.keys()) {
      if (!open.has(cell) && !listed.has(cell)) continue;
      if (!isLegal(grid, board, cell, THEIRS)) continue;
      const after = withMark(board, cell, THEIRS);
      if (wins(grid, after, cell)) refuse(line, `the opponent wins on cell ${cell}`);
      // Where the move fills the board there is nothing more to prove.
      moves = Math.max(moves, this.check(listed.get(cell) ?? null, after, OWN, line));
    }
    return this.seen.keep(line, { board, moves }).moves;
  }

  private winByZone(line: number, board: Uint8Array, from: number): Zone {
    const zone = this.zoneOf(line);
    return fits(zone, tallyOf(this.grid, board))
      ? zone
      : refuse(from, `line ${line} does not win in this position`);
  }

  zoneOf(line: number): Zone {
    return this.zones.get(line) ?? this.zones.keep(line, this.workOut(line, this.steps.step(line)));
  }

  private workOut(line: number, step: Step): Zone {
    const { grid } = this;
    if (step[0] === "line") {
      const [, move, first, last] = step;
      const filled = grid.through[move]
        .map((at) => grid.lines[at])
        .find(({ cells }) => cells[0] === first && cells.at(-1) === last);
      return lineZone(grid, move, filled ?? refuse(line, "its cells are on no line"));
    }
    if (step[0] !== "attack") return refuse(line, 'a "line" or an "attack" is wanted here');
    if (grid.black !== 0) refuse(line, "a zone does not know which moves are forbidden");
    const [, move, otherwise, idle, defences] = step;
    const named = [move, ...idle.flat(), ...defences.map(([cell]) => cell)];
    if (new Set(named).size < named.length) refuse(line, "it names a cell twice");
    const replies = defences.map(([cell, reply]) => [cell, this.zoneOf(reply)] as const);
    const zone = attackZone(grid, move, this.zoneOf(otherwise), idle, replies);
    for (const used of [otherwise, ...defences.map(([, reply]) => reply)]) this.zones.release(used);
    return zone;
  }
}
