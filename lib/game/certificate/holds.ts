import {
  type Answer,
  MOST,
  type Pair,
  type Reference,
  refuse,
  type Step,
  type Steps,
  tooLarge,
} from "./format.ts";
import { imagesOf, NONE } from "./grid.ts";
import { Memory } from "./memory.ts";

/**
 * What the opponent, who is to move, still needs for each way to win: sets of empty cells. The player only
 * blocks. Taking a cell out of a set gives it to the opponent for nothing, so that is always safe.
 */
export type Needs = readonly (readonly number[])[];

/** For each paired cell, the one that the player takes when the opponent takes it. */
export type Partners = (number | undefined)[];

/** Checks that `pairs`, `split` and `blocks` steps keep the opponent from ever filling a set. */
export class Holds {
  private readonly steps: Steps;
  private readonly images: readonly number[][];
  private readonly held: Memory<Needs>;

  constructor(steps: Steps, rows: number, cols: number) {
    this.steps = steps;
    this.images = Array.from({ length: 8 }, (_, symmetry) => imagesOf(rows, cols, symmetry));
    this.held = new Memory(steps, (needs) => 300 * needs.length);
  }

  /** `from` is the line that refers to it. */
  check(reference: Reference | null, needs: Needs, from: number): void {
    if (reference === null) {
      if (needs.length > 0) refuse(from, "nothing stops the opponent from filling a line");
    } else if (typeof reference === "number") {
      // What holds some sets holds all that contain one of them. That goes for a step that leads back to
      // itself too, since each round uses up an empty cell.
      const known = this.held.get(reference);
      if (known === undefined) this.checkStep(reference, this.steps.step(reference), needs);
      else if (
        !this.few(needs, from).every(
          (need) => known.includes(need) || known.some((part) => contains(need, part)),
        )
      ) {
        refuse(from, `line ${reference} holds other lines than these`);
      }
    } else {
      const images = this.images[reference[1]];
      this.check(
        reference[0],
        needs.map((need) => need.map((cell) => images[cell])),
        from,
      );
    }
  }

  /** Comparing needs takes the square of their number. */
  private few(needs: Needs, line: number): Needs {
    return needs.length <= MOST.needs
      ? needs
      : tooLarge(line, `at most ${MOST.needs} lines to block in a step that goes on`);
  }

  private checkStep(line: number, step: Step, needs: Needs): void {
    // Pairs that leave nothing are quick to check each time, however many the needs are.
    if (step[0] !== "pairs" || step[2] !== null) this.held.keep(line, this.few(needs, line));
    const follow = (next: Reference | null, left: Needs): void => {
      this.check(next, left, line);
      if (next !== null && next !== line) this.held.release(typeof next === "number" ? next : next[0]);
    };
    if (step[0] === "pairs") follow(step[2], after(needs, [], NONE, paired([], step[1])));
    else if (step[0] === "split") {
      // The player answers in whichever part the opponent plays. A set is never filled before one that it contains.
      const least = needs.filter(
        (need) => !needs.some((part) => part.length < need.length && contains(need, part)),
      );
      const inside = least.map((need) => need.filter((cell) => step[1].includes(cell)));
      follow(
        step[2],
        inside.filter((need) => need.length > 0),
      );
      follow(
        step[3],
        least.filter((_, at) => inside[at].length === 0),
      );
    } else if (step[0] === "blocks") {
      // The cells that have no answer are given away, so a move on one changes nothing.
      const answered = new Set(step[1].flatMap(([cells]) => cells));
      const contested = needs.map((need) => only(need, (cell) => answered.has(cell)));
      if (contested.some((need) => need.length === 0))
        refuse(line, "the opponent can fill a line unanswered");
      for (const [[cells, block, , next], partners] of withPartners(step[1])) {
        if (cells.includes(block)) refuse(line, `the block on cell ${block} may be taken`);
        follow(next, after(contested, cells, block, partners));
      }
    } else refuse(line, "a step that only blocks is wanted here");
  }
}

/** A set that loses nothing stays the same object, which is quick to find again. */
function only(need: readonly number[], isKept: (cell: number) => boolean): readonly number[] {
  return need.every(isKept) ? need : need.filter(isKept);
}

function contains(need: readonly number[], part: readonly number[]): boolean {
  return part.every((cell) => need.includes(cell));
}

/**
 * What is left once the opponent has all of `taken` and the player has `block`. A set that holds a pair is never
 * filled. The opponent may get either cell of a pair, so the other sets lose both.
 */
function after(needs: Needs, taken: readonly number[], block: number, partners: Partners): Needs {
  const isStopped = (need: readonly number[]): boolean =>
    need.some((cell) => cell === block || (partners[cell] !== undefined && need.includes(partners[cell])));
  return needs
    .filter((need) => !isStopped(need))
    .map((need) => only(need, (cell) => partners[cell] === undefined && !taken.includes(cell)));
}

/** The answers that end a hold differ little, so each has the pairs of the last such answer too. */
export function* withPartners(answers: readonly Answer[]): Generator<[Answer, Partners]> {
  const kept: Partners = [];
  for (const answer of answers) {
    const [cells, , pairs, next] = answer;
    const partners = paired(next === null ? kept : [], pairs);
    for (const cell of cells) unpair(partners, cell);
    yield [answer, partners];
  }
}

/** A new pair breaks up any that is in its way, so no cell has two partners. */
export function paired(partners: Partners, pairs: readonly Pair[]): Partners {
  for (const [first, second] of pairs) {
    unpair(partners, first);
    unpair(partners, second);
    partners[first] = second;
    partners[second] = first;
  }
  return partners;
}

function unpair(partners: Partners, cell: number): void {
  const partner = partners[cell];
  if (partner !== undefined) partners[cell] = partners[partner] = undefined;
}
