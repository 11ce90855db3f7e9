/* Black's forbidden moves in renju. docs/renju.md has the definitions. */

import { EMPTY, type Grid, type Mark } from "../grid.ts";
import { Findings, type Precedent, type Ruling } from "./findings.ts";
import { BlackLines, SUPPOSED, type Threes } from "./renju-lines.ts";

export const FOULS = ["overline", "double_four", "double_three"] as const;

export type Foul = (typeof FOULS)[number];

/** To read a cell's lines takes about as long as so many looks into a set. */
const READING_STEPS = 12;

/** Why `black` may not be played on the empty `cell`, or `null`. */
export function renjuFoul(grid: Grid, cell: number, black: Mark, findings?: Findings): Foul | null {
  const made = new BlackLines(grid, black).through(cell);
  if (typeof made === "string") return made === "five" ? null : made;
  return made.length < 2 || new Umpire(grid, black, findings).rule(cell).isAllowed ? null : "double_three";
}

/** The empty cells on which a mark could make `cell` legal, if it is a foul. If not, those on which White's could forbid it. */
export function groundsOfRuling(grid: Grid, cell: number, black: Mark): Iterable<number> {
  const made = new BlackLines(grid, black).through(cell);
  // White's stones make no threes, so they only matter where there seem to be two.
  if (made === "five" || (typeof made !== "string" && made.length < 2)) return [];
  return new Umpire(grid, black).rule(cell).grounds;
}

/**
 * Tells real threes from false ones. On a lattice of stones the plain recursion is exponential, and may run across
 * the board while a short proof lies beside it. So this deepens by stages, and keeps each ruling with its grounds.
 */
class Umpire {
  private readonly cells: Uint8Array;
  private readonly lines: BlackLines;
  private readonly findings: Findings;
  private readonly supposed: number[] = [];
  /** For each cell, the depth that has been too little. That may be untrue with other stones, which costs only a stage. */
  private readonly tooShallow = new Map<number, number>();

  constructor(grid: Grid, black: Mark, findings = new Findings()) {
    this.cells = grid.cells;
    this.lines = new BlackLines(grid, black);
    this.findings = findings;
  }

  /** A five is not allowed here, since it does not make a three real. */
  rule(cell: number): Ruling {
    try {
      for (let depth = 2; ; depth *= 2) {
        const ruling = this.ruleWithin(cell, depth);
        if (ruling) return ruling;
      }
    } finally {
      for (const stone of this.supposed) this.cells[stone] = EMPTY;
    }
  }

  /** `undefined` if it takes more than `depth` further stones to tell. */
  private ruleWithin(cell: number, depth: number): Ruling | undefined {
    const { findings, supposed, cells } = this;
    const known = findings.precedents.get(cell)?.find((precedent) => this.holds(precedent));
    if (known) return known;
    findings.spend(READING_STEPS);
    const read: number[] = [];
    this.lines.read = read;
    const made = this.lines.through(cell);
    if (typeof made === "string" || made.length < 2)
      return { isAllowed: typeof made !== "string", grounds: read };
    if (depth <= (this.tooShallow.get(cell) ?? 0)) return undefined;

    cells[cell] = SUPPOSED;
    supposed.push(cell);
    const reasons = this.reasonsFor(made, depth - 1);
    supposed.pop();
    cells[cell] = EMPTY;
    if (reasons === undefined) return void this.tooShallow.set(cell, depth);
    const grounds = new Set(read);
    for (const reason of reasons) for (const ground of reason.grounds) grounds.add(ground);
    findings.spend(2 * grounds.size);
    const isAllowed = !reasons[0].isAllowed;
    const precedent = { isAllowed, grounds, supposed: supposed.filter((stone) => grounds.has(stone)) };
    findings.precedents.set(cell, [precedent, ...(findings.precedents.get(cell) ?? [])]);
    return precedent;
  }

  /** The allowed stones that make two of the threes real, or else the forbidden ones that make all but one false. */
  private reasonsFor(threes: Threes, depth: number): Ruling[] | undefined {
    const allowed: Ruling[] = [];
    const forbidden: Ruling[][] = [];
    for (const gaps of threes) {
      const rulings: Ruling[] = [];
      for (const gap of gaps) {
        const ruling = this.ruleWithin(gap, depth);
        if (ruling?.isAllowed) {
          allowed.push(ruling);
          break;
        }
        if (ruling) rulings.push(ruling);
      }
      if (rulings.length === gaps.length) forbidden.push(rulings);
      if (allowed.length === 2) return allowed;
      if (forbidden.length === threes.length - 1) return forbidden.flat();
    }
    return undefined;
  }

  /** Whether just the same stones are supposed on its grounds now. */
  private holds({ grounds, supposed }: Precedent): boolean {
    this.findings.spend(1);
    if (!supposed.every((stone) => this.cells[stone] === SUPPOSED)) return false;
    this.findings.spend(this.supposed.length);
    return this.supposed.filter((stone) => grounds.has(stone)).length === supposed.length;
  }
}
