import type { Side } from "../../board/line-board.ts";
import { oneFewer, UNLIMITED } from "../horizon.ts";
import type { SearchState } from "../state.ts";
import { AttackCells } from "./attack-cells.ts";
import { highBit, lowBit, MOST_CELLS } from "./bit-set.ts";
import { Judge, OPEN, WON } from "./judge.ts";
import { HIGH, LINE, LineSets, NEED } from "./line-sets.ts";
import { TOO_LARGE } from "./numbering.ts";
import { NONE } from "./pairs.ts";
import { Patience } from "./patience.ts";
import { boardPotential, CellWeights, FILLED, weightOf } from "./potential.ts";
import { Reductions } from "./reductions.ts";
import { Results } from "./results.ts";

/**
 * The game in which the defender only blocks, and its own lines count for nothing (Maker–Breaker). That can
 * only help the attacker, so a hold here is a hold in the real game; a win here proves nothing. With one
 * side's lines gone, positions merge and reduce far more, and most draws are settled here.
 */
export class BlockingGame {
  readonly sets: LineSets;
  private readonly state: SearchState;
  private readonly reductions: Reductions;
  private readonly results: Results;
  private readonly judge: Judge;
  private readonly weights: CellWeights;
  private readonly attacks: AttackCells;
  private readonly patience = new Patience();
  /** The block that `defend` last held by. */
  private block = NONE;

  constructor(state: SearchState) {
    this.state = state;
    this.sets = new LineSets(state.board, state.meter);
    this.reductions = new Reductions(this.sets.words, state.meter);
    this.results = new Results(this.sets, state);
    this.judge = new Judge(this.sets.words, this.reductions, this.results, state.meter);
    this.weights = new CellWeights(this.sets, state.meter);
    this.attacks = new AttackCells(this.sets, this.reductions, state.meter);
  }

  /** Whether all of a side's live lines are few enough for this game. */
  fits(side: Side): boolean {
    return this.sets.load(side, UNLIMITED) !== TOO_LARGE;
  }

  /** Whether blocking alone is proven to stop the attacker for `horizon` moves. No block may be a foul. */
  holds(attacker: Side, horizon: number, attackerToMove: boolean): boolean {
    const { board, meter } = this.state;
    if (board.count(attacker, 0) > 0) throw new Error("A filled line cannot be blocked.");
    if (!board.legal.isUnrestricted(attacker ^ 1)) return false;
    if (boardPotential(board, attacker, horizon) < (attackerToMove ? FILLED / 2 : FILLED)) return true;
    const end = this.sets.load(attacker, horizon);
    if (end === TOO_LARGE) return false;
    this.patience.start(meter.spent);
    return !(attackerToMove ? this.attack(0, end, horizon, 0) : this.defend(0, end, horizon, 0));
  }

  /** The cells of the attacker's lines, the best block first. There are none where this game does not apply. */
  blocksAgainst(attacker: Side): number[] {
    const { sets, weights } = this;
    const end = sets.load(attacker, UNLIMITED);
    if (end === TOO_LARGE || !this.state.board.legal.isUnrestricted(attacker ^ 1)) return [];
    const cells = sets.cellsOn(0, end);
    weights.weighBlocks(0, end, 0);
    return Array.from({ length: MOST_CELLS }, (_, bit) => bit)
      .filter((bit) => cells.has(bit))
      .sort((a, b) => weights.get(b, 0) - weights.get(a, 0))
      .map((bit) => sets.cellOf(bit));
  }

  /** A block that holds a set for good, once the attacker has played `move`. There must be one. */
  blockAfter(start: number, end: number, move: number, ply: number): number {
    const { sets, weights } = this;
    const after = sets.afterAttack(start, end, move, UNLIMITED);
    this.block = NONE;
    this.patience.start(Number.POSITIVE_INFINITY);
    if (this.defend(end, after, UNLIMITED, ply)) throw new Error("A set that was held has a move that wins.");
    if (this.block !== NONE) return this.block;
    // The potential holds it, by the heaviest cell.
    const { low, high } = sets.cellsOn(end, after);
    weights.weigh(end, after, ply);
    return weights.heaviest(low, high, ply);
  }

