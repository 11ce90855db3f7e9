import type { Answer, Pair, Reference } from "../../../certificate/format.ts";
import { type Partners, paired } from "../../../certificate/holds.ts";
import type { Side } from "../../board/line-board.ts";
import type { WorkMeter } from "../../work.ts";
import { UNLIMITED } from "../horizon.ts";
import type { Page } from "../writer/page.ts";
import { MOST_LINES_TO_REVERSE } from "./attack-cells.ts";
import { BitSet, firstOf, highBit, listInto, lowBit, MOST_CELLS, sizeOf } from "./bit-set.ts";
import type { BlockingGame } from "./game.ts";
import { HIGH, LINE, type LineSets, NEED } from "./line-sets.ts";
import { Pairing } from "./pairing.ts";
import { NONE } from "./pairs.ts";
import { Reductions } from "./reductions.ts";

/** A pairing saves a whole step here, so it is sought for this many times as long as in the search. */
const PAIRING_PERSISTENCE = 16;
/** A hold that took so many lines is kept for its mirror images too. */
const WORTH_MIRRORING = 3;

/** In an answer that is not yet written: the step that it belongs to. */
const ITSELF = -1;

/** Pairs to play by, and the step that holds the lines that they leave. */
type Guard = readonly [Pair[], Reference | null];

/**
 * Writes out holds of the blocking game. The search keeps only which sets are held, so this goes through them again:
 * it finds the pairs anew, and asks the search for each block.
 */
export class Retracer {
  private readonly game: BlockingGame;
  private readonly sets: LineSets;
  private readonly reductions: Reductions;
  private readonly pairing: Pairing;
  private readonly page: Page;
  private readonly meter: WorkMeter;
  private readonly written = new Map<string, Reference>();
  private readonly list = new Uint8Array(MOST_CELLS);

  constructor(game: BlockingGame, page: Page, meter: WorkMeter) {
    this.game = game;
    this.sets = game.sets;
    this.reductions = new Reductions(game.sets.words, meter);
    this.pairing = new Pairing(game.sets.words, meter, PAIRING_PERSISTENCE);
    this.page = page;
    this.meter = meter;
  }

  /** The attacker is to move on the search's board, and blocking alone must hold it. */
  write(attacker: Side): Reference {
    // On a large board the bits stand for other cells each time.
    if (!this.sets.keepsNumbers) this.written.clear();
    const [pairs, next] = this.guard(0, this.sets.load(attacker, UNLIMITED), 0);
    return pairs.length === 0 && next !== null ? next : this.page.write(["pairs", pairs, next]);
  }

  private guard(start: number, unreducedEnd: number, ply: number): Guard {
    const pairs: Pair[] = [];
    const end = this.dropSelfPaired(start, unreducedEnd, pairs);
    if (end === start) return [pairs, null];
    const { page, sets, written } = this;
    const key = this.game.keyOf(start, end);
    const known = written.get(key);
    if (known) return [pairs, known];
    const before = page.nextLine;
    const line = this.hold(start, end, ply);
    written.set(key, line);
    if (!sets.keepsNumbers || line - before < WORTH_MIRRORING) return [pairs, line];
    for (const { id, images } of page.symmetries) {
      const sources = images.map((_, cell) => images.indexOf(cell));
      const mirrored = this.game.keyOf(end, sets.mirrored(start, end, sources));
      if (!written.has(mirrored)) written.set(mirrored, [line, id]);
    }
    return [pairs, line];
  }

  private hold(start: number, end: number, ply: number): number {
    const { sets, page, reductions } = this;
    this.meter.spend(500 + 20 * (end - start));
    if (reductions.splits(start, end)) {
      const { low, high } = reductions.part;
      const [, inside] = this.guard(end, sets.afterBlock(start, end, ~low, ~high), ply);
      const [, outside] = this.guard(end, sets.afterBlock(start, end, low, high), ply);
      return page.write([
        "split",
        this.cellsOf(this.bitsOf(low, high)),
        inside as Reference,
        outside as Reference,
      ]);
    }
    const free = this.freeMove(start, end);
    if (free) {
      const [pairs, next] = this.afterMoves(start, end, free[0], free[1], ply);
      return page.write(["pairs", [this.pairOf(...free), ...pairs], next]);
    }
    const open = this.sets.cellsOn(start, end);
    const answers = [
      ...this.dominated(start, end, open),
      ...this.pairings(start, end, open),
      ...this.reversals(start, end, open),
    ];
    for (const move of this.bitsOf(open.low, open.high)) {
      const block = this.game.blockAfter(start, end, move, ply);
      const [pairs, next] = this.afterMoves(start, end, move, block, ply);
      // An answer that ends the hold would share its pairs with the others that do.
      const rest = next ?? page.write(["pairs", pairs, null]);
      answers.push([this.cellsOf([move]), sets.cellOf(block), next === null ? [] : pairs, rest]);
    }
    const line = page.nextLine;
    return page.write([
      "blocks",
      answers.map((answer) => (answer[3] === ITSELF ? [answer[0], answer[1], answer[2], line] : answer)),
    ]);
  }

  private afterMoves(start: number, end: number, move: number, block: number, ply: number): Guard {
    const middle = this.sets.afterAttack(start, end, move, UNLIMITED);
    return this.guard(middle, this.sets.afterBlock(end, middle, lowBit(block), highBit(block)), ply + 1);
  }

