import { type Board, EMPTY, O, X } from "../../position.ts";
import { isEveryCellLegal, overlineWins, type RuleSet, simplestRule } from "../../rules/index.ts";
import type { WorkMeter } from "../work.ts";
import { type Geometry, geometryOf } from "./geometry.ts";
import { Key } from "./key.ts";
import { LegalMoves } from "./legal-moves.ts";
import { MOVER, type Side, WAITER } from "./side.ts";

export { MOVER, type Side, WAITER };

/** The bits of an entry of `marks` that count marks on the line. */
export const ON_LINE = 63;
const ON_FLANK = ON_LINE + 1;

/**
 * The board as the search sees it: a set of lines. A line is *live* for a side while the other has no mark
 * on it, and its *need* is the marks that it still lacks. Each side's live lines are kept in one list for
 * each need, so that threats are found without a scan.
 *
 * A side that needs exactly k also kills a line for itself by marking a *flank*, a cell just beyond either end.
 */
export class LineBoard {
  readonly k: number;
  readonly rule: RuleSet;
  /** Whether a mark never hurts its owner and any cell may be played, so that only the live lines matter. */
  readonly marksAreHarmless: boolean;
  readonly legal: LegalMoves;
  readonly geometry: Geometry;
  readonly cellCount: number;
  readonly lineCount: number;
  readonly lineCells: Int32Array;
  readonly crossings: Int32Array;
  readonly firstCrossing: Int32Array;
  /** 0 for an empty cell, else its side plus 1. */
  readonly owners: Uint8Array;
  /**
   * At `2 * line + side`, the marks of `side` on `line`, and above `ON_LINE` its opponent's on the flanks.
   * Either kills the line for the opponent, so it is live for the opponent just when this is 0.
   */
  readonly marks: Uint8Array;
  /** The lists of live lines, one after the other: see `listStart` and `count`. */
  readonly lists: Int32Array;
  /** The three words of the `Key`. */
  readonly key: Int32Array;
  /** The marked cells, in the order that they were played, and how many they are. */
  readonly history: Int32Array;
  depth = 0;

  private readonly listSizes: Int32Array;
  private readonly listPlaces: Int32Array;
  /** For each side, whether a run can be too long to win. */
  private readonly exactlyK: readonly boolean[];
  private readonly hash: Key;
  private readonly meter: WorkMeter;

  /** `board` has X to move. */
  constructor(board: Board, meter: WorkMeter) {
    const geometry = geometryOf(board);
    const { lineCount } = geometry;
    const rule = simplestRule(board);
    this.meter = meter;
    this.k = board.k;
    this.rule = rule;
    this.marksAreHarmless = rule.assumes.marksNeverHurt && isEveryCellLegal(rule);
    this.exactlyK = [X, O].map((mark) => geometry.exactlyK && !overlineWins(rule, mark));
    this.geometry = geometry;
    this.cellCount = board.cells.length;
    this.lineCount = lineCount;
    this.lineCells = geometry.lineCells;
    this.crossings = geometry.crossings;
    this.firstCrossing = geometry.firstCrossing;
    this.owners = new Uint8Array(this.cellCount);
    this.legal = new LegalMoves(board, this.owners, meter);
    this.history = new Int32Array(this.cellCount);
    this.marks = new Uint8Array(2 * lineCount);
    this.listSizes = new Int32Array(2 * (this.k + 1));
    this.lists = new Int32Array(this.listSizes.length * lineCount);
    this.listPlaces = new Int32Array(2 * lineCount);
    this.hash = new Key(geometry, this.cellCount, this.marksAreHarmless);
    this.key = this.hash.words;
    for (let line = 0; line < lineCount; line++) {
      this.enlist(MOVER, this.k, line);
      this.enlist(WAITER, this.k, line);
    }
    board.cells.forEach((mark, cell) => {
      if (mark !== EMPTY) this.play(cell, mark === X ? MOVER : WAITER);
    });
  }

  /** How many of a side's live lines lack `need` marks. */
  count(side: Side, need: number): number {
    return need > this.k ? 0 : this.listSizes[2 * need + side];
  }