  /** Equal just for equal sets, in whatever order their lines are. */
  keyOf(start: number, end: number): string {
    return this.results.keyOf(start, end).join();
  }

  /**
   * Whether the attacker, to move, wins. Like `defend`, it leaves a win's zone with the judge. Once patience
   * has run out both say that it does, and store nothing.
   */
  private attack(start: number, unreducedEnd: number, horizon: number, ply: number): boolean {
    const { sets, judge, reductions } = this;
    const verdict = judge.verdict(start, unreducedEnd, horizon);
    if (verdict !== OPEN) return verdict === WON;
    const { end } = judge;
    if (!reductions.splits(start, end)) return this.tryAttacks(start, end, horizon, ply);
    const { low, high } = reductions.part;
    return (
      this.attack(end, sets.afterBlock(start, end, ~low, ~high), horizon, ply) ||
      this.attack(end, sets.afterBlock(start, end, low, high), horizon, ply)
    );
  }

  /** The judge must just have found this set open. */
  private tryAttacks(start: number, end: number, horizon: number, ply: number): boolean {
    const { sets, judge, results, weights, attacks, patience } = this;
    const { zone, potential, mostNeed, horizonUses } = judge;
    const { spent } = this.state.meter;
    if (patience.runsOut(spent)) return true;
    attacks.find(start, end, horizon);
    let { low, high } = attacks.cells;
    if ((low | high) !== 0) weights.weigh(start, end, ply);
    const later = oneFewer(horizon);
    while ((low | high) !== 0) {
      const cell = weights.heaviest(low, high, ply);
      if (potential + weights.get(cell, ply) < FILLED) break;
      // The move may leave out a line that it makes too late to fill.
      if (mostNeed > later) judge.horizonUses++;
      if (this.defend(end, sets.afterAttack(start, end, cell, later), later, ply + 1)) {
        if (patience.hasRunOut) return true;
        patience.count(true);
        zone.add(lowBit(cell), highBit(cell));
        results.rememberWin(start, end, horizon, zone);
        return true;
      }
      low ^= lowBit(cell);
      high ^= highBit(cell);
    }
    patience.count(false);
    results.rememberHold(start, end, judge.horizonUses === horizonUses ? UNLIMITED : horizon, spent);
    return false;
  }

  /** Whether the attacker wins with the defender to move. */
  private defend(start: number, end: number, horizon: number, ply: number): boolean {
    const { sets, weights } = this;
    const { words } = sets;
    const { zone } = this.judge;
    this.state.meter.spend(40 + 4 * (end - start));
    let low = 0;
    let high = 0;
    let potential = 0;
    let isForced = false;
    for (let line = start; line < end && !isForced; line += LINE) {
      isForced = words[line + NEED] === 1;
      low = isForced ? words[line] : low | words[line];
      high = isForced ? words[line + HIGH] : high | words[line + HIGH];
      potential += weightOf(words[line + NEED]);
    }
    if (!isForced && potential < FILLED) return false;
    if (!isForced) weights.weighBlocks(start, end, ply);
    let zoneLow = isForced ? low : 0;
    let zoneHigh = isForced ? high : 0;
    while ((low | high) !== 0 && !this.patience.hasRunOut) {
      const cell = weights.heaviest(low, high, ply);
      const next = sets.afterBlock(start, end, lowBit(cell), highBit(cell));
      if (!this.attack(end, next, horizon, ply + 1)) {
        this.block = cell;
        return false;
      }
      // A block outside the zone of any one win loses to it, as this block did.
      low &= zone.low;
      high &= zone.high;
      zoneLow |= zone.low;
      zoneHigh |= zone.high;
    }
    zone.assign(zoneLow, zoneHigh);
    return true;
  }
}