  /** Answers that are a block and pairs for every other line. Each says only which pairs are new. */
  private pairings(start: number, end: number, open: BitSet): Answer[] {
    const { pairing, sets } = this;
    const { pairs } = pairing;
    const all = this.bitsOn(start, end);
    if (!pairing.load(start, end, all.length)) return [];
    const shown: Partners = [];
    const answers: Answer[] = [];
    for (const move of all) {
      if (!open.has(move) || !pairing.answers(move)) continue;
      pairs.findEssential();
      const isSpare = (bit: number): boolean => pairs.partners[bit] === NONE;
      const spare = all.filter((bit) => open.has(bit) && isSpare(bit));
      // With no block the pairs do it alone, and any cell that is not spare will do for one.
      const block = pairs.block === NONE ? (all.find((bit) => !isSpare(bit)) as number) : pairs.block;
      const added = all.flatMap((bit): Pair[] => {
        const partner = pairs.partners[bit];
        return partner > bit && shown[bit] !== partner ? [[bit, partner]] : [];
      });
      paired(shown, added);
      for (const bit of spare) {
        open.remove(bit);
        const partner = shown[bit];
        if (partner !== undefined) shown[bit] = shown[partner] = undefined;
      }
      this.meter.charge(30 * all.length);
      answers.push([
        this.cellsOf(spare),
        sets.cellOf(block),
        added.map((pair) => this.pairOf(...pair)),
        null,
      ]);
    }
    return answers;
  }

  /** Moves all of whose lines one block takes. What is left is part of what there was, so the same step goes on. */
  private dominated(start: number, end: number, open: BitSet): Answer[] {
    const { sets } = this;
    const { words } = sets;
    const byBlock = new Map<number, number[]>();
    for (const move of this.bitsOf(open.low, open.high)) {
      let [low, high] = [~lowBit(move), ~highBit(move)];
      for (let line = start; line < end && (low | high) !== 0; line += LINE) {
        if (((words[line] & lowBit(move)) | (words[line + HIGH] & highBit(move))) === 0) continue;
        low &= words[line];
        high &= words[line + HIGH];
      }
      if ((low | high) === 0) continue;
      open.remove(move);
      byBlock.set(firstOf(low, high), [...(byBlock.get(firstOf(low, high)) ?? []), move]);
    }
    return [...byBlock].map(([block, moves]) => [this.cellsOf(moves), sets.cellOf(block), [], ITSELF]);
  }

  /** The same for a move whose other lines the block leaves with pairs of their own. */
  private reversals(start: number, end: number, open: BitSet): Answer[] {
    const { sets } = this;
    const answers: Answer[] = [];
    for (const block of end - start <= MOST_LINES_TO_REVERSE * LINE ? this.bitsOn(start, end) : []) {
      const afterBlock = (): number => sets.afterBlock(start, end, lowBit(block), highBit(block));
      const { needed } = this.reductions;
      this.reductions.dropSelfPaired(end, afterBlock());
      this.meter.charge(20 + 3 * (end - start));
      for (const move of this.bitsOf(
        open.low & ~needed.low & ~lowBit(block),
        open.high & ~needed.high & ~highBit(block),
      )) {
        const pairs: Pair[] = [];
        if (this.sets.cellsOn(end, this.dropSelfPaired(end, afterBlock(), pairs, move)).has(move)) continue;
        open.remove(move);
        answers.push([this.cellsOf([move]), sets.cellOf(block), pairs, ITSELF]);
      }
    }
    return answers;
  }

  /** A line that lacks two cells, one of them on no other line: the other, and then that one. */
  private freeMove(start: number, end: number): Pair | undefined {
    const { words } = this.sets;
    const lone = this.loneCells(start, end);
    for (let line = start; line < end; line += LINE) {
      if (words[line + NEED] !== 2) continue;
      const [first, second] = this.bitsOf(words[line], words[line + HIGH]);
      if (lone.has(first) || lone.has(second)) return lone.has(first) ? [second, first] : [first, second];
    }
    return undefined;
  }

  /** As `Reductions` does, but it says by which pairs, and uses none with the cell `taken`. */
  private dropSelfPaired(start: number, end: number, pairs: Pair[], taken: number = NONE): number {
    const { words } = this.sets;
    const lone = this.loneCells(start, end);
    if (taken !== NONE) lone.remove(taken);
    let last = end;
    for (let line = end - LINE; line >= start; line -= LINE) {
      const low = words[line] & lone.low;
      const high = words[line + HIGH] & lone.high;
      if (sizeOf(low, high) < 2) continue;
      const [first, second] = this.bitsOf(low, high);
      pairs.push(this.pairOf(first, second));
      last -= LINE;
      words.copyWithin(line, last, last + LINE);
    }
    return last === end ? end : this.dropSelfPaired(start, last, pairs, taken);
  }

  /** The cells that are on just one line. */
  private loneCells(start: number, end: number): BitSet {
    const { words } = this.sets;
    const once = new BitSet();
    const twice = new BitSet();
    this.meter.charge(40 + 2 * (end - start));
    for (let line = start; line < end; line += LINE) {
      twice.add(once.low & words[line], once.high & words[line + HIGH]);
      once.add(words[line], words[line + HIGH]);
    }
    once.keep(~twice.low, ~twice.high);
    return once;
  }

  private bitsOn(start: number, end: number): number[] {
    const { low, high } = this.sets.cellsOn(start, end);
    return this.bitsOf(low, high);
  }

  private bitsOf(low: number, high: number): number[] {
    const bits: number[] = [];
    for (let at = 0, count = listInto(this.list, low, high); at < count; at++) bits.push(this.list[at]);
    return bits;
  }

  private cellsOf(bits: readonly number[]): number[] {
    return bits.map((bit) => this.sets.cellOf(bit));
  }

  private pairOf(first: number, second: number): Pair {
    return [this.sets.cellOf(first), this.sets.cellOf(second)];
  }
}
