import { lowestBit } from "../../../../bits.ts";
import { scramble } from "../../../../random.ts";
import { type Board, EMPTY, O, X } from "../../../position.ts";
import { overlineWins } from "../../../rules/index.ts";
import { MOVER, type Side } from "../../board/line-board.ts";
import { NONE, SEVERAL } from "../../board/tactics.ts";
import type { WorkMeter } from "../../work.ts";
import { Layout } from "./layout.ts";

export type Role = typeof ATTACKER | typeof DEFENDER;
export const ATTACKER = 0;
export const DEFENDER = 1;

/** Lines can be asked for by any need up to this one, however small `k` is. */
const MOST_ASKED = 4;

/**
 * The board as sets of lines, on which a move is a few dozen bit operations. With exactly k, the defender's
 * new marks are taken never to spoil its lines. That can only help it, and so no mark of its own hurts it.
 * Every empty cell counts as legal.
 *
 * The prover's `LineBoard` holds the same lines, but moves each by itself, to keep exact counts and a key that
 * ignores dead cells. This search needs neither, and its zones are sets of these bits. `docs/threats.md` has
 * what a move costs on each.
 */
export class BitBoard {
  readonly k: number;
  /** Whether a mark can never hurt the attacker. */
  readonly marksNeverHurt: boolean;
  readonly layout: Layout;
  readonly wordCount: number;
  /** 0 for an empty cell, else its role plus 1. */
  readonly owners: Uint8Array;
  /** A bit for each marked cell, at `2 * (cell >> 5) + role`. */
  readonly marks: Int32Array;
  readonly key = new Int32Array(3);
  /** The cells that were played since the board was made, and how many they are. */
  readonly history: Int32Array;
  depth = 0;

  /**
   * For each `2 * word + role`, a word for each need: the lines on which that role lacks no more marks. A line's
   * bits are so a count in unary, and a mark moves all the lines through it at once:
   *
   *     need      0 1 2 3 4 5
   *     before    . . . 1 1 1     two marks of five
   *     after     . . 1 1 1 1     three
   */
  private readonly lacking: Int32Array;
  private readonly needCount: number;
  /** At `2 * word + role`, the live lines. */
  private readonly open: Int32Array;
  /** Two words for each of those: the lines with no mark of that role just after their end, and just before. */
  private readonly unspoiled: Int32Array;
  /** Whether the attacker needs exactly k. */
  private readonly isExact: boolean;
  private readonly meter: WorkMeter;

  constructor(board: Board, attacker: Side, meter: WorkMeter) {
    const { k, cells, rule } = board;
    const attackersMark = attacker === MOVER ? X : O;
    this.k = k;
    this.marksNeverHurt = rule.assumes.marksNeverHurt;
    this.isExact = !overlineWins(rule, attackersMark);
    this.meter = meter;
    this.layout = new Layout(board);
    this.wordCount = this.layout.lines.length;
    this.owners = new Uint8Array(cells.length);
    this.marks = new Int32Array(2 * Math.ceil(cells.length / 32));
    this.history = new Int32Array(cells.length);
    this.needCount = Math.max(k, MOST_ASKED) + 1;
    this.lacking = new Int32Array(2 * this.wordCount * this.needCount);
    this.open = Int32Array.from({ length: 2 * this.wordCount }, (_, at) => this.layout.lines[at >> 1]);
    this.unspoiled = new Int32Array(4 * this.wordCount).fill(-1);
    this.open.forEach((lines, at) => {
      this.lacking.fill(lines, at * this.needCount + k, (at + 1) * this.needCount);
    });
    cells.forEach((mark, cell) => {
      if (mark === EMPTY) return;
      const role = mark === attackersMark ? ATTACKER : DEFENDER;
      if (role === DEFENDER && !overlineWins(rule, mark)) this.toggleFlanks(cell, role);
      this.play(cell, role);
    });
    this.depth = 0;
  }

  /** The lines of a word that are live for `role`. */
  live(role: Role, word: number): number {
    return this.open[2 * word + role];
  }

  /** Those of them that lack at most `need` marks. */
  lines(role: Role, need: number, word: number): number {
    return this.open[2 * word + role] & this.lacking[(2 * word + role) * this.needCount + need];
  }

  /** The same, of every word, as a list. */
  linesLacking(role: Role, need: number): number[] {
    const found: number[] = [];
    for (let word = 0; word < this.wordCount; word++) {
      for (let lines = this.lines(role, need, word); lines !== 0; lines &= lines - 1) {
        found.push(32 * word + lowestBit(lines));
      }
    }
    return found;
  }