  /** Where those lines start in `lists`. Playing and undoing reorders them. */
  listStart(side: Side, need: number): number {
    return (2 * need + side) * this.lineCount;
  }

  isLive(line: number, side: Side): boolean {
    return this.marks[2 * line + (side ^ 1)] === 0;
  }

  /** The first empty cell of a line that has one. */
  firstEmpty(line: number): number {
    let at = line * this.k;
    while (this.owners[this.lineCells[at]] !== 0) at++;
    return this.lineCells[at];
  }

  lastEmpty(line: number): number {
    let at = line * this.k + this.k - 1;
    while (this.owners[this.lineCells[at]] !== 0) at--;
    return this.lineCells[at];
  }

  play(cell: number, side: Side): void {
    const { k, marks, crossings, hash } = this;
    const start = this.firstCrossing[cell];
    const end = this.firstCrossing[cell + 1];
    for (let crossing = start; crossing < end; crossing++) {
      const line = crossings[crossing];
      const own = marks[2 * line + side]++;
      const other = marks[2 * line + (side ^ 1)];
      if (own === 0) this.delist(side ^ 1, k - (other & ON_LINE), line);
      if (other === 0) {
        this.delist(side, k - (own & ON_LINE), line);
        this.enlist(side, k - (own & ON_LINE) - 1, line);
        hash.toggleMark(line, 2 * crossing + side);
      } else if (own === 0) hash.toggleLine(line);
    }
    if (!this.marksAreHarmless) this.noteCell(cell, side, ON_FLANK);
    this.owners[cell] = side + 1;
    this.history[this.depth++] = cell;
    this.meter.charge(20 + 24 * (end - start));
  }

  undo(): void {
    const { k, marks, crossings, hash } = this;
    const cell = this.history[--this.depth];
    const side = this.owners[cell] - 1;
    this.owners[cell] = 0;
    if (!this.marksAreHarmless) this.noteCell(cell, side, -ON_FLANK);
    for (
      let crossing = this.firstCrossing[cell], end = this.firstCrossing[cell + 1];
      crossing < end;
      crossing++
    ) {
      const line = crossings[crossing];
      const own = --marks[2 * line + side];
      const other = marks[2 * line + (side ^ 1)];
      if (own === 0) this.enlist(side ^ 1, k - (other & ON_LINE), line);
      if (other === 0) {
        this.delist(side, k - (own & ON_LINE) - 1, line);
        this.enlist(side, k - (own & ON_LINE), line);
        hash.toggleMark(line, 2 * crossing + side);
      } else if (own === 0) hash.toggleLine(line);
    }
  }

  undoTo(depth: number): void {
    while (this.depth > depth) this.undo();
  }

  /** Puts a mark in or out of the key and, if its side needs exactly k, of the lines that it flanks. */
  private noteCell(cell: number, side: Side, change: number): void {
    this.hash.toggleCell(2 * cell + side);
    if (!this.exactlyK[side]) return;
    const { k, marks } = this;
    const { flanked, firstFlanked } = this.geometry;
    for (let at = firstFlanked[cell]; at < firstFlanked[cell + 1]; at++) {
      const line = flanked[at];
      const need = k - (marks[2 * line + side] & ON_LINE);
      if (this.isLive(line, side)) this.delist(side, need, line);
      marks[2 * line + (side ^ 1)] += change;
      if (this.isLive(line, side)) this.enlist(side, need, line);
    }
    this.meter.charge(6 * (firstFlanked[cell + 1] - firstFlanked[cell]));
  }

  private enlist(side: Side, need: number, line: number): void {
    const place = this.listStart(side, need) + this.listSizes[2 * need + side]++;
    this.lists[place] = line;
    this.listPlaces[2 * line + side] = place;
  }

  private delist(side: Side, need: number, line: number): void {
    const last = this.lists[this.listStart(side, need) + --this.listSizes[2 * need + side]];
    const place = this.listPlaces[2 * line + side];
    this.lists[place] = last;
    this.listPlaces[2 * last + side] = place;
  }
}
