import { lowestBit } from "../../../../bits.ts";
import type { WorkMeter } from "../../work.ts";
import { ATTACKER, type BitBoard, DEFENDER } from "./bit-board.ts";
import { RelevanceZone } from "./relevance-zone.ts";
import { NO_ZONE, type Strategy } from "./strategy.ts";

/**
 * The zones of one search's strategies, side by side in one array, which spares the garbage collector. Each is
 *
 *     | the words of a `RelevanceZone` | the marks of the position that it was proven for |
 *
 * It is known by where it starts, and never changes. The first place stays empty, as that of `NO_ZONE`.
 */
export class ZoneStore {
  private words: Int32Array;
  private top: number;
  private readonly marksAt: number;
  private readonly size: number;
  /** Where `fits` does its sums. Nothing else reads it. */
  private readonly scratch: RelevanceZone;
  private readonly board: BitBoard;
  private readonly meter: WorkMeter;

  constructor(board: BitBoard, meter: WorkMeter) {
    this.board = board;
    this.meter = meter;
    this.scratch = new RelevanceZone(board, meter);
    this.marksAt = this.scratch.words.length;
    this.size = this.scratch.storedSize;
    this.top = NO_ZONE + this.size;
    this.words = new Int32Array(16 * this.size);
  }

  get bytes(): number {
    return 4 * this.top;
  }

  /** Whether a strategy from another position wins on the board as it stands. */
  fits({ zone }: Strategy): boolean {
    return zone !== NO_ZONE && this.marksAgree(zone) && this.copyLessExtraMarks(zone, this.scratch);
  }

  /** Sets `into` to what a strategy that fits asks of the board as it stands. */
  load({ zone }: Strategy, into: RelevanceZone): void {
    if (zone !== NO_ZONE && this.marksAgree(zone) && this.copyLessExtraMarks(zone, into)) return;
    throw new Error("A strategy does not fit the position that it was proven for.");
  }

  /** Stores the zone of a strategy that starts from the board as it stands, and returns its place. */
  keep(zone: RelevanceZone): number {
    const { top, size } = this;
    if (top + size > this.words.length) {
      const larger = new Int32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.words.set(zone.words, top);
    this.words.set(this.board.marks, top + this.marksAt);
    this.top += size;
    this.meter.charge(2 * size);
    return top;
  }

  /**
   * The attacker needs every mark that it had, and may have more if those cannot hurt it. The defender may
   * lack any of its own, since the attacker then plays as if they were there, but must be on no played cell.
   */
  private marksAgree(zone: number): boolean {
    const { words } = this;
    const { marks, marksNeverHurt } = this.board;
    const then = zone + this.marksAt;
    const played = then - marks.length / 2;
    this.meter.charge(10 + marks.length);
    for (let at = 0; at < marks.length; at += 2) {
      const had = words[then + at + ATTACKER];
      const differing = had ^ marks[at + ATTACKER];
      if ((marksNeverHurt ? differing & had : differing) !== 0) return false;
      if ((words[played + (at >> 1)] & marks[at + DEFENDER]) !== 0) return false;
    }
    return true;
  }

  /** Copies a zone, less the room that the defender's new marks take. Returns false if they do not fit. */
  private copyLessExtraMarks(zone: number, into: RelevanceZone): boolean {
    const { words, marksAt } = this;
    const { marks } = this.board;
    const copy = into.words;
    for (let at = 0; at < marksAt; at++) copy[at] = words[zone + at];
    this.meter.charge(20 + (this.size >> 3));
    for (let at = 0; at < marks.length; at += 2) {
      const had = words[zone + marksAt + at + DEFENDER];
      for (let extra = marks[at + DEFENDER] & ~had; extra !== 0; extra &= extra - 1) {
        if (!into.takeRoomForMark(16 * at + lowestBit(extra))) return false;
      }
    }
    return true;
  }
}