  /** The two empty cells of each of some lines that lack two marks. */
  gapPairs(lines: readonly number[]): number[] {
    const cells: number[] = [];
    for (const line of lines) cells.push(this.firstEmpty(line), this.lastEmpty(line));
    return cells;
  }

  firstEmpty(line: number): number {
    const step = this.layout.steps[line];
    let cell = this.layout.firstCells[line];
    while (this.owners[cell] !== 0) cell += step;
    return cell;
  }

  lastEmpty(line: number): number {
    const step = this.layout.steps[line];
    let cell = this.layout.firstCells[line] + (this.k - 1) * step;
    while (this.owners[cell] !== 0) cell -= step;
    return cell;
  }

  /** The one cell on which `role` would win at once, or `NONE`, or `SEVERAL`. */
  threat(role: Role): number {
    let cell = NONE;
    for (let word = 0; word < this.wordCount; word++) {
      for (let lines = this.lines(role, 1, word); lines !== 0; lines &= lines - 1) {
        const next = this.firstEmpty(32 * word + lowestBit(lines));
        cell = cell === NONE || cell === next ? next : SEVERAL;
      }
    }
    this.meter.charge(this.wordCount);
    return cell;
  }

  /** The empty cells of the lines of `role` that lack at most `need`, some of them more than once. */
  gaps(role: Role, need: number): number[] {
    const cells: number[] = [];
    for (let word = 0; word < this.wordCount; word++) this.addGaps(cells, word, this.lines(role, need, word));
    return cells;
  }

  /** Adds the empty cells of some of a word's lines, line by line. */
  addGaps(cells: number[], word: number, lines: number): void {
    const { firstCells, steps } = this.layout;
    let work = 1;
    for (let rest = lines; rest !== 0; rest &= rest - 1) {
      const line = 32 * word + lowestBit(rest);
      for (let left = this.k, cell = firstCells[line]; left > 0; left--, cell += steps[line]) {
        if (this.owners[cell] === 0) cells.push(cell);
      }
      work += 3 * this.k;
    }
    this.meter.charge(work);
  }

  play(cell: number, role: Role): void {
    const { lacking, k } = this;
    const { words, through } = this.layout;
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      const lines = through[crossing];
      const start = (2 * words[crossing] + role) * this.needCount;
      for (let at = start; at < start + k; at++) lacking[at] |= lacking[at + 1] & lines;
    }
    this.owners[cell] = role + 1;
    this.history[this.depth++] = cell;
    this.toggle(cell, role);
    this.meter.charge(30 + 10 * k);
  }

  undo(): void {
    const { lacking, k } = this;
    const { words, through } = this.layout;
    const cell = this.history[--this.depth];
    const role = (this.owners[cell] - 1) as Role;
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      const others = ~through[crossing];
      const start = (2 * words[crossing] + role) * this.needCount;
      for (let at = start + k - 1; at > start; at--) lacking[at] &= lacking[at - 1] | others;
      lacking[start] &= others;
    }
    this.owners[cell] = 0;
    this.toggle(cell, role);
  }

  undoTo(depth: number): void {
    while (this.depth > depth) this.undo();
  }

  private toggle(cell: number, role: Role): void {
    const { key } = this;
    const seed = 6 * cell + 3 * role;
    key[0] ^= scramble(seed + 1);
    key[1] ^= scramble(seed + 2);
    key[2] ^= scramble(seed + 3);
    this.marks[2 * (cell >> 5) + role] ^= 1 << cell;
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      this.reopen(2 * this.layout.words[crossing] + (role ^ 1));
    }
    if (role === ATTACKER && this.isExact) this.toggleFlanks(cell, role);
  }

  private toggleFlanks(cell: number, role: Role): void {
    const { words, before, after } = this.layout;
    for (let crossing = 4 * cell; crossing < 4 * cell + 4; crossing++) {
      const at = 2 * words[crossing] + role;
      this.unspoiled[2 * at] ^= before[crossing];
      this.unspoiled[2 * at + 1] ^= after[crossing];
      this.reopen(at);
    }
  }

  private reopen(at: number): void {
    const other = (at ^ 1) * this.needCount + this.k;
    const unmarked = this.lacking[other] & ~this.lacking[other - 1];
    this.open[at] = unmarked & this.unspoiled[2 * at] & this.unspoiled[2 * at + 1];
  }
}
