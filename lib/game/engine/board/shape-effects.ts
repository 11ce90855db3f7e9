import { O, type Rules, X } from "../../position.ts";
import { overlineWins } from "../../rules/index.ts";
import { shapeAt, type WinningRun } from "./shapes.ts";

const SLOT_BITS = 14;
/** An effect is an offset along the track, above the four bits that flip in that cell's shape. */
export const FLIP_BITS = 4;

/**
 * What a new mark does to one side's shapes along one track. That depends only on the stretch of free cells
 * around the mark, and the same stretches come up again and again, so their effects are remembered.
 */
export class ShapeEffects {
  /** Lists of effects, each ended by 0. */
  readonly lists: Int16Array;
  readonly run: WinningRun;
  private readonly listLength: number;
  /** For each list, its stretch: the marks in it, and how far it goes each way. */
  private readonly keys = new Int32Array(2 << SLOT_BITS);
  private readonly reach: number;
  /** A cell within reach has a reach of its own, so the stretch matters this far. */
  private readonly span: number;

  constructor(run: WinningRun, reach: number) {
    this.run = run;
    this.reach = reach;
    this.span = Math.min(31, 2 * reach);
    this.listLength = 2 * reach + 1;
    this.lists = new Int16Array(this.listLength << SLOT_BITS);
  }

  /**
   * Where the effects of a mark on the empty `place` start in `lists`, for the side whose `own` and `free`
   * places these are. `isOwn` is 1 if the mark is that side's, else 0.
   */
  find(own: number, free: number, place: number, isOwn: number): number {
    const { keys, span } = this;
    const behind = Math.clz32(~((free << (31 - place)) << 1) | (1 << (31 - span)));
    const stops = ~((free >>> place) >>> 1) | (1 << span);
    const length = behind + 32 - Math.clz32(stops ^ (stops - 1));
    const marks = (own >>> (place - behind)) & (-1 >>> (32 - length));
    const extent = (length << 6) | (behind << 1) | isOwn;
    const slot = Math.imul(marks ^ (extent << 19), 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (keys[2 * slot] !== marks || keys[2 * slot + 1] !== extent) {
      keys[2 * slot] = marks;
      keys[2 * slot + 1] = extent;
      this.workOut(slot * this.listLength, marks, length, behind, isOwn);
    }
    return slot * this.listLength;
  }

  private workOut(start: number, marks: number, length: number, centre: number, isOwn: number): void {
    const { run, reach, lists } = this;
    let end = start;
    for (let place = Math.max(0, centre - reach); place <= centre + reach && place < length; place++) {
      if (place === centre || ((marks >>> place) & 1) !== 0) continue;
      let after: number;
      if (isOwn) after = shapeAt(run, marks | (1 << centre), length, place);
      else if (place < centre) after = shapeAt(run, marks & ~(-1 << centre), centre, place);
      else after = shapeAt(run, marks >>> (centre + 1), length - centre - 1, place - centre - 1);
      const flips = after ^ shapeAt(run, marks, length, place);
      if (flips !== 0) lists[end++] = ((place - centre) << FLIP_BITS) | flips;
    }
    lists[end] = 0;
  }
}

let latest: { readonly key: string; readonly effects: readonly ShapeEffects[] } | undefined;

/** Each side's effects. They depend on the rules alone, so the next board with the same rules finds them worked out. */
export function effectsFor({ k, rule }: Rules, reach: number): readonly ShapeEffects[] {
  const key = `${k} ${rule.id}`;
  if (latest?.key !== key) {
    const [ofX, ofO] = [X, O].map((mark) => ({
      k,
      overline: overlineWins(rule, mark),
      isBlack: mark === rule.black,
    }));
    const first = new ShapeEffects(ofX, reach);
    latest = { key, effects: [first, ofX.overline === ofO.overline ? first : new ShapeEffects(ofO, reach)] };
  }
  return latest.effects;
}
