import { scramble } from "../../../../random.ts";
import type { Mirrors } from "../../board/mirrors.ts";
import type { WorkMeter } from "../../work.ts";
import type { SearchState } from "../state.ts";
import { ABSENT, type Table } from "../table.ts";
import type { BitSet } from "./bit-set.ts";
import { HIGH, LINE, type LineSets } from "./line-sets.ts";

export const KNOWN_WIN = -1;

const WORTH_MIRRORING = 20_000;

/* The notes on a table entry hold the zone of its win. */
const ZONE_LOW = 0;
const ZONE_HIGH = 1;

/** What is proven about sets of lines, with the attacker to move. It is kept in the question's table. */
export class Results {
  private readonly key = new Int32Array(3);
  private readonly sets: LineSets;
  private readonly table: Table;
  private readonly mirrors: Mirrors;
  private readonly meter: WorkMeter;

  constructor(sets: LineSets, { table, mirrors, meter }: SearchState) {
    this.sets = sets;
    this.table = table;
    this.mirrors = mirrors;
    this.meter = meter;
  }

  /** The most moves for which the set is known to be held; or `KNOWN_WIN`, with its zone put in `zone`. */
  recall(start: number, end: number, horizon: number, zone: BitSet): number {
    const { table, key } = this;
    this.keyOf(start, end);
    const entry = table.find(key[0], key[1], key[2]);
    if (entry === ABSENT) return 0;
    if (table.winWithin(entry, horizon) === 0) return table.failsWithin(entry);
    zone.assign(table.note(entry, ZONE_LOW), table.note(entry, ZONE_HIGH));
    return KNOWN_WIN;
  }

  rememberWin(start: number, end: number, horizon: number, zone: BitSet): void {
    const { table } = this;
    const entry = this.entryOf(start, end);
    table.setWin(entry, horizon);
    table.setNote(entry, ZONE_LOW, zone.low);
    table.setNote(entry, ZONE_HIGH, zone.high);
  }

  /** Renaming the cells changes nothing, so a hold that took long is stored for each mirror image too. */
  rememberHold(start: number, end: number, horizon: number, spentBefore: number): void {
    const { sets, meter } = this;
    this.storeHold(start, end, horizon);
    if (!sets.keepsNumbers || meter.spent - spentBefore < WORTH_MIRRORING) return;
    for (const images of this.mirrors.all) this.storeHold(end, sets.mirrored(start, end, images), horizon);
  }

  private storeHold(start: number, end: number, horizon: number): void {
    const entry = this.entryOf(start, end);
    this.table.setFailure(entry, Math.max(horizon, this.table.failsWithin(entry)));
  }

  private entryOf(start: number, end: number): number {
    this.keyOf(start, end);
    return this.table.claim(this.key[0], this.key[1], this.key[2]);
  }

  /** The key is a sum over the lines, so it is of the set alone, whatever marks, side or order led to it. */
  keyOf(start: number, end: number): Int32Array {
    const { words } = this.sets;
    let key0 = 0;
    let key1 = 0;
    let key2 = 0;
    for (let line = start; line < end; line += LINE) {
      const first = scramble(words[line] ^ 0x51ed270b);
      const second = scramble((words[line + HIGH] + first) | 0);
      const third = scramble((first + Math.imul(second, 3)) | 0);
      key0 = (key0 + second) | 0;
      key1 = (key1 + third) | 0;
      key2 = (key2 + Math.imul(first ^ (third >>> 7), second | 1)) | 0;
    }
    this.meter.charge(60 + 2 * (end - start));
    this.key[0] = key0;
    this.key[1] = key1;
    this.key[2] = key2;
    return this.key;
  }
}
