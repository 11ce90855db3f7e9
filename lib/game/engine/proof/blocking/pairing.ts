import { lowestBit } from "../../../../bits.ts";
import type { WorkMeter } from "../../work.ts";
import { type BitSet, listInto, MOST_CELLS } from "./bit-set.ts";
import { LINE, NEED } from "./line-sets.ts";
import { MOST_PAIRED_LINES, NONE, Pairs } from "./pairs.ts";

/** How hard a line is to pair, by its need. It falls slower than the potential, as every line wants a pair. */
const BURDEN = [0, 0, 54, 36, 24, 16, 11, 7];
/** With this burden for each cell, a pairing is too rare to look for. Each unit less earns some steps. */
const HOPELESS_BURDEN = 20;
const STEPS_PER_UNIT = 12;
const MOST_STEPS = 40;
const LEAST_URGENCY = 2;
const NOISE_BITS = 4;

/**
 * Answers the attacker's moves, each with one block and pairs that cover every other line.
 *
 * It is a local search that mends the pairs that it last had, since each position differs little from the
 * one before. A line grows more urgent with each step that leaves it open, so the hard lines end up choosing
 * their cells first. It gives up early: a pairing is a proof, and a failure says nothing.
 */
export class Pairing {
  readonly pairs: Pairs;

  /** For each cell, and last for the block, the step until which it stays as it is. */
  private readonly frozenUntil = new Float64Array(MOST_CELLS + 1);
  /** For each line, by its place in the set. */
  private readonly urgencies = new Int32Array(MOST_PAIRED_LINES);
  private readonly moves = new Uint8Array(MOST_CELLS);
  private readonly list = new Uint8Array(MOST_CELLS);
  /** For each cell of `list`, the lines that would be open without its pair: low word, then high. */
  private readonly openWithout = new Int32Array(2 * MOST_CELLS);
  private readonly words: Int32Array;
  private readonly meter: WorkMeter;
  private readonly persistence: number;
  private mostSteps = 0;
  private now = 0;
  private seed = 0;

  /** With a `persistence` above 1, it takes that many times the steps. */
  constructor(words: Int32Array, meter: WorkMeter, persistence = 1) {
    this.persistence = persistence;
    this.pairs = new Pairs(words, meter);
    this.words = words;
    this.meter = meter;
  }

  /** Takes a set of lines on so many cells, unless it is too crowded to be worth trying. */
  load(start: number, end: number, cellCount: number): boolean {
    if (end - start > MOST_PAIRED_LINES * LINE) return false;
    let burden = 0;
    for (let line = start; line < end; line += LINE) {
      burden += BURDEN[Math.min(this.words[line + NEED], BURDEN.length - 1)];
    }
    this.mostSteps =
      this.persistence *
      Math.min(MOST_STEPS, Math.floor((HOPELESS_BURDEN - burden / cellCount) * STEPS_PER_UNIT));
    if (this.mostSteps <= 0) return false;
    this.pairs.layOver(start, end);
    this.urgencies.fill(LEAST_URGENCY);
    return true;
  }

  /** Removes each of the attacker's moves that is found an answer. One pairing answers all that it can spare. */
  dropAnswered(cells: BitSet): void {
    const { moves, pairs } = this;
    const count = listInto(moves, cells.low, cells.high);
    for (let index = 0; index < count; index++) {
      if (!cells.has(moves[index]) || !this.answers(moves[index])) continue;
      pairs.findEssential();
      cells.keep(pairs.essential.low, pairs.essential.high);
    }
  }

  /** Whether pairs and a block are found that cover every line without the cell of `move`. */
  answers(move: number): boolean {
    const { pairs, list, urgencies } = this;
    pairs.unpair(move);
    this.meter.charge(50);
    // The lines that were hard after the last move mostly are again, so they keep half of their lead.
    for (let place = 0; place < MOST_PAIRED_LINES; place++)
      urgencies[place] = (urgencies[place] + LEAST_URGENCY) >> 1;
    for (let step = 0; !pairs.survey(); step++) {
      if (step === this.mostSteps) return false;
      this.now++;
      const openCount = listInto(list, pairs.open.low, pairs.open.high);
      for (let at = 0; at < openCount; at++) urgencies[list[at]]++;
      this.pairBest(this.listUsable(list[(this.noise() * openCount) >> NOISE_BITS], move));
    }
    return true;
  }

  /** Lists the cells of a line that may be paired anew, and returns how many they are. */
  private listUsable(place: number, move: number): number {
    const { pairs, list, openWithout } = this;
    const { open, coveredTwice } = pairs;
    const size = pairs.listCells(place, list);
    let count = 0;
    for (let index = 0; index < size; index++) {
      const cell = list[index];
      if (cell === move || this.frozenUntil[cell] >= this.now) continue;
      openWithout[2 * count] = open.low | (pairs.covered(cell, 0) & ~coveredTwice.low);
      openWithout[2 * count + 1] = open.high | (pairs.covered(cell, 1) & ~coveredTwice.high);
      list[count++] = cell;
    }
    return count;
  }

  /** Makes the pair of the listed cells, or the block, that leaves the least urgency open. */
  private pairBest(count: number): void {
    const { pairs, list, openWithout, frozenUntil, now } = this;
    const { linesOf, coveredTwice } = pairs;
    this.meter.charge(80 + 9 * count * count);
    const blockedLow = pairs.covered(pairs.block, 0) & ~coveredTwice.low;
    const blockedHigh = pairs.covered(pairs.block, 1) & ~coveredTwice.high;
    let least = 1 << 30;
    let first = NONE;
    let second = NONE;
    for (let i = 0; i < count; i++) {
      for (let j = frozenUntil[MOST_CELLS] < now ? i : i - 1; j >= 0; j--) {
        const low = openWithout[2 * i] | (i === j ? blockedLow : openWithout[2 * j]);
        const high = openWithout[2 * i + 1] | (i === j ? blockedHigh : openWithout[2 * j + 1]);
        const coveredLow = linesOf[2 * list[i]] & linesOf[2 * list[j]];
        const coveredHigh = linesOf[2 * list[i] + 1] & linesOf[2 * list[j] + 1];
        const cost = (this.urgencyOf(low & ~coveredLow, high & ~coveredHigh) << NOISE_BITS) | this.noise();
        if (cost >= least) continue;
        least = cost;
        first = list[i];
        second = list[j];
      }
    }
    if (first === NONE) return;
    pairs.pair(first, second);
    // A new pair stays for the next step, or the search would go round in circles.
    frozenUntil[first] = frozenUntil[second] = now + 1;
    if (first === second) frozenUntil[MOST_CELLS] = now + 1;
  }

  private urgencyOf(low: number, high: number): number {
    const { urgencies } = this;
    let sum = 0;
    for (let bits = low; bits !== 0; bits &= bits - 1) sum += urgencies[lowestBit(bits)];
    for (let bits = high; bits !== 0; bits &= bits - 1) sum += urgencies[32 + lowestBit(bits)];
    return sum;
  }

  /** Breaks ties. It is the same sequence for every question. */
  private noise(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    return this.seed >>> (32 - NOISE_BITS);
  }
}
